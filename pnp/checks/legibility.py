"""Text that prints, but is hard to read: shrunk small, under other text or a shape, or too like what lies behind it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from PIL import Image

from pnp.checks.hidden_text import hidden_texts
from pnp.faces.colour_vision import LEAST_CONTRAST, contrast
from pnp.faces.renderer import Drawn, FaceRenderer, Recipe
from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import (
    POINT,
    Face,
    Group,
    Matrix,
    Node,
    Placed,
    Text,
    apply,
    bounds,
    line_width,
    rectangle,
    texts_in,
)
from pnp.render.png import face_images
from pnp.text.markup import plain
from referee.base.faults import Fault

# Rules should print at 9 pt and facts at 7. Text that was designed smaller still is small print.
_COMFORTABLE = (9, 7)
# Whoever asks for a smaller card than was designed expects smaller print.
_ON_A_SMALLER_CARD = 6
_DPI = 40
_BATCH = 10
_MOST_COMPARED = 100


def legibility(renderer: FaceRenderer, drawn: Sequence[Drawn]) -> list[Fault]:
    faults = [fault for face, recipe in drawn if recipe.card for fault in _shrunk(renderer, face, recipe)]
    faults += [fault for face, recipe in drawn if recipe.card for fault in _overlapping(renderer, face, recipe)]
    # Cards that differ only in their words need one look between them.
    distinct = list(
        {_look(Group(one.face.nodes)): one for one in reversed(drawn) if any(texts_in(one.face.nodes))}.values()
    )
    faults += [fault for face, recipe in distinct for fault in _hidden(renderer, face, recipe)]
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        grounds = [replace(face, nodes=_without_text(face.nodes), bleed=0) for face, _ in batch]
        for (face, recipe), ground in zip(batch, face_images(grounds, _DPI), strict=True):
            faults += _faint(renderer, face, recipe, ground)
    return faults


def _shrunk(renderer: FaceRenderer, face: Face, recipe: Recipe) -> Iterator[Fault]:
    for text, matrix in texts_in(face.nodes):
        points = math.hypot(*matrix[:2]) / POINT
        designed = text.wanted * points / min(1, recipe.scaling.zoom)
        floor = next((least for least in _COMFORTABLE if designed >= least - 0.003), 0)
        if recipe.scaling.zoom < 1:
            floor = _ON_A_SMALLER_CARD if floor == _COMFORTABLE[0] else 0
        if text.size * points < floor - 0.06:
            problem = f'"{_excerpt(text)}" is shrunk small, to {text.size * points:.1f} pt.'
            remedy = f"Shorten it, so that it prints at {floor} pt or more."
            yield Fault(renderer.place_of(text.content, text.source, recipe), problem, remedy, warning=True)


def _overlapping(renderer: FaceRenderer, face: Face, recipe: Recipe) -> Iterator[Fault]:
    upright = [(text, matrix) for text, matrix in texts_in(face.nodes) if not any(matrix[1:3])][:_MOST_COMPARED]
    boxes = [(text, list(_line_boxes(text, matrix))) for text, matrix in upright]
    for (one, these), (other, those) in combinations(boxes, 2):
        # The same words twice are a shadow or an outline.
        if one.content != other.content and any(_meet(a, b) for a, b in product(these, those)):
            longer = max(one, other, key=lambda text: len(text.content))
            problem = f'"{_excerpt(one)}" and "{_excerpt(other)}" print over each other.'
            remedy = f"Shorten one of them, or move it ({longer.source})."
            yield Fault(renderer.place_of(longer.content, longer.source, recipe), problem, remedy, warning=True)


def _hidden(renderer: FaceRenderer, face: Face, recipe: Recipe) -> Iterator[Fault]:
    for text in hidden_texts(face.nodes):
        problem = f'"{_excerpt(text)}" is hidden by a shape or picture that is drawn after it.'
        remedy = f"What comes later in a template lies on top, so put the text ({text.source}) after it."
        yield Fault(renderer.place_of(text.content, text.source, recipe), problem, remedy, warning=True)


def _line_boxes(text: Text, matrix: Matrix) -> Iterator[tuple[float, ...]]:
    """From each line's baseline to the top of its small letters."""
    for x, y, words in text.lines:
        if words:
            box = rectangle(x, y - text.size / 2, line_width(words) * text.size, text.size / 2)
            yield bounds(transformed(box, matrix))


def _meet(a: tuple[float, ...], b: tuple[float, ...]) -> bool:
    return min(a[2], b[2]) > max(a[0], b[0]) + 0.2 and min(a[3], b[3]) > max(a[1], b[1])


def _faint(renderer: FaceRenderer, face: Face, recipe: Recipe, ground: Image.Image) -> Iterator[Fault]:
    for text, matrix in texts_in(face.nodes):
        if text.paint and text.paint.stroke and contrast(text.colour, text.paint.stroke) >= LEAST_CONTRAST:
            continue
        ratios = sorted(contrast(text.colour, pixel) for pixel in _behind(text, matrix, ground))
        if ratios and (ratio := ratios[len(ratios) // 2]) < LEAST_CONTRAST:
            problem = f'"{_excerpt(text)}" has weak contrast with what is behind it: {ratio:.1f} to 1.'
            remedy = f"Make the text or its ground ({text.source}) darker or lighter, to {LEAST_CONTRAST} to 1 or more."
            yield Fault(renderer.place_of(text.content, text.source, recipe), problem, remedy, warning=True)


def _behind(text: Text, matrix: Matrix, ground: Image.Image) -> Iterator[tuple[int, int, int]]:
    for x, y, words in text.lines:
        width = line_width(words) * text.size
        for share in (0.15, 0.35, 0.5, 0.65, 0.85) if any(word.text.strip("\x01 ") for word in words) else ():
            column, row = (int(n * _DPI / 25.4) for n in apply(matrix, x + width * share, y - text.size * 0.33))
            if 0 <= column < ground.width and 0 <= row < ground.height:
                yield ground.getpixel((column, row))  # type: ignore[misc]


def _without_text(nodes: list[Node]) -> list[Node]:
    kept = (node for node in nodes if not isinstance(node, Text))
    return [replace(node, children=_without_text(node.children)) if isinstance(node, Group) else node for node in kept]


def _look(node: Node) -> object:
    """Everything about a node but its words."""
    match node:
        case Text():
            return node.source, node.colour
        case Group():
            return node.matrix, *map(_look, node.children)
        case Placed():
            return node.face
    return node


def _excerpt(text: Text) -> str:
    words = plain(text.content)
    return words if len(words) <= 40 else f"{words[:39]}…"
