"""The Petri dish of the advanced game: a board of hexagons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from referee.base.faults import Fault, Place, stop_on_errors
from referee.kit import Board, space_name, space_position

LEAST_SPACES = 6


@dataclass(frozen=True, slots=True)
class Dish:
    """`centres` gives each space's row, and its distance from the left in half spaces. Both are in reading order."""

    centres: Mapping[str, tuple[int, int]] = field(hash=False)
    neighbours: Mapping[str, tuple[str, ...]] = field(hash=False)

    def around(self, spaces: Iterable[str]) -> list[str]:
        """Every space that touches one of these."""
        return list(dict.fromkeys(near for space in spaces for near in self.neighbours[space]))


def read_dish(board: Board) -> Dish:
    faults = []
    centres = {}
    for space, cell in board.spaces.items():
        column, row = space_position(space) or (0, 0)
        centres[space] = (row, 2 * column + row % 2)
        if cell != ".":
            place = Place(board.file, row + 1, space_name(column, 0)[:-1].upper())
            remedy = "Write a full stop for a space, and leave the cell empty where there is none."
            faults.append(Fault(place, f'The rules do not know the mark "{cell}".', remedy))
    if len(centres) < LEAST_SPACES:
        problem = f"The board needs {LEAST_SPACES} or more spaces, and has {len(centres)}."
        faults.append(Fault(Place(board.file), problem, "Write a full stop in a cell for each space."))
    stop_on_errors(faults)
    named = {centre: space for space, centre in centres.items()}
    steps = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))
    neighbours = {
        space: tuple(named[near] for down, right in steps if (near := (row + down, left + right)) in named)
        for space, (row, left) in centres.items()
    }
    return Dish(centres, neighbours)
