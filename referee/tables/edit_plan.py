"""What must move and change in a table, whatever the file's format."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Step:
    """One row of the new table: the old row that it continues (0 for none), and new text by column index.

    `numbers` has, for a new text that shows a formatted number, that number and an old row which has the format.
    """

    source: int
    changes: Mapping[int, str]
    numbers: Mapping[int, tuple[str, int]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class EditPlan:
    """A step for each row from row 1 on. `model` is an old row whose look new rows can take.

    In `plain_columns` a cell's emphasis and number format mean nothing, so they can stay when its text changes.
    """

    steps: Sequence[Step]
    width: int
    model: int
    plain_columns: Collection[int] = ()
