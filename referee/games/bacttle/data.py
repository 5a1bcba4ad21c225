"""What BACTTLE needs from a kit's cards, and what makes a poor game of them."""

from collections.abc import Iterator, Sequence

from referee.base.faults import Fault, Place, did_you_mean
from referee.base.prose import listed
from referee.games.bacttle.dish import Dish
from referee.games.bacttle.state import ACTIONS, FIRST_TOKENS, HAND, MOST_IN_PLAY, REACHES, answers
from referee.games.data import at_least, one_of, table_place
from referee.kit import Card

KINDS = {"bacterial": ("trait", "attack", "action"), "challenge": ("hazard", "benefit", "battle")}
EFFECTS = {"trait": ("shared", ""), "attack": (*REACHES, ""), "action": ACTIONS}
MOST_PLAYERS = 4


def card_faults(cards: Sequence[Card]) -> Iterator[Fault]:
    bacterial = [card for card in cards if card.deck == "bacterial"]
    ids = [card.id for card in bacterial]
    for card in cards:
        yield from one_of(card, "deck", KINDS)
        if card.deck in KINDS:
            yield from one_of(card, "kind", KINDS[card.deck])
        if card.kind in KINDS.get(card.deck, ()):
            yield from one_of(card, "effect", EFFECTS.get(card.kind, ("",)))
        for other in card.excludes:
            if other not in ids:
                near = did_you_mean(other, set(ids) - {card.id})
                remedy = f"{near}Write the id of a bacterial card, or take the word out."
                yield Fault(card.place("excludes"), f'It excludes "{other}", but no card has that id.', remedy)
    yield from at_least(1, bacterial, "bacterial cards", cards)
    yield from at_least(1, (card for card in cards if card.deck == "challenge"), "challenge cards", cards)


def findings(cards: Sequence[Card], dish: Dish) -> Iterator[Fault]:
    stocked = [card for card in cards if card.qty]
    traits = [card for card in stocked if card.kind == "trait"]
    threats = [card for card in stocked if card.kind in ("hazard", "benefit", "attack")]
    for card in threats:
        if not any(answers(trait, card) for trait in traits):
            yield _unanswered(card, traits)
    for trait in traits:
        if not any(answers(trait, card) for card in threats):
            problem = "This trait never helps: no hazard, benefit or attack shares a symbol with it."
            remedy = f"{_near(trait, threats)}Give it a symbol that one of them has."
            yield Fault(trait.place("symbols"), problem, remedy, warning=True)
    for card in stocked:
        if card.kind == "attack" and not card.effect:
            problem = "This attack has no reach, so in the advanced game it hits anywhere."
            yield Fault(card.place("effect"), problem, f"Write {listed(REACHES, 'or')}.", warning=True)
    place = table_place(cards)
    kinds = {card.kind for card in stocked}
    if "attack" in kinds and "battle" not in kinds:
        problem = "The attack cards can never be used, because no challenge is a battle."
        yield Fault(place, problem, "Add a battle, or remove the attacks.", warning=True)
    if "battle" in kinds and "attack" not in kinds:
        problem = "Nothing can happen in a battle, because there is no attack card."
        yield Fault(place, problem, "Add an attack, or remove the battles.", warning=True)
    deck, needed = sum(card.qty for card in stocked if card.deck == "bacterial"), MOST_PLAYERS * (HAND + MOST_IN_PLAY)
    if deck < needed:
        problem = f"{MOST_PLAYERS} players can hold {needed} bacterial cards in hand and in play, but there are {deck}."
        yield Fault(place, problem, "Raise some quantities.", warning=True)
    if len(dish.centres) < MOST_PLAYERS * FIRST_TOKENS:
        problem = f"The first tokens of {MOST_PLAYERS} players do not fit on {len(dish.centres)} spaces."
        yield Fault(Place("boards/bacttle.csv"), problem, "Add more spaces.", warning=True)


def _unanswered(card: Card, traits: Sequence[Card]) -> Fault:
    result = "nobody can ever grow from it" if card.kind == "benefit" else "only an action can keep anyone safe"
    if not card.symbols:
        problem = f"This {card.kind} has no symbol, so {result}."
        return Fault(card.place("symbols"), problem, "Give it a symbol that a trait has.", warning=True)
    problem = f"No trait answers this {card.kind}, so {result}."
    remedy = f"{_near(card, traits)}Give a trait the symbol {listed(card.symbols, 'or')}, or change this card's."
    return Fault(card.place("symbols"), problem, remedy, warning=True)


def _near(card: Card, others: Sequence[Card]) -> str:
    known = sorted({symbol for other in others for symbol in other.symbols})
    return next(filter(None, (did_you_mean(symbol, known) for symbol in card.symbols)), "")
