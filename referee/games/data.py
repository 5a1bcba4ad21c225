"""Checks that the rules can use a kit's rows. Each yields faults, so that all are told together."""

from collections.abc import Collection, Iterable, Iterator

from referee.base.faults import Fault, Place, did_you_mean, stop_on_errors
from referee.base.prose import listed
from referee.kit import Card, Kit

# The code of a finding that the print says what the referee will not do. A build tells of these too.
CONTRADICTION = "contradiction"


def stop_unless_forgiven(kit: Kit, faults: Iterable[Fault]) -> None:
    """For faults that stop the referee, but that leave the rules able to count the cards for a print."""
    stop_on_errors(fault for fault in faults if not (kit.forgives_cells and fault.place.row))


def one_of(card: Card, column: str, allowed: Collection[str]) -> Iterator[Fault]:
    """A cell must hold one of some words, or in a list column only such words. "" among them allows a blank."""
    cell: str | tuple[str, ...] = getattr(card, column)
    for word in (cell,) if isinstance(cell, str) else cell:
        if word not in allowed:
            problem = f'The rules do not know the {column} "{word}".' if word else f"This card's {column} is missing."
            choices = listed((choice or "nothing" for choice in allowed), "or")
            yield Fault(card.place(column), problem, f"{did_you_mean(word, allowed)}Write {choices}.")


def whole_value(card: Card, least: int, most: int) -> Iterator[Fault]:
    """The `value` cell must be a whole number within bounds."""
    if not (card.value.isdecimal() and len(card.value) < 10 and least <= int(card.value) <= most):
        problem = f'The rules cannot use the value "{card.value}".' if card.value else "This card needs a value."
        yield Fault(card.place("value"), problem, f"Write a whole number from {least} to {most}.")


def at_least(count: int, cards: Iterable[Card], what: str, game: Collection[Card]) -> Iterator[Fault]:
    """There must be so many copies among some of a game's cards. `what` names them, in the plural."""
    found = sum(card.qty for card in cards)
    if found < count:
        yield Fault(table_place(game), f"The game needs {count} or more {what}, and has {found}.", "Add some rows.")


def table_place(game: Collection[Card]) -> Place:
    """The table that a game's cards come from, for a fault that is in no one row."""
    return Place(next((card.file for card in game), "cards.csv"))
