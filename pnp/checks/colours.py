"""Colours that must be told apart, and that a colour-blind pupil could not."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from pnp.faces.colour_vision import COLOUR_BLINDNESS, distance
from pnp.faces.values import DrawingError, colour
from pnp.model.game import Game
from referee.base.faults import Fault, Place

# Side by side a distance of 3 shows; across a table, on small pieces, it takes much more.
_TOLD_APART = 12
_MOST_IN_A_SET = 40
_PLAIN_NAMES = {"protanopia": "red", "deuteranopia": "green", "tritanopia": "blue"}


def confusable_colours(game: Game) -> Iterator[Fault]:
    for where, named in _colour_sets(game):
        try:
            colours = {name: colour(str(value)) for name, value in list(named.items())[:_MOST_IN_A_SET]}
        except DrawingError as error:
            yield Fault(Place(game.file), f"In {where}: {error.problem}", error.remedy)
            continue
        for (first, one), (second, other) in combinations(colours.items(), 2):
            gap, kind = min((distance(one, other, kind), kind) for kind in COLOUR_BLINDNESS)
            if gap < _TOLD_APART:
                problem = (
                    f"In {where}: {first} and {second} look alike to a colour-blind pupil "
                    f"who does not see {_PLAIN_NAMES[kind]} ({kind})."
                )
                yield Fault(Place(game.file), problem, "Make one of them much lighter or darker.", warning=True)


def _colour_sets(game: Game) -> Iterator[tuple[str, Mapping[str, object]]]:
    tables = game.settings["colours"]
    yield "[colours]", {name: value for name, value in tables.items() if not isinstance(value, dict)}
    yield from ((f"[colours.{name}]", table) for name, table in tables.items() if isinstance(table, dict))
    for part in game.parts:
        # Items of one colour are alike on purpose, so each colour counts once.
        items = {item["colour"]: item for item in part.settings.get("items", ()) if isinstance(item.get("colour"), str)}
        written = {str(item.get("id", value)): value for value, item in items.items() if value.startswith("#")}
        yield f'the part "{part.name}"', written
