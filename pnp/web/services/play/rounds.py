"""A game on the screen: played, put down for a ruling, or stepped through. The referee's `Screen` does the thinking."""

from typing import Any

from pnp.model.options import Options
from pnp.sources.game_names import known_game
from pnp.sources.source import open_game
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.image_cache import ImageCache
from pnp.web.services.kit_store import KitStore
from pnp.web.services.play.call_sources import PlayFlags
from pnp.web.services.play.menu import printed_title
from pnp.web.services.play.printed_pieces import PrintedPieces
from pnp.web.services.play.saved_files import OpenFiles, RecordFolder, refusals_as_faults
from pnp.web.services.play.typed_fields import read_texts, read_texts_by_name
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field
from referee.base.faults import Fault, FaultError, Place
from referee.games import rules_for
from referee.session.screen import Screen, games_to_play


class RoundService:
    def __init__(self, store: KitStore, folder: RecordFolder, images: ImageCache, flags: PlayFlags) -> None:
        self._store, self._folder, self._images = store, folder, images
        self._lang, self._seed = flags.options.lang, flags.seed
        self._played = OpenFiles(folder, lambda path: Screen.resume(store.kit, path))
        self._watched = OpenFiles(folder, lambda path: Screen.watch(store.kit, path))
        self._printed: dict[str, tuple[str, PrintedPieces]] = {}

    def seats(self, body: object) -> Answer:
        """What is asked before a game begins."""
        game = known_game(self._store.kit, read_field(body, "game", ""))
        if not rules_for(self._store.kit, game):
            raise FaultError(Fault(Place(), f"{game} has no referee.", "Keep its score on the score pad."))
        entry = next(entry for entry in games_to_play(self._store.kit) if entry["game"] == game)
        return entry | {"title": printed_title(self._store.kit, game, entry["title"])}

    def pictures(self, body: object) -> Answer:
        """A piece that cannot be drawn is shown by its name, and `faults` says why."""
        store = self._store
        game = known_game(store.kit, read_field(body, "game", ""))
        version = store.table_version() + store.design_version(game)
        if game not in self._printed or self._printed[game][0] != version:
            source = open_game(store.kit, game)
            self._printed[game] = version, PrintedPieces(source, Options(lang=self._lang), version, self._images)
        printed = self._printed[game][1]
        faults = fault_list(printed.errors, of_draft=False)
        return {"title": printed_title(store.kit, game, game), "pictures": printed.all_pictures(), "faults": faults}

    def start(self, body: object) -> Answer:
        game, players = known_game(self._store.kit, read_field(body, "game", "")), read_texts(body, "players")
        bots: list[Any] = read_field(body, "bots", [])
        if not all(type(seat) is int and 0 <= seat < len(players) for seat in bots):
            raise BadRequestError('"bots" cannot be read.')
        settle = read_field(body, "settle", False)
        path = self._folder.new_path(f"{game}-dispute" if settle else game)
        options, dealt = read_texts_by_name(body, "options"), read_field(body, "dealt", True)
        with refusals_as_faults():
            Screen.start(self._store.kit, path, game, players, options, bots, dealt, settle, self._seed)
        return {"file": path.name}

    def act(self, body: object) -> Answer:
        """`do` is open, point, undo, bot, stop or seat. With `watch` it shows a `step`, and writes nothing."""
        action, watch = read_field(body, "do", "open"), read_field(body, "watch", False)
        files = self._watched if watch else self._played
        with refusals_as_faults(), files.using(read_field(body, "file", ""), afresh=action == "open") as screen:
            if watch:
                return screen.go_to(read_field(body, "step", 0))
            screen.choose_again(_picked(body), read_field(body, "picked_at", 0))
            return screen.view() if action == "open" else _play(screen, action, body)


def _picked(body: object) -> list[str]:
    clicks: list[Any] = read_field(body, "picked", [])
    if not all(isinstance(click, str) for click in clicks):
        raise BadRequestError('"picked" cannot be read.')
    return clicks


def _play(screen: Screen, action: str, body: object) -> Answer:
    if action == "point":
        return screen.point(read_field(body, "click", ""))
    if action == "undo":
        return screen.undo()
    if action == "bot":
        return screen.bot_move()
    if action == "stop":
        return screen.stop()
    if action == "seat":
        return screen.set_bot(read_field(body, "seat", -1), read_field(body, "bot", False))
    raise BadRequestError('"do" cannot be read.')
