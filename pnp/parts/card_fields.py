"""A card's row as a template sees it: translated, with each {column} filled in."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from pnp.faces.budget import Budget
from pnp.faces.fault_log import FaultLog
from pnp.faces.fields import Fields, RowFields
from pnp.faces.tracing import Origin
from pnp.model.languages import is_english, is_translation
from pnp.parts.card_words import PLURAL, CardWords
from pnp.parts.strings import Strings
from pnp.parts.strings_table import text_key
from pnp.text.maths_marks import split_formulas
from referee.base import limits
from referee.base.faults import Fault, did_you_mean
from referee.base.patterns import compile_late
from referee.kit import Card
from referee.kit.card import COLUMNS, id_from
from referee.tables.header import column_key

SLOT = compile_late(r"(?<!\{)\{([^{}\n]{1,40})\}(?!\})")
# What could be a column's name, as a set such as {1, 2} or {x} could not.
_NAME = compile_late(r" *[^\W\d][\w -]+")
# Doubled or unclosed braces.
_MISTYPED_SLOT = compile_late(r"\{\{ +([^\W\d_]{2,40}) +\}\}|(?<!\{)\{([^\W\d]\w{1,40})(?:[)\]]|\b(?![^{]*\}))")
_CONTROLS = compile_late("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_PLAIN = compile_late("[^{\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]*")


def slots_in(cells: Iterable[str]) -> set[str]:
    """What stands between the braces of each {column}."""
    return {slot for cell in cells if "{" in cell for slot in SLOT.findall(cell)}


class _List(tuple[str, ...]):
    """Prints as it was typed."""

    def __str__(self) -> str:
        return " ".join(self)


class CardFields:
    """`needed` holds the standard columns whose absence is a fault; any other is simply empty."""

    def __init__(
        self,
        cards: Sequence[Card],
        language: str,
        strings: Strings,
        icons: Container[str],
        needed: Container[str],
        budget: Budget,
        log: FaultLog,
        shipped_cards: Callable[[], Sequence[Card]] = tuple,
        is_list: bool = False,
    ) -> None:
        self._cards, self._strings, self._icons = cards, strings, icons
        self._budget, self._log = budget, log
        self._shipped_cards = shipped_cards
        self.words = CardWords(cards, language, strings, is_list)
        self._empty = {column: "" for column in COLUMNS if column not in needed}
        self._doubtful_slots = 0
        # The columns that templates have read, by deck.
        self.asked = defaultdict[str, set[str]](set)
        self._made: dict[tuple[object, ...], Fields] = {}

    def fields(self, card: Card) -> Fields:
        key = (card.id, card.row, card.qty)
        return self._made.get(key) or self._made.setdefault(key, self._fields(card))

    def cell(self, card: Card, column: str) -> str:
        """A cell in the build's language, as it was typed."""
        if column == PLURAL and not is_english(self._strings.language):
            return self.words.plural(card)
        self.words.note_quoted(card, column)
        return self.words.cell(card, column)

    def origins(self, card: Card) -> Iterator[Origin]:
        fields = self.fields(card)
        for key, value in fields.items():
            column = "kind" if key == "kind_as_typed" else key
            if value and column in card.cells and key != "qty":
                yield Origin(fields, key, self.words.place(card, column))

    def _fields(self, card: Card) -> Fields:
        cells = self.words.cells(card)
        fields = RowFields(self._empty)
        fields.card, fields.asked = card, self.asked[card.deck]
        fields.update(cells)
        if cells is not card.cells:
            fields.originals = {key: own for key, own in card.cells.items() if own != cells[key] and "{" not in own}
        if not _PLAIN.fullmatch("".join(cells.values())):
            fields.update({column: self._filled(card, column, cells) for column in cells})
        if card.unformatted:
            from pnp.parts.shown_cells import shown_cells

            fields.update(shown_cells(fields, card.unformatted))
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

    def code(self, row: Fields) -> str:
        """The id for a card's small print: none where it would give away an old name, or an English one."""
        if not isinstance(row, RowFields):
            return str(row.get("id", ""))
        name = self.words.cell(row.card, "name")
        original = self._shipped_names.get(row.card.id, row.card.cells.get("name", ""))
        is_renamed = text_key(name) != text_key(original) and id_from(text_key(name)) != row.card.id
        return "" if is_renamed else row.card.id

    @cached_property
    def _shipped_names(self) -> dict[str, str]:
        return {card.id: card.cells.get("name", "") for card in self._shipped_cards()}

    @cached_property
    def _names(self) -> dict[str, str]:
        return {card.id: self.words.cell(card, "name") or card.id for card in self._cards}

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
            if name == column:
                return slot[0]
            if name not in cells and _NAME.fullmatch(slot[1]) and self._doubtful_slots < limits.LISTED_FAULTS:
                near = did_you_mean(name, [*cells, "symbols", "excludes", "qty"]).strip()
                if remedy := "Add that column." if name in COLUMNS else near:
                    doubt(slot[0], f"{slot[0]} is no column, so it prints as it stands.", remedy)
            elif cells.get(name) == "" and _leaves_a_gap(slot) and self._doubtful_slots < limits.LISTED_FAULTS:
                problem = f"{slot[0]} leaves a gap in the sentence, since this row has nothing in that column."
                doubt(slot[0], problem, f"Fill in its {card.place(name).column}, or reword the sentence.")
            return cells.get(name, slot[0])

        def doubt(typed: str, problem: str, remedy: str) -> None:
            self._doubtful_slots += 1
            self._log.add(
                Fault(card.place(self.words.column(card, column)), problem, remedy, True, "unknown-slot", typed)
            )

        text = cells[column]
        # Another language's column is not printed, so its symbols need no translation.
        if "{" in text and not is_translation(column, cells):
            # A formula's braces are its own.
            parts = split_formulas(text)
            for slot in _MISTYPED_SLOT.finditer(" ".join(parts[::2])):
                name = slot[1] or slot[2]
                if column_key(name) in cells and self._doubtful_slots < limits.LISTED_FAULTS:
                    doubt(slot[0], f"{slot[0]} prints as it stands.", f"For that column's cell, write {{{name}}}.")
            parts[::2] = [SLOT.sub(value, part) for part in parts[::2]]
            text = "".join(parts)[: 2 * limits.CELL_CHARACTERS + 1]
            self._budget.check(len(text))
        return _CONTROLS.sub("", re.sub("\r\n?|[\v\f]", "\n", text))


def _leaves_a_gap(slot: re.Match[str]) -> bool:
    """One that stands after a whole sentence, or begins the cell, may be left blank on purpose."""
    return bool(re.search(r"[\w,:] \W{0,3}$", slot.string[max(0, slot.start() - 5) : slot.start()]))
