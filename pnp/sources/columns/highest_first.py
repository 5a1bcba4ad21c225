"""A table to be put in order that asks, in a title or a heading, for the highest number first."""

import re
from pathlib import PurePath

from pnp.model.options import TableOptions
from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.recognising import column_named
from pnp.sources.reading.table_reading import FoundTable, read_cells
from referee.base.faults import Fault, Place
from referee.tables.above_header import quoted_row
from referee.tables.decode import decode
from referee.tables.spreadsheet import is_text
from referee.tables.table import Table

# Not "oldest" or "fastest", which go either way: by age or by year, by speed or by time.
_HIGH = "(?:larg|bigg|great|high|heavi|long|tall|hott|warm|deep|f[au]rth|lat|new)est"
_HIGH += "|most(?: (?:expensive|valuable|populous|populated|popular|common|massive|distant|recent|powerful))?"
_LOW = "(?:small|low|light|short|cold|cool|shallow|near|clos|earli|old|few|cheap)est|least"
_FALLING = re.compile(
    rf"\b(?:(?:{_HIGH})(?:(?<!most) \w+)? (?:first(?! \w)|(?:to|→|->|[-–]) (?:the )?(?:{_LOW}))"
    rf"|with the (?:{_HIGH})(?<!most)"
    r"|(?:descending|decreasing)(?= order|\W*$)|décroissant|absteigend\w*|de mayor a menor|plus grand au plus petit)\b",
    re.IGNORECASE,
)
_RISING = re.compile(rf"\b(?:ascending|increasing|(?:{_LOW})(?: \w+)? (?:first|to)|with the (?:{_LOW}))\b", re.I)
# The most acidic has the lowest pH.
_EITHER_WAY = re.compile(r"\b(?:most \w+ (?:first(?! \w)|to (?:the )?least)|with the most)\b", re.IGNORECASE)
_OF_RANKS = re.compile(r"\b(?:rank|ranking|position|place|placing)\b", re.IGNORECASE)
_OF_AGES = re.compile(r"\b(?:age|old)\b", re.IGNORECASE)
_OF_TIME = re.compile(r"latest|newest|recent", re.IGNORECASE)
_LONGEST_LINE = 300


def with_direction(found: FoundTable, data: bytes, options: TableOptions) -> FoundTable:
    """The options name the column that gives the order, unless the cards do. If it ranks them, 1 is still first."""
    table = found.table
    places = sample(table, column_named(table, "value", options.value_column)) if options.value_column else []
    if _OF_RANKS.search(options.value_column or ""):
        return found
    if places and {cell.rstrip(".stndrh") for cell in places} == {str(n) for n in range(1, len(places) + 1)}:
        return found
    lines = [line[:_LONGEST_LINE].strip() for line in _words_about(table, data, options)]
    asking = [words[0] for line in lines if (words := _FALLING.search(line))]
    if _OF_AGES.search(options.value_column or ""):
        asking = [words for words in asking if not _OF_TIME.search(words)]
    elif " ago" in (options.value_column or "").lower():
        # The longest ago comes first as it is.
        asking = list(filter(_OF_TIME.search, asking))
    if any(map(_RISING.search, lines)):
        return found
    if not asking:
        return _with_doubt(found, [words[0] for line in lines if (words := _EITHER_WAY.search(line))])
    remark = (
        f"The order to find is from the highest or latest, because it says {quoted_row(asking[:1])}; "
        '"lowest first" in the title turns it round.'
    )
    return found._replace(remarks=(*found.remarks, remark), settings={"highest-first": True})


def _with_doubt(found: FoundTable, unclear: list[str]) -> FoundTable:
    if not unclear:
        return found
    problem = f"It says {quoted_row(unclear[:1])}, which may go either way. The key begins with the lowest number."
    remedy = 'Add "highest first" or "lowest first" to the title or a heading.'
    doubt = Fault(Place(found.table.file), problem, remedy, True, "doubtful-order")
    return found.with_faults(doubt)


def _words_about(table: Table, data: bytes, options: TableOptions) -> list[str]:
    """Its title, its headings, and whatever stands above them."""
    # A line with no number beside it is a title too.
    fullest = max(sum(map(bool, row.plain.values())) for row in table.rows)
    top = next(row.number for row in table.rows if sum(map(bool, row.plain.values())) >= min(fullest, 2))
    if is_text(data):
        above = decode(data, table.file, options.encoding).text.splitlines()[: top - 1]
    else:
        above = [cell for n, row in read_cells(data, table.file, options).rows.items() if n < top for cell in row]
    return [options.title or re.sub("[-_]", " ", PurePath(table.file).stem), table.sheet, *above]
