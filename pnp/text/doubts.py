"""What in a text will not print as its writer seems to wish."""

import re
from collections.abc import Iterator
from functools import cache

from pnp.text.html_tags import tag_doubts
from pnp.text.markup import decoded, split_marks
from pnp.text.maths_marks import split_formulas, unmarked_formulas
from pnp.text.stars import doubtful_words
from referee.base.patterns import compile_late

_ICON_OR_SLOT = "Write :name: for an icon, or {column} for a cell of the same row."
# Other tools' markup, and what to write instead. Each is narrow enough to pass over sums, sets and percentages.
_FOREIGN = {
    r"(?<![\d%])(?<!\d )%n(?![a-z])|(?<=[^\W\d]{3}[.!?:])%n|\\(?:13|10)\\": r"Write \n for a new line.",
    r"\{\{c\d+::[^{}]{1,200}\}\}": "Export the notes from Anki as plain text, or write the gap as ____.",
    r"\{\{[#/^]?[^\W\d][\w:-]+\}\}|\{\{ +[^\W\d]\w*[_:][\w:-]+ +\}\}|%\{\w{2,}\}": _ICON_OR_SLOT,
    r"<(?:icon|sym|sym-auto|ic)[ :=][^<>]{1,60}>|<sym(?:-auto)?>|\[icon[ :=][^\[\]]{1,60}\]": _ICON_OR_SLOT,
    r"(?i:\[/(?:[bius]|su[bp]|colou?r|size|font|url|img|center|list|quote)\])": "Use HTML's tags: <b>…</b>.",
    r"\[sound:[^\[\]]{1,200}\]": "Take it out.",
    r"\[/(?:latex|\$\$?)\]|\\\([^\n]{1,200}?\\\)|\\\[[^\n]{1,200}?\\\]": "Put a formula between two $ signs.",
    r"\\(?:d?frac|sqrt|textbf|textit|emph)\{": "Put a formula between two $ signs, with no space just inside them.",
}
# Not "Vitamin C:", nor one of the choices A to D.
_MAY_BE_PATH = compile_late(r"(?:^|(?<=[a-z]{2} )(?<![Vv]itamin ))[C-H]:\\[nN][a-z]\S*")


def doubts(content: str) -> Iterator[tuple[str, str, str]]:
    """The text at fault, the problem and the remedy."""
    parts = split_formulas(content)
    for typed in parts[1::2]:
        from pnp.text.maths import formula

        _, problem, remedy = formula(decoded(typed))
        if problem:
            shown = typed if len(typed) <= 60 else f"{typed[:59]}…"
            problem = f"The formula {shown} cannot be read, so it prints as typed: {problem}."
            yield typed, problem, f"{remedy} If it is no formula, write its first $ as &#36;."
    words = " ".join(parts[::2])
    if typed := next(unmarked_formulas(words), ""):
        inner = typed.rstrip("$")
        example = f"{inner}\\,{typed[len(inner) :]}" if len(typed) <= 60 else r"$2x\,$"
        problem = f'"{typed[:60]}" prints with its dollar signs, since a formula needs a backslash, ^ or _ in it.'
        yield typed, problem, f'Take the signs out, or write "{example}" to make it a formula.'
    if "<" in words:
        yield from tag_doubts(split_marks(content))
    for word in doubtful_words(words) if "*" in words else ():
        yield word, f'"{word}" prints with its stars.', r"For italics write <i>…</i>; for times write × or \*."
    for path in _MAY_BE_PATH.findall(words):
        if "\n" in "".join(split_marks(path)):
            yield (
                path,
                f'"{path[:60]}" looks like a path, but its \\n starts a new line.',
                "For a backslash, write &#92;.",
            )
    # One of each kind is enough.
    for kind, found in {found.lastindex or 1: found for found in _foreign().finditer(words)}.items():
        remedy = list(_FOREIGN.values())[kind - 1]
        yield found[0], f'"{found[0][:60]}" looks like another program\'s markup, and prints as typed.', remedy


@cache
def _foreign() -> re.Pattern[str]:
    return re.compile("|".join(f"({pattern})" for pattern in _FOREIGN))
