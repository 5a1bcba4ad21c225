"""Keeping a build from writing over a PDF that it reads, and knowing which file a print was made from."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from referee.base.faults import Fault, FaultError, Place
from referee.base.picture_names import name_key

_ENDINGS = (".pdf", ".json", "-changed.pdf", "-changed.json")


def free_name(name: str, out: Path, original: Path | None) -> str:
    """The stem of a build's files: the game's name, unless one of them would then be the original."""
    while original and any(_is_same(out / f"{name}{ending}", original) for ending in _ENDINGS):
        name += "-print"
    return name


def mark_of(named: Path | None, out: Path) -> str:
    """A checksum of the way from `out` to the file, so that it shows no path, and both can be moved together."""
    if not named:
        return ""
    way = os.path.realpath(named)
    # On Windows there is no way from one drive to another.
    with suppress(ValueError):
        way = os.path.relpath(way, os.path.realpath(out))
    return f"{crc32(os.fsencode(name_key(Path(way).as_posix()))):08x}"


def check_not_read(written: Iterable[Path], read: Iterable[Path]) -> None:
    read = list(read)
    for path in written:
        if any(_is_same(path, other) for other in read):
            problem = "The print would be written over this PDF, which it is made from. Nothing was written."
            remedy = "Choose another folder with --out, or rename the PDF."
            raise FaultError(Fault(Place(str(path)), problem, remedy, code="output-is-input"))


def _is_same(one: Path, other: Path) -> bool:
    """By any link; or but for capitals, which many disks ignore."""
    with suppress(OSError, ValueError):
        if one.samefile(other):
            return True
    one, other = Path(os.path.realpath(one)), Path(os.path.realpath(other))
    return one.parent == other.parent and name_key(one.name) == name_key(other.name)
