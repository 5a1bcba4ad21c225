"""SVG pictures: kept as vectors where every feature is one that we draw, else turned into pixels by resvg."""

import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from pnp.faces.budget import Budget
from pnp.faces.svg_shapes import ShapeReader
from pnp.faces.values import DrawingError, length, numbers
from pnp.model.shapes import Face, Group, move
from pnp.text.fonts import stock_font
from referee.base import limits
from referee.base.faults import FaultError

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_PIXEL = 25.4 / 96
_ROOT_ATTRIBUTES = ("width", "height", "viewBox", "version", "x", "y", "baseProfile", "preserveAspectRatio")
_HARMLESS = re.compile(r"\{.*|-inkscape.*|data-.*|aria-.*|role|class|font-.*|line-height|stop-.*|enable-background")
_WITH_UNIT = re.compile(r"[-\d.]+(mm|cm|in|pt)")
_DEFAULTS = {"display": "inline", "visibility": "visible", "paint-order": "normal", "vector-effect": "none"}
_REMEDY = "Open it in a drawing program, and save it again as plain SVG or as PNG."
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_THINNEST = 1000


class SvgFile:
    """A parsed SVG file. `embed` turns the name of a picture that it links to into a data address."""

    def __init__(self, data: bytes, embed: Callable[[str], str]) -> None:
        try:
            _check_size(data := data.lstrip())
            self._root = ElementTree.fromstring(data)
        except (expat.ExpatError, ElementTree.ParseError, ValueError, LookupError) as error:
            raise DrawingError(f"It is not a picture that can be read ({error}).", _REMEDY) from None
        if self._root.tag.removeprefix(_SVG) != "svg":
            raise DrawingError("It is not an SVG, PNG or JPEG picture.", _REMEDY)
        for element in self._root.iter():
            element.tag = element.tag.removeprefix(_SVG)
            if element.tag == "flowRoot" and "".join(element.itertext()).strip():
                remedy = "In Inkscape, select that text and choose Text > Convert to Text."
                raise DrawingError("It has flowed text, which only Inkscape can show.", remedy)
            if _XLINK_HREF in element.attrib:
                element.set("href", element.attrib.pop(_XLINK_HREF))
            # resvg would follow a link to anywhere, so it is never handed one.
            for name, link in element.items():
                if name.endswith("href") and element.tag != "a" and not _OWN_ELEMENT.fullmatch(link):
                    element.set(name, embed(link))
        self._box = self._view_box()
        self._is_small = len(data) <= limits.VECTOR_BYTES
        self.width, self.height = self._box[2:]

    def vectors(self) -> Face | None:
        """None if the file uses anything that only resvg draws correctly, or is too large to be worth keeping."""
        if not self._is_small:
            return None
        try:
            root = _simplified(self._root)
            root.tag = "g"
            for name in _ROOT_ATTRIBUTES:
                root.attrib.pop(name, None)
            nodes = ShapeReader(Budget()).draw(root)
        except (DrawingError, FaultError):
            return None
        left, top = self._box[:2]
        return Face(self.width, self.height, [Group(nodes, move(-left, -top))] if left or top else nodes)

    def png(self, columns: int) -> bytes:
        from pnp.faces.svg_pixels import svg_to_png

        rows = max(1, round(columns * self.height / self.width))
        view_box = " ".join(map(str, self._box))
        self._root.attrib.update(xmlns=_SVG[1:-1], width=str(columns), height=str(rows), viewBox=view_box)
        lettered = self._root.find(".//text") is not None
        fonts = [bytes(stock_font(name).face.blob.data) for name in ("figo", "figbo", "figit") if lettered]
        seconds = limits.DRAWING_SECONDS + columns * rows / 1e6
        try:
            return svg_to_png(ElementTree.tostring(self._root, encoding="unicode"), fonts, seconds)
        except ValueError as error:
            raise DrawingError(f"It cannot be drawn ({error}).", "Save it as PNG instead.") from None

    def _view_box(self) -> list[float]:
        box = numbers(self._root.get("viewBox", ""))
        sides = (self._root.get("width", "%"), self._root.get("height", "%"))
        if not box and "%" not in "".join(sides):
            box = [0, 0, *(length(side) / (_PIXEL if re.search("mm|cm|in|pt", side) else 1) for side in sides)]
        if len(box) != 4 or min(box[2:]) < max(0.001, max(box[2:]) / _THINNEST):
            raise DrawingError("It does not say how large it is.", "Give it a viewBox, or a width and a height.")
        return box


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


def _simplified(element: Element) -> Element:
    """A copy with `style` spelt out as attributes, and without what editors add for themselves."""
    attributes = dict(element.attrib)
    for declaration in attributes.pop("style", "").split(";"):
        name, _, value = declaration.partition(":")
        if name.strip():
            attributes[name.strip()] = value.strip()
    kept = {n: v for n, v in attributes.items() if not _HARMLESS.fullmatch(n) and _DEFAULTS.get(n) != v}
    in_units = element.tag != "svg" and any(map(_WITH_UNIT.fullmatch, kept.values()))
    if in_units or element.tag == "style":
        raise DrawingError("Style sheets and units are left to resvg.", "")
    copy = Element(element.tag, kept)
    copy.extend([_simplified(child) for child in element if child.tag != "metadata" and child.tag[0] != "{"])
    return copy
