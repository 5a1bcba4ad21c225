"""The kit that is being edited: where it is, whether it has changed on disk, and saving to it."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pnp.model.shapes import digest
from pnp.sources.source import open_game
from pnp.text.system_fonts import added_fonts_folder
from pnp.web.services.draft import DraftRows, columns_of, draft_source, index_of, rows_of
from pnp.web.services.earlier_files import EarlierFiles
from pnp.web.services.refusals import ChangedOnDiskError
from pnp.web.services.watched_files import files_version
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_fault, write_files
from referee.base.paths import inner_name, reach, read_file
from referee.kit import Kit
from referee.kit.kit_files import SHIPPED
from referee.kit.saving import with_game_rows
from referee.tables.write import table_bytes


class Saved(NamedTuple):
    """A game's rows on disk. `version` changes with any byte of the table."""

    rows: DraftRows
    version: str


class KitStore:
    """The folder need not exist until something is saved. Bad files raise FaultError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.kit = Kit(folder)
        self.writing = threading.RLock()
        self.earlier = EarlierFiles(folder)

    def file_version(self, name: str) -> str:
        """Changes with any byte of the user's own file of that name. It is empty while there is none."""
        with self.writing:
            return _version_of(self._own_bytes(name))

    def write_file(self, name: str, data: bytes, version: str) -> str:
        """`write_files` for one file. Gives its new version."""
        return self.write_files({name: (data, version)})[name]

    def write_files(self, files: Mapping[str, tuple[bytes | None, str]]) -> dict[str, str]:
        """For each name in the kit: its new bytes, or None to remove it, and the `file_version` that was edited.

        Keeps what it replaces, and gives the new versions. If any file is another version by now, it raises
        ChangedOnDiskError and writes nothing.
        """
        with self.writing:
            old = {name: self._own_bytes(name) for name in files}
            if stale := [name for name, (_, version) in files.items() if version != _version_of(old[name])]:
                raise ChangedOnDiskError(stale[0])
            changed = {name: data for name, (data, _) in files.items() if data != old[name]}
            for name in changed:
                if (replaced := old[name]) is not None:
                    self.earlier.keep(inner_name(name), replaced)
            write_files({self._path_of(name): data for name, data in changed.items() if data is not None})
            for path in [self._path_of(name) for name, data in changed.items() if data is None]:
                try:
                    path.unlink()
                except OSError as error:
                    raise FaultError(write_fault(path, error)) from error
            return {name: _version_of(data) for name, (data, _) in files.items()}

    def _own_bytes(self, name: str) -> bytes | None:
        path = self._path_of(name)
        return read_file(path, name) if os.path.lexists(path) else None

    def _path_of(self, name: str) -> Path:
        inner = inner_name(name)
        for folder in PurePosixPath(inner).parents[:-1]:
            reach(self.folder, str(folder))  # refuses a link that leads out of the kit
        found = reach(self.folder, inner)
        return found[0] if found else self.folder / inner

    def table_version(self) -> str:
        # The page asks every second, and on Windows a file that is being read cannot be replaced.
        with self.writing:
            table = self.kit.card_table()
            return version_of_table(table, read_file(table, table.name) if table else None)

    def table_of(self, game: str) -> Path | None:
        """The user's table, if it has this game's rows."""
        return self.kit.card_table() if self.kit.has_rows(game) else None

    def design_version(self, game: str) -> str:
        """Changes when any file does that a face may be drawn from, other than the card table."""
        table = self.kit.card_table()
        names = (*Kit().lineage(self.kit.shipped_game(game)), "common")
        shipped = (*(SHIPPED / "templates" / name for name in names), SHIPPED / "boards")
        return files_version(self.folder, (*shipped, added_fonts_folder()), but=table)

    def read(self, game: str) -> Saved:
        # The version is read first: if the file changes in between, the rows count as out of date.
        version = self.table_version()
        source = open_game(self.kit, game)
        # A row that was not read as it was meant would be saved so, and the page has no way to mend it.
        if broken := [f for f in source.faults if not f.warning and not (f.place.row and f.place.column)]:
            raise FaultError(*broken)
        return Saved(rows_of(source.cards), version)

    def save(self, game: str, rows: DraftRows, version: str, sources: Sequence[str] = ()) -> Saved:
        """Raises ChangedOnDiskError, and writes nothing, if the table is not that version."""
        rows = [{key: text.strip() for key, text in row.items()} for row in rows]
        source = draft_source(self.kit, game, rows)
        if not rows:
            raise FaultError(Fault(Place(), "A game needs at least one card.", "Add one, or undo."))
        if empty := sorted({*range(len(rows))} - {index_of(card.place()) for card in source.cards}):
            problem = f"Card {empty[0] + 1} has no name or text, so nothing was saved."
            raise FaultError(Fault(Place(), problem, "Give it a name, or remove it."))
        with self.writing:
            self.write_rows(game, rows, sources, version)
            return self.read(game)

    def write_rows(self, game: str, rows: DraftRows, sources: Sequence[str] = (), version: str | None = None) -> None:
        """See `with_game_rows` for `sources`. With a `version`, only that version of the table is replaced."""
        table = self.kit.card_table()
        old = read_file(table, table.name) if table else None
        if version is not None and version != version_of_table(table, old):
            raise ChangedOnDiskError
        if table and old is not None:
            self.write_file(table.name, with_game_rows(table, old, game, rows, sources), _version_of(old))
        else:
            columns = ["game", *columns_of(self.kit.shipped_game(game), rows)]
            named = ({**row, "game": game} for row in rows)
            self.write_file("cards.csv", table_bytes(Path("cards.csv"), columns, named), "")


def version_of_table(table: Path | None, data: bytes | None) -> str:
    return digest(table.name.encode() + data) if table and data is not None else ""


def _version_of(data: bytes | None) -> str:
    return "" if data is None else digest(data)
