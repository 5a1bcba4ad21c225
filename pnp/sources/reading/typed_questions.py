"""Questions typed as in a test paper, a chat or Moodle's Aiken format: each with its choices and answer under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from pnp.sources.reading.answer_lines import ANSWER, EXPLANATION, Key, answer_and_reason, choices_in, read_key
from pnp.sources.reading.markdown_text import as_cell, is_heading, is_rule, literal
from pnp.sources.reading.outside_lines import told_outside
from referee.base import limits
from referee.base.faults import Fault, Place
from referee.tables.delimited import check_line_count, table_text
from referee.tables.grid import Grid, tidy_rows
from referee.tables.table import Table, table_from

_MAY_BE_QUESTIONS = re.compile(rf"\bb[.):]\**\s|\b(?:{ANSWER})\** ?:|\banswer(?:s| key)\b", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•]\s++|[✅✔✓👉➡→]\ufe0f? *+)")
_START = re.compile(
    r"(?:#++ )?(\**+)(?:(?:q|question|card|front) ?(\d{1,3})?(?:[.):]|(?=\**+$))|(\d{1,3})[.)](?=[\s*]))(\**+):?\s*+",
    re.IGNORECASE,
)
_LABELLED = re.compile(rf"(\**+)(?:({ANSWER})|{EXPLANATION})(\**+) ?:(\**+)\s*+(.*)", re.IGNORECASE)
_ANSWER_BESIDE = re.compile(r"(?<=[.?!*]) ++(?=\**+(?:A|Answer)\**+:)")
_NO_ANSWERS = 'No answers were found: put a line such as "Answer: B" under each question.'


@dataclass
class _Question:
    row: int
    number: str = ""
    text: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    ticked: list[str] = field(default_factory=list)
    answer: list[str] | None = None
    explanation: list[str] = field(default_factory=list)
    # Of the lines that were taken to carry on a choice or an answer.
    run_on: list[int] = field(default_factory=list)

    @property
    def right(self) -> list[str]:
        """Choices that are all bold mark none."""
        return self.ticked * (len(self.ticked) < len(self.choices))

    def cells(self, width: int) -> list[str]:
        typed = "\n".join(filter(None, self.answer or ())) or ", ".join(self.right)
        answer, reason = answer_and_reason(typed, self.choices)
        choices = [*map(as_cell, self.choices), *[""] * (width - len(self.choices))]
        explanation = "\n".join(filter(None, (reason, *self.explanation)))
        return ["\n".join(self.text), *choices, as_cell(answer), as_cell(explanation)]


def read_typed_questions(text: str, file: str) -> tuple[Table, tuple[str, ...]] | None:
    """A row for each question, numbered as its first line is. Nothing unless that accounts for most of the text."""
    if not _MAY_BE_QUESTIONS.search(text):
        return None
    lines = [line.strip() for line in table_text(text, file).split("\n")]
    check_line_count(lines, file)
    key = read_key(lines)
    paper = _Paper(lines[: key.start], has_key=bool(key.answers))
    questions, unmatched = paper.questions, _take_answers(key, paper.questions)
    outside = {row: lines[row - 1] for row in (*paper.outside, *key.outside, *unmatched)}
    answered = sum(len(each.choices) != 1 and bool(each.answer or each.right) for each in questions)
    asking = sum(len(each.choices) > 1 and "?" in "".join(each.text) for each in questions)
    is_enough = questions[1:] or any(each.choices for each in questions)
    if not is_enough or 2 * max(answered, asking) <= len(questions) or len(outside) > 3 * len(questions) + 3:
        return None
    first = next(row for row, line in enumerate(lines, 1) if line)
    remarks, warnings = told_outside(file, outside, first, range(questions[0].row, questions[-1].row), unmatched)
    remark = "Read it as questions and answers; --separator none keeps lines whole."
    table = _table(file, questions, (*warnings, *_run_on_warnings(file, questions)))
    return table, (remark, *remarks, *[_NO_ANSWERS] * (not answered))


def _take_answers(key: Key, questions: Sequence[_Question]) -> set[int]:
    """Gives the key's rows that answer no question beyond doubt."""
    numbered = {each.number: each for each in questions}
    unmatched = set()
    for number, (row, (answer, *more)) in key.answers.items():
        question = numbered.get(number) if len(numbered) == len(questions) else None
        # With no choices, a letter matches halves that a worksheet has shuffled.
        if question and question.answer is None and (question.choices or not re.fullmatch("[a-zA-Z]", answer)):
            question.answer, question.explanation = [answer], [*question.explanation, *more]
        else:
            unmatched.add(row)
    return unmatched


def _table(file: str, questions: Sequence[_Question], warnings: tuple[Fault, ...]) -> Table:
    width = max(len(each.choices) for each in questions)
    rows = {each.row: each.cells(width) for each in questions}
    header = ["Question", *ascii_uppercase[:width], "Answer", "Explanation" * any(row[-1] for row in rows.values())]
    # The file has no row for the headings.
    grid = Grid(file, tidy_rows({0: header, **rows}.items(), file), warnings=warnings)
    return table_from(grid, 0)._replace(header_row=1)


class _Paper:
    """`has_starts` says that a number or a label begins each question. Without one, any other line begins the next."""

    def __init__(self, lines: Sequence[str], has_key: bool) -> None:
        self.questions: list[_Question] = []
        self.outside: list[int] = []
        bare = [_BULLET.sub("", line) for line in lines]
        self.has_starts = any(map(_START.match, bare))
        self._colons_letter = any(re.match(r"\**B:", line) for line in bare)
        # Otherwise a star is part of its choice, as in "int*".
        self._stars_tick = not has_key and not any(found[2] for found in map(_LABELLED.fullmatch, bare) if found)
        self._open: _Question | None = None
        in_code = after_gap = False
        for row, (line, words) in enumerate(zip(lines, bare, strict=True), 1):
            if line.startswith("```"):
                in_code = not in_code
            elif in_code and self._open and not self._open.choices:
                self._open.text.append(literal(line))
            elif line and not is_rule(line):
                for part in _ANSWER_BESIDE.split(words, 1) if _START.match(words) else [words]:
                    if not (self._starts(row, part) or self._adds_choices(part) or self._adds_label(part)):
                        self._carry_on(row, line, after_gap)
            after_gap = not line or is_rule(line)
        if not self.has_starts:
            unasked = [each for each in self.questions if not each.choices and each.answer is None]
            self.outside += [row for each in unasked for row in range(each.row, each.row + len(each.text))]
            self.questions = [each for each in self.questions if each.choices or each.answer is not None]

    def _starts(self, row: int, words: str) -> bool:
        if not _START.match(words):
            return False
        if not self._open or self._open.text or self._open.choices:
            self._open = _Question(row)
            self.questions.append(self._open)
        for _ in range(2):  # "1. Q: …"
            if start := _START.match(words):
                self._open.number = self._open.number or start[2] or start[3] or ""
                words = ("" if start[4] else start[1]) + words[start.end() :]
        self._open.text += [as_cell(words)] * bool(words.strip("*"))
        return True

    def _adds_choices(self, words: str) -> bool:
        if not (question := self._open) or question.answer is not None:
            return False
        found = choices_in(words, len(question.choices), self._colons_letter, self._stars_tick)
        for text, is_ticked in found:
            question.ticked += ascii_uppercase[len(question.choices)] * is_ticked
            question.choices.append(text)
        return bool(found)

    def _adds_label(self, words: str) -> bool:
        if not (question := self._open) or not (found := _LABELLED.fullmatch(words)):
            return False
        # In "**Answer: B** because", the bold closes within the answer.
        text = found[5].replace(found[1], "", 1) if not (found[3] or found[4]) else found[5]
        if not found[2]:
            question.explanation.append(text)
        elif question.answer is None:
            question.answer = [text]
        else:
            return False
        return True

    def _carry_on(self, row: int, line: str, after_gap: bool) -> None:
        question = self._open
        is_asking = question and not question.choices and question.answer is None
        if line.startswith("#") and is_heading(line):
            self.outside.append(row)
            self._open = None
        elif question and is_asking and (self.has_starts or not after_gap):
            question.text.append(as_cell(line))
        elif not self.has_starts:
            self._open = _Question(row, text=[as_cell(line)])
            self.questions.append(self._open)
        elif not question or is_heading(line) or (after_gap and question.answer != [""]):
            self.outside.append(row)
        elif question.answer is None:
            question.choices[-1] = f"{question.choices[-1][: limits.CELL_CHARACTERS + 1]} {line}"
            question.run_on.append(row)
        else:
            (question.explanation if question.choices or question.explanation else question.answer).append(line)
            question.run_on.append(row)


def _run_on_warnings(file: str, questions: Sequence[_Question]) -> Iterator[Fault]:
    """Where many run on, that is how the paper is written."""
    odd = [each for each in questions if each.run_on and (each.answer is None or each.answer[0])]
    for question in odd if len(odd) < 2 or 3 * len(odd) <= len(questions) else ():
        problem = f"This line is printed as part of the question in row {question.row}."
        remedy = "If it is not, delete it. If it is, join it to the line above."
        yield Fault(Place(file, question.run_on[0]), problem, remedy, True, "doubtful-split")
