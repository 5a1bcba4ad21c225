"""The three ways to score a placement game."""

from collections.abc import Sequence

from referee.base.prose import counted, some_of
from referee.games.placement.grid import Spaces
from referee.games.protocol import Score

Owners = Sequence[int | None]


def line_through(spaces: Spaces, owners: Owners, space: int, seat: int) -> tuple[int, ...]:
    """The longest line that a seat has through a space, or would have with a piece there."""
    longest: tuple[int, ...] = ()
    for row in spaces.rows[space]:
        first = last = row.index(space)
        while first and owners[row[first - 1]] == seat:
            first -= 1
        while last + 1 < len(row) and owners[row[last + 1]] == seat:
            last += 1
        if last + 1 - first > len(longest):
            longest = row[first : last + 1]
    return longest


def area_around(spaces: Spaces, owners: Owners, space: int, seat: int | None) -> set[int]:
    """A space, and all of a seat's that are joined to it side by side."""
    area, waiting = {space}, [space]
    while waiting:
        joined = [other for other in spaces.neighbours(waiting.pop()) if owners[other] == seat and other not in area]
        area.update(joined)
        waiting += joined
    return area


def counting(spaces: Spaces, owners: Owners, seat: int, way: str) -> Sequence[int]:
    """The spaces that make a seat's score."""
    own = [space for space, owner in enumerate(owners) if owner == seat]
    if way == "spaces":
        return [space for space in own if spaces.points[space]]
    if way == "line":
        return max((line_through(spaces, owners, space, seat) for space in own), key=len, default=())
    left, largest = set(own), set[int]()
    while left:
        area = area_around(spaces, owners, min(left), seat)
        left, largest = left - area, max(largest, area, key=len)
    return sorted(largest)


def score(spaces: Spaces, owners: Owners, seat: int, name: str, way: str) -> Score:
    if seat not in owners:
        return Score(name, 0, ("no piece on the board",))
    points = {spaces.names[space]: spaces.points[space] or 0 for space in counting(spaces, owners, seat, way)}
    if way == "spaces":
        working = ", ".join(f"{points[space]} on {space}" for space in points)
        return Score(name, sum(points.values()), (working or "no space with a number",))
    if way == "line":
        return Score(name, len(points), (f"longest line: {some_of(points)}",))
    return Score(
        name, len(points), (f"largest area: {some_of(points)} ({counted(owners.count(seat), 'piece')} in all)",)
    )
