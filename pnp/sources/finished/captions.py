"""Words that stand just above or below each card's frame, and so belong to the card."""

from typing import NamedTuple

from pnp.model.paper import Area
from pnp.render.pixels import Letter
from pnp.sources.finished.page_ink import PageInk, spans_of

# In millimetres. A slide's number is narrower than a caption.
_FURTHEST, _NARROWEST, _MARGIN = 20, 4, 2
# The share of the cards that must have one. A page's heading stands over the first row only.
_MOST = 0.6


class CaptionRoom(NamedTuple):
    above: float = 0
    below: float = 0

    def added_to(self, cells: list[Area]) -> list[Area]:
        return [cell._replace(y=cell.y - self.above, height=cell.height + sum(self)) for cell in cells]


def caption_room(ink: PageInk, cells: list[Area]) -> CaptionRoom:
    rows = spans_of(cells, 1)
    gap = rows[1][0] - rows[0][1] if rows[1:] else 2 * _FURTHEST
    if gap < _NARROWEST or len(filled := [cell for cell in cells if not ink.is_empty(cell)] or cells) < 2:
        return CaptionRoom()
    room = []
    for is_below in (False, True):
        found = [reach for cell in filled if (reach := _reach(ink.letters, cell, is_below, min(gap / 2, _FURTHEST)))]
        room.append(max(found) + _MARGIN if len(found) > _MOST * len(filled) else 0)
    scale = min(1, gap / (sum(room) or 1))
    return CaptionRoom(*(round(side * scale, 1) for side in room))


def _reach(letters: list[Letter], cell: Area, is_below: bool, within: float) -> float:
    """How far its caption goes from the cell, or 0. Words that run on past the cell's sides are not its own."""
    edge, way = (cell.y + cell.height, 1) if is_below else (cell.y, -1)
    near = [
        (left, right, max(way * (top - edge), way * (bottom - edge)))
        for left, top, right, bottom in letters
        if 0 < way * ((top + bottom) / 2 - edge) < within and cell.x - _MARGIN < left < cell.x + cell.width + _MARGIN
    ]
    if not near:
        return 0
    left, right = min(each[0] for each in near), max(each[1] for each in near)
    is_own = right - left > _NARROWEST and cell.x - 1 < left and right < cell.x + cell.width + 1
    return max(each[2] for each in near) if is_own else 0
