"""Listing, opening, watching and saving games, and taking in files."""

from contextlib import suppress
from typing import Any

from flask import Blueprint

from pnp.model.options import PAPERS
from pnp.sources.game_file import read_game
from pnp.sources.source import open_game
from pnp.web import asked
from pnp.web.choices import languages, picture_names
from pnp.web.draft import columns_of
from pnp.web.image_cache import ImageCache, View
from pnp.web.kit_store import KitStore
from pnp.web.previews import Previews
from pnp.web.print_jobs import PrintJobs
from pnp.web.table_import import import_deck
from pnp.web.uploads import checked_picture, store_picture
from referee.base.faults import FaultError
from referee.games import GAMES

Answer = dict[str, Any]

_SAMPLES = 3
_SAMPLE_PIXELS = 360
_ICON_PIXELS = 64


def game_routes(store: KitStore, images: ImageCache, jobs: PrintJobs) -> Blueprint:
    routes = Blueprint("games", __name__)
    previews = Previews()

    def cover(game: str) -> Answer:
        """A game that cannot be drawn is still listed: opening it tells why."""
        found: Answer = {"name": game, "title": game, "tagline": "", "samples": []}
        with suppress(FaultError):
            source, looks = open_game(store.kit, game), store.looks(game)
            found |= {"title": source.game.title, "tagline": source.game.settings["tagline"]}
            cards = source.cards[:: max(1, len(source.cards) // _SAMPLES)][:_SAMPLES]
            fronts = previews.draw(source, cards, View(), looks).fronts
            found["samples"] = [images.address(face, View(), looks, _SAMPLE_PIXELS) for face in fronts.values()]
        return found

    @routes.get("/games")
    def games() -> Answer:
        return {"games": list(map(cover, store.kit.games())), "kit": str(store.folder), "made": store.folder.is_dir()}

    @routes.post("/games")
    def start_deck() -> Answer:
        game, summary = import_deck(store, asked.uploads())
        return {"game": game, "summary": summary, "kit": str(store.folder)}

    @routes.get("/games/<game>")
    def open_rows(game: str) -> Answer:
        source = open_game(store.kit, game)
        game = source.game.name
        looks, saved = store.looks(game), store.read(game)
        jobs.note_opened(game, saved.rows)
        columns = columns_of(game, saved.rows)
        icons = previews.icons(source, looks)
        return {
            **saved._asdict(),
            "name": game,
            "title": source.game.title,
            "group": source.game.group,
            "kit": str(store.folder),
            "table": str(store.table_of(game) or ""),
            "looks": looks,
            "columns": columns,
            "languages": languages(store.kit, game, columns),
            "pictures": picture_names(store.kit, game),
            "icons": [[name, images.address(face, View(), looks, _ICON_PIXELS)] for name, face in icons.items()],
            "papers": list(PAPERS),
            "refereed": game in GAMES,
        }

    @routes.get("/games/<game>/stamps")
    def stamps(game: str) -> Answer:
        return {"version": store.version(), "looks": store.looks(game if game in store.kit.games() else "common")}

    @routes.post("/games/<game>/save")
    def save(game: str) -> Answer:
        saved = store.save(read_game(store.kit, game).name, asked.rows(), asked.field("version", ""))
        return {**saved._asdict(), "table": str(store.kit.card_table())}

    @routes.post("/pictures")
    def add_picture() -> Answer:
        name = store_picture(store, checked_picture(asked.uploads()[0]))
        return {"name": name, "path": str(store.folder / "art" / name)}

    return routes
