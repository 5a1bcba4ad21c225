"""Jinja in the user's own templates that runs, but cannot do what it seems to."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from referee.kit import Card

# A line, a problem and a remedy.
Slip = tuple[int, str, str]
# What the cells of a column hold.
Cells = Callable[[str], set[str]]

_LONGEST_LINE = 2000
_YES, _NO = {"true", "yes", "y"}, {"false", "no", "n"}
_LOWERED = ("kind", "group", "effect")
_TESTED = re.compile(
    r"""\b(?:if|and|or|not) \w+\.(\w+) *(?:-?%\}|\}\}|\b(?:else|and|or)\b|(?:==|is) *[Tt]rue|(?:==|is) *[Ff]alse)"""
    r"""|(?:select|reject)attr\(["'](\w+)["']\)"""
)
_COMPARED = re.compile(
    r"""(?:\w\.(\w+) *[=!]= *|(?:select|reject)attr\(["'](\w+)["'], *["'](?:eq|ne|equalto|[=!]=)["'], *)"""
    r"""["']([^"']+)["']"""
)
_BLOCK = re.compile(r"\{%[-+]? *(?:(for|endfor)\b|set (\w+) *=(?=(.{0,100})))")
_ENDS_IN_A_TAG = re.compile(r"(?:\w|\}\}|[.,:;!?)*]) *\{% *(end(?:if|for)) *%\}\r?$")


def logic_slips(text: str, cards: Sequence[Card], is_booklet: bool) -> Iterator[Slip]:
    lines = [line[:_LONGEST_LINE] for line in text.split("\n")]
    cells_of = cache(partial(_cells, cards))
    for number, line in enumerate(lines, 1):
        for problem, remedy in (*_always_true(line, cells_of), *_never_equal(line, cells_of)):
            yield number, problem, remedy
    yield from _lost_totals(text)
    yield from _joined_lines(lines, is_booklet)


def _cells(cards: Sequence[Card], column: str) -> set[str]:
    cells = {card.unformatted.get(column, card.cells.get(column, "")) for card in cards} - {""}
    return {cell.lower() for cell in cells} if column in _LOWERED else cells


def _always_true(line: str, cells_of: Cells) -> Iterator[tuple[str, str]]:
    for column in dict.fromkeys(found[1] or found[2] for found in _TESTED.finditer(line)):
        cells = sorted(cells_of(column))
        answers = {cell.lower() for cell in cells}
        if answers & _NO and answers <= _YES | _NO:
            no = next(cell for cell in cells if cell.lower() in _NO)
            yes = next((cell for cell in cells if cell.lower() in _YES), "yes")
            remedy = f'Compare it with its words: card.{column} == "{yes}", or selectattr("{column}", "eq", "{yes}").'
            yield f'The column {column} is text, like every cell, so "{no}" in it is not false.', remedy


def _never_equal(line: str, cells_of: Cells) -> Iterator[tuple[str, str]]:
    for found in _COMPARED.finditer(line):
        column, wanted = found[1] or found[2], found[3]
        if missed := sorted(cell for cell in cells_of(column) if cell != wanted and cell.lower() == wanted.lower()):
            why = "A template sees that column in lower case" if column in _LOWERED else "Capitals count"
            remedy = f'{why}: write "{missed[0]}" here' + ", or type all its cells alike" * (column not in _LOWERED)
            yield f'"{wanted}" does not match "{missed[0]}" in the column {column}.', f"{remedy}."


def _lost_totals(text: str) -> Iterator[Slip]:
    depth, outside, added_to = 0, set[str](), dict[str, int]()
    for found in _BLOCK.finditer(text):
        depth += {"for": 1, "endfor": -1}.get(found[1], 0)
        if (name := found[2]) and not depth:
            outside.add(name)
        elif name in outside and re.match(rf" *{name} *[-+*~]", found[3]):
            added_to[name] = text.count("\n", 0, found.start()) + 1
        elif found[1] and not depth:
            for name, line in added_to.items():
                if re.search(rf"\{{[{{%][^}}]{{0,200}}(?<![.\w]){name}\b", text[found.end() :]):
                    remedy = f"Begin with {{% set ns = namespace({name}=0) %}}, and write ns.{name} for it everywhere."
                    yield line, f"What a loop adds to {name} is forgotten when the loop ends.", remedy
            added_to = {}


def _joined_lines(lines: list[str], is_booklet: bool) -> Iterator[Slip]:
    """Jinja drops the line break after a tag."""
    is_prose = is_booklet
    for number, (line, below) in enumerate(pairwise(lines), 1):
        if not is_booklet and "textbox" in line:
            is_prose = line.rfind("<textbox") > line.rfind("</textbox")
        found = is_prose and '"\\n"' not in line and _ENDS_IN_A_TAG.search(line)
        is_item = is_booklet and re.match(r" *(?:[-*|]|\d+\.) ", line) and below.strip()
        words_follow = re.match(r" *(?:\{%(?!-).*?%\} *)?(?:[\w*£$€]|\{\{)", below)
        if found and (is_item or words_follow):
            problem = f"The line break after {{% {found[1]} %}} is dropped, so the next words run on."
            yield number, problem, f"To keep it, write {{% {found[1]} +%}}. If they should run on, {{% {found[1]} -%}}."
