"""A game's numbered rules in words: templates/GAME/rules.csv, with a kit's own rows laid over the shipped ones."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.base.prose import listed, some_of
from referee.kit.card import Card
from referee.kit.kit import Kit
from referee.kit.rule_slots import RuleSlots
from referee.tables.table import Row, Table

RULES_TABLE = "rules.csv"
_CONTROLS = compile_late("[\x00-\x1f\x7f]")
_TEXT_COLUMN = compile_late(r"text(_[a-z]{2,3}(_[a-z0-9]{2,8})?)?")


class RuleCell(NamedTuple):
    """A text with its slots still in it."""

    text: str
    place: Place


class RuleTexts:
    """`cells` has each rule's texts by column: `text`, `text_es`. A faulty one is in `faults`, and counts as blank."""

    def __init__(
        self,
        kit: Kit,
        game: str,
        cards: Sequence[Card],
        numbers: Mapping[str, object],
        shipped_file: str = "",
        cases: Collection[str] = (),
    ) -> None:
        line = kit.lineage(game)
        self.slots = RuleSlots(cards, [card for base in line for card in Kit().read_cards(base)[0]], numbers)
        self.cells: dict[str, dict[str, RuleCell]] = {}
        self.faults: list[Fault] = []
        # Each rule's English before any kit reworded it.
        self.originals: dict[str, str] = {}
        self._cases = cases
        if shipped_file:
            self._lay(Kit().table(shipped_file), adds_rules=True)
        for name in (f"templates/{each}/{RULES_TABLE}" for each in reversed(line)):
            if Kit().find(name):
                self._lay(Kit().table(name), adds_rules=True)
            try:
                if self.cells and kit.own_table(name):
                    self._lay(kit.table(name), adds_rules=False)
            except FaultError as error:
                self.faults += error.faults

    def english(self) -> dict[str, str]:
        return {number: self.slots.filled(cells["text"].text) for number, cells in self.cells.items()}

    def number_of(self, row: Row) -> str:
        """The rule that a row gives the words of; nothing, if it is for another setting of the game."""
        holds = all(word in self._cases for word in row.cells.get("when", "").split())
        return self._number(row.plain.get("number", "")) if holds else ""

    def _lay(self, table: Table, adds_rules: bool) -> None:
        self.faults += table.all_faults()
        if "number" not in table.columns or not any(map(_TEXT_COLUMN.fullmatch, table.columns)):
            remedy = 'Head its columns "number" and "text", and a translation like "text_es".'
            raise FaultError(Fault(Place(table.file, table.header_row), "This is not a table of rules.", remedy))
        self.faults += _unread_columns(table)
        seen: dict[str, int] = {}
        for row in table.rows:
            if not all(word in self._cases for word in row.cells.get("when", "").split()):
                continue
            number = self._number(row.plain["number"])
            place = Place(table.file, row.number, table.headers["number"])
            if number in seen:
                self.faults.append(Fault(place, f"Rule {number} is already in row {seen[number]}.", "Delete one."))
            elif number in self.cells or (adds_rules and row.cells.get("text")):
                seen[number] = row.number
                self._take(number, dict(self._cells_of(table, row)))
            else:
                problem = f'The referee has no rule "{number[:20]}".' if number else "This rule has no number."
                first, *_, last = [*self.cells] * 2
                remedy = f"Write one of {first} to {last}. A rule of your own goes in the rulebook, rules.md.j2."
                self.faults.append(Fault(place, problem, remedy, code="unknown-rule", value=number))

    def _number(self, typed: str) -> str:
        """`b7`, `B 7` and `7` are B7."""
        number = "".join(typed.upper().split()).removesuffix(".")
        return next((known for known in self.cells if known[1:] == number), number)

    def _cells_of(self, table: Table, row: Row) -> Iterator[tuple[str, RuleCell]]:
        for column, text in row.cells.items():
            if text and _TEXT_COLUMN.fullmatch(column):
                place = Place(table.file, row.number, table.headers[column])
                slips = [Fault(place, *slip, code="unknown-slot") for slip in self.slots.slips(text)]
                self.faults += slips
                if not slips or (column == "text" and self._number(row.plain["number"]) not in self.cells):
                    yield column, RuleCell(" ".join(_CONTROLS.sub(" ", text).split()), place)

    def _take(self, number: str, new: dict[str, RuleCell]) -> None:
        old = self.cells.get(number, {})
        if "text" in new:
            self.originals.setdefault(number, new["text"].text)
        # A translation of the old words is not one of the new.
        is_reworded = old and "text" in new and new["text"].text != old["text"].text
        self.cells[number] = new if is_reworded else old | new

    def of_absent_cards(self, file: str) -> Iterator[Fault]:
        """A warning for each card that rules still teach. `file` is the kit's table of rules."""
        taught: dict[tuple[str, str], dict[str, Place]] = {}
        for number, cells in self.cells.items():
            for card in self.slots.absent_in(cells["text"].text):
                taught.setdefault((card.id, card.name or card.id), {})[number] = cells["text"].place
        for (key, name), rules in taught.items():
            teach = "Rules {} still teach" if len(rules) > 1 else "Rule {} still teaches"
            problem = f"{teach.format(listed(rules))} {name}, but the card table prints no such card."
            place = next((each for each in rules.values() if each.file == file), Place(file))
            remedy = f"Put the card back, or reword {listed(rules)} without {{{key}}}."
            yield Fault(place, problem, remedy, True, "absent-card", key)

    def warnings(self) -> list[Fault]:
        """The faults, for a referee, which can do without the texts."""
        return [replace(fault, warning=True) for fault in self.faults]


def _unread_columns(table: Table) -> Iterator[Fault]:
    others = [key for key in table.columns if key not in ("number", "note", "when") and not _TEXT_COLUMN.fullmatch(key)]
    if unread := [table.headers[key] for key in others if any(row.cells[key] for row in table.rows)]:
        remedy = 'Head a translation with its language\'s code, like "text_fr", and your own remarks "note".'
        yield Fault(Place(table.file, table.header_row), f"Not read: the column {some_of(unread)}.", remedy, True)
