"""The browser's resvg is older than the command's. What it would draw wrongly is put another way, or refused."""

import re
from copy import deepcopy
from xml.etree.ElementTree import Element

from pnp.faces.values import numbers

_MARKERS = ("marker-start", "marker-mid", "marker-end")
_INHERITED = ("fill", "stroke", "color", *_MARKERS)
_SPELT_OUT = (*_MARKERS, "stroke-linejoin", "writing-mode")
_MARKED = ("path", "line", "polyline", "polygon", "rect", "circle", "ellipse")
_REFUSED_ELEMENTS = {"textPath": "text along a curve", "feDisplacementMap": "a filter that distorts"}
_BOTH_WAYS = "auto-start-reverse"
_MOST_COPIED = 50_000
_FONT = re.compile(r"((?:[\w-]+ +)*?)([\d.]+(?:[a-z]+|%))(?: */ *\S+)? +(.+)")
_PLACES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_LENGTH = re.compile(r"(-?\d*\.?\d+)(px|%|)")


def refusal(what: str) -> ValueError:
    return ValueError(f"in the browser, since it has {what}")


class OlderSvg:
    """Changes the elements in place. Their tags have no namespace, and their CSS is spelt out. Raises ValueError."""

    def __init__(self, root: Element) -> None:
        for element in root.iter():
            _spell_out(element)
        self._markers = {f"url(#{marker.get('id')})": marker for marker in root.iter("marker")}
        self._copies: dict[tuple[object, ...], Element] = {}
        self._copied = 0
        self._restate(root, {"fill": "black", "stroke": "none", "color": "black"}, [], False)
        root.extend(self._copies.values())

    def _restate(self, element: Element, above: dict[str, str], view: list[float], in_marker: bool) -> None:
        look = above | {name: value for name, value in element.items() if name in _INHERITED and value != "inherit"}
        _check(element, in_marker := in_marker or element.tag == "marker")
        for paint in ("fill", "stroke"):
            if look[paint] == "currentColor" and "color" in element.attrib:
                element.set(paint, "currentColor")
        for place in _MARKERS if element.tag in _MARKED and not in_marker else ():
            if (marker := self._markers.get(look.get(place, ""))) is not None:
                element.set(place, f"url(#{self._suited(marker, look, place == 'marker-start').get('id')})")
        if "transform-origin" in element.attrib and "transform" in element.attrib:
            x, y = _origin(element.attrib.pop("transform-origin"), view)
            element.set("transform", f"translate({x} {y}) {element.get('transform')} translate({-x} {-y})")
        if element.tag in ("svg", "symbol"):
            view = numbers(element.get("viewBox", ""))[2:]
        for index, child in enumerate(element):
            self._restate(child, look, view, in_marker)
            if child.tag == "svg" and "transform" in child.attrib:
                element[index] = Element("g", transform=child.attrib.pop("transform"))
                element[index].append(child)

    def _suited(self, marker: Element, look: dict[str, str], at_start: bool) -> Element:
        """An arrowhead may take its line's colours, and point backwards at the line's start."""
        paints = {f"context-{p}": look["color"] if look[p] == "currentColor" else look[p] for p in ("fill", "stroke")}
        turned = at_start and marker.get("orient") == _BOTH_WAYS
        if (key := (marker, turned, *paints.values())) not in self._copies:
            self._copies[key] = copy = deepcopy(marker)
            copy.set("id", f"suited-marker-{len(self._copies)}")
            for part in copy.iter():
                part.attrib |= {name: paints[value] for name, value in part.items() if value in paints}
                self._copied += 1
            if self._copied > _MOST_COPIED:
                raise refusal("too many different arrowheads")
            if marker.get("orient") == _BOTH_WAYS:
                copy.set("orient", "auto")
            if turned:
                x, y = ([*numbers(marker.get(name, "0")), 0][0] for name in ("refX", "refY"))
                (group := Element("g", transform=f"rotate(180 {x} {y})")).extend(copy)
                copy[:] = [group]
                copy.set("overflow", "visible")
        return self._copies[key]


def _check(element: Element, in_marker: bool) -> None:
    if not in_marker and {element.get("fill"), element.get("stroke")} & {"context-fill", "context-stroke"}:
        raise refusal("a part that takes its colour from where it is used")
    if element.tag == "radialGradient" and element.get("fr", "0").strip("0.%"):
        raise refusal('a gradient with an "fr"')
    if element.tag == "image" and ("width" in element.attrib) != ("height" in element.attrib):
        raise refusal("a picture with only a width or only a height")
    if "transform-origin" in element.attrib and {"gradientTransform", "patternTransform"} & set(element.attrib):
        raise refusal('a paint with a "transform-origin"')
    if element.tag in _REFUSED_ELEMENTS:
        raise refusal(_REFUSED_ELEMENTS[element.tag])
    if element.get("stroke-linejoin") == "miter-clip":
        raise refusal('corners of the kind "miter-clip"')
    if element.get("writing-mode", "").startswith(("tb", "vertical")):
        raise refusal("vertical text")


def _spell_out(element: Element) -> None:
    """What is still in `style`, but is not read there, becomes attributes."""
    kept = []
    for name, _, value in (each.partition(":") for each in element.attrib.pop("style", "").split(";") if each):
        if name == "font" and (found := _FONT.fullmatch(value)):
            element.attrib |= {"font-size": found[2], "font-family": found[3]}
            element.attrib |= {"font-style": "normal", "font-weight": "normal"}
            for word in found[1].split():
                if word in ("italic", "oblique"):
                    element.set("font-style", word)
                elif word.isdigit() or word.startswith(("bold", "lighter")):
                    element.set("font-weight", word)
        elif name == "marker":
            element.attrib |= dict.fromkeys(_MARKERS, value)
        elif name == "image-rendering":
            element.set(name, "optimizeSpeed" if value in ("pixelated", "crisp-edges") else value)
        elif name in _SPELT_OUT or (name.startswith("font-") and name != "font-kerning"):
            element.set(name, value)
        else:
            kept.append(f"{name}:{value}")
    if kept:
        element.set("style", ";".join(kept))


def _origin(written: str, view: list[float]) -> tuple[float, float]:
    words = [*written.split(), "center", "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()

    def place(axis: int) -> float:
        found = _LENGTH.fullmatch(_PLACES.get(words[axis], words[axis]))
        if not found or (found[2] == "%" and len(view) != 2):
            raise refusal('an unusual "transform-origin"')
        return float(found[1]) * (view[axis] / 100 if found[2] == "%" else 1)

    return place(0), place(1)
