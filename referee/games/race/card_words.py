"""Finds a race's card from what it prints besides its name: "go back 3", "+2", "a heron is coming"."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from referee.base.prose import some_of
from referee.games.refusals import Ambiguous, Unreadable
from referee.games.words import NUMBER_WORDS, card_slot, fold, printed_name
from referee.kit import Card

_PRINTED_COLUMNS = ("name", "kind", "text", "fact")
_IDLE = "i we it its got have has took drew says said a an the my and to go goes move moves card space spaces"
# With the words of the stock card, in English and in Spanish.
_BACK, _ON = "back|backwards?|minus|retrocede", "on|forwards?|ahead|advance|plus|avanza"
_NUMBER, _SPACES = "|".join(("[0-9]{1,3}", *NUMBER_WORDS)), "(?: (?:spaces?|squares?|steps?|places?|casillas?))?"
_DISTANCE = (
    rf"(?<!\S)(?:(?:{_BACK}|{_ON}|[+-]) (?:by )?(?:{_NUMBER}){_SPACES}|(?:{_NUMBER}){_SPACES} (?:{_BACK}|{_ON})$"
    r"|stay where you are|stay$|quedate donde estas)(?!\S)"
)


def cards_described(words: Sequence[str], cards: Iterable[Card], values: Mapping[str, int], player: str) -> list[str]:
    """The ids of the cards that print all of the words; empty if the words are to be read as any other line is.

    Raises a Refusal rather than let a card's distance pass for the next player's roll.
    """
    cards, idle = list(cards), {*_IDLE.split(), *_words(player)}
    text = " ".join(_words(" ".join(words)))
    said = set(text.split()) - idle
    named = card_slot("", cards).read
    if named(" ".join(words)) or (fold(words[0]) == "card" and named(" ".join(words[1:]))):
        return []
    distances = set(map(_steps, re.findall(_DISTANCE, text)))
    rest = set(re.sub(_DISTANCE, " ", text).split()) - idle
    if distances:
        moving = [card for card in cards if {values[card.id]} == distances]
        if found := _printing(rest, moving, idle) or _printing(said, cards, idle):
            return found
        names = some_of(map(printed_name, cards))
        raise Unreadable(f'No card says "{" ".join(words)[:60]}". Type the name at its top. The cards are {names}.')
    for card in cards:
        number = str(abs(values[card.id]))
        others = {word for word in said if NUMBER_WORDS.get(word, word) != number}
        if others and others != said and not said <= _printed(card) and card.id in _printing(others, cards, idle):
            problem = f'That {number} could be on the card, or the next roll. Did you mean only "card {card.id}"?'
            raise Ambiguous(problem, meant=[("card", card.id)])
    return _printing(said, cards, idle) if len(said) > 1 else []


def _printing(said: set[str], cards: Sequence[Card], idle: set[str]) -> list[str]:
    """A card of just that name comes before those that only mention it."""
    named = [card.id for card in cards if said and any(said == name - idle for name in _names(card))]
    return named or [card.id for card in cards if said <= _printed(card)]


def _names(card: Card) -> list[set[str]]:
    columns = ("name", *(column for column in card.cells if column.startswith("name_")))
    return [set(_words(name)) for name in (card.id, *(printed_name(card, column) for column in columns))]


def _printed(card: Card) -> set[str]:
    columns = (column for column in card.cells if column.partition("_")[0] in _PRINTED_COLUMNS)
    return set(_words(" ".join((card.id, *(printed_name(card, column) for column in columns)))))


def _steps(distance: str) -> int:
    numbers = [word for word in map(NUMBER_WORDS.get, distance.split(), distance.split()) if word.isdecimal()]
    return int(numbers[0]) * (-1 if re.search(f"{_BACK}|-", distance) else 1) if numbers else 0


def _words(text: str) -> list[str]:
    """Without accents or punctuation. A number's sign is a word of its own."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", re.sub("[−–—]", "-", fold(text))))
    return re.findall(r"(?<!\w)[+-](?= ?[0-9])|[0-9]+|[^\W0-9_]+", plain)
