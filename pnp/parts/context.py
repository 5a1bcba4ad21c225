"""What every part of one build is drawn with."""

from dataclasses import dataclass

from pnp.faces.assets import Assets
from pnp.faces.fault_log import FaultLog
from pnp.faces.renderer import FaceRenderer
from pnp.model.game import Game
from pnp.model.options import Options
from pnp.parts.game_data import GameData
from pnp.parts.strings import Strings
from referee.base.faults import Fault
from referee.kit import Kit


@dataclass(frozen=True)
class Context:
    kit: Kit
    game: Game
    options: Options
    assets: Assets
    data: GameData
    strings: Strings
    renderer: FaceRenderer
    log: FaultLog

    def faults(self) -> list[Fault]:
        """The log, and what has been found untranslated so far."""
        return [*self.log.faults, *self.data.rows.untranslated(), *self.strings.untranslated()]
