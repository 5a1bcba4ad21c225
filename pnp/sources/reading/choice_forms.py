"""Other ways of typing a quiz's choices, rewritten line for line as lettered ones in order."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from string import ascii_lowercase

_BOX = re.compile(r"(?:[-*] )?(?:\[([ xX])\]|([☐☑☒]))\s++(?=\S)")
_TABBED = re.compile(r"([A-H])\t\s*+([^\t]++)$")
_BULLET = re.compile(r"[-*•◦]\s++(?!\**+\(?[A-Ha-h][.)])(?=\S)")
_BARE_NUMBER = re.compile(r"^(\d{1,3})\t(?=[^\t]++$)")
_LETTERED = re.compile(r"\(?([a-h])[.)]\s", re.IGNORECASE)
_BETWEEN_COLUMNS = re.compile(r"(?:(?<=\s\s)|(?<=\t))(?=\(?[a-h][.)]\s)", re.IGNORECASE)
_MOST_CHOICES = 8


def with_lettered_choices(lines: Sequence[str]) -> list[str]:
    lines = _under_questions(lines, _BOX, _from_box)
    lines = _under_questions(lines, _TABBED, _from_tabbed)
    lines = _under_questions(lines, _BULLET, _from_bullet, must_show="[✓✔✅]")
    return _across_columns(_with_stops(lines))


def _under_questions(
    lines: Sequence[str], form: re.Pattern[str], as_choice: Callable[[str, str], str], must_show: str = ""
) -> list[str]:
    """Only under several questions, since a list of things to do has boxes too, and an alphabet has letters."""
    rewritten: list[str] = []
    above, questions = "", 0
    for has_form, group in groupby(lines, lambda line: bool(form.match(line))):
        run = list(group)
        are_choices = has_form and 2 <= len(run) <= _MOST_CHOICES and re.search(must_show, "".join(run))
        is_asked = bool(re.search(r"\?|__|…|\.\.\.", above))
        if are_choices and (is_asked or re.match(r"Q?\d{1,3}[.)\t]", above)):
            run = [as_choice(letter, line) for letter, line in zip(ascii_lowercase, run, strict=False)]
            questions += is_asked
        above = next(filter(None, reversed(run)), "")
        rewritten += run
    return rewritten if questions > 1 else list(lines)


def _from_box(letter: str, line: str) -> str:
    _, typed, drawn, text = _BOX.split(line, 1)
    return f"{letter}) " * (not _LETTERED.match(text)) + text + " ✓" * ((typed or drawn) not in " ☐")


def _from_tabbed(letter: str, line: str) -> str:
    """As an exam paper has it, with no stop after the letter."""
    return _TABBED.sub(r"\1) \2", line) if line[0].lower() == letter else line


def _from_bullet(letter: str, line: str) -> str:
    return _BULLET.sub(f"{letter}) ", line, 1)


def _with_stops(lines: list[str]) -> list[str]:
    """Where there are choices, a number and a tab begin a question."""
    return [_BARE_NUMBER.sub(r"\1. ", line) for line in lines] if any(map(_LETTERED.match, lines)) else lines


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
