"""What the referee has just offered in place of a refused line, and the replies that take it up."""

from collections.abc import Sequence

from referee.base.prose import listed
from referee.games.refusals import Refusal
from referee.games.words import fold, fold_loosely
from referee.record import spell
from referee.record.spoken_words import is_filler
from referee.session import phrases

Offers = Sequence[Sequence[str]]


def offered_by(refusal: Refusal, words: Sequence[str]) -> Offers:
    """The lines that a refusal of these words offers."""
    return [phrases.corrected(words, *refusal.misspelt)] if refusal.misspelt else refusal.meant


def tell_in_full(refusal: Refusal, offers: Offers, noted: Sequence[Sequence[str]] = ()) -> None:
    """Add to the offer of a spelling all else that a yes does: the lines that are `noted`, or else the whole line."""
    if not refusal.misspelt:
        return
    spelling, whole = fold(refusal.misspelt[1]), " ".join(offers[0])
    lines = [spell(line) for line in noted]
    if lines and list(map(fold, lines)) != [spelling]:
        quoted = listed(f'"{line}"' for line in lines)
        refusal.message += f" A yes plays {f'{len(lines)} lines: ' * (len(lines) > 1)}{quoted}."
    elif fold(whole) != spelling:
        refusal.message += f' A yes makes it "{whole}".'


def taken(offers: Offers, words: Sequence[str]) -> Sequence[str] | None:
    """The line that a reply picks: by yes if there is one, or else by words that only one of them has."""
    if len(offers) == 1:
        return offers[0] if phrases.is_yes(words) else None
    said = [fold_loosely(word) or word for word in words if not is_filler(word)]
    picked = [line for line in offers if said and all(_has(line, word) for word in said)]
    # The "k" of Sam K, or the last word of a card's name.
    picked = picked or [line for line in offers if said and all(_has(_parts(line), word) for word in said)]
    return picked[0] if len(picked) == 1 else None


def _parts(line: Sequence[str]) -> list[str]:
    return " ".join(line).replace("-", " ").split()


def _has(line: Sequence[str], word: str) -> bool:
    if word.isdecimal() and any(each.endswith(f"-{word}") for each in line):
        return True
    spelt = (fold_loosely(each) or each for each in line)
    return any(each == word or (word.isalpha() and len(word) > 2 and each.startswith(word)) for each in spelt)
