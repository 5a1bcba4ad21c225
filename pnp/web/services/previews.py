"""Drawing a draft's cards with fonts, pictures and templates that are kept between keystrokes."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from markupsafe import escape

from pnp.checks import after_drawing, of_whole_game
from pnp.faces.assets import Assets
from pnp.faces.fields import rows_in
from pnp.faces.renderer import Drawn, Recipe
from pnp.model.options import Options
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.parts.context import Context
from pnp.parts.making import make_parts
from pnp.pipeline.drawing import read_assets, start_drawing
from pnp.sources.source import Source
from pnp.web.services.image_cache import View
from pnp.web.services.second_face import SecondFace, second_face
from referee.base.faults import Fault, FaultError
from referee.base.pauses import pause_now_and_then
from referee.kit import Card


class Drawing(NamedTuple):
    """Fronts by card id, what `pnp check` would say of those cards and of the rules, and the pieces that print."""

    fronts: dict[str, Face]
    faults: list[Fault]
    pieces: Sequence[Piece] = ()
    second: SecondFace | None = None


class Previews:
    """One drawing at a time. `design_version` tells when the kit's files have changed, so that they are read again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: tuple[object, Assets] | None = None

    def draw(self, source: Source, cards: Sequence[Card], view: View, design_version: str) -> Drawing:
        """A card with no copies is drawn too. It is not printed, so what does not fit on it is no fault."""
        printed = [card for card in cards if card.qty]
        drawing = self._draw_cards(source, printed, view, design_version)
        return drawing._replace(fronts=self._left_out(source, cards, view, design_version) | drawing.fronts)

    def draw_one(self, source: Source, card: Card, view: View, design_version: str) -> Drawing:
        """As `draw`, with the card's second face."""
        if card.qty:
            return self._draw_cards(source, [card], view, design_version, with_second=True)
        shown = self._draw_cards(source, [replace(card, qty=1)], view, design_version, with_second=True)
        return shown._replace(faults=self._draw_cards(source, [], view, design_version).faults)

    def check(self, source: Source, view: View, design_version: str) -> Drawing:
        """Every part of the game, by the code of `pnp check`."""
        drawn: list[Drawn] = []

        def note(face: Drawn) -> None:
            drawn.append(face)
            pause_now_and_then()

        with self._drawing(source, view, design_version, note) as context:
            try:
                faults, pieces = of_whole_game(source, context, drawn)
            except FaultError as error:
                context.log.add(*error.faults)
                faults, pieces = after_drawing(source, context, drawn), []
        fronts = _fronts(source.cards, drawn, pieces) | self._left_out(source, source.cards, view, design_version)
        return Drawing(fronts, _without_echoes(faults), pieces)

    def icon_names(self, source: Source, design_version: str) -> list[str]:
        with self._drawing(source, View(), design_version) as context:
            return sorted(context.assets.pictures.icons)

    def icon(self, source: Source, design_version: str, name: str) -> Face:
        with self._drawing(source, View(), design_version) as context:
            return context.renderer.read(
                f'<image href=":{escape(name)}:" width="6" height="6"/>', (6, 6), Recipe("", {})
            )

    def _left_out(self, source: Source, cards: Sequence[Card], view: View, design_version: str) -> dict[str, Face]:
        shown = [replace(card, qty=1) for card in cards if not card.qty]
        return self._draw_cards(source, shown, view, design_version).fronts if shown else {}

    def _draw_cards(
        self, source: Source, cards: Sequence[Card], view: View, design_version: str, with_second: bool = False
    ) -> Drawing:
        decks = {card.deck for card in cards}
        parts = [part for part in source.game.parts if part.deck in decks]
        drawn: list[Drawn] = []
        with self._drawing(source, view, design_version, drawn.append) as context:
            try:
                made = make_parts(context, parts, cards)
            except FaultError as error:
                made = {}
                context.log.add(*error.faults)
            pieces = [piece for part in made.values() for piece in part.pieces]
            fronts, faults = _fronts(cards, drawn, pieces), _without_echoes(after_drawing(source, context, drawn))
            front = fronts.get(cards[0].id) if with_second else None
            second = second_face(cards[0], front, pieces, drawn, context.renderer) if front else None
            return Drawing(fronts, faults, pieces, second)

    @contextmanager
    def _drawing(
        self, source: Source, view: View, design_version: str, on_face: Callable[[Drawn], None] | None = None
    ) -> Iterator[Context]:
        key, options = (source.game.name, view.ink, view.lang, design_version), Options(ink=view.ink, lang=view.lang)
        with self._lock:
            if not self._kept or self._kept[0] != key:
                self._kept = key, read_assets(source, options)
            yield start_drawing(source, options, on_face, self._kept[1])


def _fronts(cards: Sequence[Card], drawn: Sequence[Drawn], pieces: Sequence[Piece]) -> dict[str, Face]:
    # A layout may give a row's pieces other ids than the row's.
    fronts = {row.card.id: face for face, recipe in reversed(drawn) for row in rows_in(recipe.values)}
    fronts |= {recipe.card.id: face for face, recipe in reversed(drawn) if recipe.card}
    fronts = {card.id: fronts[card.id] for card in cards if card.id in fronts}
    return fronts | {piece.id: piece.front for piece in reversed(pieces) if piece.id in fronts}


def _without_echoes(faults: Sequence[Fault]) -> list[Fault]:
    """A wrong cell is told once: not also that its text is small, or that a template stopped at its card."""
    cells = {fault.place for fault in faults if not fault.warning and fault.place.row and fault.place.column}
    rows = {(place.row, place.card) for place in cells}
    return [
        fault
        for fault in faults
        if not (fault.warning and fault.place in cells)
        and (fault.place.column or (fault.place.row, fault.place.card) not in rows)
    ]
