"""A track as plain data for the board's template. Lengths are counted in spaces, from the board's top left."""

from itertools import pairwise
from math import dist, hypot
from typing import Any

from referee.games.race.track import Track
from referee.kit import space_position

Point = tuple[float, float]

_SIDES = ((-1, 0), (0, 1), (0, -1), (1, 0))
# How far an arrow may bow to either side, for each space of its length; the first that is as clear is taken.
_BOWS = (0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.6, -0.6, 0.85, -0.85, 0.03, -0.03)
# Tried if the clearest of those runs over a number. A longer arrow than this seldom finds a way between them all.
_FINER_BOWS, _LONGEST_THREADED = tuple(step / 25 for step in range(-21, 22) if step), 8
_WIDEST_BOW = 1.9
# Where an arrow leaves and meets a space, from that space's middle.
_LEAVES, _MEETS = 0.37, 0.33
# How near to a space's middle an arrow touches its number.
_NUMBER_REACH = 0.28


def track_drawing(track: Track) -> dict[str, Any]:
    middles = middles_of(track)
    size = (max(x for x, _ in middles) + 0.5, max(y for _, y in middles) + 0.5)
    jumps = _jumps(track, middles, size)
    crossed = {middle for jump in jumps for middle in _crossed(jump["start"], jump["bend"], jump["end"])}
    spaces = [
        {**space._asdict(), "place": track.place(space.number), "x": x, "y": y, "crossed": (x, y) in crossed}
        for space, (x, y) in zip(track.spaces, middles, strict=True)
    ]
    steps = [
        {"x": x, "y": y, "dx": to_x - x, "dy": to_y - y, "length": hypot(to_x - x, to_y - y)}
        for (x, y), (to_x, to_y) in pairwise(middles)
    ]
    return {"columns": size[0], "rows": size[1], "spaces": spaces, "steps": steps, "jumps": jumps}


def middles_of(track: Track) -> list[Point]:
    """A start with no cell of its own is put beside space 1, off the board's edge if need be."""
    cells = [space_position(space.cell) for space in track.spaces]
    first = cells[1] or (0, 0)
    cells[0] = cells[0] or _beside(first, {cell for cell in cells if cell})
    placed = [cell for cell in cells if cell]
    left, top = min(x for x, _ in placed), min(y for _, y in placed)
    return [(x - left + 0.5, y - top + 0.5) for x, y in placed]


def _beside(first: tuple[int, int], taken: set[tuple[int, int]]) -> tuple[int, int]:
    """The nearest free cell in a straight line, inside the board's outline if one is as near."""
    xs, ys = [x for x, _ in taken], [y for _, y in taken]
    near = ((first[0] + dx * far, first[1] + dy * far) for far in range(1, len(taken) + 1) for dx, dy in _SIDES)

    def cost(cell: tuple[int, int]) -> tuple[float, bool, bool]:
        # A page is taller than it is wide, so a further row costs less than a further column.
        return dist(cell, first), not min(xs) <= cell[0] <= max(xs), not min(ys) <= cell[1] <= max(ys)

    return min((cell for cell in near if cell not in taken), key=cost)


def _jumps(track: Track, middles: list[Point], size: Point) -> list[dict[str, Any]]:
    """Each is a curve from `start` to `end` that is pulled towards `bend`, and bows to keep clear of the rest."""
    drawn: set[Point] = set()
    jumps = []
    # A sign or words fill a space to its rim, where a number leaves room.
    weights = {middles[space.number]: 3 if space.effect or space.words else 1 for space in track.spaces}
    for space in track.having("jump"):
        ends = middles[space.number], middles[space.to]
        others = {middle: weight for middle, weight in weights.items() if middle not in ends}
        curves = [_curve(*ends, bow) for bow in _BOWS]
        start, bend, end = min(curves, key=lambda curve: _clutter(_along(*curve), others, drawn, size))
        if dist(*ends) < _LONGEST_THREADED and not _crossed(start, bend, end).isdisjoint(others):
            curves += [_curve(*ends, bow) for bow in _FINER_BOWS]
            start, bend, end = min(curves, key=lambda curve: _cost_with_numbers(curve, others, drawn, size))
        drawn |= {_patch(x + dx / 8, y + dy / 8) for x, y in _along(start, bend, end) for dx, dy in _SIDES}
        jumps.append({"forward": space.to > space.number, "start": start, "bend": bend, "end": end})
    return jumps


def _curve(start: Point, end: Point, bow: float) -> tuple[Point, Point, Point]:
    (x, y), (to_x, to_y) = start, end
    bow *= min(1, _WIDEST_BOW / abs(bow * dist(start, end)))
    bend = ((x + to_x) / 2 + (to_y - y) * bow, (y + to_y) / 2 - (to_x - x) * bow)
    return _towards(start, bend, _LEAVES), bend, _towards(end, bend, _MEETS)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _along(start: Point, bend: Point, end: Point, count: int = 0) -> list[Point]:
    count = count or min(40, int(5 * (dist(start, bend) + dist(bend, end))) + 2)
    weights = (((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (step / count for step in range(count + 1)))
    return [(a * start[0] + b * bend[0] + c * end[0], a * start[1] + b * bend[1] + c * end[1]) for a, b, c in weights]


def _crossed(start: Point, bend: Point, end: Point) -> set[Point]:
    """The middles of the cells where a curve would touch a number."""
    points = _along(start, bend, end, int(10 * (dist(start, bend) + dist(bend, end))) + 2)
    return {(x // 1 + 0.5, y // 1 + 0.5) for x, y in points if hypot(x % 1 - 0.5, y % 1 - 0.5) < _NUMBER_REACH}


def _cost_with_numbers(
    curve: tuple[Point, Point, Point], filled: dict[Point, int], drawn: set[Point], size: Point
) -> float:
    """A number that is run over counts for more than any grazed rim, and for less than leaving the board."""
    return _clutter(_along(*curve), filled, drawn, size) + 6 * sum(filled.get(at, 0) for at in _crossed(*curve))


def _patch(x: float, y: float) -> Point:
    """Points that are near each other share one."""
    return x * 4 // 1, y * 4 // 1


def _clutter(points: list[Point], filled: dict[Point, int], drawn: set[Point], size: Point) -> float:
    """How much of a curve lies over other spaces, over other arrows or off the board."""
    cost = len(points) / 20
    for x, y in points:
        middle = (x // 1 + 0.5, y // 1 + 0.5)
        cost += 4 * max(0, 0.5 - dist((x, y), middle)) * filled.get(middle, 0)
        cost += _patch(x, y) in drawn
        cost += 20 * (not (0.05 < x < size[0] - 0.05 and 0.05 < y < size[1] - 0.05))
    return cost
