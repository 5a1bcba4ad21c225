"""Telling of what lies on a sheet and is not printed."""

from collections.abc import Iterable, Iterator

from referee.base.faults import Fault, Place
from referee.tables.grid import column_letters
from referee.tables.pictures.objects import Unprinted

_MOST_OF_A_KIND = 20
_AS_PICTURE = "To print it, save it as a PNG picture and insert that in its card's row."
_SENTENCES = {
    Unprinted.FORMAT: (
        "The picture at {} is in a format that cannot be printed, such as EMF or WMF, so it is left out.",
        _AS_PICTURE,
    ),
    Unprinted.LINKED: (
        "The picture at {} is only linked to, and not kept in the workbook, so it is left out.",
        "Insert it without a link, or write its file's name in the cell.",
    ),
    Unprinted.FORMULA: (
        "The IMAGE formula in {} takes its picture from the web, so the picture is left out.",
        "Save the picture, and insert that file in the formula's place.",
    ),
    Unprinted.CHART: ("The chart or object at {} is left out.", _AS_PICTURE),
    Unprinted.TEXT_BOX: ("The text box at {} is left out.", "To print its words, type them in a cell."),
    Unprinted.SHAPE: ("The shape drawn at {} is left out.", _AS_PICTURE),
    Unprinted.EFFECT: (
        "The picture at {} prints without some of what the spreadsheet does to its shape, turn or colours.",
        "To print it as shown, save it as a PNG picture and insert that instead.",
    ),
    Unprinted.NO_ROW: (
        "The picture at {} belongs to no card's row, so it is left out.",
        "If it is for a card, make it fit inside a cell of that card's row.",
    ),
    Unprinted.TWO_ROWS: (
        "The picture at {} prints on this row's card, but it starts in the row above.",
        "Make it fit inside its own row. Sorting moves pictures, but not the rows' heights.",
    ),
    Unprinted.ALL_LOW: (
        "The pictures from {} down may each be one card too low: the first row has none, and the last has no words.",
        "Each prints with the row that holds most of it. Drag each up until it fits inside its own row.",
    ),
    Unprinted.BELOW_HIDDEN: (
        "The picture at {} may be on the wrong card: saving while rows are hidden can move their pictures to others.",
        "Clear the filter or unhide the rows, see that each picture is in its own row, and save again.",
    ),
    Unprinted.SURPLUS: (
        "The picture at {} is left out, because its row has another.",
        "Delete one of them (it may lie under the other), or move it to a row of its own.",
    ),
}


def unprinted_warnings(file: str, found: Iterable[tuple[Unprinted, int, int]]) -> Iterator[Fault]:
    """From each one's reason, row and column."""
    cells: dict[Unprinted, list[tuple[int, str]]] = {}
    for reason, row, column in sorted(dict.fromkeys(found), key=lambda each: each[1:]):
        cells.setdefault(reason, []).append((row, f"{column_letters(column)}{row}"))
    for reason, places in cells.items():
        problem, remedy = _SENTENCES[reason]
        code = f"unprinted-{reason.name.lower().replace('_', '-')}"
        most = 1 if reason is Unprinted.BELOW_HIDDEN else _MOST_OF_A_KIND
        for count, (row, cell) in enumerate(places[:most], 1):
            more = len(places) - count if count == most else 0
            others = f" The same goes for {more:,} more, down to {places[-1][1]}." if more else ""
            yield Fault(Place(file, row), problem.format(cell) + others, remedy, True, code, cell)
