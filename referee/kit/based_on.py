"""A game whose game.toml says `based-on`: which games it comes from, and its settings laid over theirs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.prose import listed
from referee.kit.card_table import game_key
from referee.kit.settings import renamed

Settings = dict[str, Any]

BASED_ON = "based-on"
_LEAVE_OUT = "leave-out"


def settings_file(game: str) -> str:
    return f"templates/{game}/game.toml"


def with_plain_names(settings: Mapping[str, Any]) -> Settings:
    """`Based_On` is `based-on`. Other names are left for whoever reads them."""
    ours = {game_key(name): name for name in (BASED_ON, _LEAVE_OUT, "part", "title")} | {"parts": "part"}
    return renamed(settings, lambda name: ours.get(game_key(name), name))


def trace_bases(game: str, base_of: Callable[[str], object], games: Callable[[], Sequence[str]]) -> tuple[str, ...]:
    """The game, the one that it is based on, and so on."""
    line = [game]
    while (typed := base_of(line[-1])) is not None:
        place, others = Place(settings_file(line[-1])), [name for name in games() if name not in line]
        choices = f"Give {BASED_ON} one of these, in quotation marks: {', '.join(others)}."
        if not isinstance(typed, str) or not typed.strip():
            raise FaultError(Fault(place, f"{BASED_ON} does not name one game.", choices))
        base = next((name for name in games() if game_key(name) == game_key(typed)), None)
        if base is None:
            problem = f'It is based on "{typed[:60]}", but there is no such game.'
            raise FaultError(Fault(place, problem, did_you_mean(typed.lower(), others) + choices))
        if base in line:
            circle = ", which is based on ".join([*line[line.index(base) + 1 :], base])
            raise FaultError(Fault(place, f"The games go in a circle: {base} is based on {circle}.", choices))
        line.append(base)
    return tuple(line)


def laid_over(base: Settings, own: Settings, game: str) -> Settings:
    """Tables are joined setting by setting and parts by name. `leave-out` names the base's parts that it lacks."""
    merged = _joined({key: value for key, value in base.items() if key != "title"}, own)
    left_out, parts = merged.pop(_LEAVE_OUT, []), merged.get("part", [])
    if not _is_parts(parts):
        return merged
    names = [part_name(part) for part in parts]
    if not isinstance(left_out, list) or not all(name in names for name in left_out):
        remedy = f'Write it as {_LEAVE_OUT} = ["guide"], with any of {listed(names)}.'
        raise FaultError(Fault(Place(settings_file(game)), f"{_LEAVE_OUT} names something that is no part.", remedy))
    return _without_parts(merged, left_out) if left_out else merged


def _without_parts(settings: Settings, names: Sequence[str]) -> Settings:
    """Also in a table such as [lean], which would else speak of parts that are gone."""
    kept = {}
    for key, value in settings.items():
        if isinstance(value, dict):
            value = _without_parts(value, names)
        elif key == "part" and _is_parts(value):
            value = [part for part in value if part_name(part) not in names]
        elif key == _LEAVE_OUT and isinstance(value, list):
            value = [name for name in value if name not in names]
        kept[key] = value
    return kept


def _joined(base: Settings, own: Settings) -> Settings:
    joined = dict(base)
    for key, value in own.items():
        old = base.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            value = _joined(old, value)
        elif key == "part" and _is_parts(old) and _is_parts(value):
            value = _joined_parts(base[key], value)
        joined[key] = value
    return joined


def _joined_parts(base: Sequence[Settings], own: Sequence[Settings]) -> list[Settings]:
    parts = list(base)
    unchanged = {part_name(part): index for index, part in enumerate(base)}
    for part in own:
        if (index := unchanged.pop(part_name(part), None)) is None:
            parts.append(part)
        else:
            parts[index] = _joined(base[index], part)
    return parts


def _is_parts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(part, dict) for part in value)


def part_name(part: Settings) -> str:
    return str(part.get("name", part.get("deck", part.get("kind", "")))).strip().lower()
