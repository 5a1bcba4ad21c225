"""What `pnp check` says of the kit on disk, which a draft's own rows cannot show."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pnp.model.options import Options
from pnp.pipeline.kit_account import KitAccount, kit_account
from pnp.sources.source import Source, open_game
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.draft import DraftRows, draft_source, filled_cells, rows_of
from pnp.web.services.kit_store import KitStore
from referee.base.faults import Fault, FaultError
from referee.kit import Card, Kit
from referee.kit.kit_files import PRINT_LOGS
from referee.kit.own_files import own_files
from referee.kit.passed_over import NOTHING_FOR_GAME, nearly_a_kit


class SavedWarnings:
    """`here` is the folder that the command was run in."""

    def __init__(self, store: KitStore, here: Path) -> None:
        self._store, self._here = store, here
        self._saved = lru_cache(maxsize=4)(self._read_saved)
        self._kept: tuple[object, KitAccount] | None = None

    def draft(self, game: str, rows: DraftRows) -> Source:
        """The draft, with the warnings of reading each of its cells that is still as it was read."""
        source = draft_source(self._store.kit, game, rows)
        drafted = {card.id: card for card in source.cards}
        carried = [
            replace(fault, place=card.place(column))
            for fault, saved in self._saved(source.game.name, self._store.table_version())
            if saved and (card := drafted.get(saved.id))
            for column in [_column_of(fault, saved)]
            if card.cells.get(column) == saved.cells.get(column)
        ]
        return source._replace(faults=tuple(dict.fromkeys([*source.faults, *carried])))

    def of_kit(self, source: Source, language: str) -> list[Answer]:
        """Those that belong to no card of the draft. Their rows are the file's."""
        game = source.game.name
        faults = [fault for fault, card in self._saved(game, self._store.table_version()) if not card]
        is_shipped = filled_cells(rows_of(source.cards)) == filled_cells(rows_of(Kit().read_cards(game)[0]))
        # Opening a game that the kit has nothing for is how a teacher prints it, or begins to change it.
        faults += [fault for fault in self.account(source, language).warnings if fault.code != NOTHING_FOR_GAME]
        # The editor makes a new kit inside a folder that it does not take for one.
        with suppress(FaultError):
            if is_shipped and self._store.folder.parent == self._here and not Kit(self._here).card_table():
                faults += nearly_a_kit(self._here, game)
        return fault_list((fault for fault in faults if fault not in source.faults), of_draft=False)

    def account(self, source: Source, language: str) -> KitAccount:
        """It can take a drawing of the whole game, so it is kept until a file or the naming of one changes."""
        store, game = self._store, source.game.name
        # A folder that only remembers what was printed of a shipped game is no kit yet.
        if not store.folder.is_dir() or ((store.folder / PRINT_LOGS).is_dir() and not own_files(store.folder)):
            return KitAccount()
        naming = [(card.id, card.cells.get("art"), card.symbols, _icons(card)) for card in source.cards]
        key = (game, language, store.design_version(game), store.table_version(), naming)
        if not (kept := self._kept) or kept[0] != key:
            unread = open_game(replace(source.kit, reads={}), game)
            kept = self._kept = key, kit_account(unread, Options(lang=language))
        return kept[1]

    def _read_saved(self, game: str, table_version: str) -> list[tuple[Fault, Card | None]]:
        """Each warning of reading the table, and the card that it is about."""
        with suppress(FaultError):
            saved = open_game(Kit(self._store.folder), game)
            by_row = {(card.file, card.row): card for card in saved.cards} if saved.kit.has_rows(game) else {}
            warnings = [fault for fault in saved.faults if fault.warning and fault not in saved.game.warnings]
            return [(fault, by_row.get((fault.place.file, fault.place.row))) for fault in warnings]
        return []


def _column_of(fault: Fault, card: Card) -> str:
    """A place names a column as the table heads it."""
    return next((key for key in card.cells if card.place(key).column == fault.place.column), "")


def _icons(card: Card) -> list[str]:
    return [word for text in card.cells.values() for word in text.split(":")[1:-1]]
