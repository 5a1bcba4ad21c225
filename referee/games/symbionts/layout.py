"""The empty board: its spaces, what touches what, and where play starts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from referee.base.faults import Fault, Place, did_you_mean, stop_on_errors
from referee.kit.board import Board, space_name

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # top, right, bottom, left
SEATS = ("1", "2", "3", "4")
FEWEST_PLAYERS = 2
CELLS = (".", "shelter", "centre", *SEATS)


@dataclass(frozen=True)
class Layout:
    """`neighbours` gives the space beyond each edge of a space, or "" for the wall. `rows` has "" for a hole."""

    rows: tuple[tuple[str, ...], ...]
    neighbours: Mapping[str, tuple[str, ...]]
    shelters: frozenset[str]
    seats: tuple[str, ...]
    centres: tuple[str, ...]

    @property
    def starts(self) -> tuple[str, ...]:
        """The spaces that take a Mother Cell tile."""
        return self.seats + self.centres


def board_name(players: int) -> str:
    return "symbionts-two" if players == FEWEST_PLAYERS else "symbionts"


def read_layout(board: Board, players: int) -> Layout:
    cells = {space: cell.replace("center", "centre") for space, cell in board.spaces.items()}
    layout = layout_of(board, cells, players)
    stop_on_errors(_faults(layout, cells, players, Place(board.file)))
    return layout


def layout_of(board: Board, cells: Mapping[str, str], players: int) -> Layout:
    def at(x: int, y: int) -> str:
        return name if x >= 0 and y >= 0 and (name := space_name(x, y)) in cells else ""

    def marked(word: str) -> tuple[str, ...]:
        return tuple(space for space, cell in cells.items() if cell == word)

    places = [(x, y) for y in range(board.rows) for x in range(board.columns) if at(x, y)]
    return Layout(
        rows=tuple(tuple(at(x, y) for x in range(board.columns)) for y in range(board.rows)),
        neighbours={at(x, y): tuple(at(x + across, y + down) for across, down in STEPS) for x, y in places},
        shelters=frozenset(marked("shelter")),
        seats=tuple(space for seat in SEATS[:players] for space in marked(seat)),
        centres=marked("centre"),
    )


def _faults(layout: Layout, cells: Mapping[str, str], players: int, place: Place) -> Iterator[Fault]:
    for space, cell in cells.items():
        if cell not in CELLS:
            remedy = f"{did_you_mean(cell, CELLS)}Write a full stop, shelter, centre or a seat from 1 to 4."
            yield Fault(place, f'Space {space} says "{cell}", which means nothing in this game.', remedy)
    for seat in SEATS[:players]:
        if (count := list(cells.values()).count(seat)) > 1 or (not count and seat in SEATS[:FEWEST_PLAYERS]):
            yield Fault(place, f"Seat {seat} is on {count} spaces.", f"Write {seat} on exactly one space.")
    for space in layout.starts:
        beside = [other for other in layout.neighbours[space] if other]
        if not beside or any(other in layout.starts for other in beside):
            problem = f"Space {space} takes a tile before the first turn, but has no room round it."
            yield Fault(place, problem, "Give each seat and the centre plain spaces as neighbours.")
