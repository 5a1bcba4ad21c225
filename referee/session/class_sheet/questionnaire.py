"""What a game asks of each table and what it pools, as its class-sheet.toml declares them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.prose import listed
from referee.games.protocol import Rules
from referee.games.refusals import Refusal
from referee.games.tally import PAD
from referee.games.tally_words import Points
from referee.games.words import Choice, card_slot
from referee.kit import Kit
from referee.kit.own_files import CLASS_SHEET
from referee.record.opening import read_option
from referee.session.class_sheet.impossible import COMPARISONS, Condition, Impossible

# The question that says how many bots play beside a table.
PLAYERS = "players"

_TOP = {"games": int, "options": dict, "question": list, "pooled": list, "impossible": list}
_QUESTION = {
    "name": str, "ask": str, "least": int, "most": int, "counts-players": bool, "answers": dict, "card-kind": str,
    "type": str, "simulated": str, "also": dict,
}  # fmt: skip
_POOLED = {"label": str, "of": str, "is": str, "at-least": int, "average": str, "where": str, "where-no": str}
_IMPOSSIBLE = {"when": str, "because": str, "options": dict}
_TYPE_NAMES = {int: "a whole number", str: "text in quotation marks", bool: "true or false", dict: "a table"}
_GAMES = range(10, 10_001)


@dataclass(frozen=True, slots=True)
class SheetColumn:
    """One question. `type` is count, points (which may have halves), text, choice or card.

    `simulated` names the fact of a simulated game that answers it; `codes` turns such a number into a choice.
    """

    name: str
    ask: str
    type: str
    least: int = 0
    most: int | None = None
    counts_players: bool = False
    choices: Choice | None = None
    codes: Mapping[int, str] = field(default_factory=dict)
    simulated: str = ""

    @property
    def is_number(self) -> bool:
        return self.type in ("count", "points")


@dataclass(frozen=True, slots=True)
class Pooled:
    """One line of the debrief, from the tables at which `where` is above 0 and `where_no` is 0."""

    label: str
    of: SheetColumn
    equal_to: str = ""
    at_least: int | None = None
    median: bool = False
    where: str = ""
    where_no: str = ""


@dataclass(frozen=True, slots=True)
class Questionnaire:
    """`games` are simulated for each size of table, with `options` unless the sheet gives others."""

    file: str
    columns: Mapping[str, SheetColumn]
    pooled: tuple[Pooled, ...]
    games: int
    options: Mapping[str, str]
    impossible: tuple[Impossible, ...] = ()


def read_questionnaire(kit: Kit, game: str, rules: Rules[Any] | None) -> Questionnaire:
    """The game's own, its base's or its family's; else the score pad's. Raises FaultError."""
    own = kit.lineage(game) if game in kit.games() else ()
    folders = [*own, *([f"families/{rules.family}"] if rules and rules.family else []), PAD]
    file = next(name for folder in folders if kit.find(name := f"templates/{folder}/{CLASS_SHEET}"))
    top = _Entry(file, "", kit.toml(file), _TOP, ("question",))
    columns: dict[str, SheetColumn] = {}
    for entry in top.entries("question", _QUESTION, ("name", "ask")):
        column = _column(entry, rules)
        if column.name in columns:
            raise entry.fault(f'Two questions are called "{column.name}".', "Rename one.")
        if column.counts_players and PLAYERS not in columns:
            raise entry.fault("It counts players, but their number is not asked.", f'Ask "{PLAYERS}" before it.')
        columns[column.name] = column
    pooled = tuple(_pooled(entry, columns) for entry in top.entries("pooled", _POOLED, ("label", "of")))
    if (games := top.values.get("games", 300)) not in _GAMES:
        raise top.fault(f"{games} games cannot be simulated.", f"Write {_GAMES[0]} to {_GAMES[-1]}.")
    checks = top.entries("impossible", _IMPOSSIBLE, ("when", "because"))
    impossible = tuple(_impossible(entry, columns, rules) for entry in checks)
    return Questionnaire(file, columns, pooled, games, _options(top, rules), impossible)


class _Entry:
    """One table of the file, whose settings are known and of the right type."""

    def __init__(self, file: str, what: str, values: Any, types: Mapping[str, type], needed: tuple[str, ...]) -> None:
        self._file, self._what, self.values = file, what, values
        if not isinstance(values, dict):
            raise self.fault("This is not a table of settings.", "Begin each with its heading in double brackets.")
        for key, value in values.items():
            if key not in types:
                remedy = f"{did_you_mean(key, types)}The settings here are {listed(types)}."
                raise self.fault(f'There is no setting "{key}".', remedy)
            if type(value) is not types[key]:
                wanted = _TYPE_NAMES.get(types[key], f"entries headed [[{key}]]")
                raise self.fault(f'"{key}" cannot be read.', f"Write {wanted}.")
        for key in needed:
            if not values.get(key):
                raise self.fault(f'"{key}" is missing.', "Add it.")

    def entries(self, key: str, types: Mapping[str, type], needed: tuple[str, ...]) -> list["_Entry"]:
        found = enumerate(self.values.get(key, ()), 1)
        return [_Entry(self._file, f"In [[{key}]] {number}: ", values, types, needed) for number, values in found]

    def one_of(self, key: str, allowed: list[str], default: str = "") -> str:
        if key in self.values and self.values[key] not in allowed:
            remedy = f"Write {listed(allowed, 'or')}." if allowed else "Leave it out."
            raise self.fault(f'"{key}" cannot be "{self.values[key]}".', remedy)
        return str(self.values.get(key, default))

    def fault(self, problem: str, remedy: str) -> FaultError:
        return FaultError(Fault(Place(self._file), self._what + problem, remedy))


def _options(entry: _Entry, rules: Rules[Any] | None) -> dict[str, str]:
    try:
        asked = entry.values.get("options", {}).items()
        return dict(read_option(rules.options if rules else {}, (name, str(value))) for name, value in asked)
    except Refusal as refusal:
        raise entry.fault(refusal.message, "Mend it under [options].") from None


def _column(entry: _Entry, rules: Rules[Any] | None) -> SheetColumn:
    values = entry.values
    name, ask, simulated = values["name"], values["ask"], values.get("simulated", "")
    if not (name.replace("-", "").isalpha() and name == name.lower()) or name == "table":
        raise entry.fault(f'"{name}" cannot be a name.', 'Write one word in small letters, other than "table".')
    if any(word not in list(values.get("answers", ())) for word in values.get("also", {}).values()):
        raise entry.fault('Each word under "also" must stand for an answer.', 'Write, say: also = { lost = "no" }')
    if "answers" in values:
        answers = values["answers"]
        if not answers or any(type(code) is not int for code in answers.values()):
            raise entry.fault("Each answer needs a number.", "Write, say: answers = { yes = 1, no = 0 }")
        codes = {code: word for word, code in answers.items()}
        choices = Choice("an answer", answers, values.get("also", {}).items())
        return SheetColumn(name, ask, "choice", choices=choices, codes=codes, simulated=simulated)
    if "card-kind" in values:
        cards = rules.cards if rules else ()
        kind = entry.one_of("card-kind", sorted({card.kind for card in cards if card.kind}))
        choices = card_slot(f"the name of a {kind} card", (card for card in cards if card.kind == kind))
        return SheetColumn(name, ask, "card", choices=choices, simulated=simulated)
    least, most = values.get("least", 0), values.get("most")
    if name == PLAYERS and rules:
        least, most = rules.seats[0], rules.seats[-1]
    if most is not None and most < least:
        raise entry.fault('"most" is below "least".', "Correct one of them.")
    kind = entry.one_of("type", ["count"] if name == PLAYERS else ["count", "points", "text"], "count")
    least = max(least, 1) if name == PLAYERS else least
    return SheetColumn(name, ask, kind, least, most, values.get("counts-players", False), simulated=simulated)


def _impossible(entry: _Entry, columns: Mapping[str, SheetColumn], rules: Rules[Any] | None) -> Impossible:
    when, because = (_with_numbers(entry, entry.values[key], rules) for key in ("when", "because"))
    conditions = tuple(_condition(entry, text.strip(), columns) for text in when.split(" and "))
    return Impossible(conditions, because, _options(entry, rules))


def _with_numbers(entry: _Entry, text: str, rules: Rules[Any] | None) -> str:
    """So that a kit's own cards decide what is impossible."""

    def number(slot: re.Match[str]) -> str:
        value: Any = rules.aids if rules else {}
        for name in slot[1].split("."):
            value = value.get(name) if isinstance(value, Mapping) else None
        if type(value) is not int:
            raise entry.fault(f"{slot[0]} is no number of this game's referee.", "Write the number itself.")
        return str(value)

    return re.sub(r"\{aids\.([\w.]+)\}", number, text)


def _condition(entry: _Entry, text: str, columns: Mapping[str, SheetColumn]) -> Condition:
    name, sign, other = (*re.split(r"\s*([!<>=]+)\s*", text, maxsplit=1), "", "")[:3]
    if sign not in COMPARISONS:
        remedy = f'Compare with {listed(COMPARISONS, "or")}, such as: when = "won = yes and left < 1"'
        raise entry.fault(f'"{text}" cannot be read.', remedy)
    if not (column := columns.get(name)):
        raise entry.fault(f'No question is called "{name}".', f"Write {listed(columns, 'or')}.")
    if column.is_number and other in columns and columns[other].is_number:
        return Condition(name, sign, other, is_number=True, is_question=True)
    if column.is_number and Points("").read(other):
        return Condition(name, sign, other, is_number=True)
    if column.choices and sign == "=" and other in column.choices.words:
        return Condition(name, sign, other, is_number=False)
    if column.choices:
        remedy = f"Write {name} = and then {listed(column.choices.words, 'or')}."
    else:
        remedy = "Compare a question that asks for a number with a number, or with another such question."
    raise entry.fault(f'"{text}" cannot be compared.', remedy)


def _pooled(entry: _Entry, columns: Mapping[str, SheetColumn]) -> Pooled:
    of = columns[entry.one_of("of", list(columns))]
    counts = [name for name, column in columns.items() if column.is_number]
    if not of.is_number and ("at-least" in entry.values or "average" in entry.values):
        raise entry.fault(f'"{of.name}" is not a number.', 'Leave out "at-least" and "average".')
    equal_to = entry.one_of("is", list(of.choices.words)) if of.choices else entry.values.get("is", "")
    median = entry.one_of("average", ["mean", "median"]) == "median"
    where, where_no = entry.one_of("where", counts), entry.one_of("where-no", counts)
    return Pooled(entry.values["label"], of, equal_to, entry.values.get("at-least"), median, where, where_no)
