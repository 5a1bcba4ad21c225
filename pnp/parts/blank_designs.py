"""A design with room to write and draw in place of what its row says."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.faces.elements.writing_room import ROOM, SMALL_ROOM
from pnp.faces.fields import Design, Fields, RowFields, rows_in
from referee.base.picture_names import is_picture_name
from referee.kit.card_table import is_code

BLANK_ID = "blank"
_MOST_OF_A_ROW = 3
# A value is short, so that it keeps its badge.
_ROOMS = {"name": ROOM, "text": ROOM, "fact": ROOM, "value": SMALL_ROOM, "art": ROOM}
_OF_ONE_CARD = {"id": BLANK_ID, "symbols": (), "excludes": (), "effect": ""}
# These say what kind of card it is, or what is to be filled in.
_KEPT = ("kind", "kind_as_typed", "group", "deck", "game", "qty", "label", "column", "letter", "unit")


def blank_row(deck: str, **cells: str) -> Fields:
    """For a game that has no rows to go by."""
    return Fields({**_ROOMS, **_OF_ONE_CARD, "deck": deck, "kind": "", "group": "", "value": "", **cells})


def samples(designs: Sequence[Design]) -> list[Design]:
    """For each kind and group, the designs of its fullest row; or the first design, where none is one row's."""
    by_kind = defaultdict[tuple[str, str], list[Design]](list)
    for design in designs:
        if design.card and design.qty:
            by_kind[design.card.kind, design.card.group].append(design)
    chosen = []
    for alike in by_kind.values():
        card = max(alike, key=lambda design: sum(map(bool, design.fields.values()))).card
        chosen += [design for design in alike if design.card is card][:_MOST_OF_A_ROW]
    return chosen or [design for design in designs if any(rows_in(design.values))][:1]


def blanked(design: Design, given: Mapping[str, Any], usual_columns_only: bool = False) -> Design:
    """`given` replaces values that a layout worked out. A template may look something up by a column of its own."""
    rows = [*rows_in(design.fields), *rows_in(design.values)]
    typed = "\n".join(str(cell) for row in rows for key, cell in row.items() if key not in _KEPT)

    def cell(key: str, text: Any) -> Any:
        is_picture = key == "back_art" or is_picture_name(str(text))
        if key in _OF_ONE_CARD or not text or key in _KEPT:
            return _OF_ONE_CARD.get(key, text)
        if key in _ROOMS or is_picture:
            return _ROOMS.get(key, ROOM)
        return text if usual_columns_only or is_code(key, str(text)) else ROOM

    def emptied(key: str, value: Any) -> Any:
        if key in given:
            return given[key]
        if isinstance(value, RowFields):
            return Fields({column: cell(column, text) for column, text in value.items()})
        if isinstance(value, dict):
            return Fields({name: emptied(name, inner) for name, inner in value.items()})
        if isinstance(value, list | tuple):
            return (list if isinstance(value, list) else tuple)(emptied(key, inner) for inner in value)
        return ROOM if isinstance(value, str) and value and key not in _KEPT and value in typed else value

    return design._replace(fields=emptied("", design.fields), card=None, values=emptied("", dict(design.values)))
