"""Printed words that say one thing, where the cells that the referee follows, or the English, now say another."""

import re
from collections.abc import Iterator, Sequence

from pnp.model.languages import column_suffixes
from pnp.parts.strings_table import text_key
from pnp.sources.source import Source
from referee.base.faults import Fault
from referee.base.prose import some_of
from referee.games.data import CONTRADICTION
from referee.kit import Card

_ROLE = ("kind", "group", "effect")
_WORDS = ("name", "text", "fact")


def contradictions(source: Source, language: str) -> list[Fault]:
    shipped, cards = source.kit.shipped_cards(source.game.referee), [card for card in source.cards if card.qty]
    return [*_old_texts(cards, shipped), *_old_names(cards, shipped), *_old_translations(cards, shipped, language)]


def _old_texts(cards: Sequence[Card], shipped: Sequence[Card]) -> Iterator[Fault]:
    """A shipped text on a row of another kind, group or effect than it was written for."""
    written_for: dict[str, list[Card]] = {}
    texts: dict[tuple[str, ...], set[str]] = {}
    for card in shipped:
        if text := _words(card, "text"):
            written_for.setdefault(text, []).append(card)
            texts.setdefault(_role(card), set()).add(text)
    kinds = {card.kind for card in shipped if card.kind}
    for card in cards:
        originals = written_for.get(_words(card, "text"), [])
        if not originals or _role(card) in map(_role, originals):
            continue
        original, usual = originals[0], texts.get(_role(card), set())
        # Where cards of one role have many texts, those tell a story and not the rule.
        states_rule = len(usual) == len(texts[_role(original)]) == 1
        if states_rule or card.kind in kinds - {each.kind for each in originals}:
            column = next(column for column in _ROLE if getattr(card, column) != getattr(original, column))
            now, before = (f'"{cell}"' if (cell := getattr(each, column)) else "blank" for each in (card, original))
            problem = f"The referee goes by this card's {column}, {now}, but its text was written for {before}."
            like = f' Cards like it have: "{min(usual)}"' if len(usual) == 1 else ""
            yield Fault(card.place("text"), problem, f"Change the text to match.{like}", True, CONTRADICTION)


def _old_names(cards: Sequence[Card], shipped: Sequence[Card]) -> Iterator[Fault]:
    """A shipped name that quotes its card's value."""
    values = {_words(card, "name"): card.value for card in shipped if card.value in re.findall(r"\d+", card.name)}
    for card in cards:
        if card.value and (quoted := values.get(_words(card, "name"), card.value)) != card.value:
            problem = f"The referee goes by this card's value, {card.value}, but its name still says {quoted}."
            remedy = "Change the name to match, and the picture if that shows the number."
            yield Fault(card.place("name"), problem, remedy, True, CONTRADICTION)


def _old_translations(cards: Sequence[Card], shipped: Sequence[Card], language: str) -> Iterator[Fault]:
    """A shipped translation beside other English than it translates."""
    for column, translated in ((column, column + end) for column in _WORDS for end in column_suffixes(language)):
        pairs = {(_words(card, translated), _words(card, column)) for card in shipped if _words(card, translated)}
        known = {translation for translation, _ in pairs}
        old = [
            card
            for card in cards
            if _words(card, translated) in known and (_words(card, translated), _words(card, column)) not in pairs
        ]
        if old:
            named = some_of(f'"{card.place().card}" (row {card.row})' for card in old)
            problem = f"You changed the {column} of {named}, but this column prints a translation of the old {column}."
            yield Fault(old[0].place(translated), problem, "Translate your new words there.", True, CONTRADICTION)


def _role(card: Card) -> tuple[str, ...]:
    return tuple(getattr(card, column) for column in _ROLE)


def _words(card: Card, column: str) -> str:
    return text_key(card.cells.get(column, ""))
