"""A title from a file's name. It is no cell, so nothing in it should stop a build."""

import unicodedata

from referee.base.patterns import compile_late

_LONGEST = 60
# The stock backs break a longer word wherever it reaches their edge.
_LONG_WORD = compile_late(r"[^ _]{28,}")
_JOINTS = compile_late(r"[-+.]|(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z][a-z])")
_EMOJI_PARTS = compile_late("[\ufe00-\ufe0f\u20e3]")


def printable_title(stem: str) -> str:
    """A long one ends after a whole word."""
    words = _words(stem)
    if len(words) <= _LONGEST:
        return words or "Cards"
    start = words[:_LONGEST].replace("_", " ")
    return f"{start.rpartition(' ')[0].rstrip(' ,;:-–(') or start[:-1]}…"


def is_cut_short(stem: str) -> bool:
    return len(_words(stem)) > _LONGEST


def _words(stem: str) -> str:
    text = stem if stem.isascii() else _without_emoji(unicodedata.normalize("NFC", stem))
    kept = "".join(c for c in text if c in "+&" or unicodedata.category(c)[0] in "LMNPZ")
    return " ".join(_LONG_WORD.sub(lambda word: _JOINTS.sub(" ", word[0]), kept.replace("*", " ")).split())


def _without_emoji(text: str) -> str:
    from pnp.text.emoji import SEQUENCE

    # A keycap leaves its digit.
    return _EMOJI_PARTS.sub("", SEQUENCE.sub(lambda emoji: emoji[0][0] if emoji[0][0].isascii() else " ", text))
