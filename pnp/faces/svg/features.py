"""What a browser draws and resvg does not: rewritten where that can be done, and else told."""

from xml.etree.ElementTree import Element

from pnp.faces.svg.labels import inherited_look, label_as_text, label_lines
from pnp.faces.svg.viewport import Viewport
from pnp.faces.values import Caveat, DrawingError, transform
from referee.base.patterns import compile_late

_AS_PNG = "Save it as PNG instead."
_LABELS = Caveat(
    "has HTML labels, which print as plain text that may be shortened or out of place.",
    "Save it as PNG; or turn off Formatted Text and Word Wrap in draw.io, or htmlLabels in Mermaid.",
)
_HTML = Caveat("has a part that is drawn in HTML, which is left out.", _AS_PNG)
_MOVING = Caveat("is an animation, and prints as it stands before it starts.", "Save the frame that you want as PNG.")
_ELEMENTS = {
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), _MOVING),
    "meshgradient": Caveat("has a mesh gradient, which is left out.", _AS_PNG),
    "hatch": Caveat("has a hatch, which is left out.", _AS_PNG),
}
# Properties that change what a browser shows and that resvg passes over, with the values that do so.
_PROPERTIES = {
    "vector-effect": compile_late("non-scaling-stroke"),
    "transform-box": compile_late("(fill|stroke|content|border)-box"),
    "clip-path": compile_late(r"(circle|ellipse|inset|polygon|path|rect|xywh)\(.*"),
    "mask-image": compile_late(r".*\(.*"),
    "text-shadow": compile_late(r".*\d.*"),
    "text-transform": compile_late("uppercase|lowercase|capitalize"),
    **dict.fromkeys(("rotate", "scale", "translate"), compile_late(r".*\d.*")),
}
_NATIVE = {("text", "rotate"), ("tspan", "rotate"), ("animateMotion", "rotate"), ("feDisplacementMap", "scale")}
_UNDERSTOOD = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_NOT_DRAWN = ("title", "desc", "metadata")


def simplify_features(root: Element, viewport: Viewport) -> list[Caveat]:
    """Changes the elements in place: no HTML, links or choices are left, and a background is a shape."""
    caveats: list[Caveat] = []
    _simplify(root, {}, caveats)
    if (background := root.attrib.pop("background-color", "none")).startswith(("#", "rgba")):
        box = dict(zip(("x", "y", "width", "height"), map(str, viewport.shown), strict=True))
        root.insert(0, Element("rect", {**box, "fill": background, "fill-opacity": "1", "stroke": "none"}))
    return caveats


def unsupported_features(root: Element) -> list[Caveat]:
    caveats = []
    dashed = any(element.get("stroke-dasharray", "none") != "none" for element in root.iter())
    for element in root.iter():
        caveats += [_ELEMENTS[element.tag]] if element.tag in _ELEMENTS else []
        for name, value in element.items():
            if name in ("animation", "animation-name") and value != "none":
                caveats.append(_MOVING)
            elif _is_passed_over(element.tag, name, value) or (name == "pathLength" and dashed):
                caveats.append(Caveat(f'uses "{name}" in a way that only a browser draws.', _AS_PNG))
    return caveats


def _is_passed_over(tag: str, name: str, value: str) -> bool:
    if name == "transform":
        return not _is_transform(value)
    return name in _PROPERTIES and bool(_PROPERTIES[name].fullmatch(value)) and (tag, name) not in _NATIVE


def _is_transform(value: str) -> bool:
    try:
        transform(value)
    except DrawingError:
        return False
    return True


def _simplify(element: Element, look: dict[str, str], caveats: list[Caveat]) -> None:
    look = inherited_look(element, look)
    # Browsers take every feature as given, so draw.io's "Text is not SVG" never shows.
    element.attrib.pop("requiredFeatures", None)
    if element.tag == "a":
        element.attrib = {name: value for name, value in element.items() if not name.endswith(("href", "target"))}
        element.tag = "g"
    if element.tag == "switch":
        element.tag, element[:] = "g", _chosen(element, caveats)
    for index, child in enumerate(element):
        if child.tag == "foreignObject":
            element[index] = _in_place_of(child, look, caveats)
        elif child.tag == "a" and element.tag in ("text", "tspan", "textPath"):
            _simplify(child, look, caveats)
            child.tag = "tspan"
        else:
            _simplify(child, look, caveats)


def _chosen(switch: Element, caveats: list[Caveat]) -> list[Element]:
    """The first choice that a browser could draw, or the fallback after it if that one is HTML."""
    choices = [child for child in switch if child.tag not in _NOT_DRAWN and child.tag[0] != "{" and _is_met(child)]
    if len(choices) > 1 and choices[0].tag == "foreignObject":
        caveats += [_LABELS] * bool(label_lines(choices.pop(0)))
    return choices[:1]


def _is_met(choice: Element) -> bool:
    languages = [language.strip()[:2] for language in choice.get("systemLanguage", "en").split(",")]
    return "en" in languages and choice.get("requiredExtensions", _UNDERSTOOD[0]) in _UNDERSTOOD


def _in_place_of(label: Element, look: dict[str, str], caveats: list[Caveat]) -> Element:
    shows = _is_met(label) and label.get("display") != "none"
    if shows and label_lines(label):
        caveats.append(_LABELS)
        return label_as_text(label, look)
    # Mermaid writes an empty label of no size for every bare arrow.
    caveats += [_HTML] * bool(shows and len(label) and "0" not in (label.get("width", "0"), label.get("height", "0")))
    return Element("g")
