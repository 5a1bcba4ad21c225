"""Where a shipped text has been given another number than the one that the referee plays by.

New words may bring any number with them, so one is told only if it plainly stands in a shipped number's place.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp.text.markup import plain
from referee.base.faults import Fault
from referee.base.prose import listed
from referee.games.data import CONTRADICTION
from referee.games.words import NUMBER_WORDS
from referee.kit import Card
from referee.kit.rule_slots import SLOT
from referee.kit.rule_texts import RuleTexts

_WORD = re.compile(r"\d+(?:[.,]\d+)+|\w+|[.!?,;]")
_FULL_STOP, _COMMA = ".", ","
_MARKS = {"!": _FULL_STOP, "?": _FULL_STOP, ";": _COMMA}


class _Word(NamedTuple):
    """`stem` is the same for a word and its plural. A number's is its digits, and `slot` is what printed it."""

    typed: str
    stem: str
    slot: str = ""

    @property
    def amount(self) -> str:
        return self.stem if self.stem.isdecimal() else "1" if self.stem in ("a", "an") else ""

    @property
    def source(self) -> str:
        return self.slot or f'"{self.typed}"'


# A shipped number, and the one in its place.
_Change = tuple[_Word, _Word]


def in_rules(texts: RuleTexts, players: Sequence[int]) -> Iterator[Fault]:
    for rule, cells in texts.cells.items():
        cell, original = cells["text"], texts.originals.get(rule, "")
        if cell.text == original:
            continue
        old, new = (_words(text, texts.slots.filled) for text in (original, cell.text))
        if changes := _changes(old, new, players):
            remedy = f"Put {_sources(changes)} back: rewording a rule does not change the game."
            yield Fault(cell.place, f"Rule {rule} {_says(changes)}", remedy, True, CONTRADICTION)


def in_cards(cards: Sequence[Card], shipped: Sequence[Card]) -> Iterator[Fault]:
    """A card is compared with the shipped ones that do the same in the game, so that a copy is too."""
    texts: dict[tuple[str, ...], set[str]] = {}
    for card in shipped:
        texts.setdefault(_role(card), set()).add(card.cells.get("text", ""))
    for card in cards:
        text, originals, fill = card.cells.get("text", ""), texts.get(_role(card), set()), partial(_cell_of, card)
        if text in originals:
            continue
        found = (_changes(_words(original, fill), _words(text, fill)) for original in sorted(originals))
        if changes := next(filter(None, found), None):
            is_cell = all(old.slot for old, _ in changes)
            how = (
                "It prints the column of that name, so change the number there."
                if is_cell
                else "A card's words do not change the game."
            )
            remedy = f"Put {_sources(changes)} back. {how}"
            yield Fault(card.place("text"), f"This text {_says(changes)}", remedy, True, CONTRADICTION)


def _says(changes: Sequence[_Change]) -> str:
    now, before = listed(new.amount for _, new in changes), listed(old.amount for old, _ in changes)
    return f"now says {now}, but the referee goes by {before}."


def _sources(changes: Sequence[_Change]) -> str:
    return listed(dict.fromkeys(old.source for old, _ in changes))


def _changes(old: Sequence[_Word], new: Sequence[_Word], players: Sequence[int] = ()) -> list[_Change]:
    return list(dict.fromkeys([*_in_place_of_slots(old, new), *_in_same_sentences(old, new, players)]))


def _in_place_of_slots(old: Sequence[_Word], new: Sequence[_Word]) -> Iterator[_Change]:
    """A slot's number has gone, and a new one stands between the words that it stood between."""
    before, now = [word.stem for word in old], [word.stem for word in new]
    kept = {tuple(before[at - 1 : at + 2]) for at in range(1, len(old))}
    for at, word in enumerate(old):
        if not word.slot or now.count(word.stem) >= before.count(word.stem):
            continue
        there = [to for to, stem in enumerate(now) if stem.isdecimal() and _is_same_place(before, at, now, to)]
        if all(now[to] != word.stem for to in there):
            yield from [(word, new[to]) for to in there if tuple(now[to - 1 : to + 2]) not in kept][:1]


def _is_same_place(before: Sequence[str], at: int, now: Sequence[str], to: int) -> bool:
    if before[at + 1] in (_FULL_STOP, _COMMA):
        return before[at - 2 : at] == now[to - 2 : to]
    # "4 bacterial cards" may have become "5 cards".
    return before[at - 1] == now[to - 1] and now[to + 1] in {*before[at + 1 : at + 3]} - {_FULL_STOP, _COMMA}


def _in_same_sentences(old: Sequence[_Word], new: Sequence[_Word], players: Sequence[int]) -> Iterator[_Change]:
    """Only one number differs. Where several do, they may be a new example that is just as right."""
    before, now = _sentences(old), _sentences(new)
    # How many can play is the kit's to say.
    allowed = " {} to {} ".format(*players) if players else None
    for said, sentence in now.items():
        if said in before or (allowed and allowed in f" {said} "):
            continue
        for original in (each for key, each in before.items() if key not in now and len(each) == len(sentence)):
            pairs = zip(original, sentence, strict=True)
            differ = [(was, word) for was, word in pairs if (was.amount or was.stem) != (word.amount or word.stem)]
            if len(differ) == 1 and all(word.amount for word in differ[0]):
                yield differ[0]


def _sentences(words: Sequence[_Word]) -> dict[str, list[_Word]]:
    sentences: list[list[_Word]] = [[]]
    for word in words:
        if word.stem == _FULL_STOP:
            sentences.append([])
        elif word.stem != _COMMA:
            sentences[-1].append(word)
    return {" ".join(word.amount or word.stem for word in each): each for each in sentences}


def _words(text: str, fill: Callable[[str], str]) -> list[_Word]:
    """As it prints, between full stops."""
    words = []
    for index, piece in enumerate(SLOT.split(f". {plain(text)} .")):
        slot = f"{{{piece}}}" if index % 2 else ""
        for place, typed in enumerate(_WORD.findall(plain(fill(slot)) if slot else piece)):
            low = typed.casefold()
            stem = low if low.isdecimal() else NUMBER_WORDS.get(low) or _MARKS.get(low) or _stem(low)
            words.append(_Word(typed, stem, slot if not place and low.isdecimal() else ""))
    return words


def _stem(word: str) -> str:
    return NUMBER_WORDS["one"] if word == "ones" else word.removesuffix("s")[:5] if len(word) > 3 else word


def _cell_of(card: Card, slot: str) -> str:
    return card.cells.get(slot.strip("{ }").lower(), slot)


def _role(card: Card) -> tuple[str, ...]:
    return card.deck, card.kind, card.effect
