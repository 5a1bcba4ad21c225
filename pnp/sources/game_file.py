"""A game as its game.toml describes it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from pnp.faces.values import DrawingError, colour
from pnp.model.options import Size, read_size
from pnp.sources.game_names import known_game
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.kit import Kit

# The module of pnp.parts that makes each kind, in the order in which they are made:
# a box is sized to the pieces before it, and pages may picture any piece.
KINDS = {
    "deck": "deck",
    "tiles": "deck",
    "tokens": "deck",
    "standees": "standees",
    "board": "board",
    "spinner": "spinner",
    "dial": "dial",
    "die": "die",
    "box": "box",
    "sheet": "sheet",
    "booklet": "booklet",
}
PAGE_KINDS = ("sheet", "booklet")

_GAME_TEXTS = {"title": "", "tagline": "", "credits": "", "picture": "", "colour": "#1f6f8b"}
_GAME_KEYS = (*_GAME_TEXTS, "players", "group", "age", "minutes", "bring", "colours", "fonts", "part")
_PART_TEXTS = ("name", "kind", "title", "front", "back", "deck", "board", "assemble", "per", "cut", "picture")
_PART_KEYS = (*_PART_TEXTS, "size", "items", "copies", "colour")


@dataclass(frozen=True)
class Part:
    """One entry of the list of parts. Asking for a setting that is wrong raises FaultError."""

    name: str
    kind: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    file: str = ""

    @property
    def title(self) -> str:
        return self.text("title", self.name.replace("-", " ").capitalize())

    @property
    def per_class(self) -> bool:
        return self.text("per") == "class"

    @property
    def takes_rows(self) -> bool:
        """Whether it prints the rows of a deck."""
        return self.kind in ("deck", "tiles", "tokens", "standees", "dial") and "items" not in self.settings

    @property
    def copies(self) -> int:
        return int(self.number("copies", 1, 0, limits.QUANTITY))

    def text(self, key: str, default: str = "") -> str:
        value = self.settings.get(key, default)
        if not isinstance(value, str):
            raise self.error(f"{key} is not text.", f'Put it in quotes: {key} = "...".')
        return value

    def number(self, key: str, default: float, least: float, most: float) -> float:
        value = self.settings.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise self.error(f"{key} is {value!r}.", f"Make it a number from {least:g} to {most:g}, with no quotes.")
        return value

    def size(self, default: Size, key: str = "size") -> Size:
        try:
            return read_size(self.settings[key]) if key in self.settings else default
        except ValueError as error:
            raise self.error(f"{key} = {self.settings[key]!r} cannot be read.", str(error)) from None

    def error(self, problem: str, remedy: str) -> FaultError:
        return FaultError(Fault(Place(self.file), f'In the part "{self.name}": {problem}', remedy))


@dataclass(frozen=True)
class Game:
    """`settings` is the whole of game.toml, with defaults filled in."""

    name: str
    settings: Mapping[str, Any]
    parts: tuple[Part, ...]
    file: str = ""

    @property
    def title(self) -> str:
        return str(self.settings["title"])

    @property
    def group(self) -> int:
        """How many pupils share a set."""
        return int(self.settings["group"])


def read_game(kit: Kit, name: str) -> Game:
    name = known_game(kit, name)
    file = f"templates/{name}/game.toml"
    return game_from(name, kit.toml(file), file)


def game_from(name: str, toml: Mapping[str, Any], file: str = "") -> Game:
    given = _with_plain_keys(toml)
    players = given.get("players", [2, 4])
    players = players if isinstance(players, list) else [players, players]
    defaults = {**_GAME_TEXTS, "title": name, "age": "", "minutes": "", "bring": [], "colours": {}, "fonts": {}}
    settings = {**defaults, "group": players[-1] if players else 4, **given, "players": players, "name": name}
    entries = settings.pop("part", None)
    problems = [*_misspelt(given, _GAME_KEYS), *_game_problems(settings)]
    if not _is_list_of(entries, dict) or not entries:
        problems.append(("It lists no parts.", "Start each part with a line that reads [[part]]."))
        entries = []
    if len(entries) > limits.PARTS:
        raise FaultError(Fault(Place(file), f"It lists more than {limits.PARTS} parts.", "Split it into two games."))
    faults = [Fault(Place(file), *problem) for problem in problems]
    parts: dict[str, Part] = {}
    for number, entry in enumerate(map(_with_plain_keys, entries), 1):
        kind = str(entry.get("kind", "")).strip().lower()
        part = Part(str(entry.get("name", entry.get("deck", kind or number))).strip().lower(), kind, entry, file)
        problems = [*_misspelt(entry, _PART_KEYS), *_part_problems(part)]
        if part.name in parts:
            problems.append(("Another part has the same name.", "Give each part a name of its own."))
        faults += [fault for problem in problems for fault in part.error(*problem).faults]
        parts[part.name] = part
    stop_on_errors(faults)
    return Game(name, settings, tuple(parts.values()), file)


def _with_plain_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    spellings = {"color": "colour", "colors": "colours", "parts": "part"}
    return {spellings.get(key.lower(), key.lower()): value for key, value in table.items()}


def _misspelt(table: Mapping[str, Any], known: tuple[str, ...]) -> list[tuple[str, str]]:
    """Other keys are the templates' to read, but one that is a slip away from ours would be silently ignored."""
    near = {key: get_close_matches(key, known, 1, 0.75) for key in table if key not in known}
    return [
        (f'"{key}" is not a setting.', f'Did you mean "{found[0]}"? If not, call it something less alike.')
        for key, found in near.items()
        if found and abs(len(key) - len(found[0])) < 2 and key[0] == found[0][0]
    ]


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _game_problems(settings: Mapping[str, Any]) -> list[tuple[str, str]]:
    problems = [(f"{key} is not text.", "Put it in quotes.") for key in _GAME_TEXTS if type(settings[key]) is not str]
    counts = [*settings["players"], settings["group"]]
    if len(counts) != 3 or not _is_list_of(counts, int) or min(counts) < 1:
        problems.append(("players or group cannot be read.", "Write them like players = [2, 4] and group = 4."))
    if not _is_list_of(settings["bring"], str):
        problems.append(("bring is not a list of texts.", 'Write it like bring = ["a pencil", "a paper clip"].'))
    problems += [
        (f"{key} is not a table.", f"Start it with [{key}].")
        for key in ("colours", "fonts")
        if type(settings[key]) is not dict
    ]
    return problems + _colour_problems(settings["colour"])


def _colour_problems(value: object) -> list[tuple[str, str]]:
    try:
        colour(str(value))
    except DrawingError as error:
        return [(error.problem, error.remedy)]
    return []


def _part_problems(part: Part) -> list[tuple[str, str]]:
    given = part.settings
    problems = [
        (f"{key} is not text.", "Put it in quotes.") for key in _PART_TEXTS if type(given.get(key, "")) is not str
    ]
    if part.kind not in KINDS:
        problems.append((f'kind is "{part.kind}".', f"{did_you_mean(part.kind, KINDS)}Use one of {', '.join(KINDS)}."))
    for key, allowed in (("per", ("set", "class")), ("cut", ("edges", "own"))):
        if given.get(key, allowed[0]) not in allowed:
            problems.append((f"{key} is {given[key]!r}.", 'Make it "{}" or "{}".'.format(*allowed)))
    if not _is_list_of(given.get("items", []), dict):
        problems.append(("items is not a list of tables.", 'Write it like items = [{ id = "red", qty = 20 }].'))
    elif twice := [
        i for i, n in Counter(str(item["id"]) for item in given.get("items", []) if "id" in item).items() if n > 1
    ]:
        problems.append((f'Two items have the id "{twice[0]}".', "Give each an id of its own."))
    if not re.fullmatch(r"[^,]+", part.name):
        problems.append(("The name is empty or has a comma.", 'Give it one like name = "tokens".'))
    return problems + _colour_problems(given.get("colour", "#000"))
