"""Room to write or draw by hand, where a text or a picture holds a mark instead of its cell."""

import math
import re

from pnp.faces.colour_vision import LEAST_CONTRAST, contrast
from pnp.faces.elements.lettering import TextBox, fitted, shaped
from pnp.faces.pictures.store import Pictures
from pnp.faces.svg.outlines import rounded
from pnp.faces.values import DrawingError
from pnp.model.shapes import INK, POINT, WHITE, Node, Paint, Shape, polyline
from pnp.text.fitting import wrap
from pnp.text.markup import plain
from pnp.text.typesetter import Typesetter

# Underscores between invisible separators: any font can measure it, no filter changes it, and nobody types it.
ROOM = "\u2063_____\u2063"
SMALL_ROOM = "\u2063_\u2063"
_MARK = re.compile("\u2063_+\u2063")
# What a child's handwriting needs between lines, and the least that anyone's does.
_PITCH, _TIGHTEST = 6.5, 3.2
_LARGEST_LABEL, _SMALLEST_LABEL = 10 * POINT, 7 * POINT
_SHORTEST_LINE, _HIGHEST_TITLE = 5, 17
_LINE = Paint(None, (120, 128, 152), 0.2, cap=1)
_BOX = Paint(WHITE, (120, 128, 152), 0.25, cap=1, dash=(1, 1.1))


def has_room(content: str) -> bool:
    return "\u2063" in content and bool(_MARK.search(content))


def drawing_box(x: float, y: float, width: float, height: float) -> list[Node]:
    inset = min(1.5, width / 20, height / 20)
    return [Shape(rounded(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 1.5 * inset, 1.5 * inset), _BOX)]


def writing_lines(
    typesetter: Typesetter, pictures: Pictures, content: str, box: TextBox
) -> tuple[list[Node], DrawingError | None]:
    """Lines that fill a box, each paragraph's other words before its first; and the error if those do not fit."""
    paragraphs = [(_label(each), has_room(each)) for each in content.split("\n") if each.strip()]
    if box.width < 1.5 * box.height < 15 and paragraphs == [("", True)]:
        return [], None  # A badge or a corner is frame enough for a number.
    nodes: list[Node] = []
    is_title = len(paragraphs) == 1 and box.size > _LARGEST_LABEL + POINT and box.height < _HIGHEST_TITLE
    if is_title or contrast(box.colour, WHITE) < LEAST_CONTRAST:
        # These often stand on a strong colour, where no pencil shows.
        nodes.append(Shape(rounded(box.x, box.y + 0.5, box.width, box.height - 0.9, 1.2, 1.2), Paint(WHITE)))
        box = box._replace(x=box.x + 1.2, width=box.width - 2.4, height=box.height - 0.6, colour=INK)
    size = min(box.size, _LARGEST_LABEL)
    box = box._replace(size=size, smallest=min(box.smallest, _SMALLEST_LABEL), align=0, valign=1, leading=1)
    widths = [_width(typesetter, label) * size for label, _ in paragraphs]
    # A long label has rows to itself, above its line.
    above = [
        math.ceil(width / box.width * 0.7) if not is_open or width > 0.7 * box.width else 0
        for width, (_, is_open) in zip(widths, paragraphs, strict=True)
    ]
    below = [int(is_open) for _, is_open in paragraphs]
    takers = [at for at, (label, is_open) in enumerate(paragraphs) if is_open and not label][-1:]
    takers = takers or [at for at, count in enumerate(below) if count]
    spare = max(0, int(box.height / _PITCH + 0.7) - sum(above) - sum(below))
    for at in () if is_title else takers:
        below[at] += spare // len(takers)
    pitch = box.height / (sum(above) + sum(below))
    if pitch < _TIGHTEST and len(paragraphs) > 1:
        return [], DrawingError("There is no room for so many lines to write on.", "Use fewer, or a larger size.")
    y, error = box.y, None
    for (label, _), width, own_rows, lines in zip(paragraphs, widths, above, below, strict=True):
        if label:
            place = box._replace(y=y, height=pitch * (own_rows or 1) - 0.3)
            written, overflow = fitted(typesetter, pictures, label, place)
            nodes, error = [*nodes, *written], error or overflow
        y += pitch * own_rows
        for line in range(lines):
            y += pitch
            taken = min(width + 1, box.width - _SHORTEST_LINE) if label and not own_rows and not line else 0
            left, right = (0, box.width - taken) if _runs_leftwards(typesetter, label) else (taken, box.width)
            level = y - min(0.8, pitch / 8)
            nodes.append(Shape(polyline((box.x + left, level), (box.x + right, level)), _LINE))
    return nodes, error


def _label(paragraph: str) -> str:
    words = _MARK.sub(" ", paragraph).strip()
    is_empty = has_room(paragraph) and not any(map(str.isalnum, plain(words)))
    return "" if is_empty else " ".join(words.split())


def _width(typesetter: Typesetter, label: str) -> float:
    """In ems. Raises DrawingError."""
    return max((line.width for line in wrap(shaped(typesetter, label), math.inf)), default=0) if label else 0


def _runs_leftwards(typesetter: Typesetter, label: str) -> bool:
    return bool(label) and any(line.right_to_left for line in wrap(shaped(typesetter, label), math.inf))
