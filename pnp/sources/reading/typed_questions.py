"""A quiz typed like a test paper, or in Moodle's Aiken format: a question, a line for each choice, and an answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from referee.base.faults import Fault, Place
from referee.tables.above_header import named_rows, quoted_row
from referee.tables.delimited import table_text
from referee.tables.grid import Grid, check_size, tidy_rows
from referee.tables.table import Table, table_from

_CHOICE = re.compile(r"(?:[-*] )?\(?([a-h])[.)]\s++(.+)", re.IGNORECASE)
_LABELLED = re.compile(r"\**+(?:correct )?(answer|explanation)\**+ ?:\s*+(.+)", re.IGNORECASE)
_NUMBER = re.compile(r"^(\**+)(?:Q|Question )?\d{1,3}[.):](\**+)\s++")
_MOST_TITLES = 3


@dataclass
class _Question:
    row: int
    text: list[str]
    choices: list[str] = field(default_factory=list)
    labelled: dict[str, str] = field(default_factory=dict)


def read_lettered_questions(text: str, file: str) -> tuple[Table, tuple[str, ...]] | None:
    """A row for each question, numbered as its first line is. Nothing unless most have both choices and an answer."""
    if not re.search(r"(?i)answer\**+ ?:", text):
        return None
    lines = [line.strip() for line in table_text(text, file).split("\n")]
    titles = _titles(lines)
    questions = _questions(["" if number in titles else line for number, line in enumerate(lines, 1)])
    whole = sum(len(each.choices) > 1 and "Answer" in each.labelled for each in questions)
    if 2 * whole <= len(questions):
        return None
    check_size(file, rows=len(questions))
    width = max(len(each.choices) for each in questions)
    labels = ["Answer", *["Explanation"] * any("Explanation" in each.labelled for each in questions)]
    rows = {0: ["Question", *ascii_uppercase[:width], *labels]}
    for each in questions:
        choices = [*each.choices, *[""] * (width - len(each.choices))]
        rows[each.row] = [_asked(each.text), *choices, *(each.labelled.get(label, "") for label in labels)]
    warnings = tuple(_run_on_warning(file, each) for each in questions if not each.choices and not each.labelled)
    table = table_from(Grid(file, tidy_rows(rows.items(), file), warnings=warnings), 0)._replace(header_row=1)
    remarks = ["Read it as questions with lettered choices; --separator none makes a card of each line."]
    if titles:
        remarks.append(f"Passed over {named_rows(titles)} above them ({quoted_row([lines[titles[0] - 1]])}).")
    return table, tuple(remarks)


def _titles(lines: Sequence[str]) -> list[int]:
    """The few rows above the first question, if that has a number. Without one, they may be a part of it."""
    filled = [number for number, line in enumerate(lines, 1) if line][: _MOST_TITLES + 1]
    for count, number in enumerate(filled):
        if _CHOICE.fullmatch(lines[number - 1]):
            break
        if _NUMBER.match(lines[number - 1]):
            return filled[:count]
    return []


def _questions(lines: Sequence[str]) -> list[_Question]:
    questions: list[_Question] = []
    for number, line in enumerate(lines, 1):
        if not line.strip("-"):
            continue
        last = questions[-1] if questions else None
        choice, labelled = _CHOICE.fullmatch(line), _LABELLED.fullmatch(line)
        if last and choice and not last.labelled and ascii_uppercase.index(choice[1].upper()) == len(last.choices):
            last.choices.append(choice[2])
        elif last and labelled and labelled[1].title() not in last.labelled:
            last.labelled[labelled[1].title()] = labelled[2].strip("* ") if line[0] == "*" else labelled[2]
        elif last and not (last.choices or last.labelled or (_NUMBER.match(line) and not lines[number - 2])):
            last.text.append(line)
        else:
            questions.append(_Question(number, [line]))
    return questions


def _asked(lines: Sequence[str]) -> str:
    """Without its number, since the cards get their own."""
    return _NUMBER.sub(lambda number: "" if number[2] else number[1], "\n".join(lines))


def _run_on_warning(file: str, question: _Question) -> Fault:
    problem = f"{quoted_row(question.text)} has no choices and no answer, but is read as a question."
    remedy = "Keep each choice and each answer on one line, and delete any line that is not part of a question."
    return Fault(Place(file, question.row), problem, remedy, True, "doubtful-split")
