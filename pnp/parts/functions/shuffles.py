"""Putting things in an order that only the seed decides."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import TypeVar

from referee.base import limits

Item = TypeVar("Item")


def shuffled(seed: int, items: Iterable[Item], name: object = "") -> tuple[Item, ...]:
    """Each `name` has an order of its own, so a part and its key can each work out the same one."""
    if len(listed := list(islice(items, limits.PIECES + 1))) > limits.PIECES:
        raise OverflowError
    # Python promises the same numbers in every version only of `random` itself.
    chance = Random(f"{seed} {name}").random
    return tuple(sorted(listed, key=lambda _: chance()))
