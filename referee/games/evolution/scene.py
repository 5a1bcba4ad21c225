"""Each player's counters and the mutation cards that count, as they are shown."""

from collections.abc import Iterator, Mapping

from referee.base.prose import counted
from referee.games.evolution.state import Colony, Position
from referee.games.scene import Scene, ShownPiece, Zone, card_piece, player_click
from referee.kit import Card

# What the printed counters call each seat, and the part that prints each value.
_SHAPES = ("rod", "ball", "comma", "chain", "spiral", "cluster")
_PARTS = {100: "hundreds", 10: "tens", 1: "ones"}


def scene(state: Position, mutations: Mapping[str, ShownPiece], chance: Mapping[str, Card]) -> Scene:
    zones = [Zone("Chance", f"round {state.round}", [card_piece(chance[card]) for card in state.drawn[-1:]])]
    for seat, colony in enumerate(state.colonies):
        pieces = [*_counters(seat, colony.population), *_cards(colony, mutations)]
        note = counted(colony.population, "bacterium", "bacteria") + ", has waited" * colony.missed
        zones.append(Zone(colony.name, note, pieces, seat, player_click(colony.name)))
    return Scene(zones=zones)


def counter(seat: int, value: int) -> ShownPiece:
    return ShownPiece(_PARTS[value], f"{_SHAPES[seat]}-{value}", str(value), owner=seat)


def _counters(seat: int, population: int) -> Iterator[ShownPiece]:
    for value in _PARTS:
        copies, population = divmod(population, value)
        if copies:
            yield counter(seat, value)._replace(copies=copies)


def _cards(colony: Colony, mutations: Mapping[str, ShownPiece]) -> Iterator[ShownPiece]:
    held = {"positive": colony.balance, "negative": -colony.balance, "resistance": int(colony.resistant)}
    for kind, copies in held.items():
        if copies > 0:
            yield mutations.get(kind, ShownPiece("", "", kind))._replace(copies=copies)
