"""Tables and cells in Markdown, as they are copied from a chat. Each line keeps its number."""

import re
from collections.abc import Sequence

from pnp.text.maths_marks import split_formulas
from referee.tables.delimited import Records, check_cell_count, check_line_count
from referee.tables.grid import Doubt

_RULE = re.compile(r"\|?(?: *+:?-++:? *+(?:\||$))++")
_BAR = re.compile(r"(?<!\\)\|")
_CODE = re.compile(r"(?<![`\\\w])(`{1,3})(?!`)(.{1,300}?)(?<!`)\1(?!`)")
_MATHS = re.compile(r"\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]")
# Only round several words, unlike a gap to fill or a name such as __init__.
_UNDERSCORED = re.compile(r"(?<!\S)(__?)([^\W\d_]++(?: [^\W\d_]++){1,9})\1(?![\w])")
_LINK = re.compile(r"(?<!!)\[([^][]{1,200})\]\(https?://[^\s()]{1,500}\)")
_ESCAPED = re.compile(r"\\([-!#$%&()+.:<=>\[\\\]_`{|}~])")
_MARKUP = re.compile(r"[\\*<&${:]")
_TOO_MANY = Doubt("This row has more cells than the row of headings.", "Write \\| for a bar (|) inside a cell.")
_SECOND_TABLE = Doubt(
    "This row heads another table, with other headings, but is read as a card.",
    "Give both tables the same headings, or put each in a file of its own.",
    True,
    "second-table",
)


def markdown_table(lines: Sequence[str], file: str) -> Records | None:
    """Only if a row of dashes marks the headings. Quotation marks are text here, unlike in a CSV file."""
    rules = [at for at, line in enumerate(lines) if at and "|" in lines[at - 1] and "|" in line and is_rule(line)]
    if not rules:
        return None
    check_line_count(lines, file)
    check_cell_count("".join(lines), "|", file)
    fields = [[as_cell(cell) for cell in _BAR.split(re.sub(r"(?<!\\)\|$", "", line.rstrip()))] for line in lines]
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


def is_rule(line: str) -> bool:
    """A line across the page, or under a table's headings."""
    return bool(_RULE.fullmatch(line.strip()) if "|" in line else re.fullmatch(r"\s*+(?:-{3,}|\*{3,}|_{3,})\s*+", line))


def is_heading(line: str) -> bool:
    return bool(re.fullmatch(r"#{1,6} .*|\W{0,3}?\*\*[^*]++\*\*:?", line.strip()))


def as_cell(typed: str) -> str:
    """In a cell's own markup, which has the same stars and tags."""
    parts = _CODE.split(typed.strip())
    parts[::3] = map(_with_formulas, parts[::3])
    parts[2::3] = (literal(code.strip().replace("\\|", "|")) for code in parts[2::3])
    del parts[1::3]
    return "".join(parts)


def _with_formulas(text: str) -> str:
    text = _UNDERSCORED.sub(lambda found: "*" * len(found[1]) + found[2] + "*" * len(found[1]), text)
    parts = split_formulas(_MATHS.sub(_formula, _LINK.sub(r"\1", text)))
    parts[::2] = (_ESCAPED.sub(lambda found: literal(found[1]), part) for part in parts[::2])
    return "".join(parts)


def _formula(found: re.Match[str]) -> str:
    """Some programs put a backslash before ordinary brackets too."""
    tex = (found[1] or found[2]).strip()
    if re.search(r"\\[a-zA-Z]|(?<!\\)[_^]", tex):
        return f"${tex}$"
    return f"${tex}\\,$" if found[1] and tex and not re.search(r"[^\W\d]{4}|\\", tex) else found[0]


def literal(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)
