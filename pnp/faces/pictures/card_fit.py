"""Which part of a finished picture is the card, and which way up it goes."""

from typing import NamedTuple

from pnp.model.paper import Area
from pnp.model.sizes import Size

# In millimetres. Printing services ask for 3 mm or an eighth of an inch.
_USUAL_BLEED = (2.7, 3.6)
_ANY_BLEED = (1, 6.5)
_SLACK = 0.3
# Rounding to whole pixels changes proportions by up to this share.
_SAME_SHAPE = 0.004
_PHOTOGRAPHS = (2 / 3, 3 / 4, 9 / 16)
_USUAL_DPI = (300, 600, 1200)


class CardFit(NamedTuple):
    """`trim` is in the picture's units, and has the card's proportions. It overhangs a picture that is kept whole.

    `bleed` is the picture's own, in millimetres on the card. `lost` is the share that is cut off besides.
    """

    trim: Area
    turned: bool
    bleed: float = 0
    lost: float = 0


def card_fit(area: Area, card: Size, in_millimetres: bool, may_have_bleed: bool = True, whole: bool = False) -> CardFit:
    """For an area of a picture, whose units are pixels unless it is a page. A page loses only its bleed."""
    x, y, across, down = area
    turned = (across > 1.02 * down and card[0] < card[1]) or (down > 1.02 * across and card[1] < card[0])
    width, height = card[::-1] if turned else card
    bleed = _own_bleed((across, down), (width, height), in_millimetres) if may_have_bleed and not whole else 0
    scales = across / (width + 2 * bleed), down / (height + 2 * bleed)
    lost = 1 - min(scales) / max(scales)
    # Less than a hundredth is within the scissors' error, and would show as a white line.
    is_shrunk = (whole or in_millimetres) and lost > 0.011 and not bleed
    scale = max(scales) if is_shrunk else min(scales)
    trim = Area(x + (across - width * scale) / 2, y + (down - height * scale) / 2, width * scale, height * scale)
    return CardFit(trim, turned, bleed, 0 if is_shrunk else lost)


def _own_bleed(picture: Size, card: Size, in_millimetres: bool) -> float:
    least, most = _ANY_BLEED if in_millimetres else _USUAL_BLEED
    for unit in (1,) if in_millimetres else (25.4 / dpi for dpi in _USUAL_DPI):
        beside, above = ((side * unit - trimmed) / 2 for side, trimmed in zip(picture, card, strict=True))
        if abs(beside - above) < _SLACK and least <= min(beside, above) <= most:
            return min(beside, above)
    shape = picture[0] / picture[1]
    plain = (card[0] / card[1], 1, *_PHOTOGRAPHS, *(1 / each for each in _PHOTOGRAPHS))
    if in_millimetres or any(abs(shape / each - 1) < _SAME_SHAPE for each in plain):
        return 0
    bleed = (shape * card[1] - card[0]) / (2 - 2 * shape)
    return bleed if least <= bleed <= most else 0
