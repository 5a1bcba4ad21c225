"""The sheet, and the lines that fill it. A later line corrects an earlier one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from referee.base import limits
from referee.base.prose import listed
from referee.games import has_referee, rules_for
from referee.games.protocol import Event, Rules
from referee.games.refusals import Ambiguous, Illegal, Unreadable
from referee.games.tally_words import Points, part_sum
from referee.games.words import Choice, Number, fold
from referee.kit import Kit
from referee.kit.translated_names import with_translated_names
from referee.record.any_order import partly_named
from referee.record.grammar import not_known
from referee.record.opening import nearest, read_game, read_option
from referee.record.spoken_words import plain
from referee.session.class_sheet.impossible import Impossible
from referee.session.class_sheet.questionnaire import PLAYERS, Questionnaire, SheetColumn, read_questionnaire

Row = Mapping[str, str]

UNKNOWN = "-"
TABLES = Number("a number of tables", 1, limits.CLASS_TABLES)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_MOST_COUNTED = 10**30
_TICKED = {"true": "yes", "false": "no"}


@dataclass(frozen=True, slots=True)
class ClassSheet:
    """It never changes: adding a line gives a new sheet. `rules` is None for a game with no referee."""

    game: str
    rules: Rules[Any] | None
    questionnaire: Questionnaire
    tables: int = 1
    options: Mapping[str, str] = field(default_factory=dict)
    rows: Mapping[int, Row] = field(default_factory=dict)

    @classmethod
    def begin(cls, kit: Kit, name: Sequence[str]) -> "ClassSheet":
        game = read_game(kit, name)
        rules = rules_for(with_translated_names(kit, game) if has_referee(kit, game) else kit, game)
        questionnaire = read_questionnaire(kit, game, rules)
        return cls(game, rules, questionnaire, options=questionnaire.options)

    @property
    def empty_tables(self) -> list[int]:
        return [table for table in range(1, self.tables + 1) if table not in self.rows]

    @property
    def doubts(self) -> list[str]:
        """The impossible rows of a sheet that was saved before they were refused."""
        return [f"Table {table} has {self._clash(table, check)}" for table, check in self._impossible()]

    def add(self, words: Sequence[str]) -> tuple["ClassSheet", Event]:
        """The sheet after a line, and that line in its true spelling. Raises a Refusal."""
        sheet, event = self.add_saved(words)
        before = self._impossible()
        for table, check in sheet._impossible():
            if (table, check) not in before:
                both = " ".join(f"{name} ANSWER" for name in check.questions)
                raise Illegal(
                    f"Table {table} would have {sheet._clash(table, check)} "
                    f"To change an earlier answer too, type: table {table} {both}"
                )
        return sheet, event

    def add_saved(self, words: Sequence[str]) -> tuple["ClassSheet", Event]:
        """As `add`, but it takes an impossible row, so that a new [[impossible]] shuts no saved sheet."""
        match [fold(words[0]), *words[1:]]:
            case ["table", number, *pairs] if pairs:
                table = self.table_in(number)
                answers = self.read_pairs(pairs)
                return self._with(table, answers), (
                    "table",
                    str(table),
                    *(word for pair in answers.items() for word in pair),
                )
            case ["clear", number]:
                table = self.table_in(number)
                return replace(self, rows=self._without(table)), ("clear", str(table))
            case ["tables", number]:
                return self._resized(number)
            case ["option", *rest] if rest:
                name, value = read_option(self.rules.options if self.rules else {}, rest)
                return replace(self, options={**self.options, name: value}), ("option", name, value)
        example = f"table 1 {next(iter(self.questionnaire.columns))} 2"
        raise Unreadable(f'A line goes like "{example}", "clear 1", "tables 7" or "option NAME VALUE".')

    def table_in(self, word: str) -> int:
        if found := Number("", 1, self.tables).read(word.rstrip(":.")):
            return int(found[0])
        more = f" For more, type: tables {word}" if TABLES.read(word) else ""
        raise Unreadable(f'There is no table "{word}". They run from 1 to {self.tables}.{more}')

    def column_in(self, word: str) -> SheetColumn | None:
        found = Choice("", self.questionnaire.columns).read(word)
        return self.questionnaire.columns[found[0]] if found else None

    def read_pairs(self, words: Sequence[str]) -> dict[str, str]:
        """Each question's name, and its answer. An answer runs on until the next name."""
        answers, rest = {}, [word for word in words if word != "="]
        while rest:
            if not (column := self.column_in(rest[0])):
                near = nearest(rest[0], self.questionnaire.columns)
                raise (
                    not_known(*near)
                    if near
                    else Unreadable(f'Nothing is called "{rest[0]}". Name {listed(self.questionnaire.columns, "or")}.')
                )
            end = next((at for at in range(2, len(rest)) if self.column_in(rest[at])), len(rest))
            answers[column.name] = read_answer(column, rest[1:end])
            del rest[:end]
        return answers

    def _with(self, table: int, answers: Row) -> "ClassSheet":
        row = {name: value for name, value in {**self.rows.get(table, {}), **answers}.items() if value != UNKNOWN}
        self._check(table, row)
        return replace(self, rows={**self.rows, table: row} if row else self._without(table))

    def _check(self, table: int, row: Row) -> None:
        for name, column in self.questionnaire.columns.items():
            if column.counts_players and name in row and PLAYERS in row and float(row[name]) > int(row[PLAYERS]):
                problem = f"Table {table} would have {row[PLAYERS]} players, and {row[name]} for {name}."
                raise Illegal(f"{problem} Look at its score sheet again.")

    def _impossible(self) -> list[tuple[int, Impossible]]:
        usual = {name: option.default for name, option in (self.rules.options if self.rules else {}).items()}
        options, checks = {**usual, **self.options}, self.questionnaire.impossible
        rows = sorted(self.rows.items())
        return [(table, check) for table, row in rows for check in checks if check.is_true_of(row, options)]

    def _clash(self, table: int, check: Impossible) -> str:
        answers = listed(f"{self.rows[table][name]} for {name}" for name in check.questions)
        return f"{answers}. {check.because} Look at its score sheet again."

    def _without(self, table: int) -> dict[int, Row]:
        return {number: row for number, row in self.rows.items() if number != table}

    def _resized(self, word: str) -> tuple["ClassSheet", Event]:
        if not (found := TABLES.read(word)):
            raise Unreadable(f"I need {TABLES.describe()}.")
        if (last := max(self.rows, default=0)) > int(found[0]):
            raise Illegal(f"Table {last} has answers. To drop them, first type: clear {last}")
        return replace(self, tables=int(found[0])), ("tables", found[0])


def read_answer(column: SheetColumn, words: Sequence[str]) -> str:
    """An answer in its true spelling; UNKNOWN for a dash. Raises a Refusal."""
    text, found = " ".join(words), tuple[str, ...]()
    if text in (UNKNOWN, "–", "—", "?"):
        return UNKNOWN
    if column.choices:
        begun = tuple(word for word in column.choices.words if text and fold(word).startswith(fold(text)))
        found = column.choices.read(text) or begun or partly_named(column.choices, text)
        found = found or column.choices.read(_TICKED.get(fold(text), text))
        if len(found) > 1:
            raise Ambiguous(f'"{text}" could be {listed(found, "or")}. Type more of it.')
        if not found and (near := nearest(text, column.choices.spellings())):
            raise not_known(*near)
    elif column.type == "text":
        found = (text,) if 0 < len(text) <= limits.NAME_CHARACTERS else ()
    elif column.type == "points":
        found = Points("").read(" ".join(part_sum(words)))
    else:
        number = "0" if fold(text) in ("none", "no", "nobody") else " ".join(plain(words, lambda word: False))
        number = _THOUSANDS.sub("", number)
        found = Number("", column.least, _MOST_COUNTED if column.most is None else column.most).read(number)
    if not found:
        raise Unreadable(f'For {column.name} I need {wanted(column)}, not "{text}". If it is not known, type {UNKNOWN}')
    return found[0]


def wanted(column: SheetColumn) -> str:
    if column.choices:
        return listed(column.choices.words, "or") if column.type == "choice" else column.choices.describe()
    if column.type == "text":
        return f"up to {limits.NAME_CHARACTERS} letters"
    if column.type == "points":
        return "a number, such as 7 or 2.5"
    return f"a whole number from {column.least}" + (" up" if column.most is None else f" to {column.most}")
