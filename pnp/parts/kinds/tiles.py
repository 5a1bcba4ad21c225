"""Tiles: like cards, but smaller and without backs."""

from pnp.model.game import Traits
from pnp.parts import settings
from pnp.parts.kind import Kind
from pnp.parts.rectangles import make_rectangles

KIND = Kind(
    make_rectangles,
    Traits(order=20, takes_rows=True, claim=2, is_dealt=True, is_placed=True),
    {"size": settings.size((30, 30)), "front": settings.text("tile.svg.j2")},
)
