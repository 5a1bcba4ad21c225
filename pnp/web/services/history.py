"""Listing the tables that saves have replaced, and bringing a game's cards back from one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from pnp.sources.game_file import read_game
from pnp.text.markup import plain
from pnp.web.services.answers import Answer
from pnp.web.services.draft import DraftRows, filled_cells, rows_of
from pnp.web.services.earlier_files import Copy
from pnp.web.services.earlier_layouts import bring_back_layout, layout_at
from pnp.web.services.kit_store import KitStore
from pnp.web.services.refusals import ChangedOnDiskError
from pnp.web.services.request_fields import read_field
from pnp.web.services.spare_pictures import put_back_pictures
from referee.base.faults import Fault, FaultError, Place
from referee.kit import Kit
from referee.kit.card_table import cards_from, game_key, read_card_table
from referee.kit.kit_files import TABLE_ENDINGS

_SHIPPED = "shipped"
_AT_A_TIME = 10
_MOST_TOLD = 4
_LONGEST_QUOTED = 120
# The columns whose boxes in the editor have another name.
_BOXES = {"qty": "copies", "art": "picture", "back_art": "picture on the back"}


class HistoryService:
    def __init__(self, store: KitStore) -> None:
        self._store = store

    def list_tables(self, game: str, start: int = 0) -> Answer:
        """Those that have other cards for the game, the newest first. `more` is where the next answer starts."""
        game, version = read_game(self._store.kit, game).name, self._store.table_version()
        now, copies = self._rows_now(game), self._copies()
        entries: list[Answer] = []
        newer = None
        for place, copy in list(enumerate(copies))[max(0, start) :]:
            if len(entries) == _AT_A_TIME:
                return {"tables": entries, "version": version, "more": place}
            rows = self._games_in(copy.read(), copy.path.parent.name).get(game_key(game))
            if rows and rows != newer and (entry := _entry(copy.path.name, rows, now, self._layout(game, copy))):
                entries.append({**entry, "replaced": copy.replaced_at.isoformat()})
            newer = rows
        if (shipped := rows_of(Kit().read_cards(game)[0])) and (entry := _entry(_SHIPPED, shipped, now, {})):
            entries.append({**entry, "replaced": None})
        return {"tables": entries, "version": version, "more": None}

    def restore(self, game: str, body: object) -> Answer:
        """The very file comes back, unless that would take back changes to other games."""
        store, name = self._store, read_field(body, "name", "")
        game = read_game(store.kit, game).name
        with store.writing:
            if read_field(body, "version", "") != store.table_version():
                raise ChangedOnDiskError
            copy = next((copy for copy in self._copies() if copy.path.name == name), None)
            games = self._games_in(copy.read(), copy.path.parent.name) if copy else {}
            rows = rows_of(Kit().read_cards(game)[0]) if name == _SHIPPED else games.get(game_key(game))
            if not rows:
                raise FaultError(Fault(Place(), "That table is no longer kept.", "Open History again."))
            layout = self._layout(game, copy) if copy else {}
            if copy and self._may_come_back_whole(copy, games, game):
                store.write_file(copy.path.parent.name, copy.read(), store.file_version(copy.path.parent.name))
            else:
                blanks = {key: "" for row in self._rows_now(game) for key in row}
                store.write_rows(game, [{**blanks, **row} for row in rows])
            put_back_pictures(store, rows)
            if layout:
                bring_back_layout(store, game, layout)
            return store.read(game)._asdict()

    def _layout(self, game: str, copy: Copy) -> Mapping[str, object]:
        return layout_at(self._store, game, copy.replaced_at)

    def _may_come_back_whole(self, copy: Copy, games: Mapping[str, DraftRows], game: str) -> bool:
        if not (table := self._store.kit.card_table()):
            return True
        if table.name != copy.path.parent.name:
            return False
        now = self._games_in(self._store.kit.read_bytes(table.name), table.name)
        others = {*now, *games} - {game_key(game)}
        return not now or all(
            filled_cells(now.get(other, ())) == filled_cells(games.get(other, ())) for other in others
        )

    def _copies(self) -> list[Copy]:
        names = {f"cards{ending}" for ending in TABLE_ENDINGS}
        names |= {table.name} if (table := self._store.kit.card_table()) else set()
        copies = {copy.path.name: copy for name in names for copy in self._store.earlier.copies_of(name)}
        return sorted(copies.values(), key=lambda copy: copy.replaced_at, reverse=True)

    def _rows_now(self, game: str) -> DraftRows:
        return rows_of(self._store.kit.read_cards(game)[0])

    def _games_in(self, data: bytes, file: str) -> dict[str, DraftRows]:
        """Each game's rows by its key; none if the table cannot be read."""
        kit = self._store.kit
        with suppress(FaultError):
            table = read_card_table(data, file)
            games = kit.rows_by_game(table).items()
            return {key or game_key(kit.game_of(table)): rows_of(cards_from(table, rows)[0]) for key, rows in games}
        return {}


def _entry(name: str, rows: DraftRows, now: DraftRows, layout: Mapping[str, object]) -> Answer | None:
    if filled_cells(rows) == filled_cells(now):
        return None
    differences = list(_differences(now, rows)) or ["The cards are in another order."]
    if layout:
        differences.insert(0, f"The layout and its columns go back to {layout['table-layout']}.")
    return {"name": name, "differences": differences[:_MOST_TOLD], "count": len(differences)}


def _differences(now: DraftRows, earlier: DraftRows) -> Iterator[str]:
    current = {row["id"]: row for row in now}
    for row in earlier:
        if (other := current.pop(row["id"], None)) is None:
            yield f"{_name(row)} comes back."
            continue
        for column in dict.fromkeys([*row, *other]):
            if (text := row.get(column, "")) != other.get(column, ""):
                label = _BOXES.get(column, column.replace("_", " "))
                yield f"{_name(other)}, {label}: {_quoted(text) if text else 'empty'}"
    yield from (f"{_name(row)} goes." for row in current.values())


def _name(row: Mapping[str, str]) -> str:
    return plain(row.get("name") or row["id"])[:_LONGEST_QUOTED]


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTED else text[: _LONGEST_QUOTED - 1] + '…'}”"
