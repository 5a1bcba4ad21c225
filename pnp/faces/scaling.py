"""Drawing a face at one size and printing it at another."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.options import Options
from pnp.model.shapes import POINT
from pnp.model.sizes import Size

# The least that a rule should print at in a lean set, and in large print.
LEAN_PRINT, LARGE_PRINT = 8 * POINT, 14 * POINT
# The least for a label, such as a card's kind.
LEAN_LABEL = 6 * POINT
# These make poker cards 18 to a sheet, and 4.
LEAN_ZOOM, LARGE_ZOOM = 0.7, 1.5
# Large print's room between lines and between letters, in ems.
OPEN_LEADING, OPEN_LETTERS = 1.4, 0.03


class Scaling(NamedTuple):
    """The face is drawn `zoom` times as large as its template has it.

    Text in a box tries to be as large as `wanted`, in the template's units, but grows only by the factor `growth`.
    A box is made high enough for one line of the size `line`.
    """

    zoom: float = 1
    wanted: float = 0
    growth: float = 1
    line: float = 0

    @property
    def as_stored(self) -> str:
        """What a face's digest takes of it. Piece lists hold those digests, so this must never change."""
        return f"Scaling(zoom={self.zoom!r}, wanted={self.wanted!r}, growth={self.growth!r})"

    def raised(self, size: float) -> float:
        return max(size, min(self.wanted, size * self.growth))


UNSCALED = Scaling()


def scaling_to(size: Size, drawn_at: Sequence[Size]) -> Scaling:
    """The template gets at least the room that it was designed for. Text shrinks less than the rest, where it can."""
    zoom = max((min(size[0] / width, size[1] / height) for width, height in drawn_at), default=1)
    if abs(zoom - 1) < 0.02:
        return UNSCALED
    return Scaling(zoom, LEAN_PRINT / zoom, 1 / zoom) if zoom < 1 else Scaling(zoom)


def before_resizing(scaling: Scaling, options: Options) -> Scaling:
    """For a face that will be made smaller or larger once it is drawn: its text takes the room that will let it."""
    least, zoom = (LEAN_PRINT, LEAN_ZOOM) if options.lean else (LARGE_PRINT, LARGE_ZOOM)
    line = LEAN_LABEL / zoom / scaling.zoom if options.lean else 0
    return Scaling(scaling.zoom, least / zoom / scaling.zoom, scaling.growth / LEAN_ZOOM, line)
