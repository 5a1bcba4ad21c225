"""Refusing a table of more formulas than can be set in a few minutes, before the first is."""

from collections.abc import Sequence

from pnp.text.maths_marks import split_formulas
from referee.base import limits
from referee.base.faults import Fault, FaultError
from referee.kit import Card


def check_formula_count(cards: Sequence[Card]) -> None:
    """Raises FaultError."""
    seen: set[str] = set()
    for card in cards:
        for column, cell in card.cells.items():
            if "$" in cell and card.qty:
                seen.update(split_formulas(cell)[1::2])
                if len(seen) > limits.FORMULAS:
                    problem = f"With this cell the table goes past the limit of {limits.FORMULAS:,} different formulas."
                    raise FaultError(Fault(card.place(column), problem, "Split it into smaller tables."))
