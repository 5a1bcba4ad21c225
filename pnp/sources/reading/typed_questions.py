"""Questions typed as in a test paper, a chat or Moodle's Aiken format: each with its choices and answer under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from pnp.sources.reading.answer_lines import (
    ANSWER,
    EXPLANATION,
    QUESTION,
    Key,
    bare_answer,
    choices_in,
    lettered_and_reason,
    read_key,
    truth_and_reason,
)
from pnp.sources.reading.answers_in_line import with_labelled_answers
from pnp.sources.reading.choice_forms import with_lettered_choices
from pnp.sources.reading.markdown_text import as_cell, is_heading, is_rule, literal
from pnp.sources.reading.outside_lines import heads_a_round, told_outside
from referee.base import limits
from referee.base.faults import Fault, Place
from referee.tables.delimited import check_line_count, table_text
from referee.tables.grid import Grid, tidy_rows
from referee.tables.table import Table, table_from

_MAY_BE_QUESTIONS = re.compile(
    rf"\bb[.):]\**\s|\b(?:{ANSWER})\**\s?:|\banswer(?:s| key)\b|\[[ x]\]|[☐☑☒✓✔✅]|\((?:t|true)\)|\nb\t|\? ",
    re.IGNORECASE,
)
# Words may follow it only after a whole sentence: "Force (F) - a push or a pull".
_TRUTH_AT_END = re.compile(
    r"(?:(?<=[.!?])(?P<stop>)|(?<=\S))\s++\**+\((?P<truth>T|F|(?i:true|false))(?:(?: [-–—]|:) (?P<inside>[^()]++))?\)"
    r"(?:\W{0,3}$|(?(stop)\**+\s?[-–—:]?\s++(?P<reason>(?!.*\([TF]\)).+)|(?!)))"
)
_BULLET = re.compile(r"^(?:[-*•]\s++|[✅✔✓👉➡→]\ufe0f? *+)")
_START = re.compile(
    rf"(?:#++ )?(\**+)(?:(?:{QUESTION})\s?(\d{{1,3}})?\s?(?:[.):]|(?=\**+$))"
    r"|(\d{1,3})[.)](?![^\s*]))(\**+):?\s*+",
    re.IGNORECASE,
)
_LABELLED = re.compile(rf"(\**+)(?:({ANSWER})|{EXPLANATION})(\**+)\s?:(\**+)\s*+(.*)", re.IGNORECASE)
# Before an answer, or the choices, on the question's own line.
_QUESTIONS_END = re.compile(r"(?<=[.?!*]) ++(?=\**+(?:A|Answer)\**+:)|(?<=\?)\s++(?=\(?[aA]\) .{1,200}? \(?[bB]\) )")
_NO_ANSWERS = 'No answers were found: put a line such as "Answer: B" under each question.'


@dataclass
class _Question:
    row: int
    number: str = ""
    text: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    # As they were typed.
    choice_lines: list[str] = field(default_factory=list)
    ticked: list[int] = field(default_factory=list)
    answer: list[str] | None = None
    explanation: list[str] = field(default_factory=list)
    # Of the lines that were taken to carry on a choice or an answer.
    run_on: list[int] = field(default_factory=list)

    @property
    def right(self) -> list[int]:
        """Choices that are all bold mark none."""
        return self.ticked * (len(self.ticked) < len(self.choices))

    @property
    def is_asked(self) -> bool:
        """Unlike "Solve:" over an exercise's parts."""
        return bool(re.search(r"[?¿]|__|\.\.\.|…", "".join(self.text)))

    @property
    def has_short_choices(self) -> bool:
        """With no answer to go by, sentences are more likely the parts of an essay question."""
        return len(self.choices) > 1 and not all(choice.endswith((".", "?")) for choice in self.choices)

    def cells(self, width: int, by_text: bool) -> list[str]:
        text, choices, typed = self.text, self.choices, "\n".join(filter(None, self.answer or ()))
        if self._has_parts(typed):
            text, choices = [*text, *map(as_cell, self.choice_lines)], []
        answer, reason = self._chosen(typed, by_text) if choices else truth_and_reason(typed)
        explanation = "\n".join(filter(None, (reason, *self.explanation)))
        rest = (*choices, *[""] * (width - len(choices)), answer, explanation)
        return ["\n".join(text), *map(as_cell, rest)]

    def _has_parts(self, answer: str) -> bool:
        """Whether its lettered lines each have an answer of their own, and so are no choices."""
        parts = re.findall(r"(?i)(?<!\w)([a-h])\) (?!and\b|\(?[a-h]\))\S", answer)
        return len(parts) == len(self.choices) > 1 and not lettered_and_reason(bare_answer(answer), self.choices)[0]

    def _chosen(self, typed: str, by_text: bool) -> tuple[str, str]:
        """Each right choice by both its letter and its text, since either alone may be taken for another.

        `by_text` says that other answers give a choice's words, so that a letter may be a choice's text too.
        """
        answer = typed if typed in self.choices else bare_answer(typed)
        places, reason = lettered_and_reason(answer, self.choices) if typed else (self.right, "")
        if by_text and places and len(answer) == 1 and answer in self.choices:
            return answer, ""
        # Under "a) C", the answer "C" is more likely that text than the third choice.
        is_lettered_so = answer.isupper() == self.choice_lines[0].lstrip("*(")[0].isupper()
        if answer in self.choices and not (places and len(answer) == 1 and is_lettered_so):
            places, reason = [self.choices.index(answer)], ""
        return "; ".join(f"{ascii_uppercase[at]}) {self.choices[at]}" for at in places) or answer, reason * bool(places)


def read_typed_questions(text: str, file: str) -> tuple[Table, tuple[str, ...]] | None:
    """A row for each question, numbered as its first line is. Nothing unless that accounts for most of the text."""
    if not _MAY_BE_QUESTIONS.search(text):
        return None
    lines = [line.strip() for line in table_text(text, file).split("\n")]
    check_line_count(lines, file)
    key = read_key(lines)
    asked = lines[: key.start] if key.entries else with_labelled_answers(lines[: key.start])
    paper = _Paper(with_lettered_choices(asked), has_key=bool(key.entries))
    questions, unmatched = paper.questions, _take_answers(key, paper.questions)
    outside = {row: lines[row - 1] for row in (*paper.outside, *key.outside, *unmatched)}
    _share_last_answer(questions)
    _take_truths(questions)
    answered = sum(len(each.choices) != 1 and bool(each.answer or each.right) for each in questions)
    asking = sum(each.has_short_choices and each.is_asked for each in questions)
    is_enough = (questions[1:] or any(each.choices for each in questions)) and paper.is_clear
    if not is_enough or 2 * max(answered, asking) <= len(questions) or len(outside) > 3 * len(questions) + 3:
        return None
    first = next(row for row, line in enumerate(lines, 1) if line)
    remarks, warnings = told_outside(file, outside, first, range(questions[0].row, questions[-1].row), unmatched)
    remark = "Read it as questions and answers; --separator none keeps lines whole."
    table = _table(file, questions, (*warnings, *_run_on_warnings(file, questions)))
    return table._replace(unused_lines=outside), (remark, *remarks, *[_NO_ANSWERS] * (not answered))


def _take_answers(key: Key, questions: Sequence[_Question]) -> set[int]:
    """Gives the key's rows that answer no question beyond doubt. Numbers may start again if both lists do."""
    numbers = [entry.number for entry in key.entries]
    in_step = numbers == [each.number for each in questions]
    numbered = {each.number: each for each in questions}
    are_distinct = len(numbered) == len(questions) and len(set(numbers)) == len(numbers)
    unmatched = set()
    for at, (number, row, (answer, *more)) in enumerate(key.entries):
        question = questions[at] if in_step else numbered.get(number) if are_distinct else None
        # With no choices, a letter matches halves that a worksheet has shuffled.
        if question and question.answer is None and (question.choices or not re.fullmatch("[a-zA-Z]", answer)):
            question.answer, question.explanation = [answer], [*question.explanation, *more]
        else:
            unmatched.add(row)
    return unmatched


def _share_last_answer(questions: Sequence[_Question]) -> None:
    """A closing "Answers: B, A, B" is the key to all."""
    if questions[1:] and all(each.answer is None and each.choices for each in questions[:-1]):
        letters = re.split(r"[,;] ?| ", "".join(questions[-1].answer or ()).rstrip("."))
        if len(letters) == len(questions) and all(len(letter) == 1 for letter in letters):
            for question, letter in zip(questions, letters, strict=True):
                question.answer = [letter]


def _take_truths(questions: Sequence[_Question]) -> None:
    """Statements that end in (T) or (F). Both must occur, since (F) alone may mark a noun's gender."""
    unanswered = [each for each in questions if each.text and not each.choices and each.answer is None]
    ended = [(each, found) for each in unanswered if (found := _TRUTH_AT_END.search(each.text[-1]))]
    # "It is measured in farads (F)" gives a symbol.
    initials = sum(each.text[-1][: f.start()].rpartition(" ")[2][:1].upper() == f["truth"] for each, f in ended)
    if 4 * initials >= 3 * len(ended):
        return
    if len({found["truth"][0].lower() for _, found in ended}) == 2 and all(
        " " in e.text[-1][: f.start()] for e, f in ended
    ):
        for question, found in ended:
            question.text[-1] = question.text[-1][: found.start()]
            question.answer = ["True" if found["truth"][0] in "tT" else "False"]
            question.explanation[:0] = filter(None, [found["inside"], found["reason"]])


def _table(file: str, questions: Sequence[_Question], warnings: tuple[Fault, ...]) -> Table:
    width = max(len(each.choices) for each in questions)
    answers = ((bare_answer("".join(each.answer or ())), each.choices) for each in questions)
    by_text = any(answer in choices and not lettered_and_reason(answer, choices)[0] for answer, choices in answers)
    rows = {each.row: each.cells(width, by_text) for each in questions}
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
        labels = {found[2].lower() for found in map(_LABELLED.fullmatch, bare) if found and found[2]}
        self._colons_letter = any(re.match(r"\**B\s?:", line) for line in bare)
        has_answers = has_key or bool(labels - {"a"} if self._colons_letter else labels)
        has_footnote = any(re.match(r"\* ?[^\W\d]{2}", line) and line.count("*") == 1 for line in lines)
        self._stars_mark = not (has_answers or has_footnote)
        # A and B may be speaking.
        self.is_clear = has_answers or not self._colons_letter
        self._open: _Question | None = None
        in_code = after_gap = False
        for row, (line, words) in enumerate(zip(lines, bare, strict=True), 1):
            if line.startswith("```"):
                in_code = not in_code
            elif in_code and self._open and not self._open.choices:
                self._open.text.append(literal(line))
            elif line and not is_rule(line):
                for part in _QUESTIONS_END.split(words, 1) if _START.match(words) else [words]:
                    if not (self._starts(row, part, after_gap) or self._adds_choices(part) or self._adds_label(part)):
                        self._carry_on(row, line, after_gap)
            after_gap = not line or is_rule(line)
        if not self.has_starts:
            self.is_clear &= all(each.choices or each.answer is None or each.is_asked for each in self.questions)
            _take_truths(self.questions)
            unasked = [each for each in self.questions if not each.choices and each.answer is None]
            self.outside += [row for each in unasked for row in range(each.row, each.row + len(each.text))]
            self.questions = [each for each in self.questions if each.choices or each.answer is not None]

    def _starts(self, row: int, words: str, after_gap: bool) -> bool:
        # Under "Q:" and "A:", numbers are those of a list in the answer.
        in_answer = self._open and self._open.answer is not None and not self._open.number and not after_gap
        if not _START.match(words) or (in_answer and words[0].isdecimal()):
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
        # Beside answers a star is part of its choice, as in "int*". In an exercise it marks a hard part.
        found = choices_in(words, len(question.choices), self._colons_letter, self._stars_mark)
        question.choice_lines += [words] * bool(found)
        for text, is_marked in found:
            question.ticked += [len(question.choices)] * (is_marked and (question.is_asked or "*" not in words))
            question.choices.append(text)
            # Choices in two columns are out of order.
            self.is_clear &= not re.search(r"(?:\s\s|\t)\(?[A-Ha-h][.)]\s", text)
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
            self.is_clear = False  # a question above it was not recognised
        return True

    def _carry_on(self, row: int, line: str, after_gap: bool) -> None:
        question = self._open
        is_asking = question and not question.choices and question.answer is None
        stands_alone = after_gap or any(map(_TRUTH_AT_END.search, (line, *(question.text[-1:] if question else ()))))
        if (line.startswith("#") and is_heading(line)) or (self.has_starts and heads_a_round(line)):
            self.outside.append(row)
            self._open = None
        elif question and is_asking and (self.has_starts or not stands_alone):
            question.text.append(as_cell(line))
        elif not self.has_starts:
            self._open = _Question(row, text=[as_cell(_BULLET.sub("", line))])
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
