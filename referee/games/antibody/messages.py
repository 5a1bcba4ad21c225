"""What the referee asks the table, and what it says after each line."""

from collections.abc import Iterator

from referee.base.prose import counted
from referee.games.antibody.grid import SIDES
from referee.games.antibody.reach import burst_targets
from referee.games.antibody.state import QUIET_ROUNDS, RELEASED, Position
from referee.games.protocol import Event, Question, Report

_WARN_ROUNDS_BEFORE_DRAW = 5


def question(state: Position) -> Question:
    match state.stage:
        case "bcells":
            return Question(f"{state.defender} lays the board. Which spaces are the B-cells on?", (("bcells",),))
        case "cells":
            return Question(f"Where do {state.defender}'s cells stand? {state.unplaced} to go", (("cells",),))
        case "roll":
            return Question(f"{state.attacker}'s roll? 1 to 6", (("roll",),))
        case "join":
            choices = state.grid.told(state.infected, "or") if state.infected else "any cell"
            return Question(f"Which cell does {state.attacker}'s spare antigen join? {choices}", (("join",),))
    if ripe := state.ripe:
        return _burst_question(state, ripe)
    left = QUIET_ROUNDS - state.quiet
    warning = f"With no infection, burst or capture for {counted(left, 'more round')}, the game is a draw."
    warnings = (warning,) if left <= _WARN_ROUNDS_BEFORE_DRAW and not state.stirred else ()
    if state.stage == "attack" and not state.free:
        return Question(f"{state.attacker} has no free antigen to move. Write pass", (), warnings)
    mover = f"{state.attacker}'s antigen" if state.stage == "attack" else f"{state.defender}'s antibody"
    return Question(f"{mover}? Its space and where it goes, or pass", (("move",),), warnings)


def waiting_for(state: Position) -> tuple[str, str]:
    """What must happen next, as a sentence, and the rule that says so."""
    attacker, defender = state.attacker, state.defender
    if ripe := state.ripe:
        return f"{attacker} must first burst {state.grid.told(ripe)}.", "A6"
    return {
        "bcells": (f"{defender} must first lay the board. Write bcells, then the space of each B-cell.", "A1"),
        "cells": (f"{defender} must first place {counted(state.unplaced, 'more cell')}.", "A1"),
        "roll": (f"{attacker} must now roll for a side.", "A2"),
        "join": (f"{attacker} must first place each antigen that missed. Write join, then its cell.", "A3"),
        "attack": (f"It is {attacker}'s turn to move an antigen or pass.", "A5"),
        "defend": (f"It is {defender}'s turn to move an antibody or pass.", "A5"),
    }[state.stage]


def report(before: Position, event: Event, after: Position) -> Report:
    if event[0] == "set":
        return Report(picture=True)
    new_round = after.round > before.round
    happened, reminders = list(_happened(before, event, after)), list(_reminders(before, event, after))
    next_round = f"Round {after.round} begins."
    if new_round:
        happened.append(next_round)
        if after.infected:
            reminders.append(f"Add an antigen to each infected cell: {after.grid.told(after.infected)}.")
    changed = event[0] != "pass" or (new_round and bool(after.infected))
    standings = new_round and before.round > 0
    return Report(tuple(happened), tuple(reminders), standings, picture=changed, next_round=next_round * new_round)


def _burst_question(state: Position, ripe: list[int]) -> Question:
    if len(ripe) > 1:
        cells = state.grid.told(ripe, "or")
        return Question(f"{state.attacker}'s burst? The cell ({cells}), then where its antigens go", (("burst",),))
    name, room = state.grid.names[ripe[0]], burst_targets(state, ripe[0])
    if not room:
        return Question(f"{name} bursts, with no room for its antigens. Write {name}", (("burst",),))
    spaces = f"{RELEASED} of {state.grid.told(room)}" if len(room) > RELEASED else state.grid.told(room)
    return Question(f"{name} bursts. Where do {state.attacker}'s antigens go? {spaces}", (("burst", name), ("burst",)))


def _happened(before: Position, event: Event, after: Position) -> Iterator[str]:
    if event[0] == "roll":
        yield f"The antigens come in from the {SIDES[int(event[1])]}."
    if after.claimed > before.claimed:
        yield f"{after.attacker} claims the cell on {event[1]}."
    if caught := before.healthy - after.healthy:
        yield f"Infected: {after.grid.told(caught)}. {counted(len(after.healthy), 'cell is', 'cells are')} healthy."
    if event[0] == "roll" and after.missed:
        yield f"{counted(after.missed, 'antigen')} met no cell."
    if after.taken > before.taken:
        yield f"{after.defender} takes the antigen on {event[2]}."


def _reminders(before: Position, event: Event, after: Position) -> Iterator[str]:
    if after.ending:
        return
    if after.round and not before.round:
        yield "Stand an antibody on every B-cell."
    if after.claimed > before.claimed:
        yield "Take the cell off the board, with any antigen still on it."
    if after.taken > before.taken:
        yield "Take the antigen and the antibody off the board."
    if event[0] == "move" and event[1] in before.grid.named(before.bcells):
        yield f"Stand a new antibody on the B-cell, {event[1]}."
