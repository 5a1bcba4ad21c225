"""Zips that are read from a temporary folder. Messages name the zip instead, and nothing may be written there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place

HOW_TO_UNPACK = "Unpack it (in Windows: right-click, Extract All), and name the folder instead."

_ZIP_NAMES: dict[Path, str] = {}
# For the work in hand: each name in a fault that means a file in a zip, and that zip. None for one that does not.
_HOLDERS: ContextVar[dict[str, str | None] | None] = ContextVar("holders", default=None)


def note_unpacked(folder: Path, zip_name: str, files: list[str]) -> None:
    _ZIP_NAMES[folder] = zip_name
    if (holders := _HOLDERS.get()) is not None:
        holders.update({file: zip_name for file in files if file not in holders})


def note_outside(name: str) -> None:
    """A table that the user named may be called the same as a file in the zip."""
    if (holders := _HOLDERS.get()) is not None:
        holders[name] = None


def zip_holding(path: Path) -> str | None:
    return next((name for folder, name in _ZIP_NAMES.items() if path.is_relative_to(folder)), None)


def refuse_writing(path: Path) -> None:
    if name := zip_holding(path):
        raise FaultError(Fault(Place(name), "A zipped kit can only be read, so nothing was saved.", HOW_TO_UNPACK))


def as_named(text: object) -> str:
    """A path or a sentence, with the zip in place of its temporary folder."""
    named = str(text)
    for folder, name in _ZIP_NAMES.items():
        named = named.replace(f"{folder}{os.sep}", f"{name}/").replace(str(folder), name)
    return named


def placed_in_zip(fault: Fault) -> Fault:
    """With a place such as mine.zip/cards.csv."""
    if not _ZIP_NAMES:
        return fault
    holder = (_HOLDERS.get() or {}).get(fault.place.file)
    place = replace(fault.place, file=f"{holder}/{fault.place.file}" if holder else as_named(fault.place.file))
    return replace(fault, place=place, problem=as_named(fault.problem), remedy=as_named(fault.remedy))


@contextmanager
def naming_zips() -> Iterator[None]:
    """Around one command or call, so that its faults name the zip that it opens, and no earlier one."""
    token = _HOLDERS.set({})
    try:
        yield
    except FaultError as error:
        error.args = error.faults = tuple(map(placed_in_zip, error.faults))
        raise
    finally:
        _HOLDERS.reset(token)
