"""Cutting a board that is larger than the paper into sections that overlap."""

import math
from collections.abc import Callable
from dataclasses import replace

from pnp.model.paper import NOTE_GAP, SLACK, Frame, fits_paper, frames
from pnp.model.piece import Piece, compose
from pnp.model.shapes import IDENTITY, Face, move
from pnp.model.sizes import Size

OVERLAP = 10
_MAP: Size = (150, 15)


def split(board: Piece, paper: Size, draw: Callable[..., Face]) -> list[Piece]:
    """The board itself if it fits. Else each section runs on under its right and lower neighbours.

    `draw` makes a face from a template's name, a size and values.
    """
    if fits_paper(board, paper):
        return [board]
    whole = board.front
    columns, rows = min((_sections(whole, frame) for frame in frames(paper)), key=math.prod)
    step_x, step_y = _step(whole.width, columns), _step(whole.height, rows)
    size = (whole.width - step_x * (columns - 1), whole.height - step_y * (rows - 1))
    sections = []
    for row in range(rows):
        for column in range(columns):
            number = row * columns + column + 1
            at = {"column": column, "row": row, "columns": columns, "rows": rows, "number": number, "overlap": OVERLAP}
            window = (whole, move(-column * step_x, -row * step_y))
            face = compose(*size, window, (draw("board-joins.svg.j2", size, **at), IDENTITY))
            face.marks = ()
            note = draw("board-map.svg.j2", _MAP, shape=whole.width / whole.height, **at)
            sections.append(replace(board, id=f"{board.id}-{number}", front=face, note=note))
    return sections


def _sections(board: Face, frame: Frame) -> tuple[int, int]:
    rooms = ((board.width, frame.area.width), (board.height, frame.area.height - NOTE_GAP - _MAP[1]))
    columns, rows = (max(1, math.ceil((side - OVERLAP) / (room - OVERLAP) - SLACK / 1000)) for side, room in rooms)
    return columns, rows


def _step(side: float, sections: int) -> float:
    return (side - OVERLAP) / sections
