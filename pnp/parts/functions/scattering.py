"""A shuffle for printing a solved puzzle, so that the uncut sheet gives nothing away."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TypeVar

from pnp.parts.functions.shuffles import shuffled

Item = TypeVar("Item")

# About one shuffle in eight parts all neighbours, however long the list.
_TRIES = 100


def scattered(seed: int, items: Iterable[Item], name: object = "") -> tuple[Item, ...]:
    """No item comes next to one that it was next to, if any of a fixed number of shuffles manages that."""
    mixed = shuffled(seed, enumerate(items), name)
    best, fewest = mixed, len(mixed)
    for attempt in range(_TRIES):
        touching = sum(abs(one[0] - other[0]) == 1 for one, other in pairwise(mixed))
        if touching < fewest:
            best, fewest = mixed, touching
        if not fewest:
            break
        mixed = shuffled(seed, mixed, f"{name} {attempt}")
    return tuple(item for _, item in best)
