"""Which side of a card a column of pictures belongs to, and warnings where that is in doubt."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import PurePosixPath

from pnp.sources.columns.recognising import holds_pictures, is_picture
from pnp.sources.columns.roles import only_answers
from referee.base.faults import Fault, Place
from referee.tables.table import Row, Table

_FEWEST_ROWS = 2
# A question with one of these words is about its picture.
_POINTING = re.compile(r"(?i)\b(?:this|these|that|it|here|shown?|see|pictures?|photo\w*|images?|diagram|I)\b")


def pictures_of(table: Table, key: str) -> str:
    """The column of those that were pasted over its words, or that is headed like this one and then "picture"."""
    if key in table.pasted_over:
        return table.pasted_over[key]
    wanted = f"{table.headers.get(key, '')} picture".casefold()
    return next((other for other in table.columns if table.headers[other].casefold() == wanted), "")


def answer_picture(table: Table, roles: Mapping[str, str]) -> str:
    """The column that was taken for the question's pictures, if they are the answer's."""
    is_answers = {"name", "text", "art"} <= roles.keys() and roles["art"] == pictures_of(table, roles["text"])
    return roles["art"] if is_answers else ""


def follows_the_answer(table: Table, roles: Mapping[str, str]) -> bool:
    """Whether the only pictures stand to the right of a column headed Answer, and so may be meant for it."""
    if not {"name", "text", "art"} <= roles.keys() or "back_art" in roles or roles["art"] in table.pasted_over.values():
        return False
    return only_answers(table.headers[roles["text"]]) and table.indexes[roles["art"]] > table.indexes[roles["text"]]


def giveaway_doubts(table: Table, roles: Mapping[str, str], choices: tuple[str, ...]) -> Iterator[Fault]:
    """Each question stands by itself, and its picture is called what its answer is."""
    if not follows_the_answer(table, roles):
        return
    rows = [row for row in table.rows if row.plain[roles["art"]]]
    questions = [row.plain[roles["name"]] for row in rows]
    if len(set(questions)) < max(_FEWEST_ROWS, len(rows)) or any(map(_POINTING.search, questions)):
        return
    if 2 * sum(_shows_the_answer(row, roles, choices) for row in rows) > len(rows):
        problem = "Each picture prints with its question, but seems to show the answer."
        remedy = "To print it with the answer, head the column Back picture. If not, head it Front picture."
        place = Place(table.file, rows[0].number, table.headers[roles["art"]])
        if "front" not in place.column.casefold():
            yield Fault(place, problem, remedy, True, "doubtful-column")


def _shows_the_answer(row: Row, roles: Mapping[str, str], choices: tuple[str, ...]) -> bool:
    answer = row.plain[roles["text"]].casefold()
    answer = dict(zip("abcdefgh", (row.plain[key].casefold() for key in choices), strict=False)).get(answer, answer)
    called = PurePosixPath(row.plain[roles["art"]].casefold()).stem
    return len(called) > 2 and called in re.findall(r"\w+", answer)


def picture_grid_doubts(table: Table, has_choices: bool) -> Iterator[Fault]:
    """Pictures that are arranged for the eye: several to a row, or in rows that take turns with rows of words."""
    if not has_choices and sum(holds_pictures(table, key) for key in table.columns) > 2 + len(table.pasted_over):
        problem = "Each row has several pictures side by side, but is printed as one card."
        remedy = "Put all the pictures in one column, each in a row of its own."
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
    kinds = [{is_picture(cell) for cell in row.plain.values() if cell} for row in table.rows[:8]]
    if len(kinds) > 3 and all(len(kind) == len(after) == 1 and kind != after for kind, after in pairwise(kinds)):
        problem = "Pictures and words seem to stand one above the other, but each row is printed as a card."
        remedy = "Give each card one row, with its word and its picture side by side."
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
