"""The places where a line may break."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Any

from referee.base.patterns import compile_late

# These stand among the letters for what is drawn instead. No cell can hold them.
ICON_MARK, FORMULA_MARK, EMOJI_MARK = "\x01", "\x02", "\x03"
SOFT_HYPHEN = "\u00ad"

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．：；！？）］｝〉》」』】〕・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ…’”,.:;!?)%"
_NEVER_LAST = "（［｛〈《「『【〔‘“("
# After a space, but an icon stays with its word; after a hyphen or a slash inside a word, or a soft hyphen; and between
# two emoji or two stretches of a formula.
_BREAKS = compile_late(
    r"(?<= )(?:(?<!\x01 )(?![!?;:»])|(?=\x01))|(?<=\u200b)|(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})"
    r"|(?<=[^ \xad]\xad)(?=\w)|(?<=[\x02\x03])(?=[\x02\x03])"
)
_THAI = compile_late("[\u0e01-\u0e4e]{2,}")
# Not after a vowel that is written first, and not before one that follows its consonant, or a mark.
_THAI_SYLLABLE = compile_late("(?<![\u0e40-\u0e44])[\u0e01-\u0e2e\u0e40-\u0e44](?!\u0e4c)")
# There is no list of Lao's words, but a vowel that is written first always starts a syllable.
_LAO_SYLLABLE = compile_late("(?<=[\u0e81-\u0ebd\u0ec6-\u0ecd])[\u0ec0-\u0ec4]")


def break_places(text: str) -> list[int]:
    """In order, with both ends of the text."""
    highest = max(text, default="")
    breaks = _BREAKS if highest < "\u2e80" else _breaks_with_ideographs()
    places = {0, len(text), *[match.start() for match in breaks.finditer(text)]}
    if highest > "\u0e00":
        places.update(_between_thai_words(text), (match.start() for match in _LAO_SYLLABLE.finditer(text)))
    return sorted(places)


def _between_thai_words(text: str) -> Iterator[int]:
    for phrase in _THAI.finditer(text):
        ends = accumulate(map(len, _thai_parser().parse(phrase[0])[:-1]))
        yield from (phrase.start() + end for end in ends if _THAI_SYLLABLE.match(phrase[0], end))


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


@cache
def _breaks_with_ideographs() -> re.Pattern[str]:
    """Also around a Chinese or Japanese character. This pattern is slow to compile."""
    around = f"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![ {_NEVER_LAST}])(?![ {_NEVER_FIRST}])"
    return re.compile(f"{_BREAKS.pattern}|{around}")
