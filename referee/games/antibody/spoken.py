"""Moves and pieces in the rulebook's words: "antigen d5 to e4", "c7 takes d8", "antibody on f6"."""

import re
from collections.abc import Sequence

from referee.base.patterns import compile_late
from referee.games.antibody.state import Position
from referee.games.protocol import Event
from referee.games.words import fold

_SPACE = r"[a-z][1-9]\d?"
_MOVE = compile_late(
    rf"(?:move )?(?:(antigen|antibody) )?(?:(?:from|on|at) )?({_SPACE}) "
    rf"(?:(takes|captures|infects) (?:(?:antigen|cell) )?(?:(?:on|at) )?|(?:(?:moves|goes) )?(?:(?:on)?to )?)({_SPACE})"
)
_BURST = compile_late(
    rf"(?:cell (?:(?:on|at) )?)?({_SPACE}) bursts (?:(?:in|on)?to )?({_SPACE}(?: (?:and )?{_SPACE})?)"
)
_PIECES = compile_late(
    rf"(antigen|antibod|cell)(?:y|ies|s)? (?:(?:is|are) )?(?:on|at) ({_SPACE}(?: (?:and )?{_SPACE})*)"
)
_PLURALS = {"antigen": "antigens", "antibod": "antibodies", "cell": "cells"}


def spoken_moves(state: Position, words: Sequence[str]) -> list[Event]:
    """Nothing if the words say that another piece moves than the one that is there, or that it does something else."""
    text = _text(words)
    if burst := _BURST.fullmatch(text):
        return [("burst", burst[1], *re.findall(_SPACE, burst[2]))]
    if not (move := _MOVE.fullmatch(text)) or not (move[1] or move[3]) or state.ripe:
        return []
    piece, start, deed, end = move.groups()
    named = state.grid.named
    if piece and start in named(state.antibodies if piece == "antigen" else state.free):
        return []
    if deed == "infects" and (end not in named(state.healthy) or start in named(state.antibodies)):
        return []
    if deed in ("takes", "captures") and (
        end not in named({*state.free, *state.infected}) or start in named(state.free)
    ):
        return []
    return [("move", start, end)]


def respell(words: Sequence[str]) -> Sequence[str]:
    pieces = _PIECES.fullmatch(_text(words))
    return [_PLURALS[pieces[1]], *re.findall(_SPACE, pieces[2])] if pieces else words


def _text(words: Sequence[str]) -> str:
    return " ".join(word for word in map(fold, words) if word not in ("the", "an", "a", "my")).rstrip(".!?")
