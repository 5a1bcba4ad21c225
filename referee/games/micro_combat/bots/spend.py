"""How the sensible team spends its cards. Team-mates show each other their hands, but nobody sees the decks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from referee.games.micro_combat.state import Germ, Patient, Position, stops
from referee.games.protocol import Event
from referee.kit import Card

# These were chosen for the most wins. Danger falls by this factor for each point of defence that is left.
SAFETY = 0.6
FALL = 100.0
LAST_ROUND_CARE = 0.001
CARRIED_POINT = 0.08
RESISTANT_FACTOR = 1.4
CARD_PRICE = 0.01
MOST_PATHOGENS_WEIGHED = 8


class Help(NamedTuple):
    """One way to help one character. `cards` has a bit for each place in the hand that it uses."""

    danger: float
    cards: int
    events: tuple[Event, ...]
    germs: tuple[Germ, ...]
    infection: int


def sensible_round(state: Position, hand: Sequence[Card]) -> list[Event]:
    """The prevention and the treatments that leave the least danger around the whole circle."""
    plans: dict[int, tuple[float, tuple[Event, ...]]] = {0: (0.0, ())}
    for seat, patient in enumerate(state.circle):
        if patient.germs or patient.infection:
            ways = _ways(state, seat, hand)
            earlier, plans = plans, {}
            for used, (danger, events) in earlier.items():
                for way in ways:
                    if not used & way.cards:
                        total, rival = danger + way.danger, plans.get(used | way.cards)
                        if rival is None or total < rival[0]:
                            plans[used | way.cards] = (total, events + way.events)
    return sorted(min(plans.values())[1], key=lambda event: event[0] == "treat")


def _ways(state: Position, seat: int, hand: Sequence[Card]) -> list[Help]:
    """Each choice of cards in which every card does some good, prevention first."""
    patient = state.circle[seat]
    ways = [Help(0.0, 0, (), patient.germs, patient.infection)]
    medicines: dict[str, list[int]] = {}
    for place, card in enumerate(hand):
        if card.kind == "medicine":
            medicines.setdefault(card.group, []).append(place)
            continue
        for way in ways[:]:
            left = tuple([germ for germ in way.germs if not stops(card, germ.card)])
            if len(left) < len(way.germs):
                events = (*way.events, ("prevent", patient.card.id, card.id))
                ways.append(Help(0.0, way.cards | 1 << place, events, left, way.infection))
    for group, places in medicines.items():
        ways += [treated for way in ways for treated in _treatments(patient, way, group, places, hand)]
    return [way._replace(danger=_danger(state, seat, way)) for way in ways]


def _treatments(patient: Patient, way: Help, group: str, places: Sequence[int], hand: Sequence[Card]) -> Iterator[Help]:
    track = patient.track(group)
    targets = [germ for germ in way.germs if germ.card.group == group and not germ.resistance][:MOST_PATHOGENS_WEIGHED]
    if not (track or targets):
        return
    virulences = tuple([germ.virulence for germ in targets])
    for size in range(1, len(places) + 1):
        for chosen in combinations(places, size):
            doses = [int(hand[place].value) for place in chosen]
            cured = [targets[index] for index in _heaviest(virulences, sum(doses))]
            beaten = sum([germ.virulence for germ in cured])
            healed = min(track, sum(doses) - beaten)
            if beaten + healed > sum(doses) - min(doses):
                event = ("treat", patient.card.id, "with", *[hand[place].id for place in chosen])
                germs = list(way.germs)
                for germ in cured:
                    germs.remove(germ)
                event += ("on", *[germ.card.id for germ in cured]) if cured else ()
                cards = way.cards | sum([1 << place for place in chosen])
                yield Help(0.0, cards, (*way.events, event), tuple(germs), way.infection - healed)


@lru_cache(maxsize=4096)
def _heaviest(virulences: tuple[int, ...], dose: int) -> tuple[int, ...]:
    """Which pathogens a dose should remove: as much virulence as it can."""
    places = range(len(virulences))
    choices = (chosen for size in range(len(virulences), -1, -1) for chosen in combinations(places, size))
    weights = {chosen: sum(virulences[place] for place in chosen) for chosen in choices}
    return max((chosen for chosen in weights if weights[chosen] <= dose), key=weights.__getitem__)


def _danger(state: Position, seat: int, way: Help) -> float:
    patient, neighbour = state.circle[seat], state.circle[(seat + 1) % len(state.circle)]
    left = patient.defence + state.margin - way.infection - sum([germ.virulence for germ in way.germs])
    if left <= 0:
        return FALL - left
    danger = SAFETY**left + CARD_PRICE * way.cards.bit_count()
    for germ in way.germs:
        if not stops(neighbour.card, germ.card):
            room = neighbour.defence + state.margin - neighbour.infection
            weight = CARRIED_POINT * germ.virulence + SAFETY ** max(room - germ.virulence, 0) / 2
            danger += weight * (RESISTANT_FACTOR if germ.resistance else 1)
    return danger * (LAST_ROUND_CARE if state.round == state.rounds else 1)
