"""Dealing different hands from one list, as evenly as can be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, islice
from math import comb, factorial
from typing import NamedTuple, TypeVar

from pnp.parts.functions.shuffles import shuffled
from referee.base import limits

Item = TypeVar("Item")
Hand = frozenset[int]

_TRIES = 30
_LARGEST_HAND, _MOST_HANDS = 100, 1000


class _Deal(NamedTuple):
    """`pile` holds the items that have been dealt least."""

    hand: Hand
    pile: tuple[int, ...]


def hands(seed: int, items: Iterable[Item], size: int, number: int) -> tuple[tuple[Item, ...], ...]:
    """No item is dealt twice more than another. A selection comes again only after all have come, in a new order.

    Asking for more hands keeps the earlier ones, unless they take most of the selections that there are.
    """
    listed = tuple(islice(items, limits.PIECES))
    if not 0 < size <= min(len(listed), _LARGEST_HAND) or not 0 <= number <= _MOST_HANDS:
        raise ValueError(f"hands deals up to {_MOST_HANDS:,} hands, of 1 to {_LARGEST_HAND} items that the list has")
    possible = comb(len(listed), size)
    if number > possible * factorial(size):
        raise ValueError("the list is too short for so many different hands")
    dealt: list[Hand] = []
    while len(dealt) < number:
        dealt += _Dealer(seed, len(listed), size, len(dealt)).deal(min(possible, number - len(dealt)))
    orders: dict[tuple[int, ...], None] = {}
    for at, hand in enumerate(dealt):
        tries = (shuffled(seed, sorted(hand), f"hand {at} {attempt}") for attempt in count())
        orders[next(order for order in tries if order not in orders)] = None
    return tuple(tuple(listed[index] for index in order) for order in orders)


class _Dealer:
    """Deals through a pile, and shuffles a new one when it runs out."""

    def __init__(self, seed: int, items: int, size: int, name: int) -> None:
        self._seed, self._items, self._size = seed, range(items), size
        self._names = (f"pile {name} {number}" for number in count())

    def deal(self, number: int) -> list[Hand]:
        dealt: dict[Hand, None] = {}
        pile = self._mixed(self._items)
        for _ in range(number):
            new = (deal for deal in self._deals(pile) if deal.hand not in dealt)
            hand, pile = first = next(new, None) or self._uneven(pile, dealt)
            # The last of a pile leave no choice, so look one hand ahead.
            if not self._can_follow(first, dealt):
                hand, pile = next((deal for deal in new if self._can_follow(deal, dealt)), first)
            dealt[hand] = None
        return self._evened(list(dealt))

    def _mixed(self, items: Iterable[int]) -> tuple[int, ...]:
        return shuffled(self._seed, items, next(self._names))

    def _deals(self, pile: tuple[int, ...]) -> Iterator[_Deal]:
        for _ in range(1 if len(pile) == self._size else _TRIES):
            if (lacking := self._size - len(pile)) <= 0:
                yield _Deal(frozenset(pile[: self._size]), pile[self._size :])
                pile = self._mixed(pile)
            else:
                others = self._mixed(item for item in self._items if item not in pile)
                yield _Deal(frozenset(pile + others[:lacking]), self._mixed(pile + others[lacking:]))

    def _can_follow(self, deal: _Deal, dealt: dict[Hand, None]) -> bool:
        return any(after.hand != deal.hand and after.hand not in dealt for after in self._deals(deal.pile))

    def _uneven(self, pile: tuple[int, ...], dealt: dict[Hand, None]) -> _Deal:
        unused = (hand for hand in map(frozenset, combinations(self._items, self._size)) if hand not in dealt)
        return _Deal(next(unused), next(self._deals(pile)).pile)

    def _evened(self, dealt: list[Hand]) -> list[Hand]:
        """More hands have only the commonest item than only the rarest, so one of them can swap and stay different."""
        uses = Counter(dict.fromkeys(self._items, 0))
        uses.update(item for hand in dealt for item in hand)
        while uses[common := max(uses, key=uses.__getitem__)] - uses[rare := min(uses, key=uses.__getitem__)] > 1:
            at = next(_swappable(dealt, common, rare))
            dealt[at] ^= {common, rare}
            uses.update({common: -1, rare: 1})
        return dealt


def _swappable(dealt: Sequence[Hand], out: int, into: int) -> Iterator[int]:
    """The latest first."""
    taken = set(dealt)
    for at in reversed(range(len(dealt))):
        if out in dealt[at] and into not in dealt[at] and dealt[at] ^ {out, into} not in taken:
            yield at


def selections(seed: int, items: int, size: int) -> int:
    """How many different hands there are, order aside; a billion stands for more."""
    return min(comb(items, size), 10**9) if size <= _LARGEST_HAND else 10**9
