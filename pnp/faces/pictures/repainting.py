"""Giving a picture other colours."""

import io
import zlib
from collections.abc import Callable, Iterator
from itertools import compress

from pnp.faces.colour_vision import contrast
from pnp.model.shapes import Bitmap, Colour, Face, Group, Node, Paint, Shape

# Of 255 levels. Drawing programs have blacks of their own, such as #231f20.
_BLACK = 40
_WHITE = 240
_COLUMNS = 2000


def paints_in(nodes: list[Node]) -> Iterator[Paint]:
    for node in nodes:
        if isinstance(node, Group):
            yield from paints_in(node.children)
        elif isinstance(node, Shape):
            yield node.paint


def with_paints(face: Face, changed: Callable[[Paint], Paint]) -> Face:
    def repaint(node: Node) -> Node:
        if isinstance(node, Group):
            return Group([repaint(child) for child in node.children], node.matrix, node.clip, node.opacity)
        return Shape(node.outline, changed(node.paint)) if isinstance(node, Shape) else node

    return Face(face.width, face.height, [repaint(node) for node in face.nodes], face.digest)


def only_colour(face: Face) -> Colour | None:
    """The colour of a drawing that has just one."""
    paints = set(paints_in(face.nodes))
    found = {colour for paint in paints for colour in (paint.fill, paint.stroke) if colour}
    is_shaded = any(paint.fill_gradient or paint.stroke_gradient for paint in paints)
    return found.pop() if len(found) == 1 and not is_shaded else None


def are_white_shapes(face: Face) -> bool:
    colour = only_colour(face)
    return colour is not None and min(colour) >= _WHITE


def are_white_pixels(bitmap: Bitmap) -> bool:
    """On a clear ground."""
    if bitmap.jpeg or not bitmap.alpha:
        return False
    data, seen = zlib.decompress(bitmap.data), zlib.decompress(bitmap.alpha).translate(bytes(128) + b"\1" * 128)
    step = len(data) // len(seen)
    return 1 in seen and all(level >= _WHITE for band in range(step) for level in compress(data[band::step], seen))


def follows_text(own: Colour, text: Colour) -> bool:
    """Whether an icon of one colour takes a text's. Beside text that is nearly black itself, black stays."""
    return max(own) <= _BLACK and contrast(text, (0, 0, 0)) >= 2


def repainted(face: Face, colour: Colour) -> Face:
    return with_paints(face, lambda paint: paint._replace(fill=paint.fill and colour, stroke=paint.stroke and colour))


def silhouette_colour(data: bytes) -> Colour | None:
    """The colour of pixels that have just one, on a clear ground."""
    from pnp.faces.pictures.bitmaps import decoded

    image = decoded(data, _COLUMNS)[0]
    if image.mode not in ("RGBA", "LA") or not (alpha := image.getchannel("A")).histogram()[0]:
        return None
    counts = image.convert("RGB").histogram(alpha.point(lambda level: 255 * (level > 127)))
    bands = [[level for level in range(256) if counts[start + level]] for start in (0, 256, 512)]
    if not all(band and band[-1] - band[0] <= _BLACK for band in bands):
        return None
    return bands[0][0], bands[1][0], bands[2][0]


def repainted_pixels(data: bytes, colour: Colour) -> bytes:
    """A silhouette, as a PNG file."""
    from PIL import Image

    from pnp.faces.pictures.bitmaps import decoded

    alpha = decoded(data, _COLUMNS)[0].getchannel("A")
    image, file = Image.new("RGB", alpha.size, colour), io.BytesIO()
    image.putalpha(alpha)
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
