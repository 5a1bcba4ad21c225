"""The SVG that ziamath writes, as one outline to fill."""

import math
from xml.etree.ElementTree import Element

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from pnp.model.shapes import Outline, Segment

_Point = tuple[float, float]


class _OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: _Point) -> None:
        self.segments.append(("m", point))

    def _lineTo(self, point: _Point) -> None:
        self.segments.append(("l", point))

    def _curveToOne(self, first: _Point, second: _Point, end: _Point) -> None:
        self.segments.append(("c", (*first, *second, *end)))

    def _closePath(self) -> None:
        self.segments.append(("h", ()))


def svg_outline(svg: Element, shift: float, scale: float) -> Outline:
    """Moved right and then scaled. Raises ValueError for what is no glyph, bar, box or stroke."""
    outline = _OutlinePen()
    pen = TransformPen(outline, (scale, 0, 0, scale, shift * scale, 0))
    symbols = {f"#{symbol.get('id')}": symbol for symbol in svg.iter("symbol")}
    for element in svg:
        x, y, width, height, thickness = (
            float(element.get(name, 0)) for name in ("x", "y", "width", "height", "stroke-width")
        )
        if element.tag == "use":
            symbol = symbols[element.attrib["href"]]
            left, top, _, tall = map(float, symbol.attrib["viewBox"].split())
            size = height / tall
            for path in symbol:
                parse_path(path.get("d", ""), TransformPen(pen, (size, 0, 0, size, x - left * size, y - top * size)))
        elif element.tag == "rect" and thickness:
            for level in (y, y + height):
                _stroke(pen, x - thickness / 2, level, x + width + thickness / 2, level, thickness)
            for side in (x, x + width):
                _stroke(pen, side, y, side, y + height, thickness)
        elif element.tag == "rect":
            _stroke(pen, x, y + height / 2, x + width, y + height / 2, height)
        elif element.tag == "path" and thickness:
            _, x1, y1, _, x2, y2 = element.attrib["d"].split()
            _stroke(pen, float(x1), float(y1), float(x2), float(y2), thickness)
        elif element.tag != "symbol":
            raise ValueError(element.tag)
    return tuple(outline.segments)


def _stroke(pen: TransformPen, x1: float, y1: float, x2: float, y2: float, thickness: float) -> None:
    """Clockwise like the glyphs, so that no hole opens where it crosses one."""
    if not thickness:
        return  # the missing bar of a binomial, which a printer would draw as thin as it can
    share = thickness / 2 / (math.hypot(x2 - x1, y2 - y1) or 1)
    dx, dy = (y2 - y1) * share, (x1 - x2) * share
    pen.moveTo((x1 + dx, y1 + dy))
    for corner in ((x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)):
        pen.lineTo(corner)
    pen.closePath()
