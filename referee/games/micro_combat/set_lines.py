"""The `set` lines, which describe a position without its history."""

from collections.abc import Sequence

from referee.games.micro_combat.rounds import newcomer
from referee.games.micro_combat.state import CIRCLE, Germ, Position, Waiting
from referee.games.refusals import Illegal
from referee.games.words import printed_name
from referee.kit import Card


def with_cards(state: Position, character: Card, cards: Sequence[Card]) -> Position:
    """The attack cards at a character. A resistance card that follows a pathogen of its group has joined it."""
    state, seat = _seated(state, character)
    germs: list[Germ] = []
    waiting = [each for each in state.waiting if each.at != character.id]
    for card in cards:
        if card.kind == "pathogen":
            germs.append(Germ(card, int(card.value)))
        elif card.kind == "shortage":
            state = state._replace(shortages=tuple(dict.fromkeys((*state.shortages, card))))
        elif germs and germs[-1].card.group == card.group and not germs[-1].resistance:
            germs[-1] = germs[-1]._replace(resistance=card)
        else:
            waiting.append(Waiting(card, character.id))
        if card.id not in state.dealt:
            state = state._replace(dealt=(*state.dealt, card.id))
    return state.with_patient(seat, state.circle[seat]._replace(germs=tuple(germs)))._replace(waiting=tuple(waiting))


def with_track(state: Position, character: Card, group: str, points: int) -> Position:
    state, seat = _seated(state, character)
    return state.with_patient(seat, state.circle[seat].with_track(group, points))


def at_round(state: Position, number: int) -> Position:
    if not 1 <= number <= state.rounds:
        raise Illegal(f"This game has rounds 1 to {state.rounds}.", "M11")
    return state._replace(round=number)


def _seated(state: Position, character: Card) -> tuple[Position, int]:
    """A character who has not been named before takes the next place in the circle."""
    if character.id not in state.ids:
        if len(state.circle) == CIRCLE:
            raise Illegal(f"{printed_name(character)} is not one of the {CIRCLE} characters in the circle.", "M1")
        state = state._replace(circle=(*state.circle, newcomer(character)))
    if state.step in ("characters", "expose"):
        state = state._replace(step="described")
    return state, state.ids.index(character.id)
