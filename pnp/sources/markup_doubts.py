"""Cells that are probably meant to print as typed, such as a computing lesson's, and would not."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.parts.card_fields import slots_in
from pnp.text import markup
from pnp.text.maths_marks import split_formulas
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.kit import Card
from referee.tables.above_header import named_rows
from referee.tables.header import column_key
from referee.tables.table import Table

_ROUND_DOTS = compile_late(r"<(\w+)> ?(?:\.\.\.|…) ?</\1>")
_SPACE_ENTITY = compile_late(r"&(?:nb|en|em|thin)sp;")
_INDENTED = compile_late(r"\n(?:  |\t)[ \t]*+[^-*•–\s]")
_OF_CODE = compile_late(r"\w\(|[=<>{]|←")

_LONE_TAG = compile_late(r"</?[a-z][a-z\d]{0,9}>")
_ELEMENT = compile_late(r"<(\w+)(?: [^<>]*)?>[^<>]+</\1>")
_BREAK_IN_A_STRING = compile_late(r"""(?:\w\([^()\n]{0,80}?|= ?f?)(["'])[^"'\n\\]{0,80}\\n[^"'\n]{0,80}\1""")
_STRING_WITH_NAMES = compile_late(r"""(?:\bf|\w\()(["'])[^\n]{0,200}?\1|\$\{\w+\}""")


def markup_doubts(card: Card, columns: Iterable[str]) -> Iterator[Fault]:
    for column in columns:
        cell = card.cells[column]
        if cell.startswith(("<", "\\", "&")) and (left := _what_is_left(cell, column)):
            problem = f'"{cell[:40]}" is read as markup, so this cell prints {left}.'
            escapes = "&amp; for &" if cell[0] == "&" else "&lt; for < and &#92; for \\"
            remedy = f"To print it as typed, write {escapes}. Otherwise empty the cell."
            yield Fault(card.place(column), problem, remedy, True, "blank-markup")
        elif "\n" in cell and _INDENTED.search(cell) and _OF_CODE.search(cell):
            problem = "This looks like code, but its lines are printed without their indents."
            remedy = "If they matter, show the code as a picture, in a column headed Picture."
            yield Fault(card.place(column), problem, remedy, True, "lost-indent")
        elif ("{" in cell or "\\" in cell) and (changed := _changed_in_code(card, column)):
            yield Fault(card.place(column), *changed, True, "markup-in-code")


def html_lesson_doubts(table: Table, keys: Sequence[str]) -> Iterator[Fault]:
    """Where some cells are lone tags, a cell that is one whole element is probably an example too."""
    tagged = [(row, key) for row in table.rows for key in keys if row.cells[key].startswith("<")]
    if any(_LONE_TAG.fullmatch(row.plain[key]) for row, key in tagged):
        cells = ((row.number, key, row.plain[key]) for row, key in tagged)
        lost = {(row, key): cell for row, key, cell in cells if _is_drawn_element(cell)}
        for (row, key), cell in list(lost.items())[:1]:
            rows = named_rows(sorted({number for number, _ in lost}))
            problem = f'The tags in {rows}, as in "{cell[:40]}", are read as markup, and are not printed.'
            place, remedy = Place(table.file, row, table.headers[key]), "To print them as typed, write &lt; for <."
            yield Fault(place, problem, remedy, True, "markup-in-code")


def _is_drawn_element(cell: str) -> bool:
    return bool(_ELEMENT.fullmatch(cell)) and not _ROUND_DOTS.fullmatch(cell) and "</" not in markup.plain(cell)


def _changed_in_code(card: Card, column: str) -> tuple[str, str] | None:
    """The problem and the remedy."""
    cell = card.cells[column]
    strings = [found[0] for found in _STRING_WITH_NAMES.finditer(cell)]
    slots = slots_in(part for string in strings for part in split_formulas(string)[::2])
    if {*map(column_key, slots)} & {*card.cells, "symbols", "excludes"} - {column}:
        problem = "This looks like code, but a word in braces is taken for a column, and is replaced by its cell."
        return problem, "To print it as typed, write &#123; for {."
    if _BREAK_IN_A_STRING.search(cell) and "\\n" not in markup.plain(cell):
        return "This looks like code, but \\n in it starts a new line.", "To print it as typed, write &#92;n."
    return None


def _what_is_left(cell: str, column: str) -> str:
    """Nothing if the cell is in no doubt. A pasted web page has a space in each empty cell, but no name is empty."""
    if _ROUND_DOTS.fullmatch(cell):
        return "only the dots"
    if cell[0] == "&":
        return "nothing" if column == "name" and _SPACE_ENTITY.fullmatch(cell) else ""
    return "nothing" if "&" not in cell and "<img" not in cell and not markup.plain(cell).strip() else ""
