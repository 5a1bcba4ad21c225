"""The pictures and shapes of a LibreOffice sheet, anchored to a cell or to the page."""

import math
import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, TreeBuilder

from referee.tables.pictures.axis import Axis
from referee.tables.pictures.objects import WEB_PICTURE, Edits, Overlap, SheetObject, Unprinted
from referee.tables.pictures.package import Found, Package, local_names

_CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")
_SHAPES = ("frame", "g", "custom-shape", "rect", "ellipse", "circle", "line", "path", "polygon", "polyline")
_SIGNS = (b"<draw:", b"IMAGE(", b"image(")
_INCHES = {"in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4, "pt": 1 / 72, "pc": 1 / 6, "px": 1 / 96, "": 1}
_LENGTH = re.compile(r"(-?[0-9.]+(?:[eE]-?[0-9]+)?)(in|cm|mm|pt|pc|px|)")


def ods_objects(package: Package, name: str) -> Iterator[SheetObject]:
    """With no name, those of the first sheet."""
    if any(map(package.parts.read(_CONTENT).__contains__, _SIGNS)):
        sheet = _FrameReader(package, name)
        package.parts.walk(_CONTENT, sheet.start, sheet.end, sheet.text)
        yield from sheet.objects()


class _FrameReader:
    def __init__(self, package: Package, name: str) -> None:
        self._package, self._wanted = package, name
        self._rows, self._columns = Axis(1, 0.178), Axis(0, 0.889)
        self._styles: dict[str, dict[str, str]] = {}
        self._style: dict[str, str] = {}
        self._on_sheet = self._seen = self._in_cell = False
        self._row, self._next_row, self._column, self._next_column = 1, 1, 0, 0
        # A shape, a comment or another sheet's drawing is being read while `_depth` is not 0.
        self._builder, self._depth = TreeBuilder(), 0
        self._shapes: list[tuple[Element, int, int]] = []
        self._formulas: list[SheetObject] = []

    def start(self, tag: str, given: dict[str, str]) -> None:
        if self._depth or tag in _SHAPES or tag == "annotation":
            self._depth += 1
            self._builder.start(tag, local_names(given))
        elif tag == "style":
            self._style = self._styles.setdefault(given.get("style:name", ""), {})
        elif tag.endswith("-properties"):
            self._style |= local_names(given)
        elif tag == "table":
            self._on_sheet = not self._seen and self._wanted in ("", given.get("table:name"))
            self._seen |= self._on_sheet
        elif self._on_sheet:
            self._on_grid(tag, given)

    def text(self, characters: str) -> None:
        if self._depth:
            self._builder.data(characters)

    def end(self, tag: str) -> None:
        if self._depth:
            self._depth -= 1
            element = self._builder.end(tag)
            if not self._depth:
                self._builder = TreeBuilder()
                for shape in _ungrouped(element) if self._on_sheet else ():
                    self._package.count_object()
                    self._shapes.append((shape, *((self._row, self._column) if self._in_cell else (1, 0))))
        elif tag in _CELLS:
            self._in_cell = False

    def objects(self) -> Iterator[SheetObject]:
        yield from self._formulas
        for shape, row, column in self._shapes:
            turn, xs, ys = _corners(shape)
            top, left = self._rows.position(row), self._columns.position(column)
            rows = self._rows.overlaps(top + min(ys), top + max(ys)) if self._rows.size(row) else (Overlap(row),)
            yield SheetObject(rows, self._columns.overlaps(left + min(xs), left + max(xs)), *self._read(shape, turn))

    def _on_grid(self, tag: str, given: Mapping[str, str]) -> None:
        columns = int(given.get("table:number-columns-repeated", 1))
        if tag == "table-column":
            self._columns.set_size(self._next_column, columns, self._size(given, "column-width", self._columns))
            self._next_column += columns
        elif tag == "table-row":
            rows = int(given.get("table:number-rows-repeated", 1))
            self._row, self._next_row, self._next_column = self._next_row, self._next_row + rows, 0
            self._rows.set_size(self._row, rows, self._size(given, "row-height", self._rows))
        elif tag in _CELLS:
            self._column, self._next_column, self._in_cell = self._next_column, self._next_column + columns, True
            if WEB_PICTURE.search(given.get("table:formula", "")):
                self._package.count_object()
                place = (Overlap(self._row),), (Overlap(self._column),)
                self._formulas.append(SheetObject(*place, unprinted=Unprinted.FORMULA, in_cell=True))

    def _size(self, given: Mapping[str, str], name: str, axis: Axis) -> float:
        if given.get("table:visibility", "visible") != "visible":
            return 0
        return _inches(self._styles.get(given.get("table:style-name", ""), {}).get(name, "")) or axis.usual

    def _read(self, shape: Element, turn: float) -> Found:
        if shape.find("object") is not None or shape.find("object-ole") is not None:
            return None, Unprinted.CHART
        if not (images := shape.findall("image")):
            has_text = any("".join(paragraph.itertext()).strip() for paragraph in shape.iter("p"))
            return None, Unprinted.TEXT_BOX if has_text else Unprinted.SHAPE
        style = self._styles.get(shape.get("style-name", ""), {})
        top, right, bottom, left = [*(max(side, 0) for side in _lengths(style.get("clip", ""))), 0, 0, 0, 0][:4]
        mirror = style.get("mirror", "")
        edits = Edits((left, top, right, bottom), True, "horizontal" in mirror, "vertical" in mirror, turn)
        picture, unprinted = self._package.picture((each.get("href", "").removeprefix("./") for each in images), edits)
        recoloured = style.get("color-mode", "standard") != "standard"
        return picture, unprinted or (Unprinted.EFFECT if recoloured else None)


def _ungrouped(element: Element) -> Iterator[Element]:
    if element.tag in ("g", "a"):
        for member in element:
            yield from _ungrouped(member)
    elif element.tag in _SHAPES:
        yield element


def _corners(shape: Element) -> tuple[float, list[float], list[float]]:
    """How far it is turned clockwise, and where its corners lie from its anchor."""
    x, y = (_inches(shape.get(name) or shape.get(f"{name}1", "")) for name in "xy")
    width, height = _inches(shape.get("width", "")), _inches(shape.get("height", ""))
    corners = [complex(x + across, y + down) for across in (0, width) for down in (0, height)]
    angle = 0.0
    for step, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", shape.get("transform", "")[:1000]):
        first, second = [*_lengths(arguments), 0, 0][:2]
        if step == "rotate":
            angle -= first
            corners = [corner * complex(math.cos(first), -math.sin(first)) for corner in corners]
        elif step == "translate":
            corners = [corner + complex(first, second) for corner in corners]
    return round(math.degrees(angle), 2) % 360, [each.real for each in corners], [each.imag for each in corners]


def _lengths(text: str) -> list[float]:
    return [float(number) * _INCHES[unit] for number, unit in _LENGTH.findall(text[:200])]


def _inches(text: str) -> float:
    return next(iter(_lengths(text)), 0)
