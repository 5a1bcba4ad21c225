"""Bars and rows of marks that a card's number has pushed over its edge.

Decoration may run over on purpose, so only what other cards of the part keep inside is told.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import IDENTITY, Face, Group, Matrix, Node, Placed, Shape, bounds, rectangle, then

# In millimetres.
_SLACK = 0.5
_FEWEST_IN_A_ROW = 3
_BAR = "A bar runs over the edge of the piece, so it prints too short."
_MARKS = "Marks lie over the edge of the piece, so not all of them print."


class _Figure(NamedTuple):
    look: Hashable
    left: float
    top: float
    right: float
    bottom: float


def overruns(faces: Sequence[Face]) -> Iterator[tuple[int, str]]:
    """Each face's place in the list, with its problem."""
    known: dict[tuple[Node, Matrix], _Figure] = {}
    drawn = [list(_figures(face.nodes, IDENTITY, known)) for face in faces]
    over = [{each for each in figures if _is_over(each, face)} for figures, face in zip(drawn, faces, strict=True)]
    if all(each == over[0] for each in over):
        return
    for problem, families, is_cut in ((_MARKS, _rows_of, _loses_a_mark), (_BAR, _bars_of, _is_too_long)):
        inside, outside = set[Hashable](), defaultdict[Hashable, list[int]](list)
        for index, figures in enumerate(drawn):
            members = defaultdict[Hashable, set[_Figure]](set)
            for figure in figures:
                for family in families(figure, faces[index]):
                    members[family].add(figure)
            for family, found in members.items():
                if found.isdisjoint(over[index]):
                    inside.add(family)
                elif is_cut(found, faces[index]):
                    outside[family].append(index)
        for index in sorted({index for family in inside for index in outside.get(family, ())}):
            yield index, problem


def _figures(nodes: list[Node], matrix: Matrix, known: dict[tuple[Node, Matrix], _Figure]) -> Iterator[_Figure]:
    for node in nodes:
        if isinstance(node, Group) and not node.clip:
            yield from _figures(node.children, then(node.matrix, matrix), known)
        elif isinstance(node, Placed):
            box = transformed(rectangle(0, 0, node.face.width, node.face.height), then(node.matrix, matrix))
            yield _Figure(node.face.digest, *(round(edge, 2) for edge in bounds(box)))
        elif isinstance(node, Shape):
            if (node, matrix) not in known:
                edges = bounds(transformed(node.outline, matrix))
                known[node, matrix] = _Figure(len(node.outline), *(round(edge, 2) for edge in edges))
            yield known[node, matrix]


def _is_over(figure: _Figure, face: Face) -> bool:
    _, left, top, right, bottom = figure
    return max(-left, -top, right - face.width, bottom - face.height) > face.bleed + _SLACK


def _loses_a_mark(marks: Collection[_Figure], face: Face) -> bool:
    """Most of one in a row, or all of one that stands alone."""
    share = 0.5 if len(marks) >= _FEWEST_IN_A_ROW else 1
    return any(
        max(-left, right - face.width) > share * (right - left)
        or max(-top, bottom - face.height) > share * (bottom - top)
        for _, left, top, right, bottom in marks
    )


def _is_too_long(bars: Collection[_Figure], face: Face) -> bool:
    return any(_is_over(bar, face) for bar in bars)


def _rows_of(figure: _Figure, face: Face) -> Iterator[Hashable]:
    """Marks of one size, side by side or one above another."""
    look, left, top, right, bottom = figure
    size = (face.width, face.height, look, round(right - left, 1), round(bottom - top, 1))
    yield size, "across", top
    yield size, "down", left


def _bars_of(figure: _Figure, face: Face) -> Iterator[Hashable]:
    """A bar keeps three of its edges, and those on the face."""
    ends = figure._replace(left=0), figure._replace(top=0), figure._replace(right=0), figure._replace(bottom=0)
    for end, rest in enumerate(ends):
        if not _is_over(rest, face):
            yield face.width, face.height, end, rest
