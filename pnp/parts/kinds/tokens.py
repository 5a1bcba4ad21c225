"""Tokens, which are too small for a set's mark unless their template finds it a place."""

from functools import partial

from pnp.model.game import Traits
from pnp.parts import settings
from pnp.parts.kind import Kind
from pnp.parts.rectangles import make_rectangles

KIND = Kind(
    partial(make_rectangles, always_marked=False),
    Traits(order=30, takes_rows=True, claim=1),
    {"size": settings.size((18, 18)), "front": settings.text("token.svg.j2")},
)
