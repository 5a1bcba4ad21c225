"""What every part of one build is drawn with."""

from dataclasses import replace
from typing import NamedTuple

from pnp.faces.assets import Assets
from pnp.faces.fault_log import FaultLog
from pnp.faces.renderer import FaceRenderer
from pnp.model.game import Game
from pnp.model.languages import is_english
from pnp.model.options import Options
from pnp.parts.card_words import CardText
from pnp.parts.game_data import GameData
from pnp.parts.strings import Strings
from pnp.parts.strings_table import MISTRANSLATED
from referee.base.faults import Fault
from referee.kit import Kit


class Context(NamedTuple):
    kit: Kit
    game: Game
    options: Options
    assets: Assets
    data: GameData
    strings: Strings
    renderer: FaceRenderer
    log: FaultLog

    def card_texts(self) -> list[CardText]:
        """The cells that have been printed so far and have words in them."""
        rows, cards = self.data.rows, self.kit.shipped_cards(self.game.referee)
        shipped = {column for card in cards for column, cell in card.cells.items() if cell}
        return list(rows.words.printed(rows.asked, self.renderer.printed, shipped))

    def faults(self) -> list[Fault]:
        """The log, and what has been found untranslated so far."""
        words, texts = self.data.rows.words, [] if is_english(self.options.lang) else self.card_texts()
        of_cards = [*words.untranslated(texts), *words.merged_kinds()]
        logged = (each for fault in self.log.faults for each in self._at_rows(fault) or [self._with_strings_row(fault)])
        return [*dict.fromkeys(logged), *of_cards, *self.strings.untranslated()]

    def _at_rows(self, fault: Fault) -> list[Fault]:
        """A slip that a translation brought in, such as an unknown icon, is told at its row and not at the template."""
        if not (fault.code == "drawing" and fault.warning and fault.value and f'"{fault.value}"' in fault.problem):
            return []
        rows = (row for row in self.strings.users_rows if fault.value in row.translation)
        found = [row for row in rows if fault.value not in row.english] if ".j2" in fault.place.file else []
        return [replace(fault, place=row.place, code=MISTRANSLATED) for row in found]

    def _with_strings_row(self, fault: Fault) -> Fault:
        """A text that does not fit is mended where it was translated."""
        row = self.strings.row_behind(fault.value) if fault.code == "drawing" and fault.value else None
        if not row or row.place == fault.place or not self.kit.reads.get(row.place.file):
            return fault
        return replace(fault, remedy=f"{fault.remedy} The words are from {row.place}.")
