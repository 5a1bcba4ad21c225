"""A game as its lean set has it: game.toml with its [lean] table laid over it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pnp.model.game import Game, Part
from pnp.parts import settings
from pnp.parts.kind import read_part
from pnp.parts.settings import is_list_of
from pnp.sources.game_file import OF_A_GAME
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.tables.header import column_key

OF_A_LEAN_SET = {
    "leave-out": settings.checked([], lambda value: is_list_of(value, str), 'leave-out = ["tokens"]'),
    "unprinted": settings.checked([], lambda value: is_list_of(value, str), 'unprinted = ["fact"]'),
    "backs": settings.one_of("none", "fold"),
    "part": settings.checked(
        [], lambda value: is_list_of(value, dict) and len(value) <= limits.PARTS, "a table under [[lean.part]]"
    ),
}


def lean_game(game: Game) -> Game:
    """Its setting `lean` then holds the table as read. Raises FaultError."""
    if not isinstance(table := game.settings["lean"], dict):
        raise FaultError(
            Fault(Place(game.file), "lean cannot be read.", "Write its settings under the heading [lean].")
        )
    given = settings.with_plain_keys(table)
    values, complaints = settings.read_settings(given, {**OF_A_GAME, **OF_A_LEAN_SET})
    faults = [
        Fault(Place(game.file), f"Under [lean]: {each.problem}", each.remedy, each.warning) for each in complaints
    ]
    parts, designed = _changed_parts(game, values["part"], faults)
    unwanted = [name.strip().lower() for name in values["leave-out"]]
    names = [_own_name(part) for part in parts]
    for name in (name for name in unwanted if name not in names):
        remedy = f"{did_you_mean(name, names)}Under [lean], let leave-out name only: {', '.join(names)}."
        faults.append(Fault(Place(game.file), f'There is no part "{name}" to leave out.', remedy, warning=True))
    left_out = tuple(part for part in parts if _own_name(part) in unwanted or part.traits.is_container)
    if not (kept := tuple(part for part in parts if part not in left_out)):
        faults.append(Fault(Place(game.file), "The lean set has no parts.", "Print it without --lean."))
    stop_on_errors(faults)
    changed = _changed_settings(game.settings, given, values)
    return game._replace(settings=changed, parts=kept, warnings=tuple(faults), left_out=left_out, lean_parts=designed)


def _own_name(part: Part) -> str:
    """A table's main part is called after the file, but its layout knows it by the name that it gave."""
    return str(part.settings.get("name", part.name)).strip().lower()


def _changed_parts(game: Game, entries: list[Any], faults: list[Fault]) -> tuple[list[Part], frozenset[str]]:
    parts = {_own_name(part): part for part in game.parts}
    designed = set()
    for number, entry in enumerate(map(settings.with_plain_keys, entries), len(parts) + 1):
        name = str(entry.get("name", "")).strip().lower()
        if (old := parts.get(name)) is None and "kind" not in entry:
            remedy = f"{did_you_mean(name, parts)}Name the part that it changes, or give it a kind to add it."
            faults.append(Fault(Place(game.file), f'Under [[lean.part]]: there is no part "{name}".', remedy))
            continue
        part, found = read_part({**(old.settings if old else {}), **entry}, number, game.file)
        parts[name or part.name] = part = replace(part, name=old.name) if old else part
        designed.add(part.name)
        faults += found
    return list(parts.values()), frozenset(designed)


def _changed_settings(full: Mapping[str, Any], given: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    changed = {**full, **{key: values.get(key, given[key]) for key in given if key not in OF_A_LEAN_SET}}
    if isinstance(changed["players"], int):
        changed["players"] = [changed["players"]] * 2
    columns = changed["table-columns"]
    unprinted = [*columns.get("left-out", ()), *map(column_key, values["unprinted"])]
    return {
        **changed,
        "table-columns": {**columns, "left-out": unprinted},
        "box-for-sets": False,
        "lean": {key: values[key] for key in OF_A_LEAN_SET},
    }
