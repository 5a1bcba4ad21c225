"""What is drawn in the text's colour but is no letter: formulas, and the lines under and through words."""

from collections.abc import Iterator

from pnp.model.shapes import Outline, Segment, Text, rectangle
from pnp.model.words import Run
from pnp.text.styles import STRUCK, UNDERLINED

# In ems: the top of each line above the baseline, and its thickness.
_HEIGHTS, _THICKNESS = {UNDERLINED: -0.11, STRUCK: 0.31}, 0.06


def placed_runs(text: Text) -> Iterator[tuple[float, float, Run]]:
    """Each run with the start of its baseline, but for the space at the end of a line."""
    for x, y, words in text.lines:
        runs = [run for word in words for run in word.runs]
        if words and words[-1].advance > words[-1].width:
            runs.pop()
        for run in runs:
            yield x, y, run
            x += run.width * text.size


def text_outline(text: Text) -> Outline:
    if "<" not in text.content and "$" not in text.content:
        return ()
    return (*_formulas(text), *_lines(text))


def _formulas(text: Text) -> Iterator[Segment]:
    for x, y, run in placed_runs(text):
        start, size = (x, y - run.rise * text.size), text.size * run.scale
        for verb, points in run.formula.outline if run.formula else ():
            yield verb, tuple([start[index % 2] + length * size for index, length in enumerate(points)])


def _lines(text: Text) -> Outline:
    outline: Outline = ()
    for style, height in _HEIGHTS.items():
        # Left, right and baseline. Neighbours are joined, or a viewer would show a seam between them.
        stretches: list[tuple[float, float, float]] = []
        for x, y, run in placed_runs(text):
            if run.lines & style:
                joined = stretches and stretches[-1][1:] == (x, y)
                stretches.append((stretches.pop()[0] if joined else x, x + run.width * text.size, y))
        for left, right, y in stretches:
            outline += rectangle(left, y - height * text.size, right - left, _THICKNESS * text.size)
    return outline
