"""A table that is on its way into the kit, and what the page has chosen for it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.option_types import OptionError
from pnp.model.options import TableOptions
from pnp.sources.columns.chosen import LEFT_OUT, LINE, Chosen
from pnp.sources.columns.sorting import find_sorted_table
from pnp.sources.game_names import TABLE_ENDINGS
from pnp.sources.layouts import layout_names, read_layout
from pnp.sources.reading.table_reading import FoundTable, find_table, read_cells
from pnp.sources.table_game import TableGame, rows_game, table_game
from pnp.web.services.page_words import ROLE_LABELS
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field
from pnp.web.services.uploads import Upload, checked_picture
from referee.base.faults import Fault, FaultError, Place
from referee.base.picture_names import is_picture_name
from referee.kit import Kit
from referee.tables.grid import Grid, column_letters
from referee.tables.table import Table
from referee.tables.write import table_bytes

_OF_READING = ("sheet", "header_row", "no_header", "separator", "encoding")
_SORTED_BY, _WORDS = {"kind", "value"}, ("name", "text", LINE)


class ImportChoices(NamedTuple):
    """If it `inherits_roles`, they are those of the game's last layout, which did not sort.

    `is_of_a_game` says that the table is a game's saved rows, whose lines cannot be split anew.
    """

    options: TableOptions
    roles: Chosen
    inherits_roles: bool = False
    is_of_a_game: bool = False


def read_import_choices(body: object) -> ImportChoices:
    declared = TableOptions.declarations()
    given = {name: read_field(body, name, declared[name].default) for name in (*_OF_READING, "layout", "title")}
    roles: dict[str, Any] = read_field(body, "roles", {})
    if not all(isinstance(role, str) and role in ROLE_LABELS for role in roles.values()):
        raise BadRequestError("The columns' roles cannot be read.")
    given["title"] = " ".join(given["title"].encode(errors="ignore").decode().split())
    try:
        options = TableOptions(**given, size=read_field(body, "size", "") or None)
        return ImportChoices(
            options, roles, read_field(body, "inherits_roles", False), bool(read_field(body, "replaces", ""))
        )
    except OptionError as error:
        raise BadRequestError(str(error)) from None


class ImportedTable:
    """One table and any pictures; or pictures alone, which make a card each. Raises FaultError.

    Every layout is tried on it, so what has been read is remembered.
    """

    def __init__(self, uploads: Sequence[Upload]) -> None:
        tables = [upload for upload in uploads if is_table(upload)]
        self.pictures = [upload for upload in uploads if upload not in tables]
        if not tables and all(is_picture_name(upload.file.name) for upload in uploads):
            tables = [_table_of(self.pictures)]
        self.file = only_table(tables)
        self.checked = lru_cache(maxsize=None)(checked_picture)
        self._found = lru_cache(maxsize=2)(self._find)
        self._cells = lru_cache(maxsize=2)(self._read_cells)

    @cached_property
    def sheets(self) -> list[str]:
        """A grid names the other sheets only if none was asked for."""
        with suppress(FaultError):
            grid = self.cells(TableOptions())
            return list(filter(None, (grid.sheet, *grid.other_sheets)))
        return []

    def cells(self, options: TableOptions) -> Grid:
        return self._cells(_of_reading(options))

    def table(self, options: TableOptions) -> Table:
        """As it is read for no layout in particular."""
        return self._found(_of_reading(options)).table

    def game(self, choices: ImportChoices, kit: Kit) -> TableGame:
        options, data, name = choices.options, self.file.data, self.file.file.name
        require_layout(kit, options.layout)
        layout = read_layout(kit, options.layout) if options.layout else None
        if layout and (layout.reads_headings or (layout.sorts and not choices.roles)):
            return table_game(data, name, options, kit)
        found = self._found(_of_reading(options))
        if layout and layout.sorts:
            choices = choices._replace(roles=self.roles_to_use(choices, kit))
            left_out = [key for key, role in choices.roles.items() if role == LEFT_OUT]
            found, options = find_sorted_table(data, name, _sorting_by(found, choices), left_out)
        return rows_game(found, options, kit, chosen=choices.roles)

    def roles_to_use(self, choices: ImportChoices, kit: Kit) -> Chosen:
        """What was the answer in the last layout is what a sort goes by, if it would be for a new game."""
        options, roles = choices.options, choices.roles
        if choices.inherits_roles and options.layout and _SORTED_BY.isdisjoint(roles.values()):
            with suppress(FaultError):
                if read_layout(kit, options.layout).sorts:
                    fresh = table_game(self.file.data, self.file.file.name, options, kit).roles
                    if fresh.keys() <= {*self.table(options).columns} and _SORTED_BY & {*fresh.values()}:
                        return {key: fresh.get(key, role) if role in _WORDS else role for key, role in roles.items()}
        return roles

    def _find(self, options: TableOptions) -> FoundTable:
        return find_table(self.file.data, self.file.file.name, options)

    def _read_cells(self, options: TableOptions) -> Grid:
        return read_cells(self.file.data, self.file.file.name, options)


def is_table(upload: Upload) -> bool:
    return upload.file.suffix.lower() in (*TABLE_ENDINGS, ".md")


def only_table(tables: Sequence[Upload]) -> Upload:
    if len(tables) != 1:
        problem = f"{len(tables)} of these files are spreadsheets." if tables else "No spreadsheet was chosen."
        raise FaultError(Fault(Place(), problem, "Choose one CSV, XLSX or ODS file, and any pictures that it names."))
    return tables[0]


def require_layout(kit: Kit, layout: str) -> None:
    if layout and layout not in layout_names(kit):
        raise FaultError(Fault(Place(), f'There is no layout "{layout[:40]}".', "Reload the page, and choose again."))


def _of_reading(options: TableOptions) -> TableOptions:
    return TableOptions(**{name: getattr(options, name) for name in _OF_READING})


def _sorting_by(found: FoundTable, choices: ImportChoices) -> TableOptions:
    """A layout that sorts looks for its own columns, unless it is told of one."""
    indexes = found.table.indexes
    letters = {role: column_letters(indexes[key]) for key, role in choices.roles.items() if key in indexes}
    named: dict[str, Any] = {f"{role}_column": letters[role] for role in ("name", "kind", "value") if role in letters}
    # The column of kinds was made from a single list's headings, which are to be cards after all.
    if len(indexes) == 1 and choices.roles.get("kind", "kind") != "kind":
        named["kind_column"] = ""
    return replace(choices.options, **named)


def _table_of(pictures: Sequence[Upload]) -> Upload:
    rows = ({"Name": each.file.stem.replace("_", " "), "Picture": each.file.name} for each in pictures)
    return Upload("My pictures.csv", table_bytes(Path("pictures.csv"), ["Name", "Picture"], rows))
