"""Tables and lists in Markdown, as they are copied from a chat. Each line keeps its number."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pnp.text.maths_marks import split_formulas
from referee.tables.above_header import named_rows, quoted_row
from referee.tables.delimited import Records, check_cell_count
from referee.tables.grid import Doubt

_RULE = re.compile(r"\|?(?: *+:?-++:? *+(?:\||$))++")
_BAR = re.compile(r"(?<!\\)\|")
_CODE = re.compile(r"(?<![`\\\w])(`{1,3})(?!`)(.{1,300}?)(?<!`)\1(?!`)")
_MATHS = re.compile(r"\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]")
_ESCAPED = re.compile(r"\\([-!#$%&()+.:<=>\[\\\]_`{|}~])")
_MARKUP = re.compile(r"[\\*<&${:]")
_ITEM = re.compile(r" *+(?:([-*•])|\d{1,3}[.)]) ++(?=\S)")
_TERM = re.compile(r"\*\*([^*]++)(?:(?<=:)\*\*|\*\* ?[:—]|\*\* [-–]) *+(?=\S)")
_MOST_AROUND = 3
_TOO_MANY = Doubt("This row has more cells than the row of headings.", "Write \\| for a bar (|) inside a cell.")
_SECOND_TABLE = Doubt(
    "This row heads another table, with other headings, but is read as a card.",
    "Give both tables the same headings, or put each in a file of its own.",
    True,
    "second-table",
)


class MarkdownList(NamedTuple):
    """`is_divided` says that each bold term now has a tab before its definition."""

    lines: list[str]
    had_marks: bool
    is_divided: bool
    remarks: tuple[str, ...]


def markdown_table(lines: Sequence[str], file: str) -> Records | None:
    """Only if a row of dashes marks the headings. Quotation marks are text here, unlike in a CSV file."""
    rules = [at for at, line in enumerate(lines) if at and "|" in lines[at - 1] and _is_rule(line)]
    if not rules:
        return None
    check_cell_count("".join(lines), "|", file)
    fields = [[_as_cell(cell) for cell in _BAR.split(re.sub(r"(?<!\\)\|$", "", line.rstrip()))] for line in lines]
    # A card may have a single dash for each cell.
    rules = [rules[0], *(at for at in rules[1:] if "--" in lines[at])]
    for at in rules:
        fields[at - 1 : at + 1] = [[re.sub(r"^\*\*([^*]+)\*\*$", r"\1", cell) for cell in fields[at - 1]], []]
    header = fields[rules[0] - 1]
    doubts = {at: {len(fields[at - 1]) - 1: _SECOND_TABLE} for at in rules if fields[at - 1] not in (header, [])}
    for number, cells in enumerate(fields, 1):
        if number > rules[0] and number not in doubts and any(cells[len(header) :]):
            doubts[number] = {len(header) - 1: _TOO_MANY}
            cells[len(header) - 1 :] = [" | ".join(cells[len(header) - 1 :])]
    return Records(fields, "|", "", doubts, header_row=rules[0] if any(header) else 0)


def markdown_list(lines: Sequence[str], is_markdown: bool, may_divide: bool) -> MarkdownList | None:
    """The lines without their bullets or numbers.

    A number may belong to its card, as in "1. Weltkrieg", so it goes only in a file that `is_markdown`, or before bold.
    """
    marks = {at: found for at, line in enumerate(lines) if (found := _ITEM.match(line))}
    items = {at: lines[at][found.end() :] for at, found in marks.items()}
    prose = [at for at, line in enumerate(lines) if line.strip() and at not in marks and line[0] != "#"]
    if not marks:
        items = {at: lines[at] for at in prose if _TERM.match(lines[at])}
    is_bold = all(item.startswith("**") for item in items.values())
    # A minus sign or a suffix's hyphen has no space after it, or else a number.
    has_bullets = all(found[1] for found in marks.values()) and any(item[0].isalpha() for item in items.values())
    if len(items) < 2 or len(set(prose) - set(items)) > len(items) or not (is_markdown or is_bold or has_bullets):
        return None
    terms = {at: found for at, item in items.items() if (found := _TERM.match(item))}
    if is_divided := may_divide and len(terms) == len(items):
        items = {at: f"{found[1].removesuffix(':')}\t{items[at][found.end() :]}" for at, found in terms.items()}
    cells = [_as_cell(items[at]) if at in items else line for at, line in enumerate(lines)]
    passed = _around_list(lines, items) if marks else []
    for at in passed:
        cells[at] = ""
    rows = passed and f"{named_rows(at + 1 for at in passed)} ({quoted_row([lines[passed[0]]])})"
    return MarkdownList(
        cells, bool(marks), is_divided, (f"Passed over {rows} as no part of the list.",) if rows else ()
    )


def _around_list(lines: Sequence[str], items: Collection[int]) -> list[int]:
    """Its headings, and the few lines that stand above it, or below it after an empty one."""
    others = [at for at, line in enumerate(lines) if line.strip() and at not in items]
    first, last = min(items), max(items)
    end = next((at for at in range(last, len(lines)) if not lines[at].strip()), len(lines))
    ends = [at for at in others if at < first], [at for at in others if at > end]
    headings = [at for at in others if re.match(r"#{1,6} ", lines[at])]
    return sorted({*headings, *(at for each in ends if len(each) <= _MOST_AROUND for at in each)})


def _is_rule(line: str) -> bool:
    return "|" in line and bool(_RULE.fullmatch(line.strip()))


def _as_cell(typed: str) -> str:
    """In a cell's own markup, which has the same stars and tags."""
    parts = _CODE.split(typed.strip())
    parts[::3] = map(_with_formulas, parts[::3])
    parts[2::3] = (_literal(code.strip().replace("\\|", "|")) for code in parts[2::3])
    del parts[1::3]
    return "".join(parts)


def _with_formulas(text: str) -> str:
    parts = split_formulas(_MATHS.sub(_formula, text))
    parts[::2] = (_ESCAPED.sub(lambda found: _literal(found[1]), part) for part in parts[::2])
    return "".join(parts)


def _formula(found: re.Match[str]) -> str:
    """Some programs put a backslash before ordinary brackets too."""
    tex = (found[1] or found[2]).strip()
    if re.search(r"\\[a-zA-Z]|(?<!\\)[_^]", tex):
        return f"${tex}$"
    return f"${tex}\\,$" if found[1] and tex and not re.search(r"[^\W\d]{4}|\\", tex) else found[0]


def _literal(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)
