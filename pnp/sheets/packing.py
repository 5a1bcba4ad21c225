"""Laying pieces out on sheets. Pieces of one size touch in a grid, or a honeycomb, so that neighbours share cuts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, islice

from pnp.model.paper import Area, Cell, Frame, cells_for, frames
from pnp.model.piece import Piece
from pnp.model.sizes import Size

_BETWEEN_BLOCKS = 6


@dataclass(slots=True)
class Block:
    """Pieces in rows of `columns`, from a top left corner."""

    x: float
    y: float
    cell: Cell
    columns: int
    pieces: list[Piece]
    # Every second row of a honeycomb may have room for one fewer.
    short_rows: bool = False

    @property
    def size(self) -> Size:
        corners = self._corners()
        return max(x for x, _ in corners) + self.cell.width, corners[-1][1] + self.cell.height

    def positions(self) -> list[tuple[Piece, float, float]]:
        """Each piece with the top left corner of its front, at trim size."""
        left, top = self.x + self.cell.margin, self.y + self.cell.top_margin
        return [(piece, left + x, top + y) for piece, (x, y) in zip(self.pieces, self._corners(), strict=True)]

    def _corners(self) -> tuple[tuple[float, float], ...]:
        return _corners(self.cell, self.columns, self.short_rows, len(self.pieces))


@lru_cache(maxsize=64)
def _corners(cell: Cell, columns: int, short_rows: bool, pieces: int) -> tuple[tuple[float, float], ...]:
    corners = (
        (column * cell.width + row % 2 * cell.shift, row * cell.row_step)
        for row in count()
        for column in range(columns - (row % 2 and short_rows))
    )
    return tuple(islice(corners, pieces))


@dataclass(slots=True)
class Sheet:
    frame: Frame
    blocks: list[Block] = field(default_factory=list)
    free: list[Area] = field(default_factory=list)


def pack(pieces: Iterable[Piece], paper: Size, fold: bool = False) -> list[Sheet]:
    """Every copy of every piece, each of which must fit the paper."""
    alike: dict[tuple[object, ...], list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: not piece.back):
        face, note = piece.front, piece.note
        key = (
            face.width,
            face.height,
            face.bleed,
            face.cut,
            piece.draws_own_cuts,
            piece.is_cut,
            fold and not piece.back,
            note and (note.width, note.height),
        )
        alike.setdefault(key, []).extend([piece] * piece.qty)
    sheets: list[Sheet] = []
    # Two-sided sheets stay together; large pieces go before the small ones that can fill in round them.
    for group in sorted(
        filter(None, alike.values()), key=lambda g: (not g[0].back, -g[0].front.width * g[0].front.height)
    ):
        _pack_group(group, cells_for(group[0], fold), paper, sheets)
    for sheet in sheets:
        _centre(sheet)
    return sheets


def _pack_group(group: list[Piece], cells: list[Cell], paper: Size, sheets: list[Sheet]) -> None:
    ways = [(frame, cell) for frame in frames(paper) for cell in cells if _capacity(frame.area, cell)]
    frame, cell = min(ways, key=lambda way: math.ceil(len(group) / _capacity(way[0].area, way[1])))
    per_sheet = _capacity(frame.area, cell)
    spare = [(sheet, area, way) for sheet in sheets for area in sheet.free for way in cells if _capacity(area, way)]
    # Room left on earlier sheets is used only if that saves a sheet.
    left_over = (len(group) - 1) % per_sheet + 1
    if enough := [place for place in spare if _capacity(*place[1:]) >= left_over]:
        sheet, area, way = max(enough, key=lambda place: _merit(group, *place))
        room = _capacity(area, way)
        _place(sheet, area, way, group[:room])
        group = group[room:]
    for start in range(0, len(group), per_sheet):
        sheets.append(Sheet(frame, free=[frame.area]))
        _place(sheets[-1], frame.area, cell, group[start : start + per_sheet])


def _merit(group: list[Piece], sheet: Sheet, area: Area, cell: Cell) -> tuple[int, bool]:
    """Room for the most of the group, and then a sheet that has others of its part."""
    return min(len(group), _capacity(area, cell)), any(b.pieces[0].part == group[0].part for b in sheet.blocks)


def _capacity(area: Area, cell: Cell) -> int:
    return cell.capacity(area)


def _place(sheet: Sheet, area: Area, cell: Cell, pieces: list[Piece]) -> None:
    columns, in_second_row, rows = cell.grid(area)
    # Many small pieces are quickest to cut from a whole rectangle.
    whole = (n for n in range(columns, 7, -1) if len(pieces) % n == 0 and len(pieces) // n <= rows)
    block = Block(
        area.x, area.y, cell, columns if cell.shift else next(whole, columns), pieces, in_second_row < columns
    )
    width, height = (side + _BETWEEN_BLOCKS for side in block.size)
    beside = Area(area.x + width, area.y, area.width - width, block.size[1])
    below = Area(area.x, area.y + height, area.width, area.height - height)
    sheet.blocks.append(block)
    sheet.free.remove(area)
    sheet.free += [room for room in (beside, below) if min(room.width, room.height) >= 5]


def _centre(sheet: Sheet) -> None:
    area = sheet.frame.area
    if len(sheet.blocks) == 1:
        # A part-filled sheet keeps the grid of the full ones, so that they can be cut as one stack.
        only = sheet.blocks[0]
        width = only.columns * only.cell.width + only.cell.shift * (not only.short_rows)
        height = only.cell.height_of(only.cell.grid(area)[2])
    else:
        width = max(block.x + block.size[0] for block in sheet.blocks) - area.x
        height = max(block.y + block.size[1] for block in sheet.blocks) - area.y
    for block in sheet.blocks:
        block.x += (area.width - width) / 2
        block.y += (area.height - height) / 2
