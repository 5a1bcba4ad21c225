"""A card's row as a template sees it: translated, with each {column} filled in."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import cached_property

from pnp.faces.budget import Budget
from pnp.faces.sandbox import Fields
from pnp.parts.strings import Strings
from referee.base import limits
from referee.base.faults import Fault, Place, did_you_mean
from referee.kit import Card
from referee.kit.card import COLUMNS
from referee.tables.header import column_key

_SLOT = re.compile(r"(?<!\{)\{([^{}\n]{1,40})\}(?!\})")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_PLAIN = re.compile("[^{\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]*")
_WORDS = ("name", "text", "fact")
_MOST_NAMED = 200


class _List(tuple[str, ...]):
    """Prints as it was typed."""

    def __str__(self) -> str:
        return " ".join(self)


class Rows:
    """`needed` holds the standard columns whose absence is a fault; any other is simply empty."""

    def __init__(
        self,
        cards: Sequence[Card],
        language: str,
        strings: Strings,
        icons: Container[str],
        needed: Container[str],
        budget: Budget,
    ) -> None:
        self._cards, self._strings, self._icons = cards, strings, icons
        self._budget = budget
        self._suffix = "" if language == "en" else f"_{language.replace('-', '_')}"
        self._empty = {column: "" for column in COLUMNS if column not in needed}
        self._untranslated: dict[str, dict[str, Card]] = {}
        self._warnings: dict[Fault, None] = {}
        self._made: dict[tuple[object, ...], Fields] = {}

    def fields(self, card: Card) -> Fields:
        key = (card.id, card.row, card.qty)
        return self._made.get(key) or self._made.setdefault(key, self._fields(card))

    def printed(self, card: Card) -> dict[str, str]:
        """The cells that are not empty, as they print."""
        fields = self.fields(card)
        return {column: cell for column in card.cells if (cell := str(fields[column]).strip())}

    def column_printed(self, card: Card, column: str) -> str:
        """The column's translation, if this card has one."""
        return column + self._suffix if card.cells.get(column + self._suffix) else column

    def _fields(self, card: Card) -> Fields:
        cells = self._translated(card) if self._suffix else card.cells
        fields = Fields(self._empty)
        fields.update(cells)
        if not _PLAIN.fullmatch("".join(cells.values())):
            fields.update({column: self._filled(card, column, cells) for column in cells})
        fields["kind_as_typed"] = fields.get("kind", "")
        fields.update(deck=card.deck, id=card.id, qty=card.qty, kind=card.kind, group=card.group, effect=card.effect)
        fields.update(symbols=_List(card.symbols), excludes=_List(card.excludes))
        return fields

    def symbol_list(self, symbols: Sequence[str], joiner: str = "or") -> str:
        """Each symbol's icon and name, as a phrase in cell markup."""
        names = (f"{f':{symbol}: ' * (symbol in self._icons)}**{self._strings(symbol)}**" for symbol in symbols)
        return self.listed(list(names), joiner)

    def listed(self, items: Sequence[str], joiner: str = "and") -> str:
        *first, last = [str(item) for item in items] or [""]
        return f"{', '.join(first)} {self._strings(joiner)} {last}" if first else last

    def warnings(self) -> list[Fault]:
        warnings = list(self._warnings)
        for column, cards in self._untranslated.items():
            listed = ", ".join(f"{card.id} (row {card.row})" for card in list(cards.values())[:_MOST_NAMED])
            listed += f" and {len(cards) - _MOST_NAMED:,} more" * (len(cards) > _MOST_NAMED)
            place = Place(next(iter(cards.values())).file, column=column + self._suffix)
            problem = f"These cards are untranslated, and print their {column} column instead: {listed}."
            warnings.append(Fault(place, problem, "Fill in the column, adding it if need be.", warning=True))
        return warnings

    @cached_property
    def _names(self) -> dict[str, str]:
        return {card.id: card.cells.get("name" + self._suffix) or card.name or card.id for card in self._cards}

    def _translated(self, card: Card) -> dict[str, str]:
        cells = dict(card.cells)
        for column, cell in card.cells.items():
            if translation := card.cells.get(column + self._suffix):
                cells[column] = translation
            elif cell and (column in _WORDS or column + self._suffix in cells):
                self._untranslated.setdefault(column, {})[card.id] = card
        return cells

    def _filled(self, card: Card, column: str, cells: Mapping[str, str]) -> str:
        def value(slot: re.Match[str]) -> str:
            name = slot[1].lower()
            if name == "symbols":
                return self.symbol_list(card.symbols)
            if name == "excludes":
                return self.listed([f"**{self._names.get(other, other)}**" for other in card.excludes], "or")
            if name == "qty":
                return str(card.qty)
            name = name if name in cells else column_key(name)
            doubtful = name not in cells and name.isalpha() and len(self._warnings) < limits.LISTED_FAULTS
            if doubtful and (remedy := "Add that column." if name in COLUMNS else did_you_mean(name, cells).strip()):
                problem = f"{slot[0]} is no column, so it prints as it stands."
                self._warnings[Fault(card.place(column), problem, remedy, warning=True)] = None
            return cells.get(name, slot[0])

        text = cells[column]
        # Another language's column is not printed, so its symbols need no translation.
        if "{" in text and not (column[-3:-2] == "_" and column[:-3] in cells):
            text = _SLOT.sub(value, text)[: 2 * limits.CELL_CHARACTERS + 1]
            self._budget.check(len(text))
        return _CONTROLS.sub("", re.sub("\r\n?|[\v\f]", "\n", text))
