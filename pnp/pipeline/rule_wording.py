"""Where the words of a kit's rules and cards no longer agree with its card table, or with the referee's numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.model.languages import is_english
from pnp.parts.context import Context
from pnp.sources.source import Source
from pnp.text.markup import plain
from referee.base.faults import Fault
from referee.base.prose import listed, some_of
from referee.games.data import CONTRADICTION
from referee.kit import Card
from referee.kit.rule_slots import SLOT, english_plural
from referee.kit.rule_texts import RULES_TABLE, RuleTexts

# "One" is too often no number.
_SPELT = {
    word: str(number)
    for number, word in enumerate(re.findall(r"\w+", "two three four five six seven eight nine ten eleven twelve"), 2)
}
_NUMBER = re.compile(rf"(?<![\w.,])(\d+|{'|'.join(_SPELT)})\b(?=\W*(\w*))")
_MAY_BE_IRREGULAR = re.compile(
    r"([^f]f|ife|[^aeiou]o|us|um|is|[^aeiouy]s|ies|man|child|person|[ml]ouse|goose|foot|tooth|fish|sheep|deer"
    r"|\b(ox|moose|bison|salmon|trout|larva|alga|bacteria|mice|people|die)| of .*)$"
)


def rule_wording(source: Source, context: Context, texts: RuleTexts) -> list[Fault]:
    """Warnings."""
    kit, game = source.kit, source.game.referee
    found = list(_typed_numbers(texts))
    # One card is a trial print.
    if len(source.cards) > 1:
        tables = (kit.own_table(f"templates/{each}/{RULES_TABLE}") for each in kit.lineage(game))
        own = next(filter(None, tables), "")
        how = "" if own else " Your kit has no table of rules: copy one from a new kit that pnp customize makes."
        absent = texts.of_absent_cards(own or f"templates/{game}/{RULES_TABLE}")
        found += [replace(fault, remedy=fault.remedy + how) for fault in absent]
    if is_english(context.options.lang):
        cards, shipped = [card for card in source.cards if card.qty], kit.shipped_cards(game)
        found += _former_names(cards, shipped, texts)
        found += _doubtful_plurals(cards, shipped, [*texts.english().values(), *context.data.quoted])
    return found


def _typed_numbers(texts: RuleTexts) -> Iterator[Fault]:
    """A rule that has lost a number's slot, and has gained some other number."""
    for rule, cells in texts.cells.items():
        cell, original = cells["text"], texts.originals.get(rule, "")
        gone = Counter(SLOT.findall(original)) - Counter(SLOT.findall(cell.text))
        if not gone:
            continue
        before, now = _numbers(original), _numbers(cell.text)
        typed = Counter(number for number, _ in (now - before).elements())
        # A number that only stands before another word now is not a new one.
        new = typed - Counter(number for number, _ in (before - now).elements())
        meant = {slot: number for slot, number in texts.slots.numbers_in(original).items() if slot in gone}
        lost = {f"{{{slot}}}": number for slot, number in meant.items() if number not in typed}
        if lost and (others := [number for number in new if number not in meant.values()]):
            problem = (
                f"Rule {rule} now says {listed(others)}, but the referee and the rest of the print go by "
                f"{listed(lost.values())}."
            )
            remedy = f"Put {listed(lost)} back: rewording a rule does not change the game."
            yield Fault(cell.place, problem, remedy, True, CONTRADICTION)


def _numbers(text: str) -> Counter[tuple[str, str]]:
    """Each number that is typed out, with the word after it."""
    found = _NUMBER.findall(SLOT.sub(" slot ", text).casefold())
    return Counter((_SPELT.get(number, number), word) for number, word in found)


def _former_names(cards: Sequence[Card], shipped: Sequence[Card], texts: RuleTexts) -> Iterator[Fault]:
    """Only names by which the shipped texts speak of a card, since any other may be meant as an ordinary word.

    A fact is about the world, and stays true. But one that begins with its own card's name introduces that card.
    """
    names = {_words(card.name) for card in cards}
    for original in (card for card in shipped if card.name and _words(card.name) not in names):
        old, new = _words(original.name), plain(texts.slots.filled(f"{{{original.id.capitalize()}.name}}"))
        if _words(new) not in names or _says(new, old):
            continue
        remedy = f'Write "{new}" there, or other words that fit.'
        if any(_says(card.cells.get("text", ""), old) for card in shipped):
            said = [(card, card.cells.get("text", "")) for card in cards]
            if stale := [card for card, text in said if _says(text, old) and not _says(text, _words(new))]:
                named = some_of(f'"{card.place().card}" (row {card.row})' for card in stale)
                problem = f'You renamed "{plain(original.name)}", but the text of {named} still says "{old}".'
                yield Fault(stale[0].place("text"), problem, remedy, True, "former-name")
        fact = _words(original.cells.get("fact", ""))
        for card in cards if fact.startswith(f"{old} ") else ():
            if card.id == original.id and _words(card.cells.get("fact", "")) == fact:
                problem = f'You renamed "{plain(original.name)}", but its fact still begins with that name.'
                yield Fault(card.place("fact"), problem, remedy, True, "former-name")


def _doubtful_plurals(cards: Sequence[Card], shipped: Sequence[Card], printed: Sequence[str]) -> Iterator[Fault]:
    known = {card.name for card in shipped}
    for card in (card for card in cards if card.name not in known and not card.cells.get("plural")):
        if _MAY_BE_IRREGULAR.search(name := _words(card.name)):
            plural = english_plural(name)
            if any(_says(text, plural) for text in printed):
                problem = f'The rules print "{plural}" for more than one.'
                remedy = 'Write the right word in a column headed "plural", adding it if need be.'
                yield Fault(card.place("name"), problem, remedy, True, "doubtful-plural")


def _words(cell: str) -> str:
    return " ".join(plain(cell).split()).casefold()


def _says(cell: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w:-])({re.escape(name)}|{re.escape(english_plural(name))})(?![\w-])", _words(cell)))
