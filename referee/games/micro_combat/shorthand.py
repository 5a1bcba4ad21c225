"""A defence card typed without its linking words, as in "nia antibiotic-2 cholera", or with the wrong ones."""

from collections.abc import Mapping, Sequence

from referee.games.words import Slot, fold
from referee.kit import Card


def spell_out(words: Sequence[str], characters: Slot, medicines: Slot, pathogens: Slot) -> Sequence[str]:
    """The full line if the words are a character, medicines and perhaps pathogens; else the words as they are."""
    character, rest = _take(_after("treat", words), characters)
    doses, rest = _take(_after("with", rest), medicines)
    targets, unread = _take(_after("on", rest), pathogens)
    if len(character) != 1 or not doses or unread or (rest and not targets):
        return words
    return ["treat", *character, "with", *doses, *(["on", *targets] if targets else [])]


def with_its_verb(words: Sequence[str], characters: Slot, cards: Slot, medicines: Slot) -> Sequence[str]:
    """One card on one character: the card says whether that prevents or treats, whichever verb was typed."""
    character, rest = _take(_after("treat", _after("prevent", words)), characters)
    played, unread = _take(_after("with", rest), cards)
    if len(character) != 1 or len(played) != 1 or unread:
        return words
    return ["treat", *character, "with", *played] if medicines.read(played[0]) else ["prevent", *character, *played]


def with_resistance_after(
    words: Sequence[str], pathogens: Slot, attack: Slot, cards: Mapping[str, Card]
) -> Sequence[str]:
    """For "Omar has a resistant staph": the pathogen, and then the resistance card that has joined it."""
    at = next((at for at, word in enumerate(words) if fold(word) == "resistant"), 0)
    if not at or {"has", "have", "cards"}.isdisjoint(map(fold, words)) or _take(words[at:], attack)[0]:
        return words
    germs, rest = _take(words[at + 1 :], pathogens)
    fitting = [
        card.id for card in cards.values() if germs and (card.kind, card.group) == ("resistance", cards[germs[0]].group)
    ]
    return [*words[:at], germs[0], fitting[0], *germs[1:], *rest] if fitting else words


def on_pathogens(words: Sequence[str], cards: Slot, pathogens: Slot) -> tuple[list[list[str]], list[str]]:
    """For "antibiotic 3 on flu": each way to read the cards, and the pathogens. With no dose, it may be any."""
    at = next((at for at, word in enumerate(words) if fold(word) in ("on", "for", "against")), 0)
    (played, unread), (targets, rest) = _take(words[:at], cards), _take(words[at + 1 :], pathogens)
    if not at or rest:
        return [], []
    doses = [card for card in sorted(set(cards.spellings().values())) if card.rpartition("-")[0] == fold(words[0])]
    return ([played] if not unread else [[card] for card in doses] if at == 1 else []), targets


def _after(link: str, words: Sequence[str]) -> Sequence[str]:
    return words[1:] if words and fold(words[0]) == link else words


def _take(words: Sequence[str], slot: Slot) -> tuple[list[str], Sequence[str]]:
    """The cards of one sort with which the words begin, and the words that are left."""
    found = []
    while words:
        readings = ((size, slot.read(" ".join(words[:size]))) for size in range(min(slot.span, len(words)), 0, -1))
        size, meanings = next((reading for reading in readings if reading[1]), (0, ()))
        if len(meanings) != 1:
            break
        found.append(meanings[0])
        words = words[size:]
    return found, words
