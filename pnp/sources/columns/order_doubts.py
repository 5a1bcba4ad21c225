"""Signs that a table which is to be sorted holds more than its cards."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from pnp.parts.functions.ordering import are_amounts
from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.headed_lists import is_label, is_marked
from pnp.sources.columns.roles import timeline_header
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.above_header import named_rows, quoted_row
from referee.tables.table import Table

_YEAR = r"(?:\b(?:1\d{3}|20\d\d)(?:s|[–-]\d{2,4})?\b|\bAD ?\d{1,4}\b|\b\d{1,5} ?(?:BCE?|AD|CE)\b)"
_DATED = re.compile(rf"^(?:\d\d? )?(?:[A-Z][a-z]{{2,8}} )?{_YEAR}|{_YEAR}[).]{{0,2}}$")


def group_doubts(table: Table, is_list: bool) -> Iterator[Fault]:
    """Empty rows between runs of cards, bold and colons suggest groups. But those rows may as well be cards."""
    key = table.columns[0]
    numbers = [*[table.header_row] * bool(table.header_row), *(row.number for row in table.rows)]
    blocks = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    marked = [row.number for row in table.rows if is_marked(row, key) or row.plain[key].endswith(":")]
    marked = [table.header_row] * bool(table.header_row) + marked if 2 * len(marked) < len(numbers) else []
    starts = [block[0] for block in blocks if len(block) > 2]
    starts = next((some for some in (starts, marked) if some[1:] and not is_list), [])
    starts = starts or [row.number for row in table.rows[:-1] if is_label(row.plain[key])]
    if starts and 2 * len(starts) <= len(numbers):
        groups = "groups" if starts[1:] else "a group"
        problem = f"This list is printed as one order to find, though {named_rows(starts)} may head {groups}."
        remedy = (
            "For groups, put each heading in the first row, with its cards below it. "
            'For an order, delete what is no card, or add --kind-column "".'
        )
        yield Fault(Place(table.file, starts[0]), problem, remedy, True, "doubtful-column")


def heading_doubts(table: Table, key: str) -> Iterator[Fault]:
    """In a table with no headings, a first row that is the only one to have a group to itself may hold them."""
    first = table.rows[0]
    sizes = Counter(row.plain[key].casefold() for row in table.rows if row.plain[key])
    alone = [group for group, size in sizes.items() if size == 1]
    is_full = sizes.total() == len(table.rows)
    if not table.header_row and is_full and len(sizes) > 2 and alone == [first.plain[key].casefold()]:
        quoted = quoted_row(list(first.plain.values()))
        problem = f"This row ({quoted}) may hold the headings, but is printed as a group with one card."
        remedy = f"If it holds the headings, add --header-row {first.number}. If it is a card, add --no-header."
        yield Fault(Place(table.file, first.number), problem, remedy, True, DOUBTFUL_HEADER)


def timeline_doubts(table: Table, key: str) -> Iterator[Fault]:
    """Events with both a date and a period may be meant for either game. `key` is the column of groups."""
    headers = {table.headers[other]: other for other in table.columns if other != key and table.header_row}
    dates = timeline_header([header for header, other in headers.items() if are_amounts(sample(table, other))])
    if dates and len(set(cells := sample(table, headers[dates]))) > max(len(cells) / 2, 2):
        groups = table.headers[key]
        problem = f'The cards are sorted into these groups, and are not put in order of "{dates}".'
        remedy = f'For a timeline, add --value-column "{dates}". For the groups, add --kind-column "{groups}".'
        yield Fault(Place(table.file, column=groups), problem, remedy, True, "doubtful-order")


def small_group_doubts(table: Table, key: str) -> Iterator[Fault]:
    """A column was taken for the groups because a cell comes twice, which may be chance."""
    sizes = Counter(cell.casefold() for cell in sample(table, key))
    if len(sizes) > 3 and 3 * list(sizes.values()).count(1) > 2 * len(sizes):
        groups = table.headers[key]
        problem = "The cards are sorted into groups by this column, though most of those have only one card."
        remedy = 'For an order, add --kind-column "", or name its column with --value-column. '
        remedy += f'For these groups, add --kind-column "{groups}".'
        yield Fault(Place(table.file, column=groups), problem, remedy, True, "doubtful-order")


def printed_date_doubts(table: Table, roles: Mapping[str, str]) -> Iterator[Fault]:
    """Of a name and a text, with nothing to sort them by. A game that had another layout may be so."""
    halves = [roles[role] for role in ("name", "text") if role in roles]
    for key in halves if halves[1:] and not {"kind", "value"} & roles.keys() else ():
        cells = sample(table, key)
        if are_amounts(cells) and 2 * sum(bool(re.search(_YEAR, cell)) for cell in cells) > len(cells):
            problem = "These dates print on the cards, which gives the order away, and the key does not go by them."
            remedy = "To have them in the key only, name this column with --value-column."
            yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "dated-cards")


def month_doubts(table: Table, roles: Mapping[str, str]) -> Iterator[Fault]:
    """Years that are put in order, beside a column that tells apart the events of one year."""
    years = sample(table, roles["value"]) if "value" in roles and "kind" not in roles else []
    months = (key for key in table.columns if key in ("month", "mois", "mes", "monat") and key != roles.get("value"))
    if len(set(years)) < len(years) and (key := next(months, "")):
        problem = f'The key goes by "{table.headers[roles["value"]]}" alone, and not by this column too.'
        remedy = "Put each whole date in one column, such as 28 June 1914, and delete the others."
        yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "doubtful-order")


def tick_doubts(table: Table, key: str, ticked: Sequence[str]) -> Iterator[Fault]:
    """`key` is the column of groups, and `ticked` are all the columns of ticks and crosses."""
    if key in ticked and (others := [f'"{table.headers[other]}"' for other in ticked if other != key]):
        problem = f"The cards are sorted by this column alone, and not by {listed(others, 'or')}."
        remedy = "To sort by them together, write each card's group, such as Both, in a column headed Kind. "
        remedy += "To sort by one, name it with --kind-column."
        yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "doubtful-column")


def date_doubts(table: Table) -> Iterator[Fault]:
    """Such as "1215 Magna Carta". Beside an amount or a whole date there are fewer words, or the same ones."""
    key = table.columns[0]
    cells = sample(table, key)
    events = {_DATED.sub("", cell) for cell in cells if _DATED.search(cell)}
    worded = sum(bool(re.search(r"[^\W\d]{3}\W+[^\W\d]{2}", event)) for event in events)
    if 4 * len(events) >= 3 * len(cells) and 2 * worded > len(events):
        problem = "The dates print on the cards, which gives the order away, and the key does not go by them."
        apart = 'write each line like "1215 - Magna Carta"'
        if table.sheet:
            apart = "give the dates a column of their own"
        elif all(event.startswith(":") or event.endswith(": ") for event in events):
            apart = 'add --separator ":"'
        first = next(row.number for row in table.rows if _DATED.search(row.plain[key]))
        yield Fault(Place(table.file, first), problem, f"To have them in the key only, {apart}.", True, "dated-cards")
