"""A table's game as a kit holds it: its rows and a short game.toml. The command and the editor both keep it so."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import tomli_w

from pnp.sources.layouts import NO_KINDS
from pnp.sources.table_game import TableGame
from referee.base.faults import Fault, stop_on_errors
from referee.base.picture_names import is_picture_name
from referee.kit import Card

_PICTURE_COLUMNS = ("art", "back_art")
_NOTES = {
    "table-layout": "Whatever this file does not say comes from this layout.",
    "layout-parts": 'Changes to the layout\'s part, such as size = "tarot".',
    "table-columns": "The columns of cards.csv that print as labelled `lines` or `choices`, or are `left-out`.\n"
    "# Rows that are pasted into the editor have their cells in this `order`.",
}


class KeptGame(NamedTuple):
    rows: list[dict[str, str]]
    settings_file: str
    settings: bytes


def check_rows(made: TableGame) -> None:
    stop_on_errors(filter(is_about_rows, made.faults))


def is_about_rows(fault: Fault) -> bool:
    """A fault in a cell can be mended in the kit; any other means that the rows themselves are in doubt."""
    return not (fault.place.row and fault.place.column)


def picture_cells(card: Card) -> Iterator[tuple[str, str]]:
    cells = card.cells.items()
    return ((column, cell) for column, cell in cells if cell and (column in _PICTURE_COLUMNS or is_picture_name(cell)))


def kept_game(made: TableGame, game: str, pictures: Mapping[str, str], font: str = "") -> KeptGame:
    """`pictures` has the name in the kit for each cell whose picture was taken along; `font` is a file in fonts/."""
    own = {**made.own_settings, **({"fonts": {"regular": font}} if font else {})}
    labels = own["table-columns"]["labels"]
    filled = {column for card in made.cards for column, cell in card.cells.items() if cell}
    rows = [
        {column: cell for column, cell in card.cells.items() if column in filled or column in labels}
        | {column: pictures.get(cell, cell) for column, cell in picture_cells(card)}
        for card in made.cards
    ]
    return KeptGame(rows, f"templates/{game}/game.toml", _toml(own).encode())


def _toml(own: Mapping[str, Any]) -> str:
    columns = {key: value for key, value in own["table-columns"].items() if value}
    blocks = []
    # In TOML, a plain setting below a [heading] would belong to it.
    for key, value in sorted({**own, "table-columns": columns}.items(), key=lambda item: isinstance(item[1], dict)):
        if value:
            text = _changed_parts(value) if key == "layout-parts" else tomli_w.dumps({key: value})
            blocks.append((f"# {_NOTES[key]}\n" if key in _NOTES else "") + text)
    return "\n".join(blocks)


def _changed_parts(parts: Mapping[str, Mapping[str, Any]]) -> str:
    """Each has a heading of its own to write under, even where nothing is changed yet."""
    text = ""
    for name, part in parts.items():
        plain = {key: value for key, value in part.items() if key != "numbers"}
        text += tomli_w.dumps({"layout-parts": {name: plain}})
        if (numbers := part.get("numbers", NO_KINDS)) != NO_KINDS:
            text += "\n# Each kind's place among the stock colours.\n"
            text += tomli_w.dumps({"layout-parts": {name: {"numbers": numbers}}})
    return text
