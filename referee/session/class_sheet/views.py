"""A class sheet for reading, for a spreadsheet and for a program."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.base.prose import counted, listed
from referee.games.protocol import StyledText
from referee.games.words import printed_name
from referee.session.class_sheet.pooling import Figure, figures
from referee.session.class_sheet.questionnaire import SheetColumn
from referee.session.class_sheet.sheet import ClassSheet
from referee.session.class_sheet.simulated import SimulatedTables
from referee.session.class_sheet.unlikely import unlikely_answers
from referee.session.columns import columns
from referee.session.output import Line
from referee.tables.apostrophe import with_apostrophe

_WIDEST_CELL = 22


def sheet_text(sheet: ClassSheet, simulated: SimulatedTables) -> Iterator[Line]:
    """The pooled figures come last, so that they stay on a small screen however many the tables are."""
    asked = list(sheet.questionnaire.columns.values())
    rows = [
        [str(table), *(_clipped(_shown(sheet, column, row.get(column.name, "."))) for column in asked)]
        for table in range(1, sheet.tables + 1)
        for row in [sheet.rows.get(table, {})]
    ]
    right = [0, *(place for place, column in enumerate(asked, 1) if column.is_number)]
    yield from columns(["table", *sheet.questionnaire.columns], rows, right)
    yield from ([StyledText(doubt, "yellow")] for doubt in sheet.doubts)
    if sheet.rows and sheet.questionnaire.pooled:
        yield ""
        try:
            found = figures(sheet, simulated)
            yield from ([StyledText(doubt, "yellow")] for doubt in unlikely_answers(sheet, simulated))
            yield from _pooled_text(sheet, found)
        except FaultError as error:
            yield from _pooled_text(sheet, figures(sheet, None))
            yield [StyledText("No simulator: ", "bold yellow"), str(error)]


def _pooled_text(sheet: ClassSheet, found: Sequence[Figure]) -> Iterator[Line]:
    numbers = [figure for figure in found if figure.kind != "commonest"]
    has_bots = any(figure.expected is not None for figure in numbers)
    heading = [f"From {len(sheet.rows)} of {counted(sheet.tables, 'table')}", "Your class", "Bots", "By luck"]
    rows = [[figure.label, *figure_words(figure)] for figure in numbers]
    kept = 4 if has_bots else 2
    yield from columns(heading[:kept], [row[:kept] for row in rows], right=[1, 2])
    names = card_names(sheet)
    for figure in found:
        if figure.commonest:
            ours = listed(f"{names.get(answer, answer)} ({count})" for answer, count in figure.commonest)
            bots = names.get(figure.expected_commonest, figure.expected_commonest)
            yield f"{figure.label}: {ours}." + (f" Bots: {bots}." if bots else "")
    if has_bots:
        options = "".join(f", {name} {value}" for name, value in sheet.options.items())
        yield [
            StyledText(
                f"Bots played {sheet.questionnaire.games} games to the end for each size of table{options}.", "dim"
            )
        ]
        yield [StyledText("By luck: where 9 in 10 classes of bots would fall, with these tables.", "dim")]


def figure_words(figure: Figure) -> tuple[str, str, str]:
    """The class's figure, the bots', and the range of luck."""
    return _ours(figure), _number(figure, figure.expected), _luck(figure)


def _ours(figure: Figure) -> str:
    if figure.value is None:
        return "no table"
    counts = f"{round(figure.value * figure.out_of)} of {figure.out_of}, " if figure.kind == "share" else ""
    return counts + _number(figure, figure.value)


def _luck(figure: Figure) -> str:
    return " to ".join(dict.fromkeys(_number(figure, end) for end in figure.luck or ()))


def _number(figure: Figure, value: float | None) -> str:
    if value is None:
        return ""
    if figure.kind == "share":
        return f"{value:.0%}"
    return (
        f"{value:.1e}"
        if abs(value) >= 1e7
        else f"{value:,.0f}"
        if abs(value) >= 100
        else f"{value:.1f}".removesuffix(".0")
    )


def card_names(sheet: ClassSheet) -> dict[str, str]:
    return {card.id: printed_name(card) for card in sheet.rules.cards} if sheet.rules else {}


def _shown(sheet: ClassSheet, column: SheetColumn, answer: str) -> str:
    return card_names(sheet).get(answer, answer) if column.type == "card" else answer


def _clipped(text: str) -> str:
    return text if len(text) <= _WIDEST_CELL else text[: _WIDEST_CELL - 1] + "…"


def sheet_csv(sheet: ClassSheet) -> str:
    """A row for every table. Text is guarded, so that a spreadsheet takes none of it for a formula or a date."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["table", *sheet.questionnaire.columns])
    for table in range(1, sheet.tables + 1):
        cells = (
            (column, sheet.rows.get(table, {}).get(name, "")) for name, column in sheet.questionnaire.columns.items()
        )
        writer.writerow(
            [
                table,
                *(cell if column.is_number else with_apostrophe(_shown(sheet, column, cell)) for column, cell in cells),
            ]
        )
    return text.getvalue()


def check_csv_path(path: Path) -> None:
    """An earlier export may be replaced, but never another table, such as a kit's cards."""
    remedy = "Choose another name, such as class.csv"
    if path.suffix.lower() != ".csv":
        raise FaultError(Fault(Place(str(path)), "The name of a CSV file ends in .csv.", remedy))
    try:
        with path.open("rb") as file:
            start = file.read(16).removeprefix(b"\xef\xbb\xbf")
    except OSError:
        return
    if start and not start.startswith((b"table,", b"table;")):
        raise FaultError(Fault(Place(str(path)), "This file holds something else, and is not overwritten.", remedy))


def save_csv(sheet: ClassSheet, path: Path) -> None:
    check_csv_path(path)
    # The mark at the start tells Excel that the text is in UTF-8.
    write_files({path: sheet_csv(sheet).encode("utf-8-sig", "replace")})


def sheet_data(sheet: ClassSheet, simulated: SimulatedTables) -> dict[str, Any]:
    """The sheet as plain data, as `--json` prints it."""

    def typed(column: SheetColumn, answer: str | None) -> object:
        return answer if answer is None or not column.is_number else float(answer) if "." in answer else int(answer)

    rows = [
        {
            "table": table,
            **{
                name: typed(column, sheet.rows.get(table, {}).get(name))
                for name, column in sheet.questionnaire.columns.items()
            },
        }
        for table in range(1, sheet.tables + 1)
    ]
    pooled = [figure._asdict() for figure in figures(sheet, simulated)]
    return {"game": sheet.game, "options": dict(sheet.options), "tables": rows, "pooled": pooled}
