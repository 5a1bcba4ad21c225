"""Excel workbooks: their sheets, and the parts that those share."""

import posixpath
from typing import NamedTuple

from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.sheet_cells import SheetCells
from referee.tables.workbooks.xlsx_sheet import XlsxSheetReader
from referee.tables.workbooks.xlsx_styles import read_strings, read_styles

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_STRINGS, _STYLES = "xl/sharedstrings.xml", "xl/styles.xml"


class XlsxWorkbook:
    """`paths` has each sheet's part, by the sheet's name."""

    def __init__(self, parts: Archive) -> None:
        self.parts = parts
        self.paths, self.visible, self.active, self._from_1904 = _contents(parts)
        names = {name.lower(): name for name in parts.names}
        self._strings = read_strings(parts, names[_STRINGS]) if _STRINGS in names else []
        self._styles = read_styles(parts, names[_STYLES]) if _STYLES in names else []

    def sheet(self, name: str) -> SheetCells:
        reader = XlsxSheetReader(self.parts.file, self._strings, self._styles, self._from_1904)
        self.parts.walk(self.paths[name], reader.start, reader.end, reader.text)
        return reader.finish()


def sheet_paths(parts: Archive) -> dict[str, str]:
    return _contents(parts).paths


class _Contents(NamedTuple):
    paths: dict[str, str]
    visible: dict[str, bool]
    active: str
    from_1904: bool


def _contents(parts: Archive) -> _Contents:
    targets: dict[str, str] = {}
    tabs: list[dict[str, str]] = []
    settings: dict[str, str] = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal settings
        if tag == "Relationship" and attributes["Type"].endswith("/worksheet"):
            targets[attributes["Id"]] = posixpath.join("xl", attributes["Target"]).lstrip("/")
        elif tag in ("workbookPr", "workbookView"):
            settings = attributes | settings
        elif tag == "sheet":
            tabs.append(attributes)

    parts.walk(_LINKS, start)
    parts.walk(_BOOK, start)
    links = ((tab["name"], link) for tab in tabs for key, link in tab.items() if key.endswith(":id"))
    if not (paths := {name: targets[link] for name, link in links if link in targets}):
        raise ValueError(_BOOK)
    visible = {tab["name"]: tab.get("state", "visible") == "visible" for tab in tabs if tab["name"] in paths}
    active = next((tab["name"] for index, tab in enumerate(tabs) if str(index) == settings.get("activeTab", "0")), "")
    return _Contents(paths, visible, active, settings.get("date1904") in ("1", "true"))
