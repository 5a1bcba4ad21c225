"""The lines of a typed quiz that give its choices and say which is right."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from pnp.parts.functions.answers import loosely
from pnp.sources.reading.markdown_text import is_rule

ANSWER = r"(?:correct |right )?answers?|a\d{0,3}|back|respuesta(?: correcta)?|(?:bonne )?réponse|antwort|lösung"
EXPLANATION = r"explanation|explicación|explication|erklärung"
_TICK = re.compile(r" ?(?:[✅✔✓]\ufe0f?|\*{0,2}\(correct(?: answer)?\)\*{0,2})", re.IGNORECASE)
_KEY = re.compile(r"\W*+(?:answer key|answers|solutions|key)\b(?: (?:and|&|with) explanations)?\W*+(1\W.*)?", re.I)
_KEY_LINE = re.compile(r"[-|* ]*+(?:q|question )?(\d{1,3})\**+ ?[-–.):|]\**+\s*+(.+)", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:[-*] )?\**+(?:(?:correct )?answer|{EXPLANATION})\**+:\**+\s*+", re.IGNORECASE)
_KEY_PAIR = re.compile(r"(\d{1,3})\W{0,3}([a-h]|true|false)\b\W*+", re.IGNORECASE)
_LETTER_AND_MORE = re.compile(r"\(?([a-h])(?:[.):]|(?= [-–—(]))\s*+(.*)", re.IGNORECASE | re.DOTALL)


class Key(NamedTuple):
    """`start` is its heading's index. `answers` has each question's number, with its answer's row and lines."""

    start: int
    answers: dict[str, tuple[int, list[str]]]
    outside: list[int]


def read_key(lines: Sequence[str]) -> Key:
    """The numbered answers under a heading such as "Answers", after all the questions."""
    start = next((at for at in reversed(range(1, len(lines))) if _KEY.fullmatch(lines[at])), len(lines))
    key = Key(start, {}, [])
    last: list[str] = []
    for row, line in enumerate(lines[start:], start + 1):
        if heading := _KEY.fullmatch(line):
            line = heading[1] or ""
        one = _KEY_LINE.fullmatch(line.rstrip("| "))
        is_pairs = line[:1].isdecimal() and not _KEY_PAIR.sub("", line)
        pairs = _KEY_PAIR.findall(line) if is_pairs else [one.groups()] if one else []
        if pairs and key.answers.keys().isdisjoint(number for number, _ in pairs):
            for number, text in pairs:
                last = [_LABEL.sub("", text).replace(" | ", " – ")]
                key.answers[number] = row, last
        elif line and last and not is_rule(line) and not pairs:
            last.append(_LABEL.sub("", line))
        else:
            last = []
            key.outside.extend([row] * bool(line and not is_rule(line) and (line[0] != "|" or key.answers)))
    return key if key.answers else Key(len(lines), {}, [])


def choices_in(line: str, count: int, with_colons: bool, stars_tick: bool) -> list[tuple[str, bool]]:
    """The choices after the first `count`, if the line has the next, and whether each is ticked, starred or bold."""
    if count >= len("abcdefgh"):
        return []
    is_bold = line.startswith("**") and line.rstrip("✅✔✓\ufe0f ").endswith("**") and line.count("**") == 2
    is_starred = stars_tick and line.count("*") == 1 and "*" in (line[0], line[-1]) and not line.endswith("\\*")
    line = line.replace("*" * (1 + is_bold), "") if is_bold or is_starred else line
    sign = "[.):]" if with_colons else "[.)]"
    if not (first := re.match(rf"\**+\(?{ascii_lowercase[count]}{sign}\**+\s++(?=\S)", line, re.IGNORECASE)):
        return []
    texts = [line[first.end() :]]
    for letter in "" if count else "bcdefgh":
        texts[-1:] = parts = re.split(rf"(?i)(?:\s\s|\t)\(?{letter}[.)]\s| \(?{letter}\)\s", texts[-1], maxsplit=1)
        if len(parts) == 1:
            break
    return [_unmarked(text.strip(), is_bold or is_starred) for text in texts]


def answer_and_reason(typed: str, choices: Sequence[str]) -> tuple[str, str]:
    """A letter apart from the explanation after it. What may name another choice stays whole, for the quiz to read."""
    bare = _TICK.sub("", typed).replace("**", "").strip()
    if not choices:
        truth = re.fullmatch(r"(?is)(true|false)(?:\.?|(?:[.:]| [-–—])\s++(.+)| \((.+)\))", bare)
        return (truth[1], truth[2] or truth[3] or "") if truth else (typed, "")
    found = _LETTER_AND_MORE.fullmatch(bare)
    if not found or (at := ascii_lowercase.index(found[1].lower())) >= len(choices):
        return typed if bare in choices and typed in choices else bare, ""
    rest = found[2].lstrip("-–— ")
    rest = rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
    if own := re.match(rf"{re.escape(choices[at].rstrip('.'))}(?:[.:]?$|[.:]\s| [-–—] | (?=\())", rest, re.IGNORECASE):
        rest = rest[own.end() :].strip()
    names_another = re.search(r"(?:^|[,;&] ?|\b(?:and|or|accept|also) )\(?[A-H](?:[.)]|$| \()", rest)
    return (bare, "") if names_another or loosely(rest) in map(loosely, choices) else (found[1].upper(), rest)


def _unmarked(text: str, is_marked: bool) -> tuple[str, bool]:
    unticked = _TICK.sub("", text).strip() or text
    bold = re.fullmatch(r"\*\*([^*]+)\*\*", unticked)
    return bold[1] if bold else unticked, is_marked or bool(bold) or unticked != text
