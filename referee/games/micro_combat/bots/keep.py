"""Which cards the sensible team keeps for the next round (M10)."""

from collections.abc import Sequence
from functools import lru_cache

from referee.games.micro_combat.rules import MicroCombat
from referee.games.micro_combat.state import CIRCLE, Position, stops
from referee.kit import Card

# These were chosen for the most wins. A card is kept if it is this good beside the average card in the deck.
KEEP_ABOVE = 1.3
SECOND_COPY = 0.5
TRACK_POINT = 0.8


def sensible_keep(rules: MicroCombat, state: Position, hand: Sequence[Card]) -> list[Card]:
    """Keep what helps with the pathogens on the table, or with those that have not been seen yet."""
    uses = _uses(rules)
    worth = dict.fromkeys((card.id for card in rules.defence), 0.0)
    unseen = [(card, left) for card in rules.attack if (left := card.qty - state.dealt.count(card.id))]
    chance = CIRCLE / sum(left for _, left in unseen)
    for pathogen, left in unseen:
        for card, points in uses.get(pathogen.id, ()):
            worth[card.id] += chance * left * points
    for patient in state.circle:
        for germ in patient.germs:
            if not stops(patient.card, germ.card):
                for card, points in uses[germ.card.id]:
                    worth[card.id] += 0 if germ.resistance and card.kind == "medicine" else points
    for card in rules.defence:
        if card.kind == "medicine":
            worst = max([patient.track(card.group) for patient in state.circle])
            worth[card.id] += TRACK_POINT * min(worst, int(card.value))
    average = sum(worth[card.id] * card.qty for card in rules.defence) / sum(card.qty for card in rules.defence)
    kept = []
    for card in hand:
        if worth[card.id] > KEEP_ABOVE * average:
            kept.append(card)
            worth[card.id] *= SECOND_COPY
    return kept


@lru_cache(maxsize=4)
def _uses(rules: MicroCombat) -> dict[str, list[tuple[Card, float]]]:
    """The defence cards that work on each pathogen, and the points that each would save."""
    return {
        pathogen.id: [(card, points) for card in rules.defence if (points := _saves(card, pathogen))]
        for pathogen in rules.attack
        if pathogen.kind == "pathogen"
    }


def _saves(card: Card, pathogen: Card) -> float:
    virulence = int(pathogen.value)
    if card.kind == "prevention":
        return virulence if stops(card, pathogen) else 0
    if card.group != pathogen.group:
        return 0
    return virulence if int(card.value) >= virulence else int(card.value) / 3
