"""What a sheet carries besides its pieces: cut marks, a label, a ruler, and each set's mark."""

import math
from collections.abc import Callable
from functools import cache

from pnp.model.paper import MARGIN, Frame
from pnp.model.shapes import (
    INK,
    POINT,
    WHITE,
    Colour,
    Face,
    Group,
    Matrix,
    Node,
    Outline,
    Paint,
    Placed,
    Segment,
    SetMark,
    Shape,
    Text,
    move,
    polyline,
    rectangle,
    then,
    turn,
)
from pnp.sheets.packing import Block, Sheet
from pnp.sheets.shaped_cuts import Line, cut_lines, fold_lines
from pnp.text.decoration import text_outline
from pnp.text.fitting import wrap
from pnp.text.markup import BOLD
from pnp.text.typesetter import MissingGlyphError, Typesetter

RULER = 100

_LABEL_SIZE = 6.5 * POINT
_GREY: Colour = (90, 98, 122)
_TICK = Paint(None, INK, 0.2)
_CUT = Paint(None, (176, 180, 192), 0.12)
# Pieces narrower than a card are drawn up to their edges, where a pale line would be lost.
_CUT_THROUGH_ART = Paint(None, INK, 0.15)
_SHAPED_CUT = Paint(None, INK, 0.18, cap=1)
_BESIDE_CUT = Paint(None, WHITE, 0.4, cap=1)
_NARROWEST_CARD = 40
_FOLD = Paint(None, _GREY, 0.2, dash=(2, 1.5))
_TICK_START, _TICK_END = 0.6, 2.6
# Line ends and the tops of letters stay this far inside the printer's reach.
_REACH = MARGIN + 0.15


class Marks:
    def __init__(self, typesetter: Typesetter, strings: Callable[..., str]) -> None:
        self._typesetter, self._strings = typesetter, strings
        self.left_out: list[str] = []
        self._cuts: dict[tuple[object, ...], Face] = {}
        self.ruler = cache(self._ruler)
        self.stamp = cache(self._stamp)

    def cuts(self, sheet: Sheet) -> Placed:
        blocks = [block for block in sheet.blocks if block.pieces[0].is_cut and not block.pieces[0].draws_own_cuts]
        key = (
            sheet.frame,
            *((b.x, b.y, b.cell, b.columns, b.short_rows, len(b.pieces), b.pieces[0].note) for b in blocks),
        )
        if key not in self._cuts:
            nodes: list[Node] = [shape for block in blocks for shape in _block_marks(block, sheet.frame)]
            self._cuts[key] = Face(sheet.frame.width, sheet.frame.height, nodes)
        return Placed(self._cuts[key])

    def label(self, frame: Frame, text: str) -> Node:
        """In the top or the left band."""
        length, matrix = _band(frame, first=True)
        return Group([self.line(text, 0, 1.9, _LABEL_SIZE, room=length)], matrix)

    def line(
        self, text: str, x: float, y: float, size: float, align: float = 0, room: float = math.inf, style: int = 0
    ) -> Text:
        """One line, made smaller if it is longer than the room. A character that no font has is `left_out`."""
        while True:
            try:
                line = wrap(self._typesetter.variant(style).paragraphs(text.replace("\n", " ")), math.inf)[0]
                break
            except MissingGlyphError as error:
                self.left_out.append(error.character)
                text = "".join(c for c in text if c != error.character) if error.character in text else ""
        size = min(size, room / (line.width or 1))
        placed = Text([(x - line.width * size * align, y, line.words)], size, _GREY, text, size)
        placed.outline = text_outline(placed)
        return placed

    def _ruler(self, frame: Frame) -> Placed:
        """In the bottom or the right band."""
        length, matrix = _band(frame, first=False)
        ticks = (polyline((x, 2.3), (x, 0.2 if x % 50 == 0 else 1.1)) for x in range(0, RULER + 1, 10))
        ruler = Shape((*polyline((0, 2.3), (RULER, 2.3)), *(s for tick in ticks for s in tick)), _TICK)
        words = self._strings("Should measure 100 mm. If not, print at actual size.")
        caption = self.line(words, RULER + 2, 1.95, _LABEL_SIZE, room=length - RULER - 2)
        return Placed(Face(frame.width, frame.height, [Group([ruler, caption], matrix)]))

    def _stamp(self, marks: tuple[SetMark, ...], number: int) -> Face:
        nodes: list[Node] = []
        for mark in marks:
            words = str(number) if mark.short else self._strings("SET {number}", number=number)
            text = self.line(words, 0, 0, mark.size, mark.align, style=BOLD)
            text.colour = mark.colour
            # A number alone is for crowded faces, so it brings a ground of its own.
            left = text.lines[0][0] - 0.2 * mark.size
            box = rectangle(left, -0.9 * mark.size, (0.4 + 0.56 * len(words)) * mark.size, 1.1 * mark.size)
            ground = [Shape(box, Paint(WHITE))] if mark.short and mark.colour != WHITE else []
            nodes.append(Group([*ground, text], mark.matrix))
        return Face(0, 0, nodes, bleed=3000)


def _band(frame: Frame, first: bool) -> tuple[float, Matrix]:
    """A band's length, and the matrix from a strip 2.5 mm high to the band's outer edge."""
    inset = 4
    if frame.side_bands:
        x = _REACH if first else frame.width - _REACH - 2.5
        return frame.height - 2 * (MARGIN + inset), then(turn(-90), move(x, frame.height - MARGIN - inset))
    y = _REACH if first else frame.height - _REACH - 2.5
    return frame.width - 2 * (MARGIN + inset), move(MARGIN + inset, y)


def _block_marks(block: Block, frame: Frame) -> list[Shape]:
    face, cell = block.pieces[0].front, block.cell
    if cell.cut:
        return _shaped_marks(block)
    width, height = face.width * (1 + (cell.fold == "right")), face.height * (1 + (cell.fold == "below"))
    corners = [(x, y) for _, x, y in block.positions()]
    lines: list[tuple[float, float, float, float]] = []
    folds: list[tuple[float, float, float, float]] = []
    for x, y in corners:
        right, bottom = x + width, y + height
        lines += [(x, y, right, y), (x, bottom, right, bottom), (x, y, x, bottom), (right, y, right, bottom)]
        if cell.fold:
            across, down = (x + face.width, y + face.height)
            folds.append((across, y, across, bottom) if cell.fold == "right" else (x, down, right, down))
    if cell.margin:
        # With bleed no line may show on the piece, so only its corners are marked, from outside.
        lines = [stub for line in lines for stub in _stubs(line, cell.margin)]
    cut = _CUT if min(face.width, face.height) >= _NARROWEST_CARD else _CUT_THROUGH_ART
    return [
        Shape(_lines(lines, frame), _TICK if cell.margin else cut),
        Shape(_lines(folds, frame), _FOLD),
        Shape(_lines([] if block.pieces[0].note else _ticks(block, corners, width, height), frame), _TICK),
    ]


def _shaped_marks(block: Block) -> list[Shape]:
    """Scissors need a whole line to follow. With bleed it runs just outside the piece, edged with white to show."""
    folds = Shape(_joined(fold_lines(block)), _FOLD._replace(dash=(1, 0.7)))
    if not block.pieces[0].front.bleed:
        return [Shape(_joined(cut_lines(block)), _SHAPED_CUT), folds]
    line = _SHAPED_CUT.width
    beside = Shape(_joined(cut_lines(block, line + _BESIDE_CUT.width / 2)), _BESIDE_CUT)
    return [beside, Shape(_joined(cut_lines(block, line / 2)), _SHAPED_CUT), folds]


def _joined(lines: list[Line]) -> Outline:
    segments: list[Segment] = []
    for start, end in lines:
        is_joined = bool(segments) and segments[-1][1] == start
        segments += polyline(start, end)[is_joined:]
    return tuple(segments)


def _stubs(line: tuple[float, float, float, float], bleed: float) -> list[tuple[float, float, float, float]]:
    x1, y1, x2, y2 = line
    near = min(_TICK_START, bleed / 2)
    if y1 == y2:
        return [(x1 - bleed, y1, x1 - near, y1), (x2 + near, y1, x2 + bleed, y1)]
    return [(x1, y1 - bleed, x1, y1 - near), (x1, y2 + near, x1, y2 + bleed)]


def _ticks(
    block: Block, corners: list[tuple[float, float]], width: float, height: float
) -> list[tuple[float, float, float, float]]:
    """Both ends of every cut, just outside the block."""
    right, bottom = block.x + block.size[0], block.y + block.size[1]
    ticks = []
    for x in sorted({edge for left, _ in corners for edge in (left, left + width)}):
        ticks += [(x, block.y - _TICK_END, x, block.y - _TICK_START), (x, bottom + _TICK_START, x, bottom + _TICK_END)]
    for y in sorted({edge for _, top in corners for edge in (top, top + height)}):
        ticks += [(block.x - _TICK_END, y, block.x - _TICK_START, y), (right + _TICK_START, y, right + _TICK_END, y)]
    return ticks


def _lines(lines: list[tuple[float, float, float, float]], frame: Frame) -> Outline:
    """The lines, each once, drawn no further out than the printer reaches."""
    sides = (frame.width, frame.height) * 2
    kept = dict.fromkeys(
        tuple(round(min(max(n, _REACH), side - _REACH), 3) for n, side in zip(line, sides, strict=True))
        for line in lines
    )
    return tuple(s for x1, y1, x2, y2 in kept if (x1, y1) != (x2, y2) for s in polyline((x1, y1), (x2, y2)))
