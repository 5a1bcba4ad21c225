"""`set` lines: a position without its history. Its tiles come from nobody's supply, and it ends no game."""

from collections.abc import Iterator, Sequence

from referee.base.prose import counted, listed
from referee.games.refusals import Illegal, Unreadable
from referee.games.symbionts.play import need_free, need_match
from referee.games.symbionts.state import Position
from referee.games.symbionts.tiles import COLOURS, LETTER_OF, Tile, is_code
from referee.games.words import Choice, Slot, fold


class RowWord(Slot):
    """Any word of a typed row. Their order is checked when the row is laid."""

    noun = "a tile"

    def __init__(self, players: Sequence[str]) -> None:
        self._players = Choice("a player", players)
        self._keywords = Choice("a word", (".", "inject", "guard", "by", *COLOURS), LETTER_OF.items())
        self.span = self._players.span

    def read(self, text: str) -> tuple[str, ...]:
        return (text.upper(),) if is_code(text.upper()) else self._keywords.read(text) or self._players.read(text)

    def describe(self) -> str:
        return "a tile's four edges, such as BBRY, or a full stop for a free space"


def seat_names(state: Position) -> tuple[str, ...]:
    """What a `set` line calls each seat: its player, or its colour where a player has two."""
    return state.players if state.seats_each == 1 else tuple(COLOURS.values())


def set_tile(state: Position, space: str, words: Sequence[str]) -> Position:
    (tile,) = _read_tiles(state, words)
    return _lay(state, space, tile)


def set_empty(state: Position, space: str) -> Position:
    """The other tiles are laid again, since an area may fall into several."""
    mothers = tuple(each for each in state.mothers if each != space)
    emptied = state._replace(tiles={}, areas=(), mothers=mothers, described=True)
    for other, tile in state.tiles.items():
        emptied = emptied if other == space else emptied.with_tile(other, tile)
    need_free(emptied, space)  # refuses a space that the board lacks
    return emptied


def set_row(state: Position, number: int, words: Sequence[str]) -> Position:
    rows = state.layout.rows
    if not 1 <= number <= len(rows):
        raise Illegal(f"The board has no row {number}. Its rows run from 1 to {len(rows)}.", "S3")
    spaces, tiles = [space for space in rows[number - 1] if space], list(_read_tiles(state, words))
    if len(tiles) != len(spaces):
        raise Unreadable(
            f"Row {number} has {counted(len(spaces), 'space')}, and this line gives {len(tiles)}. "
            "Go from left to right, and write a full stop for each free space."
        )
    for space, tile in zip(spaces, tiles, strict=True):
        state = _lay(state, space, tile)
    return state


def _lay(state: Position, space: str, tile: Tile | None) -> Position:
    if tile is None:
        return state
    need_free(state, space)
    if tile.host not in tile.edges:
        own = listed(dict.fromkeys(tile.edges), "or")
        raise Illegal(f"The tile on {space} has no {COLOURS[tile.host]} area for a symbiont. Write {own}.", "S5")
    need_match(state, space, tile)
    return state.with_tile(space, tile)._replace(described=True)


def _read_tiles(state: Position, words: Sequence[str]) -> Iterator[Tile | None]:
    names = seat_names(state)
    colours = dict(zip(map(fold, names), state.playing, strict=True))
    if state.seats_each > 1:
        colours |= {fold(letter): letter for letter in state.playing}
    rest = list(words)
    while rest:
        edges, used = rest[0], 1
        if edges != "." and not is_code(edges):
            raise Unreadable(
                f'"{edges}" is out of place. Write each tile like "BBRY", "BBYR guard B" or '
                f'"BRRY inject R by {names[0]}", and a full stop for a free space.'
            )
        match rest[1:5]:
            case _ if edges == ".":
                yield None
            case ["guard", host, *_] if host in COLOURS:
                used = 3
                yield Tile(edges, host)
            case ["inject", host, "by", name] if host in COLOURS and fold(name) in colours:
                used = 5
                yield Tile(edges, host, colours[fold(name)])
            case _:
                yield Tile(edges)
        del rest[:used]
