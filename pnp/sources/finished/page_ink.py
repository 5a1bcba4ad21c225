"""Looking at a page of someone else's PDF: which cells are empty, and whether a grid cuts it in the right places."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageChops

from pnp.model.paper import Area
from pnp.model.shapes import Face
from pnp.render.pdf import faces_pdf
from pnp.render.pixels import Letter, page_images, placed_letters

_PIXELS_A_MILLIMETRE = 4
_LONGEST = 2000
_INKED = [0] * 12 + [255] * 244
MOST_LETTERS = 20_000
# In millimetres. Cutting lines lie within the first of a cell's edge, and bleed within the second.
_EDGE, _BLEED = 2, 4
_WIDE_BLEED = 5.4
_WIDEST_GAP, _LOW_ROW = 15, 10
# The least of a frame's side that is inked. A dotted line has enough.
_SIDE_INK = 0.25
MORE_CARDS = "leaves out some of the cards on the page"

Span = tuple[float, float]


class Miscut(NamedTuple):
    """`what` goes on from "the grid". `gap` is the room that seems to be between the cards."""

    what: str
    gap: float = 0
    may_be_bleed: bool = False


class PageInk:
    """`pixels` are white where the page is inked, and there are `scale` of them to a millimetre."""

    def __init__(self, face: Face, cells: Sequence[Area]) -> None:
        """`cells` only tell whether the page has a margin, whose colour is then no ink."""
        pdf = faces_pdf([face])
        self.scale = min(_PIXELS_A_MILLIMETRE, _LONGEST / max(face.width, face.height))
        (image,) = page_images(pdf, self.scale * 25.4)
        corners = {image.getpixel((x, y)) for x in (1, image.width - 2) for y in (1, image.height - 2)}
        has_margin = len(corners) == 1 and all(min(cell.x, cell.y) > _BLEED for cell in cells)
        ground = Image.new("RGB", image.size, corners.pop() if has_margin else "white")
        red, green, blue = ImageChops.difference(image, ground).split()
        self.pixels = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_INKED)
        self.letters = [box for _, box in placed_letters(pdf, MOST_LETTERS)]

    def is_empty(self, cell: Area) -> bool:
        """A neighbour's bleed may reach into it, but a frame all round makes a card."""
        inset = min(_WIDE_BLEED, cell.width / 6, cell.height / 6)
        if _cropped(
            self.pixels,
            self.scale,
            cell.x + inset,
            cell.y + inset,
            cell.x + cell.width - inset,
            cell.y + cell.height - inset,
        ).getbbox():
            return False
        x, y = cell.x + cell.width / 2, cell.y + cell.height / 2
        right, bottom = cell.x + cell.width - _EDGE, cell.y + cell.height - _EDGE
        sides = ((cell.x + _EDGE, y, x, y), (x, y, right, y), (x, cell.y + _EDGE, x, y), (x, y, x, bottom))
        return not all(_cropped(self.pixels, self.scale, *side).getbbox() for side in sides)

    def has_sides(self, cell: Area) -> bool:
        left, top, right, bottom = cell.x, cell.y, cell.x + cell.width, cell.y + cell.height
        sides = [(x, (top, bottom), 0) for x in (left, right)] + [(y, (left, right), 1) for y in (top, bottom)]
        return all(self._inked_along(self.pixels, *side) >= _SIDE_INK for side in sides)

    def _inked_along(self, pixels: Image.Image, place: float, span: Span, way: int) -> float:
        """The share of a line that is inked. It runs down the page, or across it if `way` is 1."""
        box = (place - 1, span[0], place + 1, span[1]) if way == 0 else (span[0], place - 1, span[1], place + 1)
        strip = _cropped(pixels, self.scale, *box)
        levels = strip.resize((strip.width, 1) if way else (1, strip.height), Image.Resampling.BOX).tobytes()
        return 1 - levels.count(0) / len(levels)

    def has_words_in(self, cell: Area) -> bool:
        return any(holds(cell, letter) for letter in self.letters)

    def has_drawing_below(self, cell: Area) -> bool:
        """Whether something other than words, and nearly as high as the cell, is drawn just under it."""
        top = cell.y + cell.height + _EDGE
        box = (cell.x + _BLEED, top, cell.x + cell.width - _BLEED, top + 1.5 * cell.height)
        drawn = _cropped(self.without_words, self.scale, *box).getbbox()
        return bool(drawn and drawn[3] - drawn[1] > 0.7 * cell.height * self.scale)

    def goes_on_past(self, first: Area, last: Area) -> bool:
        """Whether a column's sides run on, round more words, above its first cell or below its last."""
        for cell, y in (first, first.y - _EDGE - _LOW_ROW), (last, last.y + last.height + _EDGE):
            has_sides = (
                self._inked_along(self.without_words, x, (y, y + _LOW_ROW), 0) > 0.4
                for x in (cell.x, cell.x + cell.width)
            )
            beyond = cell._replace(y=cell.y - cell.height if y < cell.y else cell.y + cell.height)
            if all(has_sides) and self.has_words_in(beyond):
                return True
        return False

    @cached_property
    def without_words(self) -> Image.Image:
        """Long lines of words have as much ink as a card's edge."""
        pixels = self.pixels.copy()
        # A damaged page may put letters anywhere, or nowhere.
        for box in (box for box in self.letters if all(0 <= side * self.scale <= _LONGEST for side in box)):
            left, top, right, bottom = (int(side * self.scale) for side in box)
            pixels.paste(0, (left, top, right + 1, bottom + 1))
        return pixels

    def miscut(self, cells: Sequence[Area]) -> Miscut | None:
        across, down = self._directions(cells)
        if gap := across.missed_gap() or down.missed_gap():
            return Miscut("has its cards closer together than the page has", gap)
        if self._cuts_words(cells):
            return Miscut("cuts through words")
        if across.runs_out() or down.runs_out():
            return Miscut("ends where the drawing goes on", may_be_bleed=True)
        if across.overshoots() or down.overshoots():
            return Miscut("is larger than the cards on the page")
        return Miscut(MORE_CARDS) if self._has_more(cells) else None

    def _has_more(self, cells: Sequence[Area]) -> bool:
        """Whether a further row or column beside the grid is filled in every place, with no word cut through."""
        for way, spans in enumerate((spans_of(cells, 0), spans_of(cells, 1))):
            room, gap = self.pixels.size[way] / self.scale, spans[1][0] - spans[0][1] if spans[1:] else 0
            for (start, end), outwards in (spans[0], -1), (spans[-1], 1):
                beside = start + outwards * (end - start + gap)
                if -(end - start) / 4 < beside < room - (end - start) * 3 / 4:
                    more = [cell._replace(**{"xy"[way]: beside}) for cell in cells if cell[way] == start]
                    is_full = more[1:] and not any(map(self.is_empty, more)) and not self._cuts_words(more)
                    # Beside framed cards, words without a frame are a heading.
                    if is_full and (not self.has_sides(cells[0]) or all(map(self.has_sides, more))):
                        return True
        return False

    def _cuts_words(self, cells: Sequence[Area]) -> bool:
        across, down = self._directions(cells)
        cut = (
            across.cuts(left, right, top) or down.cuts(top, bottom, left) for left, top, right, bottom in self.letters
        )
        return sum(cut) >= 2

    def _directions(self, cells: Sequence[Area]) -> tuple["_Direction", "_Direction"]:
        columns, rows = spans_of(cells, 0), spans_of(cells, 1)
        turned = self.pixels.transpose(Image.Transpose.TRANSPOSE)
        return _Direction(self.pixels, self.scale, columns, rows), _Direction(turned, self.scale, rows, columns)


def holds(cell: Area, letter: Letter) -> bool:
    x, y = (letter[0] + letter[2]) / 2, (letter[1] + letter[3]) / 2
    return cell.x < x < cell.x + cell.width and cell.y < y < cell.y + cell.height


def spans_of(cells: Sequence[Area], way: int) -> list[Span]:
    """The columns, or if `way` is 1 the rows."""
    return sorted({(cell[way], cell[way] + cell[2 + way]) for cell in cells})


class _Direction:
    """The cuts that are met going from left to right. `spans` are the columns, and `others` the rows."""

    def __init__(self, ink: Image.Image, scale: float, spans: list[Span], others: list[Span]) -> None:
        self._ink, self._scale, self._spans, self._others = ink, scale, spans, others
        self._first, self._last = spans[0][0], spans[-1][1]

    def cuts(self, left: float, right: float, y: float) -> bool:
        margin = (right - left) / 8
        within = self._others[0][0] < y < self._others[-1][1]
        return within and any(left + margin < edge < right - margin for span in self._spans for edge in span)

    def runs_out(self) -> bool:
        """Whether ink goes unbroken from inside the grid to beyond any bleed, other than along a cutting line."""
        ends = ((self._first, -1, self._spans[0]), (self._last, 1, self._spans[-1]))
        for top, bottom in self._others:
            row = top + _BLEED, max(bottom - _BLEED, top + 2 * _BLEED)
            for (edge, outwards, _), (far, _, (left, right)) in (ends, ends[::-1]):
                if 255 not in self._profile(row, edge - outwards, edge + outwards * _BLEED):
                    continue
                # A wide bleed is solid, soon ends, and has its like on the far side unless that cell is empty.
                is_solid = min(self._profile(row, edge, edge + outwards * _EDGE)) == 255
                goes_on = 255 in self._profile(row, edge, edge + outwards * 2 * _BLEED)
                far_side = any(self._profile(row, far, far + outwards))
                if not is_solid or goes_on or (not far_side and self._holds_ink(row, left + 6, right - 6)):
                    return True
        return False

    def missed_gap(self) -> float:
        """The width of the bare strips between the cards, if that is what pushes the outer ones past the grid."""
        if not (
            self._has_edge(self._first - _WIDEST_GAP, self._first - 0.6)
            and self._has_edge(self._last + 0.6, self._last + _WIDEST_GAP)
        ):
            return 0
        step, widths = 1 / self._scale, []
        for number, ((_, end), (start, _)) in enumerate(pairwise(self._spans)):
            cut, reach = (end + start) / 2, round(_WIDEST_GAP * self._scale)
            inked = [x for n in range(-reach, reach) if self._share(x := cut + n * step, x + step)]
            for left, right in pairwise(inked):
                more = right - left - step - (start - end)
                expected = cut + (number + 1 - len(self._spans) / 2) * more
                in_place = more > 1 and abs((left + step + right) / 2 - expected) < 0.6
                if in_place and self._has_edge(left - 0.5, left + step) and self._has_edge(right, right + 0.8):
                    widths.append(right - left - step / 2)
        return min(widths) if len(widths) >= len(self._spans) - 1 > 0 else 0

    def overshoots(self) -> bool:
        """Whether the inner cuts go through ink, while the outer ones are well clear of it."""
        inner = [min(self._share(x - 2, x - 1), self._share(x + 1, x + 2)) for _, x in self._spans[:-1]]
        outer = self._share(self._first - 1, self._first + 2) + self._share(self._last - 2, self._last + 1)
        return max(inner, default=0) > 0.05 and not outer

    def _has_edge(self, left: float, right: float) -> bool:
        """A card ends in a line or a block of colour, where words end raggedly."""
        profiles = (self._profile(row, left, right) for row in self._others)
        return any(profile.count(0) < len(profile) / 8 for profile in profiles)

    def _holds_ink(self, row: Span, left: float, right: float) -> bool:
        return bool(_cropped(self._ink, self._scale, left, row[0] + 6, right, row[1] - 6).getbbox())

    def _profile(self, row: Span, one: float, other: float) -> bytes:
        """How much is inked between two places, from 0 to 255, at each height in a row but for its cutting lines."""
        strip = _cropped(self._ink, self._scale, min(one, other), row[0] + _EDGE, max(one, other), row[1] - _EDGE)
        return strip.resize((1, strip.height), Image.Resampling.BOX).tobytes()

    def _share(self, left: float, right: float) -> float:
        return max(fmean(self._profile(row, left, right)) for row in self._others) / 255


def _cropped(image: Image.Image, scale: float, *box: float) -> Image.Image:
    """At least a pixel. What lies off the page is bare."""
    left, top, right, bottom = (round(side * scale) for side in box)
    return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
