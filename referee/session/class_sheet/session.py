"""Filling a class sheet: it asks for a table, and then for that table's answers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from referee.base.faults import FaultError
from referee.base.prose import some_of
from referee.games.protocol import StyledText
from referee.games.refusals import Refusal, Unreadable
from referee.games.words import fold, fold_loosely
from referee.record import spell
from referee.record.spoken_words import is_one_of, says_finished
from referee.session import offers, phrases, questions, views
from referee.session.class_sheet.pasted_row import read_row
from referee.session.class_sheet.questionnaire import SheetColumn
from referee.session.class_sheet.sheet import UNKNOWN, ClassSheet, read_answer, wanted
from referee.session.class_sheet.sheet_file import SheetHistory
from referee.session.class_sheet.simulated import SimulatedTables
from referee.session.class_sheet.views import save_csv, sheet_text
from referee.session.output import Line

_SKIPPING = "skip|dont know|i dont know|not known|unknown"
_NOTE = re.compile(r"""(?<!\S)\([^\W\d][^()"]*\)\s*$""")
_UNFINISHED = re.compile(r"\b(unfinished|not finish(ed)?|didn.?t finish|out of time|stopped( early)?)\b", re.IGNORECASE)


class ClassSession:
    """`hear` raises a Refusal for a line that it does not take, and FaultError if a line cannot be saved."""

    def __init__(self, history: SheetHistory) -> None:
        self.history, self.simulated = history, SimulatedTables()
        self.finished = False
        # The table that is being filled in, and the questions that are still to be asked about it.
        self._table = 0
        self._waiting: list[SheetColumn] = []
        self._offers: offers.Offers = ()
        # The empty cells at the end of the line that is being heard.
        self._last_blanks = 0

    @property
    def sheet(self) -> ClassSheet:
        return self.history.sheet

    def show(self) -> Iterator[Line]:
        return sheet_text(self.sheet, self.simulated)

    def prepare(self) -> None:
        """Simulate what `show` will need. Another thread may do this while the answers are typed."""
        sheet = self.sheet
        with suppress(FaultError):  # `show` tells it
            for row in sheet.rows.values():
                self.simulated.like(sheet, row)

    def ask(self) -> Iterator[Line]:
        if self._offers:
            yield from questions.about_offers(len(self._offers))
        elif self._waiting:
            column = self._waiting[0]
            now = self.sheet.rows.get(self._table, {}).get(column.name)
            hint = f"{wanted(column)}; " if column.type == "choice" else ""
            enter = f"Enter keeps {now}" if now else "Enter if not known"
            yield [
                StyledText(f"Table {self._table}: {column.ask}", "bold cyan"),
                StyledText(f" ({hint}{enter})", "dim"),
            ]
        elif empty := self.sheet.empty_tables:
            yield questions.asked(f"Which table? Still to come: {some_of(map(str, empty), 8)}. Or help, csv, quit")
        else:
            yield questions.asked("Anything to correct? Type a table's number; or csv, or quit")

    def hear(self, line: str) -> list[Line]:
        offered, self._offers = self._offers, ()
        words, self._last_blanks = read_row(line, is_table_known=bool(self._waiting))
        if offered and (not words or phrases.is_no(words)):
            return ["Nothing was changed."]
        words = list(offers.taken(offered, words) or words)
        try:
            return list(self._reply(words)) if words or not line.strip() else []
        except Refusal as refusal:
            if isinstance(refusal, Unreadable) and (advice := _advice_on(line)):
                raise Unreadable(advice) from None
            self._offers = offers.offered_by(refusal, words)
            offers.tell_in_full(refusal, self._offers)
            raise

    def suggest(self, before: str, begun: str) -> dict[str, str]:
        choices = self._waiting[0].choices if self._waiting and not before else None
        names = (
            self.sheet.questionnaire.columns if before else ("clear", "csv", "help", "quit", "show", "tables", "undo")
        )
        return {word: "" for word in (choices.words if choices else names) if word.startswith(fold(begun))}

    def _reply(self, words: Sequence[str]) -> Iterator[Line]:
        verb, command = fold(words[0]) if words else "", phrases.command_in(words, phrases.COMMON_COMMANDS)
        if not words or (self._waiting and is_one_of(words, _SKIPPING)):
            yield from self._ask_on(self._waiting[1:]) if self._waiting else ()
        elif command == "quit" or (not self._waiting and (says_finished(words) or list(words) == ["stop"])):
            self.finished = True
        elif command == "help":
            yield from self._help()
        elif command == "undo":
            yield from self._undo()
        elif command == "show":
            yield from self.show()
        elif verb in ("csv", "export"):
            yield self._export(words[1:])
        elif verb in ("tables", "clear", "option"):
            yield from self._write([word for word in words if fold(word) != "table"])
            yield from self._ask_on([])
        elif self._waiting and verb != "table":
            yield from self._fill(self._table, self._waiting, words)
        elif (rest := words[1:] if verb == "table" else words) and rest[0][:1].isdecimal():
            yield from self._fill(
                self.sheet.table_in(rest[0]), list(self.sheet.questionnaire.columns.values()), rest[1:]
            )
        else:
            raise Unreadable(f"Start with a table's number, from 1 to {self.sheet.tables}. Or type help.")

    def _fill(self, table: int, waiting: list[SheetColumn], words: Sequence[str]) -> Iterator[Line]:
        """Answers in the order of the questions, or each after its name, or each number before its name."""
        words = self._names_first(words)
        if words and self._is_named(waiting[0], words):
            answers = self.sheet.read_pairs(words)
            waiting = [column for column in self._waiting if column.name not in answers and table == self._table]
        else:
            answers = _in_order(waiting, words)
            waiting = waiting[len(answers) + self._last_blanks * bool(answers) :]
        if answers:
            yield from self._write(["table", str(table), *(word for pair in answers.items() for word in pair)])
        self._table = table
        yield from self._ask_on(waiting)

    def _names_first(self, words: Sequence[str]) -> Sequence[str]:
        """The words, with "9 rounds 1 treatment" turned into "rounds 9 treatments 1"."""
        turned: list[str] = []
        for number, name in zip(words[::2], words[1::2], strict=False):
            column = self.sheet.column_in(name) or self.sheet.column_in(f"{name}s")
            if not (column and column.is_number and number[:1].isdecimal()):
                break
            turned += [column.name, number]
        rest = words[len(turned) :]
        return [*turned, *rest] if not rest or (rest[1:] and self.sheet.column_in(rest[0])) else words

    def _is_named(self, first: SheetColumn, words: Sequence[str]) -> bool:
        is_word = words[0][:1].isalpha() and first.is_number and not _reads(first, words[:1])
        return len(words) > 1 and bool(self.sheet.column_in(words[0]) or is_word)

    def _ask_on(self, waiting: list[SheetColumn]) -> Iterator[Line]:
        self._waiting = waiting
        yield from () if waiting else self.show()

    def _write(self, words: Sequence[str]) -> Iterator[Line]:
        had_file = self.history.saved_in
        self.history.write(*self.sheet.add(words))
        if not had_file:
            yield [StyledText(f"Every line is saved in {self.history.saved_in}", "dim")]

    def _undo(self) -> Iterator[Line]:
        columns = list(self.sheet.questionnaire.columns.values())
        if self._waiting == columns:
            self._waiting = []
        elif not (words := self.history.undo()):
            self._waiting = []
            yield "There is nothing to take back."
        else:
            # In the middle of a table, the question that was answered wrongly is asked again.
            same = self._waiting and words[:2] == ["table", str(self._table)] and self.sheet.column_in(words[2])
            yield from self._ask_on(columns[columns.index(same) :] if same else [])
            yield [StyledText("Taken back: ", "bold"), spell(words)]

    def _export(self, words: Sequence[str]) -> Line:
        if not (saved := self.history.saved_in):
            return "The sheet is empty, so there is nothing to export yet."
        path = Path(" ".join(words)) if words else saved.with_suffix(".csv")
        path = path if path.suffix or not path.name else path.with_suffix(".csv")
        save_csv(self.sheet, path)
        return f"The rows are saved in {path}"

    def _help(self) -> Iterator[Line]:
        names, rules = list(self.sheet.questionnaire.columns), self.sheet.rules
        lines = {
            "3": "fill in or correct table 3, a question at a time",
            "3 ANSWER ...": f"its whole row at once: {', '.join(names)}",
            f"3 {names[-1]} ANSWER": f"one answer; {UNKNOWN} for one that is not known",
            "# NOTE": "at the end of a line, is passed over",
            "clear 3": "empty that row",
            "tables 8": "change how many tables there are",
            **views.option_forms(rules.options if rules else {}),
            "undo": "take back the last line",
            "show": "the sheet, and what is pooled from it",
            "csv [FILE]": "save the rows for a spreadsheet",
            "quit": "leave; the sheet is saved, and you can go on later",
        }
        yield "Take the paper score sheets in any order." + (
            " An option is for the bots." if rules and rules.options else ""
        )
        yield from views.forms(lines)


def _advice_on(line: str) -> str:
    if _NOTE.search(line):
        return "The sheet keeps no notes. Leave out the words in brackets, or put # before them."
    if _UNFINISHED.search(line):
        return (
            "Count a game that was stopped as it stood: the rulebook says who has won it. "
            f"Type {UNKNOWN} for an answer that is not known."
        )
    return ""


def _in_order(columns: Sequence[SheetColumn], words: Sequence[str]) -> dict[str, str]:
    """A name may be several words. It ends where the next question's answer begins."""
    answers, rest = {}, list(words)
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        if rest:
            size = 1
            if len(rest) == 2 and _is_unit(rest[1], column) and not (following and _reads(following, rest[1:])):
                del rest[1]
            if not following:
                size = len(rest)
            elif column.type in ("text", "card"):
                size = next((at for at in range(1, len(rest)) if _reads(following, rest[at : at + 1])), len(rest))
            elif choices := column.choices:
                spoken = list(takewhile(str.isalpha, rest))
                size = next((at for at in range(len(spoken), 1, -1) if choices.read(" ".join(spoken[:at]))), 1)
            answers[column.name] = read_answer(column, rest[:size])
            del rest[:size]
    return answers


def _is_unit(word: str, column: SheetColumn) -> bool:
    """A word of the question, said again after its number: "120 bacteria"."""
    asked = map(fold_loosely, (column.name, *column.ask.split()))
    return column.is_number and len(word) > 3 and word.isalpha() and bool({fold(word), f"{fold(word)}s"} & set(asked))


def _reads(column: SheetColumn, words: Sequence[str]) -> bool:
    try:
        read_answer(column, words)
    except Refusal:
        return False
    return True
