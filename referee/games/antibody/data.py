"""What AntiBody reads from a kit: how many standees there are, and where the B-cells lie."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from referee.base.faults import Fault, Place, did_you_mean
from referee.games.antibody.grid import SquareGrid
from referee.games.antibody.state import BURSTS_AT
from referee.games.data import at_least, one_of, table_place
from referee.kit import Board, Card, space_name

KINDS = {"cell": "cells", "antigen": "antigens", "antibody": "antibodies"}
BCELL, PLAIN = "bcell", "."
# Each column is named by one letter.
SIZES = range(4, 27, 2)


def standees(cards: Sequence[Card]) -> list[Card]:
    """The game's rows, each with a kind: its id will do for one."""
    return [replace(card, kind=card.kind or card.id) for card in cards]


def supply(cards: Sequence[Card]) -> dict[str, int]:
    """A row with a misspelt kind, which only a print gets past, counts by its id."""
    kinds = [(card.kind if card.kind in KINDS else card.id, card.qty) for card in cards]
    return {kind: sum(qty for its, qty in kinds if its == kind) for kind in KINDS}


def card_faults(cards: Sequence[Card]) -> Iterator[Fault]:
    for card in cards:
        yield from one_of(card, "deck", ("standee", ""))
        yield from one_of(card, "kind", KINDS)
    yield from at_least(1, (card for card in cards if supply([card])["cell"]), "cells", cards)


def board_faults(board: Board) -> Iterator[Fault]:
    if board.columns != board.rows or board.rows not in SIZES:
        problem = f"A board of {board.columns} by {board.rows} spaces cannot be cut into four equal squares."
        remedy = f"Give it as many rows as columns: an even number from {SIZES[0]} to {SIZES[-1]}."
        yield Fault(Place(board.file), problem, remedy)
        return
    for row in range(board.rows):
        for column in range(board.columns):
            name = space_name(column, row)
            cell = board.spaces.get(name, "")
            if cell not in (BCELL, PLAIN):
                problem = f'Space {name} says "{cell}".' if cell else f"Space {name} is missing."
                remedy = f'{did_you_mean(cell, [BCELL])}Write "{BCELL}" for a B-cell, or "{PLAIN}" for a plain space.'
                yield Fault(Place(board.file, row + 1, name[0].upper()), problem, remedy)


def room_faults(board: Board, cards: Sequence[Card]) -> Iterator[Fault]:
    room = board.rows * board.columns - len(bcell_names(board))
    if (cells := supply(cards)["cell"]) > room:
        place = next(card for card in cards if "cell" in (card.kind, card.id)).place("qty")
        yield Fault(place, f"{cells} cells do not fit on the board.", f"Have {room} or fewer, or enlarge the board.")


def bcell_names(board: Board) -> list[str]:
    return [name for name, cell in board.spaces.items() if cell == BCELL]


def findings(cards: Sequence[Card], counts: Mapping[str, int], grid: SquareGrid, bcells: int) -> Iterator[Fault]:
    if not bcells:
        problem = "With no B-cell on the board, the defender never gets an antibody."
        yield Fault(Place("boards/antibody.csv"), problem, f'Write "{BCELL}" in some spaces.', warning=True)
    entering = min(grid.size // 2, counts["cell"])
    for kind, least in (("antigen", entering * BURSTS_AT), ("antibody", bcells + 1)):
        if counts[kind] < least:
            place = next((card.place("qty") for card in cards if card.kind == kind), table_place(cards))
            problem = f"The first two rounds can need {least} {KINDS[kind]}, and the set has {counts[kind]}."
            yield Fault(place, problem, f"Print at least {least}.", warning=True)
