"""Cards' words that still have the name of a shipped card that the kit has renamed."""

import re
from collections.abc import Iterator, Sequence

from pnp.text.markup import plain
from referee.base.faults import Fault
from referee.base.prose import some_of
from referee.kit import Card
from referee.kit.rule_slots import RuleSlots, english_plural


def former_names(cards: Sequence[Card], shipped: Sequence[Card]) -> Iterator[Fault]:
    """Only names by which the shipped texts speak of a card, since any other may be meant as an ordinary word.

    A fact is about the world, and stays true. But one that begins with its own card's name introduces that card.
    """
    for original, new in _renamed(cards, shipped):
        old, remedy = words_of(original.name), f'Write "{new}" there, or other words that fit.'
        if any(says(card.cells.get("text", ""), old) for card in shipped):
            said = [(card, card.cells.get("text", "")) for card in cards]
            if stale := [card for card, text in said if says(text, old) and not says(text, words_of(new))]:
                named = some_of(f'"{card.place().card}" (row {card.row})' for card in stale)
                problem = f'You renamed "{plain(original.name)}", but the text of {named} still says "{old}".'
                yield Fault(stale[0].place("text"), problem, remedy, True, "former-name")
        for card in cards if _is_introduced(original) else ():
            if card.id == original.id and words_of(card.cells.get("fact", "")) == words_of(original.cells["fact"]):
                problem = f'You renamed "{plain(original.name)}", but its fact still begins with that name.'
                yield Fault(card.place("fact"), problem, remedy, True, "former-name")


def cells_to_follow_names(cards: Sequence[Card], shipped: Sequence[Card]) -> set[tuple[str, str]]:
    """The id and column of each cell that the user is asked to reword, whether or not that has been done."""
    cells, ids = set(), {card.id for card in shipped}
    for original, new in _renamed(cards, shipped):
        naming = [card for card in shipped if says(card.cells.get("text", ""), words_of(original.name))]
        copies = [card for card in cards if card.id not in ids and says(card.cells.get("text", ""), words_of(new))]
        cells |= {(card.id, "text") for card in (*naming, *copies) if naming}
        cells |= {(original.id, "fact")} if _is_introduced(original) else set()
    return cells


def words_of(cell: str) -> str:
    return " ".join(plain(cell).split()).casefold()


def says(cell: str, name: str) -> bool:
    either = f"{re.escape(name)}|{re.escape(english_plural(name))}"
    return bool(re.search(rf"(?<![\w:-])({either})(?![\w-])", words_of(cell)))


def _renamed(cards: Sequence[Card], shipped: Sequence[Card]) -> Iterator[tuple[Card, str]]:
    """Each shipped card whose name has gone, with its new one."""
    names, slots = {words_of(card.name) for card in cards}, RuleSlots(cards, shipped, {})
    for original in (card for card in shipped if card.name and words_of(card.name) not in names):
        new = plain(slots.filled(f"{{{original.id.capitalize()}.name}}"))
        if words_of(new) in names and not says(new, words_of(original.name)):
            yield original, new


def _is_introduced(card: Card) -> bool:
    return words_of(card.cells.get("fact", "")).startswith(f"{words_of(card.name)} ")
