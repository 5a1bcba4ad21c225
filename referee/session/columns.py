"""Plain text set in columns."""

import unicodedata
from collections.abc import Container, Iterator, Sequence

from referee.games.protocol import StyledText
from referee.session.output import Line


def width_of(text: str) -> int:
    """How many letters wide the text is, in a font whose letters are equally wide."""
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def padded(text: str, width: int, *, right: bool = False) -> str:
    gap = " " * (width - width_of(text))
    return gap + text if right else text + gap


def columns(heading: Sequence[str], rows: Sequence[Sequence[str]], right: Container[int] = ()) -> Iterator[Line]:
    """A table, with the columns whose numbers are in `right` set flush right."""
    widths = [max(map(width_of, column)) for column in zip(heading, *rows, strict=True)]

    def joined(row: Sequence[str]) -> str:
        return "  ".join(padded(cell, widths[n], right=n in right) for n, cell in enumerate(row)).rstrip()

    yield [StyledText(joined(heading), "bold")]
    yield from map(joined, rows)
