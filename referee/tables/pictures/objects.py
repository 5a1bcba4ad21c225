"""What lies on a sheet besides its text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

# In a formula.
WEB_PICTURE = re.compile(r"\bIMAGE\(", re.IGNORECASE)


class Edits(NamedTuple):
    """What the spreadsheet does to a picture's file, in this order.

    `crop` is taken off the left, top, right and bottom: in shares of the picture, or in inches. `turn` is in degrees,
    clockwise.
    """

    crop: tuple[float, ...] = (0, 0, 0, 0)
    crop_in_inches: bool = False
    mirrored: bool = False
    upside_down: bool = False
    turn: float = 0

    @property
    def change_it(self) -> bool:
        return any(self.crop) or self.mirrored or self.upside_down or bool(self.turn)


@dataclass(frozen=True, slots=True)
class WorkbookPicture:
    """`name` changes with the picture and its edits, not with its place. `read` unpacks it, or raises FaultError."""

    name: str
    edits: Edits
    read: Callable[[], bytes] = field(compare=False)


class Unprinted(Enum):
    """Why something on a sheet, or some of it, is on no card, or may be on the wrong one."""

    FORMAT = auto()
    LINKED = auto()
    FORMULA = auto()
    CHART = auto()
    TEXT_BOX = auto()
    SHAPE = auto()
    EFFECT = auto()
    NO_ROW = auto()
    TWO_ROWS = auto()
    ALL_LOW = auto()
    BELOW_HIDDEN = auto()
    SURPLUS = auto()


class Overlap(NamedTuple):
    """With one row, by its number, or one column, by its index: the share that it is of each of the two."""

    line: int
    of_object: float = 1
    of_line: float = 1


@dataclass(frozen=True, slots=True)
class SheetObject:
    """A picture, or something else that cannot be printed. One that is `in_cell` stands for that cell's value."""

    rows: tuple[Overlap, ...]
    columns: tuple[Overlap, ...]
    picture: WorkbookPicture | None = None
    unprinted: Unprinted | None = None
    in_cell: bool = False

    @property
    def column(self) -> int:
        return most_of(self.columns).line


def most_of(overlaps: tuple[Overlap, ...]) -> Overlap:
    """The first of those that hold most of the object."""
    return max(overlaps, key=lambda overlap: round(overlap.of_object, 2))
