"""Putting rows in the order of a column of numbers or dates, where that order is beyond doubt."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import Any

from pnp.faces.fields import Fields, before_translation
from pnp.parts.functions.exact_numbers import exact_value
from pnp.parts.functions.number_text import number_text
from pnp.parts.functions.units import base_unit, in_base_duration
from pnp.parts.shown_cells import plain_of
from referee.base.patterns import compile_late

# A unit, and an amount that can be compared with others in that unit.
_Amount = tuple[Fraction | int, ...]
_Reading = tuple[str, _Amount]

_FAR_FUTURE = 2100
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
# Plainly a number, though its size may not be read.
_UNREAD_NUMBER = compile_late(r"-?[\d.,]+(?:(?: ?[×x*] ?10)?\^[-^\d]+|[eE][-+]?\d+)|(?=.*[√∛π^])[-+×÷/\d.,() √∛π^²³]+")
_POWER_OF_TEN = compile_late(r"(?:(-?[\d.,]+) ?[×x*·] ?10\^|10\^|(-?[\d.,]+)[eE])([-+]?\d{1,3})(?!\d)([^\d.,^]*)")
_CENTURY = compile_late(r"(?:the )?(?:ad )?([1-9]\d?)(?:st|nd|rd|th)[ -]century ?(?:(bce?)|ad|ce)?")
_YEAR = compile_late(r"(?:ad ?)?(\d{1,2},\d{3}|\d{1,6})(?:s|[–-]\d{2,4})? ?(?:(bce?)|ad|ce)?")
_DAY_IN_AN_ERA = compile_late(r"((?:\w{1,4} )?[a-z]{3,9}),? (?:ad (\d{1,4})|(\d{1,4}) ?(?:(bce?)|ad|ce))")
_UNTIL = compile_late(r" ?[-–—] ?| (?:to|until) ")
_DAY_IN_FIGURES = compile_late(r"\d\d?[-/.]\d\d?[-/.]\d{2,4}")
_SHORT_YEAR = compile_late(r"((?:\d\d?[- ])?[A-Za-z]{3,9})[- ](\d\d)")
_LAP = compile_late(r"(?:(?:(\d\d?):)?(\d{1,3}):(?=[0-5]\d))?([0-5]?\d)(\.\d{1,3})?")
_TIME = compile_late(r"(\d\d?):([0-5]\d)")
_FRENCH_TIME = compile_late(r"([01]?\d|2[0-3]) ?h ?([0-5]\d)?")
# It may as well be a decimal, so it only raises a doubt.
_DOTTED_TIME = compile_late(r"(?:[1-9]|1[0-2])\.[0-5][05]")
_TIME_HEADING = compile_late(r"time|when|heure|hora|uhrzeit", re.IGNORECASE)
_BARE_HOUR = compile_late(r"([1-9]|1[0-2])(?::[0-5]\d| o['’]clock)")
_DURATION_HEADING = compile_late(r"\b(?:min(?:ute)?s?|sec(?:ond)?s?|m+:ss?|duration|length|lap|taken)\b", re.IGNORECASE)
_CLOCK = compile_late(r"(0?[1-9]|1[0-2])(?:[:.]([0-5]\d))? ?([ap])\.?m\.?", re.IGNORECASE)
_TWO_UNITS = compile_late(r"(\d{1,6}) ?([a-z]{1,12}),? (?:and )?(\d{1,6}) ?([a-z]{1,12})")
_LARGE_WORDS = ("thousand", "million", "billion")
_LARGE = compile_late(rf"({'|'.join(_LARGE_WORDS)})\b ?")
_NUMBER = compile_late(r"(-?)([£$€¥]?)(?:(?:(\d{1,9}) )?(\d{1,9})/([1-9]\d{0,8})|(\d[\d., ]{0,30}?)) ?(\D{0,30})")


def in_order(seed: int, rows: Iterable[Mapping[str, Any]], column: str, heading: str = "") -> Fields:
    """`rows` go from the lowest or earliest. If any are `doubtful`, all stay as they were.

    Dates that `overlap`, such as 1914 and June 1914, are as near to the table's order as the others allow.
    `early` are times such as 1:30 that were put before 9:00, though they may be in the afternoon.
    The column's `heading` may say that its numbers count backwards, as "Year (BC)" does.
    """
    listed = tuple(rows)
    cells = _laps_in_seconds([_day_as_stored(before_translation(row, column)) for row in listed])
    if _PAST_HEADING.fullmatch(_text(heading).lower().replace(".", "")) and not any(c[:1] == "-" for c in cells):
        cells = [cell if _ERA.search(cell.replace(".", "")) else f"{cell} BC" for cell in cells]
    number = partial(_number, context="".join(cells))
    readers: list[Callable[[str], _Reading | None]] = [partial(number, point=".")]
    # 1,200 is over a thousand, unless another cell shows that the comma is a decimal one.
    if not (any("," in cell for cell in cells) and all(map(readers[0], cells))) or _has_comma_in_larger_unit(cells):
        readers.append(partial(number, point=","))
    readers += [partial(_date, day_first=True), partial(_date, day_first=False)]
    orders: dict[tuple[int, ...], set[int]] = {}
    doubtful = listed
    for reader in readers:
        readings = [reader(cell) for cell in cells]
        # The dots of "0.666..." are no unit for the others to lack.
        unit = min((reading[0] for reading in readings if reading), key=lambda unit: unit == "...", default="")
        amounts = {at: reading[1] for at, reading in enumerate(readings) if reading and reading[0] == unit}
        for at in {*_within_centuries(amounts, cells), *_lacking_bc(amounts, cells)}:
            del amounts[at]
        if len(amounts) == len(listed):
            order, overlap = _ordered(amounts, cells)
            orders.setdefault(order, overlap)
        elif len(listed) - len(amounts) < len(doubtful):
            doubtful = tuple(row for at, row in enumerate(listed) if at not in amounts)
    if tuple(range(len(listed))) in orders:
        return Fields(rows=listed, doubtful=(), overlap=(), early=())
    if len(orders) > 1:
        unclear = [at for at, cell in enumerate(cells) if _date(cell, True) != _date(cell, False)]
        return Fields(rows=listed, doubtful=tuple(listed[at] for at in unclear) or listed, overlap=(), early=())
    times = _dotted_times(cells) or cells
    if orders and not (_may_pass_midnight(cells) or _go_round_the_clock(times)):
        [(order, overlap)] = orders.items()
        overlapping = tuple(listed[at] for at in sorted(overlap))
        hours = times if _TIME_HEADING.fullmatch(heading) else cells
        early = () if _DURATION_HEADING.search(heading) else tuple(listed[at] for at in _maybe_afternoon(hours))
        return Fields(rows=tuple(listed[at] for at in order), doubtful=(), overlap=overlapping, early=early)
    return Fields(rows=listed, doubtful=listed if orders else doubtful, overlap=(), early=())


def _day_as_stored(cell: object) -> str:
    """Its text. But in a date such as 01/07/16, a workbook knows the day from the month, and the century."""
    text, stored = _text(str(cell)), str(plain_of(cell))
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", stored):
        return text
    if short := _SHORT_YEAR.fullmatch(text):
        return f"{short[1]} {stored[:4]}" if stored[2:4] == short[2] else text
    return stored if _DAY_IN_FIGURES.fullmatch(text) else text


def _laps_in_seconds(cells: list[str]) -> list[str]:
    """Such as 1:05.2, where the others are like it or are seconds, such as 58.4."""
    laps = [lap for cell in cells if (lap := _LAP.fullmatch(cell))]
    if len(laps) < len(cells) or not any(lap[2] and lap[4] for lap in laps):
        return cells
    return [f"{3600 * int(lap[1] or 0) + 60 * int(lap[2] or 0) + int(lap[3])}{lap[4] or ''}" for lap in laps]


def _has_comma_in_larger_unit(cells: Sequence[str]) -> bool:
    """Beside 900 g, 1,250 kg may well be a kilogram and a quarter."""
    scales = {cell: base_unit(found[2] + found[7])[1] for cell in cells if (found := _NUMBER.fullmatch(cell))}
    smallest = min(scales.values(), default=0)
    return any("," in cell and scale > smallest for cell, scale in scales.items())


def _within_centuries(amounts: Mapping[int, _Amount], cells: Sequence[str]) -> list[int]:
    """The dates that lie in a century that another row names, and so come neither before it nor after."""
    dates = {at: int(amount[0]) for at, amount in amounts.items() if len(amount) == 3}
    centuries = {at: dates[at] for at in dates if _century(cells[at])}
    middles = set(centuries.values())
    return [at for at in dates.keys() - centuries.keys() if any(abs(dates[at] - year) <= 50 for year in middles)]


def _lacking_bc(amounts: Mapping[int, _Amount], cells: Sequence[str]) -> list[int]:
    """Bare years that lie far in the future, beside others that are BC."""
    years = {at: amount[0] for at, amount in amounts.items() if len(amount) == 3}
    has_bc = any(year < 0 for year in years.values())
    return [at for at, year in years.items() if has_bc and year > _FAR_FUTURE and not _ERA.search(cells[at])]


def _maybe_afternoon(cells: Sequence[str]) -> list[int]:
    """Among times with no am or pm and no sign of the 24-hour clock, those before 7, if others are later."""
    hours = [int(time[1]) for time in map(_BARE_HOUR.fullmatch, cells) if time]
    return [at for at, hour in enumerate(hours) if hour < 7] if len(hours) == len(cells) and max(hours) >= 7 else []


def _dotted_times(cells: Sequence[str]) -> list[str]:
    """With colons, if such cells as 8.45 and 3.30 could be a day's times. Else nothing."""
    times = [cell.replace(".", ":") for cell in cells if _DOTTED_TIME.fullmatch(cell)]
    return times if len(times) == len(cells) > 3 and _maybe_afternoon(times) else []


def _may_pass_midnight(cells: Sequence[str]) -> bool:
    """Whether they are times with am or pm that lie closer together across a night than within one day."""
    times = [time[1] for cell in cells if _CLOCK.fullmatch(cell) and (time := _date(cell, True))]
    minutes = sorted(60 * hour + minute for hour, minute in times)
    return any(later - earlier > minutes[0] + 24 * 60 - minutes[-1] for earlier, later in pairwise(minutes))


def _go_round_the_clock(cells: Sequence[str]) -> bool:
    """Whether times with no am or pm are in order but for starting again once, as 9:00, 12:15 and 1:30 do at noon."""
    clock = _FRENCH_TIME if any(re.search(r"h ?\d", cell) for cell in cells) else _TIME
    times = [(int(time[1]), int(time[2] or 0)) for time in map(clock.fullmatch, cells) if time]
    falls = [earlier for earlier, later in pairwise(times) if later < earlier]
    if len(times) < 3 or len(falls) != 1:
        return False
    # From 7:00 by way of 12:15 and 3:15 to 7:30, a day goes round more than once.
    return times[-1] <= times[0] or (falls[0][0] in (11, 12) and len(times) > 4 and max(times)[0] <= 12)


def _ordered(amounts: Mapping[int, _Amount], cells: Sequence[str]) -> tuple[tuple[int, ...], set[int]]:
    """The rows' indexes in order, and those whose dates overlap. A date has 0 for a month or day that it lacks."""
    places = dict(amounts)
    overlap: set[int] = set()
    # The latest row so far within each year and month.
    latest: dict[_Amount, int] = {}
    within: dict[_Amount, list[int]] = {}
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
    return are_amounts([str(before_translation(row, column)) for row in rows])


def are_amounts(cells: Sequence[str]) -> bool:
    """Whether most are numbers or dates, in whatever units. Numbered steps, such as "1. Egg", are not."""
    texts = [text for text in map(_text, cells) if not re.match(r"\d+[.):] ?[^\W\d]", text)]
    read = (
        _number(text, ".")
        or _number(text, ",")
        or _date(text, True)
        or _date(text, False)
        or _UNREAD_NUMBER.fullmatch(text)
        for text in texts
    )
    return 4 * sum(map(bool, read)) >= 3 * len(cells) > 0


def _text(cell: str) -> str:
    text = re.sub(r"^–(?=\d)", "-", _ROUGHLY.sub("", number_text(cell)))
    text = re.sub(r"(?<=\d)\^(?=st|nd|rd|th)", "", text)
    if formula := re.fullmatch(r"\$+((?:[-\d.]+ ?\\(?:times|cdot) ?)?10\^)(?:\{(-?\d+)\}|(\d))\$+(.*)", text):
        text = re.sub(r"\\[a-z]+", "×", formula[1]) + (formula[2] or formula[3]) + formula[4]
    return _AD.sub("AD", _BC.sub("BC", _STEP.sub("", text)))


def _number(cell: str, point: str, context: str = "") -> _Reading | None:
    if (exact := exact_value(cell)) is not None:
        return "", (exact,)
    if both := _TWO_UNITS.fullmatch(cell):
        (first, larger), (second, smaller) = (in_base_duration(*base_unit(_singular(both[at]))) for at in (2, 4))
        if first == second and larger > smaller:
            return first, (int(both[1]) * larger + int(both[3]) * smaller,)
    power = _POWER_OF_TEN.fullmatch(cell)
    if not (found := _NUMBER.fullmatch((power[1] or power[2] or "1") + power[4] if power else cell)):
        return None
    minus, currency, whole, above, below, digits, unit = found.groups()
    gap = "[ ,]" if point == "." else "[ .]"
    if above:
        amount = int(whole or 0) + Fraction(int(above), int(below))
    elif re.fullmatch(rf"(?:[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|\d+)(?:[{point}]\d+)?", digits):
        amount = Fraction(re.sub(gap, "", digits).replace(",", "."))
    else:
        return None
    if 12 <= amount < 13 and _CLOCK.fullmatch(cell):
        return None  # this hour comes before 1
    if unit == "%":
        amount, unit = amount / 100, ""
    if large := _LARGE.match(unit):
        amount, unit = amount * 1000 ** (1 + _LARGE_WORDS.index(large[1])), unit[large.end() :]
    # These count backwards.
    is_past = unit.lower().replace(".", "").rpartition(" ")[2] in ("bc", "bce", "mya", "ago")
    unit = "" if unit in ("st", "nd", "rd", "th", ".") else _singular(unit)
    unit, scale = in_base_duration(*base_unit(currency + unit, context))
    amount *= scale * Fraction(10) ** int(power[3] if power else 0)
    return unit, (-amount if bool(minus) != is_past else amount,)


def _singular(unit: str) -> str:
    return re.sub(r"(?<=\w{3})s\b", "", unit)


def _century(cell: str) -> int:
    """Its middle year, or 0."""
    found = _CENTURY.fullmatch(cell.lower().replace(".", ""))
    return (100 * int(found[1]) - 50) * (-1 if found[2] else 1) if found else 0


def _date(cell: str, day_first: bool) -> _Reading | None:
    return _start_of_period(cell, day_first) or _one_date(cell, day_first)


def _start_of_period(cell: str, day_first: bool) -> _Reading | None:
    """Such as "Aug 1942 - Feb 1943" or "6–8 June 1944", whose start takes what it lacks from its end."""
    halves = _UNTIL.split(cell) if len(cell) < 80 else []
    if halves[1:] in (["present"], ["Present"], ["today"], ["now"]):
        halves[1] = str(_FAR_FUTURE)
    if len(halves) != 2 or not (end := _one_date(halves[1], day_first)) or len(end[1]) != 3:
        return None
    first, (year, month, day) = halves[0], end[1]
    # "12 - 20" is a sum.
    start = None if re.fullmatch(r"\d{1,3}", first) and " to " not in cell else _one_date(first, day_first)
    if day and re.fullmatch(r"\d\d?(?:st|nd|rd|th)?", first):
        start = "", (year, month, int(first.rstrip("stndrh")))
    elif not start and month:
        start = _one_date(f"{first} {year}", day_first)
    return start if start and len(start[1]) == 3 and start[1] <= (year, month or 12, day or 31) else None


def _one_date(cell: str, day_first: bool) -> _Reading | None:
    if middle := _century(cell):
        return "", (middle, 0, 0)
    cell = cell.lower()
    if year := _YEAR.fullmatch(re.sub(r"(?<=[a-z])\.", "", cell)):
        return "", (int(year[1].replace(",", "")) * (-1 if year[2] else 1), 0, 0)
    if (early := _DAY_IN_AN_ERA.fullmatch(cell)) and (date := _one_date(f"{early[1]} 1000", day_first)):
        return "", (int(early[2] or early[3]) * (-1 if early[4] else 1), *date[1][1:])
    if time := _TIME.fullmatch(cell) or _FRENCH_TIME.fullmatch(cell):
        return "time", (int(time[1]), int(time[2] or 0))
    if time := _CLOCK.fullmatch(cell):
        return "time", (int(time[1]) % 12 + 12 * (time[3] == "p"), int(time[2] or 0))
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", cell)) if len(cell) < 40 else []
    numbers = [part for part in parts if part.isdecimal()]
    words = [part for part in parts if not part.isdecimal()]
    months = [n for n, name in enumerate(_MONTHS.split(), 1) for word in words if word[2:] and name.startswith(word)]
    years, rest = [int(part) for part in numbers if part[2:]], [int(part) for part in numbers if not part[2:]]
    if len(years) != 1 or len(words) != len(months) or (len(months), len(rest)) not in ((1, 0), (1, 1), (0, 2)):
        return None
    if not months and day_first and not numbers[0][2:]:
        rest.reverse()
    month, day, *_ = (*months, *rest, 0)
    return ("", (years[0], month, day)) if 1 <= month <= 12 and day <= 31 else None
