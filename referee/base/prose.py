"""Small pieces of English for the sentences that users read."""

from collections.abc import Iterable


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, one: str, many: str = "") -> str:
    """`1 token`, `2 tokens`; give `many` where the plural is not made with an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def some_of(words: Iterable[str], most: int = 6) -> str:
    """`a, b and c`, or `a, b and 12 more`."""
    every = list(words)
    return listed(every if len(every) <= most else [*every[: most - 1], f"{len(every) - most + 1:,} more"])
