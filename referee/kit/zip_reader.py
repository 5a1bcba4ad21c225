"""Unpacking a kit's zip. Every name and size is checked before anything is written."""

import atexit
import io
import os
import re
import shutil
import stat
import struct
import tempfile
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_fault
from referee.base.paths import read_fault
from referee.base.unpacked import HOW_TO_UNPACK, note_unpacked
from referee.kit.kit_files import KIT_FOLDERS, PRINT_LOGS
from referee.kit.zip_names import (
    ADDED_FONTS,
    RECORDS,
    check_count,
    check_names,
    check_size,
    entry_error,
    is_left_out,
    too_much,
)

_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)
_ENCRYPTED, _IN_UTF8, _UNICODE_NAME = 0x41, 0x800, 0x7075
_LEADS_OUT = re.compile(r"^/|^[a-z]:|(^|/)\.\.[. ]*(/|$)", re.IGNORECASE)
_OWN_FOLDERS = (*KIT_FOLDERS, PRINT_LOGS, RECORDS, ADDED_FONTS)
_SURELY_A_KITS = re.compile(r"templates/[^/]+/|cards\.(csv|tsv|ods|xl..?)$", re.IGNORECASE)
_LONGEST_LISTING = 8 * limits.MEGABYTE
_CHUNK = 1 << 20


def unpack(file: IO[bytes], name: str, folder: Path) -> list[str]:
    """Into a folder that is new or empty. Gives the names of the files. After a FaultError, some may be there."""
    with _reading(name):
        archive = zipfile.ZipFile(_Guarded(file, name))
        entries = _entries(archive, name, file.seek(0, os.SEEK_END))
    for inner, entry in entries.items():
        path = folder / inner
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as target:
                target.writelines(_chunks(archive, entry, f"{name}/{inner}"))
        except OSError as error:
            raise FaultError(write_fault(Path(name, inner), error)) from error
        # Of two tables, the newer is taken to be the one that is meant.
        with suppress(OSError, ValueError, OverflowError):
            os.utime(path, (time.time(), time.mktime((*entry.date_time, 0, 0, -1))))
    return list(entries)


def unpacked_folder(path: Path, name: str) -> Path:
    """A folder to read the zip's files from, until the program ends."""
    try:
        status = path.stat()
        folder, files = _unpacked(path, name, (status.st_ino, status.st_size, status.st_mtime_ns))
    except OSError as error:
        raise FaultError(read_fault(name, error)) from error
    note_unpacked(folder, name, files)
    return folder


@cache
def _unpacked(path: Path, name: str, version: object) -> tuple[Path, list[str]]:
    top = Path(tempfile.mkdtemp(prefix="pnp-kit-")).resolve()
    atexit.register(shutil.rmtree, top, ignore_errors=True)
    # The kit's folder is called what the zip is.
    folder = top / (path.stem.strip(". ") or "kit")
    with path.open("rb") as file:
        return folder, unpack(file, name, folder)


class _Guarded(io.RawIOBase):
    """zipfile reads the whole list of entries at once, and would take gigabytes over a very long one."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1) -> bytes:
        if size > _LONGEST_LISTING:
            raise too_much(f"{limits.ZIP_ENTRIES:,} files and folders", self._name)
        return self._file.read(size)


@contextmanager
def _reading(place: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, OSError):
        remedy = "Copy or download it again, or make the zip again from the kit's folder."
        raise FaultError(Fault(Place(place), "This is damaged or cut short, or is not a zip.", remedy)) from None


def _chunks(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, place: str) -> Iterator[bytes]:
    """zipfile stops at the size that the entry declares, and then checks its sum."""
    with _reading(place), archive.open(entry) as packed:
        while chunk := packed.read(_CHUNK):
            yield chunk


def _entries(archive: zipfile.ZipFile, name: str, size: int) -> dict[str, zipfile.ZipInfo]:
    """The kit's files, by their names in the kit."""
    found = []
    for entry in archive.infolist():
        inner = _name_of(entry)
        if _LEADS_OUT.search(inner):
            raise entry_error(name, inner, "This path leads outside the kit, so nothing was opened.", "Take it out")
        parts = [part for part in inner.split("/") if part not in ("", ".")]
        if parts and not inner.endswith("/") and not any(map(is_left_out, parts)):
            _check_entry(entry, name, inner)
            found.append(("/".join(parts), entry))
    check_count(len(found), name)
    check_size(sum(entry.file_size for _, entry in found), name)
    if sum(entry.compress_size for _, entry in found) > size:
        raise zipfile.BadZipFile  # its entries overlap
    check_names((inner for inner, _ in found), name)
    entries = _unwrapped(dict(found))
    if not any(map(_is_of_a_kit, entries)):
        remedy = "Zip the one folder that holds the kit's cards.csv, or its templates."
        raise FaultError(Fault(Place(name), "There is no kit in this zip.", remedy))
    return entries


def _check_entry(entry: zipfile.ZipInfo, name: str, inner: str) -> None:
    if entry.flag_bits & _ENCRYPTED:
        raise FaultError(Fault(Place(name), "This zip is locked with a password.", HOW_TO_UNPACK))
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FaultError(Fault(Place(name), "This zip is packed in an unusual way.", HOW_TO_UNPACK))
    if stat.S_IFMT(entry.external_attr >> 16) in (stat.S_IFLNK, stat.S_IFCHR, stat.S_IFBLK, stat.S_IFSOCK):
        raise entry_error(name, inner, "This is a link or a device, not a file.", "Put the file itself there")


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, Explorer an old code page, and PowerShell backslashes."""
    name = entry.orig_filename
    if not entry.flag_bits & _IN_UTF8:
        written = name.encode("cp437")
        with suppress(UnicodeDecodeError):
            name = (_unicode_name(entry.extra, written) or written).decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _unicode_name(extra: bytes, written: bytes) -> bytes:
    """7-Zip and WinRAR add it to a name in a code page."""
    at = 0
    while at + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, at)
        if kind == _UNICODE_NAME and extra[at + 5 : at + 9] == zlib.crc32(written).to_bytes(4, "little"):
            return extra[at + 9 : at + 4 + size]
        at += 4 + size
    return b""


def _unwrapped(entries: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Without the folders that were zipped around the kit."""
    while len(tops := {inner.partition("/")[0] for inner in entries}) == 1 and all("/" in each for each in entries):
        inside = {inner.partition("/")[2]: entry for inner, entry in entries.items()}
        # An art department may well call its kit "art".
        if tops <= {*_OWN_FOLDERS} and not any(map(_SURELY_A_KITS.match, inside)):
            break
        entries = inside
    return entries


def _is_of_a_kit(inner: str) -> bool:
    top, slash, _ = inner.partition("/")
    return top in _OWN_FOLDERS if slash else "cards" in top.lower()
