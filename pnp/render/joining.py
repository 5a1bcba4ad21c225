"""Cards that were cut from one page, and lie as they lay there, drawn in one go.

Otherwise a printer would draw the whole page for each, and a search would find each word as many times.
"""

from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import Face, Group, Matrix, Node, Placed, rectangle, then

_SAME_PLACE = 0.005


def joined(nodes: list[Node]) -> list[Node]:
    """The same page. Each group of such cards takes the place of its first."""
    kept: list[Node] = []
    groups: dict[Face, list[tuple[int, Matrix, Group]]] = {}
    for node in nodes:
        if type(node) is not Placed or not (shown := _shown_through(node)):
            kept.append(node)
            continue
        window = transformed(rectangle(0, 0, node.face.width, node.face.height), node.matrix)
        others = groups.setdefault(shown.face, [])
        for index, matrix, group in others[-4:]:
            if max(abs(a - b) for a, b in zip(matrix, shown.matrix, strict=True)) < _SAME_PLACE:
                group.clip += window
                kept[index] = group
                break
        else:
            others.append((len(kept), shown.matrix, Group([shown], clip=window)))
            kept.append(node)
    return kept


def _shown_through(piece: Placed) -> Placed | None:
    """The drawing that a piece is nothing but a window on, and where that lies."""
    face, matrix = piece.face, piece.matrix
    size = face.width, face.height
    while len(face.nodes) == 1 and type(inner := face.nodes[0]) is Placed and not face.bleed:
        if (inner.face.width, inner.face.height) != size:
            return Placed(inner.face, then(inner.matrix, matrix))
        if inner.matrix != (1, 0, 0, 1, 0, 0):
            return None
        face = inner.face
    return None
