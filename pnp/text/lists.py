"""Lists that were typed into a cell, an item to a line."""

from pnp.text.markup import parse
from referee.base.patterns import compile_late

_ITEM = compile_late(r"\s*(?:[•◦▪‣●]\s*|(?:[-–*]|\(?(?:\d{1,2}|[A-Za-z])\)|\d{1,2}\.)\s+)\S")
# Most texts of several lines have no such mark at the start of one, which is told without reading their markup.
_MAY_HAVE_ITEM = compile_late(r"[•◦▪‣●]|<li|(?:\n|\\n|>) *(?:[-–*] |\(?\w\w?[.)][ <])")


def has_list(cell: str) -> bool:
    if not _MAY_HAVE_ITEM.search(cell):
        return False
    return sum(bool(_ITEM.match("".join(span.text for span in line))) for line in parse(cell)) > 1
