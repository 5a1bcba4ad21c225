"""Which of a game's pieces a build prints, and in how many sets."""

import math
from collections.abc import Mapping, Sequence

from pnp.model.game import Game
from pnp.model.options import MOST_SETS, Options
from pnp.model.piece import Piece
from pnp.parts.kind import read_part
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.kit.card import id_from

_STOCK_BOX = {"kind": "box"}
_BLANK_CARDS = {"name": "blank", "kind": "blank", "title": "Blank cards"}
# The parts that any game has if they are named.
ON_REQUEST = (_STOCK_BOX["kind"], _BLANK_CARDS["name"])


def set_numbers(game: Game, options: Options) -> list[int]:
    if options.for_set:
        return [options.for_set]
    count = math.ceil(options.pupils / game.group) or options.sets
    if count > MOST_SETS:
        raise FaultError(
            Fault(Place(), f"That takes {count} sets, and the limit is {MOST_SETS}.", "Print in two goes.")
        )
    return list(range(1, count + 1))


def with_box(game: Game) -> Game:
    """Several sets each need something to be kept in."""
    box, _ = read_part(_STOCK_BOX, 0, game.file)
    if not game.settings["box-for-sets"] or any(
        part.traits.is_container or part.name == box.name for part in game.parts
    ):
        return game
    return game._replace(parts=(*game.parts, box))


def with_blank_cards(game: Game, options: Options) -> Game:
    """They are made only on request, and a part of the game's own by that name takes their place."""
    name = _BLANK_CARDS["name"]
    if name not in map(str.lower, options.parts) or any(part.name.lower() == name for part in game.parts):
        return game
    blank, _ = read_part({**_BLANK_CARDS, "picture": game.settings["picture"]}, 0, game.file)
    return game._replace(parts=(*game.parts, blank))


def select(
    game: Game, pieces: Sequence[Piece], options: Options, names: Mapping[str, Mapping[str, str]]
) -> list[Piece]:
    """`names` are those printed on the pieces, by part and id."""
    chosen = list(pieces)
    if options.parts:
        parts = _known(options.parts, [part.name for part in game.parts], "part")
        chosen = [piece for piece in chosen if piece.part.lower() in parts]
    if options.only:
        chosen = [piece for piece in chosen if not piece.is_page]
        asked = [each for name in options.only for each in _ids_called(name, chosen, names)]
        ids = _known(asked, [piece.id for piece in chosen], "card or piece")
        chosen = [piece for piece in chosen if piece.id.lower() in ids]
    return chosen


def _ids_called(name: str, pieces: Sequence[Piece], names: Mapping[str, Mapping[str, str]]) -> list[str]:
    """A card that was renamed or translated keeps its id. A name that is an id, or no piece's, comes back as it is."""
    if not (key := id_from(name)) or any(piece.id.lower() == name.lower() for piece in pieces):
        return [name]
    return [piece.id for piece in pieces if id_from(names[piece.part][piece.id]) == key] or [name]


def _known(asked: Sequence[str], names: Sequence[str], noun: str) -> set[str]:
    known = dict.fromkeys(name.lower() for name in names)
    # An id is usually made from the name that is printed on the card, so that will do as well.
    by_id = {id_from(name): name for name in known}
    asked = [name if name.lower() in known else by_id.get(id_from(name) or name, name) for name in asked]
    listed = ", ".join(list(known)[:40]) + ", ..." * (len(known) > 40) or "another --part"
    stop_on_errors(
        Fault(Place(), f'There is no {noun} "{name}".', f"{did_you_mean(name.lower(), known)}Choose from: {listed}.")
        for name in asked
        if name.lower() not in known
    )
    return {name.lower() for name in asked}
