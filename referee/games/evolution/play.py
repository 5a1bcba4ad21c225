"""What each line does to a position in the Evolution game, and why it may be refused."""

from collections.abc import Collection, Container

from referee.base.prose import listed
from referee.games.evolution.growth import MOST_BACTERIA, grow
from referee.games.evolution.state import Colony, Position
from referee.games.refusals import Illegal
from referee.games.words import printed_name
from referee.kit import Card

LEAST_ROLL_FOR_A_CARD = 4
_TREATED = "treated, and not resistant"


def spin(state: Position, name: str, kind: str, sectors: Container[str]) -> Position:
    colony, waiting = state.colony(name), state.waiting
    if colony.spun:
        then = f"{waiting[0]} spins next." if waiting else "Roll the die next."
        raise Illegal(f"{name} has already spun this round. {then}", "E2")
    if kind not in sectors:
        raise Illegal(f"This spinner has no {kind} sector. Look at it again.", "E2")
    balance = colony.balance + (kind == "positive") - (kind == "negative")
    resistant = colony.resistant or kind == "resistance"
    state = state.with_colony(colony._replace(balance=balance, resistant=resistant, spun=True))
    return state if len(waiting) > 1 else state._replace(colonies=tuple(map(_reproduce, state.colonies)))


def roll(state: Position, number: int, card: Card | None, chance: Collection[Card]) -> Position:
    if waiting := state.waiting:
        instead = f"To see what the card does to the bacteria as they are, type: set chance {card.id}" if card else ""
        raise Illegal(f"{listed(waiting)} must spin before the die is rolled.", "E2", in_a_position=instead)
    if card is None and number >= LEAST_ROLL_FOR_A_CARD:
        raise Illegal(f"A {number} means a chance card. Turn one over, and write its name after the {number}.", "E6")
    if card is not None and number < LEAST_ROLL_FOR_A_CARD:
        raise Illegal(f"A {number} brings no chance card. Put the card back, and write just the {number}.", "E6")
    if card is not None:
        state = meet(draw(state, card, chance), card)
    if state.ended:
        return state
    if state.round == state.last_round:
        return state._replace(ended=f"Round {state.round} was the last.")
    return at_round(state, state.round + 1)


def meet(state: Position, card: Card) -> Position:
    if card.effect == "end":
        return state._replace(ended=f"{printed_name(card)} ends the game.")
    return state._replace(colonies=tuple(_meet(colony, card) for colony in state.colonies))


def draw(state: Position, card: Card, chance: Collection[Card]) -> Position:
    """Take a card out of the chance pile."""
    if state.drawn.count(card.id) >= card.qty:
        message = f"No {printed_name(card)} card is left in the pile. A card that was drawn does not go back."
        raise Illegal(message, "E6")
    if state.next_effect not in ("", card.effect):
        due = listed([printed_name(each) for each in drawable(state, chance)], "or")
        raise Illegal(f"With the lesson rule, the next card is {due}. Put it on top of the pile, and play it.", "E10")
    state = state._replace(drawn=(*state.drawn, card.id))
    if card.effect == "end":
        return meet(state, card)
    if len(state.drawn) == sum(each.qty for each in chance):
        return state._replace(ended="That was the last chance card.")
    return state


def drawable(state: Position, chance: Collection[Card]) -> list[Card]:
    """The cards that the next one may be."""
    return [card for card in chance if state.drawn.count(card.id) < card.qty and state.next_effect in ("", card.effect)]


def at_round(state: Position, number: int) -> Position:
    """The start of a round, before anyone has spun."""
    if number < 1 or 0 < state.last_round < number:
        raise Illegal(f"This game has no round {number}.", "E9")
    return state._replace(round=number, colonies=tuple(colony._replace(spun=False) for colony in state.colonies))


def was_just_treated(colony: Colony) -> bool:
    return bool(colony.working) and colony.working[-1][2] == _TREATED


def with_population(state: Position, name: str, population: int) -> Position:
    if population < 1:
        raise Illegal("Nobody ever has fewer than 1 bacterium.", "E1")
    return state.with_colony(state.colony(name)._replace(population=population, working=()))


def with_cards(state: Position, name: str, kinds: list[str]) -> Position:
    balance = kinds.count("positive") - kinds.count("negative")
    return state.with_colony(state.colony(name)._replace(balance=balance, resistant="resistance" in kinds))


def _reproduce(colony: Colony) -> Colony:
    if colony.population > MOST_BACTERIA:
        raise Illegal(f"{colony.name} has more bacteria than the referee can count. Write stop to end the game.", "E9")
    after, why, missed = grow(colony.population, colony.balance, colony.missed)
    return colony._replace(population=after, missed=missed, working=((colony.population, after, why),))


def _meet(colony: Colony, card: Card) -> Colony:
    before = colony.population
    if card.effect == "double":
        after, why = 2 * before, "doubled by the chance card"
    elif card.effect == "reset":
        after, why = (before, "resistant to the treatment") if colony.resistant else (1, _TREATED)
    else:
        return colony
    return colony._replace(population=after, working=(*colony.working, (before, after, why)))
