"""A game and its parts, with every setting checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.base.faults import Fault, Place
from referee.kit.card_table import deck_key


class Traits(NamedTuple):
    """What the later stages need to know about a kind of part, so that none of them names a kind."""

    # Lower ones are made first. A part may picture or measure those that were made before it.
    order: int
    # It draws a design for each row of a deck.
    takes_rows: bool = False
    # Rows that name no deck go to the part with the strongest claim.
    claim: int = 0
    # It is read or written on, not cut out.
    is_pages: bool = False
    # It holds the other parts.
    is_container: bool = False
    # Its pieces are held in the hand, like those that a printing service makes.
    is_cards: bool = False
    # Its pieces can be shuffled and dealt.
    is_dealt: bool = False
    # Its pieces are put on the spaces of a board.
    is_placed: bool = False
    # Its pieces may be hexagons or circles.
    can_be_shaped: bool = False
    has_spaces: bool = False
    needs_glue: bool = False
    # It turns on a pin.
    needs_pin: bool = False


@dataclass(frozen=True)
class Part:
    """`settings` are as typed, for templates. `part["size"]` is a declared setting, read, or else its default."""

    name: str
    kind: str
    traits: Traits
    settings: Mapping[str, Any]
    values: Mapping[str, Any]
    file: str = ""

    def __getitem__(self, setting: str) -> Any:
        return self.values[setting]

    @property
    def title(self) -> str:
        return str(self.settings.get("title", self.name.replace("-", " ").capitalize()))

    @property
    def per_class(self) -> bool:
        return bool(self["per"] == "class")

    @property
    def copies(self) -> int:
        return int(self["copies"])

    @property
    def deck(self) -> str | None:
        """The deck whose rows it prints, if it prints rows."""
        if not self.traits.takes_rows or "items" in self.settings:
            return None
        return deck_key(self.settings.get("deck", self.name))

    def fault(self, problem: str, remedy: str, warning: bool = False) -> Fault:
        return Fault(Place(self.file), f'In the part "{self.name}": {problem}', remedy, warning)


class Game(NamedTuple):
    """`settings` is the whole of game.toml, with defaults filled in, and `file` is what a fault in them names.

    `folders` hold its templates and pictures, the first folder first. `referee` is the game whose rules it follows.
    """

    name: str
    settings: Mapping[str, Any]
    parts: tuple[Part, ...]
    folders: tuple[str, ...]
    file: str = ""
    referee: str = ""
    warnings: tuple[Fault, ...] = ()
    # In a lean set: the parts that it goes without, and the names of those that were designed for it.
    left_out: tuple[Part, ...] = ()
    lean_parts: frozenset[str] = frozenset()

    @property
    def title(self) -> str:
        return str(self.settings["title"])

    @property
    def group(self) -> int:
        """How many pupils share a set."""
        return int(self.settings["group"])
