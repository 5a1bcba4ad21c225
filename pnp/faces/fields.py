"""Data as a template sees it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.model.sizes import Size
from referee.kit import Card

_HOLDERS = (dict, list, tuple)


class Fields(dict[str, Any]):
    """A table of values, whose keys a template reads as attributes and which has no methods."""

    __slots__ = ()


class RowFields(Fields):
    """A row of the card table. A key that it lacks is a column that the table lacks.

    `asked` gathers the columns that templates have read. `originals` has the cells that were translated, as they were.
    """

    __slots__ = ("asked", "card", "originals")
    asked: set[str]
    card: Card
    originals: Mapping[str, str]

    def __getitem__(self, column: str) -> Any:
        self.asked.add(column)
        return dict.__getitem__(self, column)


class ItemFields(Fields):
    """One of a part's `items`. The usual columns of a row read as blank where it does not give them."""

    __slots__ = ()


class SettingFields(Fields):
    """A part's settings, among which there is never a row."""

    __slots__ = ()


class Design(NamedTuple):
    """One thing that a part draws: a row of the table, or one of the part's `items`."""

    id: str
    qty: int
    fields: Fields
    card: Card | None = None
    # What else its templates see.
    values: Mapping[str, Any] = {}
    # If not the part's.
    size: Size | None = None


def before_translation(row: Mapping[str, Any], column: str) -> Any:
    """A game's answers are worked out from this, so that they are the same in every language."""
    cell = row.get(column, "")
    return getattr(row, "originals", {}).get(column, cell)


def rows_in(value: Any, depth: int = 3) -> list[RowFields]:
    """The rows among some values, and in their lists."""
    if isinstance(value, RowFields):
        return [value]
    rows = []
    if depth and isinstance(value, _HOLDERS):
        for inner in value.values() if isinstance(value, dict) else value:
            if type(inner) is RowFields:
                rows.append(inner)
            elif isinstance(inner, _HOLDERS) and type(inner) is not SettingFields:
                rows += rows_in(inner, depth - 1)
    return rows


def as_fields(value: Any) -> Any:
    if isinstance(value, Mapping):
        return Fields({key: as_fields(item) for key, item in value.items()})
    return [as_fields(item) for item in value] if isinstance(value, list) else value
