"""Noticing that a column of translations no longer stands beside the English that it translates."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from pnp.parts.strings_table import StringsRow
from referee.base.faults import Fault

_OUT_OF_ORDER = "translations-out-of-order"
_FEWEST_ROWS = 5
_FURTHEST = 2
# How much better a run of rows must fit their neighbours' translations than their own, in all and for each row.
_ENOUGH, _EACH = 3.0, 0.1
_KEPT_AS_IT_IS = re.compile(r"\{\w+\}|:[a-z-]+:|\d+|\*\*")


class _Look(NamedTuple):
    """What a translation has in common with its English, in any language."""

    length: float
    kept: frozenset[str]
    is_sentence: bool


def order_fault(entries: Sequence[StringsRow]) -> Fault | None:
    """A warning, since it goes only by what the texts look like."""
    filled = [entry for entry in entries if entry.translation and not entry.is_same]
    if len(filled) < _FEWEST_ROWS:
        return None
    scale = sum(len(row.english) for row in filled) / sum(len(row.translation) for row in filled)
    if _is_sorted([row.translation for row in filled]) and _fit_only_by_chance(filled, scale):
        problem = (
            "The translations are in alphabetical order, and do not fit their English. Was one column sorted alone?"
        )
        remedy = "Undo the sorting, or paste the translations again. To sort, select all the columns first."
        return Fault(filled[0].place, problem, remedy, True, _OUT_OF_ORDER)
    english = [_look(row.english, 1) for row in entries]
    translated = [_look(row.translation, scale) if row.translation and not row.is_same else None for row in entries]
    runs = ((*_best_run(english, translated, by), by) for by in range(-_FURTHEST, _FURTHEST + 1) if by)
    gain, start, end, by = max(runs)
    if gain < _ENOUGH or end - start < _FEWEST_ROWS - 1:
        return None
    first, way = entries[start], "above" if by < 0 else "below"
    problem = (
        f"From about here to row {entries[end].place.row}, each translation seems to be that of the row "
        f"{'two ' * (abs(by) == 2)}{way}."
    )
    remedy = f"Move those cells {'up' if by < 0 else 'down'}, so that each stands beside its English."
    return Fault(first.place, problem, remedy, True, _OUT_OF_ORDER)


def _is_sorted(texts: Sequence[str]) -> bool:
    """Spreadsheets differ over signs and accents, so only texts that begin with a plain letter count."""
    firsts = [text[:1].lower() for text in texts if text[:1].isascii() and text[:1].isalpha()]
    steps = [one < other for one, other in pairwise(firsts) if one != other]
    return len(steps) > 8 and sum(steps) > 0.9 * len(steps)


def _fit_only_by_chance(rows: Sequence[StringsRow], scale: float) -> bool:
    """No better than they fit distant rows. Single words all look alike, and show nothing."""
    looks = [(_look(row.english, 1), _look(row.translation, scale)) for row in rows]
    own = fmean(_misfit(*pair) for pair in looks)
    far = fmean(_misfit(english, looks[at - len(looks) // 2][1]) for at, (english, _) in enumerate(looks))
    return own > max(0.5, 0.7 * far)


def _look(text: str, scale: float) -> _Look:
    kept = frozenset(_KEPT_AS_IT_IS.findall(text.lower()))
    return _Look(math.log(len(text) * scale + 8), kept, text.rstrip('*"”» ')[-1:] in tuple(".!?。؟！？।"))


def _misfit(one: _Look, other: _Look) -> float:
    return (
        min(1.5, abs(one.length - other.length)) + (one.kept != other.kept) + (one.is_sentence != other.is_sentence) / 2
    )


def _best_run(english: Sequence[_Look], translated: Sequence[_Look | None], by: int) -> tuple[float, int, int]:
    """How much better it fits the English `by` rows on, and its first and last index."""
    best, gain, start = (0.0, 0, 0), 0.0, 0
    for at, look in enumerate(translated):
        if look and 0 <= at + by < len(english):
            start = start if gain else at
            gain = max(0, gain + _misfit(english[at], look) - _misfit(english[at + by], look) - _EACH)
            best = max(best, (gain, start, at))
    return best
