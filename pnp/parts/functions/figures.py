"""Columns of numbers: each cell's number and unit as printed, and the cards that none can beat."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pnp.faces.fields import Fields
from pnp.text.markup import plain
from referee.base.patterns import compile_late

if TYPE_CHECKING:
    from fractions import Fraction

# Scientific notation, as a spreadsheet shows it or as it is typed. Without its markup, a raised power is plain digits.
_POWER = r"[eE][-+−]?\d{1,3}| ?[×x] ?10(?:\^?[-−]?\d{1,3}|⁻?[⁰¹²³⁴-⁹]{1,3}|<sup>[-−]?\d{1,3}</sup>)"
_WITH_POWER = compile_late(rf"(.*?)({_POWER})?", re.DOTALL)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")
_FIGURE = compile_late(
    r"(?P<number>(?:[~≈<>≤≥] ?|c\. ?)?[-−]?[£$€¥]?[-+−]?\.?[\d½¼¾](?:[\d.,'’ \u00a0\u202f/:–½¼¾-]*[\d½¼¾])?"
    rf"(?:{_POWER})?)"
    r"\s*(?P<unit>[^\s\d]{0,12}(?: [^\s\d]{1,12})?[23]?)"
)
_PLAIN_NUMBER = compile_late(r"(-?)([£$€¥]?)([-+]?)(\d*(?:[.,]\d+)*)")
_GROUP_GAP = compile_late(r"(?<=\d)['’ \u00a0\u202f](?=\d{3}(?!\d))")
_HEADING = compile_late(r"(.*\S)\s*[(\[]([^()\[\]]{1,14})[)\]]", re.DOTALL)
_LOWEST_WINS = r"(?:low|lower|lowest|smaller|smallest|less|least|fewer|fewest) (?:wins|is (?:best|better))"
_LOWEST_WINS += r"|\b1 ?(?:=|is) ?(?:the )?best"
# These read badly after a number, as in "67.7 millions" and "7 1–10", so they stay in the label.
_NO_UNIT = compile_late(
    r"(?i)\d+ ?(?:[-–]|to) ?\d+|(?:out of|max\.?) \d+|(?:in )?(?:(?:thousand|million|billion|trillion)s|['’1]?,?000s)"
    r"|\w+ (?:wins|is best|is better)|.*=.*"
)
# Each unit in the smallest of its sort.
_SCALES = (
    {"mm": 1, "cm": 10, "m": 10**3, "km": 10**6},
    {"mg": 1, "g": 10**3, "kg": 10**6, "t": 10**9, "tonne": 10**9},
    {"ml": 1, "cl": 10, "l": 10**3, "L": 10**3},
    {
        "s": 1,
        "min": 60,
        "h": 3600,
        "hour": 3600,
        "day": 86_400,
        "week": 604_800,
        "month": 2_629_800,
        "year": 31_557_600,
    },
    {"": 1, "k": 10**3, "thousand": 10**3, "million": 10**6, "billion": 10**9, "bn": 10**9},
    *({sign: 1, f"{sign}k": 10**3, f"{sign}m": 10**6, f"{sign}bn": 10**9} for sign in "£$€"),
)


class _Cell(NamedTuple):
    text: str
    number: str
    unit: str


def are_figures(cells: Sequence[str]) -> bool:
    """Of a column's filled cells, without formatting. A few may say such things as "unknown"."""
    if all(re.match(r"\d+[.)] [^\W\d]", cell) for cell in cells):
        return False  # a numbered list
    # A workbook's duration of 36:15 is "1 day, 12:15:00" without its format.
    cells = [re.sub(r"^\d+ days?, (?=\d+:)", "", cell) if " day" in cell else cell for cell in cells]
    return 3 * sum(len(cell) < 40 and bool(_FIGURE.fullmatch(cell)) for cell in cells) >= 2 * len(cells) > 0


def is_unit(text: str) -> bool:
    """One that is beyond doubt, such as "kg", "years", "°C" or "km/h"."""
    is_in_a_scale = any(text in scale or text.removesuffix("s") in scale for scale in _SCALES)
    return is_in_a_scale or bool(re.search(r"[°%£$€¥²³]|\w\w/\w|m/s", text))


def lowest_wins(heading: str) -> bool:
    return bool(re.search(_LOWEST_WINS, heading.lower()))


def figures(
    _: int, rows: Sequence[Fields], columns: Mapping[str, Any], translated: Callable[[str], str] = str
) -> tuple[Fields, ...]:
    """`columns` is the game's [table-columns]. docs/own-layouts.md lists what each result has.

    A heading's unit is taken from the heading as it is `translated`.
    """
    labels = columns.get("labels", {})
    table: dict[str, list[_Cell]] = {}
    names = {}
    for key in columns.get("lines", ()):
        texts = [str(row.get(key, "")) for row in rows]
        if are_figures([plain(text) for text in texts[:200] if text]):
            heading = labels.get(key, key.replace("_", " ").capitalize())
            names[key], unit = _label_and_unit(heading)
            own_unit = unit and _label_and_unit(translated(heading))[1]
            table[key] = [_split(text, own_unit or unit) for text in texts]
            if _NO_UNIT.fullmatch(unit) and (lowest_wins(unit) or not any(_split(text, "").unit for text in texts)):
                names[key], table[key] = heading, [_split(text, "") for text in texts]
    signs = [-1 if lowest_wins(labels.get(key, key)) else 1 for key in table]
    best = _unbeatable(list(table.values()), signs)
    return tuple(
        Fields(
            row=row,
            unbeatable=at in best,
            figures=tuple(
                Fields(column=key, label=names[key], **_as_printed(cells[at])) for key, cells in table.items()
            ),
        )
        for at, row in enumerate(rows)
    )


def _as_printed(cell: _Cell) -> dict[str, str]:
    """Pounds and dollars that a heading gives, as in "Revenue (£bn)", go before the number."""
    number = cell.number or cell.text
    if cell.unit not in cell.text and (money := re.fullmatch(r"([£$]) ?([a-z]*)", cell.unit)):
        return {"number": re.sub(r"(?=\.?\d)", money[1], number, count=1), "unit": money[2]}
    return {"number": number, "unit": cell.unit}


def _label_and_unit(heading: str) -> tuple[str, str]:
    """A closing "lowest wins" stays with the label."""
    heading = re.sub(rf"(?i)[,;] ({_LOWEST_WINS})\)$", r") (\1)", heading)
    note = re.search(rf"(?i)(?<=[)\]])[ ,–-]{{1,3}}\(?(?:{_LOWEST_WINS})\)?$", heading)
    found = _HEADING.fullmatch(heading[: note.start()] if note else heading)
    # A year or a footnote's number is no unit.
    if found and not re.fullmatch(r"(?:note )?\d{1,2}|\d{4}(?: est\.?)?", found[2]):
        return found[1] + (note[0] if note else ""), found[2]
    return heading, ""


def _split(text: str, usual_unit: str) -> _Cell:
    if len(text) < 40 and (found := _FIGURE.fullmatch(text)):
        is_repeated = usual_unit and usual_unit in found["number"]
        return _Cell(text, found["number"], found["unit"] or ("" if is_repeated else usual_unit))
    return _Cell(text, "", usual_unit if any(map(str.isdigit, text)) else "")


def _unbeatable(table: Sequence[Sequence[_Cell]], signs: Sequence[int]) -> set[int]:
    """A column's sign is -1 if its lowest wins. Where 1.500 may be either of two numbers, a card must win by both."""
    shown = {mark for cells in table for cell in cells if (mark := _decimal_mark(cell.number))}
    best: set[int] | None = None
    differ = False
    for cells, sign in zip(table, signs, strict=True):
        own = {mark for cell in cells if (mark := _decimal_mark(cell.number))}
        has_points = any("." in cell.number for cell in cells)
        for mark in own or shown or (".," if has_points else "."):
            if not (sizes := _sizes(cells, mark)):
                return set()
            most = max(sign * size for size in sizes.values())
            winning = {at for at, size in sizes.items() if sign * size == most}
            best, differ = winning if best is None else best & winning, differ or len(winning) < len(sizes)
    return best if best and differ else set()


def _without_power(number: str) -> tuple[str, int]:
    if not (found := _WITH_POWER.fullmatch(number)) or not found[2]:
        return number, 0
    return found[1], int(re.sub(r"^ ?[×x] ?10|[^-\d]", "", found[2].translate(_RAISED)))


def _decimal_mark(number: str) -> str:
    """The mark that this number shows to be the decimal one, if it does."""
    number, power = _without_power(number)
    marks = re.findall("[.,]", number)
    if power and len(marks) == 1:
        return str(marks[0])
    if not marks or not (found := _PLAIN_NUMBER.fullmatch(_GROUP_GAP.sub("", number).replace("−", "-"))):
        return ""
    if len(set(marks)) == 1 < len(marks):
        return "." if marks[0] == "," else ","
    return "" if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", found[4]) else str(marks[-1])


def _sizes(cells: Sequence[_Cell], decimal_mark: str) -> "dict[int, Fraction]":
    """Nothing, if some number cannot be compared with the rest. Blanks and words take no part."""
    from fractions import Fraction

    numbers, units = {}, {}
    for at, cell in enumerate(cells):
        if not any(map(str.isnumeric, cell.text)):
            continue
        number, power = _without_power(cell.number)
        found = _PLAIN_NUMBER.fullmatch(_GROUP_GAP.sub("", number).replace("−", "-"))
        if not found or not found[4]:
            return {}
        mark = _decimal_mark(cell.number) or decimal_mark
        digits = found[4].replace("," if mark == "." else ".", "").replace(",", ".")
        if digits.count(".") > 1:
            return {}
        numbers[at] = Fraction(digits) * Fraction(10) ** power * (-1 if "-" in found[1] + found[3] else 1)
        units[at] = found[2] + (cell.unit.removesuffix("s") if len(cell.unit) > 3 else cell.unit)
    used = set(units.values())
    scales = (dict.fromkeys(used, 1),) if len(used) == 1 else _SCALES
    scale = next((scale for scale in scales if used <= scale.keys()), None)
    return {at: number * scale[units[at]] for at, number in numbers.items()} if scale else {}
