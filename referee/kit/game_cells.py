"""Rows whose `game` cell is not their game's name."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from referee.base.faults import Fault, Place
from referee.base.prose import listed, some_of
from referee.kit.card_table import deck_key, game_key
from referee.tables.table import Row, Table


def joined_by_title(games: Mapping[str, list[Row]], titles: Mapping[str, str]) -> dict[str, list[Row]]:
    """With the rows that give a game's title among that game's, unless they repeat its cards."""
    joined = dict(games)
    for title, game in titles.items():
        named = joined.get(game_key(game), [])
        if title in joined and not _ids(joined[title]) & _ids(named):
            joined[game_key(game)] = sorted([*named, *joined.pop(title)], key=lambda row: row.number)
    return joined


def rows_of_no_game(
    table: Table, games: Mapping[str, list[Row]], game: str, known: Sequence[str], titles: Callable[[], dict[str, str]]
) -> Iterator[Fault]:
    """Warnings about rows that no game prints. A slip in the name of another game is left to that game."""
    names = {game_key(name): name for name in (*known, game)}
    for key, rows in games.items():
        if not key or key in names:
            continue
        spellings = {**titles(), **names}
        meant = spellings.get(_nearest(key[:100], list(spellings)), "")
        if meant and game_key(meant) != game_key(game) and game_key(game) in games:
            continue
        typed = next(cell for row in rows if (cell := row.cells["game"]))
        count = "this row is" if len(rows) == 1 else f"these {len(rows)} rows are"
        problem = f'There is no game "{typed}", so {count} left out.'
        if key in spellings:
            problem = f'Rows that say "{meant}" have the same ids as those that say "{typed}", so {count} left out.'
            remedy = "Delete the rows that you do not want."
        elif meant:
            remedy = f'Did you mean "{meant}"?'
        else:
            remedy = f"Write {listed(known, 'or')}. A game of your own needs its templates too: see `pnp new`."
        yield Fault(Place(table.file, rows[0].number, table.headers["game"]), problem, remedy, True, "no-game", typed)


def rows_of_wrong_game(
    table: Table, games: Mapping[str, list[Row]], game: str, shipped: Mapping[str, list[Row]]
) -> Iterator[Fault]:
    """Warnings about rows that name another of the `shipped` games, but have a deck or id that only this one has."""
    own = shipped.get(game_key(game)) or games.get(game_key(game), [])
    for key in (key for key in games if key in shipped and key != game_key(game)):
        decks, ids = _decks(own) - _decks(shipped[key]), _ids(own) - _ids(shipped[key])
        strays = [row for row in games[key] if (_decks([row]) & decks if row.cells.get("deck") else _ids([row]) & ids)]
        if strays:
            other, numbers = shipped[key][0].cells["game"], some_of(str(row.number) for row in strays)
            said, left = ("This row is", "it is") if len(strays) == 1 else (f"Rows {numbers} are", "they are")
            problem = f'{said} like those of {game}, but under the game "{other}", so {left} left out of {game}.'
            place = Place(table.file, strays[0].number, table.headers["game"])
            yield Fault(place, problem, f'Write "{game}" in the game column.', True, "wrong-game", other)


def _decks(rows: Sequence[Row]) -> set[str]:
    return {deck_key(row.cells.get("deck", "")) for row in rows} - {""}


def _nearest(key: str, keys: Sequence[str]) -> str:
    from difflib import get_close_matches

    return next(iter(get_close_matches(key, keys, n=1) or [other for other in keys if other in key]), "")


def _ids(rows: Sequence[Row]) -> set[str]:
    return {row.cells.get("id", "").lower() for row in rows} - {""}
