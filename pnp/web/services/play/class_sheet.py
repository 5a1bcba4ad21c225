"""The class's sheet, in the file that `referee score GAME --tables N` keeps, and the figures of its debrief."""

import re
from collections.abc import Sequence
from pathlib import Path

from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.play.menu import printed_title
from pnp.web.services.play.saved_files import OpenFiles, RecordFolder, refusals_as_faults
from pnp.web.services.play.typed_fields import read_texts, read_texts_by_name
from pnp.web.services.request_fields import read_field
from referee.base import limits
from referee.base.faults import FaultError
from referee.base.prose import listed
from referee.games.refusals import Illegal, Refusal
from referee.kit import Kit
from referee.record.lines import spell
from referee.record.record_file import RecordFile
from referee.session.class_sheet.pooling import Figure, figures
from referee.session.class_sheet.questionnaire import SheetColumn
from referee.session.class_sheet.sheet import UNKNOWN, ClassSheet
from referee.session.class_sheet.sheet_file import OTHER_DATA, SheetHistory, opening_lines
from referee.session.class_sheet.simulated import SimulatedTables
from referee.session.class_sheet.unlikely import unlikely_answers
from referee.session.class_sheet.views import card_names, figure_words, sheet_csv
from referee.session.screen.menu import option_entry


class ClassSheetService:
    def __init__(self, kit: Kit, folder: RecordFolder) -> None:
        self._kit, self._folder = kit, folder
        self._open = OpenFiles(folder, self._read)

    def questions(self, body: object) -> Answer:
        """What is asked before a sheet is begun. Its options tell the bots how the class played."""
        with refusals_as_faults():
            sheet = ClassSheet.begin(self._kit, [read_field(body, "game", "")])
        options = [option_entry(*option) for option in sheet.rules.options.items()] if sheet.rules else []
        usual = [each | {"default": sheet.options.get(each["name"], each["default"])} for each in options]
        return {"title": self._title(sheet), "most_tables": limits.CLASS_TABLES, "options": usual}

    def start(self, body: object) -> Answer:
        options = read_texts_by_name(body, "options")
        with refusals_as_faults():
            sheet = ClassSheet.begin(self._kit, [read_field(body, "game", "")])
            asked = [("option", *option) for option in {**sheet.options, **options}.items()]
            for words in (("tables", str(read_field(body, "tables", 0))), *asked):
                sheet = sheet.add(words)[0]
        return {"file": RecordFile.create(self._folder.new_path(f"{sheet.game}-class"), opening_lines(sheet)).path.name}

    def act(self, body: object) -> Answer:
        """`words` are a line to add; `undo` takes one back."""
        with self._open.using(read_field(body, "file", "")) as (history, _), refusals_as_faults():
            undone = history.undo() if read_field(body, "undo", False) else []
            taken_back = _in_words(history.sheet, undone) if undone else ""
            if words := read_texts(body, "words"):
                try:
                    history.write(*history.sheet.add(words))
                except Refusal as refusal:
                    raise Illegal(_by_headings(history.sheet, refusal.message)) from None
            return _view(history.sheet) | {"title": self._title(history.sheet), "taken_back": taken_back}

    def debrief(self, body: object) -> Answer:
        """With `bots` it may take seconds, during which the sheet can still be filled in."""
        with self._open.using(read_field(body, "file", "")) as (history, simulated):
            sheet, other_data = history.sheet, [OTHER_DATA] * history.has_other_data
        bots, unlikely = simulated if read_field(body, "bots", False) else None, []
        try:
            found, faults = figures(sheet, bots), []
            unlikely = list(unlikely_answers(sheet, bots))
        except FaultError as error:
            found, faults = figures(sheet, None), fault_list(error.faults, of_draft=False)
        return {
            "figures": [_bar(sheet, figure) for figure in found],
            "games": sheet.questionnaire.games,
            "options": dict(sheet.options),
            "faults": faults,
            "unlikely": [*other_data, *(_by_headings(sheet, doubt) for doubt in unlikely)],
        }

    def csv(self, body: object) -> Answer:
        with self._open.using(read_field(body, "file", "")) as (history, _):
            return {"text": sheet_csv(history.sheet)}

    def _title(self, sheet: ClassSheet) -> str:
        return printed_title(self._kit, sheet.game, sheet.rules.title if sheet.rules else sheet.game)

    def _read(self, path: Path) -> tuple[SheetHistory, SimulatedTables]:
        return SheetHistory.open(self._kit, path), SimulatedTables()


def _by_headings(sheet: ClassSheet, message: str) -> str:
    """The prompt calls a column by the word that is typed for it, which the page does not show."""
    columns = sheet.questionnaire.columns
    named = re.compile(rf"(^For|(?<=\w) for) ({'|'.join(map(re.escape, columns))})(?=[.,]| I need| and )")
    return named.sub(lambda found: f"{found[1]} “{columns[found[2]].ask}”", message.partition(" To change an")[0])


def _in_words(sheet: ClassSheet, line: Sequence[str]) -> str:
    """What a line would do to the sheet, by the headings and answers that the page shows."""
    match sheet.add_saved(line)[1]:
        case ("table", table, *pairs):
            columns = sheet.questionnaire.columns
            answers = (_answer(sheet, columns[name], word) for name, word in zip(pairs[::2], pairs[1::2], strict=True))
            return f"Table {table}, {listed(answers)}"
        case ("tables", number):
            return f"Having {number} tables instead of {sheet.tables}."
        case ("clear", table):
            return f"Emptying the row of table {table}."
    return spell(line)


def _answer(sheet: ClassSheet, column: SheetColumn, word: str) -> str:
    if word == UNKNOWN:
        return f"emptying “{column.ask}”"
    return f"{card_names(sheet).get(word, word) if column.type == 'card' else word} for “{column.ask}”"


def _view(sheet: ClassSheet) -> Answer:
    return {
        "game": sheet.game,
        "columns": [_column(sheet, column) for column in sheet.questionnaire.columns.values()],
        "rows": [dict(sheet.rows.get(table, {})) for table in range(1, sheet.tables + 1)],
        "doubts": [_by_headings(sheet, doubt) for doubt in sheet.doubts],
    }


def _column(sheet: ClassSheet, column: SheetColumn) -> Answer:
    names = card_names(sheet) if column.type == "card" else {}
    choices = column.choices and [[word, names.get(word, word)] for word in column.choices.words]
    return {"name": column.name, "ask": column.ask, "is_number": column.is_number, "choices": choices}


def _bar(sheet: ClassSheet, figure: Figure) -> Answer:
    names = card_names(sheet)
    return figure._asdict() | {
        "words": dict(zip(("value", "expected", "luck"), figure_words(figure), strict=True)),
        "commonest": [[names.get(answer, answer), count] for answer, count in figure.commonest],
        "expected_commonest": names.get(figure.expected_commonest, figure.expected_commonest),
    }
