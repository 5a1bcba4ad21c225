"""How much cutting some sheets take. The minutes are a model's: docs/print-options.md states it."""

import math
from collections.abc import Container, Iterable
from typing import NamedTuple

from pnp.sheets.packing import Block, Sheet
from pnp.sheets.shaped_cuts import cut_length

# Scissors, one sheet at a time: seconds to line up a cut, and millimetres cut in a second.
_TO_START, _STRAIGHT, _SHAPED = 3, 50, 15
# Seconds to fold and glue a card to its back, and to put together a box, a die or a board's section.
_FOLDED, _BUILT = 10, 60


class Cutting(NamedTuple):
    """`shaped` are those of the pieces that are cut round an outline of their own."""

    pieces: int = 0
    cuts: int = 0
    shaped: int = 0
    seconds: float = 0

    @property
    def minutes(self) -> int:
        return math.ceil(self.seconds / 60)

    def times(self, count: int) -> "Cutting":
        return Cutting(self.pieces * count, self.cuts * count, self.shaped * count, self.seconds * count)


def total(every: Iterable[Cutting]) -> Cutting:
    return Cutting(*map(sum, zip(*every, strict=True)))


def cutting_of(sheets: Iterable[Sheet], whole: Container[str], glued: Container[str]) -> Cutting:
    """A piece of the parts in `whole` is not cut out if it has a sheet to itself. Those in `glued` are put together."""
    blocks = (block for sheet in sheets if not _is_uncut(sheet, whole) for block in sheet.blocks)
    return total(_of_block(block, glued) for block in blocks if block.pieces[0].is_cut)


def _is_uncut(sheet: Sheet, whole: Container[str]) -> bool:
    first, *others = (piece for block in sheet.blocks for piece in block.pieces)
    return not others and first.part in whole


def _of_block(block: Block, glued: Container[str]) -> Cutting:
    pieces, cell = block.pieces, block.cell
    count = sum(piece.cut_into for piece in pieces)
    gluing = _BUILT * sum(piece.part in glued for piece in pieces) + _FOLDED * count * bool(cell.fold)
    if pieces[0].draws_own_cuts:
        length = sum(2 * (cell.width + cell.height) * math.sqrt(piece.cut_into) for piece in pieces)
        return Cutting(count, 0, count, gluing + count * _TO_START + length / _SHAPED)
    if cell.cut:
        return Cutting(count, 0, count, gluing + count * _TO_START + cut_length(block) / _SHAPED)
    columns, rows = min(count, block.columns), math.ceil(count / block.columns)
    # Neighbours share a cut, unless bleed lies between them.
    across, down = (2 * rows, 2 * columns) if cell.margin else (rows + 1, columns + 1)
    # Each strip is cut again, so every piece costs a cut of its own.
    seconds = _TO_START * (across + count + rows) + (across * block.size[0] + down * block.size[1]) / _STRAIGHT
    return Cutting(count, across + down, 0, gluing + seconds)
