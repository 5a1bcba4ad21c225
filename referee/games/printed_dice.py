"""Whether the dice and spinners that a game prints give the rolls that its referee and its rules expect."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from math import isclose
from typing import Any

from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import some_of
from referee.games.data import CONTRADICTION
from referee.games.shares import read_share, read_shares
from referee.games.words import NUMBER_WORDS, fold
from referee.kit import Kit
from referee.kit.based_on import settings_file

_SIDES = 6
_MOST_SECTORS_TOLD = 12

# Each label, with its share of the throws.
Results = Mapping[str, float]


def other_dice(kit: Kit, game: str, highest: int, setting: Place | None = None) -> Iterator[Fault]:
    """`setting` is where the highest roll can be changed, if it can.

    One with no number on it serves some other end, and so do the rest once one of them fits.
    """
    parts = kit.settings(game).get("part") if kit.folder else None
    tables = [part for part in parts if isinstance(part, dict)] if isinstance(parts, list) else []
    printed = [(part, _results(kit, game, part)) for part in tables]
    numbered = [(part, results) for part, results in printed if any(map(str.isdecimal, results))]
    if any(_highest(results) == highest for _, results in numbered):
        return
    for part, results in numbered:
        kind, own = _kind(part), _highest(results)
        shown = f"1 to {own}" if own else some_of(results, 8)
        is_uneven = set(results) == _numbers(highest)
        problem = f'The {kind} "{part.get("name", kind)}" ' + (
            f"gives some numbers more often than others, but the referee's bots roll 1 to {highest} evenly."
            if is_uneven
            else f"shows {shown}, but the rules and the referee use 1 to {highest}."
        )
        remedy = _remedy(kind, highest) + (f" Or write die = {own} under [referee]." if setting and own > 1 else "")
        yield Fault(setting or Place(settings_file(game)), problem, remedy, True, CONTRADICTION)


def _remedy(kind: str, highest: int) -> str:
    if kind == "die" and highest == _SIDES:
        return "Delete the line faces from its part."
    if kind == "die" and _SIDES % highest == 0:
        return f"In its part, write faces = {sorted([*range(1, highest + 1)] * (_SIDES // highest))}."
    if highest > _MOST_SECTORS_TOLD:
        return f"Delete its part, and bring a die numbered 1 to {highest}."
    sectors = f"sectors = {{ {', '.join(f'{number} = 1' for number in range(1, highest + 1))} }}"
    if kind == "die":
        return f'A folded die has six sides, so give its part kind = "spinner", no faces or size, and {sectors}.'
    return f"In its part, write {sectors}."


def _kind(part: Mapping[str, Any]) -> str:
    return fold(str(part.get("kind")))


def _results(kit: Kit, game: str, part: Mapping[str, Any]) -> Results:
    """Empty for another kind of part, and for one whose faults the build tells."""
    shares: list[tuple[object, float]] = []
    # Nobody knows what a template of the user's own draws in place of spots.
    if _kind(part) == "die" and ("faces" in part or part.get("front", "die.svg.j2") == "die.svg.j2"):
        faces = part.get("faces", [""] * _SIDES)
        if isinstance(faces, list) and len(faces) == _SIDES:
            shares = [(spots if face == "" else face, 1) for spots, face in enumerate(faces, 1)]
    elif _kind(part) == "spinner" and isinstance(sectors := part.get("sectors"), dict):
        shares = [(label, read_share(str(share)) or 0) for label, share in sectors.items()]
    elif _kind(part) == "spinner" and sectors is None:
        with suppress(FaultError):
            table = kit.table(f"boards/{part.get('board') or game}.csv")
            shares = [(row.cells["kind"], share) for row, share in read_shares(table)]
    results: dict[str, float] = {}
    for label, share in shares:
        if share:
            name = NUMBER_WORDS.get(fold(str(label)), str(label).strip())
            results[name] = results.get(name, 0) + share
    return results


def _highest(results: Results) -> int:
    """0 unless they are the numbers from 1 on, all equally likely."""
    is_even = all(isclose(share, max(results.values()), rel_tol=0.01) for share in results.values())
    return len(results) if is_even and set(results) == _numbers(len(results)) else 0


def _numbers(highest: int) -> set[str]:
    return {str(number) for number in range(1, highest + 1)}
