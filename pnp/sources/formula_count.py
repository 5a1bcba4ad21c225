"""Refusing a table of more formulas than can be set in a minute or two, before the first is."""

from collections.abc import Iterable

from pnp.text.maths_marks import split_formulas
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.kit import Card
from referee.tables.table import Table


def check_formulas_of_table(table: Table) -> None:
    """Raises FaultError."""
    _check(
        (cell, Place(table.file, row.number, table.headers[key]))
        for row in table.rows
        for key, cell in row.cells.items()
        if "$" in cell
    )


def check_formulas_of_cards(cards: Iterable[Card]) -> None:
    """Raises FaultError."""
    _check((cell, card.place(column)) for card in cards for column, cell in card.cells.items() if "$" in cell)


def _check(cells: Iterable[tuple[str, Place]]) -> None:
    seen: set[str] = set()
    for cell, place in cells:
        seen.update(split_formulas(cell)[1::2])
        if len(seen) > limits.FORMULAS:
            problem = f"With this cell the table goes past the limit of {limits.FORMULAS:,} different formulas."
            raise FaultError(Fault(place, problem, "Split it into smaller tables."))
