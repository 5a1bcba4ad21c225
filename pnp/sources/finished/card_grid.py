"""Where the cards lie on a page of someone else's PDF."""

from itertools import groupby
from typing import NamedTuple

from pnp.model.paper import Area
from pnp.model.sizes import Size

# In millimetres: a page's size is often rounded to whole points.
_SLACK = 0.6


class CardGrid(NamedTuple):
    """`card` is a cell's size as it lies. `corner` is the first cell's top left; without one the grid is centred."""

    columns: int
    rows: int
    card: Size
    gap: Size = (0, 0)
    corner: tuple[float, float] | None = None

    @property
    def size(self) -> Size:
        (width, height), (across, down) = self.card, self.gap
        return self.columns * (width + across) - across, self.rows * (height + down) - down

    @property
    def flags(self) -> str:
        """As a command gives it."""
        flags = ["--grid {}x{} --size {:g}x{:g}".format(self.columns, self.rows, *self.card)]
        flags += ["--gap {:g},{:g}".format(*self.gap)] * any(self.gap)
        return " ".join([*flags, "--corner {:g},{:g}".format(*self.corner)] if self.corner else flags)

    def turned(self) -> "CardGrid":
        """With each card on its side."""
        return self._replace(card=(self.card[1], self.card[0]))

    def fits(self, page: Size) -> bool:
        return all(
            start + side <= room + _SLACK
            for start, side, room in zip(self.corner or (0, 0), self.size, page, strict=True)
        )

    def cells(self, page: Size) -> list[Area]:
        """In reading order."""
        (width, height), (across, down) = self.card, self.gap
        left, top = self.corner or ((page[0] - self.size[0]) / 2, (page[1] - self.size[1]) / 2)
        return [
            Area(left + column * (width + across), top + row * (height + down), width, height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def mirrored(cells: list[Area], page: Size) -> list[Area]:
    """What lies behind each cell once the sheet is turned over from left to right."""
    return [cell._replace(x=page[0] - cell.x - cell.width) for cell in cells]


def rows_reversed(cells: list[Area]) -> list[Area]:
    """The same places, each row from its other end."""
    return [cell for _, row in groupby(cells, key=lambda cell: cell.y) for cell in reversed(list(row))]


def is_same_size(one: Size, other: Size, within: float) -> bool:
    """Either may lie on its side."""
    return all(abs(a - b) < within for a, b in zip(sorted(one), sorted(other), strict=True))


def are_of_size(cells: list[Area], card: Size) -> bool:
    """As nearly as frames can be measured."""
    return all(is_same_size(cell[2:], card, within=1.5) for cell in cells)
