"""Measuring the cards on a page by their straight edges, to advise on the flags that cut them out."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from PIL import Image

from pnp.model.sizes import CARD_SIZES, Size
from pnp.sources.finished.card_grid import CardGrid
from pnp.sources.finished.page_ink import PageInk, Span

# The least of a line across the page that is inked, out of 255, where cards end. A dashed line has enough.
_EDGE_INK = 50
# In millimetres.
_NEAR, _SMALLEST_CARD, _WIDEST_LINE = 0.6, 15, 2
_MOST_CARDS = 12
# A heading or a footer may lie outside the cards.
_OUTER_TRIED = 4


class _Spacing(NamedTuple):
    """The cards in one direction."""

    cards: int
    start: float
    side: float
    gap: float


def measured_grid(ink: PageInk, page: Size, shape: tuple[int, int] | None = None) -> CardGrid | None:
    """A grid that cuts the page cleanly, if possible with the `shape` of so many cards across and down."""
    images = ink.pixels, ink.pixels.transpose(Image.Transpose.TRANSPOSE)
    bands = [_bands(image, ink.scale) for image in images]
    grids = [shape and _by_edges(bands, page, shape), _by_edges(bands, page, (0, 0))]
    # Cards without frames are most likely equal parts of the page.
    if shape and ink.pixels.getbbox() and all(map(_is_bare_between, images, shape)):
        grids.append(CardGrid(*shape, (round(page[0] / shape[0], 1), round(page[1] / shape[1], 1))))
    return next((grid for grid in grids if grid and grid.fits(page) and not ink.miscut(grid.cells(page))), None)


def is_spaced_otherwise(ink: PageInk, page: Size, grid: CardGrid) -> bool:
    """Whether the page shows as many cards as the grid has, but further apart or closer together."""
    found = measured_grid(ink, page)
    if not found or found[:2] != grid[:2]:
        return False
    steps = (found.card[way] + found.gap[way] - grid.card[way] - grid.gap[way] for way in (0, 1))
    return any(abs(step) > _WIDEST_LINE for step, cards in zip(steps, grid[:2], strict=True) if cards > 1)


def _by_edges(bands: list[list[Span]], page: Size, shape: tuple[int, int]) -> CardGrid | None:
    across, down = map(_spacing, bands, shape)
    if not (across and down) or (across.cards * down.cards == 1 and shape != (1, 1)):
        return None
    card, gap = (across.side, down.side), (across.gap, down.gap)
    # The outer lines make cards that touch measure a little too much.
    usual = (size for size in CARD_SIZES.values() if max(abs(size[0] - card[0]), abs(size[1] - card[1])) < 0.35)
    grid = CardGrid(across.cards, down.cards, card if any(gap) else next(usual, card), gap)
    left, top, _, _ = grid.cells(page)[0]
    is_centred = max(abs(left - across.start), abs(top - down.start)) < _NEAR
    return grid if is_centred else grid._replace(corner=(across.start, down.start))


def _is_bare_between(image: Image.Image, parts: int) -> bool:
    cuts = (image.width * number // parts for number in range(1, parts))
    return not any(image.crop((x - 1, 0, x + 1, image.height)).getbbox() for x in cuts)


def _bands(image: Image.Image, scale: float) -> list[Span]:
    """From left to right, where a line or a block of colour runs far down the page."""
    bands, x = [], 0
    inked = image.resize((image.width, 1), Image.Resampling.BOX).tobytes()
    # Lines of words, and what is drawn on the cards, have less ink than the edges.
    least = max(_EDGE_INK, max(inked) / 2)
    for is_inked, run in groupby(level >= least for level in inked):
        start, x = x, x + len(list(run))
        bands += [(start / scale, x / scale)] * is_inked
    return bands


def _spacing(bands: list[Span], count: int) -> _Spacing | None:
    """Of `count` cards, or with 0 of as many as show."""
    for cards in [count] if count else range(_MOST_CARDS, 0, -1):
        spacings = [
            spacing
            for (start, _), (_, end) in product(bands[:_OUTER_TRIED], bands[::-1][:_OUTER_TRIED])
            for spacing in _spacings_between(bands, start, end, cards)
            if spacing.side >= _SMALLEST_CARD and _has_edges(bands, spacing, may_merge=bool(count))
        ]
        if spacings:
            # The outermost, since a card may have a frame inside its cutting lines.
            _, start, side, gap = spacings[0]
            return _Spacing(cards, round(start, 1), round(side, 1), round(gap, 1))
    return None


def _spacings_between(bands: list[Span], start: float, end: float, cards: int) -> Iterator[_Spacing]:
    """Touching, or with the first card ending where some band does."""
    yield _Spacing(cards, start, (end - start) / cards, 0)
    for side in (right - start for _, right in bands if cards > 1):
        if 1 < (gap := (end - start - cards * side) / (cards - 1)) < side / 2:
            yield _Spacing(cards, start, side, gap)


def _has_edges(bands: list[Span], spacing: _Spacing, may_merge: bool) -> bool:
    """Whether the page shows each place where two cards meet. Blocks of colour that touch `may_merge` into one."""
    cards, start, side, gap = spacing
    end = start + cards * (side + gap) - gap
    # A block outside is a card that was missed.
    if any(right - left > _SMALLEST_CARD and not start < (left + right) / 2 < end for left, right in bands):
        return False
    for number in range(1, cards):
        begins = start + number * (side + gap)
        ends = begins - gap
        met = [(left, right) for left, right in bands if left - _NEAR <= begins and ends <= right + _NEAR]
        if gap:
            if len(met) != 2 or abs(met[0][1] - ends) > _NEAR or abs(met[1][0] - begins) > _NEAR:
                return False
        elif not any(
            right - left < _WIDEST_LINE or (may_merge and right - left > cards * side - _NEAR) for left, right in met
        ):
            return False
    return True
