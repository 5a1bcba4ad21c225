"""One row of the card table."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from referee.base import limits
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.base.picture_names import WORKBOOK_PICTURE

COLUMNS = (
    *("game", "deck", "id", "qty", "name", "kind", "group", "value"),
    *("symbols", "excludes", "effect", "text", "fact", "art"),
)

_WHOLE_NUMBER = compile_late(r"[+x×]? ?(\d{1,18})(?:[.,]0{0,2}|\.0{4,})? ?[x×]?", re.IGNORECASE)
_MARKUP = compile_late(r"</?[bi]>|[*'’]")


@dataclass(frozen=True, slots=True)
class Card:
    """A design of card, tile or standee.

    What the rules read is in lower case, but for `value`. `cells` holds every column of its row as typed or shown,
    `unformatted` the plain text of those that a workbook formats, and `headers` the table's own header for a column,
    where that is spelt otherwise.
    """

    deck: str
    id: str
    qty: int = 1
    name: str = ""
    kind: str = ""
    group: str = ""
    value: str = ""
    symbols: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    effect: str = ""
    cells: Mapping[str, str] = field(default_factory=dict, compare=False)
    file: str = field(default="", compare=False)
    row: int | None = field(default=None, compare=False)
    headers: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    unformatted: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    # The value's cell, where `cells` has it otherwise.
    typed_value: str = field(default="", compare=False, repr=False)
    # Records' fingerprints have an ODS file's currency value as it is shown.
    money_value: str = field(default="", compare=False, repr=False)

    def place(self, column: str = "") -> Place:
        # An id that was made from the row's number says nothing more.
        name = self.name or ("" if self.id == f"row-{self.row}" else self.id)
        name = "" if name.startswith(WORKBOOK_PICTURE) else name
        return Place(self.file, self.row, self.headers.get(column, column), name if len(name) < 61 else f"{name[:59]}…")


@lru_cache(maxsize=256)
def read_quantity(cell: str) -> int | None:
    """How many copies a cell asks for: one if it is blank, None if it is no whole number within the limit."""
    if not cell:
        return 1
    if re.fullmatch(r"\d(\.\d{1,15})?E\+0\d", cell, re.IGNORECASE):
        cell = str(float(cell))
    match = _WHOLE_NUMBER.fullmatch(cell)
    return int(match[1]) if match and int(match[1]) <= limits.QUANTITY else None


def quantity_fault(place: Place, cell: str) -> Fault:
    remedy = f"Write a whole number from 0 to {limits.QUANTITY:,}, or leave the cell blank for one copy."
    return Fault(
        place, f'"{cell[:40]}" is not a number of copies that can be printed.', remedy, code="bad-quantity", value=cell
    )


class Ids:
    """Makes ids from names, avoiding those that are taken."""

    def __init__(self, taken: set[str]) -> None:
        self._taken = set(taken)
        self._uses: dict[str, int] = {}

    def make(self, name: str, row: int) -> str:
        stem = made = id_from(name) or f"row-{row}"
        while made in self._taken:
            self._uses[stem] = self._uses.get(stem, 1) + 1
            made = f"{stem}-{self._uses[stem]}"
        self._taken.add(made)
        return made


def id_from(name: str) -> str:
    """A name as one word that is easy to type: `*E. coli* Café` gives `e-coli-cafe`. Records hold these ids."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return "-".join(name.lower().split())[:60].rstrip("-")
    text = _MARKUP.sub("", name[:200].casefold()).replace("\\n", " ")
    if not text.isascii():
        text = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text)
    # In Hindi or Thai the vowels are marks, which Python does not count as letters. A word never starts with one.
    kept = "".join(c if c.isalnum() or unicodedata.category(c) in ("Mn", "Mc") else " " for c in text)
    return "-".join(re.findall(r"\w\S*", kept))[:60].rstrip("-")
