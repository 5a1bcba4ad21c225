"""Which names a kit's zip may hold. They must mean the same, and stay inside the kit, on every system."""

import re
import unicodedata
from collections.abc import Iterable

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.kit.kit_files import PRINT_LOGS

# What the editor's user may choose to send along with a kit.
RECORDS, ADDED_FONTS = "records-of-play", "added-fonts"
# The hidden things that belong to a kit. The rest is history, or another program's.
_KEPT_HIDDEN = (PRINT_LOGS, ".import.json")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r", "__pycache__", "node_modules")
_NOT_ON_WINDOWS = compile_late(
    r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)', re.I
)
_LONGEST_PART = 255


def is_left_out(part: str) -> bool:
    """Whether a file or folder of this name is no part of a kit."""
    return (part.startswith((".", "~$")) and part not in _KEPT_HIDDEN) or part.lower() in _LITTER


def check_names(names: Iterable[str], holder: str = "") -> None:
    """Raises FaultError for the first name that some system could not unpack as it is."""
    seen: dict[str, tuple[str, bool]] = {}
    for name in names:
        parts = name.split("/")
        if len(parts) > limits.ZIP_DEPTH:
            problem = f"This lies more than {limits.ZIP_DEPTH} folders deep, which is the limit."
            raise entry_error(holder, name, problem, "Move it up")
        if any(_NOT_ON_WINDOWS.search(part) or len(part.encode()) > _LONGEST_PART for part in parts):
            problem = "Not every computer allows this name."
            raise entry_error(holder, name, problem, 'Give it a short, plain one, without < > : " | ? * or \\')
        for count in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:count]), count == len(parts)
            key = unicodedata.normalize("NFC", path).upper().casefold()
            if key in seen and (is_file or seen[key] != (path, False)):
                problem = f'On Windows or a Mac, "{path}" and "{seen[key][0]}" would be one and the same.'
                raise entry_error(holder, name, problem, "Rename or remove one of them")
            seen[key] = path, is_file
        check_count(len(seen), holder)


def check_count(entries: int, holder: str) -> None:
    if entries > limits.ZIP_ENTRIES:
        raise too_much(f"{limits.ZIP_ENTRIES:,} files and folders", holder)


def check_size(size: int, holder: str) -> None:
    if size > limits.ZIP_BYTES:
        raise too_much(f"{limits.ZIP_BYTES // limits.MEGABYTE} MB", holder)


def too_much(limit: str, holder: str) -> FaultError:
    problem = f"This kit holds more than {limit}, which is the limit for a zip."
    return FaultError(Fault(Place(holder), problem, "Take out what its games do not use, or pass it on as a folder."))


def entry_error(holder: str, name: str, problem: str, remedy: str) -> FaultError:
    shown = "".join(char if char.isprintable() else "?" for char in name[:200])
    place = Place(f"{holder}/{shown}" if holder else shown)
    return FaultError(Fault(place, problem, f"{remedy}, and make the zip again."))
