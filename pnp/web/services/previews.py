"""Drawing a draft's cards with a workshop that stays warm between keystrokes."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import escape

from pnp.checks import after_drawing
from pnp.checks.legibility import Drawn
from pnp.model.options import Options
from pnp.model.shapes import Face
from pnp.parts.making import make_parts
from pnp.parts.workshop import Workshop
from pnp.sources.source import Source
from pnp.web.services.image_cache import View
from referee.base.faults import Fault, FaultError
from referee.kit import Card


class Drawing(NamedTuple):
    """Fronts by card id, and what `pnp check` would say of those cards and of the rules."""

    fronts: dict[str, Face]
    faults: list[Fault]


class Previews:
    """One drawing at a time. `looks` tells when the kit's files have changed, so that they are read again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._warm: tuple[object, Workshop] | None = None

    def draw(self, source: Source, cards: Sequence[Card], view: View, looks: str) -> Drawing:
        """A card that is left out of the print, with no copies, is drawn too."""
        decks = {card.deck for card in cards}
        parts = [
            part for part in source.game.parts if part.takes_rows and part.text("deck", part.name).lower() in decks
        ]
        drawn: list[Drawn] = []
        with self._workshop(source, view, looks) as shop:
            shop.start_over(source.cards, [card if card.qty else replace(card, qty=1) for card in cards])
            shop.on_face = lambda face, card: drawn.append(Drawn(face, card))
            try:
                make_parts(shop, parts)
            except FaultError as error:
                shop.note(*error.faults)
            fronts = {piece.id: piece.front for piece in reversed(shop.pieces)}
            return Drawing(
                fronts, _without_echoes(list(dict.fromkeys([*source.faults, *after_drawing(source, shop, drawn)])))
            )

    def icons(self, source: Source, looks: str) -> dict[str, Face]:
        with self._workshop(source, View(), looks) as shop:
            return {
                name: shop.paint(f'<image href=":{escape(name)}:" width="6" height="6"/>', (6, 6))
                for name in sorted(shop.pictures.icons)
            }

    @contextmanager
    def _workshop(self, source: Source, view: View, looks: str) -> Iterator[Workshop]:
        key = (source.game.name, view.ink, view.lang, looks)
        choices: dict[str, Any] = {"ink": view.ink, "lang": view.lang}
        with self._lock:
            if not self._warm or self._warm[0] != key:
                self._warm = key, source.workshop(Options(**choices))
            yield self._warm[1]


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
