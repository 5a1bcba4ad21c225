"""Writing tables that open safely in a spreadsheet and read back as they were written."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place
from referee.tables.apostrophe import with_apostrophe
from referee.tables.decode import decode
from referee.tables.delimited import split_records
from referee.tables.edit_plan import EditPlan
from referee.tables.header import IsKnown
from referee.tables.spreadsheet import is_workbook
from referee.tables.table import Table


def table_bytes(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, str]], all_text: bool = False) -> bytes:
    """A new table: a workbook if the name ends in .xlsx, else comma-separated UTF-8 with a byte-order mark.

    With `all_text`, a workbook keeps 6,5 as typed even in a column that is empty so far.
    """
    grid = [list(columns), *([row.get(column, "") for column in columns] for row in rows)]
    if path.suffix.lower() == ".xlsx":
        from referee.tables.workbooks.write_xlsx import new_workbook

        return new_workbook(grid, all_text)
    return _delimited([list(map(with_apostrophe, cells)) for cells in grid], ",", "\r\n").encode("utf-8-sig")


def edited_table(data: bytes, table: Table, plan: EditPlan, is_known: IsKnown) -> bytes:
    """The file that `table` was read from, with the plan carried out."""
    if is_workbook(data):
        from referee.tables.workbooks.write_xlsx import edited_workbook

        return edited_workbook(data, table, plan)
    return _edited_text(data, table.file, plan, is_known)


def _edited_text(data: bytes, file: str, plan: EditPlan, is_known: IsKnown) -> bytes:
    decoded = decode(data, file)
    records = split_records(decoded.text, file, is_known)
    if records.doubts:
        number = min(records.doubts)
        doubt = next(iter(records.doubts[number].values()))
        raise FaultError(Fault(Place(file, number), doubt.problem, doubt.remedy))
    lines = []
    for step in plan.steps:
        cells = list(records.fields[step.source - 1]) if 0 < step.source <= len(records.fields) else []
        if any(cells) or step.changes:
            cells += [""] * (plan.width - len(cells))
        for index, text in step.changes.items():
            cells[index] = with_apostrophe(text)
        lines.append(cells)
    first_ending = data[: data.find(b"\n") + 1].replace(b"\x00", b"")
    newline = "\n" if first_ending and not first_ending.endswith(b"\r\n") else "\r\n"
    text = records.preamble.replace("\n", newline) + _delimited(lines, records.delimiter, newline)
    # An old code page cannot hold every letter that may have been typed.
    return text.encode("utf-16" if decoded.encoding.startswith("utf-16") else "utf-8-sig")


def _delimited(rows: Iterable[Sequence[str]], delimiter: str, newline: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()
