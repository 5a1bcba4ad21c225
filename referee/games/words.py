"""What may fill a slot in a line: a player, a card, a space, a number."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from referee.base.patterns import compile_late
from referee.base.prose import listed
from referee.kit import Card
from referee.kit.card import id_from

_MOST_CHOICES_TOLD = 8
_MARKUP = compile_late(r"\*|</?[ib]>")
_BREAK = compile_late(r"<br\s*/?>|\\n")
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBER_WORDS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
# A minus before a number, a point within one, or else punctuation.
_PUNCTUATION = compile_late(r"(?<![^\s(])([-−‐‑–—])(?=\d)|(?<=\d)(\.)(?=\d)|[\s\-_.,;:!?¡¿'’‐‑–—()]")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Text as it is compared: case and spacing are free."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@lru_cache(maxsize=4096)
def fold_loosely(text: str) -> str:
    """Text as it is compared at second try: accents, hyphens and punctuation are free too, but for a number's."""
    letters = (letter for letter in unicodedata.normalize("NFD", fold(text)) if not "\u0300" <= letter <= "\u036f")
    return _PUNCTUATION.sub(lambda found: "−" if found[1] else found[2] or "", "".join(letters))


def replace_phrases(words: Sequence[str], phrases: Mapping[str, str]) -> list[str]:
    """The words, with each phrase that they hold, in any case, replaced by its one word."""
    done = list(words)
    for phrase, word in phrases.items():
        wanted = fold(phrase).split()
        for start in reversed(range(len(done))):
            if fold(" ".join(done[start : start + len(wanted)])).split() == wanted:
                done[start : start + len(wanted)] = [word]
    return done


def unless_in_names(phrases: Mapping[str, str], cards: Iterable[Card]) -> dict[str, str]:
    """A kit may have a card whose name has one of the phrases in it."""
    names = " ".join(f" {fold(card.name)} " for card in cards)
    return {phrase: word for phrase, word in phrases.items() if f" {phrase} " not in names}


def printed_name(card: Card, column: str = "name") -> str:
    """A card's name as plain text, or its id if it has none."""
    name = card.name if column == "name" else card.cells.get(column, "")
    name = re.sub(r"\{(\w+)\}", lambda match: card.cells.get(match[1], match[0]), name)
    return " ".join(_BREAK.sub(" ", _MARKUP.sub("", name)).split()) or card.id


def typed_name(card: Card) -> str:
    """What to tell a player to type. A renamed card does not print its id."""
    name = printed_name(card)
    return card.id if id_from(name) == card.id else name


class Slot(ABC):
    """`noun` says what belongs here, with its article ("a space"). `span` is the most words that it can take."""

    noun: str
    span = 1
    # It takes words that it has never heard, so it is never filled by guessing.
    is_open = False

    @abstractmethod
    def read(self, text: str) -> tuple[str, ...]:
        """The true spelling of everything that the text could mean here."""

    @abstractmethod
    def describe(self) -> str:
        """What belongs here, with the choices or an example."""

    def spellings(self) -> Mapping[str, str]:
        """Each way to write something here, and its true spelling; empty if they cannot be listed."""
        return {}


class Choice(Slot):
    """One of some words. `aliases` pairs other spellings with the word that they mean.

    `told` pairs a word with the spelling to offer a player, where that is not the word itself.
    """

    def __init__(
        self,
        noun: str,
        words: Iterable[str],
        aliases: Iterable[tuple[str, str]] = (),
        told: Iterable[tuple[str, str]] = (),
    ) -> None:
        self.noun, self.told = noun, dict(told)
        self.words = tuple(dict.fromkeys(words))
        own, others = [(word, word) for word in self.words], list(aliases)
        self._spellings = dict(own + others) | dict(own)
        self._exact = _index(others, fold) | _index(own, fold)
        self._loose = _index(others, fold_loosely) | _index(own, fold_loosely)
        self.span = max((len(spelling.replace("-", " ").split()) for spelling in self._spellings), default=1) or 1

    def read(self, text: str) -> tuple[str, ...]:
        if self._spellings.get(text) == text:
            return (text,)
        return self._exact.get(fold(text)) or self._loose.get(fold_loosely(text), ())

    @property
    def is_long(self) -> bool:
        """Whether there are too many words to tell them all."""
        return len(self.words) > _MOST_CHOICES_TOLD

    def describe(self) -> str:
        told = [self.told.get(word, word) for word in self.words]
        if told and not self.is_long:
            return f"{self.noun} ({listed(told, 'or')})"
        return f"{self.noun}, such as {told[0]}" if told else self.noun

    def spellings(self) -> Mapping[str, str]:
        return self._spellings


class Number(Slot):
    """A whole number within bounds."""

    def __init__(self, noun: str, least: int, most: int) -> None:
        self.noun, self.least, self.most = noun, least, most

    def read(self, text: str) -> tuple[str, ...]:
        fits = text.isdecimal() and len(text) <= len(str(self.most)) + 1 and self.least <= int(text) <= self.most
        return (str(int(text)),) if fits else ()

    def describe(self) -> str:
        return f"{self.noun} from {self.least} to {self.most}" if self.most < 10_000 else self.noun


class Pattern(Slot):
    """A word that matches a regular expression once `spell` has been applied to it."""

    def __init__(self, noun: str, pattern: str, example: str, spell: Callable[[str], str] = str.lower) -> None:
        self.noun, self._pattern, self._example, self._spell = noun, re.compile(pattern), example, spell

    def read(self, text: str) -> tuple[str, ...]:
        word = self._spell(text)
        return (word,) if self._pattern.fullmatch(word) else ()

    def describe(self) -> str:
        return f"{self.noun}, such as {self._example}"


def card_slot(noun: str, cards: Iterable[Card]) -> Choice:
    """Cards by id, by printed name or by translated name. The true spelling is the id."""
    cards = tuple(cards)
    names = (
        (printed_name(card, column), card.id)
        for card in cards
        for column in ("name", *(column for column in card.cells if column.startswith("name_")))
    )
    return Choice(noun, (card.id for card in cards), names, ((card.id, typed_name(card)) for card in cards))


def _index(pairs: Iterable[tuple[str, str]], key: Callable[[str], str]) -> dict[str, tuple[str, ...]]:
    meanings: dict[str, dict[str, None]] = {}
    for spelling, word in pairs:
        meanings.setdefault(key(spelling), {})[word] = None
    return {spelling: tuple(words) for spelling, words in meanings.items() if spelling}


ON_OFF = Choice("a switch", ("on", "off"), (("yes", "on"), ("no", "off")))
DIE = Number("a number on the die", 1, 6)
NUMBER = Number("a whole number", 0, 10**100)
# Any name of the right shape, so that the rules can say that a space is off the board.
SPACE = Pattern("a space", r"[a-z]{1,2}[1-9][0-9]{0,2}", "c4")
