"""Warnings that the two columns which are matched, or put back to back, are not a question and its answer."""

from collections.abc import Iterator
from math import isclose

from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.roles import is_aside, only_answers, role_name, side_of
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.tables.table import Table

TO_COLUMNS = 'To divide the cells, use the spreadsheet\'s "Text to Columns", or paste the list into a .txt file.'
_FEWEST_ROWS = 3
_SUM = compile_late(r"\d[\d.,]* ?[-+−x×*÷:] ?\d[\d.,]* ?= ?\d[\d.,]*")
_BETWEEN_WORDS = compile_late(r"[^\W\d]{2}\S?\s?((?<=\s)(?:[-–=/→]|[-=]>)|[—:])\s")
_NUMBER = compile_late(r"\d{1,9}(?:\.\d{1,9})?")
_AMOUNT = compile_late(r"[£$€]?(\d{1,9}(?:\.\d{1,9})?) ?[^\d.,]{0,6}")


def half_doubts(table: Table, uses: ColumnUses, layout: Layout, may_be_split: bool) -> Iterator[Fault]:
    """`may_be_split` says that a text's lines were kept whole, though nobody asked for that."""
    if len(table.rows) < _FEWEST_ROWS:
        return
    top = Place(table.file, table.rows[0].number)
    is_open = table.sheet or (may_be_split and layout.has_halves)
    if layout.distinct and is_open and (mark := mark_in_each_cell(table)):
        problem = f'Each cell seems to hold both halves of a pair, divided by "{mark}", and is printed whole.'
        remedy = f'To split the lines there, add --separator "{mark}". To keep them whole, add --separator none.'
        yield Fault(top, problem, TO_COLUMNS if table.sheet else remedy, True, "doubtful-column")
    if not (layout.has_halves and {"name", "text"} <= uses.roles.keys()) or {"name", "text"} <= set(uses.named):
        return
    name, text = uses.roles["name"], uses.roles["text"]
    if _are_unrelated_sums(table, name, text):
        problem = "Each cell holds a whole sum, but is taken for the question or the answer of the one beside it."
        remedy = 'Give each sum a row, with a question such as "3 × 2" beside its answer.'
        yield Fault(top, problem, remedy, True, "doubtful-column")
    if len({row.plain[text] for row in table.rows}) == 1:
        return  # that is told as it is
    results = {key: _worked_out(table, name, text, key) for key in uses.lines}
    inputs = (key for key, result in results.items() if result == text)
    if _is_a_grid(table, uses):
        problem = (
            "This is a grid with labels on two sides, but each row is printed as one card, with this as its answer."
        )
        remedy = "Give each cell a row, with both its labels as the question. Or choose a column with --text-column."
        yield Fault(Place(table.file, column=table.headers[text]), problem, remedy, True, "doubtful-column")
    elif "text" in uses.guessed and (result := next((key for key in results if results[key] == key), "")):
        problem = f'This column is worked out from two others, but "{table.headers[text]}" is taken for the answer.'
        remedy = "Put each whole question in one column, and its answer in the next."
        yield Fault(Place(table.file, column=table.headers[result]), problem, remedy, True, "doubtful-column")
    elif part := next(inputs, "") or _rest_of_the_question(table, uses):
        problem = "This column stands before the answer, but is not printed with the question."
        remedy = f'If it is part of the question, join it to "{table.headers[name]}". If not, make it the last column.'
        yield Fault(Place(table.file, column=table.headers[part]), problem, remedy, True, "doubtful-column")


def mark_in_each_cell(table: Table) -> str:
    """What stands between the halves in most cells of a table's only column, as in a pasted glossary."""
    cells = sample(table, table.columns[0]) if len(table.columns) == 1 else []
    marks = [found[1] for cell in cells if (found := _BETWEEN_WORDS.search(cell))]
    marks += ["=" for cell in cells if _SUM.fullmatch(cell)]
    return max(marks, key=marks.count) if marks and len(marks) >= 0.8 * len(cells) else ""


def _is_a_grid(table: Table, uses: ColumnUses) -> bool:
    """Its corner is empty, as in a table of verbs with the persons down the side."""
    side, *others = table.columns
    is_full = all(not key.startswith("column ") and not role_name(table.headers[key]) for key in others)
    has_corner = bool(table.header_row) and side.startswith("column ") and side == uses.roles["name"]
    return has_corner and is_full and bool(uses.lines) and "text" in uses.guessed


def _are_unrelated_sums(table: Table, name: str, text: str) -> bool:
    """Unlike 3 × 4 = 12 beside 12 ÷ 4 = 3, or beside 6 + 6 = 12."""
    pairs = [(row.plain[name], row.plain[text]) for row in table.rows[:50] if row.plain[name] and row.plain[text]]
    if not all(_SUM.fullmatch(cell) for pair in pairs for cell in pair):
        return False
    related = sum(_NUMBER.findall(one)[-1] in _NUMBER.findall(other) for one, other in pairs)
    return 2 * related < len(pairs)


def _worked_out(table: Table, *keys: str) -> str:
    """The last of three columns, if it follows from the others, as force does from mass and acceleration."""
    ordered = sorted(keys, key=table.indexes.__getitem__)
    found = []
    for row in table.rows[:50]:
        amounts = [amount for key in ordered if (amount := _AMOUNT.fullmatch(row.plain[key]))]
        if len(amounts) < len(keys):
            return ""
        a, b, result = (float(amount[1]) for amount in amounts)
        part = a * b / 100
        ways = (a + b, abs(a - b), a * b, b and a / b, a and b / a, part, a - part, a + part)
        found.append([isclose(way, result, rel_tol=0.005) for way in ways])
    return ordered[-1] if any(map(all, zip(*found, strict=True))) else ""


def _rest_of_the_question(table: Table, uses: ColumnUses) -> str:
    """Such as Pronoun, between Infinitive and Answer. A column that is headed Question holds all of it."""
    name, text = uses.roles["name"], uses.roles["text"]
    if not (table.header_row and only_answers(table.headers[text])) or side_of(table.headers[name]):
        return ""
    # What comes before the question is more likely its topic, unless the questions are alike without it.
    start = -1 if len(set(names := sample(table, name))) < len(names) else table.indexes[name]
    between = (key for key in uses.lines if start < table.indexes[key] < table.indexes[text])
    unknown = (key for key in between if not (role_name(table.headers[key]) or is_aside(table.headers[key])))
    return next((key for key in unknown if all(row.cells[key] for row in table.rows)), "")
