"""A card's cells in the build's language: from a column such as name_fr, else from the game's strings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.faces.passages import has_words
from pnp.model.languages import column_suffixes, is_translation
from pnp.parts.strings import UNTRANSLATED, Strings
from pnp.parts.strings_table import MISTRANSLATED, shortened, text_key
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.base.picture_names import is_picture_name
from referee.base.prose import some_of
from referee.kit import Card
from referee.kit.card import COLUMNS
from referee.kit.rule_slots import english_plural

# Any other column may be a code that a template compares, so a string translates it only if it names the column.
_WORDS = ("name", "text", "fact")
# A layout prints these as they were typed.
_WORDS_OF_A_LIST = (*_WORDS, "kind", "value")
PLURAL = "plural"
_MOST_NAMED = 200
# Languages differ over the point and the comma in a number, and the order of a date.
_WITH_SEPARATOR = compile_late(r"\d[.,]\d|\d/\d+/\d")
_CHOICE_LETTERS = compile_late(r"[A-H](?:, ?[A-H])*")


class CardText(NamedTuple):
    """`is_needed` is false for a cell that may well be meant to stay as it is."""

    card: Card
    column: str
    translation: str
    is_needed: bool


class CardWords:
    """`is_list` is for the rows of a layout, which are in whatever language their teacher wrote."""

    def __init__(self, cards: Sequence[Card], language: str, strings: Strings, is_list: bool) -> None:
        self._cards, self._strings, self._is_list = cards, strings, is_list
        self._suffixes, self._words = column_suffixes(language), _WORDS_OF_A_LIST if is_list else _WORDS
        # The columns that rules and booklets have quoted, by the card's id.
        self.quoted = defaultdict[str, set[str]](set)
        # Things that are quoted as cards are, but are no row of the table.
        self._not_rows: dict[str, Card] = {}
        # The cards whose plural has been printed, each with the English one among its cells.
        self._plurals: dict[str, Card] = {}

    def plural(self, card: Card) -> str:
        """In another language it is a text to translate, as the name is."""
        name = " ".join((card.cells.get("name") or card.id).replace("\\n", " ").split())
        card = replace(card, cells={**card.cells, PLURAL: card.cells.get(PLURAL) or english_plural(name)})
        self._plurals[card.id] = card
        return self.cell(card, PLURAL)

    def note_quoted(self, card: Card, column: str) -> None:
        self.quoted[card.id].add(column)
        if card.row is None and all(card.id != row.id for row in self._cards):
            self._not_rows[card.id] = card

    def column(self, card: Card, column: str) -> str:
        """The column's translation, if this card has one."""
        return next((column + suffix for suffix in self._suffixes if card.cells.get(column + suffix)), column)

    def cell(self, card: Card, column: str) -> str:
        return self._translation(card, column) or card.cells.get(column, "")

    def place(self, card: Card, column: str) -> Place:
        """Where the words that a cell prints were typed."""
        own = self.column(card, column)
        row = self._strings.find(card.cells[column]) if own == column and self._translation(card, column) else None
        return row.place if row and not row.is_same else card.place(own)

    def cells(self, card: Card) -> Mapping[str, str]:
        return {column: self.cell(card, column) for column in card.cells} if self._suffixes else card.cells

    def printed(
        self,
        asked: Mapping[str, Collection[str]],
        printed: Mapping[str | None, Sequence[str]],
        shipped: Collection[str],
    ) -> Iterator[CardText]:
        """`asked` has the columns that templates read, by deck, and `printed` the texts on each card.

        Of the `shipped` game's own columns, its templates ask for a translation where one is needed.
        """
        yield from (CardText(card, PLURAL, self._translation(card, PLURAL), True) for card in self._plurals.values())
        for card in (*self._cards, *self._not_rows.values()):
            used = {*(asked.get(card.deck, ()) if card.qty else ()), *self.quoted.get(card.id, ())}
            on_card = "\n".join(printed.get(card.id, ()))
            for column, cell in card.cells.items():
                is_worded = has_words(cell) or (self._is_list and _WITH_SEPARATOR.search(cell))
                if not is_worded or is_picture_name(cell) or is_translation(column, card.cells):
                    continue
                found = self._translation(card, column)
                if self._is_list and not found and _CHOICE_LETTERS.fullmatch(cell):
                    continue
                has_column = any(column + suffix in card.cells for suffix in self._suffixes)
                if column in self._words or has_column or column in self.quoted.get(card.id, ()):
                    is_printed = column in used or cell in on_card
                elif column in COLUMNS or column in shipped or f"{{{column}}}" in self._strings.finished:
                    is_printed = False
                else:
                    # One that went through _() is among the strings already.
                    # A layout may set a figure apart from its unit.
                    is_shown = cell in on_card or (self._is_list and all(word in on_card for word in cell.split()))
                    is_printed = bool(found) or (is_shown and text_key(cell) not in self._strings.wanted)
                if is_printed:
                    is_needed = has_column or not self._is_list or self._strings.is_expected(cell)
                    yield CardText(card, column, found, is_needed)

    def untranslated(self, texts: Iterable[CardText]) -> list[Fault]:
        waiting: dict[tuple[Place, str], list[str]] = {}
        quoted = defaultdict[tuple[Place, str], list[str]](list)
        for card, column, translation, is_needed in texts:
            if is_needed and not translation:
                row = self._strings.blank.get(text_key(card.cells[column]))
                place = Place(row.place.file) if row else Place(card.file, column=column + self._suffixes[0])
                number = row.place.row if row else card.row
                has_column = column + self._suffixes[0] in card.cells
                if not row and (column == PLURAL or (self._is_list and self._strings.card_columns and not has_column)):
                    place, number = Place(self._strings.file), None
                waiting.setdefault((place, column), []).append(card.id + f" (row {number})" * bool(number))
                quoted[place, column].append(_quoted(card, column))
        warnings = []
        for (place, column), cards in waiting.items():
            listed = ", ".join(cards[:_MOST_NAMED])
            listed += f" and {len(cards) - _MOST_NAMED:,} more" * (len(cards) > _MOST_NAMED)
            problem = f"These cards are untranslated, and print their {column} column instead: {listed}."
            if column == PLURAL:
                problem = f"The plural of these cards is untranslated, and prints in English: {listed}."
            remedy = "Fill in the column, adding it if need be." if place.column else "Fill in those rows."
            if not place.column and "(row" not in listed:
                remedy = self._strings.remedy
            elif place.column and not self._is_list:
                remedy += f" {self._strings.remedy}"
            warnings.append(Fault(place, problem, remedy, True, UNTRANSLATED, some_of(quoted[place, column], 8)))
        return warnings

    def merged_kinds(self) -> Iterator[Fault]:
        """A list's cards are grouped by their kinds as those print."""
        cards = {card.kind: card for card in self._cards if card.kind} if self._is_list and self._suffixes else {}
        first: dict[str, Card] = {}
        for card in cards.values():
            if (other := first.setdefault(self.cell(card, "kind").casefold(), card)) is not card:
                problem = (
                    f'"{other.cells["kind"]}" and "{card.cells["kind"]}" have one translation, and so become one group.'
                )
                yield Fault(self.place(card, "kind"), problem, "Give each a word of its own.", True, MISTRANSLATED)

    def _translation(self, card: Card, column: str) -> str:
        if (own := self.column(card, column)) != column:
            return card.cells[own]
        if not (cell := card.cells.get(column)) or (column in COLUMNS and column not in self._words):
            return ""
        if column == PLURAL:
            return self._strings.of_plural(cell, card.cells.get("name", ""), self.cell(card, "name"))
        # A text has one row, in however many of a list's columns it stands.
        return self._strings.of_cell(cell, () if column in self._words else card.cells if self._is_list else (column,))


def _quoted(card: Card, column: str) -> str:
    name = card.place().card or f"row {card.row}"
    return f'"{shortened(text_key(card.cells[column]))}"' + f" ({name})" * (column != "name")
