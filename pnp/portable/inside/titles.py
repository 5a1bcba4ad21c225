"""The titles of the games in the browser's store, most of whose kits are in no folder."""

import tomllib
from contextlib import suppress

from referee.base.faults import FaultError
from referee.kit import Kit
from referee.kit.card_table import game_key


def title_of(game: str, settings: str) -> str:
    """`settings` is the text of the kit's game.toml. That of a changed shipped game may give no title."""
    with suppress(tomllib.TOMLDecodeError):
        for key, value in tomllib.loads(settings).items():
            if game_key(key) == "title":
                return str(value)
    with suppress(FaultError):
        return str(Kit().settings(game).get("title", game))
    return game
