"""Which of a game's pieces a build prints, and in how many sets."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.model.game import Game
from pnp.model.options import MOST_SETS, Options
from pnp.model.piece import Piece
from pnp.parts.kind import read_part
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.kit.card import id_from

Designs = Mapping[str, Mapping[str, Any]]
_STOCK_BOX = {"kind": "box"}
_BLANK_CARDS = {"name": "blank", "kind": "blank", "title": "Blank cards"}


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
    return replace(game, parts=(*game.parts, box))


def with_blank_cards(game: Game, options: Options) -> Game:
    """They are made only on request, and a part of the game's own by that name takes their place."""
    name = _BLANK_CARDS["name"]
    if name not in map(str.lower, options.parts) or any(part.name.lower() == name for part in game.parts):
        return game
    blank, _ = read_part({**_BLANK_CARDS, "picture": game.settings["picture"]}, 0, game.file)
    return replace(game, parts=(*game.parts, blank))


def designs_of(pieces: Sequence[Piece]) -> Designs:
    """What a later build compares with: each design's digest and quantity, by part and id."""
    designs: dict[str, dict[str, Any]] = {}
    for piece in pieces:
        if piece.qty and not piece.is_page:
            designs.setdefault(piece.part, {})[piece.id] = [piece.digest, piece.qty]
    return designs


def select(game: Game, pieces: Sequence[Piece], options: Options, last_full: Designs) -> list[Piece]:
    chosen = list(pieces)
    if options.parts:
        parts = _known(options.parts, [part.name for part in game.parts], "part")
        chosen = [piece for piece in chosen if piece.part.lower() in parts]
    if options.only:
        ids = _known(options.only, [piece.id for piece in chosen if not piece.is_page], "card or piece")
        chosen = [piece for piece in chosen if piece.id.lower() in ids and not piece.is_page]
    if options.changed:
        boxes = _boxes(game)
        chosen = [piece for piece in chosen if piece.part not in boxes or piece.part in options.parts]
        wanted = (
            (piece, _copies_wanted(piece, last_full, options.backs != "none")) for piece in chosen if not piece.is_page
        )
        chosen = [replace(piece, qty=copies) for piece, copies in wanted if copies > 0]
    return chosen


def to_remove(game: Game, pieces: Sequence[Piece], last_full: Designs) -> list[str]:
    """The printed pieces that no longer belong in the set, other than those that are replaced."""
    now = designs_of(pieces)
    spare = (
        (name, qty - now.get(part, {}).get(name, ("", 0))[1])
        for part, designs in last_full.items()
        if part not in _boxes(game)
        for name, (_, qty) in designs.items()
    )
    return [f"{count} × {name}" for name, count in spare if count > 0]


def _boxes(game: Game) -> set[str]:
    """One card more makes a box a hair deeper, which is no reason to fold seven new ones."""
    return {part.name for part in with_box(game).parts if part.traits.is_container}


def _copies_wanted(piece: Piece, last_full: Designs, with_backs: bool) -> int:
    digest, printed = last_full.get(piece.part, {}).get(piece.id, ("", 0))
    same = digest == piece.digest if with_backs else digest.startswith(piece.front.digest)
    return piece.qty - (int(printed) if same else 0)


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
