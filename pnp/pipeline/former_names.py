"""Cards' words that still have the name of a shipped card that the kit has renamed."""

import re
from collections.abc import Collection, Iterator, Sequence

from pnp.text.markup import plain
from referee.base.faults import Fault
from referee.base.prose import some_of
from referee.kit import Card
from referee.kit.card import COLUMNS
from referee.kit.rule_slots import RuleSlots, english_plural
from referee.kit.shipped_columns import column_choices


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
        for card in (card for card in cards if card.id == original.id):
            yield from _inherited_choices(card, original, column_choices(shipped))


def _inherited_choices(card: Card, original: Card, choices: Collection[str]) -> Iterator[Fault]:
    """A new name may be a translation. With another of the game's own cells changed too, it is another thing."""
    own = {column: cell for column, cell in original.cells.items() if cell and column not in COLUMNS}
    kept = {column for column, cell in own.items() if words_of(card.cells.get(column, "")) == words_of(cell)}
    for column in sorted(kept & {*choices}) if own.keys() - kept - {*choices} else ():
        problem = f'This card was "{plain(original.name)}", and still has its {column}, "{own[column]}".'
        remedy = "Change or empty that cell. If it is true of the new card too, give the row a new id."
        yield Fault(card.place(column), problem, remedy, True, "former-name")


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
