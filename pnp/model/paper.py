"""The room on a sheet of paper."""

from typing import NamedTuple

from pnp.model.options import Size

# What an office printer cannot reach.
MARGIN = 6.35
# Two facing edges each keep a band for cut marks and the label or the ruler.
BAND = 5.5
# A booklet's pages are laid out once, at a size that A4 and Letter both hold, so they break alike on each.
PAGE_CONTENT: Size = (180, 250)
SLACK = 1e-6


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


def frames(paper: Size) -> list[Frame]:
    """The most usual first."""
    return [Frame(*size, side_bands) for size in (paper, paper[::-1]) for side_bands in (False, True)]


def fits(paper: Size, width: float, height: float) -> bool:
    return any(width <= frame.area.width + SLACK and height <= frame.area.height + SLACK for frame in frames(paper))
