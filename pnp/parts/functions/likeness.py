"""Telling which rows a player could not tell apart."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, TypeVar

from pnp.faces.tracing import MARK
from pnp.parts.functions.number_text import number_text
from pnp.text.markup import Span, parse
from pnp.text.styles import LOWERED, RAISED
from referee.base.patterns import compile_late

Row = TypeVar("Row", bound=Mapping[str, Any])

# A space counts only between letters or digits: 1 + 2 is 1+2, but 1 1/2 is not 11/2.
_IDLE_SPACE = compile_late(r"(?<!\w) | (?!\w)")
_UNSEEN = compile_late(f"[{MARK}\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SAME_SIGNS = str.maketrans("‘’“”−–", "''\"\"--")
_AMOUNT = compile_late(
    r"([-+]?)([£$€¥]?)(?:(?:(\d{1,9}) )?(\d{1,9}/[1-9]\d{0,8})|([1-9]\d{0,2}(?:,\d{3}){1,9}(?:\.\d{1,30})?)"
    r"|((?:0|[1-9]\d{0,30})(?:[.,]\d{1,30})?|\.\d{1,30})) ?(\D{0,30})"
)
# Such as 1 m 50 cm, and £1 and 50p.
_TWO_AMOUNTS = compile_late(r"([£$€]\d+|\d+ ?[^\W\d]+),? (?:and )?(\d+ ?[^\W\d]+)")
# Numbers whose point or comma cannot be one that marks thousands.
_DECIMAL = compile_late(r"(?<![\d.,])(?:0([.,])\d+|\d+([.,])(?:\d\d?|\d{4,}))(?![.,]?\d)")
# A cell such as CO or 5 mW, and a word such as Bb or AaBB.
_SYMBOL = compile_late(r"[\d.,]* ?(?:[^\W\d_]|[^\W\d_][A-Z][\d₀-₉]*)")
_GENOTYPE = compile_late(r"(?:([a-z])\1)+", re.IGNORECASE)
_MILLI_OR_MEGA = compile_late(r"\d*[mM](?:[WJVΩ]|Hz|Pa|eV)")


def grouped(seed: int, rows: Iterable[Row], *columns: str, as_printed: bool = False) -> tuple[tuple[Row, ...], ...]:
    """The rows that are alike in all the columns, in the table's order. A row with none of them filled is in none.

    Equal numbers are alike however they are written, and in any metric unit or coin, unless `as_printed`.
    """
    listed = tuple(rows)
    context = cache(lambda: " ".join(str(row.get(key, "")) for row in listed for key in {*columns, "name", "text"}))
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in listed:
        cells = (_UNSEEN.sub("", str(row.get(column, ""))) for column in columns)
        if any(reading := tuple((not as_printed and _amount(c, context)) or tuple(_reading(c)) for c in cells)):
            groups.setdefault(reading, []).append(row)
    return tuple(map(tuple, groups.values()))


def alike(seed: int, rows: Iterable[Row], *columns: str, as_printed: bool = False) -> tuple[tuple[Row, ...], ...]:
    """Only the groups of two rows or more."""
    return tuple(group for group in grouped(seed, rows, *columns, as_printed=as_printed) if group[1:])


def _amount(cell: str, context: Callable[[], str]) -> tuple[Fraction, str] | None:
    """Its exact size and its unit. `context` gives the table's text, which may show how it writes numbers."""
    if len(cell) > 100:
        return None
    if not (found := _AMOUNT.fullmatch(text := number_text(cell))):
        return _sum_of_two(text, context) if text.lstrip("£$€")[:1].isdecimal() else None
    sign, currency, whole, part, thousands, decimal, unit = found.groups("")
    # With no other decimals about, it is far more often a German or Spanish thousand than 1 to three places.
    if re.fullmatch(r"[1-9]\d{0,2}\.000", decimal) and _decimal_marks(context()) != {"."}:
        decimal = decimal.replace(".", "")
    size = int(whole or 0) + Fraction(part or thousands.replace(",", "") or decimal.replace(",", "."))
    size, unit = (size / 100, "") if unit == "%" else (size, unit)
    if unit := currency + "".join(text for _, text in _reading(unit)):
        from pnp.parts.functions.units import base_unit

        unit, scale = base_unit(unit, context())
        size *= scale
    return -size if sign == "-" else size, unit


def _sum_of_two(text: str, context: Callable[[], str]) -> tuple[Fraction, str] | None:
    both = _TWO_AMOUNTS.fullmatch(text)
    large, small = (_amount(each, context) for each in both.groups()) if both else (None, None)
    if large and small and large[1] == small[1] and large[1] in ("m", "g", "l", "£", "$", "€") and large > small:
        return large[0] + small[0], large[1]
    return None


@lru_cache(maxsize=1)
def _decimal_marks(text: str) -> set[str]:
    return {"".join(marks) for marks in _DECIMAL.findall(text)}


def _reading(cell: str) -> Iterator[tuple[int, str]]:
    """Case, spacing and emphasis aside. Raised and lowered text mean something else, as do a symbol's capitals."""
    spans = [span for line in parse(cell) for span in (*line, Span(" "))]
    is_symbol = _SYMBOL.fullmatch("".join(span.text for span in spans).strip())
    for level, stretch in groupby(spans, lambda span: span.style & (RAISED | LOWERED)):
        text = "".join(span.text if span.formula or is_symbol else _without_case(span.text) for span in stretch)
        text = " ".join(unicodedata.normalize("NFC", text).translate(_SAME_SIGNS).split())
        if text:
            yield level, _IDLE_SPACE.sub("", text)


def _without_case(text: str) -> str:
    words = re.split(r"(\w+)", text)
    return "".join(
        word if _GENOTYPE.fullmatch(word) or _MILLI_OR_MEGA.fullmatch(word) else word.casefold() for word in words
    )
