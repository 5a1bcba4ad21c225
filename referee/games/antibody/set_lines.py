"""`set` lines: a position without its history. They skip the set-up, and never end the game by themselves."""

from collections.abc import Sequence

from referee.games.antibody.state import QUIET_ROUNDS, Position
from referee.games.protocol import Event
from referee.games.refusals import Illegal


def describe(state: Position, words: Event) -> Position:
    if state.stage not in ("attack", "defend"):
        state = state._replace(stage="attack", round=1, unplaced=0, missed=0, antibodies=state.bcells, stirred=False)
        state = state._replace(described=True)
    match words:
        case ("turn", name):
            return state._replace(stage="attack" if name == state.attacker else "defend")
        case ("round", number):
            return state._replace(round=max(1, int(number)))
        case ("claimed", number):
            return state._replace(claimed=int(number))
        case ("taken", number):
            return state._replace(taken=int(number))
        case ("quiet", number):
            if int(number) >= QUIET_ROUNDS:
                raise Illegal(f"After {QUIET_ROUNDS} quiet rounds the game is already a draw.", "A11")
            return state._replace(quiet=int(number), stirred=False)
        case ("infected", name, antigens):
            state, spaces = _emptied(state, [name], "infected")
            return state._replace(infected={**state.infected, **dict.fromkeys(spaces, int(antigens))})
    what, *names = words
    state, spaces = _emptied(state, names, what)
    match what:
        case "cells":
            return state._replace(healthy=state.healthy | spaces)
        case "antigens":
            return state._replace(free=state.free | spaces)
        case "antibodies":
            return state._replace(antibodies=state.antibodies | spaces)
        case "bcells":
            return state._replace(antibodies=state.antibodies | spaces, bcells=state.bcells | spaces)
    return state


def _emptied(state: Position, names: Sequence[str], making_way_for: str) -> tuple[Position, frozenset[int]]:
    spaces = frozenset(state.grid.find(name, "A1") for name in names)
    # An antibody always stands on a B-cell (A4), so anything else takes the place of both.
    if making_way_for != "antibodies":
        state = state._replace(bcells=state.bcells - spaces)
    infected = {cell: antigens for cell, antigens in state.infected.items() if cell not in spaces}
    healthy, free, antibodies = state.healthy - spaces, state.free - spaces, state.antibodies - spaces
    return state._replace(healthy=healthy, infected=infected, free=free, antibodies=antibodies), spaces
