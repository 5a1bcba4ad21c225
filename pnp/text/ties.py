"""Words that are hard to read on two lines: a number and its unit, and the terms of a sum."""

from itertools import pairwise

from pnp.model.words import Paragraph, Word
from pnp.text.fitting import Line, fit
from referee.base.patterns import compile_late

# How firmly two words belong on one line.
SUM, AMOUNT = 1, 2
_SIGNS = frozenset("+-−×÷=≠≈<>≤≥±*/·x")
_ARROWS = frozenset(("→", "⟶", "⇌", "⇄", "↔", "⇒", "⇔", "->", "-->", "=>", "<->", "<=>"))
_SIGNS_AND_ARROWS = _SIGNS | {arrow[0] for arrow in _ARROWS}
# A word's text tells of a formula as $…$.
_NUMBER_ENDS = frozenset("0123456789¼½¾⅓⅔⁰¹²³⁴⁵⁶⁷⁸⁹$")
_NOT_ONLY_WORDS = compile_late("[^ A-Za-z.,']")
_UNITS = frozenset(
    "° °C °F ℃ ℉ K % ‰ € £ $ p nm µm μm mm cm dm m km ha ft yd µg μg mg g kg t lb oz ml mL cl dl l L ms s min h "  # noqa: SIM905
    "am pm mph N kN Pa hPa kPa J kJ MJ cal kcal W mW kW MW kWh mA A mV V kV Ω Hz kHz MHz dB mol kB MB GB "
    "C eV MeV Bq kΩ GHz".split()
)
# Text shrinks to this share of its size, at most, to keep them together.
_LEAST_SHARE = 0.75


def parts_tied_words(cell: str, lines: list[Line]) -> bool:
    # Most texts are only words, which a quick look tells.
    if not (_NOT_ONLY_WORDS.search(cell) or "x " in cell or cell.endswith("x")):
        return False
    filled = (line.words for line in lines if line.words)
    return any(tie_between(before[-1].text, after[0].text) for before, after in pairwise(filled))


def tie_between(before: str, after: str) -> int:
    """AMOUNT for a number and its unit or its next three digits, and before an arrow; SUM for a sign and a term."""
    if before[-1:] not in _NUMBER_ENDS and before[-1:] not in _SIGNS and after[:1] not in _SIGNS_AND_ARROWS:
        return 0
    before, after = before.rpartition(" ")[2], after.partition(" ")[0]
    if before[-1:] in _NUMBER_ENDS and (_is_unit(after) or (after[:3].isdecimal() and len(_bare(after)) == 3)):
        return AMOUNT
    if after in _ARROWS or (before[-1:] == "/" and _is_unit(before) and _is_unit(after)):
        return AMOUNT
    return SUM if (before in _SIGNS and _is_term(after)) or (after in _SIGNS and _is_term(before)) else 0


def _bare(word: str) -> str:
    return word.strip("()[].,;:!?'\"’”")


def _is_unit(word: str) -> bool:
    return _bare(word).partition("/")[0].rstrip("23²³") in _UNITS


def _is_term(word: str) -> bool:
    """Such as 3, 2x, y, 5 cm's unit, or a gap to fill in."""
    return len(bare := _bare(word).strip("_")) < 2 or not _NUMBER_ENDS.isdisjoint(bare) or _is_unit(bare)


def kept_together(
    paragraphs: list[Paragraph], width: float, height: float, size: float, smallest: float, leading: float
) -> tuple[float, list[Line]] | None:
    """For text that fits at `size`. Sums give way first, and there is nothing if even amounts cannot stay whole."""
    smallest = max(smallest, size * _LEAST_SHARE)
    for weakest in (SUM, AMOUNT):
        tied = [each._replace(words=_tied(each.words, weakest, width / smallest)) for each in paragraphs]
        found, lines, fits = fit(tied, width, height, size, smallest, leading)
        if fits:
            return found, lines
    return None


def _tied(words: list[Word], weakest: int, room: float) -> list[Word]:
    """What is wider than `room` ems is parted at its weaker ties."""
    groups = [[word] for word in words[:1]]
    for before, word in pairwise(words):
        tie = tie_between(before.text, word.text)
        # A sign at the very end would have a line to itself.
        tie = AMOUNT if tie and word is words[-1] and word.text == "=" else tie
        if tie >= weakest and not (before.hyphenated or word.hyphenated):
            groups[-1].append(word)
        else:
            groups.append([word])
    tied = []
    for group in groups:
        whole = _joined(group) if group[1:] else group[0]
        tied += [whole] if whole.width <= room or not group[1:] else _tied(group, weakest + 1, room)
    return tied


def _joined(words: list[Word]) -> Word:
    start = sum(word.advance for word in words[:-1])
    runs = tuple(run for word in words for run in word.runs)
    return Word(runs, start + words[-1].width, start + words[-1].advance, " ".join(word.text for word in words))
