"""The outline of each SVG shape."""

import pickle
from collections.abc import Mapping
from itertools import count, pairwise

from pnp.faces.svg.code_version import shape_code_version
from pnp.faces.values import LARGEST, DrawingError, length, numbers
from pnp.model.shapes import Matrix, Outline, Segment, apply, bounds, polyline, rectangle
from referee.base.cache import cached

GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
    "path": ("d",),
}
# How far a corner's control points lie from the corner, as a share of its radius, for a quarter circle.
_CORNER = 0.44772
_LONGEST_PATH = 500_000
_FIRST_FEW = 12
_paths_read = count()

Point = tuple[float, float]


def outline_of(tag: str, attributes: Mapping[str, str]) -> Outline:
    if tag == "path":
        return _path(attributes.get("d", ""))
    if tag in ("polyline", "polygon"):
        found = numbers(attributes.get("points", ""))
        return polyline(*zip(found[::2], found[1::2], strict=False), closed=tag == "polygon")
    match tag, [length(attributes.get(name, "0")) for name in GEOMETRY[tag]]:
        case "rect", [x, y, width, height, rx, ry]:
            return rounded(x, y, width, height, *_radii(attributes, rx, ry))
        case "line", [x1, y1, x2, y2]:
            return polyline((x1, y1), (x2, y2))
        case _, [x, y, *radii]:
            rx, ry = _radii(attributes, radii[0], radii[-1])
    if not (ring := rounded(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)):
        return ()
    # Dashes start at three o'clock, a quarter after a rounded rectangle's.
    return (("m", (x + rx, y)), *ring[2:5], ring[1], ring[5])


def _radii(attributes: Mapping[str, str], rx: float, ry: float) -> Point:
    """One that is not given is as the other."""
    return rx if "rx" in attributes else ry, ry if "ry" in attributes else rx


def rounded(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Outline:
    if width <= 0 or height <= 0:
        return ()
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if rx <= 0 or ry <= 0:
        return rectangle(x, y, width, height)
    right, bottom, kx, ky = x + width, y + height, rx * _CORNER, ry * _CORNER
    segments: Outline = (
        ("m", (x + rx, y)),
        ("l", (right - rx, y)),
        ("c", (right - kx, y, right, y + ky, right, y + ry)),
        ("l", (right, bottom - ry)),
        ("c", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("l", (x + rx, bottom)),
        ("c", (x + kx, bottom, x, bottom - ky, x, bottom - ry)),
        ("l", (x, y + ry)),
        ("c", (x, y + ky, x + kx, y, x + rx, y)),
        ("h", ()),
    )
    if (2 * rx, 2 * ry) == (width, height):
        return tuple(segment for segment in segments if segment[0] != "l")
    return segments


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(n for x, y in zip(points[::2], points[1::2], strict=True) for n in apply(matrix, x, y)))
        for verb, points in outline
    )


def clockwise(outline: Outline) -> Outline:
    """The same shape, drawn the other way round if need be. Outlines that wind alike add up to their union."""
    lines: list[list[Segment]] = []
    for verb, points in outline:
        if verb == "m" or not lines:
            lines.append([])
        lines[-1] += [(verb, points)] * bool(points)
    area = 0.0
    for line in lines:
        corners = [corner for _, points in line for corner in zip(points[::2], points[1::2], strict=True)]
        area += sum(a * d - b * c for (a, b), (c, d) in zip(corners, corners[1:] + corners[:1], strict=True))
    return outline if area >= 0 else tuple(segment for line in lines for segment in _backwards(line))


def _backwards(line: list[Segment]) -> Outline:
    steps = ((verb, (*points[-4:-2], *points[-6:-4], *before[-2:])) for (_, before), (verb, points) in pairwise(line))
    return (("m", line[-1][1][-2:]), *reversed(list(steps)), ("h", ()))


def _path(data: str) -> Outline:
    """Loading the parser takes as long as drawing forty cards, and most decks have only a few paths. Those are kept."""
    if len(data) > _LONGEST_PATH:
        raise DrawingError(f"A path is longer than {_LONGEST_PATH:,} characters.", "Draw it more simply.", final=True)
    if next(_paths_read) >= _FIRST_FEW:
        return _parsed_path(data)
    key = f"Path {shape_code_version()} {data}"
    outline: Outline = pickle.loads(cached(key, lambda: pickle.dumps(_parsed_path(data), 4)))
    return outline


def _parsed_path(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path

    pen = Pen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        pen.segments = []
    outline = tuple(pen.segments)
    if data.strip() and not (outline and outline[0][0] == "m" and all(abs(n) < LARGEST for n in bounds(outline))):
        raise DrawingError(
            f'The path "{data[:40]}" cannot be read.', "Start it with M, and check its numbers.", value=data
        )
    return outline


class Pen:
    """Takes down what fontTools or HarfBuzz draws; the method names are theirs."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._start = self._at = (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self.segments.append(("m", point))
        self._start = self._at = point

    def lineTo(self, point: Point) -> None:
        self.segments.append(("l", point))
        self._at = point

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("c", (*first, *second, *end)))
        self._at = end

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.segments.append(("h", ()))
        self._at = self._start

    def endPath(self) -> None:
        """An open line needs no mark."""
