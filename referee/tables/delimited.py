"""CSV and its relatives: finding the delimiter, and forgiving the quotes that people type."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.base import limits
from referee.base.faults import Fault
from referee.base.patterns import compile_late
from referee.tables.decode import decode
from referee.tables.grid import Doubt, Grid, tidy_rows, too_large
from referee.tables.header import IsKnown, count_known
from referee.tables.joined_rows import joined_rows

DELIMITERS = "\t;,|"
_SEP_LINE = compile_late(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
UNCLOSED_QUOTE = "unclosed-quote"
_UNCLOSED = Doubt(
    'This cell opens a quotation mark (") that is never closed.',
    "Close it or remove it, or edit the file in a spreadsheet program.",
    code=UNCLOSED_QUOTE,
)


class Records(NamedTuple):
    """A text table field by field, untrimmed. `preamble` is the `sep=` line, which Excel does not show as a row."""

    fields: list[list[str]]
    delimiter: str
    preamble: str
    doubts: dict[int, dict[int, Doubt]]
    # Apart from the doubts, since such a table can still be saved as it was.
    joined: tuple[tuple[int, int, Doubt], ...] = ()
    # As a grid's.
    header_row: int = 0
    list_row: int = 0
    warnings: tuple[Fault, ...] = ()


class _Merit(NamedTuple):
    """What speaks for a delimiter, the weightiest first. Punctuation is followed by a space, and a delimiter seldom."""

    headers: int
    evenness: float
    is_tab: bool
    known_in_first_row: int
    unspaced: bool


def read_delimited(data: bytes, file: str, is_known: IsKnown, encoding: str = "") -> Grid:
    decoded = decode(data, file, encoding)
    return grid_from(split_records(decoded.text, file, is_known), file, decoded.doubt)


def grid_from(records: Records, file: str, warning: Fault | None = None) -> Grid:
    rows = tidy_rows(enumerate(records.fields, 1), file)
    widths = {number: len(records.fields[number - 1]) for number in rows}
    doubts = dict(records.doubts)
    for number, index, doubt in records.joined:
        doubts[number] = {index: doubt, **doubts.get(number, {})}
    warnings = (*filter(None, [warning]), *records.warnings)
    return Grid(file, rows, doubts, warnings, widths, header_row=records.header_row, list_row=records.list_row)


def split_records(text: str, file: str, is_known: IsKnown, delimiter: str = "") -> Records:
    """`delimiter` is one character. With none given, a `sep=` line or the text itself decides."""
    text = table_text(text, file)
    if declared := _SEP_LINE.match(text):
        delimiter, text = delimiter or declared[1], text[declared.end() :]
    delimiter = delimiter or choose_delimiter(text, is_known)
    check_cell_count(text, delimiter, file)
    doubts: dict[int, dict[int, Doubt]] = {}
    fields = _split(_unwrapped(text) if delimiter == "," else text, delimiter, doubts)
    joined = tuple(joined_rows(fields, delimiter)) if '"' in text else ()
    return Records(fields, delimiter, f"sep={delimiter}\n" if declared else "", doubts, joined)


def check_cell_count(text: str, delimiter: str, file: str) -> None:
    """Before the text is split, which takes much more memory."""
    if text.count(delimiter) > 2 * limits.TABLE_CELLS:
        too_large(file, f"{limits.TABLE_CELLS:,} cells")


def check_line_count(lines: Sequence[str], file: str) -> None:
    """Before a slow reading, in which some lines may be no rows."""
    if sum(bool(line.strip()) for line in lines) > 2 * limits.TABLE_ROWS:
        too_large(file, f"{limits.TABLE_ROWS:,} rows")


def table_text(text: str, file: str) -> str:
    """The text without what surrounds the table, each line in its place."""
    # A table copied from a chat or a web page may still be in its code fence.
    if text.startswith("```"):
        text = "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    # Excel can save a whole sheet's worth of empty rows, and these are no reason to refuse a table.
    text = text.rstrip("\n") + "\n"
    if text.count("\n") > limits.TABLE_ROWS:
        body = text.rstrip(f"{DELIMITERS} \n")
        text = text[: text.index("\n", len(body)) + 1]
    if text.count("\n") > limits.TABLE_CELLS // 2:
        too_large(file, f"{limits.TABLE_ROWS:,} rows")
    return text


def choose_delimiter(text: str, is_known: IsKnown) -> str:
    """The delimiter that brings out a header, and then the one that splits the rows most evenly."""
    sample = "\n".join(text[:50_000].lstrip("\n").split("\n")[:60])

    def merit(delimiter: str) -> _Merit:
        rows = _split(_unwrapped(sample) if delimiter == "," else sample, delimiter, {})
        rows = [row for row in rows if any(row)] or rows or [[]]
        known = [count_known([cell.strip() for cell in row[: limits.TABLE_COLUMNS]], is_known) for row in rows[:25]]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        count = max(widths.values(), default=0)
        first = next((index for index, row in enumerate(rows) if len(row) > 1), len(rows))
        if any(known[: min(first, 4)]) and max(known) < 2 and (count < 2 or count < len(rows) - 2 or len(rows) < 4):
            return _Merit(0, -count, delimiter == "\t", 1, True)  # a single column, whose commas are punctuation
        stray_quotes = sum(cell.count('"') % 2 for row in rows for cell in row)
        evenness = (count - stray_quotes / 2) / len(rows)
        at_top = sum(known[first : first + 1])
        headers = max(known) if max(known) > 1 and _is_header(rows, known.index(max(known))) else 0
        unspaced = 1 - sample.count(f"{delimiter} ") / (sample.count(delimiter) or 1)
        return _Merit(headers, evenness, delimiter == "\t", at_top, unspaced > 0.5)

    merits = {delimiter: merit(delimiter) for delimiter in DELIMITERS}
    # A bar is as likely to be part of the text, so it counts only if it splits nearly every row alike.
    if merits["|"].headers < 2 and merits["|"].evenness < 0.8:
        del merits["|"]
    return max(merits, key=merits.__getitem__)


def _is_header(rows: list[list[str]], index: int) -> bool:
    """Known words make no header if they are a phrase in one cell, or in one line of a list."""
    below = rows[index + 1 :]
    if any(re.search(r"\t|;.", cell) for cell in rows[index]):
        return False
    return not index or 2 * sum(len(row) > 1 for row in below) >= len(below)


def _unwrapped(text: str) -> str:
    """Undo what an Excel that expects semicolons does to a comma file: it saves each whole line as one cell."""
    header = text.partition("\n")[0]
    if header.count(",") < 2 or '"' in header or ";" in header.rstrip(";"):
        return text
    if not header.endswith(";") and not re.search(r'^"[^"\n]*,""', text, re.MULTILINE):
        return text
    lines = [";".join(row).rstrip(";") for row in _split(text, ";", {})]
    unwrapped = "\n".join(lines) + "\n"
    widths = {len(row) for row in _split(unwrapped, ",", {}) if row}
    return unwrapped if widths == {header.count(",") + 1} else text


def _split(text: str, delimiter: str, doubts: dict[int, dict[int, Doubt]]) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True))
    except csv.Error:
        return list(_split_as_typed(text, delimiter, doubts))


def _split_as_typed(text: str, delimiter: str, doubts: dict[int, dict[int, Doubt]]) -> Iterator[list[str]]:
    """The csv module either refuses `"Grow" twice` or drops its quotes, and lets an open quote swallow later rows."""
    end = re.escape(delimiter)
    field = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *|([^{end}\n]*))({end}|\n|\Z)')
    number = 1
    row: list[str] = []
    for match in field.finditer(text):
        quoted, plain, ending = match.groups()
        if plain and plain.startswith('"') and plain.count('"') % 2:
            doubts.setdefault(number, {})[len(row)] = _UNCLOSED
        row.append(plain if quoted is None else quoted.replace('""', '"'))
        if ending != delimiter:
            if ending or any(row):
                yield row
            number, row = number + 1, []
