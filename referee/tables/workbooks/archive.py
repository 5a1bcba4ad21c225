"""The zipped XML files that an XLSX or ODS workbook is made of."""

import zipfile
from collections.abc import Callable
from typing import NoReturn
from xml.parsers import expat

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.tables.grid import too_large

_DEPTH = 100


def too_many_pictures(file: str, limit: str) -> NoReturn:
    remedy = "Split it into smaller workbooks, or keep the pictures in a folder and write their names in the cells."
    problem = f"This workbook goes past the limit of {limit}."
    raise FaultError(Fault(Place(file), problem, remedy, code="too-many-pictures"))


class Archive:
    """The XML files in a workbook, within one allowance for all that is unpacked."""

    def __init__(self, archive: zipfile.ZipFile, file: str) -> None:
        self.archive, self.file = archive, file
        self.names = set(archive.namelist())
        self._elements = 0
        unpacked = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
        if len(self.names) > limits.WORKBOOK_FILES:
            too_many_pictures(file, f"{limits.WORKBOOK_FILES:,} files inside it")
        if unpacked > limits.WORKBOOK_UNPACKED_BYTES:
            too_large(file, f"{limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB when unpacked")

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def read(self, name: str) -> bytes:
        part = self.archive.getinfo(name)
        if not name.endswith((".xml", ".rels")) or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(name)
        with self.archive.open(part) as stream:
            return stream.read(part.file_size)  # no more than it declares, whatever it really holds

    def walk(
        self,
        name: str,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str], None] = lambda tag: None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Go through a part's elements, by their names without any prefix."""
        depth = 0

        def on_start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements += 1
            if self._elements > limits.TABLE_CELLS or depth > _DEPTH:
                too_large(self.file, f"{limits.TABLE_CELLS:,} cells")
            start(tag.rpartition(":")[2], attributes)

        def on_end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            end(tag.rpartition(":")[2])

        def refuse_entities(*_: object) -> None:
            raise ValueError(name)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = on_start, on_end, text
        parser.StartDoctypeDeclHandler = refuse_entities
        parser.Parse(self.read(name), True)
