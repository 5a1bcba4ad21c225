"""Jinja in the user's own templates that runs, but cannot do what it seems to."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from referee.kit import Card
from referee.kit.card_table import deck_key
from referee.tables.above_header import named_rows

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
_ORDERED = re.compile(r"""(?:\w\.\w+ *[<>]=? *|attr\(["']\w+["'], *["'](?:[gl][te]|[<>]=?)["'], *)["'](\d[^"']*)["']""")
_IN_ORDER = re.compile(r"""in_order\(cards\((?:["']([^"']+)["'])?\), *["']([^"']+)["']\)\.rows""")
_WITH_SIGNS = re.compile(r"([£$€¥]?) ?\{\{ *\w+\.(\w+) *\}\}(?= ?(%(?!\})|[£$€¥]|[^\W\d_]{1,6}\b|°[CF]?)?)")
# No heading gives this key.
_ROW = " row"
_BLOCK = re.compile(r"\{%[-+]? *(?:(for|endfor)\b|set (\w+) *=(?=(.{0,100})))")
_ENDS_IN_A_TAG = re.compile(r"(?:\w|\}\}|[.,:;!?)*]) *\{% *(end(?:if|for)) *%\}\r?$")


def logic_slips(text: str, cards: Sequence[Card], is_booklet: bool) -> Iterator[Slip]:
    lines = [line[:_LONGEST_LINE] for line in text.split("\n")]
    cells_of = cache(partial(_cells, cards))
    for number, line in enumerate(lines, 1):
        for problem, remedy in (
            *_always_true(line, cells_of),
            *_never_equal(line, cells_of),
            *_compared_as_text(line),
            *_unordered(line, cards),
            *_doubled_signs(line, cards),
        ):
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
        cells = cells_of(column)
        alike = next((answers for answers in (_YES, _NO) if wanted.lower() in answers), {wanted.lower()})
        if missed := sorted(
            cell for cell in cells if cell.lower() in alike and not re.search(f"[\"']{re.escape(cell)}[\"']", line)
        ):
            remedy = f'Write "{missed[0]}" here.' if wanted not in cells else "Type all of its cells alike."
            why = " A template sees that column in lower case." * (column in _LOWERED)
            yield f'"{wanted}" does not match "{missed[0]}" in the column {column}.{why}', remedy


def _compared_as_text(line: str) -> Iterator[tuple[str, str]]:
    for found in _ORDERED.finditer(line):
        if not re.fullmatch(r"[\d.]+%?|\d{4}-\d\d(?:-\d\d)?", found[1]):
            remedy = 'Write a date like "1950-01-31", in the cells too. Keep measures as plain numbers in one unit.'
            yield f'"{found[1]}" is compared as text, a letter at a time.', remedy


def _unordered(line: str, cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    """A layout asks which rows were `doubtful`, but whoever takes only the `rows` would never learn of them."""
    if found := _IN_ORDER.search(line):
        from pnp.parts.functions.ordering import in_order
        from pnp.parts.shown_cells import shown_cells

        deck, column = deck_key(found[1] or ""), found[2]
        chosen = [card for card in cards if card.qty and deck in ("", card.deck)]
        if chosen and column not in chosen[0].cells:
            yield f'There is no column "{column}" to put the cards in order.', "Write its heading, in lower case."
            return
        rows = [{**card.cells, **shown_cells(card.cells, card.unformatted), _ROW: card.row} for card in chosen]
        if doubtful := in_order(0, rows, column)["doubtful"]:
            named = named_rows([row[_ROW] for row in doubtful])
            problem = f"The {column} in {named} cannot be put in order, so all the cards stay in the table's order."
            yield problem, "Fill in each, with plain numbers in one unit or dates like 1969-07-20."


def _doubled_signs(line: str, cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    for before, column, after in _WITH_SIGNS.findall(line):
        for sign, pattern in ((before, rf"{re.escape(before)} ?\d.*"), (after, rf"[^a-z]*\d ?{re.escape(after)}")):
            cells = (card.cells.get(column, "") for card in cards if sign and card.qty)
            if cell := next((cell for cell in cells if re.fullmatch(pattern, cell)), ""):
                problem = f'The column {column} has its own {sign}, as in "{cell[:20]}", so {sign} prints twice.'
                yield problem, "Take it out here, or out of the cells."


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
