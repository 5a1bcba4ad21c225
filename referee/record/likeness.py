"""Whether a word that was typed is near enough to a known one to be offered in its place."""

from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches

_PLAINLY_ALIKE = 0.75
_LONG_WORD = 6


def nearest_spelling(text: str, spellings: Collection[str], cutoff: float) -> str:
    """Empty if none is near. "bne" is near "ben", but "back" only rhymes with "snack"."""
    return next((near for near in get_close_matches(text, spellings, cutoff=cutoff) if _is_misspelt(text, near)), "")


def _is_misspelt(text: str, spelling: str) -> bool:
    if SequenceMatcher(None, spelling, text).ratio() >= _PLAINLY_ALIKE:
        return True
    return _slips(text, spelling) <= (2 if max(len(text), len(spelling)) >= _LONG_WORD else 1)


def _slips(one: str, other: str) -> int:
    """The fewest letters to add, drop, change or swap with the next, to turn one into the other."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, theirs in enumerate(other, 1):
            fewest = min(row[-1] + 1, rows[-1][j] + 1, rows[-1][j - 1] + (letter != theirs))
            is_swap = i > 1 and j > 1 and (one[i - 2], letter) == (theirs, other[j - 2])
            row.append(min(fewest, rows[-2][j - 2] + 1) if is_swap else fewest)
        rows.append(row)
    return rows[-1][-1]
