"""The room on a sheet of paper, and the room that a piece takes."""

from typing import NamedTuple

from pnp.model.piece import Piece
from pnp.model.sizes import Size

# What an office printer cannot reach.
MARGIN = 6.35
# Two facing edges each keep a band for cut marks and the label or the ruler.
BAND = 5.5
# A booklet's pages are laid out once, at a size that A4 and Letter both hold, so they break alike on each.
PAGE_CONTENT: Size = (180, 250)
SLACK = 1e-6
_AROUND_OWN_CUTS = 1.5
NOTE_GAP = 3


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Frame(NamedTuple):
    """A way to use a sheet: upright or on its side, with the bands above and below or else at the sides."""

    width: float
    height: float
    side_bands: bool

    @property
    def area(self) -> Area:
        x, y = MARGIN + BAND * self.side_bands, MARGIN + BAND * (not self.side_bands)
        return Area(x, y, self.width - 2 * x, self.height - 2 * y)


class Cell(NamedTuple):
    """The room that a piece takes. `fold` is "right" or "below" where its back is printed beside it."""

    width: float
    height: float
    margin: float
    fold: str = ""


def frames(paper: Size) -> list[Frame]:
    """The most usual first."""
    return [Frame(*size, side_bands) for size in (paper, paper[::-1]) for side_bands in (False, True)]


def fits(paper: Size, width: float, height: float) -> bool:
    return any(width <= frame.area.width + SLACK and height <= frame.area.height + SLACK for frame in frames(paper))


def cells_for(piece: Piece, fold: bool) -> list[Cell]:
    """The ways in which a piece can be laid."""
    width, height = piece.front.width, piece.front.height
    margin = _AROUND_OWN_CUTS if piece.draws_own_cuts else piece.front.bleed
    shapes = (
        [(2 * width, height, "right"), (width, 2 * height, "below")] if fold and piece.back else [(width, height, "")]
    )
    if note := piece.note:
        shapes = [(max(across, note.width), down + NOTE_GAP + note.height, side) for across, down, side in shapes]
    return [Cell(across + 2 * margin, down + 2 * margin, margin, side) for across, down, side in shapes]


def fits_paper(piece: Piece, paper: Size, fold: bool = False) -> bool:
    return any(fits(paper, cell.width, cell.height) for cell in cells_for(piece, fold))
