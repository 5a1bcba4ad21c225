"""Columns to be sorted, in which several groups stand one below another, each under its heading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from pnp.sources.reading.markdown_text import is_heading
from pnp.sources.reading.outside_lines import asides_as_headings
from pnp.sources.reading.table_reading import FoundTable
from referee.base.faults import Fault, Place
from referee.tables.above_header import named_rows, quoted_row
from referee.tables.table import Row, Table

KIND = "Heading"
_MOST_TITLES = 2
# A program is indented too.
_CODE = re.compile(r"[=;{]|\w\(|^[a-z].*:$|^(?:IF|FOR|WHILE|REPEAT|END|repeat|forever)\b")


def under_headings(found: FoundTable) -> FoundTable | None:
    """It was read with no header. A heading is bold, ends in a colon, or has indented rows below it."""
    table = found.table
    marked = {row.number for row in table.rows if is_marked(row, table.columns[0])}
    outer = [row for row in table.rows if row.number not in table.indented_rows]
    if (grouped := _grouped(found, marked)) or any(_CODE.search(row.plain[table.columns[0]]) for row in outer):
        return grouped
    return _grouped(found, {row.number for row in outer})


def _grouped(found: FoundTable, marked: set[int]) -> FoundTable | None:
    """Each `marked` row becomes the kind of those below it."""
    table = found.table
    (key,) = table.columns
    heads = [row.number for row, below in pairwise(table.rows) if row.number in marked and below.number not in marked]
    titles = [row for row in table.rows if heads and row.number < heads[0]]
    body = table.rows[len(titles) :]
    if len(heads) < 2 or len(titles) > _MOST_TITLES or len(body) < 3 * len(heads):
        return None
    if sum(row.number in marked for row in body) > len(heads):
        return None
    doubts = tuple(_stress_doubts(table, body, marked))
    if doubts and len(body[0].plain[key].split()) < 3:
        return None  # the first is the heading of the whole list
    cards, headings, kind = [], {}, ""
    for row in body:
        if row.number in marked:
            kind = headings[row.number] = re.sub("</?[bu]>", "", row.cells[key]).strip("#*: ")
        else:
            cards.append(row._replace(cells={**row.cells, "kind": kind}))
    remarks = [f'Each of {named_rows(heads)} heads a group, with its cards below it; --kind-column "" makes it a card.']
    if titles:
        title = quoted_row([titles[0].plain[key]])
        remarks.append(f"Passed over {named_rows([row.number for row in titles])} above the list ({title}).")
    table = table._replace(
        columns=(key, "kind"),
        rows=tuple(cards),
        headers={**table.headers, "kind": KIND},
        indexes={**table.indexes, "kind": table.indexes[key] + 1},
        faults=(
            *(fault for fault in table.faults if fault.code != "lone-cell"),
            *asides_as_headings(table.file, headings),
            *doubts,
        ),
    )
    return FoundTable(table, (*found.remarks, *remarks), taken=f'"{table.headers[key]}" as lists')


def further_headings(table: Table, keys: Sequence[str]) -> dict[str, list[int]]:
    """Of lists side by side, as in a grid of four boxes: the indexes of the bold cells that head more of them.

    Each follows an empty cell, since a card may be bold too.
    """
    return {key: found for key in keys if (found := [at for at, is_apart in _bold_cells(table, key) if is_apart])}


def _bold_cells(table: Table, key: str) -> list[tuple[int, bool]]:
    """Their indexes, and whether an empty cell comes before each. None unless all have two cards above and below."""
    filled = [(at, row) for at, row in enumerate(table.rows) if row.cells[key]]
    bold = [place for place, (_, row) in enumerate(filled) if is_marked(row, key)]
    if any(later - earlier < 3 for earlier, later in pairwise((-1, *bold, len(filled)))):
        return []
    return [(filled[place][0], filled[place][1].number > filled[place - 1][1].number + 1) for place in bold]


def further_heading_doubts(table: Table, keys: Sequence[str], further: Mapping[str, list[int]]) -> Iterator[Fault]:
    """A cell may head another list though it is only bold, or only follows an empty row."""
    bold = [(table.rows[at], key) for key in keys for at, is_apart in _bold_cells(table, key) if not is_apart]
    if bold:
        numbers = sorted({row.number for row, _ in bold})
        quoted = quoted_row([row.plain[key] for row, key in bold])
        problem = f"What is bold like a heading is printed as a card: {named_rows(numbers)} ({quoted})."
        remedy = "If it heads a group, put an empty row above it. If it is a card, take the bold off it."
        yield Fault(Place(table.file, numbers[0]), problem, remedy, True, "bold-row")
    after_gaps = [at for at, (above, row) in enumerate(pairwise(table.rows), 1) if row.number > above.number + 1]
    rows = [
        table.rows[at]
        for at in after_gaps
        if at + 1 < len(table.rows)
        and any(table.rows[at].cells[key] and at not in further.get(key, ()) for key in keys)
    ]
    if rows and 3 * len(after_gaps) <= len(table.rows):
        named = f"{named_rows([row.number for row in rows])} ({quoted_row([rows[0].plain[key] for key in keys])})"
        problem = f"What follows an empty row may head further groups, but is printed as cards: {named}."
        remedy = "If they are groups, put their headings in the first row, with their cards below. "
        remedy += "If they are cards, delete the empty row."
        yield Fault(Place(table.file, rows[0].number), problem, remedy, True, "doubtful-column")


def is_marked(row: Row, key: str) -> bool:
    is_bold = re.fullmatch("(?:<u>)?<b>(?:(?!</b>).)*</b>(?:</u>)?", row.cells[key])
    return bool(is_bold) or is_label(row.plain[key]) or is_heading(row.plain[key])


def is_label(text: str) -> bool:
    """A longer line with a colon, such as "Collect the following:", is more likely a step."""
    return text.endswith(":") and text.count(" ") < 2


def _stress_doubts(table: Table, rows: Sequence[Row], marked: set[int]) -> Iterator[Fault]:
    """Where the later headings are phrases, as the cards are, they may be cards that are only stressed."""
    texts = {row.number: row.plain[table.columns[0]] for row in rows}
    phrases = {number for number, text in texts.items() if len(text.split()) > 2 and not text.endswith(":")}
    _, *later = sorted(marked & texts.keys())
    if phrases.issuperset(later) and 2 * len(phrases) > len(rows) and not is_heading(texts[later[0]]):
        problem = "This row is printed as the heading of a group, though it reads like a card."
        remedy = 'If it is a heading, end it with a colon. To put all the cards in one order, add --kind-column "".'
        yield Fault(Place(table.file, later[0]), problem, remedy, True, "doubtful-column")
