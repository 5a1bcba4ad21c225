"""Measuring the cards on a page by their straight edges, to advise on the flags that cut them out."""

from collections.abc import Iterator
from itertools import groupby, pairwise, product
from typing import NamedTuple

from PIL import Image

from pnp.model.paper import Area
from pnp.model.sizes import CARD_SIZES, Size
from pnp.sources.finished.card_grid import CardGrid
from pnp.sources.finished.page_ink import PageInk, Span, spans_of

# The least of a line across the page that is inked, out of 255, where cards end. A dashed line has enough.
_EDGE_INK = 50
# In millimetres.
_NEAR, _SMALLEST_CARD, _WIDEST_LINE = 0.6, 15, 2
_MOST_CARDS = 12
# A heading or a footer may lie outside the cards.
_OUTER_TRIED = 4
# As shares of a card: how far its words may stray from an even spacing, and a table's cell from the grid's.
_UNEVEN, _UNLIKE = 0.1, 0.25


class _Spacing(NamedTuple):
    """The cards in one direction."""

    cards: int
    start: float
    side: float
    gap: float


def measured_grid(ink: PageInk, page: Size, shape: tuple[int, int] | None = None) -> CardGrid | None:
    """A grid that cuts the page cleanly, if possible with the `shape` of so many cards across and down."""
    images = _both_ways(ink.pixels)
    grids = []
    for pixels in (ink.pixels, ink.without_words()):
        bands = [_bands(image, ink.scale) for image in _both_ways(pixels)]
        grids += [shape and _by_edges(bands, page, shape), _by_edges(bands, page, (0, 0))]
    # Cards without frames are most likely equal parts of the page, or else lie round their words.
    if shape and ink.pixels.getbbox():
        equal = CardGrid(*shape, (round(page[0] / shape[0], 1), round(page[1] / shape[1], 1)))
        if all(map(_is_bare_between, images, shape)) and not joins_cards(ink, equal.cells(page)):
            grids.append(equal)
        grids.append(_round_words(ink, page, shape))
    return next((grid for grid in grids if grid and grid.fits(page) and not ink.miscut(grid.cells(page))), None)


def misses_lines(ink: PageInk, page: Size, cells: list[Area]) -> bool:
    """Whether the page is a ruled table whose lines run through these cells, and not between them."""
    images = _both_ways(ink.pixels)
    table = _by_edges([_bands(image, ink.scale) for image in images], page, (0, 0))
    if not table or any(table.gap):
        return False
    for way, image in enumerate(images):
        ours, theirs = spans_of(cells, way), spans_of(table.cells(page), way)
        if len(theirs) < 2 or abs(table.card[way] / cells[0][2 + way] - 1) > _UNLIKE:
            continue
        astray = max(min(abs(sum(one) - sum(other)) / 2 for one in ours) for other in theirs)
        # The cutting lines may be fainter than a rule that each card has.
        faint = _bands(image, ink.scale, share_of_most=0)
        is_on_lines = all(any(left - 1 < end < right + 1 for left, right in faint) for _, end in ours)
        if astray > _WIDEST_LINE and not is_on_lines:
            return True
    return False


def joins_cards(ink: PageInk, cells: list[Area]) -> bool:
    """Whether a page with no frames shows as many evenly spaced things as there are cells, but two share one."""
    for way, image in enumerate(_both_ways(ink.pixels)):
        spans = spans_of(cells, way)
        if found := _spacing_of_words(image, ink.scale, len(spans)):
            middles = [found.start + (number + 0.5) * found.side for number in range(found.cards)]
            # Things that are much closer may be the two halves of each card, on a page that is half full.
            is_card_sized = found.side > 0.6 * cells[0][2 + way]
            if is_card_sized and any(sum(start < middle < end for middle in middles) > 1 for start, end in spans):
                return True
    return False


def _both_ways(pixels: Image.Image) -> tuple[Image.Image, Image.Image]:
    return pixels, pixels.transpose(Image.Transpose.TRANSPOSE)


def _round_words(ink: PageInk, page: Size, shape: tuple[int, int]) -> CardGrid | None:
    across, down = (
        _spacing_of_words(image, ink.scale, count) if count > 1 else _Spacing(1, 0, round(side, 1), 0)
        for image, count, side in zip(_both_ways(ink.pixels), shape, page, strict=True)
    )
    if not (across and down) or min(across.start, down.start) < 0:
        return None
    return CardGrid(*shape, (across.side, down.side), corner=(across.start, down.start))


def _spacing_of_words(image: Image.Image, scale: float, count: int) -> _Spacing | None:
    """Of cards that each have their ink in the middle, if the widest bare strips part it evenly into so many."""
    inked = [x / scale for x, has_ink in enumerate(_ink_across(image)) if has_ink]
    gaps = sorted(sorted(pairwise(inked), key=lambda gap: gap[0] - gap[1])[: count - 1])
    if count < 2 or len(gaps) < count - 1 or min(right - left for left, right in gaps) < 2 * _WIDEST_LINE:
        return None
    ends = [inked[0], *(side for gap in gaps for side in gap), inked[-1]]
    middles = [(left + right) / 2 for left, right in zip(ends[::2], ends[1::2], strict=True)]
    side = (middles[-1] - middles[0]) / (count - 1)
    if side < _SMALLEST_CARD or any(
        abs(later - earlier - side) > _UNEVEN * side for earlier, later in pairwise(middles)
    ):
        return None
    return _Spacing(count, round(middles[0] - side / 2, 1), round(side, 1), 0)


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


def _ink_across(image: Image.Image) -> bytes:
    """How much of each column of pixels is inked, out of 255."""
    return image.resize((image.width, 1), Image.Resampling.BOX).tobytes()


def _bands(image: Image.Image, scale: float, share_of_most: float = 0.5) -> list[Span]:
    """From left to right, where a line or a block of colour runs far down the page."""
    bands, x = [], 0
    inked = _ink_across(image)
    # Lines of words, and what is drawn on the cards, have less ink than the edges.
    least = max(_EDGE_INK, max(inked) * share_of_most)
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
        # A title's bar may begin at the line.
        elif not any(
            right - left < _WIDEST_LINE
            or abs(left - begins) < _NEAR
            or (may_merge and right - left > cards * side - _NEAR)
            for left, right in met
        ):
            return False
    return True
