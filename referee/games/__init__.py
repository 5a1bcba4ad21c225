"""The games that have a referee. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from referee.games.protocol import Rules
from referee.kit import Kit

# A game's name in a kit, and its folder here, which holds RULES and, in bots/, DEALER. No other code lists the games.
GAMES = {
    "bacttle": "bacttle",
    "evolution": "evolution",
    "micro-combat": "micro_combat",
    "antibody": "antibody",
    "symbionts": "symbionts",
}


def rules_for(kit: Kit, game: str) -> Rules[Any] | None:
    """A game's rules bound to a kit's data; None if it has no referee. Unusable data raises FaultError."""
    if game not in GAMES:
        return None
    rules: Rules[Any] = import_module(f"referee.games.{GAMES[game]}").RULES(kit)
    return rules
