"""Wrapping words into lines, and finding the largest size at which they fit a box."""

import math
from operator import attrgetter
from typing import NamedTuple

from pnp.model.shapes import POINT
from pnp.model.words import Paragraph, Word
from pnp.text.direction import reorder

# A line's box, in ems: capitals stand in its middle.
ASCENT, LINE_BOX = 0.89, 1.1
_SLACK = 1e-6
_WIDTH, _HAS_FORMULA = attrgetter("width"), attrgetter("has_formula")


class Line(NamedTuple):
    """`above` and `below` are the further room that a tall formula needs."""

    words: list[Word]
    width: float
    right_to_left: bool
    above: float = 0
    below: float = 0


def wrap(paragraphs: list[Paragraph], room: float) -> list[Line]:
    """Fill lines `room` ems wide. A word that is wider gets a line of its own."""
    lines = []
    room += _SLACK
    for words, direction, has_formula in paragraphs:
        line: list[Word] = []
        used = width = 0.0
        for word in words:
            if (reach := used + word.width) > room and line:
                lines.append(_line(line, width, direction, has_formula))
                line, reach, used = [], word.width, 0.0
            line.append(word)
            width = reach
            used += word.advance
        lines.append(_line(line, width, direction, has_formula))
    return lines


def _line(words: list[Word], width: float, direction: str, has_formula: bool) -> Line:
    if words and (hyphenated := words[-1].hyphenated):
        words[-1] = hyphenated
    if not (direction or has_formula):
        # Most lines of a build are made here, and this way takes half the time.
        return tuple.__new__(Line, (words, width, False, 0, 0))
    above = below = 0.0
    for run in (run for word in words for run in word.runs):
        if run.formula:
            above = max(above, run.formula.above * run.scale + run.rise - ASCENT)
            below = max(below, run.formula.below * run.scale - run.rise - (LINE_BOX - ASCENT))
    return Line([reorder(words)] if direction else words, width, direction == "rtl", above, below)


def text_height(lines: int, leading: float) -> float:
    """In ems."""
    return (lines - 1) * leading + LINE_BOX


def lines_height(lines: list[Line], leading: float) -> float:
    """In ems, with the room for tall formulas."""
    height = text_height(len(lines), leading)
    for line in lines:
        height += line.above + line.below
    return height


def fit(
    paragraphs: list[Paragraph], width: float, height: float, largest: float, smallest: float, leading: float
) -> tuple[float, list[Line], bool]:
    """The size to use, the lines at that size, and whether they fit. If not, the size is `smallest`."""
    size = largest
    has_formula = any(map(_HAS_FORMULA, paragraphs))
    while True:
        room = width / size + _SLACK
        lines = wrap(paragraphs, room)
        needed = lines_height(lines, leading) if has_formula else text_height(len(lines), leading)
        fits = needed * size <= height + _SLACK and max(map(_WIDTH, lines)) <= room
        if fits or size <= smallest:
            return size, lines, fits
        # Steps stop on whole points, so that text which just fits at 9 pt is not printed at 8.9.
        whole = math.ceil(size / POINT - 1.001) * POINT
        size = max(smallest, whole, size * 0.97)


def words_too_many(paragraphs: list[Paragraph], room: float, most_lines: int) -> list[Word]:
    """What must go from the end of the longest paragraph, or else of the whole, for so many lines to hold the rest.

    A template may add short paragraphs of its own to a cell, and those cannot be shortened.
    """
    lines, longest = wrap(paragraphs, room), wrap([max(paragraphs, key=lambda each: len(each.words))], room)
    over = len(lines) - most_lines
    return [word for line in (longest if over < len(longest) else lines)[-over:] for word in line.words]
