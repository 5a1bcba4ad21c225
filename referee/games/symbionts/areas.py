"""Areas, and whom each scores for (S4 to S8)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from referee.games.symbionts.layout import Layout
from referee.games.symbionts.tiles import LETTERS, Tile

Case = Literal["own", "eradicated", "immune", "invaded", "saturated"]


class Area(NamedTuple):
    """`gaps` has the free space that each unmatched half-cell faces, and `invaders` a letter for each invader."""

    colour: str
    spaces: tuple[str, ...]
    cells: int
    gaps: tuple[str, ...]
    invaders: str
    defenders: int
    guarded: bool


class AreaScore(NamedTuple):
    """`taker` is the colour that the area scores for once it is closed, or "" for nobody."""

    area: Area
    case: Case
    taker: str

    @property
    def points(self) -> int:
        return self.area.cells if self.taker and not self.area.gaps else 0


def areas_after(areas: Iterable[Area], layout: Layout, tiles: Mapping[str, Tile], space: str) -> tuple[Area, ...]:
    """The areas once a tile has been added at a space. Only those that faced the space can have changed."""
    kept = (area for area in areas if space not in area.gaps)
    return (*kept, *(flood(layout, tiles, space, colour) for colour in dict.fromkeys(tiles[space].edges)))


def flood(layout: Layout, tiles: Mapping[str, Tile], start: str, colour: str) -> Area:
    """The area of one colour that runs through a tile."""
    spaces, seen = [start], {start}
    gaps, invaders = [], ""
    halves = shelters = guardians = 0
    for space in spaces:
        edges, host, invader = tiles[space]
        shelters += space in layout.shelters
        if host == colour:
            invaders += invader
            guardians += not invader
        for edge, beyond in zip(edges, layout.neighbours[space], strict=True):
            if edge != colour or not beyond:
                continue
            if beyond not in tiles:
                gaps.append(beyond)
                continue
            halves += 1
            if beyond not in seen:
                seen.add(beyond)
                spaces.append(beyond)
    return Area(colour, tuple(spaces), halves // 2, tuple(gaps), invaders, shelters + guardians, guardians > 0)


def largest_cells(areas: Iterable[Area]) -> dict[str, int]:
    largest = dict.fromkeys(LETTERS, 0)
    for area in areas:
        if area.cells > largest[area.colour]:
            largest[area.colour] = area.cells
    return largest


def decide(area: Area, largest: int, immunity: bool) -> tuple[Case, str]:
    """The case that an area falls under, and the colour that it goes to. `largest` is its colour's most cells."""
    if not area.invaders:
        return "own", area.colour
    if area.defenders >= len(area.invaders):
        return "eradicated", area.colour
    if immunity and area.guarded and area.cells >= largest:
        return "immune", area.colour
    if len(set(area.invaders)) > 1:
        return "saturated", ""
    return "invaded", area.invaders[0]


def judge(areas: Sequence[Area], playing: str, immunity: bool) -> list[AreaScore]:
    """A verdict on each area that has a whole cell. `playing` has the letters of the colours in the game."""
    largest = largest_cells(areas)
    verdicts = []
    for area in areas:
        if area.cells:
            case, taker = decide(area, largest[area.colour], immunity)
            verdicts.append(AreaScore(area, case, taker if taker in playing else ""))
    return verdicts


def totals(verdicts: Iterable[AreaScore], playing: str) -> list[int]:
    """The score of each colour in the game, in seat order."""
    points = dict.fromkeys(playing, 0)
    for verdict in verdicts:
        if verdict.taker:
            points[verdict.taker] += verdict.points
    return list(points.values())
