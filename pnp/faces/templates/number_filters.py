"""Jinja's filters, made to treat cells that hold numbers as numbers."""

from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import FILTERS, make_multi_attrgetter

from pnp.faces.templates.text_sums import number_in

# Takes what was done with the text, and the text.
Note = Callable[[str, str], None]


def number_filters(note: Note) -> dict[str, Callable[..., Any]]:
    @pass_environment
    def sort(
        environment: Environment, value: Any, reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
    ) -> Any:
        items = list(value)
        if key := _key_of_numbers(environment, items, attribute, note):
            return sorted(items, key=key, reverse=reverse)
        return FILTERS["sort"](environment, items, reverse, case_sensitive, attribute)

    def extreme(name: str, pick: Callable[..., Any]) -> Callable[..., Any]:
        @pass_environment
        def picked(environment: Environment, value: Any, case_sensitive: bool = False, attribute: Any = None) -> Any:
            items = list(value)
            if key := _key_of_numbers(environment, items, attribute, note):
                return pick((item for item in items if key(item)[0][0]), key=key)
            return FILTERS[name](environment, items, case_sensitive, attribute)

        return picked

    def converting(name: str) -> Callable[..., Any]:
        def converted(value: Any, *rest: Any, **named: Any) -> Any:
            number = FILTERS[name](value, *rest, **named)
            if not (number or rest or named) and isinstance(value, str) and value.strip() and number_in(value) is None:
                note(name, value)
            return number

        return converted

    extremes = {"min": extreme("min", min), "max": extreme("max", max)}
    return {"sort": sort, **extremes, "int": converting("int"), "float": converting("float")}


def by_number(pick: Callable[..., Any]) -> Callable[..., Any]:
    """As `min` or `max`, but for texts that are all numbers."""

    def picked(*values: Any, **named: Any) -> Any:
        result = pick(*values, **named)
        if not isinstance(result, str) or named:
            return result
        items = values if values[1:] else values[0]
        return pick(items, key=float) if type(items) in (list, tuple) and None not in map(number_in, items) else result

    return picked


def _key_of_numbers(
    environment: Environment, items: list[Any], attribute: Any, note: Note
) -> Callable[[Any], list[Any]] | None:
    """None unless some column that they go by is text that holds only numbers. Blanks come first, as among texts."""
    cells_of = make_multi_attrgetter(environment, attribute)
    numeric = [_are_numbers(column, note) for column in zip(*map(cells_of, items), strict=True)]

    def key(item: Any) -> list[Any]:
        return [
            (bool(cell), number_in(cell) or 0) if is_number else (True, cell.lower() if isinstance(cell, str) else cell)
            for cell, is_number in zip(cells_of(item), numeric, strict=True)
        ]

    return key if any(numeric) else None


def _are_numbers(column: Iterable[Any], note: Note) -> bool:
    cells = list(column)
    if not all(isinstance(cell, str) for cell in cells):
        return False
    filled = [cell for cell in cells if cell]
    others = [cell for cell in filled if number_in(cell) is None]
    if others and 2 * len(others) < len(filled):
        note("sort", others[0])
    return bool(filled) and not others
