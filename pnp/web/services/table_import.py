"""Making a game of the user's own from any spreadsheet."""

from collections.abc import Sequence
from itertools import count

from pnp.model.options import TableOptions
from pnp.sources.new_kits.kept_game import check_rows, kept_game
from pnp.sources.table_game import TableGame
from pnp.web.services.answers import fault_list
from pnp.web.services.import_choices import ImportChoices, ImportedTable, is_table, only_table
from pnp.web.services.import_notes import keep_notes
from pnp.web.services.imported_pictures import ImportedPictures
from pnp.web.services.kit_store import KitStore
from pnp.web.services.page_words import page_words
from pnp.web.services.removed_games import removed_games
from pnp.web.services.uploads import Upload, safe_stem
from referee.base.faults import Fault
from referee.base.files import write_files
from referee.kit.card_table import game_key, read_card_table, rows_by_game


def import_deck(store: KitStore, uploads: Sequence[Upload], layout: str = "") -> tuple[str, TableGame]:
    """From one table and any pictures, in one step. Tells the new game's name, and what was made of the table."""
    only_table([upload for upload in uploads if is_table(upload)])
    imported = ImportedTable(uploads)
    # Nobody has seen a warning beforehand, so a picture that cannot be used is refused and not left out.
    for picture in imported.pictures:
        imported.checked(picture)
    return keep_game(store, imported, imported.game(ImportChoices(TableOptions(layout=layout), {}), store.kit))


def keep_game(store: KitStore, imported: ImportedTable, made: TableGame, title: str = "") -> tuple[str, TableGame]:
    """It is named after the title, if one was given, and else after the file."""
    check_rows(made)
    pictures = ImportedPictures(made, imported.pictures, imported.checked)
    faults = (*made.faults, *pictures.warnings)
    with store.writing:
        game = _free_name(store, safe_stem(title or imported.file.file.stem, "deck"))
        kept = kept_game(made, game, pictures.store(store))
        # The rows go first: a table that names no game is understood by the templates that stand beside it.
        store.write_rows(game, kept.rows)
        write_files({store.folder / kept.settings_file: kept.settings})
        keep_notes(
            store.folder, game, imported.file.file.name, fault_list(_worth_noting(store, game, faults), of_draft=False)
        )
    return game, made._replace(summary=page_words(made.summary), faults=faults)


def _worth_noting(store: KitStore, game: str, faults: Sequence[Fault]) -> list[Fault]:
    """A fault that stops the print is told at its card until it is mended, and a note of it would outlast that."""
    shown = {(fault.place.card, fault.problem) for fault in store.kit.read_cards(game)[1] if not fault.warning}
    return [fault for fault in faults if (fault.place.card, fault.problem) not in shown]


def _free_name(store: KitStore, stem: str) -> str:
    taken = set(map(game_key, [*store.kit.names_in("templates"), *(each.game for each in removed_games(store))]))
    if table := store.kit.card_table():
        taken |= set(rows_by_game(read_card_table(store.kit.read_bytes(table.name), table.name)))
    return next(name for n in count(1) if game_key(name := stem + f"-{n}" * (n > 1)) not in taken)
