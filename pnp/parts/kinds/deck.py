"""A deck of cards."""

from pnp.model.game import Traits
from pnp.model.sizes import CARD_SIZES
from pnp.parts import settings
from pnp.parts.kind import Kind
from pnp.parts.rectangles import make_rectangles

KIND = Kind(
    make_rectangles,
    Traits(order=10, takes_rows=True, claim=2, is_cards=True, is_dealt=True),
    {
        "size": settings.size(CARD_SIZES["poker"]),
        "front": settings.text("card.svg.j2"),
        "back": settings.text("back.svg.j2"),
        "blank-values": settings.checked({}, lambda value: isinstance(value, dict), 'blank-values = { number = "" }'),
    },
)
