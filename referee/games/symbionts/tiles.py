"""The tiles: four coloured edges each, and at most one symbiont."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from referee.base.faults import Fault, stop_on_errors
from referee.games.data import one_of
from referee.kit.card import Card

COLOURS = {"B": "blue", "R": "red", "Y": "yellow", "P": "purple"}
LETTERS = "".join(COLOURS)  # in seat order
LETTER_OF = {name: letter for letter, name in COLOURS.items()}
SIDES = ("top", "right", "bottom", "left")
KINDS = ("plain", "injector", "guardian", "mother")


class Tile(NamedTuple):
    """`edges` run clockwise from the top. `host` is the colour of the area that a symbiont sits in.

    `invader` is the colour that the symbiont works for; a symbiont with none is a guardian's defender.
    """

    edges: str
    host: str = ""
    invader: str = ""

    def turns(self) -> tuple["Tile", ...]:
        """The different ways in which it can lie."""
        return _turns(self)

    def design(self) -> "Tile":
        """The same for every way of turning one tile."""
        return min(self.turns())

    def words(self) -> tuple[str, ...]:
        """As a `place` line spells it."""
        return (self.edges, "inject" if self.invader else "guard", self.host) if self.host else (self.edges,)

    def __str__(self) -> str:
        return " ".join(self.words())


@cache
def _turns(tile: Tile) -> tuple[Tile, ...]:
    codes = dict.fromkeys(tile.edges[turn:] + tile.edges[:turn] for turn in range(4))
    return tuple(tile._replace(edges=edges) for edges in codes)


@dataclass(frozen=True)
class Box:
    """The designs in the game, each as often as it is printed. `tiles` is by the owner's letter."""

    tiles: dict[str, tuple[Tile, ...]]
    mothers: tuple[Tile, ...]


def is_code(edges: str) -> bool:
    return len(edges) == 4 and all(letter in COLOURS for letter in edges)


def crosses(edges: str) -> bool:
    return edges[0] == edges[2] != edges[1] == edges[3]


def read_box(cards: Sequence[Card]) -> Box:
    stop_on_errors(fault for card in cards for fault in _row_faults(card))
    tiles: dict[str, list[Tile]] = {letter: [] for letter in LETTERS}
    mothers: list[Tile] = []
    for card in cards:
        pile = mothers if card.kind == "mother" else tiles[owner_of(card)]
        pile.extend([tile_of(card).design()] * card.qty)
    return Box({letter: tuple(found) for letter, found in tiles.items()}, tuple(mothers))


def owner_of(card: Card) -> str:
    return LETTER_OF.get(card.group, "")


def tile_of(card: Card) -> Tile:
    return Tile(_edges(card), card.effect.upper(), owner_of(card) if card.kind == "injector" else "")


def _edges(card: Card) -> str:
    return "".join(card.symbols).upper()


def _row_faults(card: Card) -> Iterator[Fault]:
    edges, kind, host = _edges(card), card.kind, card.effect.upper()
    yield from one_of(card, "kind", KINDS)
    if kind in KINDS and kind != "mother":
        yield from one_of(card, "group", LETTER_OF)
    if not is_code(edges):
        remedy = "Write four of the letters B, R, Y and P, clockwise from the top, such as BBRY."
        yield Fault(card.place("symbols"), f'"{edges}" is not the four edges of a tile.', remedy)
    elif crosses(edges):
        yield Fault(card.place("symbols"), f"The two colours of {edges} would have to cross.", "Change one edge.")
    elif kind == "mother" and len(set(edges)) < 4:
        yield Fault(
            card.place("symbols"), 'A tile of the kind "mother" shows every colour.', "Use each of B, R, Y and P once."
        )
    elif kind in ("injector", "guardian") and host not in set(edges):
        remedy = f"Write the letter of its area: {' or '.join(dict.fromkeys(edges))}."
        yield Fault(card.place("effect"), "The symbiont of this tile sits in none of its areas.", remedy)
    elif kind in ("plain", "mother") and host:
        remedy = 'Empty the cell, or give the tile the kind "injector" or "guardian".'
        yield Fault(card.place("effect"), f'A tile of the kind "{kind}" has no symbiont.', remedy)
