"""The attributes that an element inherits from those around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pnp.faces.values import choice, colour, fraction, length, numbers
from pnp.model.shapes import INK, POINT, Colour, Paint
from referee.base import limits

_WEIGHTS = {"normal": False, "400": False, "bold": True, "600": True, "700": True}
ALIGNMENTS = {"start": 0.0, "middle": 0.5, "end": 1.0}


def _colour_or_none(text: str) -> Colour | None:
    return None if text == "none" else INK if _link(text) else colour(text)


def _link(text: str) -> str:
    return text.strip() if text.lstrip().startswith("url(") else ""


def _dashes(text: str) -> tuple[float, ...]:
    found = () if text == "none" else tuple(map(abs, numbers(text)))
    return found if sum(found) >= 0.01 else ()


_PAINT: dict[str, tuple[str, Callable[[str], Any]]] = {
    "fill": ("fill", _colour_or_none),
    "stroke": ("stroke", _colour_or_none),
    "stroke-width": ("width", length),
    "stroke-linecap": ("cap", lambda text: choice(text, {"butt": 0, "round": 1, "square": 2})),
    "stroke-linejoin": ("join", lambda text: choice(text, {"miter": 0, "round": 1, "bevel": 2})),
    "stroke-miterlimit": ("miter", lambda text: max(1, length(text))),
    "stroke-dasharray": ("dash", _dashes),
    "stroke-dashoffset": ("dash_offset", length),
    "fill-rule": ("even_odd", lambda text: choice(text, {"nonzero": False, "evenodd": True})),
    "fill-opacity": ("fill_opacity", fraction),
    "stroke-opacity": ("stroke_opacity", fraction),
}
_LETTERING: dict[str, tuple[str, Callable[[str], Any]]] = {
    "font-size": ("size", lambda text: min(max(length(text), 0.1), limits.PIECE_MILLIMETRES)),
    "font-weight": ("bold", lambda text: choice(text, _WEIGHTS)),
    "font-style": ("italic", lambda text: choice(text, {"normal": False, "italic": True})),
    "font-family": ("font", str),
    "letter-spacing": ("spacing", length),
    "text-anchor": ("anchor", lambda text: choice(text, ALIGNMENTS)),
}
PAINT, LETTERING = frozenset(_PAINT), frozenset(_LETTERING)
INHERITED = PAINT | LETTERING


@dataclass(frozen=True, eq=False, slots=True)
class Style:
    paint: Paint = field(default_factory=Paint)
    size: float = 10 * POINT
    bold: bool = False
    italic: bool = False
    font: str = ""
    spacing: float = 0
    anchor: float = 0
    # Each names a gradient, which may differ from face to face and so is looked up while drawing.
    fill_link: str = ""
    stroke_link: str = ""

    def updated(self, attributes: Mapping[str, str]) -> "Style":
        return self._with(*[item for item in attributes.items() if item[0] in INHERITED])

    @lru_cache(maxsize=1024)  # noqa: B019 (a style is small)
    def _with(self, *given: tuple[str, str]) -> "Style":
        attributes = dict(given)
        paint, lettering = (
            {table[name][0]: table[name][1](text) for name, text in attributes.items() if name in table}
            for table in (_PAINT, _LETTERING)
        )
        for name, link in ("fill", self.fill_link), ("stroke", self.stroke_link):
            if name in paint and _link(attributes[name]) != link:
                lettering[f"{name}_link"] = _link(attributes[name])
        if lettering:
            return replace(self, paint=self.paint._replace(**paint), **lettering)
        return replace(self, paint=self.paint._replace(**paint)) if paint else self
