"""What the braces in a rule's text stand for: a card's name or cell, a deck's size, or one of the referee's numbers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from referee.base.faults import did_you_mean
from referee.base.patterns import compile_late
from referee.base.prose import some_of
from referee.kit.card import Card

# A card's cell in the language of the text.
CellOf = Callable[[Card, str], str]

SLOT = compile_late(r"\{([^{}]{0,80})\}")
# A name may be bold or italic.
_MARKUP = compile_late(r"</?[a-z]+>|\*")
_WITH_ARTICLE = compile_late(rf"(?:\b([Aa])n? )?{SLOT.pattern}")
_WORKED_OUT = ("qty", "plural", "counted")


def typed_cell(card: Card, column: str) -> str:
    return card.cells.get(column, card.name if column == "name" else "")


class RuleSlots:
    """`originals` are the cards that the texts were written for, which the kit may have renamed or left out."""

    def __init__(self, cards: Sequence[Card], originals: Sequence[Card], numbers: Mapping[str, object]) -> None:
        self._numbers = numbers
        self._cards = {**_successors(cards, originals), **{card.id: card for card in cards}}
        self._present = {card.id for card in cards}
        self._decks = {card.deck: 0 for card in originals}
        for card in cards:
            self._decks[card.deck] = self._decks.get(card.deck, 0) + card.qty

    def filled(self, text: str, language: str = "en", cell: CellOf = typed_cell) -> str:
        def value(found: re.Match[str]) -> str:
            words = self._value(found[2], cell)
            if words is None:
                return found[0]
            if found[1] and language == "en" and (first := _bare(words)[:1]).isalpha():
                return f"{found[1]}{'n' * (first.lower() in 'aeiou')} {words}"
            return found[0].partition("{")[0] + words

        return _WITH_ARTICLE.sub(value, text)

    def slips(self, text: str) -> Iterator[tuple[str, str]]:
        """A problem and a remedy for each slot that cannot be filled."""
        for slot in SLOT.findall(text):
            if self._value(slot, typed_cell) is None:
                yield f"{{{slot}}} stands for nothing.", self._remedy(slot)
        if re.search("[{}]", SLOT.sub("", text)):
            yield "A brace here has no partner.", "Put one { before a card's id and one } after it."

    def numbers_in(self, text: str) -> dict[str, str]:
        """The slots that print a number, each with that number."""
        values = ((slot, re.match(r"\d+", self._value(slot, typed_cell) or "")) for slot in SLOT.findall(text))
        return {slot: number[0] for slot, number in values if number}

    def absent_in(self, text: str) -> list[Card]:
        """The cards that it speaks of, and of which the kit prints none."""
        keys = (slot.strip().lower().partition(".")[0] for slot in SLOT.findall(text))
        cards = (self._cards[key] for key in keys if key in self._cards and key not in self._numbers)
        return [card for card in cards if card.id not in self._present or not card.qty]

    def _value(self, slot: str, cell: CellOf) -> str | None:
        key, _, column = slot.strip().lower().partition(".")
        if key in self._numbers and not column:
            return str(self._numbers[key])
        if not (card := self._cards.get(key)):
            return str(self._decks[key]) if key in self._decks and column == "qty" else None
        qty = card.qty if card.id in self._present else 0
        if column == "qty":
            return str(qty)
        if column not in ("", "name", *_WORKED_OUT):
            return cell(card, column) if column in card.cells else None
        name = " ".join((cell(card, "name") or card.id).replace("\\n", " ").split())
        if column == "plural" or (column == "counted" and qty != 1):
            name = cell(card, "plural") or _plural(name)
        if slot.strip()[0].islower() and _bare(name)[1:].islower():
            name = name.lower()
        return f"{qty} {name}" if column == "counted" else name

    def _remedy(self, slot: str) -> str:
        key, _, column = slot.strip().lower().partition(".")
        if card := self._cards.get(key):
            near = did_you_mean(column, [*card.cells, *_WORKED_OUT])
            return f"{near}After the full stop, write a column of the card table."
        numbers = f", or one of {some_of((f'{{{name}}}' for name in self._numbers), 12)}" if self._numbers else ""
        named = [card.id for card in self._cards.values() if card.name.lower() == key]
        near = f'Did you mean "{named[0]}"? ' if named else did_you_mean(key, [*self._cards, *self._numbers])
        return f"{near}Between braces, write a card's id{numbers}."


def _plural(name: str) -> str:
    """Inside the marks that close it."""
    closing = re.search(f"(?:{_MARKUP.pattern})*$", name)
    end = closing.start() if closing else len(name)
    return english_plural(name[:end]) + name[end:]


def _bare(words: str) -> str:
    return _MARKUP.sub("", words)


def _successors(cards: Sequence[Card], originals: Sequence[Card]) -> dict[str, Card]:
    """For each original id, the card with a new id that does the same in the game; else the original itself."""

    def role(card: Card) -> tuple[str, ...]:
        return card.deck, card.kind, card.group, card.effect

    ids, old_ids = {card.id for card in cards}, {card.id for card in originals}
    new = [card for card in cards if card.id not in old_ids]
    found = {}
    for original in {card.id: card for card in originals if card.id not in ids}.values():
        alike = [card for card in new if role(card) == role(original)]
        found[original.id] = min(alike, key=lambda card: card.symbols != original.symbols, default=original)
        new = [card for card in new if card is not found[original.id]]
    return found


def english_plural(name: str) -> str:
    """The regular plural. Any other is typed in a column `plural`, and another language's is never guessed."""
    if re.search("[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")
