"""A shipped game calls its players by their colours, in words that do not follow a change of colour."""

import re
from collections.abc import Iterator
from colorsys import rgb_to_hsv
from contextlib import suppress

from pnp.faces.values import DrawingError, colour
from pnp.parts.context import Context
from referee.base.faults import Fault, Place
from referee.kit import Kit

# A ninth of the way round the colour wheel, a colour has another name.
_OTHER_HUE = 1 / 9


def misnamed_colours(context: Context) -> Iterator[Fault]:
    """None is told once the user has begun to reword its name."""
    game, kit = context.game, context.kit
    own = game.settings["colours"].get("players")
    if not (isinstance(own, dict) and (base := kit.shipped_game(game.referee)) in Kit().games()):
        return
    reworded = " ".join(row.english for row in context.strings.users_rows)
    for name, shipped in Kit().settings(base).get("colours", {}).get("players", {}).items():
        if own.get(name, shipped) != shipped and not re.search(rf"\b{name}\b", reworded, re.IGNORECASE):
            with suppress(DrawingError):
                colour(name)
                was, now = (rgb_to_hsv(*colour(str(each)))[0] for each in (shipped, own[name]))
                if _OTHER_HUE < abs(was - now) < 1 - _OTHER_HUE:
                    problem = f'The print still calls this player "{name}", though the colour is now {own[name]}.'
                    remedy = f'Choose a shade of {name}, or reword each text that says "{name}".'
                    yield Fault(Place(game.file), problem, remedy, True, "misnamed-colour", name)
