"""A workbook's parts as far as pictures need them: small trees of XML, links between parts, and picture files."""

import hashlib
import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.picture_names import PICTURE_ENDINGS, WORKBOOK_PICTURE
from referee.tables.pictures.objects import Edits, Unprinted, WorkbookPicture
from referee.tables.workbooks.archive import Archive, too_many_pictures

_METAFILES = (".emf", ".wmf", ".emz", ".wmz", ".svm", ".pict", ".pct", ".eps", ".pdf", ".wdp")
_MARKS = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"GIF8": ".gif", b"BM": ".bmp", b"RIFF": ".webp"}
_MOST_OBJECTS = f"{limits.WORKBOOK_PICTURES:,} pictures and shapes on a sheet"
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

Found = tuple[WorkbookPicture | None, Unprinted | None]


def local_names(attributes: Mapping[str, str]) -> dict[str, str]:
    """Without their prefixes, which each program chooses for itself."""
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}


class Package:
    """It stays open for as long as one of its pictures is kept."""

    def __init__(self, data: bytes, file: str) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = Archive(self._zip, file)
        self._file = file
        self._objects = self._bytes = 0
        self._counted: set[str] = set()
        self._by_checksum: dict[tuple[int, int], zipfile.ZipInfo] = {}
        self._digests: dict[str, str] = {}

    def tree(self, part: str) -> Element:
        """An empty element if there is no such part."""
        # Some programs write a part's name with a slash before it.
        if part not in self.parts and (part := f"/{part}") not in self.parts:
            return Element("")
        builder, anchors = TreeBuilder(), count(1)

        def start(tag: str, attributes: dict[str, str]) -> None:
            # A drawing far past the limit would be slow to read to its end.
            if tag.endswith("Anchor") and next(anchors) > 2 * limits.WORKBOOK_PICTURES:
                too_many_pictures(self._file, _MOST_OBJECTS)
            builder.start(tag, local_names(attributes))

        def end(tag: str) -> None:
            builder.end(tag)

        self.parts.walk(part, start, end, builder.data)
        return builder.close()

    def links(self, part: str, kind: str = "") -> dict[str, str]:
        """What a part refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/")
            for link in self.tree(f"{folder}/_rels/{name}.rels")
            if link.get("Type", "").endswith(kind) and link.get("TargetMode") != "External"
        }

    def count_object(self) -> None:
        self._objects += 1
        if self._objects > limits.WORKBOOK_PICTURES:
            too_many_pictures(self._file, _MOST_OBJECTS)

    def picture(self, versions: Iterable[str], edits: Edits) -> Found:
        """The best of the files that a workbook keeps of one picture, and why it cannot be printed as shown, if so."""
        stored = [part for part in versions if part in self.parts]
        usable = [(part, ending) for part in stored if (ending := self._ending(part))]
        if not usable:
            return None, Unprinted.FORMAT if stored else Unprinted.LINKED
        # A drawing is sharper than its stand-in of pixels, but only pixels can be cropped and turned.
        part, ending = max(usable, key=lambda each: (each[1] == ".svg") != edits.change_it)
        lost = edits.change_it and ending == ".svg"
        edits = edits if edits.change_it and not lost else Edits()
        entry = self._zip.getinfo(part)
        self._count_bytes(entry)
        mark = hashlib.sha256(repr((self._identity(entry), *edits)).encode()).hexdigest()[:12]
        picture = WorkbookPicture(f"{WORKBOOK_PICTURE}{mark}{ending}", edits, partial(self._read, entry))
        return picture, Unprinted.EFFECT if lost else None

    def _identity(self, entry: zipfile.ZipInfo) -> tuple[int, int, str]:
        """The archive's own checksum saves unpacking, but PNG files share one too often for it to be trusted alone."""
        first = self._by_checksum.setdefault((entry.CRC, entry.file_size), entry)
        differs = first is not entry and self._digest(first) != self._digest(entry)
        return entry.CRC, entry.file_size, self._digest(entry) if differs else ""

    def _digest(self, entry: zipfile.ZipInfo) -> str:
        if entry.filename not in self._digests:
            with self._zip.open(entry) as stream:
                self._digests[entry.filename] = hashlib.sha256(stream.read(entry.file_size)).hexdigest()
        return self._digests[entry.filename]

    def _ending(self, part: str) -> str:
        ending = posixpath.splitext(part)[1].lower()
        if ending in _METAFILES or self._zip.getinfo(part).compress_type not in _PACKINGS:
            return ""
        if ending in PICTURE_ENDINGS:
            return ending
        # Excel keeps a screen clipping as image1.tmp.
        with self._zip.open(part) as stream:
            start = stream.read(4)
        return next((ending for mark, ending in _MARKS.items() if start.startswith(mark)), "")

    def _count_bytes(self, entry: zipfile.ZipInfo) -> None:
        self._bytes += 0 if entry.filename in self._counted else entry.file_size
        self._counted.add(entry.filename)
        if entry.file_size > limits.FILE_BYTES:
            too_many_pictures(self._file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB for one picture")
        if self._bytes > limits.WORKBOOK_PICTURE_BYTES:
            too_many_pictures(
                self._file, f"{limits.WORKBOOK_PICTURE_BYTES // limits.MEGABYTE} MB of pictures when unpacked"
            )

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        try:
            with self._zip.open(entry) as stream:
                return stream.read(entry.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise FaultError(Fault(Place(self._file), "It is damaged.", "Insert it into the sheet again.")) from error
