"""Putting rows in the order of a column of numbers or dates, where that order is beyond doubt."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from pnp.faces.fields import Fields
from pnp.text.markup import parse
from pnp.text.styles import RAISED
from referee.base.patterns import compile_late

# A unit, and an amount that can be compared with others in that unit.
_Reading = tuple[str, tuple[float, ...]]

_MONTHS = "january february march april may june july august september october november december"
_ROUGHLY = compile_late(r"^(?:[~≈]|c\.|ca\.|circa|about|around) ?")
_STEP = compile_late(r"^(?:step|stage|étape|schritt|paso) (?=\d+$)", re.IGNORECASE)
# In German, Dutch, French, Spanish, Italian and Portuguese.
_BC = compile_late(r"\b(?:v\. ?Chr|v\. ?u\. ?Z|av(?:\.|ant) ?J\.?-?C|a\. ?(?:de )?C)\b\.?")
_AD = compile_late(r"\b(?:n\. ?Chr|u\. ?Z|ap(?:r?\.|rès) ?J\.?-?C|d\. ?(?:de )?C)\b\.?")
_ERA = compile_late(r"(?<![a-z])(?:bce?|ad|ce|mya|ago)(?![a-z])", re.IGNORECASE)
# Not "Length BC" or "Price 10 years ago".
_PAST_HEADING = compile_late(
    r"(?!length|side|distance|population|[^(]* \d+ years ago)"
    r"(?:.*\((?:\w+ )?(?:bce?|mya)\)|(?:\w+,? )?(?:bce?|mya)|.*\bago\)?)"
)
_POWER = compile_late(r"-?[\d.,]+(?:(?: ?[×x*] ?10)?\^[-^\d]+|[eE][-+]?\d+)")
_YEAR = compile_late(r"(?:ad ?)?(\d{1,2},\d{3}|\d{1,6})(?:s|[–-]\d{2,4})? ?(?:(bce?)|ad|ce)?")
_TIME = compile_late(r"(\d\d?):([0-5]\d)")
_CLOCK = compile_late(r"(0?[1-9]|1[0-2])(?:[:.]([0-5]\d))? ?([ap])\.?m\.?", re.IGNORECASE)
_FRACTION = compile_late(r"\$+(-?)(\d*) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}\$+")
_NUMBER = compile_late(r"(-?)([£$€¥]?)(?:(?:(\d{1,9}) )?(\d{1,9})/([1-9]\d{0,8})|(\d[\d., ]{0,30}?)) ?(\D{0,30})")


def in_order(seed: int, rows: Iterable[Mapping[str, Any]], column: str, heading: str = "") -> Fields:
    """`rows` go from the lowest or earliest. If any are `doubtful`, all stay as they were.

    Dates that `overlap`, such as 1914 and June 1914, are as near to the table's order as the others allow.
    The column's `heading` may say that its numbers count backwards, as "Year (BC)" does.
    """
    listed = tuple(rows)
    cells = [_text(str(row.get(column, ""))) for row in listed]
    if _PAST_HEADING.fullmatch(_text(heading).lower().replace(".", "")) and not any(c[:1] == "-" for c in cells):
        cells = [cell if _ERA.search(cell.replace(".", "")) else f"{cell} BC" for cell in cells]
    readers: list[Callable[[str], _Reading | None]] = [partial(_number, point=".")]
    # 1,200 is over a thousand, unless another cell shows that the comma is a decimal one.
    if not (any("," in cell for cell in cells) and all(map(readers[0], cells))):
        readers.append(partial(_number, point=","))
    readers += [partial(_date, day_first=True), partial(_date, day_first=False)]
    orders: dict[tuple[int, ...], set[int]] = {}
    doubtful = listed
    for reader in readers:
        readings = [reader(cell) for cell in cells]
        unit = next((reading[0] for reading in readings if reading), "")
        amounts = {at: reading[1] for at, reading in enumerate(readings) if reading and reading[0] == unit}
        if len(amounts) == len(listed):
            order, overlap = _ordered(amounts, cells)
            orders.setdefault(order, overlap)
        elif len(listed) - len(amounts) < len(doubtful):
            doubtful = tuple(row for at, row in enumerate(listed) if at not in amounts)
    if tuple(range(len(listed))) in orders:
        return Fields(rows=listed, doubtful=(), overlap=())
    if len(orders) == 1 and not (_may_pass_midnight(cells) or _go_round_the_clock(cells)):
        [(order, overlap)] = orders.items()
        overlapping = tuple(listed[at] for at in sorted(overlap))
        return Fields(rows=tuple(listed[at] for at in order), doubtful=(), overlap=overlapping)
    return Fields(rows=listed, doubtful=listed if orders else doubtful, overlap=())


def _may_pass_midnight(cells: Sequence[str]) -> bool:
    """Whether they are times with am or pm that lie closer together across a night than within one day."""
    times = [time[1] for cell in cells if _CLOCK.fullmatch(cell) and (time := _date(cell, True))]
    minutes = sorted(60 * hour + minute for hour, minute in times)
    return any(later - earlier > minutes[0] + 24 * 60 - minutes[-1] for earlier, later in pairwise(minutes))


def _go_round_the_clock(cells: Sequence[str]) -> bool:
    """Whether times with no am or pm are in order but for starting again once, as 9:00, 12:15 and 1:30 do at noon."""
    times = [(int(time[1]), int(time[2])) for time in map(_TIME.fullmatch, cells) if time]
    return len(times) > 2 and sum(later < earlier for earlier, later in pairwise([*times, times[0]])) == 1


def _ordered(amounts: Mapping[int, tuple[float, ...]], cells: Sequence[str]) -> tuple[tuple[int, ...], set[int]]:
    """The rows' indexes in order, and those whose dates overlap. A date has 0 for a month or day that it lacks."""
    places = dict(amounts)
    overlap: set[int] = set()
    # The latest row so far within each year and month.
    latest: dict[tuple[float, ...], int] = {}
    within: dict[tuple[float, ...], list[int]] = {}
    spans = {at: date[: 1 + bool(date[1]) + bool(date[2])] for at, date in amounts.items() if len(date) == 3}
    for at, span in spans.items():
        if span in latest:
            places[at] = places[latest[span]]
        for wider in (span[:1], span[:2]):
            latest[wider] = at
            within.setdefault(wider, []).append(at)
    for span in set(spans.values()) & within.keys():
        if len({cells[at] for at in within[span]}) > 1:
            overlap.update(within[span])
    return tuple(sorted(places, key=places.__getitem__)), overlap


def has_amounts(seed: int, rows: Iterable[Mapping[str, Any]], column: str) -> bool:
    return are_amounts([str(row.get(column, "")) for row in rows])


def are_amounts(cells: Sequence[str]) -> bool:
    """Whether most are numbers or dates, in whatever units. Numbered steps, such as "1. Egg", are not."""
    texts = [text for text in map(_text, cells) if not re.match(r"\d+[.):] ?[^\W\d]", text)]
    read = (
        _number(text, ".") or _number(text, ",") or _date(text, True) or _date(text, False) or _POWER.fullmatch(text)
        for text in texts
    )
    return 4 * sum(map(bool, read)) >= 3 * len(cells) > 0


def _text(cell: str) -> str:
    text = re.sub(r"^–(?=\d)", "-", _ROUGHLY.sub("", number_text(cell)))
    return _AD.sub("AD", _BC.sub("BC", _STEP.sub("", text)))


def number_text(cell: str) -> str:
    """Each fraction is written a/b. Raised digits are marked, so that 10<sup>3</sup> is never read as 103."""
    spans = (span for line in parse(cell) for span in line)
    text = "".join(f"^{span.text}" if span.style & RAISED else span.text for span in spans)
    if found := _FRACTION.fullmatch(text):
        text = f"{found[1]}{found[2]}{' ' * bool(found[2])}{found[3]}/{found[4]}"
    text = re.sub("[⁰¹²³⁴-⁹]", r"^\g<0>", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-")
    return re.sub(r"(?<=[^\W\d])\^([23])$", lambda power: "²³"[int(power[1]) - 2], " ".join(text.split()))


def _number(cell: str, point: str) -> _Reading | None:
    if not (found := _NUMBER.fullmatch(cell)):
        return None
    minus, currency, whole, above, below, digits, unit = found.groups()
    gap = "[ ,]" if point == "." else "[ .]"
    if above:
        amount = int(whole or 0) + int(above) / int(below)
    elif re.fullmatch(rf"(?:[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|\d+)(?:[{point}]\d+)?", digits):
        amount = float(re.sub(gap, "", digits).replace(",", "."))
    else:
        return None
    if 12 <= amount < 13 and _CLOCK.fullmatch(cell):
        return None  # this hour comes before 1
    if unit == "%":
        amount, unit = amount / 100, ""
    # These count backwards.
    is_past = unit.lower().replace(".", "").rpartition(" ")[2] in ("bc", "bce", "mya", "ago")
    unit = "" if unit in ("st", "nd", "rd", "th", ".") else re.sub(r"(?<=\w{3})s\b", "", unit)
    return currency + unit, (-amount if bool(minus) != is_past else amount,)


def _date(cell: str, day_first: bool) -> _Reading | None:
    cell = cell.lower()
    if year := _YEAR.fullmatch(re.sub(r"(?<=[a-z])\.", "", cell)):
        return "", (int(year[1].replace(",", "")) * (-1 if year[2] else 1), 0, 0)
    if time := _TIME.fullmatch(cell):
        return "time", (int(time[1]), int(time[2]))
    if time := _CLOCK.fullmatch(cell):
        return "time", (int(time[1]) % 12 + 12 * (time[3] == "p"), int(time[2] or 0))
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", cell)) if len(cell) < 40 else []
    numbers = [part for part in parts if part.isdecimal()]
    words = [part for part in parts if not part.isdecimal()]
    months = [n for n, name in enumerate(_MONTHS.split(), 1) for word in words if word[2:] and name.startswith(word)]
    years, rest = [int(part) for part in numbers if part[2:]], [int(part) for part in numbers if not part[2:]]
    if len(years) != 1 or len(words) != len(months) or len(months + rest) not in ((1, 2) if months else (2,)):
        return None
    if not months and day_first and not numbers[0][2:]:
        rest.reverse()
    month, day, *_ = (*months, *rest, 0)
    return ("", (years[0], month, day)) if 1 <= month <= 12 and day <= 31 else None
