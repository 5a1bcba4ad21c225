"""The types of value in game.toml, and reading a table of declared settings."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from pnp.faces.values import DrawingError, colour
from pnp.model.sizes import read_size
from referee.base.faults import did_you_mean
from referee.base.prose import listed
from referee.kit.settings import renamed

_SPELLINGS = {"color": "colour", "colors": "colours", "parts": "part"}


class SettingError(Exception):
    """Its arguments are the problem and the remedy."""


class Setting(NamedTuple):
    """`read` takes the setting's name and its value as typed, and gives the value to use or raises SettingError."""

    default: Any
    read: Callable[[str, Any], Any]


class Complaint(NamedTuple):
    problem: str
    remedy: str
    warning: bool = False


def plain_key(key: str) -> str:
    return _SPELLINGS.get(key.lower(), key.lower())


def with_plain_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    return renamed(table, plain_key)


def read_settings(given: Mapping[str, Any], declared: Mapping[str, Setting]) -> tuple[dict[str, Any], list[Complaint]]:
    """A value for each declared setting, which is its default where it is wrong or not given."""
    values = {key: setting.default for key, setting in declared.items()}
    complaints = list(_near_misses(given, declared))
    for key in filter(declared.__contains__, given):
        try:
            values[key] = declared[key].read(key, given[key])
        except SettingError as error:
            complaints.append(Complaint(*error.args))
    return values, complaints


def _near_misses(given: Mapping[str, Any], declared: Collection[str]) -> Iterator[Complaint]:
    """Other keys are the templates' to read, but one that is a slip away from ours would be silently ignored."""
    for key in given:
        if meant := near_miss(key, declared):
            remedy = f'Did you mean "{meant}"? If it is for your own template, call it something less alike.'
            yield Complaint(f'"{key}" is not a setting, so it changes nothing.', remedy, warning=True)


def near_miss(key: str, declared: Collection[str]) -> str:
    near = [] if key in declared else get_close_matches(re.sub("[_ ]", "-", key), declared, 1, 0.75)
    return near[0] if near and abs(len(key) - len(near[0])) < 2 and key[0] == near[0][0] else ""


def checked(default: Any, is_right: Callable[[Any], bool], example: str) -> Setting:
    """A value that is used as typed."""

    def read(key: str, value: Any) -> Any:
        if not is_right(value):
            raise SettingError(f"{key} cannot be read.", f"Write it like {example}.")
        return value

    return Setting(default, read)


def is_list_of(value: object, *types: type) -> bool:
    return isinstance(value, list) and all(type(item) in types for item in value)


def anything(default: Any = "") -> Setting:
    return Setting(default, lambda key, value: value)


def text(default: str = "") -> Setting:
    def read(key: str, value: Any) -> str:
        if not isinstance(value, str):
            raise SettingError(f"{key} is not text.", f'Put it in quotes: {key} = "...".')
        return value

    return Setting(default, read)


def switch(default: bool) -> Setting:
    return checked(default, lambda value: isinstance(value, bool), "true or false, with no quotes")


def number(default: float, least: float, most: float) -> Setting:
    def read(key: str, value: Any) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise SettingError(f"{key} is {value!r}.", f"Make it a number from {least:g} to {most:g}, with no quotes.")
        return value

    return Setting(default, read)


def one_of(*words: str) -> Setting:
    """The first is the default."""

    def read(key: str, value: Any) -> str:
        if (word := str(value).strip().lower()) not in words:
            choices = listed((f'"{each}"' for each in words if each), "or")
            raise SettingError(f"{key} is {value!r}.", f"{did_you_mean(word, words)}Make it {choices}.")
        return word

    return Setting(words[0], read)


def size(default: tuple[float, float] | None = None) -> Setting:
    def read(key: str, value: Any) -> tuple[float, float]:
        try:
            return read_size(value)
        except ValueError as error:
            raise SettingError(f"{key} = {value!r} cannot be read.", str(error)) from None

    return Setting(default, read)


def colour_name(default: str = "") -> Setting:
    def read(key: str, value: Any) -> str:
        try:
            colour(name := text().read(key, value))
        except DrawingError as error:
            raise SettingError(error.problem, error.remedy) from None
        return str(name)

    return Setting(default, read)
