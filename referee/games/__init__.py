"""The games that have a referee. Each is imported only when it is asked for."""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.base.faults import FaultError
from referee.kit import Kit, KitOrPath, open_kit

if TYPE_CHECKING:
    from referee.games.protocol import Rules


# A game's name in a kit, and its folder here, which holds RULES and, in bots/, DEALER. No other code lists the games.
GAMES = {
    "bacttle": "bacttle",
    "evolution": "evolution",
    "micro-combat": "micro_combat",
    "antibody": "antibody",
    "symbionts": "symbionts",
}


def rules_for(kit: KitOrPath, game: str) -> "Rules[Any] | None":
    """A game's rules bound to a kit's data; None if it has no referee. Unusable data raises FaultError."""
    kit = open_kit(kit).for_game(game)
    if (root := kit.reading[-1]) not in GAMES:
        from referee.games.family import family_rules

        return family_rules(kit, game)
    rules: Rules[Any] = import_module(f"referee.games.{GAMES[root]}").RULES(kit)
    return rules


def has_referee(kit: Kit, game: str) -> bool:
    """Told without reading its cards. A game whose settings cannot be read has none."""
    with suppress(FaultError):
        if kit.lineage(game)[-1] in GAMES:
            return True
        from referee.games.family import asks_for_family

        return asks_for_family(kit, game)
    return False


def refereed_games(kit: Kit) -> list[str]:
    """Those of GAMES first, in their order."""
    return [*GAMES, *(game for game in kit.games() if game not in GAMES and has_referee(kit, game))]
