"""Whether a picture would lose only plain ground if its edges were cropped.

`kept` is the share of its width and of its height that would stay, about its middle.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import IDENTITY, Face, Group, Matrix, Node, Shape, bounds, then

if TYPE_CHECKING:
    from PIL import Image

EDGE_PIXELS = 400
# Of 255 levels: more than JPEG's noise, and less than a thin line leaves when it is scaled down.
_EVEN = 16


def pixels_are_plain(picture: "Image.Image", kept: tuple[float, float]) -> bool:
    from PIL import Image

    image = picture.copy()
    image.thumbnail((EDGE_PIXELS, EDGE_PIXELS), Image.Resampling.BOX)
    width, height = image.size
    x, y = round(width * (1 - kept[0]) / 2), round(height * (1 - kept[1]) / 2)
    boxes = [(0, 0, x, height), (width - x, 0, width, height), (0, 0, width, y), (0, height - y, width, height)]
    # Colours that cannot be seen, where it is clear, all become one.
    seen = image.convert("RGBa") if image.mode == "RGBA" else image
    bands = (band for box in boxes if box[0] < box[2] and box[1] < box[3] for band in seen.crop(box).split())
    return all(max(levels := band.tobytes()) - min(levels) <= _EVEN for band in bands)


def shapes_are_plain(face: Face, kept: tuple[float, float]) -> bool:
    x, y = face.width * (1 - kept[0]) / 2, face.height * (1 - kept[1]) / 2

    def is_spared(shape: Shape, matrix: Matrix) -> bool:
        if shape.paint.fill_gradient or shape.paint.stroke_gradient:
            return False
        left, top, right, bottom = bounds(transformed(shape.outline, matrix))
        is_box = len(shape.outline) <= 6 and not shape.paint.stroke and all(verb != "c" for verb, _ in shape.outline)
        is_ground = is_box and max(left, top) <= 0 and right >= face.width and bottom >= face.height
        across = not x or (left >= x and right <= face.width - x)
        return is_ground or (across and (not y or (top >= y and bottom <= face.height - y)))

    def are_spared(nodes: Iterable[Node], matrix: Matrix) -> bool:
        return all(
            are_spared(node.children, then(node.matrix, matrix))
            if isinstance(node, Group)
            else isinstance(node, Shape) and is_spared(node, matrix)
            for node in nodes
        )

    return are_spared(face.nodes, IDENTITY)
