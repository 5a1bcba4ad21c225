"""CSV and its relatives: finding the delimiter, and forgiving the quotes that people type."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from referee.base import limits
from referee.tables.decode import decode
from referee.tables.grid import Doubt, Grid, tidy_rows, too_large
from referee.tables.header import IsKnown, count_known

_DELIMITERS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
UNCLOSED_QUOTE = "unclosed-quote"
_UNCLOSED = Doubt(
    'This cell opens a quotation mark (") that is never closed.',
    "Close it or remove it, or edit the file in a spreadsheet program.",
    code=UNCLOSED_QUOTE,
)


@dataclass(frozen=True, slots=True)
class Records:
    """A text table field by field, untrimmed. `preamble` is the `sep=` line, which Excel does not show as a row."""

    fields: list[list[str]]
    delimiter: str
    preamble: str
    doubts: dict[int, dict[int, Doubt]]


def read_delimited(data: bytes, file: str, is_known: IsKnown, encoding: str = "") -> Grid:
    decoded = decode(data, file, encoding)
    records = split_records(decoded.text, file, is_known)
    rows = tidy_rows(enumerate(records.fields, 1), file)
    widths = {number: len(records.fields[number - 1]) for number in rows}
    return Grid(file, rows, records.doubts, (decoded.doubt,) if decoded.doubt else (), widths)


def split_records(text: str, file: str, is_known: IsKnown) -> Records:
    # A table copied from a chat or a web page may still be in its code fence.
    if text.startswith("```"):
        text = "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    # Excel can save a whole sheet's worth of empty rows, and these are no reason to refuse a table.
    text = text.rstrip("\n") + "\n"
    body = text.rstrip(f"{_DELIMITERS} \n")
    text = text[: text.index("\n", len(body)) + 1]
    if text.count("\n") > limits.TABLE_CELLS // 2:
        too_large(file, f"{limits.TABLE_ROWS:,} rows")
    if declared := _SEP_LINE.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = _choose_delimiter(text[:50_000], is_known)
    if text.count(delimiter) > 2 * limits.TABLE_CELLS:
        too_large(file, f"{limits.TABLE_CELLS:,} cells")
    doubts: dict[int, dict[int, Doubt]] = {}
    fields = _split(_unwrapped(text) if delimiter == "," else text, delimiter, doubts)
    return Records(fields, delimiter, f"sep={delimiter}\n" if declared else "", doubts)


def _choose_delimiter(sample: str, is_known: IsKnown) -> str:
    """The delimiter that brings out most known headers, and then the most even rows."""
    sample = "\n".join(sample.lstrip("\n").split("\n")[:60])

    def merit(delimiter: str) -> tuple[int, float, int]:
        text = _unwrapped(sample) if delimiter == "," else sample
        rows = _split(text, delimiter, {})
        rows = [row for row in rows if any(row)] or rows or [[]]
        known = [count_known([cell.strip() for cell in row[: limits.TABLE_COLUMNS]], is_known) for row in rows[:25]]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, count = widths.most_common(1)[0] if widths else (1, 0)
        header = rows[known.index(max(known))]
        if max(known) and len(header) == 1 and (count < 2 or count < len(rows) - 2 or len(rows) < 4):
            return 1, -count, 0  # a single column, whose commas are punctuation
        stray_quotes = sum(cell.count('"') % 2 for row in rows for cell in row)
        return max(known), (count - stray_quotes / 2) / len(rows), width

    merits = {delimiter: merit(delimiter) for delimiter in _DELIMITERS}
    # A bar is as likely to be part of the text, so it counts only if it splits nearly every row alike.
    if merits["|"][0] < 2 and merits["|"][1] < 0.8:
        del merits["|"]
    return max(merits, key=merits.__getitem__)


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
