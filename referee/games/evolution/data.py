"""What the Evolution game reads from a kit: its cards and its spinner."""

from collections.abc import Iterator, Sequence

from referee.base.faults import Fault, Place, did_you_mean, stop_on_errors
from referee.base.prose import listed
from referee.games.data import at_least, one_of, table_place
from referee.games.shares import read_shares
from referee.kit import Card, Kit

COLOURS = {"positive": "green", "negative": "red", "neutral": "white", "resistance": "purple"}
EFFECTS = ("reset", "double", "end")
LONG_GAME_ROUNDS = 15


def card_faults(cards: Sequence[Card]) -> Iterator[Fault]:
    for card in cards:
        yield from one_of(card, "deck", ("mutation", "chance"))
        if card.deck == "mutation":
            yield from one_of(card, "kind", COLOURS)
        elif card.deck == "chance":
            yield from one_of(card, "effect", EFFECTS)
    yield from at_least(1, (card for card in cards if card.deck == "chance"), "chance cards", cards)


def read_spinner(kit: Kit) -> dict[str, float]:
    """Each kind's share of the spinner. A kind may have several sectors."""
    table = kit.table("boards/evolution.csv")
    shares: dict[str, float] = {}
    faults = []
    for row, share in read_shares(table):
        kind = row.cells["kind"].lower()
        if kind not in COLOURS:
            remedy = f"{did_you_mean(kind, COLOURS)}Write {listed(COLOURS, 'or')}."
            faults.append(Fault(Place(table.file, row.number, "kind"), f'"{kind}" is no kind of mutation.', remedy))
        elif share:
            shares[kind] = shares.get(kind, 0) + share
    if not shares and not faults:
        remedy = "Give at least one sector a share above 0."
        faults.append(Fault(Place(table.file), "The spinner has no sectors.", remedy))
    if not (shares and kit.forgives_cells):
        stop_on_errors(faults)
    return shares


def findings(cards: Sequence[Card], spinner: dict[str, float]) -> Iterator[Fault]:
    place = table_place(cards)
    stocked = {card.kind for card in cards if card.deck == "mutation" and card.qty}
    chance = [card for card in cards if card.deck == "chance" and card.qty]
    for kind in COLOURS:
        if kind in spinner and kind not in stocked:
            problem = f"The spinner can stop on {kind}, but there is no {kind} card to take."
            yield Fault(place, problem, "Add such a mutation card, or take that sector off the spinner.", warning=True)
        elif kind in stocked and kind not in spinner:
            problem = f"Nobody can ever take a {kind} card: the spinner has no such sector."
            yield Fault(place, problem, "Add the sector in boards/evolution.csv, or remove the cards.", warning=True)
    if "resistance" in spinner and all(card.effect != "reset" for card in chance):
        problem = "Resistance never matters, because no chance card is an antibiotic treatment."
        yield Fault(place, problem, "Add a chance card with the effect reset.", warning=True)
    total = sum(card.qty for card in chance)
    rounds = 2 * (total + 1) / (1 + sum(card.qty for card in chance if card.effect == "end"))
    if rounds > LONG_GAME_ROUNDS:
        problem = f"A game would last about {rounds:.0f} rounds, and the populations would be too big to count."
        yield Fault(place, problem, "Add a chance card with the effect end, or remove other ones.", warning=True)
