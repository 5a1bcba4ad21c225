"""A position in AntiBody."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from referee.games.antibody.grid import SquareGrid, grid_of

BURSTS_AT = 3
RELEASED = 2
QUIET_ROUNDS = 30

Stage = Literal["bcells", "cells", "roll", "join", "attack", "defend"]
Ending = Literal["", "overrun", "cleared", "draw", "held"]


class Position(NamedTuple):
    """`infected` counts the antigens on each such cell, and `free` holds those that stand alone.

    `unplaced` cells and `missed` antigens still wait to go on the board. `quiet` counts the finished rounds in a
    row in which nothing happened, and `stirred` says whether something has in this one. The attacker wins with
    fewer than `cells_needed` healthy cells, and the defender by finishing `last_round`, if there is one (rule A12).
    It is `described` if `set` lines took the place of the set-up.
    """

    attacker: str
    defender: str
    size: int
    unplaced: int = 0
    stage: Stage = "bcells"
    bcells: frozenset[int] = frozenset()
    healthy: frozenset[int] = frozenset()
    infected: Mapping[int, int] = {}
    free: frozenset[int] = frozenset()
    antibodies: frozenset[int] = frozenset()
    missed: int = 0
    round: int = 0
    quiet: int = 0
    stirred: bool = False
    claimed: int = 0
    taken: int = 0
    ending: Ending = ""
    cells_needed: int = 1
    last_round: int = 0
    described: bool = False

    @property
    def grid(self) -> SquareGrid:
        return grid_of(self.size)

    @property
    def ripe(self) -> list[int]:
        """The cells that must burst before the attacker may move."""
        if self.stage != "attack":
            return []
        return sorted(cell for cell, antigens in self.infected.items() if antigens >= BURSTS_AT)

    @property
    def antigens(self) -> int:
        return len(self.free) + sum(self.infected.values())

    def piece(self, space: int) -> str:
        """What stands on a space, with its article; empty if nothing does."""
        if space in self.antibodies:
            return "an antibody"
        if space in self.healthy:
            return "a healthy cell"
        if space in self.free:
            return "a free antigen"
        return "an infected cell" if space in self.infected else ""


def too_few_healthy(cells: int) -> int:
    """With fewer healthy cells than this, a game that is stopped goes to the attacker."""
    return (cells + 1) // 2
