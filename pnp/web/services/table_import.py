"""Making a game of the user's own from any spreadsheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from pnp.model.options import TableOptions
from pnp.sources.game_names import TABLE_ENDINGS
from pnp.sources.layouts import layout_names
from pnp.sources.new_kits.kept_game import check_rows, kept_game
from pnp.sources.table_game import TableGame, table_game
from pnp.web.services.imported_pictures import ImportedPictures
from pnp.web.services.kit_store import KitStore
from pnp.web.services.uploads import Upload
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.kit.card_table import game_key, read_card_table, rows_by_game

# A summary's sentence may end in a clause about a flag, which the page does not have.
_FLAG_CLAUSE = re.compile(r'; [^;."]*--[a-z].*?(?=\.(?: |$))')


def import_deck(store: KitStore, uploads: Sequence[Upload], layout: str = "") -> tuple[str, TableGame]:
    """From one table and any pictures. Tells the new game's name, and what was made of the table."""
    tables = [upload for upload in uploads if upload.file.suffix.lower() in TABLE_ENDINGS]
    if len(tables) != 1:
        problem = f"{len(tables)} of these files are spreadsheets." if tables else "No spreadsheet was chosen."
        raise FaultError(Fault(Place(), problem, "Choose one CSV, XLSX or ODS file, and any pictures that it names."))
    if layout and layout not in layout_names(store.kit):
        raise FaultError(Fault(Place(), f'There is no layout "{layout[:40]}".', "Reload the page, and choose again."))
    made = table_game(tables[0].data, tables[0].file.name, TableOptions(layout=layout), store.kit)
    check_rows(made)
    pictures = ImportedPictures(made, [upload for upload in uploads if upload not in tables])
    with store.writing:
        game = _free_name(store, tables[0].stem("deck"))
        kept = kept_game(made, game, pictures.store(store))
        # The rows go first: a table that names no game is understood by the templates that stand beside it.
        store.write_rows(game, kept.rows)
        write_files({store.folder / kept.settings_file: kept.settings})
    return game, replace(made, summary=_FLAG_CLAUSE.sub("", made.summary), faults=(*made.faults, *pictures.warnings))


def _free_name(store: KitStore, stem: str) -> str:
    taken = set(map(game_key, store.kit.names_in("templates")))
    if table := store.kit.card_table():
        taken |= set(rows_by_game(read_card_table(store.kit.read_bytes(table.name), table.name)))
    return next(name for n in count(1) if game_key(name := stem + f"-{n}" * (n > 1)) not in taken)
