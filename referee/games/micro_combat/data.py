"""What Micro-Combat needs from a kit's cards, and what makes a poor game of them."""

from collections.abc import Iterator, Sequence

from referee.base.faults import Fault, did_you_mean
from referee.base.prose import counted
from referee.games.data import at_least, one_of, table_place, whole_value
from referee.games.micro_combat.state import CIRCLE, GROUPS, HANDS, PUT_AWAY, stops
from referee.kit import Card

KINDS = {"attack": ("pathogen", "resistance", "shortage"), "defence": ("prevention", "medicine")}
MOST_VALUE = 99
_LONGEST_TRACK = 20


def card_faults(cards: Sequence[Card]) -> Iterator[Fault]:
    for card in cards:
        yield from one_of(card, "deck", ("character", *KINDS))
        if card.deck == "character":
            yield from whole_value(card, 1, MOST_VALUE)
        elif card.deck in KINDS:
            yield from one_of(card, "kind", KINDS[card.deck])
        if card.kind in KINDS.get(card.deck, ()):
            yield from _kind_faults(card)
    characters = sum(card.deck == "character" and card.qty > 0 for card in cards)
    if characters < CIRCLE:
        problem = f"The game needs {CIRCLE} or more different characters, and has {characters}."
        yield Fault(table_place(cards), problem, "Add some rows.")
    yield from at_least(PUT_AWAY + CIRCLE, (card for card in cards if card.deck == "attack"), "attack cards", cards)


def findings(cards: Sequence[Card]) -> Iterator[Fault]:
    stocked = [card for card in cards if card.qty]
    place = table_place(cards)
    attack = sum(card.qty for card in stocked if card.deck == "attack")
    if over := (attack - PUT_AWAY) % CIRCLE:
        problem = (
            f"The attack deck has {attack} cards. With {PUT_AWAY} put away and {CIRCLE} dealt a round, "
            f"{counted(over, 'card is', 'cards are')} left over."
        )
        yield Fault(place, problem, f"Remove {over}, or add {CIRCLE - over}.", warning=True)
    defence = sum(card.qty for card in stocked if card.deck == "defence")
    needed = PUT_AWAY + max(players * hand for players, hand in HANDS.items())
    if defence < needed:
        problem = f"It takes {needed} defence cards to put {PUT_AWAY} away and fill the hands, and there are {defence}."
        yield Fault(place, problem, "Raise some quantities.", warning=True)
    for card in stocked:
        yield from _idle(card, stocked)
        if card.deck == "character" and card.value.isdecimal() and int(card.value) > _LONGEST_TRACK:
            problem = f"The printed tracks end at {_LONGEST_TRACK}, so they cannot show a defence of {card.value}."
            yield Fault(card.place("value"), problem, "Lower it, or keep count on paper.", warning=True)


def _kind_faults(card: Card) -> Iterator[Fault]:
    if card.kind in ("pathogen", "medicine"):
        yield from whole_value(card, 1, MOST_VALUE)
    if card.kind == "prevention":
        if not card.symbols:
            yield Fault(card.place("symbols"), "A prevention card needs a measure.", "Write one, such as hands.")
    elif card.kind != "shortage" or card.group:
        yield from one_of(card, "group", GROUPS)
    elif not card.symbols:
        remedy = "Write a medicine's group here, or vaccine in the symbols column."
        yield Fault(card.place("group"), "This shortage does not say what has run out.", remedy)


def _idle(card: Card, stocked: Sequence[Card]) -> Iterator[Fault]:
    """A card that nothing answers, or that answers nothing."""
    pathogens = [other for other in stocked if other.kind == "pathogen"]
    measures = [other for other in stocked if other.kind == "prevention" or other.deck == "character"]
    medicines = {other.group for other in stocked if other.kind == "medicine"}
    if card in measures:
        if card.symbols and not any(stops(card, pathogen) for pathogen in pathogens):
            remedy = f"{_near(card.symbols[0], pathogens)}Give a pathogen this measure, or change it."
            yield Fault(card.place("symbols"), "This measure stops no pathogen.", remedy, warning=True)
    elif card.kind == "pathogen":
        for measure in card.symbols:
            if not any(measure in other.symbols for other in measures):
                problem = f'No prevention card or habit has the measure "{measure}".'
                remedy = f"{_near(measure, measures)}Add such a card, or take the word out."
                yield Fault(card.place("symbols"), problem, remedy, warning=True)
        if not card.symbols and card.group not in medicines:
            problem = "Nothing can remove this pathogen: it has no measure, and its group has no medicine."
            yield Fault(card.place("symbols"), problem, "Give it a measure, or add a medicine.", warning=True)
    elif card.kind == "shortage":
        preventions = (other for other in measures if other.kind == "prevention")
        if card.group not in medicines and not any(stops(card, other) for other in preventions):
            problem = "This shortage changes nothing: the defence deck has no such card."
            yield Fault(card.place(), problem, "Add such a defence card, or replace the shortage.", warning=True)
    elif all(pathogen.group != card.group for pathogen in pathogens):
        problem = f"This {card.kind} card never matters, because no pathogen is a {card.group}."
        yield Fault(card.place("group"), problem, "Add such a pathogen, or change the group.", warning=True)


def _near(measure: str, others: Sequence[Card]) -> str:
    return did_you_mean(measure, sorted({symbol for other in others for symbol in other.symbols}))
