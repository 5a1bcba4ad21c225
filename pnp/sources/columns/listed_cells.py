"""A table to be sorted that has a row for each group: its heading, and then its cards with commas between them."""

import re

from pnp.sources.reading.list_titles import DOUBTFUL_TITLE
from pnp.sources.reading.table_reading import FoundTable
from pnp.sources.reading.text_list import may_be_split, was_split_at_dashes
from referee.base.faults import Fault, Place
from referee.tables.above_header import quoted_row
from referee.tables.grid import column_letters
from referee.tables.table import Row

_MOST_GROUPS = 12
_MOST_WORDS = 4
HEADERS = {"kind": "Heading", "name": "Cards"}


def by_listed_cells(found: FoundTable) -> FoundTable | None:
    """Nothing unless each row, but for a title, lists a few words for each card. A card keeps that row's number."""
    table = found.table
    if len(table.columns) > 2 or not 2 <= len(table.rows) <= _MOST_GROUPS:
        return None
    groups = [(row, *_heading_and_cards(row)) for row in table.rows]
    remarks = [f"To make each row one card, add --name-column {column_letters(table.indexes[table.columns[0]])}."]
    if was_split_at_dashes(found.remarks):
        problem = "Each line is printed as a group of cards, though a dash more often comes before a meaning."
        remedy = f"If they are groups, put a colon in place of each dash. {remarks.pop()}"
        doubt = Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-split")
        table = table._replace(faults=(*table.faults, doubt))
    if not (table.header_row or groups[0][2]):
        title, heading, _ = groups.pop(0)
        remarks.append(f"Passed over row {title.number} above the list ({quoted_row([heading])}).")
        table = table._replace(faults=tuple(fault for fault in table.faults if fault.code != DOUBTFUL_TITLE))
    cards = [card for *_, some in groups for card in some]
    headings = {heading for _, heading, some in groups if heading and some[1:]}
    if not 2 <= len(headings) == len(groups) <= len(cards) // 3 or not _are_cards(cards):
        return None
    # Beside dates, a list tells what happened then.
    if any(re.search(r"\d{3}", heading) for heading in headings):
        return None
    rows = tuple(
        Row(row.number, {"kind": heading, "name": card}, () if at else _own_faults(row))
        for row, heading, some in groups
        for at, card in enumerate(some)
    )
    listed = table._replace(
        columns=tuple(HEADERS), rows=rows, headers=HEADERS, indexes={"kind": 0, "name": 1}, shown_headers={}
    )
    taken = "each row as a group, with commas between its cards"
    # Advice on headings or on splitting lines no longer applies.
    kept = [remark for remark in found.remarks if not (may_be_split([remark]) or "--header-row" in remark)]
    return FoundTable(listed, (*kept, *remarks), taken=taken)


def _heading_and_cards(row: Row) -> tuple[str, list[str]]:
    """In a single column, a colon parts them."""
    heading, *rest = (re.sub("^<b>([^<]*)</b>$", r"\1", cell) for cell in row.cells.values())
    heading, _, cards = (heading, "", rest[0]) if rest else heading.partition(": ")
    cards = cards.rstrip(",") if ". " in cards else cards.rstrip(",.")
    return heading, [card.strip() for card in re.split(", (?:and )?", cards) if card]


def _own_faults(row: Row) -> tuple[Fault, ...]:
    """A doubt about the line's colon and commas is settled."""
    return tuple(fault for fault in row.faults if fault.code != "doubtful-split")


def _are_cards(texts: list[str]) -> bool:
    """Not the pieces of sentences, or of something in brackets or markup."""
    lengths = [len(text.split()) for text in texts]
    if max(lengths) > _MOST_WORDS or sum(lengths) > 2 * len(texts):
        return False
    are_whole = all(text.count(pair[0]) == text.count(pair[1]) for text in texts for pair in ("()", "[]", "{}"))
    return are_whole and not any(re.search(r"[<*$`\"“”]|[?!]$|^(?:or|but|then|so|which|etc)\b", t) for t in texts)
