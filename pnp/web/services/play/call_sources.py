"""What can be called: a kit's game or a teacher's list, as it was last printed."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.model.game import Part
from pnp.model.options import Options, TableOptions
from pnp.model.sizes import read_size
from pnp.pipeline.boxes import Print
from pnp.pipeline.full_build import FullBuild
from pnp.pipeline.piece_list import read_last_full
from pnp.pipeline.print_log import PrintLog, log_name
from pnp.sources.game_names import TABLE_ENDINGS, known_game
from pnp.sources.layouts import part_name, readable_layouts
from pnp.sources.source import Source, open_game, open_source
from pnp.web.services.kit_store import KitStore
from referee.base.faults import Fault, FaultError, Place

_MOST_LISTS = 100


@dataclass(frozen=True)
class PlayFlags:
    """What the command was told: the `name` of a game or of a `table`, how to read it, and how it was printed.

    `seed` is None unless one was given.
    """

    name: str = ""
    table: Path | None = None
    table_options: TableOptions = field(default_factory=TableOptions)
    options: Options = field(default_factory=Options)
    seed: int | None = None


class CallSources:
    def __init__(self, store: KitStore, here: Path, flags: PlayFlags) -> None:
        self._store, self._here, self._flags = store, here, flags

    def lists(self) -> dict[str, Path]:
        """By name: the one that the command was given, and the spreadsheets in its folder."""
        given = {self._flags.table.name: self._flags.table} if self._flags.table else {}
        return given | {path.name: path for path in sorted(self._tables_here())[:_MOST_LISTS] if path.name not in given}

    def layouts(self) -> list[str]:
        """Those that a table may become by itself, and those that were made to be called."""
        return [
            layout.name
            for layout in readable_layouts(self._store.kit)
            if layout.default_for
            or any({"calling-front", "calling-back"} & part.keys() for part in layout.game["part"])
        ]

    def name_of(self, game: str, table: str) -> str:
        """A game's name or a list's, which has an ending. Raises FaultError."""
        if not table:
            return known_game(self._store.kit, game)
        if table not in self.lists():
            problem = f'There is no list "{table[:80]}" in {self._here}.'
            raise FaultError(Fault(Place(), problem, "Give pnp play its whole path."))
        return table

    def open(self, name: str, layout: str) -> tuple[Source, str]:
        """Ready for the screen, with a version that changes when its files do."""
        store = self._store
        if path := self.lists().get(name):
            table = self._flags.table_options if path == self._flags.table else TableOptions()
            kit = store.folder if store.folder.is_dir() else None
            source = open_source(path, kit, replace(table, layout=layout))
            status = path.stat()
            version = f"{status.st_size} {status.st_mtime_ns} {KitStore(path.parent).design_version('layouts')}"
        else:
            source, version = open_game(store.kit, name), store.table_version() + store.design_version(name)
        return source._replace(game=source.game._replace(parts=tuple(map(_for_screen, source.game.parts)))), version

    def last_print(self, name: str) -> FullBuild | None:
        """By the command or by the editor, whichever was later."""
        path = self.lists().get(name)
        folders = (self._here, path.parent if path else self._store.folder)
        files = [folder / "output" / f"{path.stem if path else name}.json" for folder in folders]
        found = [(file, read_last_full(file)) for file in files if file.is_file()]
        if not path:
            with suppress(FaultError):  # The editor's print panel tells of a damaged one.
                whole = [each for each in PrintLog(self._store.folder, name).read() if not each.into]
                found += [(self._store.folder / log_name(name), each.holds) for each in _of_the_class(whole)[-1:]]
        newest = sorted(found, key=lambda each: each[0].stat().st_mtime_ns, reverse=True)
        return next((printed for _, printed in newest if printed), None)

    def layout_of(self, printed: FullBuild) -> str:
        """The layout whose further parts that print has, if that tells it from all others."""
        parts = {*printed.designs, *printed.pages}
        fitting = [
            layout.name
            for layout in readable_layouts(self._store.kit)
            if (further := set(map(part_name, layout.game["part"][1:]))) and further <= parts
        ]
        return fitting[0] if len(fitting) == 1 else ""

    def is_made_as(self, printed: FullBuild, layout: str) -> bool:
        """False if the print lacks a part of that layout."""
        parts = (
            part for each in readable_layouts(self._store.kit) if each.name == layout for part in each.game["part"][1:]
        )
        return set(map(part_name, parts)) <= {*printed.designs, *printed.pages}

    def _tables_here(self) -> Iterator[Path]:
        with suppress(OSError):
            for path in self._here.iterdir():
                ending = path.suffix.lower()
                is_table = ending in TABLE_ENDINGS and ending != ".txt" and path.stem.lower() != "cards"
                if is_table and not path.name.startswith((".", "~$")) and not path.is_symlink() and path.is_file():
                    yield path


def _of_the_class(prints: Sequence[Print]) -> list[Print]:
    """Large print for a pupil or two does not take the place of what the others hold."""
    kept: list[Print] = []
    for each in prints:
        is_for_fewer = bool(kept) and 0 < each.holds.pupils < (kept[-1].holds.pupils or math.inf)
        kept += [each] * (not (each.how["large"] and is_for_fewer))
    return kept


def _for_screen(part: Part) -> Part:
    """A card that prints its own answer is first shown by its `calling-front`, which leaves that off.

    One that prints no answer has its `calling-back` for it.
    """
    values = dict(part.values)
    if not isinstance(part.settings.get("called", True), bool):
        raise FaultError(part.fault("called cannot be read.", "Write called = false, or leave it out."))
    if front := part.settings.get("calling-front"):
        values |= {"front": str(front), "back": part["front"]}
    if back := part.settings.get("calling-back"):
        values["back"] = str(back)
    if size := part.settings.get("calling-size"):
        try:
            values["size"] = read_size(size)
        except ValueError:
            raise FaultError(part.fault("calling-size cannot be read.", "Write it like [110, 62].")) from None
    return replace(part, values=values)
