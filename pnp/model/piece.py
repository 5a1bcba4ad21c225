"""What parts make and sheets take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.model.shapes import Face, Matrix, Placed, digest, then

# One layer of stout card, with a little air.
CARD_THICKNESS = 0.35
# Two layers that are folded or fastened do not lie quite flat.
TWO_LAYERS = 3 * CARD_THICKNESS


@dataclass(eq=False, slots=True)
class Piece:
    """A design to cut out, `qty` times in each set, or a whole page.

    A piece is a rectangle, or has its front's `cut`, and the sheet marks where to cut it, unless it `draws_own_cuts`.
    Its `note` is printed under it and thrown away.
    """

    part: str
    id: str
    front: Face
    back: Face | None = None
    qty: int = 1
    draws_own_cuts: bool = False
    note: Face | None = None
    is_page: bool = False
    # A board may be played on as it comes out of the printer.
    is_cut: bool = True
    # More than one where its own cuts part it further.
    cut_into: int = 1
    # What it shows once it is folded up: a standee's near and far sides, or a die's faces from 1 to 6.
    sides: tuple[Face, ...] = ()
    # The set that this copy is for, where several sets share a sheet.
    for_set: int = 0

    @property
    def digest(self) -> str:
        return self.front.digest + (self.back.digest if self.back else "")


@dataclass(frozen=True, slots=True)
class Lot:
    """Things of one size, as they are once folded or glued together. With no name, they go by their part's title."""

    name: str
    count: int
    width: float
    height: float
    thickness: float = CARD_THICKNESS


class MadePart(NamedTuple):
    """A part's pieces, and the `lots` that they become. `whole` is one thing that may print as several pieces."""

    pieces: Sequence[Piece] = ()
    lots: Sequence[Lot] = ()
    whole: Piece | None = None
    # What turns on its pin: a spinner's labels with their shares, or a dial's numbers.
    sectors: Sequence[tuple[str, float]] = ()
    numbers: range = range(0)


def compose(width: float, height: float, *layers: tuple[Face, Matrix]) -> Face:
    """One face made of others, the first at the bottom."""
    return Face(
        width,
        height,
        [Placed(face, matrix) for face, matrix in layers],
        digest(repr([width, height, *((face.digest, matrix) for face, matrix in layers)]).encode()),
        marks=tuple(mark._replace(matrix=then(mark.matrix, at)) for face, at in layers for mark in face.marks),
    )
