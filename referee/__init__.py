"""The games: their data and their rules. Nothing here knows about paper.

The names in `__all__` are the public API, with `referee.simulate.simulate`; docs/api.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from referee.base.faults import FaultError
    from referee.games import GAMES, rules_for
    from referee.games.refusals import Ambiguous, Illegal, Refusal, Unreadable
    from referee.kit import open_kit
    from referee.record import Match, Replay, read_record, replay, spell

__all__ = [
    "GAMES",
    "Ambiguous",
    "FaultError",
    "Illegal",
    "Match",
    "Refusal",
    "Replay",
    "Unreadable",
    "open_kit",
    "read_record",
    "replay",
    "rules_for",
    "spell",
]

_HOMES = ("base.faults", "kit", "games", "games.refusals", "record")


def __getattr__(name: str) -> object:
    """Names are fetched when first used, so that a program that only reads a kit does not load the referee."""
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"referee.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'referee' has no attribute {name!r}")
