"""Whose line it is, and what to tell a player who is too early or too late."""

from typing import cast

from referee.base.prose import listed
from referee.games.bacttle.state import FIRST_TOKENS, Position, Step
from referee.games.refusals import Illegal

ANY_ORDER = ("place", "play", "remove")
_START_A_BATTLE = "Set the tokens and the cards first, and then type set challenge and the battle card's name."
_STEP_RULES = {"place": "B14", "challenge": "B2", "play": "B3", "gain": "B6", "attack": "B11"}


def turn(state: Position, name: str, step: Step) -> int:
    """A player's seat, if the game waits for this sort of line from them."""
    seat = state.seat(name)
    if state.step == step and seat in (state.waiting if step in ANY_ORDER else state.waiting[:1]):
        return seat
    raise _out_of_turn(state, seat, step)


def step_of(state: Position, verb: str) -> Step:
    """The step of a round that a player's line belongs to."""
    if verb != "pass":
        return cast("Step", "play" if verb == "discard" else verb)
    if state.step in ("add", "remove"):
        raise Illegal(f"Nobody may pass when tokens are added or lost. {_next(state)}", "B14")
    battle_on = state.challenge is not None and state.challenge.kind == "battle"
    return "attack" if battle_on and state.step != "gain" else "gain"


def too_early(state: Position) -> Illegal:
    return Illegal(f"Not yet. {_next(state)}", _STEP_RULES.get(state.step, "B14"))


def _next(state: Position) -> str:
    names = [state.species[seat].name for seat in state.waiting]
    match state.step:
        case "challenge":
            return "Turn over a challenge card next."
        case "place":
            return f"{listed(names)} must put {FIRST_TOKENS} tokens on the board."
        case "play":
            return f"{listed(names)} must play a card."
        case "gain":
            return f"{names[0]} copies a card next, or passes."
        case "attack":
            return f"{names[0]} attacks next, or passes."
        case "add":
            return f"{names[0]} adds a token next."
    return f"{listed(names)} must take a token off the board."


def _out_of_turn(state: Position, seat: int, step: Step) -> Illegal:
    species = state.species[seat]
    name, then = species.name, _next(state)
    kind = state.challenge.kind if state.challenge else ""
    if step in ("place", "add", "remove") and not state.dish:
        return Illegal("The referee counts the tokens by itself. Spaces matter only in the advanced game.", "B14")
    if not species.tokens:
        return Illegal(f"{name}'s species has died out, and takes no more turns. {then}", "B12")
    if step == "place":
        return Illegal(f"{name}'s first tokens are on the board already. {then}", "B14")
    if step == state.step and seat in state.waiting:
        if step == "gain":
            order = "Copy from the deck first, then from the discards, then from a rival; ties go in seat order."
            return Illegal(f"{order} {then}", "B6")
        return Illegal(f"Most tokens goes first, and ties go in seat order. {then}", _STEP_RULES.get(step, "B14"))
    if step == "play" and state.step not in ("place", "challenge"):
        return Illegal(f"{name} has already had one card this round. {then}", "B3")
    if step == "attack" and kind != "battle":
        return Illegal(f"Attacks happen only in a battle. {then}", "B11", in_a_position=_START_A_BATTLE)
    if step == "play" and state.step == "challenge":
        instead = "Type the name of a challenge card alone, then play it, and then this move again."
        return Illegal(f"Not yet. {then}", "B2", in_a_position=instead)
    if step == "play" or state.step in ("place", "play") or (state.step == "gain" and step != "gain"):
        return too_early(state)
    if step == "gain":
        return Illegal(f"{name} has no action that can copy a card now. {then}", "B8")
    if step == "attack":
        return Illegal(
            f"{name} has no attack to make now: it takes an attack card, once a battle. {then}",
            "B11",
            in_a_position=_START_A_BATTLE,
        )
    if step == "remove":
        return Illegal(f"{name} has no token to lose to a hazard now. {then}", "B9")
    if any(change.cause == "crowded" for change in species.changes):
        return Illegal(f"{name} has no free space to grow into. {then}", "B14")
    return Illegal(f"{name} has no token to add now: it takes a benefit, and gives just one. {then}", "B10")
