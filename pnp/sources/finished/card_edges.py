"""The straight edges on a page, and the cards that they mark out in one direction."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from PIL import Image

from pnp.sources.finished.page_ink import Span

# The least of a line across the page that is inked, out of 255, where cards end. A dashed line has enough.
_EDGE_INK = 50
# In millimetres.
NEAR, SMALLEST_CARD, WIDEST_LINE, WIDEST_RULE = 0.6, 15, 2, 3.2
_MOST_CARDS = 12
# A heading or a footer may lie outside the cards.
_OUTER_TRIED = 4
# As a share of a card. Slides on a handout lie far apart.
_WIDEST_GAP = 0.9


class Spacing(NamedTuple):
    """The cards in one direction."""

    cards: int
    start: float
    side: float
    gap: float


def both_ways(pixels: Image.Image) -> tuple[Image.Image, Image.Image]:
    return pixels, pixels.transpose(Image.Transpose.TRANSPOSE)


def ink_across(image: Image.Image) -> bytes:
    """How much of each column of pixels is inked, out of 255."""
    return image.resize((image.width, 1), Image.Resampling.BOX).tobytes()


def inked_bands(image: Image.Image, scale: float, share_of_most: float = 0.5) -> list[Span]:
    """From left to right, where a line or a block of colour runs far down the page."""
    bands, x = [], 0
    inked = ink_across(image)
    # Lines of words, and what is drawn on the cards, have less ink than the edges.
    least = max(_EDGE_INK, max(inked) * share_of_most)
    for is_inked, run in groupby(level >= least for level in inked):
        start, x = x, x + len(list(run))
        bands += [(start / scale, x / scale)] * is_inked
    return bands


def even_spacing(bands: list[Span], count: int) -> Spacing | None:
    """Of `count` cards, or with 0 of as many as show."""
    for cards in [count] if count else range(_MOST_CARDS, 0, -1):
        spacings = [
            spacing
            for (start, _), (_, end) in product(bands[:_OUTER_TRIED], bands[::-1][:_OUTER_TRIED])
            for spacing in _spacings_between(bands, start, end, cards)
            if spacing.side >= SMALLEST_CARD and _has_edges(bands, spacing, may_merge=bool(count))
        ]
        if spacings:
            # The outermost, since a card may have a frame inside its cutting lines.
            _, start, side, gap = spacings[0]
            return Spacing(cards, round(start, 1), round(side, 1), round(gap, 1))
    return None


def _spacings_between(bands: list[Span], start: float, end: float, cards: int) -> Iterator[Spacing]:
    """With the first card ending where some band does, or else touching."""
    for side in (right - start for _, right in bands if cards > 1):
        if 1 < (gap := (end - start - cards * side) / (cards - 1)) < side * _WIDEST_GAP:
            yield Spacing(cards, start, side, gap)
    yield Spacing(cards, start, (end - start) / cards, 0)


def _has_edges(bands: list[Span], spacing: Spacing, may_merge: bool) -> bool:
    """Whether the page shows each place where two cards meet. Blocks of colour that touch `may_merge` into one."""
    cards, start, side, gap = spacing
    end = start + cards * (side + gap) - gap
    # A block outside is a card that was missed.
    if any(right - left > SMALLEST_CARD and not start < (left + right) / 2 < end for left, right in bands):
        return False
    for number in range(1, cards):
        begins = start + number * (side + gap)
        ends = begins - gap
        met = [(left, right) for left, right in bands if left - NEAR <= begins and ends <= right + NEAR]
        if gap:
            if len(met) != 2 or abs(met[0][1] - ends) > NEAR or abs(met[1][0] - begins) > NEAR:
                return False
        # A title's bar may begin at the line.
        elif not any(
            right - left < WIDEST_RULE
            or abs(left - begins) < NEAR
            or (may_merge and right - left > cards * side - NEAR)
            for left, right in met
        ):
            return False
    return True
