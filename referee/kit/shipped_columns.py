"""What a shipped game's own rows tell of how it uses its columns."""

from collections import Counter
from collections.abc import Sequence

from referee.kit.card import COLUMNS, Card

_MOST_CHOICES = 8


def filled_columns(cards: Sequence[Card]) -> dict[str, set[str]]:
    """By deck."""
    decks: dict[str, set[str]] = {}
    for card in cards:
        decks.setdefault(card.deck, set()).update(column for column, cell in card.cells.items() if cell)
    return decks


def column_choices(cards: Sequence[Card]) -> dict[str, list[str]]:
    """The game's own columns that hold only a few words, each used again and again, and those words."""
    words: dict[str, Counter[str]] = {}
    for card in cards:
        for column, cell in card.cells.items():
            if cell and column not in COLUMNS:
                words.setdefault(column, Counter()).update(cell.split())
    return {
        column: sorted(uses) for column, uses in words.items() if len(uses) <= _MOST_CHOICES and min(uses.values()) > 1
    }
