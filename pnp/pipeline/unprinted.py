"""The account of every filled cell: it was printed, or has another use, or is warned of.

It is taken from what was drawn, not from what was meant to be, so it holds for any template.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from pnp.model.languages import is_translation
from pnp.parts.card_fields import slots_in
from pnp.parts.context import Context
from pnp.parts.game_data import UNUSABLE_RULE_DATA
from pnp.pipeline.lean_omissions import words_not_in_lean_set
from pnp.pipeline.shipped_cells import ShippedCells
from pnp.sources.columns.roles import is_bookkeeping, may_head_quantities, role_name
from pnp.sources.layouts import manifest_of
from referee.base.faults import Fault, Place, did_you_mean
from referee.base.picture_names import is_picture_name, is_workbook_picture
from referee.base.prose import listed, some_of
from referee.kit import Card
from referee.kit.card import COLUMNS
from referee.tables.header import column_key

_PLACING = ("game", "deck", "id", "qty")
# In a kit these name and sort the pieces, whether or not a piece shows them.
_SORTING = ("name", "kind", "group")
_ASIDE = "If it is only for you, head the column Notes."
_WORD = re.compile(r"\w+")


def unprinted_cells(context: Context) -> list[Fault]:
    """A warning for each column that has such cells. Every part must have been made."""
    account = _Account(context)
    lost: dict[str, list[Card]] = {}
    game = context.game
    unprinted_decks = {part.deck for part in game.left_out} - {part.deck for part in game.parts}
    for card in context.data.cards:
        for column in account.unaccounted(card) if card.qty and card.deck not in unprinted_decks else ():
            lost.setdefault(column, []).append(card)
    warnings = [account.warning(column, cards) for column, cards in lost.items()]
    warnings += words_not_in_lean_set(context)
    if game.settings["table-layout"] and context.assets.pictures.any_read:
        from pnp.pipeline.picture_doubts import picture_doubts

        warnings += picture_doubts(context)
    if game.file and context.kit.folder:
        from pnp.pipeline.colour_names import misnamed_colours
        from pnp.pipeline.lost_rewordings import lost_rewording_warnings

        warnings += [*lost_rewording_warnings(context), *misnamed_colours(context)]
    return [*warnings, *account.edits_not_in_lean_set(unprinted_decks), *account.shipped.unknown_words()]


class _Account:
    def __init__(self, context: Context) -> None:
        self._context, self._printed, settings = context, context.renderer.printed, context.game.settings
        self._by_layout = bool(settings["table-layout"])
        self.shipped = ShippedCells(context)
        columns = settings["table-columns"]
        self._left_out = set(columns.get("left-out", ()))
        self._listed = {*columns.get("lines", ()), *columns.get("choices", ())}
        self._excused = {*_PLACING, *self._left_out, *(() if self._by_layout else _SORTING)}
        # A layout prints a cell as it stands. A kit's own template may make anything of it, such as a colour.
        self._interpreted = set(columns.get("interpreted", ()))
        self._repeats = cache(self._has_repeats)

    def unaccounted(self, card: Card) -> Iterator[str]:
        rows = self._context.data.rows
        fields, asked = rows.fields(card), rows.asked[card.deck]
        contents = self._printed.get(card.id, ())
        own = "\n".join(contents)
        # otter.png does not print "Otter".
        words = "\n".join(each for each in contents if not is_picture_name(each)) if card.cells.get("art") else own
        for column, cell in card.cells.items():
            if cell and self.shipped.has_cards and self._is_idle(card, column):
                yield column
                continue
            if not cell or column in self._excused:
                continue
            # The same picture may well be printed for another row.
            is_spare_picture = column not in asked and column not in self._listed and is_picture_name(cell)
            if self._by_layout and column not in self._interpreted and not is_spare_picture:
                text = str(fields.get("kind_as_typed" if column == "kind" else column)).strip()
                seen = own if column in ("art", "back_art") or is_picture_name(cell) else words
                shown = text in seen or _has_words(seen, text) or text.casefold() in self._on_pages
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
            named = some_of(map(_named, cards))
            problem = f"This column is not printed for {named}."
        remedy = self._column_meant(first, column) or self._remedy(first, column)
        if all(self.shipped.is_idle(card, column) for card in cards):
            decks = listed(dict.fromkeys(card.deck for card in cards), "or")
            problem += f" Nor do the rules read the {column} of a card in the deck {decks}."
        if self._by_layout:
            problem += f" The layout {game.settings['table-layout']} has no place for it here."
            remedy = f"Choose another layout{', or other --backs' * (self._context.options.backs == 'none')}. {_ASIDE}"
            if self._is_own_layout and not (column != "art" and is_picture_name(first.cells[column])):
                field = "{% for line in labelled(card) %}" if column in self._listed else f"{{{{ card.{column} }}}}"
                field = f'<image href="{field}">' if column == "art" else field
                remedy = f"To print it, use {field} in the layout's template. Or choose another layout. {_ASIDE}"
                if self._context.options.backs == "none" or self._context.options.lean:
                    remedy = f"If it is on the backs, print those with --backs fold. {remedy}"
            elif all(is_picture_name(card.cells[column]) for card in cards) and first.cells.get("art"):
                remedy = "Each side of a card has one picture. Give each picture a row of its own, or join them in one."
                remedy += " For one on the back, choose other --backs." * (self._context.options.backs == "none")
            elif game.file:
                remedy = f'List "{column}" under lines or left-out in [table-columns] of {game.file}.'
        return Fault(place, problem, remedy, True, "unprinted-cell", first.cells[column])

    def edits_not_in_lean_set(self, unprinted_decks: set[str | None]) -> Iterator[Fault]:
        """A lean design leaves some cells off on purpose, but whoever has changed one expects to see it."""
        context = self._context
        if not (context.options.lean and self.shipped.has_cards):
            return
        from pnp.pipeline.former_names import cells_to_follow_names

        on_pages, shipped = _only_words(self._on_pages), context.kit.shipped_cards(context.game.referee)
        # The lean set has the new names without them.
        asked_for = cells_to_follow_names([card for card in context.data.cards if card.qty], shipped)
        for column in ("name", "text", "fact"):
            cards = [
                card
                for card in context.data.cards
                if card.qty and card.cells.get(column) and (card.deck in unprinted_decks or column in self._left_out)
                if not self.shipped.is_as_shipped(card, column) and (card.id, column) not in asked_for
                if _only_words(str(context.data.rows.fields(card).get(column))) not in on_pages
            ]
            if cards:
                named = some_of(map(_named, cards))
                place = cards[0].place(column)
                problem = f"The lean set does not print the {place.column} that you gave {named}."
                yield Fault(place, problem, "Tell the class, or print the full set.", warning=True)

    def _remedy(self, card: Card, column: str) -> str:
        if self.shipped.is_idle(card, column):
            return f"Clear it, or to print it, put {{{column}}} in a cell that is printed."
        field = f"card.{column}" if column.isidentifier() else f'card["{column}"]'
        if column == "art" or is_picture_name(card.cells[column]):
            if column != "art" and "art" in self._context.data.rows.asked[card.deck]:
                return f"To print it, put it in the column {card.place('art').column}."
            return (
                f'These pieces show no picture. Take it out, or add <image href="{{{{ {field} }}}}"> to the template.'
            )

        if column != column_key(column):
            return f"Give the column a heading, such as Hint, and put {{hint}} in a cell that is printed. {_ASIDE}"
        return f"To print it, put {{{column}}} in a cell that is printed, or {field} in the template. {_ASIDE}"

    def _column_meant(self, card: Card, column: str) -> str:
        """A remedy, if the heading may stand for a column that the table lacks."""
        header = card.place(column).column
        if column in COLUMNS or column in self._context.data.rows.asked[card.deck]:
            return ""
        lacking = [name for name in (*COLUMNS, "colour") if name not in card.cells]
        meant = "qty" if may_head_quantities(header) else role_name(header)
        near = did_you_mean(meant if meant in lacking else column, lacking, cutoff=0.65)
        once = " Until then, each row prints once." * ('"qty"' in near)
        return near and f"{near}If so, change the heading to that.{once} {_ASIDE}"

    def _is_for_the_author(self, card: Card, column: str) -> bool:
        """A column headed Number may hold the quantities, unless there is one for those."""
        header = card.place(column).column
        may_be_quantities = may_head_quantities(header) and "qty" not in card.cells
        return is_bookkeeping(header) and not (may_be_quantities and self._repeats(column))

    def _has_repeats(self, column: str) -> bool:
        cells = [(card.deck, card.cells[column]) for card in self._context.data.cards if card.cells.get(column)]
        return len(set(cells)) < len(cells)

    def _is_idle(self, card: Card, column: str) -> bool:
        if not self.shipped.is_idle(card, column) or column in self._left_out:
            return False
        return not _is_in_slot(card, column) and card.place(column) not in self._already_told

    def _has_other_use(self, card: Card, column: str) -> bool:
        return (
            card.place(column) in self._already_told
            or is_translation(column, card.cells)
            or _is_in_slot(card, column)
            or (not self._by_layout and self._is_for_the_author(card, column))
            or self.shipped.is_read_by_rules(card, column)
            or self.shipped.is_as_shipped(card, column)
        )

    @cached_property
    def _is_own_layout(self) -> bool:
        return self._context.kit.reads.get(manifest_of(self._context.game.settings["table-layout"]), False)

    @cached_property
    def _on_pages(self) -> str:
        return "\n".join(self._printed.get(None, ())).casefold()

    @cached_property
    def _already_told(self) -> set[Place]:
        return {fault.place for fault in self._context.log.faults if fault.code in ("drawing", UNUSABLE_RULE_DATA)}


def _has_words(printed: str, text: str) -> bool:
    """A template may change a cell's capitals, or set its number apart from its unit."""
    words = re.findall(r"\d+|[^\W\d]+", text.casefold())
    return bool(words) and all(word in printed.casefold() for word in words)


def _only_words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


def _is_in_slot(card: Card, column: str) -> bool:
    return any(column in (slot.lower(), column_key(slot)) for slot in slots_in(card.cells.values()))


def _named(card: Card) -> str:
    return f'"{name}"' if (name := card.place().card) else f"row {card.row}"
