"""Finding the kit that a command is to use."""

import os
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place
from referee.kit.card_table import read_card_table
from referee.kit.kit import Kit, resembled_game
from referee.kit.kit_files import SHIPPED, tables_among, visible_names

KitOrPath = Kit | Path | str | None


def open_kit(folder: KitOrPath = None) -> Kit:
    """The kit in a folder or a zip. By default: the current folder if it has a card table, else the shipped kit."""
    if isinstance(folder, Kit):
        return folder
    path = Path(os.path.realpath(os.path.expanduser(folder or ".")))  # noqa: PTH111 (Path's can raise)
    if path == SHIPPED:
        return Kit()
    if folder is None:
        return Kit(path) if is_kit(path) else Kit(passed_over=path)
    is_zip = str(folder).lower().endswith(".zip")
    if is_zip and os.path.isfile(path):  # noqa: PTH113 (Path's can raise)
        from referee.kit.zip_reader import unpacked_folder

        return Kit(unpacked_folder(path, str(folder)), named=True)
    if not os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
        problem = f"There is no such {'file' if is_zip else 'folder'}."
        problem = "This is a file, but a kit is a folder or a zip." if os.path.lexists(path) else problem
        raise FaultError(Fault(Place(str(folder)), problem, "Name the folder that holds the kit's cards.csv."))
    return Kit(path, named=True)


def is_kit(folder: Path) -> bool:
    """A deck of flash cards may be called cards.csv too, and must not get in the way of the shipped games."""
    for name in tables_among(visible_names(folder), "cards"):
        try:
            table = read_card_table(Kit(folder).read_bytes(name), name)
        except FaultError:
            return True  # it may well be a kit's, and whoever reads its cards is told what is wrong
        names_games = any(row.cells.get("game") for row in table.rows) or {"game", "id"} <= set(table.columns)
        if names_games or resembled_game(table) or any(folder.glob("templates/*/game.toml")):
            return True
    return False
