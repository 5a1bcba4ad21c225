"""The files of a kit: the user's own, laid over the shipped ones."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.paths import inner_name, reach, read_file
from referee.kit.settings import read_toml
from referee.tables.decode import decode_text

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

KIT_FOLDERS = ("art", "boards", "fonts", "icons", "templates")
# What builds and other programs leave in a kit. They are neither searched nor watched.
WORK_FOLDERS = ("output", "node_modules", "__pycache__")
# Hidden, so that no build lists it among the kit's unused files.
PRINT_LOGS = ".printed"
# Beside a table with another ending, one of these is most often the original that it was saved from.
_GIVING_WAY = (".xlsm", ".xltx", ".xltm", ".xls")
KIT_NOTE = "README.txt"
TABLE_ENDINGS = (".csv", ".xlsx", ".ods", ".tsv", *_GIVING_WAY)


@dataclass(frozen=True)
class KitFiles:
    """Files are named by their path inside the kit, with forward slashes. Bad input raises FaultError."""

    folder: Path | None = None
    # Each file that has been read, and whether it was the user's own. Copies of a kit share this.
    reads: dict[str, bool] = field(default_factory=dict, compare=False, repr=False, kw_only=True)

    @property
    def roots(self) -> tuple[Path, ...]:
        return (self.folder, SHIPPED) if self.folder else (SHIPPED,)

    def find(self, name: str) -> Path | None:
        """The user's file of that name, else the shipped one. A name that leads out of the kit is a fault."""
        inner = inner_name(name)
        if self.folder and (found := reach(self.folder, inner)) and not stat.S_ISDIR(found[1]):
            if not stat.S_ISREG(found[1]):
                raise FaultError(Fault(Place(name), "This is a pipe or a device.", "Put an ordinary file there."))
            return found[0]
        path = SHIPPED / inner
        return path if _is_shipped(inner) and os.path.isfile(path) else None  # noqa: PTH113 (Path's can raise)

    def names_in(self, folder: str) -> list[str]:
        """The names of what a folder holds, in either kit, without hidden files."""
        inner = inner_name(folder)
        return sorted({*self._own_names(inner), *(visible_names(SHIPPED / inner) if _is_shipped(inner) else ())})

    def read_bytes(self, name: str) -> bytes:
        return read_file(self._need(name), name)

    def read_text(self, name: str) -> str:
        return decode_text(read_file(self._need(name), name, limits.TEXT_FILE_BYTES), name)

    def toml(self, name: str) -> dict[str, Any]:
        return read_toml(self.read_text(name), name)

    def own_table(self, name: str) -> str | None:
        """The name under which the user keeps a table, in whichever format."""
        folder, slash, file = inner_name(name).rpartition("/")
        found = tables_among(self._own_names(folder or "."), file.rpartition(".")[0])
        if len(found) > 1:
            problem = f"The kit has both {found[0]} and {found[1]}, so it is not clear which to read."
            remedy = "Keep the one that you edit, and delete or rename the other."
            raise FaultError(Fault(Place(folder + slash + found[0]), problem, remedy))
        return folder + slash + found[0] if found else None

    def _need(self, name: str) -> Path:
        if path := self.find(name):
            inner = inner_name(name)
            self.reads[inner] = path != SHIPPED / inner
            return path
        folder, _, file = inner_name(name).rpartition("/")
        remedy = f"{did_you_mean(file, self.names_in(folder))}Add it, or correct its name."
        raise FaultError(Fault(Place(name), "The kit has no such file.", remedy))

    def _own_names(self, inner: str) -> list[str]:
        found = reach(self.folder, inner) if self.folder else None
        return visible_names(found[0]) if found else []


def tables_among(names: Sequence[str], stem: str) -> list[str]:
    found = [name for ending in TABLE_ENDINGS for name in names if name.lower() == stem.lower() + ending]
    return [name for name in found if name == found[0] or not name.lower().endswith(_GIVING_WAY)]


def _is_shipped(inner: str) -> bool:
    """In a checkout, the shipped kit shares its folder with things that are no part of it."""
    return inner.partition("/")[0] in ("cards.csv", "boards", "templates")


def visible_names(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return sorted(path.name for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    return []
