"""Listing, opening, watching and saving games, and taking in files."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pnp.model.game import Game
from pnp.model.options import Options
from pnp.model.shapes import Face
from pnp.model.sizes import PAPERS
from pnp.sources.game_file import read_game
from pnp.sources.layouts import readable_layouts
from pnp.sources.source import Source, open_game
from pnp.text.markup import plain
from pnp.text.open_icons import search_open_icons
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.choices import languages, picture_names
from pnp.web.services.draft import columns_of
from pnp.web.services.image_cache import ImageCache, View
from pnp.web.services.kit_store import KitStore
from pnp.web.services.layout_change import has_layout
from pnp.web.services.previews import Previews
from pnp.web.services.print_jobs import PrintJobs
from pnp.web.services.request_fields import read_field, read_rows, read_sources, require_files
from pnp.web.services.table_import import import_deck
from pnp.web.services.uploads import Upload, checked_picture, store_picture
from pnp.web.services.words.translations import card_translations
from referee.base.faults import FaultError
from referee.base.unpacked import as_named
from referee.games import has_referee

_SAMPLES = 3
_SAMPLE_PIXELS = 360
_MOST_ICONS = 60
_ICON_PIXELS = 64


class GameService:
    def __init__(self, store: KitStore, images: ImageCache, jobs: PrintJobs) -> None:
        self._store, self._images, self._jobs = store, images, jobs
        self._previews = Previews()

    def list_all(self) -> Answer:
        games = [self._list_entry(game) for game in self._store.kit.games()]
        layouts = [{"name": each.name, "about": each.about} for each in readable_layouts(self._store.kit)]
        return {
            "games": games,
            "layouts": layouts,
            "kit": as_named(self._store.folder),
            "made": self._store.folder.is_dir(),
        }

    def open(self, game: str) -> Answer:
        store = self._store
        source = open_game(store.kit, game)
        game = source.game.name
        design_version, saved = store.design_version(game), store.read(game)
        self._jobs.note_opened(game, saved.rows)
        of_table = source.game.settings["table-columns"]
        labels = {key: plain(label) for key, label in of_table.get("labels", {}).items() if label}
        headings = {**of_table.get("left-out-labels", {}), **labels}
        listed = (*of_table.get("lines", ()), *of_table.get("choices", ()))
        columns = list(
            dict.fromkeys(
                [
                    *columns_of(store.kit.shipped_game(game), saved.rows),
                    *labels,
                    *listed,
                    *self._back_columns(source.game),
                ]
            )
        )
        icons = self._previews.icon_names(source, design_version)
        return {
            **saved._asdict(),
            "name": game,
            "title": source.game.title,
            "group": source.game.group,
            "kit": as_named(store.folder),
            "table": as_named(store.table_of(game) or ""),
            "looks": design_version,
            "columns": columns,
            "labels": labels,
            "pasted_order": [[key, headings.get(key, "")] for key in of_table.get("order", ())],
            "languages": (codes := languages(store.kit, game, columns)),
            "translations": card_translations(source, codes),
            "pictures": picture_names(store.kit, game),
            "icons": [[name, self._icon_address(source, design_version, name)] for name in icons],
            "papers": list(PAPERS),
            "options": [
                {"name": each.name, "label": each.label, "default": each.default, **each.type.control()}
                for each in Options.declarations().values()
                if each.label
            ],
            "has_layout": has_layout(store.kit, game),
            "refereed": has_referee(store.kit, game),
        }

    def search_icons(self, game: str, words: str) -> Answer:
        """The kit's own first. One of the open set that the kit has too is the kit's."""
        source, design_version = open_game(self._store.kit, game), self._store.design_version(game)
        own = [name for name in self._previews.icon_names(source, design_version) if words.strip().lower() in name]
        names = list(dict.fromkeys([*own, *search_open_icons(words[:100])]))
        shown = [[name, self._icon_address(source, design_version, name)] for name in names[:_MOST_ICONS]]
        return {"icons": shown, "more": len(names) - len(shown)}

    def versions(self, game: str) -> Answer:
        """By these the page notices a change on disk."""
        templates = game if game in self._store.kit.games() else "common"
        return {"version": self._store.table_version(), "looks": self._store.design_version(templates)}

    def save(self, game: str, body: object) -> Answer:
        store = self._store
        rows, version = read_rows(body), read_field(body, "version", "")
        saved = store.save(read_game(store.kit, game).name, rows, version, read_sources(body, len(rows)))
        return {**saved._asdict(), "table": str(store.kit.card_table())}

    def import_table(self, uploads: Sequence[Upload], layout: str = "") -> Answer:
        require_files(uploads)
        game, made = import_deck(self._store, uploads, layout)
        warnings = fault_list((fault for fault in made.faults if fault.warning), of_draft=False)
        return {"game": game, "summary": made.summary, "kit": str(self._store.folder), "warnings": warnings}

    def add_picture(self, uploads: Sequence[Upload]) -> Answer:
        require_files(uploads)
        name = store_picture(self._store, checked_picture(uploads[0]))
        return {"name": name, "path": str(self._store.folder / "art" / name)}

    def _back_columns(self, game: Game) -> list[str]:
        """Those that its layout has a place for, whether or not its table had them."""
        layouts = (each for each in readable_layouts(self._store.kit) if each.name == game.settings["table-layout"])
        return [column for layout in layouts for column in ("back", "back_art") if column in layout.places]

    def _list_entry(self, game: str) -> Answer:
        """A game that cannot be drawn is still listed: opening it tells why."""
        entry: Answer = {"name": game, "title": game, "tagline": "", "samples": []}
        with suppress(FaultError):
            source, design_version = open_game(self._store.kit, game), self._store.design_version(game)
            entry |= {"title": source.game.title, "tagline": source.game.settings["tagline"]}
            cards = source.cards[:: max(1, len(source.cards) // _SAMPLES)][:_SAMPLES]
            fronts = self._previews.draw(source, cards, View(), design_version).fronts
            entry["samples"] = [self._address(face, design_version, _SAMPLE_PIXELS) for face in fronts.values()]
        return entry

    def _icon_address(self, source: Source, design_version: str, name: str) -> str:
        """A kit may have thousands, so each is drawn only if it is looked at."""
        draw = partial(self._previews.icon, source, design_version, name)
        return self._images.icon_address(f"{source.game.name} {name}", draw, design_version, _ICON_PIXELS)

    def _address(self, face: Face, design_version: str, pixels: int) -> str:
        return self._images.address(face, View(), design_version, pixels)
