"""Words that are hard to read on two lines: a number and its unit, and the terms of a sum."""

from itertools import pairwise

from pnp.model.words import Paragraph, Word
from pnp.text.breaks import AMOUNT, SUM, tie_between
from pnp.text.fitting import Line, fit

# Text shrinks to this share of its size, at most, to keep them together.
_LEAST_SHARE = 0.75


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
        if tie_between(before.text, word.text) >= weakest and not (before.hyphenated or word.hyphenated):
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
