"""A workbook's bold, italic, underline, strike-through, superscript and subscript, as cell markup and back."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from referee.base.patterns import compile_late

Emphasis = frozenset[str]
"""Names of tags."""
Run = tuple[str, Emphasis]

NO_EMPHASIS: Emphasis = frozenset()
_TAGS = ("b", "i", "u", "s", "sup", "sub")
_TAG = compile_late(f"<(/?)({'|'.join(_TAGS)})>")


def markup(runs: Sequence[Run]) -> str:
    """Properly nested tags, closed at the end of each line. Space around the whole is dropped, as from any cell."""
    whole = "".join(text for text, _ in runs)
    if len(runs) == 1 and "\n" not in whole:
        opening, closing = _tags_around(runs[0][1])
        return whole.strip() and f"{opening}{whole.strip()}{closing}"
    start, end = len(whole) - len(whole.lstrip()), len(whole.rstrip())
    written: list[str] = []
    opened: list[str] = []
    position = 0
    for text, emphasis in runs:
        for piece in filter(None, re.split("(\r?\n)", text[max(start - position, 0) : max(end - position, 0)])):
            wanted = NO_EMPHASIS if piece.endswith("\n") else emphasis
            while not wanted.issuperset(opened):
                written.append(f"</{opened.pop()}>")
            new = [tag for tag in _TAGS if tag in wanted and tag not in opened]
            written += [*(f"<{tag}>" for tag in new), piece]
            opened += new
        position += len(text)
    return "".join((*written, *(f"</{tag}>" for tag in reversed(opened))))


@cache
def _tags_around(emphasis: Emphasis) -> tuple[str, str]:
    tags = [tag for tag in _TAGS if tag in emphasis]
    return "".join(f"<{tag}>" for tag in tags), "".join(f"</{tag}>" for tag in reversed(tags))


def runs_of(text: str) -> list[Run]:
    """The runs for which `markup` writes exactly this text; failing that, the text as one plain run."""
    runs: list[Run] = []
    emphasis = NO_EMPHASIS
    pieces = ["", "", *_TAG.split(text)]
    for closing, tag, piece in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if tag:
            emphasis = emphasis - {tag} if closing else emphasis | {tag}
        if piece:
            runs.append((piece, emphasis))
    possible = runs and not any(tags >= {"sup", "sub"} for _, tags in runs)
    return runs if possible and markup(runs) == text else [(text, NO_EMPHASIS)]


def without_emphasis(text: str) -> str:
    return "".join(piece for piece, _ in runs_of(text)) if "<" in text else text


def without_tags(runs: Iterable[Run], *tags: str) -> list[Run]:
    return [(text, emphasis.difference(tags)) for text, emphasis in runs]
