"""The set that the options ask for: lean or full, and with only what its groups need."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pnp.model.game import Game, Part
from pnp.model.options import Options
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place


def as_asked(source: Source, options: Options) -> tuple[Source, Options]:
    """The options come back with the backs settled. Raises FaultError."""
    if options.lean:
        from pnp.sources.lean import lean_game

        game = lean_game(source.game)
        source = source._replace(game=game, faults=(*source.faults, *game.warnings))
        if options.usual_backs:
            options = replace(options, backs=_lean_backs(source))
    game = _with_group(source.game, options.group)
    if options.large:
        game = game._replace(parts=tuple(map(_at_large_size, game.parts)))
    if sizes := group_sizes(game, options):
        game = game._replace(parts=tuple(_for_groups(part, sizes, options) for part in game.parts))
    return source._replace(game=game), options


def group_sizes(game: Game, options: Options) -> set[int]:
    """How many pupils sit at a table, if they are shared out evenly; nothing if that is not known."""
    if not options.pupils:
        return {options.group} - {0}
    each = options.pupils / math.ceil(options.pupils / game.group)
    least = min(game.settings["players"][0], game.group)
    return {max(least, math.floor(each)), max(least, math.ceil(each))}


def odd_pupils(game: Game, options: Options) -> list[str]:
    """A remark, where the class does not share out into groups that can all play."""
    least, sets = game.settings["players"][0], math.ceil(options.pupils / game.group)
    if game.settings["table-layout"] or sets < 2 or sets * least <= options.pupils:
        return []
    return [f"{sets} sets need at least {sets * least} players: join in, or let two pupils play as one."]


def _lean_backs(source: Source) -> str:
    """A back that a row fills in is part of its card, so it is printed beside the front."""
    by_layout = source.game.settings["table-layout"]
    filled = by_layout and any(card.cells.get("back") or card.cells.get("back_art") for card in source.cards)
    return "fold" if filled and not source.game.lean_parts else str(source.game.settings["lean"]["backs"])


def _with_group(game: Game, group: int) -> Game:
    if not group:
        return game
    least, most = game.settings["players"]
    most = max(most, game.group, game.settings["largest-group"])
    # A list has no rules that say how many may share it.
    if not game.settings["table-layout"] and not least <= group <= most:
        allowed = f"{least} to {most}" if least < most else str(most)
        problem = f"{game.title} is for {allowed} players, so a group of {group} cannot play it."
        raise FaultError(Fault(Place(), problem, f"Make --group {allowed}, or leave it out."))
    return game._replace(settings={**game.settings, "group": group})


def _at_large_size(part: Part) -> Part:
    sizes = filter(None, (part["large-size"], part["size"]))
    largest = max(sizes, key=lambda size: math.prod(size) if isinstance(size, tuple) else size, default=None)
    values = {**part.values, "size": largest}
    if largest and part.traits.is_placed and (others := part.values.get("size-of")):
        zoom = largest[0] / part["size"][0]
        values["size-of"] = {name: (width * zoom, height * zoom) for name, (width, height) in others.items()}
    return replace(part, values=values)


def _for_groups(part: Part, sizes: Collection[int], options: Options) -> Part:
    """What no group needs is still drawn, for pages to picture, but in no copies. What is asked for by name stays."""
    values = dict(part.values)
    named = {name.lower() for name in options.only}
    if not _suits(part["for-players"], sizes) and part.name not in {*map(str.lower, options.parts), *named}:
        values["copies"] = 0
    values["items"] = [
        item if _suits(item.get("for-players"), sizes) or str(item.get("id")).lower() in named else {**item, "qty": 0}
        for item in part["items"]
    ]
    return replace(part, values=values)


def _suits(players: Any, sizes: Collection[int]) -> bool:
    counts = [players] if isinstance(players, int) else players
    return not counts or any(min(counts) <= size <= max(counts) for size in sizes)
