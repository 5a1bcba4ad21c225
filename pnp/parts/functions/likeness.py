"""Telling which rows a player could not tell apart."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, TypeVar

from pnp.faces.tracing import MARK
from pnp.text.markup import Span, parse
from pnp.text.styles import LOWERED, RAISED

Row = TypeVar("Row", bound=Mapping[str, Any])

# A space counts only between letters or digits: 1 + 2 is 1+2, but 1 1/2 is not 11/2.
_IDLE_SPACE = re.compile(r"(?<!\w) | (?!\w)")
_UNSEEN = re.compile(f"[{MARK}\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SAME_SIGNS = str.maketrans("‘’“”−–", "''\"\"--")


def grouped(seed: int, rows: Iterable[Row], *columns: str) -> tuple[tuple[Row, ...], ...]:
    """The rows that print alike in all the columns, in the table's order. A row with none of them filled is in none."""
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        if any(reading := tuple(tuple(_reading(str(row.get(column, "")))) for column in columns)):
            groups.setdefault(reading, []).append(row)
    return tuple(map(tuple, groups.values()))


def alike(seed: int, rows: Iterable[Row], *columns: str) -> tuple[tuple[Row, ...], ...]:
    """Only the groups of two rows or more."""
    return tuple(group for group in grouped(seed, rows, *columns) if group[1:])


def _reading(cell: str) -> Iterator[tuple[int, str]]:
    """Case, spacing and emphasis aside. Raised and lowered text mean something else, as do a formula's capitals."""
    spans = (span for line in parse(_UNSEEN.sub("", cell)) for span in (*line, Span(" ")))
    for level, stretch in groupby(spans, lambda span: span.style & (RAISED | LOWERED)):
        text = "".join(span.text if span.formula else span.text.casefold() for span in stretch)
        text = " ".join(unicodedata.normalize("NFC", text).translate(_SAME_SIGNS).split())
        if text:
            yield level, _IDLE_SPACE.sub("", text)
