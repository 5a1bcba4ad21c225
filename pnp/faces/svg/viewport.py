"""How large an SVG file is, and which part of its drawing shows there."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.faces.values import LARGEST, DrawingError, numbers
from pnp.model.shapes import Matrix
from referee.base.patterns import compile_late

_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
_SIDE = compile_late(rf"\+?(\d+\.?\d*(?:e[-+]?\d+)?|\.\d+)({'|'.join(_PIXELS)})")
_ALIGNMENT = compile_late(r"x(Min|Mid|Max)Y(Min|Mid|Max)")
_SHARES = {"Min": 0, "Mid": 0.5, "Max": 1}
_THINNEST = 1000

# Left, top, width and height, in the drawing's own units.
Box = tuple[float, float, float, float]


class Viewport(NamedTuple):
    """`box` is the viewBox. `shown` is more or less than that where the file's width and height have another shape."""

    box: Box
    shown: Box
    width: float
    height: float

    @property
    def matrix(self) -> Matrix:
        left, top, width, height = self.shown
        across, down = self.width / width, self.height / height
        return (across, 0, 0, down, -left * across, -top * down)


def viewport_of(root: Element) -> Viewport:
    columns, rows = (_pixels(root.get(name, "")) for name in ("width", "height"))
    found = numbers(root.get("viewBox", "")) or [0, 0, columns, rows]
    if len(found) != 4 or not _is_sound(*found[2:]):
        raise DrawingError("It does not say how large it is.", "Give it a viewBox, or a width and a height.")
    left, top, width, height = found
    box = (left, top, width, height)
    if not _is_sound(columns, rows) or abs(columns / rows * height / width - 1) < 0.001:
        return Viewport(box, box, width, height)
    rule = root.get("preserveAspectRatio", "")
    if "none" in rule:
        return Viewport(box, box, width, width * rows / columns)
    scale = (max if "slice" in rule else min)(columns / width, rows / height)
    across, down = aligned.groups() if (aligned := _ALIGNMENT.search(rule)) else ("Mid", "Mid")
    wide, high = columns / scale, rows / scale
    shown = (left + (width - wide) * _SHARES[across], top + (height - high) * _SHARES[down], wide, high)
    return Viewport(box, shown, wide, high)


def _pixels(side: str) -> float:
    """0 for a side that is left to the page, such as "100%"."""
    found = _SIDE.fullmatch(side.strip().lower())
    return float(found[1]) * _PIXELS[found[2]] if found else 0


def _is_sound(*sides: float) -> bool:
    return min(sides) >= max(0.001, max(sides) / _THINNEST) and max(sides) <= 100 * LARGEST
