"""What every kind of part works with: the game's data, its templates, and one list of faults."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from pnp.faces.budget import Budget
from pnp.faces.pictures import Pictures
from pnp.faces.sandbox import Fields
from pnp.faces.svg_face import FaceReader, Finding
from pnp.faces.templates import MissingColumnError, Templates
from pnp.faces.values import DrawingError
from pnp.model.options import Options, Size
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.parts.blame import Blame
from pnp.parts.kit_fonts import kit_family
from pnp.parts.rows import Rows
from pnp.parts.strings import Strings
from pnp.parts.template_data import as_fields, game_data
from pnp.sources.game_file import Game, Part
from pnp.text.system_fonts import east_asian_language
from pnp.text.typesetter import Typesetter
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.kit import Card, Kit
from referee.kit.card import COLUMNS


class Design(NamedTuple):
    """One thing that a part draws: a row of the table, or one of the part's `items`."""

    id: str
    qty: int
    fields: Fields
    card: Card | None = None


class Workshop:
    """Drawing a face never raises for a fault in it: the fault is noted, so that all are listed together."""

    def __init__(
        self, kit: Kit, game: Game, cards: Sequence[Card], options: Options, needed_columns: Sequence[str] = ()
    ) -> None:
        self.kit, self.game, self.options = kit, game, options
        self._needed_columns = needed_columns
        self._typesetters: dict[str, Typesetter] = {}
        self._part_fields: dict[str, Fields] = {}
        self._folders = (f"templates/{game.name}", "templates/common") if game.file else ("templates/common",)
        self._art_folders = ("", *self._folders)
        self.budget = Budget()
        self.pictures = Pictures(kit, self._art_folders, options.ink, self.budget)
        self.start_over(cards)
        self._painter = FaceReader(self.pictures, self.typesetter, self._piece_face)
        try:
            self.typesetter()
        except DrawingError as error:
            raise FaultError(Fault(Place(game.file), error.problem, error.remedy)) from None

    def start_over(self, cards: Sequence[Card], to_draw: Sequence[Card] | None = None) -> None:
        """Take other cards, and keep the pictures and fonts that were read. Templates see all; parts draw `to_draw`."""
        self.cards = cards
        self._to_draw = cards if to_draw is None else to_draw
        self.pieces: list[Piece] = []
        self.on_face: Callable[[Face, Card | None], None] = lambda face, card: None
        self.budget.start()
        self._missing_columns: set[str] = set()
        self._broken: set[str] = set()
        self._located = cache(lambda template: self.templates.locate(template) or template)
        language = self.options.lang
        self.strings = Strings(self.kit, self._folders, language)
        self.rows = Rows(cards, language, self.strings, self.pictures.icons, self._needed_columns, self.budget)
        self._blame = Blame(self.game, cards, self.rows)
        self.templates = Templates(
            self.kit, self._folders, language, self._template_values(), self.options.ink, self.budget
        )

    @property
    def faults(self) -> list[Fault]:
        found = (*self._blame.faults, *self.strings.faults, *self.rows.warnings(), *self.strings.warnings())
        return list(dict.fromkeys(found))

    def note(self, *faults: Fault) -> None:
        for fault in faults:
            self._blame.note(fault)

    def designs(self, part: Part) -> list[Design]:
        """The part's `items` if it has any, else the rows of its deck."""
        if "items" in part.settings:
            return [self._item(part, number, item) for number, item in enumerate(part.settings["items"], 1)]
        deck = part.text("deck", part.name).lower()
        return [self.design(card, part.copies) for card in self._to_draw if card.deck.lower() == deck and card.qty]

    def design(self, card: Card, copies: int = 1) -> Design:
        return Design(card.id, card.qty * copies, self.rows.fields(card), card)

    def face(
        self, template: str, size: Size, part: Part | None = None, design: Design | None = None, /, **values: Any
    ) -> Face:
        """Draw a template. It sees `width`, `height`, `part`, `card` and the values; `bleed` makes room round it."""
        values = {"width": size[0], "height": size[1], "bleed": 0, **values}
        card = design.card if design else None
        svg = self.render(template, part, design, **values)
        return self.paint(svg, size, card, values["bleed"])

    def render(self, template: str, part: Part | None, design: Design | None = None, /, **values: Any) -> str:
        """What a template writes; nothing if it has a fault."""
        if self._gave_up():
            return ""
        if part:
            values["part"] = self._part_fields.get(part.name) or self._describe(part)
        if design:
            values["card"] = design.fields
        card = design.card if design else None
        try:
            self.budget.begin_face(self._located(template))
            return "" if self.budget.file in self._broken else self.templates.render(template, values)
        except MissingColumnError as error:
            self._note_missing(str(error.message), template, card)
        except DrawingError as error:
            error.source = error.source or self.game.file
            self.report(Finding(error), card)
        except FaultError as error:
            self.note(*error.faults)
        return ""

    def paint(self, svg: str, size: Size, card: Card | None = None, bleed: float = 0) -> Face:
        try:
            face, findings = self._painter.paint(svg, *size, bleed)
        except FaultError as error:
            self.note(*error.faults)
            face, findings = Face(*size), []
        for finding in findings:
            finding.error.source = finding.error.source or self.budget.file
            self.report(finding, card)
        self.on_face(face, card)
        return face

    def report(self, finding: Finding, card: Card | None = None) -> None:
        """Note a finding, at the cell that it comes from if there is one, else at its line in the template."""
        self._blame.report(finding, card)
        if finding.error.final:
            self._broken.add(self.budget.file)

    def place_of(self, content: str, source: str, card: Card | None) -> Place:
        return self._blame.place_of(content, source, card)

    def _gave_up(self) -> bool:
        """Past so many faults nobody reads on."""
        if too_many := self._blame.errors >= limits.LISTED_FAULTS:
            problem = f"Drawing stopped after {limits.LISTED_FAULTS} faults, so there may be more."
            self.note(Fault(Place(), problem, "Mend these, and try again."))
        return too_many or bool(self.budget.fault)

    def typesetter(self, font: str = "") -> Typesetter:
        """For the game's fonts, or for one font file. Raises DrawingError."""
        if font not in self._typesetters:
            fonts = self.game.settings["fonts"]
            if font:
                fonts = {"regular": font, "fallback": fonts.get("fallback", [])}
            family = kit_family(self.kit, self._art_folders, fonts, self._east_asian)
            self._typesetters[font] = Typesetter(family, self.pictures.icons)
        return self._typesetters[font]

    @cached_property
    def _east_asian(self) -> str:
        if self.options.lang[:2] in ("zh", "ja", "ko"):
            return self.options.lang
        return east_asian_language("".join(card.name + card.cells.get("text", "") for card in self.cards[:500]))

    def _template_values(self) -> dict[str, Any]:
        return {
            "_": self.strings.__call__,
            "symbol_list": self.rows.symbol_list,
            "listed": self.rows.listed,
            "icons": tuple(self.pictures.icons),
            "ink": self.options.ink,
            "lang": self.options.lang,
            **game_data(self.kit, self.game, self.cards, self.rows, self.note),
        }

    def _describe(self, part: Part) -> Fields:
        game = self.game.settings
        described = {"colour": game["colour"], "picture": "", **part.settings, "name": part.name, "title": part.title}
        return self._part_fields.setdefault(part.name, as_fields(described))

    def _item(self, part: Part, number: int, item: Mapping[str, Any]) -> Design:
        qty = int(replace(part, settings=item).number("qty", 1, 0, limits.QUANTITY))
        name = str(item.get("id", f"{part.name}-{number}"))
        return Design(name, qty * part.copies, as_fields({**item, "id": name, "qty": qty}))

    def _piece_face(self, part: str, name: str, side: str) -> Face | None:
        if part not in (parts := [known.name for known in self.game.parts]):
            raise DrawingError(f'There is no part "{part}" to picture.', f"Use one of: {', '.join(parts)}.")
        # A card that was taken out of the table leaves a gap in a picture, which is no reason not to print.
        piece = next((piece for piece in self.pieces if piece.part == part and name in ("", piece.id)), None)
        return None if piece is None else piece.front if side == "front" else piece.back

    def _note_missing(self, column: str, template: str, card: Card | None) -> None:
        if column not in self._missing_columns:
            self._missing_columns.add(column)
            card = card or next(iter(self.cards), Card("", "", file=self.game.file))
            unused = [name for name in card.cells if name not in COLUMNS and name.rpartition("_")[0] not in COLUMNS]
            near = did_you_mean(column, unused).replace("Did you mean", "Is it the one headed")
            problem = f'There is no column "{column}", and {self._located(template)} prints it.'
            remedy = f"{near}Add a column with that heading; it may be empty."
            self.note(Fault(Place(card.file, column=column), problem, remedy))
