"""Starting a game from a table, step by step. Nothing is written until the last."""

from collections import OrderedDict
from collections.abc import Sequence

from pnp.model.shapes import digest
from pnp.sources.game_names import known_game
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.image_cache import ImageCache, View
from pnp.web.services.import_choices import ImportedTable, read_import_choices
from pnp.web.services.import_notes import add_notes, forget_notes, read_notes
from pnp.web.services.import_view import import_view, without_splitting
from pnp.web.services.imported_pictures import ImportedPictures
from pnp.web.services.kit_store import KitStore
from pnp.web.services.layout_change import change_layout, table_again
from pnp.web.services.layout_samples import layout_sample
from pnp.web.services.refusals import NotHeldError
from pnp.web.services.request_fields import read_field, require_files
from pnp.web.services.table_import import keep_game
from pnp.web.services.uploads import Upload

_MOST_HELD = 3
_SAMPLE_PIXELS = 520
_OF_THE_ARRANGEMENT = ("dated-cards", "doubtful-column", "doubtful-order", "mixed-up-rows")


class ImportService:
    def __init__(self, store: KitStore, images: ImageCache) -> None:
        self._store, self._images = store, images
        self._held: OrderedDict[str, ImportedTable] = OrderedDict()

    def hold(self, uploads: Sequence[Upload]) -> Answer:
        """The other steps name the files by this `id`. It is the same whenever they are sent again."""
        require_files(uploads)
        key = digest(" ".join(f"{each.name!a} {digest(each.data)}" for each in uploads).encode())
        self._held[key] = self._held.get(key) or ImportedTable(uploads)
        self._held.move_to_end(key)
        if len(self._held) > _MOST_HELD:
            self._held.popitem(last=False)
        return {"id": key}

    def show(self, key: str, body: object) -> Answer:
        return import_view(self._table(key), read_import_choices(body), self._store.kit)

    def sample(self, key: str, body: object) -> Answer:
        imported = self._table(key)
        made = imported.game(read_import_choices(body), self._store.kit)
        pictures = ImportedPictures(made, imported.pictures, imported.checked)
        faces, faults = layout_sample(made, pictures, self._store.kit)
        addresses = [self._images.address(face, View(), key, _SAMPLE_PIXELS) for face in faces]
        missing = set(pictures.missing(self._store.kit))
        told = fault_list((fault for fault in faults if fault.value not in missing), of_draft=False)
        return {"pictures": addresses, "faults": told}

    def make(self, key: str, body: object) -> Answer:
        imported, choices = self._table(key), read_import_choices(body)
        made = imported.game(choices, self._store.kit)
        if game := read_field(body, "replaces", ""):
            game = known_game(self._store.kit, game)
            pictures = ImportedPictures(made, imported.pictures, imported.checked)
            change_layout(self._store, game, made, pictures, read_field(body, "version", ""))
            # Of the rows as a whole, which the game's own check does not look at.
            doubts = [without_splitting(fault) for fault in made.faults if fault.code in _OF_THE_ARRANGEMENT]
            add_notes(self._store.folder, game, imported.file.file.name, fault_list(doubts, of_draft=False))
        else:
            game, _ = keep_game(self._store, imported, made, choices.options.title)
        return {"game": game, "kit": str(self._store.folder)}

    def table_of(self, game: str) -> Answer:
        return table_again(self._store, known_game(self._store.kit, game))

    def notes(self, game: str) -> Answer:
        return read_notes(self._store.folder, known_game(self._store.kit, game))

    def forget_notes(self, game: str) -> Answer:
        forget_notes(self._store.folder, known_game(self._store.kit, game))
        return {}

    def _table(self, key: str) -> ImportedTable:
        if not (found := self._held.get(key)):
            raise NotHeldError
        return found
