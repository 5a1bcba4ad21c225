"""The stamps, comments and filled-in fields that print over a page."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf.generic import StreamObject

from pnp.faces.pdfs.streams import entries, entry
from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import IDENTITY, Matrix, bounds, rectangle
from referee.base import limits

Box = tuple[float, float, float, float]

_HIDDEN, _PRINTED = 2, 4
_SEEN_BY_APPEARANCE_ALONE = ("/Link", "/Popup", "/FileAttachment", "/Sound", "/Movie", "/Screen", "/Text")


class Annotation(NamedTuple):
    """`appearance` is None for one that the file leaves to the viewer to draw. `layer` may hide it."""

    appearance: StreamObject | None
    matrix: Matrix = IDENTITY
    layer: Any = None


def box_of(holder: Any, key: str) -> Box | None:
    """Left, bottom, right and top, unless it is missing or empty."""
    sides = [float(side) for side in entries(holder, key)[:4] if isinstance(side, int | float)]
    if len(sides) != 4 or sides[0] == sides[2] or sides[1] == sides[3]:
        return None
    return min(sides[::2]), min(sides[1::2]), max(sides[::2]), max(sides[1::2])


def printed_annotations(page: Any) -> Iterator[Annotation]:
    for annotation in entries(page, "/Annots"):
        flags, place = entry(annotation, "/F"), box_of(annotation, "/Rect")
        if not isinstance(flags, int) or flags & (_HIDDEN | _PRINTED) != _PRINTED or not place:
            continue
        drawn = entry(annotation, "/AP", "/N")
        if isinstance(drawn, dict) and not isinstance(drawn, StreamObject):
            # A tick box has a drawing for each state, and may have none for being off.
            if isinstance(drawn := entry(drawn, str(entry(annotation, "/AS"))), StreamObject):
                yield from _placed(annotation, drawn, place)
        elif isinstance(drawn, StreamObject):
            yield from _placed(annotation, drawn, place)
        elif _shows_something(annotation):
            yield Annotation(None)


def _placed(annotation: Any, drawn: StreamObject, place: Box) -> Iterator[Annotation]:
    """The drawing's box, after its own matrix, is stretched to the annotation's place."""
    if box := box_of(drawn, "/BBox"):
        a, b, c, d, e, f = map(float, entries(drawn, "/Matrix") or IDENTITY)
        outline = transformed(rectangle(box[0], box[1], box[2] - box[0], box[3] - box[1]), (a, b, c, d, e, f))
        left, bottom, right, top = bounds(outline)
        if right > left and top > bottom:
            across, down = (place[2] - place[0]) / (right - left), (place[3] - place[1]) / (top - bottom)
            matrix = (across, 0, 0, down, place[0] - left * across, place[1] - bottom * down)
            yield Annotation(drawn, matrix, entry(annotation, "/OC"))


def _shows_something(annotation: Any) -> bool:
    if entry(annotation, "/Subtype") != "/Widget":
        return entry(annotation, "/Subtype") not in _SEEN_BY_APPEARANCE_ALONE
    for _ in range(limits.NESTING):
        if (value := entry(annotation, "/V")) is not None:
            return bool(value) and value != "/Off"
        annotation = entry(annotation, "/Parent")
    return False
