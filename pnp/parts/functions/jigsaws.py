"""Jigsaws of equilateral triangles whose touching edges match.

Lengths are in sides of a triangle. A piece that is not turned points up, and its edges run clockwise from the lowest.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import sqrt

from pnp.faces.fields import Fields
from pnp.parts.functions.shuffles import shuffled

# Half sides from the left, and strips from the top.
Spot = tuple[int, int]

_HEIGHT = sqrt(3) / 2
_MOST_PIECES = 1000


def jigsaw(seed: int, rows: Iterable[object], shape: Sequence[str], name: object = "") -> tuple[Fields, ...]:
    """The solved pieces of a shape that is written like [" ^", "^v^"], with one row for each two edges that touch.

    A piece has its centre `x` and `y`, a `turn` in degrees and three `edges`. An edge on the outside is none, and any
    other has its `row`, that row's `number` from 1, and whether it `asks` or answers.
    """
    spots = _spots(shape)
    joins = [
        ((spot, edge), (other, edge))
        for spot, up in spots.items()
        for edge, other in enumerate(_neighbours(spot, up))
        if up and other in spots
    ]
    if len(listed := list(islice(rows, len(joins) + 1))) != len(joins):
        raise ValueError(f"this shape takes {len(joins)} rows")
    edges = {}
    for number, (row, join) in enumerate(zip(listed, shuffled(seed, joins, f"joins {name}"), strict=True), 1):
        for end, asks in zip(join, shuffled(seed, (True, False), f"ends {name} {number}"), strict=True):
            edges[end] = Fields(row=row, number=number, asks=asks)
    return tuple(_piece(spot, up, [edges.get((spot, edge)) for edge in range(3)]) for spot, up in spots.items())


def unsolved(
    seed: int, pieces: Iterable[Fields], across: int, down: int, name: object = ""
) -> tuple[tuple[Fields, ...], ...]:
    """A jigsaw's pieces on sheets of `down` strips of `across`, shuffled and turned so that no edge meets its match."""
    if min(across, down) < 1:
        raise ValueError("unsolved needs room for a piece")
    sheets: list[dict[Spot, Fields]] = []
    for at, piece in enumerate(shuffled(seed, islice(pieces, _MOST_PIECES), f"pieces {name}")):
        strip, column = divmod(at % (across * down), across)
        if not strip and not column:
            sheets.append({})
        spot, up, sheet = (column, strip), (column + strip) % 2 == 0, sheets[-1]
        facing = [
            sheet[other]["edges"][at] if other in sheet else None for at, other in enumerate(_neighbours(spot, up))
        ]
        # At most two neighbours are there yet, and each rules out at most one of the three ways round.
        ways = (piece["edges"][by:] + piece["edges"][:by] for by in shuffled(seed, range(3), f"turn {name} {at}"))
        sheet[spot] = _piece(spot, up, next(edges for edges in ways if not any(map(_match, edges, facing))))
    return tuple(tuple(sheet.values()) for sheet in sheets)


def _spots(shape: Sequence[str]) -> dict[Spot, bool]:
    """Whether each points up."""
    if sum(map(len, shape)) > _MOST_PIECES or not set("".join(shape)) <= set("^v "):
        raise ValueError(f"a shape is lines of ^, v and spaces, at most {_MOST_PIECES:,} in all")
    spots = {(x, y): sign == "^" for y, line in enumerate(shape) for x, sign in enumerate(line) if sign != " "}
    if len({(x + y + up) % 2 for (x, y), up in spots.items()}) != 1:
        raise ValueError("in a shape, ^ and v take turns both across and down")
    return spots


def _neighbours(spot: Spot, up: bool) -> tuple[Spot, ...]:
    """By edge. One that points down is turned half round, so edges that touch have the same index."""
    x, y, way = *spot, 1 if up else -1
    return (x, y + way), (x - way, y), (x + way, y)


def _piece(spot: Spot, up: bool, edges: Iterable[Fields | None]) -> Fields:
    return Fields(x=(spot[0] + 1) / 2, y=(spot[1] + (1 + up) / 3) * _HEIGHT, turn=0 if up else 180, edges=tuple(edges))


def _match(edge: Fields | None, other: Fields | None) -> bool:
    return bool(edge and other and edge["number"] == other["number"])
