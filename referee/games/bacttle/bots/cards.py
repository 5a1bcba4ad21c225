"""How the bots choose a bacterial card. They are given the position and their own hand, and nothing else."""

from collections.abc import Sequence
from random import Random

from referee.games.bacttle.bots.card_values import TOKEN, Outlook, outlook_for
from referee.games.bacttle.rules import Bacttle
from referee.games.bacttle.state import MOST_IN_PLAY, Position, Species, clash
from referee.games.protocol import Event
from referee.kit import Card

# These were chosen by playing bots with different weights against each other.
# A card will stay for about HORIZON rounds, and helps later ones from the hand as well as from the table.
HORIZON = 3
HELD_WEIGHT = 0.4
IN_PLAY_WEIGHT = 0.05
SPARE_ACTION = {"sporulation": 0.1, "mutation": 0.03, "transformation": 0.4, "conjugation": 0.35}

# The card that is replaced, if any, and the cards that stay.
Room = tuple[Card | None, tuple[Card, ...]]


def random_play(rules: Bacttle, state: Position, seat: int, hand: Sequence[Card], random: Random) -> Event:
    species = state.species[seat]
    plays = [(card, over) for card in hand for over, kept in _rooms(species) if not clash(card, kept)]
    return _line(species, *random.choice(plays)) if plays else ("discard", species.name, random.choice(hand).id)


def sensible_play(rules: Bacttle, state: Position, seat: int, hand: Sequence[Card], random: Random) -> Event:
    """Meet this challenge if it can be met, and keep the cards that answer most of those still to come."""
    outlook, species = outlook_for(rules), state.species[seat]
    now, later = outlook.split(state.used)
    left = state.rounds - len(state.used)
    future = min(1.0, HORIZON / max(left, 1))
    held_weight, in_play_weight = future * HELD_WEIGHT, future * IN_PLAY_WEIGHT
    rooms = [(over, kept, outlook.of(kept)) for over, kept in _rooms(species)]
    best: tuple[float, Card, Card | None] | None = None
    for index, card in enumerate(hand):
        held, cover = outlook.of((*hand[:index], *hand[index + 1 :])), outlook.cover[card.id]
        is_action, may_clash = card.kind == "action", clash(card, species.cards)
        spent = TOKEN * SPARE_ACTION[card.effect] * min(left / 3, 1) if is_action else 0
        sources = _sources(rules, state, species, card, now) if is_action else ()
        for over, kept, staying in rooms:
            if may_clash and clash(card, kept):
                continue
            table = 0 if card.effect == "sporulation" else staying | cover
            worth: float = (table & now).bit_count()
            if is_action:
                worth = max(worth, _action_worth(outlook, state, card, kept, table & now, sources, now))
            worth += held_weight * ((table | held) & later).bit_count() - spent
            worth += in_play_weight * (table & later).bit_count()
            if best is None or worth > best[0]:
                best = (worth, card, over)
    return _line(species, best[1], best[2]) if best else ("discard", species.name, hand[0].id)


def sensible_copy(rules: Bacttle, state: Position, seat: int) -> Event:
    """The best card for a transformation or a conjugation."""
    outlook, species = outlook_for(rules), state.species[seat]
    assert species.action is not None
    now = outlook.split(state.used)[0] & ~outlook.of(species.cards)
    choices = [card for card in _sources(rules, state, species, species.action, now) if not clash(card, species.cards)]
    if not choices:
        return ("pass", species.name)
    best = max(choices, key=lambda card: ((outlook.cover[card.id] & now).bit_count(), card.effect != "shared"))
    return ("gain", species.name, best.id)


def _rooms(species: Species) -> list[Room]:
    cards = species.cards
    rooms: list[Room] = [(None, cards)] if len(cards) < MOST_IN_PLAY else []
    return rooms + [(card, cards[:index] + cards[index + 1 :]) for index, card in enumerate(cards)]


def _sources(rules: Bacttle, state: Position, species: Species, action: Card, wanted: int) -> list[Card]:
    """The cards in sight that an action could copy, and that have some of the wanted bits."""
    cover = outlook_for(rules).cover
    if action.effect == "transformation":
        return [card for card in rules.bacterial if cover[card.id] & wanted and card.id in state.discards]
    if action.effect == "conjugation":
        rivals = (rival for rival in state.species if rival is not species)
        return [card for rival in rivals for card in rival.cards if cover[card.id] & wanted]
    return []


def _action_worth(
    outlook: Outlook, state: Position, action: Card, kept: tuple[Card, ...], own: int, sources: Sequence[Card], now: int
) -> float:
    if action.effect == "sporulation":
        return (outlook.harm & now).bit_count()
    copies = [(own | outlook.cover[card.id] & now).bit_count() for card in sources if not clash(card, kept)]
    if copies or action.effect == "transformation":
        return max(copies, default=0)
    # A mutation takes its chance with the deck, and a conjugation with whatever the rivals are about to play.
    chances = 1 if action.effect == "mutation" else len(state.living)
    return min(outlook.luck[state.used[-1]] * chances, 0.7 * TOKEN)


def _line(species: Species, card: Card, over: Card | None) -> Event:
    return ("play", species.name, card.id, "over", over.id) if over else ("play", species.name, card.id)
