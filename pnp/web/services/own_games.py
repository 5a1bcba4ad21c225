"""Renaming, removing and restoring the games of the user's own."""

from contextlib import suppress

from pnp.sources.game_names import known_game
from pnp.web.services.answers import Answer
from pnp.web.services.kit_store import KitStore
from pnp.web.services.removed_games import (
    Removed,
    games_sharing_changes,
    is_in_kit,
    remove_game,
    removed_games,
    restore_game,
)
from pnp.web.services.request_fields import read_field
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.prose import listed
from referee.kit import Kit
from referee.kit.based_on import settings_file
from referee.kit.card_table import game_key, is_card_column, read_card_table
from referee.tables.edit_plan import EditPlan, Step
from referee.tables.write import edited_table

_LONGEST_TITLE = 100


class OwnGameService:
    def __init__(self, store: KitStore) -> None:
        self._store = store

    def list_all(self) -> Answer:
        """`changed` are the shipped games for which the kit has rows or files."""
        games, shipped = self._store.kit.games(), Kit().games()
        return {
            "own": [game for game in games if game not in shipped],
            "changed": [game for game in shipped if is_in_kit(self._store.kit, game)],
            "removed": [_entry(each, shipped) for each in removed_games(self._store)],
        }

    def rename(self, game: str, body: object) -> Answer:
        """Only the title changes. Records, drafts and other games go on knowing it by its folder's name."""
        import tomlkit

        store, title = self._store, " ".join(read_field(body, "title", "").encode(errors="ignore").decode().split())
        if (game := known_game(store.kit, game)) in Kit().games():
            raise FaultError(Fault(Place(), "A shipped game keeps its name.", "Make a game based on it."))
        if not 0 < len(title) <= _LONGEST_TITLE:
            raise FaultError(Fault(Place(), f"A title has 1 to {_LONGEST_TITLE} letters.", "Type another."))
        with store.writing:
            version = store.file_version(file := settings_file(game))
            store.kit.toml(file)  # tells of a mistake in it, in our words
            settings = tomlkit.parse(store.kit.read_text(file))
            settings[next((key for key in settings if game_key(key) == "title"), "title")] = title
            store.write_files({**self._table_by_name(game), file: (settings.as_string().encode(), version)})
        return {"title": title}

    def remove(self, game: str, anyway: bool = False) -> Answer:
        """If other games would change too, it only names them in `also_changes`, until it is asked `anyway`."""
        store = self._store
        if not is_in_kit(store.kit, game := known_game(store.kit, game)):
            raise FaultError(Fault(Place(), "This game is as it ships, so there is nothing of yours to remove.", ""))
        if not anyway and (sharing := self._sharing(game)):
            return sharing
        return _entry(remove_game(store, game, self._title(game)), Kit().games())

    def restore(self, key: str) -> Answer:
        if not (removed := next((each for each in removed_games(self._store) if each.folder.name == key), None)):
            raise FaultError(Fault(Place(), "This is no longer among the removed games.", "Reload the page."))
        restore_game(self._store, removed)
        return {"game": removed.game, **self._sharing(removed.game)}

    def _sharing(self, game: str) -> Answer:
        others = games_sharing_changes(self._store, game)
        return {"also_changes": listed(map(self._title, others))} if others else {}

    def _title(self, game: str) -> str:
        with suppress(FaultError):
            return str(self._store.kit.settings(game).get("title", game))
        return game

    def _table_by_name(self, game: str) -> dict[str, tuple[bytes | None, str]]:
        """A table may call a game by its title, and such rows would belong to none after that has changed."""
        if not (table := self._store.table_of(game)):
            return {}
        version, data = self._store.file_version(table.name), read_file(table, table.name)
        read = read_card_table(data, table.name)
        rows = self._store.kit.rows_by_game(read).get(game_key(game), [])
        titled = {row.number for row in rows if game_key(row.plain["game"]) != game_key(game)}
        if not titled:
            return {}
        last = read.rows[-1].number
        steps = [Step(at, {read.indexes["game"]: game} if at in titled else {}) for at in range(1, last + 1)]
        plan = EditPlan(steps, max(read.indexes.values()) + 1, last, {read.indexes["game"]})
        return {table.name: (edited_table(data, read, plan, is_card_column), version)}


def _entry(removed: Removed, shipped: list[str]) -> Answer:
    return {
        "id": removed.folder.name,
        "title": removed.title,
        "when": removed.when,
        "rows": len(removed.rows),
        "shipped": removed.game in shipped,
    }
