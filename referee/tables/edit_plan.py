"""What must move and change in a table, whatever the file's format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    """One row of the new table: the old row that it continues (0 for none), and new text by column index."""

    source: int
    changes: Mapping[int, str]


@dataclass(frozen=True, slots=True)
class EditPlan:
    """A step for each row from row 1 on. `model` is an old row whose look new rows can take."""

    steps: Sequence[Step]
    width: int
    model: int
