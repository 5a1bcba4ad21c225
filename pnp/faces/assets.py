"""What is read once and drawn from many times: fonts, pictures and templates."""

from collections.abc import Sequence
from pathlib import Path

from pnp.faces.budget import Budget
from pnp.faces.kit_fonts import kit_family
from pnp.faces.pictures.files import PictureFiles
from pnp.faces.pictures.store import Pictures
from pnp.faces.templates.files import TemplateFiles
from pnp.faces.texts_ahead import TextsAhead
from pnp.faces.values import DrawingError
from pnp.model.game import Game
from pnp.model.options import Options
from pnp.text.system_fonts import east_asian_language
from pnp.text.typesetter import Typesetter
from referee.base.faults import Fault, FaultError, Place
from referee.kit import Kit


class Assets:
    """For one game, ink and language. `sample` is some of the text, and `picture_kits` are searched before the kit.

    Raises FaultError if the game's fonts cannot be used.
    """

    def __init__(
        self,
        kit: Kit,
        game: Game,
        options: Options,
        sample: str = "",
        picture_kits: Sequence[Kit] = (),
        chosen: Path | None = None,
    ) -> None:
        self._kit, self._folders, self._fonts = kit, ("", *game.folders), game.settings["fonts"]
        self._east_asian = options.lang if options.lang[:2] in ("zh", "ja", "ko") else east_asian_language(sample)
        self._typesetters: dict[str, Typesetter] = {}
        self.ink, self.large, self.whole = options.ink, options.large, options.whole
        self.by_layout = bool(game.settings["table-layout"])
        self.budget, self.texts_ahead = Budget(), TextsAhead()
        places = [*((other, "") for other in picture_kits), *((kit, folder) for folder in self._folders)]
        self.pictures = Pictures(PictureFiles(places, chosen), options.ink, self.budget)
        self.templates = TemplateFiles(kit, game.folders, options.lang)
        try:
            self.typesetter()
        except DrawingError as error:
            raise FaultError(Fault(Place(game.file), error.problem, error.remedy)) from None

    def typesetter(self, font: str = "") -> Typesetter:
        """For the game's fonts, or for one font file. Raises DrawingError."""
        if font not in self._typesetters:
            fonts = {"regular": font, "fallback": self._fonts.get("fallback", [])} if font else self._fonts
            family = kit_family(self._kit, self._folders, fonts, self._east_asian)
            self._typesetters[font] = Typesetter(family.upright() if self.large else family, self.pictures.icons)
        return self._typesetters[font]
