"""A booklet's prose as passages that a table can translate: each paragraph, heading, list item, cell and caption.

A passage is cut from the template, not from what it writes, so its translation holds whatever the cards are.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from referee.base.patterns import compile_late

# The functions that a marked template calls.
IS_REWORDED, REWORDED = "_is_reworded", "_reworded"

_SLOT = compile_late(r"\{(\w+)\}")
_NO_WORDS = compile_late(r"\{[^{}]*\}|:[\w-]+:|</?\w+>|&#?\w+;|\\n")
_QUOTED = r"""(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|[^"'])*?"""
_TAG = compile_late(
    r"\{%[-+]?\s*raw\s*[-+]?%\}.*?(?:\{%[-+]?\s*endraw\s*[-+]?%\}|\Z)|\{#.*?#\}"
    rf"|\{{%{_QUOTED}%\}}|\{{\{{{_QUOTED}\}}\}}(?!\}})",
    re.DOTALL,
)
_OPENING = compile_late(r"\{[{%#]")
_MOST_SLOTS_FILLED = 40
# With more, the marks would take a template past the limit on its size. It can still be translated as a whole.
_MOST_PASSAGES = 800
# While a template is cut up, each tag is filled with one of these, so that positions stay as they are.
_VALUE, _STATEMENT, _ADDRESS = "\x01", "\x02", "\x03"
_PICTURE_MARKS = compile_late(r"!\[([^\]]{0,1000})\]\([^)\n]{0,500}\)")
_LEAD = compile_late(r"[ \t>\x02]*(#+ |[-*+] |\d+[.)] )? *(?:\*\*[A-Z]{1,2}[\d\x01]+\*\* *)?")
_RUN, _CELL = re.compile(r"[^\x02\x03]+"), re.compile(r"(?:\\\||[^\x02\x03|])+")
_UNTELLING = ("", "_", "named", "listed", "symbol_list", "if", "else", "and", "or")
_COLUMNS = ("name", "value", "qty", "text", "plural", "counted")


class ProseSpan(NamedTuple):
    """`values` has the expression behind each {slot} of `english`."""

    start: int
    end: int
    english: str
    values: Mapping[str, str]


def has_words(text: str) -> bool:
    """Whether anything in it could be translated."""
    return any(map(str.isalpha, _NO_WORDS.sub("", text)))


def fill_slots(text: str, values: Mapping[str, object], written: Callable[[object], str] = str) -> str:
    """A translation that starts a sentence with a slot may give it a capital: {Name} for {name}."""

    def value(slot: re.Match[str]) -> str:
        name = slot[1] if slot[1] in values else next((key for key in values if key.lower() == slot[1].lower()), "")
        if not name:
            return slot[0]
        words = written(values[name])
        return words[:1].upper() + words[1:] if name != slot[1] and slot[1][0].isupper() else words

    return _SLOT.sub(value, text, count=_MOST_SLOTS_FILLED)


def with_passages_marked(source: str) -> str:
    """The same template, line for line, but one that asks at each passage whether it has other words."""
    parts, done = [], 0
    found = list(islice(passages(source), _MOST_PASSAGES + 1))
    for start, end, english, values in found if len(found) <= _MOST_PASSAGES else ():
        own, key = source[start:end], json.dumps(english, ensure_ascii=False)
        given = ", ".join(f'"{name}": ({expression})' for name, expression in values.items())
        before, after = "-" if own.startswith("{{-") else "+", "-" if own.endswith("-}}") else "+"
        parts += [
            source[done:start],
            f"{{%{before} if not {IS_REWORDED}({key}) %}}{own}",
            f"{{% else %}}{{{{ {REWORDED}({key}, {{{given}}}) }}}}{{% endif {after}%}}",
        ]
        done = end
    return "".join([*parts, source[done:]])


def passages(source: str) -> Iterator[ProseSpan]:
    if re.search("[\x01-\x03]", source):
        return
    values: dict[int, str] = {}
    parts, at = [], 0
    while opening := _OPENING.search(source, at):
        if not (tag := _TAG.match(source, opening.start())):
            return  # Jinja will tell of a tag that is not closed.
        if opening[0] == "{{":
            values[tag.start()] = tag[0]
        parts += [source[at : tag.start()], (_VALUE if opening[0] == "{{" else _STATEMENT) * len(tag[0])]
        at = tag.end()
    plain = "".join([*parts, source[at:]])
    plain = _PICTURE_MARKS.sub(lambda mark: f"{_ADDRESS * 2}{mark[1]}".ljust(len(mark[0]), _ADDRESS), plain)
    for start, end in _spans(plain):
        if sum(index in values for index in range(start, end)) > _MOST_SLOTS_FILLED:
            continue
        passage = _passage(plain, start, end, values)
        if _is_prose(passage.english) and plain[end - 1] != "{":
            yield passage


def _is_prose(text: str) -> bool:
    """A lone letter is a label, unless it is the article of a slot."""
    return bool(re.search(r"[^\W\d_]{2}", _NO_WORDS.sub("", text)) or re.search(r"\b[Aa] \**\{", text))


def _spans(plain: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    at, runs_on = 0, False
    for line in plain.split("\n"):
        lead = _LEAD.match(line)
        assert lead
        is_row = line[lead.end() :].startswith("|")
        found = [
            (at + run.end() - len(run[0].lstrip()), at + run.start() + len(run[0].rstrip().rstrip("\\").rstrip()))
            for run in (_CELL if is_row else _RUN).finditer(line, lead.end())
            if run[0].strip(" \t\r\\")
        ]
        # A line that only prints a value is often a block of its own, such as a rule.
        is_prose = bool(found) and not is_row and bool(line[lead.end() :].strip(f"{_VALUE} \r\t_*-`"))
        if runs_on and is_prose and not plain[spans[-1][1] : found[0][0]].strip(" \t\r\n>"):
            found[0] = spans.pop()[0], found[0][1]
        spans += found
        runs_on = is_prose and "#" not in (lead[1] or "") and not line.rstrip("\r").endswith("  ")
        at += len(line) + 1
    return spans


def _passage(plain: str, start: int, end: int, tags: Mapping[int, str]) -> ProseSpan:
    values: dict[str, str] = {}
    parts, at = [], start
    while (found := plain.find(_VALUE, at, end)) >= 0:
        expression = re.sub(r"\s*\n\s*", " ", tags[found][2:-2].strip("-+")).strip()
        name = stem = _slot_name(expression)
        for number in range(2, len(values) + 3):
            if values.setdefault(name, expression) == expression:
                break
            name = f"{stem}{number}"
        parts += [plain[at:found], f"{{{name}}}"]
        at = found + len(tags[found])
    english = " ".join(re.sub(r"\n[ \t>]*", " ", "".join([*parts, plain[at:end]])).split())
    return ProseSpan(start, end, english, values)


def _slot_name(expression: str) -> str:
    """A word or two that tell a translator what is printed there."""
    names = []
    for chain in re.findall(r"[a-z_][\w.-]*", expression.partition("|")[0].lower().replace("()", ""), re.ASCII):
        *holders, last = re.sub("-+", "_", chain.strip(".-")).split(".")
        names.append(f"{holders[-1]}_{last}" if holders and last in _COLUMNS else last)
    return "_".join([name for name in names if name not in _UNTELLING][:2]) or "value"
