"""What is wrong with a user's input, where it is, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Place:
    """Where a fault is. Rows count as a spreadsheet counts them; lines as a text editor does."""

    file: str = ""
    row: int | None = None
    column: str = ""
    card: str = ""
    line: int | None = None

    def __str__(self) -> str:
        card = " ".join(line.strip() for line in self.card.split("\n"))
        parts = (
            self.file,
            self.line and f"line {self.line}",
            self.row and f"row {self.row}",
            self.card and f'card "{card}"',
            self.column and f"column {self.column}",
        )
        return ", ".join(part for part in parts if part)


@dataclass(frozen=True, slots=True)
class Fault:
    """A problem and its remedy, each a full sentence. A warning is told but stops nothing.

    Programs go by `code`, the sort of fault, and `value`, the offending text; the sentences are for people.
    """

    place: Place
    problem: str
    remedy: str
    warning: bool = False
    code: str = field(default="", compare=False)
    value: str = field(default="", compare=False)

    def __str__(self) -> str:
        where = str(self.place)
        return f"{where}{': ' if where else ''}{self.problem} {self.remedy}".strip()


class FaultError(Exception):
    """Carries every fault found so far up to the command, which lists them together."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = tuple(dict.fromkeys(faults))

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def stop_on_errors(faults: Iterable[Fault]) -> None:
    """Raise all of the faults if any of them is more than a warning."""
    found = tuple(faults)
    if not all(fault.warning for fault in found):
        raise FaultError(*found)


def did_you_mean(word: str, choices: Iterable[str], asking: str = "Did you mean", cutoff: float = 0.6) -> str:
    """A sentence that offers the nearest spelling, ending in a space; empty if nothing is near."""
    from difflib import get_close_matches

    near = get_close_matches(word, list(choices), 1, cutoff)
    return f'{asking} "{near[0]}"? ' if near else ""
