"""What the caller has drawn so far from one game or list, kept on disk so that a restart loses nothing."""

import json
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.base.paths import read_file


@dataclass
class Called:
    """`layout`, `seed` and `pupils` say how the list was printed. `drawn` and `waiting` are by part, in order.

    `turned` tells whether the answer to the last card of the chosen `part` is showing. `print_seen` marks
    the last print that those three were taken from; `printed` has its pieces' digests, if they can be compared,
    and `look` its ink, language and size.
    """

    layout: str = ""
    seed: int = 1
    pupils: int = 0
    print_seen: str = ""
    printed: list[str] = field(default_factory=list)
    look: dict[str, Any] = field(default_factory=dict)
    part: str = ""
    turned: bool = False
    drawn: dict[str, list[str]] = field(default_factory=dict)
    waiting: dict[str, list[str]] = field(default_factory=dict)

    def match_pile(self, part: str, quantities: Mapping[str, int]) -> None:
        """Shuffle in whatever is neither drawn nor waiting, and take out what the table no longer has."""
        self.drawn[part] = [card for card in self.drawn.get(part, []) if card in quantities]
        left = Counter(quantities) - Counter(self.drawn[part])
        if Counter(self.waiting.get(part, [])) != left:
            self.waiting[part] = random.sample(list(left.elements()), left.total())

    def save(self, path: Path) -> None:
        write_files({path: json.dumps(asdict(self)).encode()})


def read_called(path: Path) -> Called | None:
    """None if nothing was saved. Raises FaultError."""
    if not path.exists():
        return None
    try:
        called = Called(**json.loads(read_file(path, str(path))))
        piles = (called.printed, *called.drawn.values(), *called.waiting.values())
        if all(type(value) is type(getattr(Called(), key)) for key, value in vars(called).items()) and all(
            isinstance(pile, list) and all(isinstance(card, str) for card in pile) for pile in piles
        ):
            return called
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise FaultError(
        Fault(Place(str(path)), "What was called so far cannot be read.", "Delete this file to start again.")
    )
