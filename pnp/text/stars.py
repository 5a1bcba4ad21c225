"""Which of a cell's stars make italics and bold. The others are times signs or footnotes, and print."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pnp.text.styles import BOLD, ITALIC

_STARS = {"*": ITALIC, "**": BOLD, "***": BOLD | ITALIC}
_LETTER = r"(?:[^\W\d_]|[\u00ad\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0e31-\u0e4e])"
# Slow to compile, so that is left until a star is met.
_WORD = rf"(?<![\w*\\])(?<!{_LETTER})(?:{_LETTER}*+(\*{{1,3}}+){_LETTER}++\1(?!\*))+{_LETTER}*+(?![\w*])"
_EQUALS = re.compile("=(?![\"'])")
_LONGEST_PREFIX = 3


def star_changes(parts: Sequence[str]) -> dict[int, list[tuple[int, int]]]:
    """For the stars among the odd-numbered parts that have a partner, the styles that they start (+1) or end (-1)."""
    changes = _within_words(parts)
    waiting: dict[str, tuple[int, bool]] = {}
    for index in range(1, len(parts), 2):
        if (mark := parts[index]) not in _STARS or index in changes:
            continue
        before, after = _neighbours(parts, index)
        if mark == "*" and (before.isdigit() or before in ")]}") and (after.isdigit() or after in "([{"):
            continue
        operator = (_in_word(before) or before in ")]}%°") and (_in_word(after) or after in "([{-−√£$€")
        keys = ("*", "**") if mark == "***" else (mark,)
        closes = all(key in waiting and not (operator and waiting[key][1]) for key in keys)
        if closes and before.strip() and not _in_word(after):
            for key in keys:
                changes.setdefault(waiting.pop(key)[0], []).append((_STARS[key], 1))
                changes.setdefault(index, []).append((_STARS[key], -1))
        elif after.strip() and not _in_word(before):
            waiting.update(dict.fromkeys(keys, (index, operator)))
    return changes


def doubtful_words(cell: str) -> Iterator[str]:
    """Those that may as well be a product as a word with a part in italics: length*width*height, photo*synth*esis."""
    is_equation = bool(_EQUALS.search(cell))
    return (word[0] for word in re.finditer(_WORD, cell) if _reading(word[0], is_equation) is None)


def _within_words(parts: Sequence[str]) -> dict[int, list[tuple[int, int]]]:
    cell = "".join(parts)
    places = {start: index for index, start in enumerate(accumulate(map(len, parts), initial=0)) if index % 2}
    changes: dict[int, list[tuple[int, int]]] = {}
    is_equation = bool(_EQUALS.search(cell))
    for word in re.finditer(_WORD, cell) if "*" in cell else ():
        marks = [places.get(word.start() + stars.start(), 0) for stars in re.finditer(r"\*+", word[0])]
        # Stars round a whole word are paired with the rest, since they may close a longer stretch.
        whole = len(marks) == 2 and word[0][0] == word[0][-1] == "*"
        if all(marks) and not whole and _reading(word[0], is_equation):
            changes |= {index: [(_STARS[parts[index]], -1 if n % 2 else 1)] for n, index in enumerate(marks)}
    return changes


def _reading(word: str, is_equation: bool) -> bool | None:
    """Whether a word's stars are emphasis; None if that cannot be told."""
    pieces = word.split("*")
    if word.endswith("*innen"):
        return False  # German's gender star
    if "**" in word or not pieces[0] or not pieces[-1] or not _in_word(pieces[0][-1]):
        return True
    if is_equation or (len(pieces[1]) == 1 and 1 in (len(pieces[0]), len(pieces[2]))):
        return False
    return len(pieces[0]) <= _LONGEST_PREFIX or None


def _neighbours(parts: Sequence[str], index: int) -> tuple[str, str]:
    """The character on each side. Another mark counts as a stop, but the end of a power as a digit."""
    before, after = parts[index - 1][-1:], parts[index + 1][:1]
    if index > 1 and not before:
        before = "0" if parts[index - 2].lower() in ("</sup>", "</sub>") else "."
    if index + 2 < len(parts) and not after:
        after = "."
    return before or " ", after or " "


def _in_word(character: str) -> bool:
    """Scripts without spaces have no edge of a word to put a star at."""
    return character.isalnum() and character < "\u2e80"
