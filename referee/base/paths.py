"""Reaching files without leaving the kit, and reading them without hanging or running out of memory."""

import os
import posixpath
import stat
import unicodedata
from pathlib import Path

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

_MOVE_INSIDE = "Copy the file itself into the kit's folder, and name it from there, such as art/spore.png."


def inner_name(name: str) -> str:
    """A name as a path below a kit's folder, meaning the same on every system."""
    inner = posixpath.normpath(name.replace("\\", "/"))
    # Windows ignores dots and spaces at the end of a part, and reads a colon as a drive or a stream.
    if ":" in inner or "\x00" in inner or (inner != "." and not all(part.strip(". ") for part in inner.split("/"))):
        raise FaultError(Fault(Place(name.replace("\x00", "")), "This path leads outside the kit.", _MOVE_INSIDE))
    return inner


def reach(root: Path, inner: str) -> tuple[Path, int] | None:
    """The path and mode of what `inner` names below a user's folder, if anything. Links must stay below it."""
    # A Mac may store the accents of a file's name apart from their letters.
    for spelling in dict.fromkeys((inner, unicodedata.normalize("NFD", inner))):
        path, linked = str(root), False
        try:
            for part in spelling.split("/"):
                path = f"{path}{os.sep}{part}"
                status = os.lstat(path)
                linked = linked or stat.S_ISLNK(status.st_mode) or bool(getattr(status, "st_reparse_tag", 0))
            if linked and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
                raise FaultError(Fault(Place(inner), "This is a link that leads outside the kit.", _MOVE_INSIDE))
            return Path(path), Path(path).stat().st_mode if linked else status.st_mode
        except PermissionError as error:
            raise FaultError(read_fault(inner, error)) from error
        except (OSError, ValueError):
            continue
    return None


def read_file(path: Path, file: str, limit: int = limits.FILE_BYTES) -> bytes:
    """The bytes of an ordinary file of at most `limit` bytes. `file` is its name in messages."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise FaultError(Fault(Place(file), f"This is {what}, not a file.", "Name an ordinary file."))
        if status.st_size > limit:
            problem = f"This file is larger than the limit of {limit / limits.MEGABYTE:g} MB."
            raise FaultError(Fault(Place(file), problem, "Make it smaller, or split it."))
        return path.read_bytes()
    except OSError as error:
        raise FaultError(read_fault(file, error)) from error


def read_fault(file: str, error: OSError) -> Fault:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Fault(Place(file), "There is no such file.", "Check its name and its folder.")
    problem = f"This file cannot be read: {(error.strerror or str(error)).lower()}."
    return Fault(Place(file), problem, "Close it in any other program, and check that you may open it.")
