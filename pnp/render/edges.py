"""Bleed for a picture that has none: the colours at its edges, carried outwards."""

import zlib
from collections.abc import Callable

from PIL import Image

from pnp.model.shapes import Bitmap, CarriedEdges, Face, Group, Node
from pnp.render.pixels import page_images

_DPI = 150
_LONGEST = 1500
# In millimetres. The very edge may hold a cutting line, or a sliver of the next card.
_INSET = 0.5


def carried_edges(edges: CarriedEdges, as_pdf: Callable[[Face], bytes], grey: bool) -> list[Node]:
    """Strips that reach a little under the picture, so that no white line shows at its edge."""
    face, bleed = edges.face, edges.bleed
    width, height = face.width + 2 * face.bleed, face.height + 2 * face.bleed
    dpi = min(_DPI, _LONGEST * 25.4 / max(width, height))
    image = page_images(as_pdf(face), dpi)[0].convert("L" if grey else "RGB")
    inset = min(round(_INSET * dpi / 25.4), (min(image.size) - 1) // 2)
    inner = image.crop((inset, inset, image.width - inset, image.height - inset))
    columns, rows = inner.size
    # The inner pixels' place, and the bleed's outer edge.
    skipped = inset * 25.4 / dpi - face.bleed
    xs = (-bleed, skipped, face.width - skipped, face.width + bleed)
    ys = (-bleed, skipped, face.height - skipped, face.height + bleed)
    across, down = ((0, 1), (0, columns), (columns - 1, columns)), ((0, 1), (0, rows), (rows - 1, rows))
    nodes: list[Node] = []
    # The corners go first, and reach under the sides.
    for column, row in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (1, 2), (0, 1), (2, 1)):
        strip = inner.crop((across[column][0], down[row][0], across[column][1], down[row][1]))
        lap = 0.2 * (1 not in (column, row))
        left, top = xs[column] - lap * (column == 2), ys[row] - lap * (row == 2)
        size = xs[column + 1] - xs[column] + lap, ys[row + 1] - ys[row] + lap
        nodes.append(Group([_bitmap(strip)], (size[0], 0, 0, size[1], edges.x + left, edges.y + top)))
    return nodes


def _bitmap(image: Image.Image) -> Bitmap:
    return Bitmap(image.width, image.height, zlib.compress(image.tobytes()), grey=image.mode == "L")
