"""The sensible attacker: infect whenever possible, and keep free antigens near cells but out of reach."""

from collections import Counter
from itertools import combinations
from random import Random

from referee.games.antibody import opening, play
from referee.games.antibody.bots.threats import distances, guarded
from referee.games.antibody.reach import antigen_targets, burst_targets
from referee.games.antibody.state import RELEASED, Position
from referee.games.protocol import Event

# What the bot weighs, with a safe free antigen worth 1.
INFECTION = 3.0
NEARNESS = 0.8
TEMPO = 1.0
PROSPECTS = 0.3
GUARDED_CELL = 0.1
WHIM = 0.02


def choose(state: Position, random: Random) -> Event:
    names = state.grid.names
    if state.stage == "join":
        return ("join", names[_join(state, random)])
    if state.ripe:
        return _burst(state, random)
    options: list[tuple[float, Event]] = [(_worth(state) - WHIM * state.quiet, ("pass",))]
    for start in sorted(state.free):
        for end in antigen_targets(state, start):
            worth = _worth(play.move(state, names[start], names[end]))
            options.append((worth + WHIM * random.random(), ("move", names[start], names[end])))
    return max(options)[1]


def _join(state: Position, random: Random) -> int:
    """A second antigen makes a cell burst a round sooner, and a third adds nothing."""
    near = distances(state)

    def promise(cell: int) -> tuple[bool, int, float]:
        targets = sum(near[end] <= 1 for end in burst_targets(state, cell))
        return state.infected.get(cell, 0) < RELEASED, targets, random.random()

    return max(opening.joinable(state), key=promise)


def _burst(state: Position, random: Random) -> Event:
    """Burst the cell with most room first: its space is then free for its crowded neighbours."""
    grid, near, guards = state.grid, distances(state), guarded(state)
    cell = max(state.ripe, key=lambda ripe: len(burst_targets(state, ripe)))
    room = burst_targets(state, cell)

    def worth(ends: tuple[int, ...]) -> float:
        free = [*state.free, *(end for end in ends if end not in state.healthy)]
        caught = INFECTION * sum(end in state.healthy for end in ends)
        # The attacker moves next, so one antigen may use a guarded space as a stepping stone to a cell.
        strikes = [
            INFECTION + _free_worth([other for other in free if other != runner], near, guards)
            for runner in free
            if near[runner] == 1
        ]
        return caught + max([_free_worth(free, near, guards), *strikes]) + WHIM * random.random()

    return ("burst", grid.names[cell], *grid.named(max(combinations(room, min(RELEASED, len(room))), key=worth)))


def _worth(state: Position) -> float:
    """How good a position is for the attacker, with the defender to move."""
    if state.ending:
        return float("inf")
    near, guards = distances(state), guarded(state)
    worth = _free_worth(list(state.free), near, guards) - INFECTION * len(state.healthy)
    for cell in state.infected:
        room = burst_targets(state, cell)
        worth += PROSPECTS * (any(near[end] <= 1 for end in room) + min(RELEASED, sum(not guards[end] for end in room)))
    # Cells that the defender can guard well are best taken while the chance is there.
    return worth - GUARDED_CELL * sum(guards[end] > 0 for cell in state.healthy for end in state.grid.around[cell])


def _free_worth(free: list[int], near: list[int], guards: Counter[int]) -> float:
    """The defender takes one antigen a round: the best one in reach."""
    lost = min((space for space in free if guards[space]), key=near.__getitem__, default=None)
    left = [space for space in free if space != lost]
    worth = sum((0.6 if guards[space] else 1) + NEARNESS / near[space] for space in left if near[space])
    return worth + TEMPO * any(near[space] == 1 for space in left)
