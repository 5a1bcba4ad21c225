"""Which columns of a table serve its author or another program, and are not meant for the cards."""

import re
from itertools import pairwise

from pnp.sources.columns.form_responses import is_recorded_by_a_form, opens_a_form
from pnp.sources.columns.roles import is_bookkeeping, is_numbering, is_taught, may_be_taught, role_name, side_of
from referee.base.patterns import compile_late
from referee.tables.table import Table

SAMPLE_ROWS = 200
# A date with its year, a web address, or a long code.
_BY_A_PROGRAM = compile_late(r"\d+[-/.]\d+[-/.]\d+.*|\w+://.*|(?=.*\d)\S{8,}")
_PITCHES = compile_late(r"[A-G][#b♯♭]?(?:[-–, ]{1,3}[A-G][#b♯♭]?){1,14}")
_OF_QUESTION_NUMBERS = compile_late(r"(?i)(?:q|qn|qu|ques|question)[\s._]*(?:#|no|nr|num|number)?\.?")
_QUESTION_NUMBER = compile_late(r"(?i)(?:q\.? ?|#)?\d{1,3}(?:\.\d+|[a-h]|\([a-h]\))?[.)]?")


def sample(table: Table, key: str) -> list[str]:
    """Some of a column's filled cells, without formatting."""
    return [cell for row in table.rows[:SAMPLE_ROWS] if (cell := row.plain[key])]


def numbers_the_rows(table: Table, key: str) -> bool:
    """Headed like "Question #", or counting from 1 beside a table's headed columns."""
    header, cells = table.headers[key].strip(), sample(table, key)
    if table.header_row and key.startswith("column ") and not table.indexes[key]:
        return cells[1:] != [] and counts_from_one(cells)
    if table.header_row and header.casefold() in ("card", "card #") and len(table.columns) > 2:
        return cells[1:] != [] and counts_from_one(cells) and _has_sentences_after(table, key)
    if header.endswith("#") and side_of(header) == "front":
        return all(re.fullmatch(r"#?\d[\d.,]*", cell) for cell in cells)
    is_headed_so = table.header_row and _OF_QUESTION_NUMBERS.fullmatch(header)
    if not (is_headed_so and cells and all(map(_QUESTION_NUMBER.fullmatch, cells))):
        return False
    may_head_questions = header.casefold().rstrip(".") in ("q", "question") or len(table.columns) < 3
    return not may_head_questions or _asks_elsewhere(table, key)


def is_row_number(table: Table, key: str) -> bool:
    """Headed "No." or "#". Under the whole word, numbers are as often what is to be learnt."""
    header = table.headers[key]
    return len(header) < 4 and is_numbering(header) and counts_from_one(sample(table, key))


def _asks_elsewhere(table: Table, key: str) -> bool:
    """Numbers may themselves be the questions, unless another column is headed so, or the next holds sentences."""
    if any(side_of(header) == "front" for other, header in table.headers.items() if other != key):
        # In physics, Q is a charge. Questions' numbers go up, or start again.
        places = [int(found[0]) for cell in sample(table, key) if (found := re.search(r"\d+", cell))]
        return all(later >= earlier or later == 1 for earlier, later in pairwise(places))
    later = table.columns[table.columns.index(key) + 1 :]
    if len(later) < 2 or later[0] == "a" or side_of(table.headers[later[0]]):
        return False
    return counts_from_one([cell.lstrip("Qq. ") for cell in sample(table, key)]) and _has_sentences_after(table, key)


def _has_sentences_after(table: Table, key: str) -> bool:
    at = table.columns.index(key)
    following = [cell for later in table.columns[at + 1 : at + 2] for cell in sample(table, later)]
    return sum(cell.count(" ") for cell in following) >= 2 * len(following) > 0


def is_for_the_author(table: Table, key: str) -> bool:
    """A header is not always enough: "Number" may hold atomic numbers, and "Note" crotchets."""
    if numbers_the_rows(table, key) or is_recorded_by_a_form(table, key):
        return True
    if not is_bookkeeping(header := table.headers[key]):
        return False
    cells = sample(table, key)
    if opens_a_form([header]) and all(re.fullmatch(r"\d\d?(?::\d\d){1,2}", cell) for cell in cells):
        return False  # moments in a video
    if may_be_taught(header) and cells and all(map(_PITCHES.fullmatch, cells)):
        return False  # the notes of a chord
    others = [table.headers[other] for other in table.columns if other != key and sample(table, other)]
    if is_numbering(header):
        return counts_from_one(cells) and sum(not is_bookkeeping(other) for other in others) >= 2
    is_one_of_two = len(others) == 1 and role_name(others[0]) != "id"
    has_both_sides = {"front", "back"} <= set(map(side_of, others))
    if not has_both_sides and is_taught(header, others) and len(set(cells)) > 1:
        return False
    if has_both_sides or (key != table.columns[0] and not is_one_of_two):
        return True
    return counts_from_one(cells) or all(map(_BY_A_PROGRAM.fullmatch, cells)) or len(set(cells)) == 1 < len(cells)


def counts_from_one(cells: list[str]) -> bool:
    return [cell.strip("#.)").lstrip("0") for cell in cells] == [str(number + 1) for number in range(len(cells))]
