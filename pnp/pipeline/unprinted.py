"""The account of every filled cell: it was printed, or has another use, or is warned of.

It is taken from what was drawn, not from what was meant to be, so it holds for any template.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from pnp.model.languages import is_translation
from pnp.parts.card_fields import SLOT
from pnp.parts.context import Context
from pnp.sources.roles import is_bookkeeping
from referee.base.faults import Fault, Place
from referee.base.picture_names import is_workbook_picture
from referee.base.prose import some_of
from referee.kit import Card, Kit
from referee.tables.header import column_key

_PLACING = ("game", "deck", "id", "qty")
# In a kit these name and sort the pieces, whether or not a piece shows them.
_SORTING = ("name", "kind", "group")
_RULE_DATA = ("value", "symbols", "excludes", "effect")
_ASIDE = "If it is only for you, head the column Notes."
_WORD = re.compile(r"\w+")


def unprinted_cells(context: Context) -> list[Fault]:
    """A warning for each column that has such cells. Every part must have been made."""
    account = _Account(context)
    lost: dict[str, list[Card]] = {}
    for card in context.data.cards:
        for column in account.unaccounted(card) if card.qty else ():
            lost.setdefault(column, []).append(card)
    return [account.warning(column, cards) for column, cards in lost.items()]


class _Account:
    def __init__(self, context: Context) -> None:
        self._context, self._printed, settings = context, context.renderer.printed, context.game.settings
        self._by_layout = bool(settings["table-layout"])
        columns = settings["table-columns"]
        self._excused = {*_PLACING, *columns.get("left-out", ()), *(() if self._by_layout else _SORTING)}
        # A layout prints a cell as it stands. A kit's own template may make anything of it, such as a colour.
        self._interpreted = set(columns.get("interpreted", ()))

    def unaccounted(self, card: Card) -> Iterator[str]:
        rows = self._context.data.rows
        fields, asked = rows.fields(card), rows.asked[card.deck]
        own = "\n".join(self._printed.get(card.id, ()))
        for column, cell in card.cells.items():
            if not cell or column in self._excused:
                continue
            if self._by_layout and column not in self._interpreted:
                text = str(fields.get(column)).strip()
                shown = text in own or _has_words(own, text) or text.casefold() in self._on_pages
            else:
                shown = column in asked
            if not shown and not self._has_other_use(card, column):
                yield column

    def warning(self, column: str, cards: Sequence[Card]) -> Fault:
        first, game = cards[0], self._context.game
        if len(cards) == 1:
            what = "This picture" if is_workbook_picture(first.cells[column]) else f'"{first.cells[column][:40]}"'
            place, problem = first.place(column), f"{what} is not printed."
        else:
            place = Place(first.file, column=first.place(column).column)
            named = some_of(f'"{card.place().card}"' for card in cards)
            problem = f"This column is not printed for {named}."
        remedy = f"To print it, put {{{column}}} in a cell that is printed, or card.{column} in the template. {_ASIDE}"
        if is_workbook_picture(first.cells[column]):
            remedy = f"To print it, put it in the column art, or show card.{column} as an image in the template."
        if self._by_layout:
            problem += f" The layout {game.settings['table-layout']} has no place for it here."
            remedy = f"Choose another layout, or other --backs. {_ASIDE}"
            if game.file:
                remedy = f'List "{column}" under lines or left-out in [table-columns] of {game.file}.'
        return Fault(place, problem, remedy, True, "unprinted-cell", first.cells[column])

    def _has_other_use(self, card: Card, column: str) -> bool:
        return (
            card.place(column) in self._already_told
            or is_translation(column, card.cells)
            or any(column_key(slot) == column for slot in _slots(card.cells.values()))
            or (not self._by_layout and is_bookkeeping(card.place(column).column))
            or (column in _RULE_DATA and self._has_referee)
            or (card.id, column, card.cells[column]) in self._as_shipped
        )

    @cached_property
    def _on_pages(self) -> str:
        return "\n".join(self._printed.get(None, ())).casefold()

    @cached_property
    def _already_told(self) -> set[Place]:
        return {fault.place for fault in self._context.log.faults if fault.code == "drawing"}

    @cached_property
    def _has_referee(self) -> bool:
        from referee.games import GAMES

        return self._context.game.referee in GAMES

    @cached_property
    def _as_shipped(self) -> set[tuple[str, str, str]]:
        cards = Kit().read_cards(self._context.game.referee)[0] if self._has_referee else ()
        return {(card.id, *cell) for card in cards for cell in card.cells.items()}


def _has_words(printed: str, text: str) -> bool:
    """A template may change a cell's capitals, or set its number apart from its unit."""
    words = _WORD.findall(text.casefold())
    return bool(words) and all(word in printed.casefold() for word in words)


def _slots(cells: Iterable[str]) -> Iterator[str]:
    return (slot for cell in cells if "{" in cell for slot in SLOT.findall(cell))
