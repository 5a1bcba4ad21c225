"""Warnings that a table's columns were probably taken for the wrong things."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from pnp.sources.columns.bookkeeping import counts_from_one, is_row_number, sample
from pnp.sources.columns.form_responses import plain_headers
from pnp.sources.columns.half_doubts import TO_COLUMNS, mark_in_each_cell
from pnp.sources.columns.picture_columns import giveaway_doubts, picture_grid_doubts
from pnp.sources.columns.recognising import Columns, is_number, is_picture
from pnp.sources.columns.roles import heads_all_choices, is_private, is_wrong_answer, may_be_private, may_be_taught
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER
from pnp.sources.reading.text_list import is_csv
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.kit.card import read_quantity
from referee.tables.table import Table

# Fewer rows may well be alike by chance.
_FEWEST_ROWS = 3
_MANY_COPIES = 8
_TO_LINES = "Put each card on a line of its own, in place of the commas."
_TO_ANSWERS = "For a quiz, head the statements Question, and put T or F in a second column, headed Answer."


def column_doubts(table: Table, uses: ColumnUses, layout: Layout) -> Iterator[Fault]:
    if number := _row_with_all_the_words(table):
        problem = "This row looks like a list of words, but is printed as one card."
        yield Fault(Place(table.file, number), problem, _TO_LINES, True, "doubtful-column")
    printed = (*uses.roles.values(), *uses.more_text, *uses.lines)
    if private := [table.headers[key] for key in printed if is_private(table.headers[key]) and sample(table, key)]:
        private += [table.headers[key] for key in printed if may_be_private(table.headers[key]) and sample(table, key)]
        columns = listed(f'"{header}"' for header in private)
        problem = f"What stands under {columns} is printed, though it may be private to each pupil."
        remedy = "Copy only the columns that the class may see into a new sheet, and print that."
        yield Fault(Place(table.file, column=private[0]), problem, remedy, True, "private-column")
    if "back_art" in layout.places and (layout.has_halves or uses.choices) and "art" not in uses.named:
        yield from giveaway_doubts(table, uses.roles, uses.choices)
    yield from picture_grid_doubts(table, bool(uses.choices))
    if len(table.rows) < _FEWEST_ROWS:
        return
    for key in (key for key in uses.left_out if _may_be_no_note(table, key, uses)):
        problem = "This column is taken for your own notes, and is not printed."
        remedy = "If it belongs on the cards, give it another heading. If it is only for you, make it the last column."
        yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "doubtful-column")
    if layout.has_two_sides and layout.distinct and _is_a_chain(table, uses):
        problem = (
            "These rows look like finished cards, each with one answer and the next question. "
            f"The layout {layout.name} takes each row for a question and its own answer."
        )
        remedy = (
            "Put each answer in the row of its question, under the headings Question and Answer, "
            "and delete any Start and Finish."
        )
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
    if _ends_in_truths(table):
        problem = "Each statement is printed with its (T) or (F), which gives the answer away."
        yield Fault(Place(table.file, table.rows[0].number), problem, _TO_ANSWERS, True, "doubtful-column")
    if _may_count_something_else(table, uses, layout):
        problem = "This column is taken for the number of copies, and is not printed."
        remedy = "If it belongs on the cards, give it another heading. If it is the copies, head it Copies."
        place = Place(table.file, column=table.headers[uses.roles["qty"]])
        yield Fault(place, problem, remedy, True, "doubtful-column")
    if layout.sorts:
        from pnp.sources.columns.order_doubts import month_doubts, printed_date_doubts

        yield from printed_date_doubts(table, uses.roles)
        yield from month_doubts(table, uses.roles)
    if {"name", "text"} & set(uses.named):
        return
    half = next((key for role, key in uses.roles.items() if role in ("name", "text") and is_row_number(table, key)), "")
    if half and layout.has_halves and not layout.has_two_sides:
        problem = "This column seems only to number the rows, but each number is printed as its row's other half."
        remedy = "If it should not be, delete the column. If it should, head it Number."
        yield Fault(Place(table.file, column=table.headers[half]), problem, remedy, True, "doubtful-column")
    if layout.has_halves and not layout.has_two_sides and _is_a_grid_of_words(table) and not _is_a_grid_of_sums(table):
        problem = "This looks like a grid of words, but each whole row is taken for one word and its match."
        remedy = "Put all the words in one column. If each row does belong together, add a bold row of headings."
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
    is_matched = layout.has_two_sides or layout.has_halves
    first = table.columns[0]
    is_a_half = is_matched and first in (uses.roles.get("name"), uses.roles.get("text"))
    if is_a_half and not table.header_row and table.columns[2:] and counts_from_one(sample(table, first)):
        problem = "This column seems only to number the rows, but each number is printed as a question or an answer."
        remedy = "Delete the column, or choose the right two with --name-column and --text-column."
        yield Fault(Place(table.file, column=table.headers[first]), problem, remedy, True, "doubtful-column")
    if is_matched and _are_lists_of_groups(table):
        problem = "These look like separate lists, but each row is taken for one word and its match."
        remedy = "Put all the words in one column, or choose one list with --name-column."
        yield Fault(Place(table.file, table.header_row), problem, remedy, True, "doubtful-column")
    if is_matched and _is_a_grid_of_sums(table):
        problem = "This looks like a grid of sums, but each row is taken for one question and its answer."
        remedy = 'Give each sum a row, with a question such as "3 × 2" beside its answer.'
        yield Fault(
            Place(table.file, table.header_row or table.rows[0].number), problem, remedy, True, "doubtful-column"
        )
    for role in (role for role in ("name", "text") if is_matched and role in uses.guessed):
        cells = sample(table, key := uses.roles[role])
        if len(set(cells)) == 1 and len(cells) >= _FEWEST_ROWS:
            problem = f'This column was taken as the {role}, but says "{cells[0][:40]}" in every row.'
            remedy = "Put each whole question in one column"
            remedy += "." if len(cells[0]) == 1 else ", or choose with --name-column and --text-column."
            remedy = "Delete this column." if cells[0].strip() == "=" else remedy
            yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "doubtful-column")
    choices, answers = len(table.columns) - 2, sample(table, table.columns[-1])
    if not table.header_row and choices > 1 and set(answers) <= set(ascii_uppercase[:choices]):
        problem = "This looks like a quiz with no headings, so its answers print like any other column."
        remedy = f"Add a first row with the headings Question, {', '.join(ascii_uppercase[:choices])} and Answer."
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")


def choice_doubts(table: Table, columns: Columns, uses: ColumnUses, layout: Layout) -> Iterator[Fault]:
    """A quiz, in a layout that parts each question from its answer and has no place for the choices."""
    unplaced = [key for key in uses.lines if key in columns.choices or heads_all_choices(table.headers[key])]
    if not (unplaced and layout.has_halves and "text" in uses.roles):
        return
    answers = sample(table, uses.roles["text"])
    are_letters = 2 * sum(bool(re.match(r"\(?[A-Ha-h](?:[.)]|$)", answer)) for answer in answers) > len(answers)
    if are_letters:
        problem = "The answers name choices by their letters, but the choices are not printed with the questions."
    elif not (layout.lines_in_key or all(is_wrong_answer(plain_headers(table)[key]) for key in unplaced)):
        problem = "The choices are printed with the answers, and not with the questions."
    else:
        return
    remedy = "For the choices under each question, use --as quiz. Or write out each answer, and delete the choices."
    yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")


def one_column_remedy(table: Table, layout: Layout) -> str:
    """For a table that lacks what a layout needs, if that is because it has a single column."""
    if len(table.columns) > 1:
        return ""
    if mark := mark_in_each_cell(table):
        return TO_COLUMNS if table.sheet else f'To split each line into two, add --separator "{mark}".'
    if _ends_in_truths(table):
        return _TO_ANSWERS
    if _row_with_all_the_words(table):
        return _TO_LINES
    if ("choices",) in layout.needs and not table.sheet:
        return 'In a typed quiz, put a line such as "Answer: True" under each question.'
    remedy = "Each card needs one row, with its parts side by side in separate cells."
    if not table.sheet and all(cell.count(" ") == 1 for cell in sample(table, table.columns[0])):
        remedy += " If each line's two words are its halves, add --separator space."
    elif not table.sheet and not is_csv(table.file):
        remedy += ' In a typed list, put " - " between them.'
    return remedy + " For cards with nothing on the back, use --as cards." * layout.needs_backs


def _may_be_no_note(table: Table, key: str, uses: ColumnUses) -> bool:
    """Notes are seldom complete, and seldom stand between the columns that print."""
    cells = [row.plain[key] for row in table.rows]
    printed = [table.indexes[other] for other in (*uses.roles.values(), *uses.more_text, *uses.lines)]
    is_between = bool(printed) and min(printed) < table.indexes[key] < max(printed)
    is_complete = all(cells) and len(set(cells)) > 1 and "://" not in cells[0]
    return may_be_taught(table.headers[key]) and is_between and is_complete and not {"name", "text"} & set(uses.named)


def _may_count_something_else(table: Table, uses: ColumnUses, layout: Layout) -> bool:
    """Such as twenty star jumps. Few games have many copies of every card, and a matching game has none."""
    key = uses.roles.get("qty", "")
    if not (key == "count" or (layout.distinct and key.startswith("how_many"))) or "qty" in uses.named:
        return False
    counts = [read_quantity(cell) or 0 for cell in sample(table, key)]
    return sum(counts) >= (2 if layout.distinct else _MANY_COPIES) * len(counts) > 0


def _row_with_all_the_words(table: Table) -> int:
    """Of a table that has little else, or 0."""
    rows = table.rows if len(table.columns) == 1 and len(table.rows) < _FEWEST_ROWS else ()
    lists = ((row.number, row.plain[table.columns[0]].split(",")) for row in rows)
    return next((number for number, words in lists if words[3:] and all(len(w.split()) < 3 for w in words)), 0)


def _is_a_grid_of_words(table: Table) -> bool:
    has_headings = table.header_row and all(fault.code != DOUBTFUL_HEADER for fault in table.faults)
    cells = (cell for key in table.columns for cell in sample(table, key))
    return len(table.columns) > 2 and not has_headings and not any(" " in cell or is_picture(cell) for cell in cells)


def _are_lists_of_groups(table: Table) -> bool:
    """Such as Red group, Blue group and Green group. "List A" beside "List B" is a list of pairs."""
    words = [set(header.lower().split()) for header in table.headers.values()]
    return len(words) > 2 and all(each & {"group", "list", "set", "team", "table", "level"} for each in words)


def _is_a_grid_of_sums(table: Table) -> bool:
    """It has its sign in the corner, and numbers along the top."""
    corner, *top = (table.headers if table.header_row else table.rows[0].plain).values()
    return corner in ("x", "X", "×", "*", "+") and len(top) > 1 and all(map(is_number, top))


def _ends_in_truths(table: Table) -> bool:
    """In most cells of a spreadsheet's only column. A typed list is parted from them as it is read."""
    cells = sample(table, table.columns[0]) if len(table.columns) == 1 and (table.sheet or is_csv(table.file)) else []
    marks = [found[1][0].lower() for cell in cells if (found := re.search(r" \((T|F|(?i:true|false))\)\.?$", cell))]
    return len(set(marks)) == 2 and 2 * len(marks) > len(cells)


def _is_a_chain(table: Table, uses: ColumnUses) -> bool:
    """It has "I have" before "Who has", or runs from Start in one column to Finish in the other."""
    keys = sorted((key for role, key in uses.roles.items() if role in ("name", "text")), key=table.columns.index)
    if len(keys) < 2:
        return False

    def begins(key: str, words: str) -> bool:
        cells = [table.headers[key], *sample(table, key)]
        found = [bool(re.match(rf"(?:{words})\b", cell.lower())) for cell in cells]
        return found[0] or 2 * sum(found) > len(found)

    def holds(cell: str, words: str) -> bool:
        return cell.lower().strip("!. ") in words.split()

    if begins(keys[0], "i have|j['’]ai|ich habe|(?:yo )?tengo"):
        return begins(keys[1], "who has|qui a|wer hat|¿?qui[eé]n tiene")
    # The first row may be headings that were taken for a card, and the other way round.
    tops = (table.headers, table.rows[0].plain, table.rows[1].plain)
    starts, ends = "start début départ inicio salida anfang", "finish end stop fin arrivée meta ende ziel"
    # Beside another such word, it is only being translated or given its opposite.
    if any(all(holds(row[key], f"{starts} {ends}") for key in keys) for row in (*tops[1:], table.rows[-1].plain)):
        return False
    return any(
        any(holds(top[first], starts) for top in tops) and holds(table.rows[-1].plain[last], ends)
        for first, last in (keys, keys[::-1])
    )
