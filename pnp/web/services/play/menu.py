"""What there is to put on the screen."""

from pnp.sources.game_file import read_game
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.play.call_sources import CallSources
from pnp.web.services.play.callables import can_be_called
from pnp.web.services.play.saved_files import RecordFolder
from referee.base.faults import FaultError
from referee.games import has_referee
from referee.games.tally import PAD
from referee.kit import Kit


class MenuService:
    def __init__(self, kit: Kit, folder: RecordFolder, sources: CallSources) -> None:
        self._kit, self._folder, self._sources = kit, folder, sources

    def list_all(self) -> Answer:
        return {
            "games": [self._entry(game) for game in self._kit.games() if game != PAD],
            "lists": list(self._sources.lists()),
            "layouts": self._sources.layouts(),
            "saved": self._folder.listing(),
            "folder": str(self._folder.folder),
        }

    def _entry(self, name: str) -> Answer:
        """A game that cannot be read is still listed, with the reason."""
        entry: Answer = {"name": name, "title": name, "tagline": "", "refereed": False, "called": False, "faults": []}
        try:
            game = read_game(self._kit, name)
        except FaultError as error:
            return entry | {"faults": fault_list(error.faults, of_draft=False)}
        return entry | {
            "title": game.title,
            "tagline": game.settings["tagline"],
            "refereed": has_referee(self._kit, name),
            "called": any(map(can_be_called, game.parts)),
        }


def printed_title(kit: Kit, game: str, otherwise: str) -> str:
    """The title on the cards, which a kit may have changed. The referee knows only the original."""
    try:
        return read_game(kit, game).title
    except FaultError:
        return otherwise
