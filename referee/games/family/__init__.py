"""Families: rules written once, which a game of the user's own picks and tunes under [referee] in its game.toml."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.games.family.settings import (
    FAMILIES,
    FAMILY_COLUMNS,
    asks_for_family,
    deck_in_play,
    family_named,
    read_family_settings,
)
from referee.kit import Kit

if TYPE_CHECKING:
    from referee.games.protocol import Rules


__all__ = [
    "FAMILIES",
    "FAMILY_COLUMNS",
    "FAMILY_TEMPLATES",
    "asks_for_family",
    "deck_in_play",
    "family_named",
    "family_rules",
]

# It has a folder for each family, with its rules' texts and the templates that its games need not bring.
FAMILY_TEMPLATES = "templates/families"


def family_rules(kit: Kit, game: str) -> "Rules[Any] | None":
    """None unless the game's settings ask for a family. Raises FaultError."""
    if not (settings := read_family_settings(kit, game)):
        return None
    rules: Rules[Any] = import_module(f"referee.games.{settings.family}").RULES(kit, settings)
    return rules
