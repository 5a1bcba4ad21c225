"""The rows under a table that add up or average its columns, and so are no cards."""

import re
from collections.abc import Callable, Sequence
from math import fsum

from referee.base.patterns import compile_late
from referee.tables.table import TOTALS, Row, Table


def _median(figures: Sequence[float]) -> float:
    from statistics import median

    return median(figures)


_AVERAGES = "average averages avg mean moyenne promedio media média mittelwert durchschnitt gemiddelde średnia среднее"
_WORKED_OUT: dict[str, tuple[str, Callable[[Sequence[float]], float]]] = {
    **dict.fromkeys(TOTALS, ("total", sum)),
    **dict.fromkeys(_AVERAGES.split(), ("average", lambda figures: fsum(figures) / len(figures))),
    **dict.fromkeys(("min", "minimum"), ("minimum", min)),
    **dict.fromkeys(("max", "maximum"), ("maximum", max)),
    "median": ("median", _median),
    "count": ("count", len),
}
# A card may well have one of these in its name, as Max Planck and social media do.
_IN_NAMES = ("min", "max", "media", "mean", "count")
# With a currency before it or a unit after it.
_FIGURE = compile_late(r"[£$€]? ?(-?\d{1,15}(?:[.,](\d{1,20}))?) ?\D{0,5}")
_MOST_WORDS = 3


def closing_rows(table: Table) -> dict[int, str]:
    """By their numbers, what each is. Its label must say so, and its figures must follow from the rows above."""
    first = len(table.rows)
    while first and len(table.rows) - first < len(_WORKED_OUT) and _label(table.rows[first - 1]):
        first -= 1
    cards, found = table.rows[:first], {}
    for row in table.rows[first:]:
        what, work_out = _WORKED_OUT[label := _label(row)]
        needed = 2 if label in _IN_NAMES and first == len(table.rows) - 1 else 1
        if sum(_evidence(row, key, cards, work_out) for key in table.columns) >= needed:
            found[row.number] = what
    return found


def _label(row: Row) -> str:
    """The word such as "average", if the row holds nothing else but figures."""
    texts = [cell for cell in row.plain.values() if cell and not _FIGURE.fullmatch(cell)]
    words = re.findall(r"\w+", texts[0].casefold()) if len(texts) == 1 else []
    return next((word for word in words if word in _WORKED_OUT), "") if len(words) <= _MOST_WORDS else ""


def _evidence(row: Row, key: str, cards: Sequence[Row], work_out: Callable[[Sequence[float]], float]) -> int:
    """2 for a figure that follows, as far as its decimals show; but 1 if some cards have it too, and 0 if all do."""
    if not (typed := _FIGURE.fullmatch(row.plain[key])):
        return 0
    above = [_number(found) for card in cards if (found := _FIGURE.fullmatch(card.plain[key]))]
    rounding = 0.51 * 10 ** -min(len(typed[2] or ""), 6)
    figure = _number(typed)
    if len(above) < 2 or abs(work_out(above) - figure) > rounding or set(above) == {figure}:
        return 0
    return 1 if figure in above else 2


def _number(figure: re.Match[str]) -> float:
    return float(figure[1].replace(",", "."))
