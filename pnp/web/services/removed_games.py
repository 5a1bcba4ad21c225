"""Taking a game out of the kit, and putting it back. All that was its own waits in the kit's folder .removed."""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.faces.pictures.search import as_path
from pnp.pipeline.print_log import log_name
from pnp.sources.new_kits.kept_game import picture_cells
from pnp.web.services.draft import rows_of
from pnp.web.services.kit_store import KitStore, version_of_table
from pnp.web.services.spare_pictures import naming_texts
from pnp.web.services.uploads import Upload, store_picture
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_fault, write_files
from referee.base.paths import read_file
from referee.base.picture_names import name_key, split_framing
from referee.base.prose import listed
from referee.kit import Card, Kit
from referee.kit.own_files import own_files

_FOLDER = ".removed"
_RECORD = "removed.json"
_LONGEST_NAME = 255


class Removed(NamedTuple):
    """`table_before` and `table_after` are the card table's versions with its rows, and just after those had gone."""

    folder: Path
    game: str
    title: str
    when: str
    rows: list[dict[str, str]]
    table_after: str
    table_before: str = ""


def removed_games(store: KitStore) -> list[Removed]:
    """The latest first."""
    found = []
    for file in (store.folder / _FOLDER).glob(f"*/{_RECORD}"):
        with suppress(FaultError, ValueError, TypeError, RecursionError):
            removed = Removed(file.parent, **json.loads(read_file(file, _RECORD)))
            found += [removed] * _is_sound(removed)
    return sorted(found, key=lambda each: (each.when, each.folder.name), reverse=True)


def _is_sound(removed: Removed) -> bool:
    if not (isinstance(removed.rows, list) and all(isinstance(row, dict) for row in removed.rows)):
        return False
    cells = (text for row in removed.rows for pair in row.items() for text in pair)
    # Raises TypeError for what is no text, and ValueError for text that no file can hold.
    "".join((removed.game, removed.title, removed.when, removed.table_after, *cells)).encode()
    # The name becomes a path.
    game = removed.game
    return (
        game == Path(game).name and game[:1] not in "." and game.isprintable() and len(game.encode()) <= _LONGEST_NAME
    )


def is_in_kit(kit: Kit, game: str) -> bool:
    """Whether the user has rows or files for it."""
    with suppress(FaultError):
        return bool(kit.folder and (kit.folder / "templates" / game).is_dir()) or kit.has_rows(game)
    return False


def remove_game(store: KitStore, game: str, title: str) -> Removed:
    """Of a shipped game, only the user's changes go. Raises FaultError."""
    with store.writing:
        _refuse_a_base(store.kit, game, title)
        table, (templates, printed) = store.table_of(game), _own_paths(game)
        cards = store.kit.read_cards(game)[0] if table else ()
        folder = next(each for n in count(1) if not os.path.lexists(each := store.folder / _FOLDER / f"{game}-{n}"))
        when = datetime.now().astimezone().isoformat(timespec="seconds")
        before = store.table_version()
        removed = Removed(folder, game, title, when, rows_of(cards), "", before)
        if table:
            write_files({folder / table.name: read_file(table, table.name), **_record(removed)})
        try:
            if table:
                # The rows go first: a table that names no game is understood by the templates that stand beside it.
                store.write_rows(game, [])
            write_files(_record(removed := removed._replace(table_after=store.table_version())))
            _move(store.folder / templates, folder / templates)
        except FaultError:
            if table and store.table_version() != before:
                write_files({table: read_file(folder / table.name, table.name)})
            _clear(folder)
            raise
        for name in (printed, *(f"art/{each}" for each in _pictures_of_no_other(store, cards))):
            # One that is open in another program does no harm where it is.
            with suppress(FaultError):
                _move(store.folder / name, folder / name)
        return removed


def restore_game(store: KitStore, removed: Removed) -> None:
    """Raises FaultError."""
    with store.writing:
        if is_in_kit(store.kit, removed.game):
            problem = f'Your kit has another "{removed.game}" now, and restoring {removed.title} would replace it.'
            raise FaultError(Fault(Place(), problem, "Remove that one first. It will be kept too."))
        pictures = sorted((removed.folder / "art").glob("*"))
        names = {each.name: _put_back(store, each) for each in pictures}
        table = store.kit.card_table()
        is_as_left = store.table_version() == removed.table_after and all(old == new for old, new in names.items())
        if table and is_as_left and (kept := _kept_table(removed, table)):
            # With its formulas and formats, and in its old place.
            store.write_file(table.name, kept, store.file_version(table.name))
        elif removed.rows:
            rows = [{column: _renamed(cell, names) for column, cell in row.items()} for row in removed.rows]
            store.write_rows(removed.game, rows)
        for name in _own_paths(removed.game):
            _move(removed.folder / name, store.folder / name)
        _clear(removed.folder)


def _kept_table(removed: Removed, table: Path) -> bytes:
    """Nothing if it has changed since: it would take the place of the other games' rows too."""
    with suppress(FaultError):
        data = read_file(removed.folder / table.name, table.name)
        return data if removed.table_before in ("", version_of_table(table, data)) else b""
    return b""


def games_based_on(kit: Kit, game: str) -> list[str]:
    def is_based_on_it(other: str) -> bool:
        with suppress(FaultError):
            return game in kit.lineage(other)[1:]
        return False

    return list(filter(is_based_on_it, kit.games()))


def games_sharing_changes(store: KitStore, game: str) -> list[str]:
    """The games that take the user's files for a shipped game, or its rows for want of their own."""
    kit, shipped = store.kit, Kit().games()
    others = games_based_on(kit, game) if game in shipped else []
    if (store.folder / "templates" / game).is_dir():
        return others
    return [other for other in others if other not in shipped and not kit.has_rows(other)]


def _refuse_a_base(kit: Kit, game: str, title: str) -> None:
    if game not in Kit().games() and (others := games_based_on(kit, game)):
        problem = f"{title} cannot be removed, as it is the base of {listed(others)}."
        raise FaultError(Fault(Place(), problem, "Remove what is based on it first."))


def _own_paths(game: str) -> tuple[str, str]:
    return f"templates/{game}", log_name(game)


def _pictures_of_no_other(store: KitStore, cards: Sequence[Card]) -> list[str]:
    """Left in the kit, they would be a warning on every other game's page. One that anything may name stays."""
    named = {name_key(as_path(split_framing(cell)[0])) for card in cards for _, cell in picture_cells(card)}
    own = [name for name in own_files(store.folder / "art", depth=1) if name_key(name) in named and "/" not in name]
    with suppress(FaultError):
        words = name_key(" ".join(text for _, text in naming_texts(store))) if own else ""
        return [name for name in own if name_key(Path(name).stem) not in words]
    return []


def _put_back(store: KitStore, picture: Path) -> str:
    """Under another name, if its own has been taken since."""
    data, place = read_file(picture, picture.name), store.folder / "art" / picture.name
    if os.path.lexists(place):
        return store_picture(store, Upload(picture.name, data))
    write_files({place: data})
    return picture.name


def _renamed(cell: str, names: dict[str, str]) -> str:
    file = split_framing(cell)[0]
    return names.get(file, file) + cell.removeprefix(file)


def _record(removed: Removed) -> dict[Path, bytes]:
    fields = {key: value for key, value in removed._asdict().items() if key != "folder"}
    return {removed.folder / _RECORD: json.dumps(fields, indent=1).encode()}


def _move(old: Path, new: Path) -> None:
    try:
        if os.path.lexists(old) and not os.path.lexists(new):
            new.parent.mkdir(parents=True, exist_ok=True)
            old.replace(new)
    except OSError as error:
        raise FaultError(write_fault(old, error)) from error


def _clear(folder: Path) -> None:
    """What is left in it are copies."""
    shutil.rmtree(folder, ignore_errors=True)
