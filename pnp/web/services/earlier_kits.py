"""Putting another kit in the place of this one, and back. The one that gives way waits in the kit's folder .kits."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_fault, write_files
from referee.base.paths import reach, read_file
from referee.base.unpacked import refuse_writing
from referee.kit.kit_files import KIT_FOLDERS, PRINT_LOGS, TABLE_ENDINGS

_FOLDER = ".kits"
_FILES = "files"
_RECORD = "kit.json"
_TABLES = {f"cards{ending}" for ending in TABLE_ENDINGS}
# These are of the kit too, and go with it.
_OWN = {*KIT_FOLDERS, PRINT_LOGS, ".earlier", ".removed"}


class EarlierKit(NamedTuple):
    """`gave_way_to` says what took its place, and `brought` is what that put into the kit's folder."""

    folder: Path
    when: str
    gave_way_to: str
    brought: list[str]

    @property
    def files(self) -> Path:
        return self.folder / _FILES


class EarlierKits:
    """Other things in the kit's folder are left where they are, unless the new kit has one of the same name."""

    def __init__(self, kit_folder: Path) -> None:
        self._kit = kit_folder

    def list_all(self) -> list[EarlierKit]:
        """The latest first."""
        return [each for each in self._records() if each.files.is_dir()]

    def find(self, key: str) -> EarlierKit:
        if found := next((each for each in self.list_all() if each.folder.name == key), None):
            return found
        raise FaultError(Fault(Place(), "That kit is no longer kept.", "Reload the page."))

    def in_the_way(self, incoming: Sequence[str]) -> list[str]:
        """What would be set aside, of the things at the top of the kit's folder."""
        brought = [name for each in self._records()[:1] for name in each.brought]
        taken = {*_OWN, *_TABLES, *(str(name).casefold() for name in (*incoming, *brought))} - {_FOLDER}
        return [name for name in _names(self._kit) if name.casefold() in taken]

    @contextmanager
    def incoming(self) -> Iterator[Path]:
        """An empty folder from which files can be moved into the kit."""
        was_there = self._kit.exists()
        refuse_writing(self._kit)
        folder = self._top() / "incoming"
        shutil.rmtree(folder, ignore_errors=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                folder.parent.rmdir()
                if not was_there:
                    self._kit.rmdir()

    def replace_with(self, source: Path, called: str) -> EarlierKit | None:
        """Move in what `source` holds. Gives the kit that was set aside, if any. After a fault, nothing has changed."""
        now, brought = datetime.now(UTC), _names(source)
        leaving = self.in_the_way(brought)
        # The order must hold when the clock is put back.
        number = max((int(each.folder.name) for each in self._records()), default=0) + 1
        kept = EarlierKit(self._top() / str(number), now.isoformat(timespec="seconds"), called, brought)
        record = {"format": 1, "when": kept.when, "gave_way_to": called, "brought": brought}
        write_files({kept.folder / _RECORD: json.dumps(record).encode()})
        moves = [(self._kit / name, kept.files / name) for name in leaving]
        try:
            _move_all([*moves, *((source / name, self._kit / name) for name in brought)])
        except FaultError:
            if not _names(kept.files):
                shutil.rmtree(kept.folder, ignore_errors=True)
            raise
        return kept if leaving else None

    def bring_back(self, key: str) -> EarlierKit | None:
        earlier = self.find(key)
        kept = self.replace_with(earlier.files, "an earlier kit")
        shutil.rmtree(earlier.folder, ignore_errors=True)
        return kept

    def delete(self, key: str) -> None:
        files = self.find(key).files
        try:
            shutil.rmtree(files)
        except OSError as error:
            raise FaultError(write_fault(files, error)) from error

    def _top(self) -> Path:
        reach(self._kit, _FOLDER)  # refuses a link that leads out of the kit
        return self._kit / _FOLDER

    def _records(self) -> list[EarlierKit]:
        found = []
        for name in filter(str.isdecimal, _names(top := self._top())):
            reach(self._kit, f"{_FOLDER}/{name}/{_FILES}")
            # A kit whose record is damaged can still be brought back.
            each = EarlierKit(top / name, "", "another kit", [])
            with suppress(FaultError, ValueError, RecursionError):
                match json.loads(read_file(top / name / _RECORD, _RECORD)):
                    case {"when": str(when), "gave_way_to": str(called), "brought": list(brought)}:
                        each = EarlierKit(top / name, when, called, brought)
            found.append(each)
        return sorted(found, key=lambda each: -int(each.folder.name))


def _names(folder: Path) -> list[str]:
    with suppress(OSError):
        return sorted(path.name for path in folder.iterdir())
    return []


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """All of them or none. On Windows, a table that is open in Excel cannot be moved."""
    for done, (old, new) in enumerate(moves):
        try:
            new.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(new):
                raise FileExistsError
            old.rename(new)
        except OSError as error:
            for back, moved in reversed(moves[:done]):
                with suppress(OSError):
                    moved.rename(back)
            raise FaultError(write_fault(old, error)) from error
