"""Cells of a shipped game's rows that its rules and templates can do nothing with."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from pnp.parts.card_words import PLURAL
from pnp.parts.context import Context
from referee.base.faults import Fault, FaultError, did_you_mean
from referee.base.prose import listed
from referee.kit import Card, Kit
from referee.kit.shipped_columns import column_choices, filled_columns

RULE_COLUMNS = ("kind", "group", "value", "symbols", "excludes", "effect")


class ShippedCells:
    """For a game that does not ship, nothing is idle or unknown. Every part must have been made."""

    def __init__(self, context: Context) -> None:
        from referee.games import has_referee

        self._context, game = context, context.game.referee
        self._has_referee = has_referee(context.kit, game)
        cards = context.kit.shipped_cards(game) if self._has_referee else ()
        self.has_cards = bool(cards)
        self._cells = {(card.deck, *cell) for card in cards for cell in card.cells.items()}
        self._filled, self._choices = filled_columns(cards), column_choices(cards)

    def is_read_by_rules(self, card: Card, column: str) -> bool:
        from referee.games.family import FAMILY_COLUMNS, deck_in_play, family_named

        settings = self._context.game.settings
        if self._has_referee and column in RULE_COLUMNS and (family := family_named(settings)):
            return (card.deck, column) == (deck_in_play(settings), FAMILY_COLUMNS[family])
        return self._has_referee and column in (*RULE_COLUMNS, PLURAL)

    def is_as_shipped(self, card: Card, column: str) -> bool:
        """On any card of its deck, since it may be a copy."""
        return (card.deck, column, card.cells[column]) in self._cells

    def is_idle(self, card: Card, column: str) -> bool:
        """It is a column for the rules, which the shipped game leaves blank all through this deck."""
        if column not in RULE_COLUMNS or column in self._filled.get(card.deck, RULE_COLUMNS):
            return False
        if column not in self._context.data.rows.asked[card.deck]:
            return True
        # The shipped templates look through every deck for their examples, which prints nothing of this cell.
        printed = "\n".join(self._context.renderer.printed.get(card.id, ())).casefold()
        return not (self._changed_templates or card.cells[column].casefold() in printed)

    def unknown_words(self) -> Iterator[Fault]:
        for card in self._context.data.cards:
            for column, choices in self._choices.items() if card.qty else ():
                cell = card.unformatted.get(column) or card.cells.get(column, "")
                for word in cell.split():
                    if word not in choices and not any(f"{q}{word}{q}" in self._changed_templates for q in "\"'"):
                        problem = f'The game does not know the {column} "{cell[:40]}", so it is passed over.'
                        remedy = f"Write {listed(choices, 'or')}, with a space between two, or leave the cell blank."
                        remedy = did_you_mean(cell, choices) + remedy
                        yield Fault(card.place(column), problem, remedy, True, "unknown-word", cell)
                        break

    @cached_property
    def _changed_templates(self) -> str:
        """The text of those that the user wrote or changed."""
        kit, texts = self._context.kit, []
        for name in [name for name, is_own in kit.reads.items() if is_own and name.endswith((".j2", ".toml"))]:
            with suppress(FaultError):
                text = Kit(kit.folder).read_text(name)
                texts += [] if Kit().find(name) and Kit().read_text(name) == text else [text]
        return "\n".join(texts)
