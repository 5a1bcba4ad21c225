"""Jinja's filters and tests, made to treat cells that hold numbers as numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import FILTERS, make_attrgetter, make_multi_attrgetter
from jinja2.tests import TESTS

from pnp.faces.templates.text_sums import number_in

# Takes what was done with the text, and the text.
Note = Callable[[str, str], None]

_EQUALITY = ("==", "eq", "equalto", "!=", "ne")
_ORDER = (">", "gt", "greaterthan", ">=", "ge", "<", "lt", "lessthan", "<=", "le")
_MOST_PLACES = 8


def number_filters(note: Note) -> dict[str, Callable[..., Any]]:
    @pass_environment
    def sort(
        environment: Environment, value: Any, reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
    ) -> Any:
        items = list(value)
        if key := _sort_key(environment, items, attribute, note):
            return sorted(items, key=key, reverse=reverse)
        return FILTERS["sort"](environment, items, reverse, case_sensitive, attribute)

    def extreme(name: str, pick: Callable[..., Any]) -> Callable[..., Any]:
        @pass_environment
        def picked(environment: Environment, value: Any, case_sensitive: bool = False, attribute: Any = None) -> Any:
            items = list(value)
            if key := _sort_key(environment, items, attribute, note):
                return pick((item for item in items if key(item)[0][0]), key=key)
            return FILTERS[name](environment, items, case_sensitive, attribute)

        return picked

    @pass_environment
    def groupby(environment: Environment, *arguments: Any, **named: Any) -> Any:
        groups = FILTERS["groupby"](environment, *arguments, **named)
        key = _sort_key(environment, groups, 0, note)
        return sorted(groups, key=key) if key else groups

    def converting(name: str) -> Callable[..., Any]:
        def converted(value: Any, *rest: Any, **named: Any) -> Any:
            # 1.15 * 100 is a hair under 115.
            number = FILTERS[name](round(value, 9) if name == "int" and type(value) is float else value, *rest, **named)
            if number or rest or named or not isinstance(value, str) or not value.strip():
                return number
            if (meant := _amount(value) if name == "float" else number_in(value)) is None:
                note(name, value)
            return meant if name == "float" and meant else number

        return converted

    to_float = converting("float")

    @pass_environment
    def total(environment: Environment, iterable: Any, attribute: Any = None, start: Any = 0) -> Any:
        items = iterable if attribute is None else map(make_attrgetter(environment, attribute), iterable)
        are_cells = not isinstance(start, str)
        return sum((to_float(item) if are_cells and isinstance(item, str) else item for item in items), start)

    def rounded(value: Any, precision: int = 0, method: str = "common") -> Any:
        """Released kits print what Python makes of a half, so that stays, and is told."""
        result = FILTERS["round"](value, precision, method)
        is_plain = type(value) is float and method == "common" and precision in range(_MOST_PLACES)
        if is_plain and abs((abs(value) - abs(result)) * 10**precision - 0.5) < 1e-7:
            note("round", f"{round(value, _MOST_PLACES)} down to {result:.{precision}f}")
        return result

    extremes = {"min": extreme("min", min), "max": extreme("max", max)}
    converters = {"int": converting("int"), "float": to_float, "round": rounded}
    return {"sort": sort, **extremes, "groupby": groupby, "sum": total, **converters}


def number_tests() -> dict[str, Callable[[Any, Any], Any]]:
    """For selectattr and its like, where a cell cannot be converted first."""

    def comparing(name: str) -> Callable[[Any, Any], Any]:
        test: Any = TESTS[name]

        def compared(one: Any, other: Any) -> Any:
            texts = isinstance(one, str) + isinstance(other, str)
            # Texts such as "01" and "1" may differ on purpose.
            if texts == 1 or (texts and name in _ORDER):
                if None not in (numbers := (_amount(one), _amount(other))):
                    return test(*numbers)
                if one == "" and name in _ORDER and numbers[1] is not None:
                    return False
            return test(one, other)

        return compared

    def among(value: Any, seq: Any) -> bool:
        return value in seq or (isinstance(value, str) and type(seq) in (list, tuple) and _is_among(value, seq))

    return {name: comparing(name) for name in (*_EQUALITY, *_ORDER)} | {"in": among}


def _is_among(cell: str, numbers: Any) -> bool:
    return (number := number_in(cell)) is not None and number in numbers


def key_meant(table: dict[Any, Any], key: Any) -> Any:
    """The cell 2 finds what a table has under the number 2."""
    is_missed = isinstance(key, str) and key not in table
    return number if is_missed and (number := number_in(key)) is not None and number in table else key


def by_number(pick: Callable[..., Any]) -> Callable[..., Any]:
    """As `min` or `max`, but for texts that are all numbers."""

    def picked(*values: Any, **named: Any) -> Any:
        result = pick(*values, **named)
        if not isinstance(result, str) or named:
            return result
        items = values if values[1:] else values[0]
        return pick(items, key=_amount) if type(items) in (list, tuple) and None not in map(_amount, items) else result

    return picked


def _amount(value: Any) -> float | None:
    """10% is 0.1, as in a spreadsheet."""
    if isinstance(value, str) and value.endswith("%") and (percent := number_in(value[:-1])) is not None:
        return percent / 100
    return number_in(value)


def _sort_key(
    environment: Environment, items: list[Any], attribute: Any, note: Note
) -> Callable[[Any], list[Any]] | None:
    """None unless some column that they go by holds only numbers, or accents. Blanks come first, as among texts."""
    cells_of = make_multi_attrgetter(environment, attribute)
    columns = list(zip(*map(cells_of, items), strict=True))
    numeric = [_are_numbers(column, note) for column in columns]
    has_accents = any(isinstance(cell, str) and not cell.isascii() for column in columns for cell in column)

    def key(item: Any) -> list[Any]:
        return [
            (bool(cell), _amount(cell) or 0) if is_number else (True, _unaccented(cell))
            for cell, is_number in zip(cells_of(item), numeric, strict=True)
        ]

    return key if any(numeric) or has_accents else None


def _unaccented(cell: Any) -> Any:
    """Émile stands among the Es."""
    if not isinstance(cell, str):
        return cell
    lower = cell.lower()
    if lower.isascii():
        return lower, lower
    return re.sub("(?<=[a-zα-ω])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", lower)), lower


def _are_numbers(column: Iterable[Any], note: Note) -> bool:
    cells = list(column)
    if not all(isinstance(cell, str) for cell in cells):
        return False
    filled = [cell for cell in cells if cell]
    others = [cell for cell in filled if _amount(cell) is None]
    if odd := others if 2 * len(others) < len(filled) else _typed_amounts(others):
        note("sort", odd[0])
    return bool(filled) and not others


def _typed_amounts(cells: list[str]) -> list[str]:
    """Dates, times and measures, if most cells hold one and their text may not sort as they do."""
    with_figures = [cell for cell in cells if re.search(r"\d", cell)]
    # A workbook's own dates are no plain texts, and sort rightly.
    typed = [cell for cell in with_figures if type(cell) is str and re.match(r"[£$€]?\d(?!\d{3}-\d\d)", cell)]
    shapes = {re.sub(r"\d", "0", cell) for cell in with_figures}
    is_day_first = any(re.match(r"0+[-/. ]\w+[-/. ]00", shape) for shape in shapes)
    return typed if len(with_figures) == len(cells) and (len(shapes) > 1 or is_day_first) else []
