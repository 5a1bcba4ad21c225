"""Finding the formulas in a cell, and telling them from prices."""

import re
from collections.abc import Iterator

from referee.base.patterns import compile_late

# In "5$, or" the first sign ends a price, and in "$3-$4" and "${low}-${high}" the second starts one.
_ENDS_PRICE = r"(?<=\d)\$(?:[,.;:!?)/]|\\n(?!eq?\b))"
_BETWEEN_SIGNS = compile_late(
    rf"(?<![\\}}$])(?!{_ENDS_PRICE})(\$\$?)(?![\s$])((?:\\[^\n]|[^$\\\n])++)(?<!\s)\1(?![\d{{])"
)
# Line breaks, and gaps to fill in.
_NOT_MATHS = compile_late(r"\\n(?![a-z])|\\\*|(?<!\\)_{2,}")
# Single letters, numbers and signs, with no word but a function's name.
_ALGEBRA = compile_late(
    r"(?:sin|cos|tan|log|ln|[^\W\d_]{1,3}(?![^\W\d_])(?! [^\W\d_]{2})|[-\d+−=<>≤≥≠±*/×÷·:().,|'!%° ])++"
)


def formulas(cell: str) -> Iterator[re.Match[str]]:
    """Each formula, with its dollar signs."""
    position = 0
    while found := _BETWEEN_SIGNS.search(cell, position):
        if re.search(r"[\\^_]", _NOT_MATHS.sub("", found[2])):
            yield found
            position = found.end()
        else:
            position = found.start() + 1


def unmarked_formulas(text: str) -> Iterator[str]:
    """What is plainly meant as a formula, such as $2x+2$, in text that has none. It prints as typed."""
    for found in _BETWEEN_SIGNS.finditer(text) if "$" in text else ():
        beside = text[found.start() - 1 : found.start()] + text[found.end() : found.end() + 1]
        is_word = found[2].isalpha() and len(found[2]) > 2
        if (
            _ALGEBRA.fullmatch(found[2])
            and re.search(r"\w", found[2])
            and not is_word
            and not re.search(r"(?a)\w", beside)
        ):
            yield found[0]


def split_formulas(cell: str) -> list[str]:
    """Text and formulas by turns."""
    parts, start = [], 0
    for found in formulas(cell) if "$" in cell else ():
        parts += [cell[start : found.start()], found[0]]
        start = found.end()
    return [*parts, cell[start:]]
