"""What each bacterial card is good for, worked out once for a deck.

Every challenge card owns some bits of a number, and a bacterial card's `cover` has the bits of those that it
answers. The worth of several cards together is then a count of bits, in which nothing is counted twice.
"""

from collections.abc import Iterable
from functools import lru_cache

from referee.games.bacttle.rules import Bacttle
from referee.games.bacttle.state import answers
from referee.kit import Card

# Bits for winning or saving a token, for being able to attack, and for defence against one sort of attack.
TOKEN, STRIKE, SHIELD = 8, 4, 4


class Outlook:
    def __init__(self, rules: Bacttle) -> None:
        self._cards = [card for card in rules.bacterial if card.qty]
        self.cover = dict.fromkeys((card.id for card in rules.bacterial), 0)
        self.harm = 0
        self._size = 0
        # Every bot asks in every round, so the last answer is kept.
        self.split = lru_cache(maxsize=1)(self._split)
        # Where each challenge's bits begin, and how many there are to a copy.
        self._spans: dict[str, tuple[int, int]] = {}
        # What a card from the top of the deck is worth against each challenge, on average.
        self.luck: dict[str, float] = {}
        deck = sum(card.qty for card in self._cards)
        for challenge in rules.challenges:
            start = self._size
            for _ in range(challenge.qty):
                bits = self._add(challenge)
                self._spans[challenge.id] = (start, bits.bit_count())
            if challenge.qty:
                worth = sum((self.cover[card.id] & bits).bit_count() * card.qty for card in self._cards)
                self.luck[challenge.id] = worth / deck

    def _split(self, used: tuple[str, ...]) -> tuple[int, int]:
        """The bits of this round's challenge, and of all those still to come."""
        later = (1 << self._size) - 1
        for challenge, (start, width) in self._spans.items():
            if challenge in used:
                later ^= ((1 << width * used.count(challenge)) - 1) << start
        start, width = self._spans[used[-1]]
        return ((1 << width) - 1) << (start + width * (used.count(used[-1]) - 1)), later

    def of(self, cards: Iterable[Card]) -> int:
        bits = 0
        for card in cards:
            bits |= self.cover[card.id]
        return bits

    def _add(self, challenge: Card) -> int:
        if challenge.kind != "battle":
            helpers = [card for card in self._cards if answers(card, challenge)]
            return self._claim(TOKEN, helpers, harmful=challenge.kind == "hazard")
        attacks = [card for card in self._cards if card.kind == "attack"]
        bits = self._claim(STRIKE, attacks, harmful=False)
        for attack in attacks:
            bits |= self._claim(SHIELD, [card for card in self._cards if answers(card, attack)], harmful=True)
        return bits

    def _claim(self, count: int, helpers: Iterable[Card], harmful: bool) -> int:
        bits = ((1 << count) - 1) << self._size
        self._size += count
        for card in helpers:
            self.cover[card.id] |= bits
        if harmful:
            self.harm |= bits
        return bits


@lru_cache(maxsize=4)
def outlook_for(rules: Bacttle) -> Outlook:
    return Outlook(rules)
