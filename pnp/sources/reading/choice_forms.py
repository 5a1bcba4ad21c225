"""Other ways of typing a quiz's choices, rewritten line for line as lettered ones in order."""

import re
from collections.abc import Sequence
from itertools import groupby
from string import ascii_lowercase

_BOX = re.compile(r"(?:[-*] )?(?:\[([ xX])\]|([☐☑☒]))\s++(?=\S)")
_LETTERED = re.compile(r"\(?([a-h])[.)]\s", re.IGNORECASE)
_BETWEEN_COLUMNS = re.compile(r"(?:(?<=\s\s)|(?<=\t))(?=\(?[a-h][.)]\s)", re.IGNORECASE)
_MOST_CHOICES = 8


def with_lettered_choices(lines: Sequence[str]) -> list[str]:
    return _across_columns(_without_boxes(lines))


def _without_boxes(lines: Sequence[str]) -> list[str]:
    """Only under several questions, since a list of things to do has boxes too."""
    rewritten: list[str] = []
    above, questions = "", 0
    for has_boxes, group in groupby(lines, lambda line: bool(_BOX.match(line))):
        run = list(group)
        if has_boxes and 2 <= len(run) <= _MOST_CHOICES and re.search(r"\?|__|…|\.\.\.", above):
            run = [_as_choice(letter, line) for letter, line in zip(ascii_lowercase, run, strict=False)]
            questions += 1
        above = next(filter(None, reversed(run)), "")
        rewritten += run
    return rewritten if questions > 1 else list(lines)


def _as_choice(letter: str, line: str) -> str:
    _, typed, drawn, text = _BOX.split(line, 1)
    return f"{letter}) " * (not _LETTERED.match(text)) + text + " ✓" * ((typed or drawn) not in " ☐")


def _across_columns(lines: list[str]) -> list[str]:
    """Choices that are lettered down their columns, as A and C over B and D."""
    rewritten: list[str] = []
    for are_choices, group in groupby(lines, lambda line: bool(_LETTERED.match(line))):
        run = list(group)
        choices = [choice.strip() for line in run for choice in _BETWEEN_COLUMNS.split(line)] if are_choices else []
        by_letter = {found[1].lower(): choice for choice in choices if (found := _LETTERED.match(choice))}
        letters = ascii_lowercase[: len(choices)]
        if len(run) < len(choices) <= _MOST_CHOICES and set(by_letter) == set(letters):
            ordered = [by_letter[letter] for letter in letters]
            run = [*ordered[: len(run) - 1], "\t".join(ordered[len(run) - 1 :])]
        rewritten += run
    return rewritten
