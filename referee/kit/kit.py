"""A kit's games: their settings, cards, boards and other tables."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.paths import read_file
from referee.kit.based_on import BASED_ON, laid_over, settings_file, trace_bases, with_plain_names
from referee.kit.board import Board, read_board
from referee.kit.card import Card, id_from
from referee.kit.card_table import cards_from, game_key, is_code, read_card_table, rows_by_game
from referee.kit.game_cells import joined_by_title, rows_of_no_game, rows_of_wrong_game
from referee.kit.kit_files import SHIPPED, KitFiles
from referee.kit.settings import read_toml
from referee.tables.above_header import warn_of_cards_above
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, column_key, find_header
from referee.tables.spreadsheet import read_grid
from referee.tables.table import Row, Table, table_from, with_plain_cells


@dataclass(frozen=True)
class Kit(KitFiles):
    """Bad input raises FaultError."""

    edited: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    # Set for a print, whose rules need only count the cards and lay out the board.
    forgives_cells: bool = False
    # What was not read in each board or table that is a workbook. Copies share this too.
    left_out: dict[str, tuple[Fault, ...]] = field(default_factory=dict, compare=False, repr=False)
    # The user named the folder, rather than just being in it.
    named: bool = field(default=False, compare=False)
    # The current folder, where that was looked at and found to be no kit.
    passed_over: Path | None = field(default=None, compare=False)
    # The lineage of the game that it is being read for; see `for_game`.
    reading: tuple[str, ...] = field(default=(), compare=False)

    def table(self, name: str) -> Table:
        """A table with a header. The user's may be a workbook of the same name."""
        name = self.inherited(name)
        shipped = Kit().table(name).columns if self.folder and Kit().find(name) else ()

        def is_known(header: str) -> bool:
            return column_key(header) in shipped

        grid = self._grid(name, is_known)
        name = grid.file
        table = table_from(grid, find_header(grid.rows, is_known) if grid.rows else 0)
        stop_on_errors(table.all_faults())
        above = warn_of_cards_above(name, grid.rows, table.header_row)
        return with_plain_cells(table._replace(faults=(*table.faults, *above)), is_code)

    def board(self, name: str) -> Board:
        return read_board(self._grid(self.inherited(f"boards/{name}.csv"), lambda header: False))

    def games(self) -> list[str]:
        """The games that can be printed."""
        return [name for name in self.names_in("templates") if self.find(f"templates/{name}/game.toml")]

    def lineage(self, game: str) -> tuple[str, ...]:
        """The game, the one that it is `based-on`, and so on. Raises FaultError for an unknown base or a circle."""
        return trace_bases(game, self._base_of, self.games)

    def shipped_game(self, game: str) -> str:
        """The nearest shipped game that this one is or comes from; else its own name."""
        with suppress(FaultError):
            return next((name for name in self.lineage(game) if _ships(name)), game)
        return game

    def shipped_cards(self, game: str) -> tuple[Card, ...]:
        """The rows that a game's shipped templates and rule texts were written for."""
        return Kit().read_cards(self.shipped_game(game))[0]

    def settings(self, game: str) -> dict[str, Any]:
        """What a game's game.toml says, laid over that of each game that it is based on."""
        found: dict[str, Any] | None = None
        for name in reversed(self.lineage(game)):
            own = with_plain_names(self.toml(settings_file(name)))
            if _ships(name) and own.get(BASED_ON) not in (None, _shipped_base(name)):
                problem = f"{name} is a shipped game, so it cannot be based on another."
                remedy = f"Delete the line {BASED_ON}, or give the game's folder a name of its own."
                raise FaultError(Fault(Place(settings_file(name)), problem, remedy))
            found = own if found is None else laid_over(found, own, name)
        return found or {}

    def for_game(self, game: str) -> "Kit":
        """This kit as one game sees it: a board named after that game, or after a base, stands for the others."""
        return replace(self, reading=self.lineage(game))

    def card_table(self) -> Path | None:
        """The user's own card table, if the kit has one."""
        name = self.own_table("cards.csv")
        return self.find(name) if name else None

    def read_cards(self, game: str) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
        """A game's cards as far as they can be read, with every fault and warning about its rows."""
        if game in self.edited:
            return self.edited[game], ()
        try:
            if not (table := self._read_own_cards()):
                return self._cards_without_own_rows(game)
            rows = self._rows_of(game, table)
            games = self.rows_by_game(table)
            slips = list(rows_of_no_game(table, games, game, self.games(), self._titles))
            if rows and len(games) > 1:
                slips += rows_of_wrong_game(table, games, game, rows_by_game(_shipped_table()))
        except FaultError as error:
            return (), error.faults
        cards, faults = cards_from(table, rows) if rows else self._cards_without_own_rows(game)
        return cards, (*slips, *faults)

    def rows_by_game(self, table: Table) -> dict[str, list[Row]]:
        """A card table's rows by their game's key, whether they give its name or its title."""
        games = rows_by_game(table)
        if games.keys() <= {"", *map(game_key, self.games())}:
            return games
        return joined_by_title(games, self._titles())

    def has_rows(self, game: str) -> bool:
        """Whether a game's cards come from the user's table."""
        table = self._read_own_cards()
        return bool(table and self._rows_of(game, table))

    def cards(self, game: str) -> tuple[Card, ...]:
        cards, faults = self.read_cards(game)
        stop_on_errors(faults)
        return cards

    def with_cards(self, game: str, cards: Sequence[Card]) -> "Kit":
        """This kit as it would be with other cards for one game."""
        return replace(self, edited={**self.edited, game: tuple(cards)})

    def game_of(self, table: Table) -> str:
        """The game of a table that names none: the shipped one that it resembles, else the kit's only own game."""
        own = [name for name in self._own_names("templates") if self.find(f"templates/{name}/game.toml")]
        new = [name for name in own if name not in Kit().games()]
        if game := new[0] if len(new) == 1 else resembled_game(table) or (own[0] if len(own) == 1 else ""):
            return game
        remedy = f'Add a column "game" with the game\'s name. To print it as a plain deck, run: pnp build {table.file}'
        place = Place(table.file, table.header_row)
        raise FaultError(*table.faults, Fault(place, "This table does not say which game its cards are for.", remedy))

    def _base_of(self, game: str) -> object:
        if _ships(game):
            return _shipped_base(game)
        unread = Kit(self.folder)
        if game not in self._own_names("templates") or not unread.find(settings_file(game)):
            return None
        return with_plain_names(unread.toml(settings_file(game))).get(BASED_ON)

    def _cards_without_own_rows(self, game: str) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
        if (shipped := _shipped_cards(game))[0]:
            return shipped
        try:
            bases = self.lineage(game)[1:]
        except FaultError as error:
            return (), error.faults
        return self.read_cards(bases[0]) if bases else shipped

    def inherited(self, name: str) -> str:
        """The file that stands for a board in the game that is being read."""
        for game in sorted(self.reading, key=len, reverse=True) if len(self.reading) > 1 else ():
            if name.startswith((f"boards/{game}.", f"boards/{game}-")):
                files = (f"boards/{each}{name.removeprefix(f'boards/{game}')}" for each in self.reading)
                if found := next((file for file in files if self.own_table(file) or self.find(file)), None):
                    return found
        return name

    def _grid(self, name: str, is_known: IsKnown) -> Grid:
        from referee.kit.left_out import left_out_of_workbook

        file = self.own_table(name) or name
        grid = read_grid(data := self.read_bytes(file), file, is_known)
        left_out = self.left_out[name] = tuple(left_out_of_workbook(grid, data))
        return grid._replace(warnings=(*grid.warnings, *left_out))

    def _titles(self) -> dict[str, str]:
        """The key of each title that is one game's alone and no game's name, and that game."""
        games, found = self.games(), dict[str, set[str]]()
        for kit in (Kit(self.folder), Kit()):
            for game in games:
                with suppress(FaultError):
                    title = kit.toml(f"templates/{game}/game.toml").get("title", game)
                    found.setdefault(game_key(str(title)), set()).add(game)
        taken = {"", *map(game_key, games)}
        return {key: min(named) for key, named in found.items() if len(named) == 1 and key not in taken}

    def _read_own_cards(self) -> Table | None:
        path = self.card_table()
        return read_card_table(read_file(path, path.name), path.name) if path else None

    def _rows_of(self, game: str, table: Table) -> list[Row]:
        games = self.rows_by_game(table)
        if "" in games:
            return games[""] if game_key(self.game_of(table)) == game_key(game) else []
        return games.get(game_key(game), [])


@cache
def _shipped_games() -> list[str]:
    return Kit().games()


def _ships(game: str) -> bool:
    return game in _shipped_games()


@cache
def _shipped_base(game: str) -> object:
    # Every start of the referee asks this, and few games need their settings parsed for it.
    text = Kit().read_text(settings_file(game))
    return read_toml(text, settings_file(game)).get(BASED_ON) if BASED_ON in text else None


def _shipped_table() -> Table:
    return read_card_table(read_file(SHIPPED / "cards.csv", "cards.csv"), "cards.csv")


def _shipped_cards(game: str) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
    return _cards_of(game, read_file(SHIPPED / "cards.csv", "cards.csv"))


# The editor asks several times at every keystroke.
@lru_cache(maxsize=16)
def _cards_of(game: str, data: bytes) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
    table = read_card_table(data, "cards.csv")
    return cards_from(table, rows_by_game(table).get(game_key(game), []))


def resembled_game(table: Table) -> str:
    """The shipped game that shares a deck's name with most of a table's rows, or else most of their ids."""

    def shared(rows: Sequence[Row], column: str) -> int:
        theirs = {row.cells[column] for row in rows}
        return sum(id_from(row.cells.get(column, "")) in theirs for row in table.rows)

    for column in ("deck", "id"):
        alike = [rows for rows in rows_by_game(_shipped_table()).values() if 2 * shared(rows, column) > len(table.rows)]
        if alike:
            # A game that is based on another has the same decks.
            return max(alike, key=lambda rows: shared(rows, "id"))[0].cells["game"]
    return ""
