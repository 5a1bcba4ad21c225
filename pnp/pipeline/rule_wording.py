"""Where the words of a kit's rules and cards no longer agree with its card table, or with the referee's numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.model.languages import is_english
from pnp.parts.context import Context
from pnp.pipeline import changed_numbers
from pnp.pipeline.former_names import former_names, says, words_of
from pnp.sources.source import Source
from referee.base.faults import Fault
from referee.kit import Card
from referee.kit.rule_slots import english_plural
from referee.kit.rule_texts import RULES_TABLE, RuleTexts

# Only names whose regular plural is surely wrong: "viruses", "humans" and "roofs" are right.
_IRREGULAR = re.compile(
    r"(wolf|leaf|loaf|calf|half|shelf|thief|knife|wife|child|goose(?<!mongoose)|tooth|sheep|deer|mouse|sis"
    r"|(wo|fire|police|post|snow|fisher|sales|sports|super|space|cave)man"
    r"|\b(elf|life|man|foot|louse|ox|moose|bison|potato|tomato|hero|echo|die)"
    r"|bacterium|bacillus|coccus|\b(alga|larva|ovum|cilium|phylum|stimulus|alveolus|villus|mitochondrion)"
    # These are plurals already.
    r"|[^aeiouys]s(?<!lens)|[iv]es|bacteria|\b(fungi|algae|larvae|mice|lice|geese|teeth|feet|men|women|children)"
    r"|^\w+ of \w+)$"
)


def rule_wording(source: Source, context: Context, texts: RuleTexts) -> list[Fault]:
    """Warnings."""
    kit, game = source.kit, source.game.referee
    found = list(changed_numbers.in_rules(texts, source.game.settings["players"]))
    # One card is a trial print.
    if len(source.cards) > 1:
        tables = (kit.own_table(f"templates/{each}/{RULES_TABLE}") for each in kit.lineage(game))
        own = next(filter(None, tables), "")
        how = "" if own else " Your kit has no table of rules: copy one from a new kit that pnp customize makes."
        absent = texts.of_absent_cards(own or f"templates/{game}/{RULES_TABLE}")
        found += [replace(fault, remedy=fault.remedy + how) for fault in absent]
    if is_english(context.options.lang):
        cards, shipped = [card for card in source.cards if card.qty], kit.shipped_cards(game)
        found += changed_numbers.in_cards(cards, shipped)
        found += former_names(cards, shipped)
        found += _wrong_plurals(cards, shipped, [*texts.english().values(), *context.data.quoted])
    return found


def _wrong_plurals(cards: Sequence[Card], shipped: Sequence[Card], printed: Sequence[str]) -> Iterator[Fault]:
    known = {card.name for card in shipped}
    for card in (card for card in cards if card.name not in known and not card.cells.get("plural")):
        if _IRREGULAR.search(name := words_of(card.name)):
            plural = english_plural(name)
            if any(says(text, plural) for text in printed):
                problem = f'The rules print "{plural}" for more than one.'
                remedy = 'Write the right word in a column headed "plural", adding it if need be.'
                yield Fault(card.place("name"), problem, remedy, True, "doubtful-plural")
