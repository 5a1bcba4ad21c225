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

# How firmly two words belong on one line.
SUM, AMOUNT = 1, 2
_SIGNS = frozenset("+-−×÷=≠≈<>≤≥±*/·x")
# A word's text tells of a formula as $…$.
_NUMBER_ENDS = frozenset("0123456789¼½¾⅓⅔⁰¹²³⁴⁵⁶⁷⁸⁹$")
_NOT_ONLY_WORDS = compile_late("[^ A-Za-z.,']")
_UNITS = frozenset(
    "° °C °F ℃ ℉ K % ‰ € £ $ p nm µm μm mm cm dm m km ha ft yd µg μg mg g kg t lb oz ml mL cl dl l L ms s min h "  # noqa: SIM905
    "am pm mph N kN Pa hPa kPa J kJ MJ cal kcal W kW MW kWh mA A mV V kV Ω Hz kHz MHz dB mol kB MB GB".split()
)


def break_places(text: str) -> list[int]:
    """In order, with both ends of the text."""
    highest = max(text, default="")
    breaks = _BREAKS if highest < "\u2e80" else _breaks_with_ideographs()
    places = {0, len(text), *[match.start() for match in breaks.finditer(text)]}
    if highest > "\u0e00":
        places.update(_between_thai_words(text), (match.start() for match in _LAO_SYLLABLE.finditer(text)))
    return sorted(places)


def may_have_ties(cell: str) -> bool:
    """A quick look, since most texts are only words."""
    return bool(_NOT_ONLY_WORDS.search(cell)) or "x " in cell or cell.endswith("x")


def tie_between(before: str, after: str) -> int:
    """AMOUNT for a number and its unit or its next three digits, SUM for a sign and a term, and else 0."""
    if before[-1:] not in _NUMBER_ENDS and before[-1:] not in _SIGNS and after[:1] not in _SIGNS:
        return 0
    before, after = before.rpartition(" ")[2], after.partition(" ")[0]
    if before[-1:] in _NUMBER_ENDS and (_is_unit(after) or (after[:3].isdecimal() and len(_bare(after)) == 3)):
        return AMOUNT
    if before[-1:] == "/" and _is_unit(before) and _is_unit(after):
        return AMOUNT
    return SUM if (before in _SIGNS and _is_term(after)) or (after in _SIGNS and _is_term(before)) else 0


def _bare(word: str) -> str:
    return word.strip("()[].,;:!?'\"’”")


def _is_unit(word: str) -> bool:
    return _bare(word).partition("/")[0].rstrip("23²³") in _UNITS


def _is_term(word: str) -> bool:
    """Such as 3, 2x, y, 5 cm's unit, or a gap to fill in."""
    return len(bare := _bare(word).strip("_")) < 2 or not _NUMBER_ENDS.isdisjoint(bare) or _is_unit(bare)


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
