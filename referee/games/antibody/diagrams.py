"""Positions for the rulebook's pictures, worked out by the rules themselves so that no arrow can be wrong."""

from collections.abc import Sequence

from referee.games.antibody import opening, reach
from referee.games.antibody.data import SIZES
from referee.games.antibody.grid import Spot
from referee.games.antibody.state import Position
from referee.games.refusals import AidError

# Walking the board in strides of a prime larger than its side visits every space once, in a scattered order.
_STRIDE = 53
_MARKS = ".o*YB123"


def sketch(rows: Sequence[str], column: int = -1, row: int = -1) -> dict[str, object]:
    """The pieces of a square drawn as text, and as `targets` every space that the piece at a column and row may reach.

    The marks are `.` empty, `o` healthy cell, `1` to `3` infected cell, `*` antigen, `Y` antibody and `B` B-cell.
    """
    square = isinstance(rows, list | tuple) and 0 < len(rows) <= SIZES[-1]
    if not (square and all(isinstance(line, str) and len(line) == len(rows) for line in rows)):
        raise AidError(f"A sketch is a list of up to {SIZES[-1]} rows, each as long as the list.")
    marks = "".join(map("".join, zip(*rows, strict=True)))
    for line in rows:
        if set(line) - set(_MARKS):
            raise AidError(f"A sketch may hold only these marks: {' '.join(_MARKS)}", line)

    def marked(wanted: str) -> frozenset[int]:
        return frozenset(space for space, mark in enumerate(marks) if mark in wanted)

    state = Position("", "", len(rows), bcells=marked("B"), healthy=marked("o"), free=marked("*"))
    state = state._replace(antibodies=marked("YB"), infected={space: int(marks[space]) for space in marked("123")})
    targets: list[int] = []
    for space in state.grid.spaces:
        if state.grid.spot(space) == (column, row):
            mover = {"*": reach.antigen_targets, "3": reach.burst_targets}.get(marks[space], reach.antibody_targets)
            targets = mover(state, space)
    return _pieces(state) | {"targets": [state.grid.spot(space) for space in targets]}


def example_opening(laid: Position, side: str) -> dict[str, object]:
    """A board with its cells spread out, and as `lanes` each antigen's first space, last space and whether it hit."""
    grid = laid.grid
    cells = opening.spread_out(laid, (space * _STRIDE % len(grid.spaces) for space in grid.spaces))
    state = laid._replace(healthy=frozenset(cells))
    met = opening.first_cells(state, side)
    lanes = [
        (grid.spot(lane[0]), grid.spot(lane[-1] if cell is None else cell), cell is not None)
        for lane, cell in zip(grid.lanes(side), met, strict=True)
    ]
    infected = {cell: 1 for cell in met if cell is not None}
    return _pieces(state._replace(healthy=state.healthy.difference(infected), infected=infected)) | {"lanes": lanes}


def _pieces(state: Position) -> dict[str, object]:
    def spots(spaces: frozenset[int]) -> list[Spot]:
        return [state.grid.spot(space) for space in sorted(spaces)]

    cells = dict.fromkeys(state.healthy, 0) | dict(state.infected)
    return {
        "size": state.size,
        "bcells": spots(state.bcells),
        "cells": [(*state.grid.spot(cell), antigens) for cell, antigens in sorted(cells.items())],
        "antigens": spots(state.free),
        "antibodies": spots(state.antibodies),
    }
