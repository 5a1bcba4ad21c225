"""What a kind of part declares, and reading a [[part]] of game.toml by it."""

import pkgutil
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from pnp.model.game import Part, Traits
from pnp.model.piece import MadePart
from pnp.parts import kinds, settings
from pnp.parts.job import PartJob
from pnp.parts.settings import Complaint, Setting, SettingError
from referee.base import limits
from referee.base.faults import Fault, did_you_mean


class Kind(NamedTuple):
    """`settings` add to those of every part, or give them other defaults. `make` may raise FaultError."""

    make: Callable[[PartJob], MadePart]
    traits: Traits
    settings: Mapping[str, Setting]


@cache
def kind_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(kinds.__path__))


def kind_named(name: str) -> Kind:
    kind: Kind = import_module(f"{kinds.__name__}.{name}").KIND
    return kind


def read_part(entry: Mapping[str, Any], number: int, file: str) -> tuple[Part, list[Fault]]:
    """The part as far as it can be read, and all that is wrong with it."""
    given = settings.with_plain_keys(entry)
    kind = str(given.get("kind", "")).strip().lower()
    name = str(given.get("name", given.get("deck", kind or number))).strip().lower()
    known = kind_named(kind) if kind in kind_names() else None
    table = {**_OF_EVERY_PART, **(known.settings if known else {})}
    # A spinner's size is one number within limits, and so is its large size.
    table["large-size"] = table["size"]._replace(default=None)
    values, complaints = settings.read_settings(given, table)
    if not known:
        remedy = f"{did_you_mean(kind, kind_names())}Use one of {', '.join(kind_names())}."
        complaints.append(Complaint(f'kind is "{kind}".' if kind else "It has no kind.", remedy))
    if not name or "," in name:
        complaints.append(Complaint("The name is empty or has a comma.", 'Give it one like name = "tokens".'))
    part = Part(name, kind, known.traits if known else Traits(order=0), given, values, file)
    return part, [part.fault(*complaint) for complaint in complaints]


def _is_counts(value: object) -> bool:
    return type(value) is int or (bool(value) and settings.is_list_of(value, int))


_FOR_PLAYERS = settings.checked((), _is_counts, "for-players = [3, 4]")


def _read_items(key: str, items: Any) -> Any:
    if not settings.is_list_of(items, dict):
        raise SettingError("items is not a list of tables.", 'Write it like items = [{ id = "red", qty = 20 }].')
    ids = Counter(str(item["id"]) for item in items if "id" in item)
    if twice := [name for name, times in ids.items() if times > 1]:
        raise SettingError(f'Two items have the id "{twice[0]}".', "Give each an id of its own.")
    for item in items:
        settings.number(1, 0, limits.QUANTITY).read("qty", item.get("qty", 1))
        _FOR_PLAYERS.read("for-players", item.get("for-players", 1))
    return items


_OF_EVERY_PART = {
    **dict.fromkeys(("name", "kind", "title", "front", "back", "deck", "assemble", "picture"), settings.text()),
    "designs-from": settings.text(),
    "colour": settings.colour_name(),
    "size": settings.size(),
    "folded": settings.size(),
    "items": Setting((), _read_items),
    "copies": settings.number(1, 0, limits.QUANTITY),
    "for-players": _FOR_PLAYERS,
    "per": settings.one_of("set", "class"),
    "cut": settings.one_of("edges", "own"),
}
