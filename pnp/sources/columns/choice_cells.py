"""A quiz that has all of a question's choices in one cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase

from pnp.sources.columns.roles import heads_all_choices, is_choice, is_right_answer, side_of
from referee.base.faults import Fault, Place
from referee.tables.header import column_key
from referee.tables.table import Row, Table

_MOST_CHOICES = 8
_LETTER = re.compile(r"(?:^|(?<=\s))\(?([A-Ha-h])[.)]\s++")
_BETWEEN = ("\n", "|", "; ", " / ", ", ", "/")
_BREAK = re.compile(r"<br ?/?>\s*+")


def with_choices_apart(table: Table) -> tuple[Table, tuple[str, ...]]:
    """Each choice gets a column, if most filled cells can be divided. Gives the remark that says so."""
    headers = table.headers if table.header_row else {}
    key = next((key for key, header in headers.items() if heads_all_choices(header)), "")
    answer = next((key for key, header in headers.items() if is_right_answer(header) or side_of(header) == "back"), "")
    if not (key and answer) or any(map(is_choice, headers.values())):
        return table, ()
    choices = [_choices(row.cells[key], row.cells[answer]) if row.cells[key] else [] for row in table.rows]
    whole = [row for row, own in zip(table.rows, choices, strict=True) if row.cells[key] and not own]
    if sum(map(bool, choices)) <= len(whole):
        return table, ()
    choices = [own or [row.cells[key]] for row, own in zip(table.rows, choices, strict=True)]
    problem, remedy = "The choices in this row cannot be told apart.", "Put each on a line of its own within its cell."
    doubts = [Fault(Place(table.file, row.number), problem, remedy, True, "doubtful-split") for row in whole]
    new = {column_key(h := f"Option {letter}"): h for letter in ascii_uppercase[: max(map(len, choices))]}
    columns = tuple(each for other in table.columns for each in (new if other == key else [other]))
    at = table.indexes[key]
    indexes = {other: index + (len(new) - 1) * (index > at) for other, index in table.indexes.items() if other != key}
    apart = table._replace(
        columns=columns,
        rows=tuple(_spread(row, key, own, new, headers[key]) for row, own in zip(table.rows, choices, strict=True)),
        headers={other: new.get(other) or headers[other] for other in columns},
        indexes=indexes | {other: at + step for step, other in enumerate(new)},
        faults=(*table.faults, *doubts),
        is_rearranged=True,
    )
    return apart, (f'Divided each cell of "{headers[key]}" into its choices.',)


def _spread(row: Row, key: str, choices: Sequence[str], new: dict[str, str], header: str) -> Row:
    first = next(iter(new.values()))
    cells = {other: cell for other, cell in row.cells.items() if other != key}
    return row._replace(
        cells=cells | dict.fromkeys(new, "") | dict(zip(new, choices, strict=False)),
        unformatted={other: text for other, text in row.unformatted.items() if other != key},
        faults=tuple(
            replace(fault, place=replace(fault.place, column=first)) if fault.place.column == header else fault
            for fault in row.faults
        ),
    )


def _choices(cell: str, answer: str) -> list[str]:
    """By their letters, or their lines. Another mark may be part of a choice, so the answer must be one of them."""
    cell = _BREAK.sub("\n", cell)
    if lettered := list(_lettered(cell)):
        return lettered if _are_choices(lettered) else []
    for mark in _BETWEEN:
        pieces = [piece.strip() for piece in cell.split(mark) if piece.strip()]
        if _are_choices(pieces) and (mark == "\n" or answer.casefold() in map(str.casefold, pieces)):
            return pieces
    return []


def _lettered(cell: str) -> Iterator[str]:
    """In a cell of several lines, a letter within a line is part of its choice, as in "Vitamin B. It helps"."""
    marks = list(_LETTER.finditer(cell))
    opening = [mark for mark in marks if not mark.start() or cell[mark.start() - 1] == "\n"]
    marks = opening if len(opening) == cell.count("\n") + 1 > 1 else marks
    if not marks or marks[0].start():
        return
    # An initial is written otherwise than the letters, as in "a) E. coli".
    marks = [mark for mark in marks if _form(mark) == _form(marks[0])]
    if "".join(mark[1] for mark in marks).lower() != ascii_lowercase[: len(marks)]:
        # They are initials, if each line has one. Else the cell is one piece, which is too few.
        yield from cell.split("\n") if marks == opening and len(marks) > 1 else [cell]
        return
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(cell)], strict=True):
        yield cell[mark.end() : end].strip().rstrip(",;|/").strip()


def _form(mark: re.Match[str]) -> tuple[bool, str]:
    return mark[1].isupper(), mark[0].replace(mark[1], "").strip()


def _are_choices(pieces: Sequence[str]) -> bool:
    """Not the pieces of something in brackets, markup or maths."""
    are_whole = all(
        piece.count("(") == piece.count(")") and piece.count("</") == len(re.findall(r"<(?:[bius]|su[bp])>", piece))
        for piece in pieces
    )
    splits_maths = any("\\" in piece and piece.count("$") % 2 for piece in pieces)
    return 2 <= len(pieces) <= _MOST_CHOICES and all(pieces) and are_whole and not splits_maths
