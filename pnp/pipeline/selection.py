"""Which of a game's pieces a build prints, and in how many sets."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.model.options import MOST_SETS, Options
from pnp.model.piece import Piece
from pnp.sources.game_file import Game, Part
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.kit.card import id_from

Designs = Mapping[str, Mapping[str, Any]]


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
    if not game.file or any("box" in (part.kind, part.name) for part in game.parts):
        return game
    return replace(game, parts=(*game.parts, Part("box", "box", {}, game.file)))


def designs_of(pieces: Sequence[Piece]) -> Designs:
    """What a later build compares with: each design's digest and quantity, by part and id."""
    designs: dict[str, dict[str, Any]] = {}
    for piece in pieces:
        if piece.qty and not piece.is_page:
            designs.setdefault(piece.part, {})[piece.id] = [piece.digest, piece.qty]
    return designs


def select(game: Game, pieces: Sequence[Piece], options: Options, last_full: Designs) -> list[Piece]:
    chosen = [piece for piece in pieces if piece.qty]
    if options.parts:
        parts = _known(options.parts, [part.name for part in game.parts], "part")
        chosen = [piece for piece in chosen if piece.part.lower() in parts]
    if options.only:
        ids = _known(options.only, [piece.id for piece in chosen if not piece.is_page], "card or piece")
        chosen = [piece for piece in chosen if piece.id.lower() in ids and not piece.is_page]
    if options.changed:
        chosen = [piece for piece in chosen if piece.part not in _boxes(game) or piece.part in options.parts]
        wanted = ((piece, _copies_wanted(piece, last_full)) for piece in chosen if not piece.is_page)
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
    return {part.name for part in with_box(game).parts if part.kind == "box"}


def _copies_wanted(piece: Piece, last_full: Designs) -> int:
    digest, printed = last_full.get(piece.part, {}).get(piece.id, ("", 0))
    return piece.qty - (int(printed) if digest == piece.digest else 0)


def _known(asked: Sequence[str], names: Sequence[str], noun: str) -> set[str]:
    known = dict.fromkeys(name.lower() for name in names)
    # An id is usually made from the name that is printed on the card, so that will do as well.
    asked = [id_from(name) if name.lower() not in known and id_from(name) in known else name for name in asked]
    listed = ", ".join(list(known)[:40]) + ", ..." * (len(known) > 40) or "another --part"
    stop_on_errors(
        Fault(Place(), f'There is no {noun} "{name}".', f"{did_you_mean(name.lower(), known)}Choose from: {listed}.")
        for name in asked
        if name.lower() not in known
    )
    return {name.lower() for name in asked}
