"""The lines of a typed quiz that give its choices and say which is right."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from pnp.parts.functions.answers import loosely
from pnp.sources.reading.markdown_text import is_rule
from pnp.sources.reading.outside_lines import heads_a_round
from referee.base import limits

QUESTION = "q|question|card|front|frage|pregunta|pergunta|domanda|vraag|pytanie|вопрос"
ANSWER = (
    r"(?:correct |right )?answers?|ans|[ar]\d{0,3}|back|respuesta(?: correcta)?|(?:bonne )?réponse|antwort|lösung"
    "|resposta|risposta|antwoord|odpowiedź|ответ"
)
EXPLANATION = "explanation|explicación|explication|erklärung|explicação|spiegazione|uitleg|wyjaśnienie|пояснение"
_TICK = re.compile(r" ?(?:[✅✔✓]\ufe0f?|\*{0,2}\(correct(?: answer)?\)\*{0,2})", re.IGNORECASE)
_KEY = re.compile(
    r"\W*+(?:answer key|answers|solutions|mark scheme|key)\b(?: (?:and|&|with) explanations)?\W*+(1[\Wa-h].*)?", re.I
)
_KEY_LINE = re.compile(r"[-|* ]*+(?:q|question )?(\d{1,3})\**+ ?[-–.):|]\**+\s*+(.+)", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:[-*] )?\**+(?:(?:correct )?answer|{EXPLANATION})\**+:\**+\s*+", re.IGNORECASE)
_KEY_PAIR = re.compile(r"q?(\d{1,3})\W{0,3}([a-h]|true|false)\b\W*+", re.IGNORECASE)
# Not the word "a".
_LETTER_SHAPE = r"\(?([a-h])(?:\)|[.:](?!\S)|(?=$|[,;]| [-–—(&]| and ))\s*+"
_LETTER = re.compile(_LETTER_SHAPE, re.IGNORECASE)
_BEFORE_A_LETTER = re.compile(rf"[,;&]? ?(?:and )?(?={_LETTER_SHAPE})", re.IGNORECASE)


class KeyEntry(NamedTuple):
    number: str
    row: int
    lines: list[str]


class Key(NamedTuple):
    """`start` is its heading's index."""

    start: int
    entries: list[KeyEntry]
    outside: list[int]


def read_key(lines: Sequence[str]) -> Key:
    """The numbered answers under a heading such as "Answers", after all the questions."""
    start = next((at for at in reversed(range(1, len(lines))) if _KEY.fullmatch(lines[at])), len(lines))
    key, may_go_on = Key(start, [], []), False
    for row, line in enumerate(lines[start:], start + 1):
        if heading := _KEY.fullmatch(line):
            line = heading[1] or ""
        one = _KEY_LINE.fullmatch(line.rstrip("| "))
        is_pairs = line.removeprefix("Q")[:1].isdecimal() and not _KEY_PAIR.sub("", line)
        if pairs := _KEY_PAIR.findall(line) if is_pairs else [one.groups()] if one else []:
            key.entries.extend(KeyEntry(n, row, [_LABEL.sub("", text).replace(" | ", " – ")]) for n, text in pairs)
            may_go_on = True
        elif may_go_on and line.count(" ") > 1 and not (is_rule(line) or heads_a_round(line)):
            key.entries[-1].lines.append(_LABEL.sub("", line))
        else:
            may_go_on = False
            key.outside.extend([row] * bool(line and not is_rule(line) and (line[0] != "|" or key.entries)))
    return key if key.entries else Key(len(lines), [], [])


def choices_in(line: str, count: int, with_colons: bool, may_be_starred: bool) -> list[tuple[str, bool]]:
    """The choices after the first `count`, if the line has the next, and whether each is marked as right."""
    if count >= len("abcdefgh"):
        return []
    is_bold = line.startswith("**") and line.rstrip("✅✔✓\ufe0f ").endswith("**") and line.count("**") == 2
    is_starred = may_be_starred and line.count("*") == 1 and bool(re.search(r"^\*|(?: |\w\w)\*$", line))
    line = line.replace("*" * (1 + is_bold), "") if is_bold or is_starred else line
    sign = "[.):]" if with_colons else "[.)]"
    if not (first := re.match(rf"\**+\(?{ascii_lowercase[count]}{sign}\**+\s++(?=\S)", line, re.IGNORECASE)):
        return []
    texts = [line[first.end() :]]
    for letter in "bcdefgh"[count:]:
        # A later choice may name others, as in "both a) and d)".
        after_a_space = "" if count else rf"| \(?{letter}\)\s"
        texts[-1:] = parts = re.split(rf"(?i)(?:\s\s|\t)\(?{letter}[.)]\s{after_a_space}", texts[-1], maxsplit=1)
        if len(parts) == 1:
            break
    return [_unmarked(text.strip(), is_bold or is_starred) for text in texts]


def truth_and_reason(typed: str) -> tuple[str, str]:
    """An answer to a question with no choices. Only true and false are parted from what follows them."""
    truth = re.fullmatch(r"(?is)(true|false)(?:\.?|(?:[.:]| [-–—])\s++(.+)| \((.+)\))", bare_answer(typed))
    return (truth[1], truth[2] or truth[3] or "") if truth else (typed, "")


def bare_answer(typed: str) -> str:
    return _TICK.sub("", typed).replace("**", "").strip()


def lettered_and_reason(answer: str, choices: Sequence[str]) -> tuple[list[int], str]:
    """The choices that it gives by their letters, and the explanation after them. None if that leaves any doubt."""
    if max(map(len, (answer, *choices))) > limits.CELL_CHARACTERS:
        return [], ""  # its row will be refused, and its markup is slow to read
    places, rest = [], answer
    while (found := _LETTER.match(rest)) and (at := ascii_lowercase.index(found[1].lower())) < len(choices):
        places.append(at)
        rest = rest[found.end() :]
        own = re.escape(choices[at].rstrip("."))
        rest = re.sub(rf"(?i)^[-–—(]? ?{own}\)?(?:[.:](?!\S)|(?=$|[,;]| [-–—(&]| and | [a-h]\)))", "", rest).strip()
        if not (joiner := _BEFORE_A_LETTER.match(rest)) or len(places) > len(choices):
            break
        rest = rest[joiner.end() :]
    rest = rest.lstrip("-–—,; ")
    rest = rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
    names_another = re.search(r"(?:^|[\s(])[a-hA-H]\)|\b(?:and|or|accept|also) [A-H]\b", rest)
    return ([], "") if names_another or loosely(rest) in map(loosely, choices) else (places, rest)


def _unmarked(text: str, is_marked: bool) -> tuple[str, bool]:
    text = re.sub(r"(?<=\S) [❌✗✘]$|^[❌✗✘] (?=\S)", "", text)
    unticked = _TICK.sub("", text).strip() or text
    bold = re.fullmatch(r"\*\*([^*]+)\*\*", unticked)
    return bold[1] if bold else unticked, is_marked or bool(bold) or unticked != text
