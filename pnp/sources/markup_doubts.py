"""Cells that are probably meant to print as typed, such as a computing lesson's, and would not."""

from collections.abc import Iterable, Iterator

from pnp.parts.card_fields import slots_in
from pnp.text import markup
from pnp.text.maths_marks import split_formulas
from referee.base.faults import Fault
from referee.base.patterns import compile_late
from referee.kit import Card
from referee.tables.header import column_key

_ROUND_DOTS = compile_late(r"<(\w+)> ?(?:\.\.\.|…) ?</\1>")
_SPACE_ENTITY = compile_late(r"&(?:nb|en|em|thin)sp;")
_INDENTED = compile_late(r"\n(?:  |\t)[ \t]*+[^-*•–\s]")
_OF_CODE = compile_late(r"\w\(|[=<>{]|←")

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
        elif ("{" in cell or "\\" in cell) and (changed := _changed_in_code(card, cell)):
            yield Fault(card.place(column), *changed, True, "markup-in-code")


def _changed_in_code(card: Card, cell: str) -> tuple[str, str] | None:
    """The problem and the remedy."""
    strings = [found[0] for found in _STRING_WITH_NAMES.finditer(cell)]
    for slot in sorted(slots_in(part for string in strings for part in split_formulas(string)[::2])):
        if column_key(slot) in (*card.cells, "symbols", "excludes"):
            problem = f"This looks like code, but {{{slot}}} in it is replaced by the row's {slot}."
            return problem, f"To print it as typed, write &#123;{slot}}}."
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
