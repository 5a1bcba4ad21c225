"""The board for a terminal. Each kind of piece has a shape of its own, so colour is only a help."""

from itertools import zip_longest

from referee.games.antibody.state import Position
from referee.games.protocol import Picture, StyledText

_EMPTY = StyledText(" . ", "dim")
_HEALTHY = StyledText("( )", "bold yellow")
_FREE = StyledText(" * ", "bold red")
_ANTIBODY = StyledText(" Y ", "bold blue")
_MANNED_BCELL = StyledText("[Y]", "bold cyan")
_BCELL = StyledText("[ ]", "cyan")
_WIDEST_WITH_KEY_BESIDE = 12


def draw(state: Position) -> Picture:
    grid = state.grid
    letters = "   " + "".join(f" {grid.names[grid.space(column, 0)][0]} " for column in range(grid.size))
    rows: list[list[str | StyledText]] = [
        [f"{row + 1:>2} ", *(_piece(state, grid.space(column, row)) for column in range(grid.size))]
        for row in range(grid.size)
    ]
    key: list[list[str | StyledText]] = [
        ["    ", _HEALTHY, " healthy cell"],
        ["    ", _infected(2), " cell with 2 antigens"],
        ["    ", _FREE, " free antigen"],
        ["    ", _ANTIBODY, " antibody"],
        ["    ", _MANNED_BCELL, " antibody on a B-cell"] if state.antibodies else ["    ", _BCELL, " B-cell"],
    ]
    if not len(key) <= grid.size <= _WIDEST_WITH_KEY_BESIDE:
        return [letters, *rows, *key]
    return [letters, *([*row, *entry] for row, entry in zip_longest(rows, key, fillvalue=()))]


def _piece(state: Position, space: int) -> StyledText:
    if space in state.bcells:
        return _MANNED_BCELL if space in state.antibodies else _BCELL
    if space in state.infected:
        return _infected(state.infected[space])
    for spaces, ink in ((state.healthy, _HEALTHY), (state.free, _FREE), (state.antibodies, _ANTIBODY)):
        if space in spaces:
            return ink
    return _EMPTY


def _infected(antigens: int) -> StyledText:
    return StyledText(f"({antigens if antigens < 10 else '+'})", "bold magenta")
