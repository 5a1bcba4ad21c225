"""Words that a template prints as they stand, so that no table can translate them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from pnp.model.languages import spellings
from pnp.parts.context import Context
from pnp.parts.strings import UNTRANSLATED
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import some_of
from referee.games import rules_for

_ADDRESS = re.compile(r"\]\([^)\n]*\)")
_NOT_READ = re.compile(r":[\w-]+:|</?\w+/?>|\\n|\$[^$]*\$|\S+\.(?:svg|png|jpe?g|pdf|j2)\b\S*")
_WORD = re.compile(r"[^\W\d_]{3,}")
_BARE_SETTING = re.compile(r"\{\{-?\s*game\.(title|tagline)\s*(?:\|[^{}]*)?-?\}\}")
_LONGEST_CODE = 4
# A template must pass these cells through _(). Any other is accounted for as a cell.
_CODES = ("game", "deck", "kind", "group", "symbols", "excludes", "effect")


def fixed_words(contexts: Sequence[Context]) -> Iterator[Fault]:
    """What was printed, less every word that came from a table or from a template in the build's language."""
    left: dict[str, str] = {}
    for context in contexts:
        known = set(_WORD.findall(" ".join(_accounted_for(context)).replace("\\n", " ").casefold().replace("ı", "i")))
        for text in {text: None for texts in context.renderer.printed.values() for text in texts}:
            for line in _NOT_READ.sub(" ", _ADDRESS.sub(" ", text)).splitlines():
                words = (word for word in _WORD.findall(line) if word.isascii() and not _is_code(word))
                if own := [word for word in words if word.casefold() not in known]:
                    left.setdefault(" ".join(own).casefold(), " ".join(own))
    bare = dict(_bare_settings(contexts))
    yield from bare.values()
    told = {word.casefold() for fault in bare.values() for word in _WORD.findall(fault.value)}
    left = {key: phrase for key, phrase in left.items() if not told.issuperset(key.split())}
    by_place: dict[Place, list[str]] = {}
    templates = list(_templates(contexts)) if left else []
    for phrase in list(left.values())[: limits.LISTED_FAULTS]:
        by_place.setdefault(_place_of(phrase, templates) or Place(contexts[0].game.file), []).append(phrase)
    for place, found in by_place.items():
        listed = some_of((f'"{words[:60]}"' for words in found), 8)
        problem = f"This prints words that no table translates: {listed}."
        remedy = 'In the template, write such a text as {{ _("the text") }}; or list it under never-translated.'
        yield Fault(place, problem, remedy, code=UNTRANSLATED)


def _bare_settings(contexts: Sequence[Context]) -> Iterator[tuple[Place, Fault]]:
    """A title is often made of words that pass for an id or a card's name, so it is sought in the templates."""
    game, strings = contexts[0].game, contexts[0].strings
    for path, text in _templates(contexts):
        for found in _BARE_SETTING.finditer(text):
            row = strings.find(english := game.settings[found[1]])
            # A booklet translates it by itself, unless a filter changes it first.
            if row and row.translation != row.english and ("|" in found[0] or not path.endswith(".md.j2")):
                place = Place(path, line=text.count("\n", 0, found.start()) + 1)
                problem, remedy = f"This prints the {found[1]} in English.", f"Write _(game.{found[1]}) there."
                yield place, Fault(place, problem, remedy, code=UNTRANSLATED, value=english)


def _is_code(word: str) -> bool:
    return word.isupper() and len(word) <= _LONGEST_CODE


def _accounted_for(context: Context) -> Iterable[str]:
    yield from (context.game.name, context.options.paper, *context.strings.finished, *context.data.quoted)
    yield from (each.english for each in context.strings.wanted.values() if not each.translation)
    for card in context.data.cards:
        yield from (card.id, *(cell for column, cell in card.cells.items() if column not in _CODES))
    # The referee speaks English, so a score sheet shows its commands as they are typed.
    with suppress(FaultError):
        if rules := rules_for(context.kit, context.game.referee):
            yield from ("referee score option", *re.findall(r"\b[a-z]+", " ".join(rules.forms)))
            yield from (word for name, each in rules.options.items() for word in (name, *each.values.spellings()))
    endings = [f".{code}." for code in spellings(context.options.lang)]
    yield from (text for path, text in _templates([context]) if any(ending in path for ending in endings))


def _templates(contexts: Sequence[Context]) -> Iterator[tuple[str, str]]:
    for path in {path: None for context in contexts for path in context.assets.templates.compiled}:
        with suppress(FaultError):
            yield path, contexts[0].kit.read_text(path)


def _place_of(words: str, templates: Sequence[tuple[str, str]]) -> Place | None:
    """The first line that has the words as a text."""
    pattern = re.compile(r"""(?:[>"']|\}\} ?|^)[^<{=]*?\b""" + r"\b.*\b".join(words.split()[:4]) + r"\b", re.IGNORECASE)
    for path, text in templates:
        for number, line in enumerate(text.splitlines(), 1):
            if words.split()[0].casefold() in line.casefold() and "{#" not in line and pattern.search(line[:2000]):
                return Place(path, line=number)
    return None
