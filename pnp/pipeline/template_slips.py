"""Marks in the user's own templates that would print as they were typed."""

import re
from collections.abc import Iterator
from contextlib import suppress

from pnp.pipeline.logic_slips import logic_slips
from pnp.sources.source import Source
from pnp.text.maths_marks import split_formulas
from referee.base.faults import Fault, FaultError, Place
from referee.games import rules_for

_JINJA = re.compile(
    r"\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)|\{#.*?(?:#\}|\Z)|^```.*?(?:^```|\Z)", re.DOTALL | re.MULTILINE
)
_SLOT = re.compile(r"\{[^\W\d][\w.-]*\}")
_IN_SINGLE_BRACES = re.compile(r"\{ ?((?:game|card|part)\.\w+) ?\}")
# One sign before a small letter is more likely a hashtag.
_CRAMPED_HEADING = re.compile(r"(#{2,3}(?=[^\W\d_])|#(?=[A-Z]))")
_ROW = re.compile(r"\|.*\|.*\|\s*")
_MOST_TOLD = 10


def template_slips(source: Source) -> list[Fault]:
    found: list[Fault] = []
    for file in [name for name, is_own in source.kit.reads.items() if is_own and name.endswith((".md.j2", ".svg.j2"))]:
        with suppress(FaultError):
            # Each line keeps its number.
            text = source.kit.read_text(file)
            lines = _JINJA.sub(lambda code: "…" + "\n…" * code[0].count("\n"), text).split("\n")
            for number, problem, remedy in (
                *_single_braces(lines),
                *logic_slips(text, source.cards, file.endswith(".md.j2")),
                *_of_markdown(source, lines * file.endswith(".md.j2")),
            ):
                found.append(Fault(Place(file, line=number), problem, remedy, True, "template-slip"))
                if len(found) == _MOST_TOLD:
                    return found
    return found


def _single_braces(lines: list[str]) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(lines, 1):
        for found in _IN_SINGLE_BRACES.finditer(line):
            yield number, f"{found[0]} prints as it stands.", f"Give it two braces on each side: {{{{ {found[1]} }}}}."


def _of_markdown(source: Source, lines: list[str]) -> Iterator[tuple[int, str, str]]:
    for number, (above, line, below) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False), 1):
        if heading := _CRAMPED_HEADING.match(line):
            remedy = f"For a heading, put a space after {heading[1]}. To print the sign, write \\#."
            yield number, f'"{line[:40]}" prints as it stands.', remedy
        elif not above.strip() and _ROW.fullmatch(line) and _ROW.fullmatch(below) and below.strip("|-: \r…"):
            dashes = "|---" * (line.count("|") - 1)
            yield number, "This table prints as plain text, with its bars.", f"Under this line, add {dashes}|"
        for slot in _SLOT.findall(" ".join(split_formulas(line)[::2])):
            if _is_slot_of_rules(source, slot):
                remedy = f'In a booklet, write {{{{ named("{slot[1:-1]}") }}}}.'
                yield number, f"{slot} is filled in only in rules.csv, so here it prints as it stands.", remedy
            elif meant := _value_meant(source, slot[1:-1]):
                yield number, f"{slot} prints as it stands.", f"For its value, write {{{{ {meant} }}}}."


def _value_meant(source: Source, name: str) -> str:
    """How a template reads the setting of this name, or a card's cell that is named like fox.qty."""
    id, _, column = name.partition(".")
    if any(card.id == id and (column in card.cells or column == "qty") for card in source.cards):
        return f'(cards() | selectattr("id", "eq", "{id}") | first).{column}'
    return f"game.{name}" if name.isidentifier() and name in source.game.settings else ""


def _is_slot_of_rules(source: Source, slot: str) -> bool:
    name = source.game.referee
    rules = rules_for(source.kit.with_cards(name, source.cards), name)
    return rules is not None and not any(rules.rule_texts.slots.slips(slot))
