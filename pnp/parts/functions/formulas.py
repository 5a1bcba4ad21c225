"""Giving a formula that stands alone the size of the numbers beside it."""

import re

from pnp.faces.tracing import MARK
from pnp.text.maths_marks import split_formulas

_SET_SMALL_IN_A_LINE = re.compile(r"\\(?:frac|binom|sum|prod|int)(?![a-zA-Z])")


def displayed(seed: int, words: str) -> str:
    """A lone fraction or sum between $$, which sets it at full size. Any other words stay as they are."""
    before, *rest = split_formulas(str(words))
    if len(rest) != 2 or (before + rest[1]).replace(MARK, "").strip():
        return words
    formula, after = rest
    return f"{before}${formula}${after}" if formula[1] != "$" and _SET_SMALL_IN_A_LINE.search(formula) else words
