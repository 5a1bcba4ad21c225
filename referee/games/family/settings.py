"""The [referee] table of a game.toml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.base.prose import listed
from referee.kit import Kit
from referee.kit.based_on import settings_file
from referee.kit.card_table import deck_key

MOST_PLAYERS = 8


class FamilySetting(NamedTuple):
    """With no `allowed` values, it is the name of something."""

    default: str | int
    allowed: range | tuple[str, ...] = ()


_NAME = FamilySetting("")
# Each family's settings. Its folder in referee/games has the same name.
FAMILIES: Mapping[str, Mapping[str, FamilySetting]] = {
    "race": {
        "board": _NAME,
        "die": FamilySetting(6, range(2, 101)),
        "finish": FamilySetting("exact", ("exact", "reach")),
        "deck": _NAME,
    },
    "placement": {
        "board": _NAME,
        "touch": FamilySetting("free", ("free", "any", "own", "below")),
        "deck": _NAME,
        "score": FamilySetting("line", ("line", "spaces", "area")),
        "line": FamilySetting(3, range(2, 27)),
    },
}
# The column that each family's rules read in the rows of its deck.
FAMILY_COLUMNS = {"race": "value", "placement": "symbols"}


@dataclass(frozen=True)
class FamilySettings:
    """`values` has every setting of the family, and `given` names those that were typed.

    `parts` are the game's [[part]] tables, as typed.
    """

    game: str
    title: str
    file: str
    family: str
    seats: range
    values: Mapping[str, Any]
    given: tuple[str, ...]
    parts: tuple[Mapping[str, Any], ...]
    lines: Mapping[str, int]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def fault(self, name: str, problem: str, remedy: str, warning: bool = False) -> Fault:
        return Fault(self.place(name), problem, remedy, warning)

    def place(self, name: str) -> Place:
        """A setting's line, or the table's heading if the setting is not given."""
        return Place(self.file, line=self.lines.get(name, self.lines.get("")))


def asks_for_family(kit: Kit, game: str) -> bool:
    """Whether it has a [referee] table, or tries to name a family without one. Raises FaultError."""
    if not kit.folder or game not in kit.games():
        return False
    asked = _plain_keys(kit.settings(game)).get("referee")
    return isinstance(asked, dict | list) or _spelt(asked) in tuple(FAMILIES)


def read_family_settings(kit: Kit, game: str) -> FamilySettings | None:
    """None if the game has no [referee] table. Raises FaultError."""
    if not asks_for_family(kit, game):
        return None
    file, toml = settings_file(game), _plain_keys(kit.settings(game))
    lines = _line_numbers(kit.read_text(file))

    def at(name: str) -> Place:
        return Place(file, line=lines.get(name, lines.get("")))

    typed = _plain_keys(toml["referee"])
    family = _spelt(typed.pop("family", ""))
    if not isinstance(family, str) or family not in FAMILIES:
        raise FaultError(Fault(at("family"), *_no_such_family(family)))
    known = FAMILIES[family]
    faults = [Fault(at(name), *told) for name, value in typed.items() for told in _complaints(family, name, value)]
    seats = _seats(toml.get("players", [2, 4]))
    if not seats:
        remedy = (
            f"Write the fewest and the most above [referee], such as players = [2, 4]. The limit is {MOST_PLAYERS}."
        )
        faults.append(Fault(Place(file), "The referee cannot seat this number of players.", remedy))
    stop_on_errors(faults)
    values = {name: setting.default for name, setting in known.items()}
    values |= {name: _spelt(value) if known[name].allowed else value.strip() for name, value in typed.items()}
    values["board"] = re.sub(r"(?i)^boards[/\\]|\.(csv|xlsx|ods|tsv)$", "", str(values["board"])) or game
    parts = tuple(map(_plain_keys, toml["part"])) if isinstance(toml.get("part"), list) else ()
    return FamilySettings(game, str(toml.get("title", game)), file, family, seats, values, tuple(typed), parts, lines)


def family_named(settings: Mapping[str, Any]) -> str:
    """The family that a game's settings ask for; empty if they name none that there is."""
    family = _spelt(_plain_keys(_plain_keys(settings).get("referee")).get("family"))
    return family if isinstance(family, str) and family in FAMILIES else ""


def deck_in_play(settings: Mapping[str, Any]) -> str:
    """The deck that a game's settings give to its family's rules, if any."""
    deck = _plain_keys(_plain_keys(settings).get("referee")).get("deck")
    return deck_key(deck) if isinstance(deck, str) else ""


def _plain_keys(table: object) -> dict[str, Any]:
    return (
        {key.strip().lower().replace("_", "-"): value for key, value in table.items()}
        if isinstance(table, dict)
        else {}
    )


def _spelt(value: Any) -> Any:
    """Case is free, and a number may be in quotes."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else word


def _no_such_family(family: object) -> tuple[str, str]:
    choices = listed((f'family = "{name}"' for name in FAMILIES), "or")
    if family == "":
        return "The referee's family is not given.", f"Under a line that reads [referee], write {choices}."
    return f'There is no family "{str(family)[:40]}".', f"{did_you_mean(str(family), FAMILIES)}Write {choices}."


def _complaints(family: str, name: str, value: object) -> Iterator[tuple[str, str]]:
    known = FAMILIES[family]
    if name not in known:
        remedy = f"{did_you_mean(name, [*known, 'family'])}It takes {listed(known)}."
        if name == "dice" and "die" in known:
            remedy = "The referee knows only one die. Write its highest roll, such as die = 6."
        elif not any(name in settings for settings in FAMILIES.values()):
            remedy += " A setting of the whole game, such as players, goes above the first [heading]."
        yield f'A {family} game has no setting "{name[:40]}" under [referee].', remedy
        return
    allowed, spelt = known[name].allowed, _spelt(value)
    problem = f'The referee cannot use "{str(value)[:40]}" for {name}.'
    if isinstance(allowed, range):
        if type(spelt) is not int or spelt not in allowed:
            example = f"{name} = {known[name].default}"
            yield problem, f"Write a whole number from {allowed[0]} to {allowed[-1]}, such as {example}."
    elif not allowed:
        if not isinstance(value, str):
            yield problem, f"Write the name of the {name}, in quotation marks."
    elif spelt not in allowed:
        choices = listed((f'"{word}"' for word in allowed), "or")
        yield problem, f"{did_you_mean(str(spelt), allowed)}Write {choices}."


def _seats(players: Any) -> range:
    ends = players if isinstance(players, list) else [players, players]
    if len(ends) == 2 and all(type(end) is int and 1 <= end <= MOST_PLAYERS for end in ends):
        return range(ends[0], ends[1] + 1)
    return range(0)


def _line_numbers(text: str) -> dict[str, int]:
    """The line of each setting under [referee], and under "" that of the heading."""
    found: dict[str, int] = {}
    inside = False
    for number, line in enumerate(text.lower().split("\n"), 1):
        if heading := re.match(r"\s*\[+\s*([\w.-]+)\s*\]", line):
            if inside := heading[1] == "referee":
                found[""] = number
        elif inside and (setting := re.match(r"\s*([\w-]+)\s*=", line)):
            found[setting[1]] = number
    return found
