"""SVG pictures: kept as vectors where every feature is one that we draw, else turned into pixels by resvg."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from pnp.faces.budget import Budget
from pnp.faces.svg.features import simplify_features, unsupported_features
from pnp.faces.svg.shapes import ShapeReader
from pnp.faces.svg.viewport import viewport_of
from pnp.faces.values import Caveat, DrawingError
from pnp.model.shapes import IDENTITY, Face, Group
from pnp.text.fonts import stock_font
from referee.base import limits
from referee.base.faults import FaultError
from referee.base.patterns import compile_late

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_ROOT_ATTRIBUTES = ("width", "height", "viewBox", "version", "x", "y", "baseProfile", "preserveAspectRatio")
_HARMLESS = compile_late(
    r"\{.*|data-.*|aria-.*|role|class|font-.*|line-height|stop-.*|enable-background|color|color-scheme|clip-rule"
    r"|pointer-events|cursor|overflow|focusable|(max|min)-(width|height)|background-color|content|(text|shape)-rendering"
)
_WITH_UNIT = compile_late(r"[-\d.]+(mm|cm|in|pt)")
_DEFAULTS = {"display": "inline", "visibility": "visible", "paint-order": "normal", "vector-effect": "none"}
_REMEDY = "Open it in a drawing program, and save it again as plain SVG or as PNG."
_OWN_ELEMENT = compile_late(r"#[^/\\]*")
# Values that need no CSS library to be read, as in all of the shipped art.
_PLAIN_PAINT = compile_late(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|none|white|black|url\(#[^)]*\)")
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
# A translucent group is written in a box that reaches this far.
_LAYER_REACH = 9999


class Embedded(NamedTuple):
    """A picture inside an SVG file, as a data address."""

    address: str
    caveats: list[Caveat]


class SvgFile:
    """A parsed SVG file. `embed` turns the name of a picture that it links to into a data address."""

    def __init__(self, data: bytes, embed: Callable[[str], Embedded], current_colour: str = "") -> None:
        try:
            _check_size(data := data.lstrip())
            self._root = ElementTree.fromstring(data)
        except (expat.ExpatError, ElementTree.ParseError, ValueError, LookupError) as error:
            raise DrawingError(f"It is not a picture that can be read ({error}).", _REMEDY) from None
        if self._root.tag.removeprefix(_SVG) != "svg":
            raise DrawingError("It is not an SVG picture.", _REMEDY)
        for element in self._root.iter():
            element.tag = element.tag.removeprefix(_SVG)
            if element.tag == "flowRoot" and "".join(element.itertext()).strip():
                remedy = "In Inkscape, select that text and choose Text > Convert to Text."
                raise DrawingError("It has flowed text, which only Inkscape can show.", remedy)
            if _XLINK_HREF in element.attrib:
                element.set("href", element.attrib.pop(_XLINK_HREF))
        # Reads the file again, with another colour for currentColor.
        self.in_colour = partial(SvgFile, data, embed) if _takes_colour(data, self._root) else None
        if current_colour:
            self._root.set("color", current_colour)
        self.caveats: list[Caveat] = []
        if any(map(_has_css, self._root.iter())):
            from pnp.faces.svg.style_sheets import spell_out_styles

            self.caveats += spell_out_styles(self._root)
        self._viewport = viewport_of(self._root)
        self.width, self.height = self._viewport.width, self._viewport.height
        self.caveats += simplify_features(self._root, self._viewport) + unsupported_features(self._root)
        self.has_links = False
        self._embed_links(embed)
        self._is_small = len(data) <= limits.VECTOR_BYTES

    def has(self, tag: str) -> bool:
        return self._root.find(f".//{tag}") is not None

    @cached_property
    def vectors(self) -> Face | None:
        """None if the file uses anything that only resvg draws correctly, or is too large to be worth keeping."""
        far = max(map(abs, self._viewport.shown)) > _LAYER_REACH / 2
        if not self._is_small or (far and self._root.find(".//*[@opacity]") is not None):
            return None
        try:
            if _clips_even_odd(self._root):
                return None
            root = _simplified(self._root)
            root.tag = "g"
            for name in _ROOT_ATTRIBUTES:
                root.attrib.pop(name, None)
            nodes = ShapeReader(Budget()).draw(root)
        except (DrawingError, FaultError):
            return None
        matrix = self._viewport.matrix
        return Face(self.width, self.height, nodes if matrix == IDENTITY else [Group(nodes, matrix)])

    def source(self, **size: str) -> str:
        """The file as resvg is given it."""
        root = Element("svg", self._root.attrib, xmlns=_SVG[1:-1], **size)
        root.extend(self._root)
        return ElementTree.tostring(root, encoding="unicode")

    def png(self, columns: int) -> bytes:
        from pnp.faces.svg.pixels import svg_to_png
        from pnp.faces.svg.slow_drawings import given_up_once

        rows = max(1, round(columns * self.height / self.width))
        source = self.source(width=str(columns), height=str(rows), viewBox=" ".join(map(str, self._viewport.box)))
        fonts = [bytes(stock_font(name).face.blob.data) for name in ("figo", "figbo", "figit") if self.has("text")]
        seconds = limits.DRAWING_SECONDS + columns * rows / 1e6
        try:
            with given_up_once(self.source(), columns):
                return svg_to_png(source, fonts, seconds)
        except ValueError as error:
            raise DrawingError(f"It cannot be drawn ({error}).", "Save it as PNG instead.") from None

    def _embed_links(self, embed: Callable[[str], Embedded]) -> None:
        """resvg would follow a link to anywhere, so it is never handed one."""
        for element in self._root.iter():
            for name, link in element.items():
                if name.endswith("href") and not _OWN_ELEMENT.fullmatch(link):
                    self.has_links = True
                    found = embed(link.strip())
                    element.set(name, found.address)
                    self.caveats += [Caveat(f"holds a picture that {c.problem}", c.remedy) for c in found.caveats]


def _takes_colour(data: bytes, root: Element) -> bool:
    return b"currentcolor" in data.lower() and root.get("color", "currentColor").lower() == "currentcolor"


def _has_css(element: Element) -> bool:
    return element.tag == "style" or any(
        name == "style" or "var(" in value or (name in _PAINTS and not _PLAIN_PAINT.fullmatch(value))
        for name, value in element.items()
    )


def _check_size(data: bytes) -> None:
    """Reads the file once without keeping any of it. Illustrator declares entities, so short ones are allowed."""
    count = depth = 0

    def refuse(what: str) -> None:
        raise DrawingError(f"It {what}.", "Save it as PNG instead.")

    def start(*_: object) -> None:
        nonlocal count, depth
        count, depth = count + 1, depth + 1
        if count > limits.SHAPES or depth > limits.NESTING:
            refuse(f"has more than {limits.SHAPES:,} shapes, or they nest more than {limits.NESTING} deep")

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or "&" in value or len(value) * references > limits.FILE_BYTES:
            refuse(f'declares the entity "{name[:40]}", which is a link or expands too far')

    references = data.count(b"&")
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, entity
    parser.Parse(data, True)


def _clips_even_odd(element: Element, rule: str = "", in_clip: bool = False) -> bool:
    rule = element.get("clip-rule", rule)
    if in_clip and rule == "evenodd" and element.tag in ("path", "polygon", "polyline"):
        return True
    return any(_clips_even_odd(child, rule, element.tag == "clipPath") for child in element)


def _simplified(element: Element) -> Element:
    """A copy without what editors add for themselves. Raises DrawingError for what is left to resvg."""
    kept = {n: v for n, v in element.items() if not _HARMLESS.fullmatch(n) and _DEFAULTS.get(n) != v}
    if element.tag == "stop":
        kept |= {name: value for name, value in element.items() if name.startswith("stop-")}
    in_units = element.tag != "svg" and any(map(_WITH_UNIT.fullmatch, kept.values()))
    shifted_clip = element.tag == "use" and "clip-path" in kept and ("x" in kept or "y" in kept)
    # Any path may cross itself or have holes, and then no winding gives its union with another.
    paths = element.tag == "clipPath" and any(child.tag in ("path", "polygon", "polyline") for child in element)
    if in_units or shifted_clip or (paths and len(element) > 1):
        raise DrawingError("Units and some clips are left to resvg.", "")
    copy = Element(element.tag, kept)
    copy.extend([_simplified(child) for child in element if child.tag != "metadata" and child.tag[0] != "{"])
    return copy
