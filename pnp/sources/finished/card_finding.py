"""Measuring the cards on a page by their straight edges, to advise on the flags that cut them out."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from PIL import Image

from pnp.model.paper import Area
from pnp.model.sizes import CARD_SIZES, Size
from pnp.sources.finished.captions import caption_room
from pnp.sources.finished.card_edges import (
    NEAR,
    SMALLEST_CARD,
    WIDEST_LINE,
    Spacing,
    both_ways,
    even_spacing,
    ink_across,
    inked_bands,
)
from pnp.sources.finished.card_grid import CardGrid, are_of_size
from pnp.sources.finished.page_frames import framed_cells, ruled_shape
from pnp.sources.finished.page_ink import Miscut, PageInk, Span, spans_of

# As shares of a card: how far its words may stray from an even spacing, and a table's cell from the grid's.
_UNEVEN, _UNLIKE = 0.1, 0.25
# As a share of a card: how far its words may move, from the first card to the last.
_DRIFT = 0.3


def flags_for(ink: PageInk, page: Size, shape: tuple[int, int] | None = None) -> tuple[int, str] | None:
    """How many cards the page seems to hold, and the flags that cut them out."""
    grid = _measured_grid(ink, page, shape)
    columns, rows = shape or ruled_shape(ink)
    # The rows of a table need not be alike, and then no --size describes them.
    if columns * rows > 1 and (not grid or grid.columns * grid.rows < columns * rows):
        cells = next(framed_cells(ink, columns, rows), [])
        if cells and not are_of_size(cells, cells[0][2:]):
            return len(cells), f"--grid {columns}x{len(cells) // columns} with no --size or --corner"
    if grid and any(room := caption_room(ink, grid.cells(page))):
        x, y, _, height = room.added_to(grid.cells(page))[0]
        gap = grid.gap[0], round(max(0, grid.gap[1] - sum(room)), 1)
        grid = grid._replace(card=(grid.card[0], round(height, 1)), gap=gap, corner=(round(x, 1), round(y, 1)))
    return (grid.columns * grid.rows, grid.flags) if grid else None


def miscut_of(ink: PageInk, page: Size, cells: list[Area]) -> Miscut | None:
    found = ink.miscut(cells)
    if (not found or found.may_be_bleed) and _misses_lines(ink, page, cells):
        return Miscut("does not follow the lines on the page")
    if not found and any(caption_room(ink, cells)):
        return Miscut("leaves out the words above or below each card")
    return found or (Miscut("puts two cards on one") if _joins_cards(ink, cells) else None)


def _measured_grid(ink: PageInk, page: Size, shape: tuple[int, int] | None = None) -> CardGrid | None:
    """A grid that cuts the page cleanly, if possible with the `shape` of so many cards across and down."""
    images = both_ways(ink.pixels)
    versions = [
        [inked_bands(image, ink.scale) for image in both_ways(pixels)] for pixels in (ink.pixels, ink.without_words)
    ]
    grids = [*(_by_edges(bands, page, shape) for bands in versions), _round_boxes(ink, shape)] if shape else []
    shown = filter(None, (_by_edges(bands, page, (0, 0)) for bands in versions))
    grids += [grid for grid in shown if not ink.has_drawing_below(grid.cells(page)[-grid.columns])]
    # Cards without frames are most likely equal parts of the page, or else lie round their words.
    if shape and ink.pixels.getbbox():
        equal = CardGrid(*shape, (round(page[0] / shape[0], 1), round(page[1] / shape[1], 1)))
        round_words = _round_words(ink, page, shape)
        if round_words and _drift(equal, round_words) > _DRIFT:
            grids.append(round_words)
        if all(map(_is_bare_between, images, shape)) and not _joins_cards(ink, equal.cells(page)):
            grids.append(equal)
        grids.append(round_words)
    return next((grid for grid in grids if grid and grid.fits(page) and not ink.miscut(grid.cells(page))), None)


def _misses_lines(ink: PageInk, page: Size, cells: list[Area]) -> bool:
    """Whether the page is a ruled table whose lines run through these cells, and not between them."""
    images = both_ways(ink.pixels)
    table = _by_edges([inked_bands(image, ink.scale) for image in images], page, (0, 0))
    if not table or any(table.gap):
        return False
    for way, image in enumerate(images):
        ours, theirs = spans_of(cells, way), spans_of(table.cells(page), way)
        if len(theirs) < 2 or abs(table.card[way] / cells[0][2 + way] - 1) > _UNLIKE:
            continue
        astray = max(min(abs(sum(one) - sum(other)) / 2 for one in ours) for other in theirs)
        # The cutting lines may be fainter than a rule that each card has.
        faint = inked_bands(image, ink.scale, share_of_most=0)
        is_on_lines = all(any(left - 1 < end < right + 1 for left, right in faint) for _, end in ours)
        if astray > WIDEST_LINE and not is_on_lines:
            return True
    return False


def _joins_cards(ink: PageInk, cells: list[Area]) -> bool:
    """Whether a page with no frames shows as many evenly spaced things as there are cells, but two share one."""
    for way, image in enumerate(both_ways(ink.pixels)):
        spans = spans_of(cells, way)
        if found := _spacing_of_words(image, ink.scale, len(spans)):
            middles = [found.start + (number + 0.5) * found.side for number in range(found.cards)]
            held = {sum(start < middle < end for middle in middles) for start, end in spans} - {0}
            # Things that are much closer may be the two halves of each card, on a page that is half full.
            if max(held, default=0) > 1 and (found.side > 0.6 * cells[0][2 + way] or len(held) > 1):
                return True
    return False


def _drift(one: CardGrid, other: CardGrid) -> float:
    ways = zip(one.card, other.card, one[:2], strict=True)
    return max(abs(theirs / ours - 1) * (cards - 1) for ours, theirs, cards in ways)


def _round_words(ink: PageInk, page: Size, shape: tuple[int, int]) -> CardGrid | None:
    for pixels in _with_and_without_heading(ink.pixels):
        across, down = (
            _spacing_of_words(image, ink.scale, count) if count > 1 else Spacing(1, 0, round(side, 1), 0)
            for image, count, side in zip(both_ways(pixels), shape, page, strict=True)
        )
        if across and down and min(across.start, down.start) >= 0:
            return CardGrid(*shape, (across.side, down.side), corner=(across.start, down.start))
    return None


def _with_and_without_heading(pixels: Image.Image) -> Iterator[Image.Image]:
    """The page; then without its first line, without its last, and without both."""
    yield pixels
    lines = [run.span() for run in re.finditer(rb"[^\0]+", ink_across(both_ways(pixels)[1]))]
    for left_out in (lines[:1], lines[-1:], [*lines[:1], *lines[-1:]]) if len(lines) > 3 else ():
        rest = pixels.copy()
        for top, bottom in left_out:
            rest.paste(0, (0, top, rest.width, bottom))
        yield rest


def _round_boxes(ink: PageInk, shape: tuple[int, int]) -> CardGrid | None:
    """Boxes that were placed by hand are out of line, but have bare strips between them. A heading is no box."""
    rows = _blocks(both_ways(ink.pixels)[1], ink.scale)
    if not 0 < len(rows) <= shape[1] or (shape[1] > 1 and len(rows) == 1):
        return None
    strip = ink.pixels.crop((0, round(rows[0][0] * ink.scale), ink.pixels.width, round(rows[-1][1] * ink.scale)))
    if len(columns := _blocks(strip, ink.scale)) != shape[0]:
        return None
    sides, corner = [], []
    for blocks in (columns, rows):
        gap = fmean([later[0] - earlier[1] for earlier, later in pairwise(blocks)] or [0])
        sides.append(round((blocks[-1][1] - blocks[0][0] + gap) / len(blocks), 1))
        corner.append(round(max(0, blocks[0][0] - gap / 2), 1))
    return CardGrid(len(columns), len(rows), (sides[0], sides[1]), corner=(corner[0], corner[1]))


def _blocks(image: Image.Image, scale: float) -> list[Span]:
    """From left to right, the stretches without a bare strip that are nearly as wide as the widest."""
    runs = [(run.start() / scale, run.end() / scale) for run in re.finditer(rb"[^\0]+", ink_across(image))]
    least = max([SMALLEST_CARD, *(0.7 * (end - start) for start, end in runs)])
    return [(start, end) for start, end in runs if end - start >= least]


def _spacing_of_words(image: Image.Image, scale: float, count: int) -> Spacing | None:
    """Of cards that each have their ink in the middle, if the widest bare strips part it evenly into so many."""
    inked = [x / scale for x, has_ink in enumerate(ink_across(image)) if has_ink]
    gaps = sorted(sorted(pairwise(inked), key=lambda gap: gap[0] - gap[1])[: count - 1])
    if count < 2 or len(gaps) < count - 1 or min(right - left for left, right in gaps) < 2 * WIDEST_LINE:
        return None
    ends = [inked[0], *(side for gap in gaps for side in gap), inked[-1]]
    middles = [(left + right) / 2 for left, right in zip(ends[::2], ends[1::2], strict=True)]
    side = (middles[-1] - middles[0]) / (count - 1)
    if side < SMALLEST_CARD or any(
        abs(later - earlier - side) > _UNEVEN * side for earlier, later in pairwise(middles)
    ):
        return None
    return Spacing(count, round(middles[0] - side / 2, 1), round(side, 1), 0)


def is_spaced_otherwise(ink: PageInk, page: Size, grid: CardGrid) -> bool:
    """Whether the page's cards are further apart or closer together than the grid's. A frame may lie inside a card."""
    found = _measured_grid(ink, page)
    framed = framed_cells(ink, grid.columns, grid.rows, only_edges=True)
    shown = found.cells(page) if found and found[:2] == grid[:2] else next(framed, [])
    for way in (0, 1):
        ours, theirs = spans_of(grid.cells(page), way), spans_of(shown, way)
        if len(ours) == len(theirs) > 1 and abs(theirs[1][0] - theirs[0][0] - ours[1][0] + ours[0][0]) > WIDEST_LINE:
            return True
    return False


def _by_edges(bands: list[list[Span]], page: Size, shape: tuple[int, int]) -> CardGrid | None:
    across, down = map(even_spacing, bands, shape)
    if not (across and down) or (across.cards * down.cards == 1 and shape != (1, 1)):
        return None
    card, gap = (across.side, down.side), (across.gap, down.gap)
    # The outer lines make cards that touch measure a little too much.
    usual = (size for size in CARD_SIZES.values() if max(abs(size[0] - card[0]), abs(size[1] - card[1])) < 0.35)
    grid = CardGrid(across.cards, down.cards, card if any(gap) else next(usual, card), gap)
    left, top, _, _ = grid.cells(page)[0]
    is_centred = max(abs(left - across.start), abs(top - down.start)) < NEAR
    return grid if is_centred else grid._replace(corner=(across.start, down.start))


def _is_bare_between(image: Image.Image, parts: int) -> bool:
    cuts = (image.width * number // parts for number in range(1, parts))
    return not any(image.crop((x - 1, 0, x + 1, image.height)).getbbox() for x in cuts)
