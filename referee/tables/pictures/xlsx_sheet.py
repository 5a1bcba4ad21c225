"""The pictures of an Excel sheet: those that are a cell's value, and the sizes by which the others are placed."""

import re
from collections.abc import Iterator
from functools import cached_property

from referee.tables.grid import column_index
from referee.tables.pictures.axis import Axis
from referee.tables.pictures.objects import WEB_PICTURE, Edits, Overlap, SheetObject, Unprinted
from referee.tables.pictures.package import Found, Package
from referee.tables.pictures.xlsx_drawings import floating_objects, read_picture

_BOOK, _WPS_PICTURES = "xl/workbook.xml", "xl/cellimages.xml"
# Drawings are measured in English Metric Units. A column is measured in digits, of 7 pixels in the usual font.
_POINT, _DIGIT = 12_700, 7 * 9_525
_SIGNS = (b" vm=", b"IMAGE(", b"image(", b"DISPIMG(")
_WPS_PICTURE = re.compile(r'DISPIMG\("([^"]+)"')
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]+)")


def xlsx_objects(package: Package, name: str) -> Iterator[SheetObject]:
    """With no name, those of the first sheet."""
    paths = package.links(_BOOK, "/worksheet")
    ids = [each.get("id", "") for each in package.tree(_BOOK).iter("sheet") if name in ("", each.get("name"))]
    if not ids or not (path := paths.get(ids[0])):
        return
    drawings = [part for part in package.links(path, "/drawing").values() if len(package.tree(part))]
    if not drawings and not any(map(package.parts.read(path).__contains__, _SIGNS)):
        return
    sheet = _SheetReader(package)
    package.parts.walk(path, sheet.start, sheet.end, sheet.text)
    yield from sheet.objects
    for part in drawings:
        yield from floating_objects(package, part, sheet.rows, sheet.columns)


class _SheetReader:
    def __init__(self, package: Package) -> None:
        self.rows, self.columns = Axis(1, 15 * _POINT), Axis(0, 9.14 * _DIGIT)
        self.objects: list[SheetObject] = []
        self._package = package
        self._row, self._column = 0, -1
        self._cell: dict[str, str] = {}
        self._formula, self._shared, self._in_formula = "", "", False
        self._shared_formulas: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self._cell, self._formula, self._column = attributes, "", self._column + 1
            if match := _REFERENCE.fullmatch(attributes.get("r", "")):
                self._row, self._column = int(match[2]), column_index(match[1])
        elif tag == "f":
            self._in_formula, self._shared = True, attributes.get("si", "")
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if (height := _size(attributes, "ht")) is not None:
                self.rows.set_size(self._row, 1, height * _POINT)
        elif tag == "col" and (width := _size(attributes, "width")) is not None:
            first, last = int(attributes["min"]), int(attributes["max"])
            self.columns.set_size(first - 1, last - first + 1, width * _DIGIT)
        elif tag == "sheetFormatPr":
            self.rows.set_usual(float(attributes.get("defaultRowHeight", 0)) * _POINT)
            self.columns.set_usual(float(attributes.get("defaultColWidth", 0)) * _DIGIT)

    def text(self, characters: str) -> None:
        if self._in_formula:
            self._formula += characters

    def end(self, tag: str) -> None:
        if tag == "f":
            self._in_formula = False
            if self._shared:
                self._formula = self._shared_formulas.setdefault(self._shared, self._formula)
        elif tag == "c" and (self._formula or "vm" in self._cell) and (found := self._cell_picture()):
            self._package.count_object()
            self.objects.append(SheetObject((Overlap(self._row),), (Overlap(self._column),), *found, in_cell=True))

    def _cell_picture(self) -> Found | None:
        if (part := self._rich_pictures.get(self._cell.get("vm", ""))) is not None:
            return self._package.picture([part], Edits())
        if match := _WPS_PICTURE.search(self._formula):
            return self._wps_pictures.get(match[1], (None, Unprinted.LINKED))
        return (None, Unprinted.FORMULA) if WEB_PICTURE.search(self._formula) else None

    @cached_property
    def _rich_pictures(self) -> dict[str, str]:
        """The file of each "Place in Cell" picture, by the number that a cell has for it."""
        tree = self._package.tree
        parts = {name.lower().removeprefix("xl/richdata/"): name for name in self._package.parts.names}
        links = self._package.links(relations := parts.get("richvaluerel.xml", ""))
        files = dict(enumerate(links.get(each.get("id", ""), "") for each in tree(relations).iter("rel")))
        structures = [[key.get("n") for key in each] for each in tree(parts.get("rdrichvaluestructure.xml", ""))]
        values = [
            dict(zip(structures[int(each.get("s", 0))], each.findall("v"), strict=False))
            for each in tree(parts.get("rdrichvalue.xml", "")).iter("rv")
        ]
        metadata = tree("xl/metadata.xml")
        kinds = [each.get("name") for each in metadata.iter("metadataType")]
        blocks = [int(each.get("i", 0)) for each in metadata.iterfind("futureMetadata[@name='XLRICHVALUE']//rvb")]
        pictures = {}
        for number, block in enumerate(metadata.iterfind("valueMetadata/bk"), 1):
            for record in block.iterfind("rc"):
                if kinds[int(record.get("t", 1)) - 1] == "XLRICHVALUE":
                    value = values[blocks[int(record.get("v", 0))]]
                    if (index := value.get("_rvRel:LocalImageIdentifier")) is not None:
                        pictures[str(number)] = files.get(int(index.text or 0), "")
        return pictures

    @cached_property
    def _wps_pictures(self) -> dict[str, Found]:
        links = self._package.links(_WPS_PICTURES)
        return {
            named.get("name", ""): read_picture(self._package, each, links)
            for each in self._package.tree(_WPS_PICTURES).iter("pic")
            for named in each.iter("cNvPr")
        }


def _size(attributes: dict[str, str], name: str) -> float | None:
    if attributes.get("hidden") in ("1", "true"):
        return 0
    return float(attributes[name]) if name in attributes else None
