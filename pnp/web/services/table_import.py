"""Making a game of the user's own from any spreadsheet."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from pnp.sources.game_names import TABLE_ENDINGS
from pnp.sources.plain_table import PlainTable, read_plain_table
from pnp.sources.roles import ROLES
from pnp.web.services.kit_store import KitStore
from pnp.web.services.uploads import Upload, checked_picture, store_picture
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.files import write_files
from referee.kit import Card
from referee.kit.card import COLUMNS
from referee.kit.card_table import game_key, read_card_table, rows_by_game
from referee.tables.header import column_key

_SETTINGS = """\
title = {title}

[[part]]
name = "cards"
kind = "deck"
size = "poker"
front = "plain-card.svg.j2"
# Each kind's place in the list of stock colours.
numbers = {{ {numbers} }}
"""


def import_deck(store: KitStore, uploads: Sequence[Upload]) -> tuple[str, str]:
    """From one table and any pictures. Tells the new game's name, and which columns were taken for what."""
    tables = [upload for upload in uploads if upload.file.suffix.lower() in TABLE_ENDINGS]
    if len(tables) != 1:
        problem = f"{len(tables)} of these files are spreadsheets." if tables else "No spreadsheet was chosen."
        raise FaultError(Fault(Place(), problem, "Choose one CSV, XLSX or ODS file, and any pictures that it names."))
    table = _read(tables[0])
    pictures = {upload.file.name.lower(): checked_picture(upload) for upload in uploads if upload not in tables}
    with store.writing:
        game = _free_name(store, tables[0].stem("deck"))
        settings = f"templates/{game}/game.toml"
        stored = {name: store_picture(store, picture) for name, picture in pictures.items()}
        # The rows go first: a table that names no game is understood by the templates that stand beside it.
        store.write_rows(game, [_row(card, table, stored) for card in table.cards])
        write_files({store.folder / settings: _settings(tables[0].file.stem, table.cards).encode()})
    return game, table.summary()


def _read(upload: Upload) -> PlainTable:
    with TemporaryDirectory() as folder:
        path = Path(folder, upload.stem("deck") + upload.file.suffix.lower())
        path.write_bytes(upload.data)
        table = read_plain_table(path)
    # A fault in a cell can be mended on the page; any other means that the rows themselves are in doubt.
    stop_on_errors(fault for fault in table.faults if not (fault.place.row and fault.place.column))
    return table


def _free_name(store: KitStore, stem: str) -> str:
    taken = set(map(game_key, store.kit.names_in("templates")))
    if table := store.kit.card_table():
        taken |= set(rows_by_game(read_card_table(store.kit.read_bytes(table.name), table.name)))
    return next(name for n in count(1) if game_key(name := stem + f"-{n}" * (n > 1)) not in taken)


def _row(card: Card, table: PlainTable, pictures: Mapping[str, str]) -> dict[str, str]:
    """Columns that were passed over come along, unless a kit would read a meaning into them."""
    others = [key for key in map(column_key, table.left_out) if key in card.cells and key not in ROLES]
    row = {role: card.cells[role] for role in ROLES}
    row |= {f"old_{key}" if key in COLUMNS else key: card.cells[key] for key in others}
    by_stem = {PureWindowsPath(name).stem: stored for name, stored in pictures.items()}
    named = PureWindowsPath(row["art"]).name.lower()
    row["art"] = pictures.get(named) or by_stem.get(named) or row["art"]
    return row


def _settings(title: str, cards: Iterable[Card]) -> str:
    kinds = dict.fromkeys(" ".join(card.kind.split()) for card in cards)
    numbers = ", ".join(f"{_quoted(kind)} = {number}" for number, kind in enumerate(kinds))
    return _SETTINGS.format(title=_quoted(title[:40].strip() or "Deck"), numbers=numbers)


def _quoted(text: str) -> str:
    """JSON and TOML quote a line of text alike."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
