"""Cells whose meaning lies in a typeface or a colour, neither of which is printed."""

import re
from collections.abc import Iterable

from referee.tables.grid import Doubt
from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis, Run

# These go with a run's emphasis, but no markup is written for them.
GREEK_FONT, SIGN_FONT = "greek font", "sign font"
_SIGN_FONTS = ("wingdings", "webdings", "zapfdingbats", "itczapfdingbats", "monotypesorts", "mtextra", "marlett")
# The font Symbol has its figures and these signs where any other font has.
_SAME_IN_SYMBOL = "0123456789!#%&()+,-./:;<=>?[]_{|}°±"


def font_marks(name: str, has_own_alphabet: bool = False) -> Emphasis:
    """`has_own_alphabet` is the file's word that the font has other signs in the places of the letters."""
    name = re.sub("[^a-z]", "", name.lower())
    if name in ("symbol", "symbolmt"):
        return frozenset((GREEK_FONT,))
    return frozenset((SIGN_FONT,)) if has_own_alphabet or name in _SIGN_FONTS else NO_EMPHASIS


def font_doubt(runs: Iterable[Run]) -> Doubt | None:
    """In the font Symbol, m looks like µ. In Wingdings, ü is a tick."""
    for text, marks in runs:
        if GREEK_FONT in marks or SIGN_FONT in marks:
            same = _SAME_IN_SYMBOL if GREEK_FONT in marks else ""
            if any(sign <= "ÿ" and not sign.isspace() and sign not in same for sign in text):
                problem = (
                    "This cell uses a font of signs, such as Symbol or Wingdings. "
                    f'Its signs print as the letters that were typed for them: "{text.strip()[:40]}".'
                )
                remedy = (
                    "Give the cell an ordinary font, and put in the sign itself, such as π or →, with Insert > Symbol."
                )
                return Doubt(problem, remedy, True, "sign-font", once_a_column=True)
    return None


def minus_doubt(shown: str) -> Doubt | None:
    """For a negative number whose format has a colour. Brackets, an arrow, BC or DR may stand for its sign."""
    if re.search(r"[-−–(▼▽↓]|(?<![A-Z])(?:B\.?C|[CD]R\b)", shown) or not re.search("[1-9]", shown):
        return None
    problem = f"This number is negative, but its format has a colour in place of a minus sign, so it prints as {shown}."
    remedy = "Under Format Cells, choose a format that shows the minus sign."
    return Doubt(problem, remedy, True, "coloured-minus", once_a_column=True)
