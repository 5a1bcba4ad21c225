"""What a thoughtful player notices on the board: which spaces are guarded, and how near each is to a healthy cell."""

from collections import Counter

from referee.games.antibody.grid import SquareGrid
from referee.games.antibody.reach import antibody_targets
from referee.games.antibody.state import Position

FAR = 9


def guarded(state: Position) -> Counter[int]:
    """How many antibodies could land on each space."""
    return Counter(end for start in state.antibodies for end in antibody_targets(state, start))


def approaches(grid: SquareGrid, cell: int, walls: frozenset[int]) -> list[int]:
    """The spaces from which an antigen could infect a cell."""
    spaces = (*grid.around[cell], *(end for over, end in grid.jumps[cell] if over not in walls))
    return [space for space in spaces if space not in walls]


def distances(state: Position) -> list[int]:
    """For each space, the moves that an antigen there needs to infect a cell, if other antigens make way."""
    grid, walls = state.grid, state.antibodies | state.healthy
    found = [0 if space in state.healthy else FAR for space in grid.spaces]
    frontier = list({space for cell in state.healthy for space in approaches(grid, cell, walls)})
    for space in frontier:
        found[space] = 1
    for space in frontier:
        for over, end in grid.jumps[space]:
            if found[end] > found[space] + 1 and over not in walls and end not in walls:
                found[end] = found[space] + 1
                frontier.append(end)
    return found
