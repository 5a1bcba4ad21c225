"""Capitals as a language writes them."""

import unicodedata

from referee.base.patterns import compile_late

_DOTTED_I = ("tr", "az")
# The word for "or" keeps its accent.
_GREEK_ACCENT = compile_late(r"(?<=[Α-Ω])(?<!\bΗ)\u0301|(?<=\bΗ)\u0301(?=\w)|(?<=[Α-Ω]\u0308)\u0301")


def in_capitals(text: str, language: str) -> str:
    """Turkish has a dotted İ, and a Greek word in capitals has no accents."""
    capitals = (text.replace("i", "İ") if language[:2] in _DOTTED_I and not language[2:3].isalpha() else text).upper()
    if capitals.isascii() or len(text) < 2:
        return capitals
    bare, count = _GREEK_ACCENT.subn("", unicodedata.normalize("NFD", capitals))
    return type(capitals)(unicodedata.normalize("NFC", bare)) if count else capitals
