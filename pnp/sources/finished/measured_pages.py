"""Cutting a PDF whose cards' size was not given, by the crop marks or the frames on each page."""

from collections.abc import Iterator

from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.captions import CaptionRoom, caption_room
from pnp.sources.finished.card_edges import SMALLEST_CARD
from pnp.sources.finished.card_finding import miscut_of
from pnp.sources.finished.crop_marks import marked_cells
from pnp.sources.finished.page_frames import framed_cells
from pnp.sources.finished.page_ink import Miscut, PageInk, spans_of

TAKES_HEADINGS = "takes a low first row for cards, though it may be the table's headings"
OTHER_SIZE = "finds boxes of another width than on the first page"
ENDS_EARLY = "ends where the frames go on"
FEWER_ROWS = "finds fewer rows than you counted"


class MeasuredPages:
    """The first page that can be measured sets what later ones are expected to hold."""

    def __init__(self, columns: int, rows: int) -> None:
        self._columns, self._rows = columns, rows
        self._first: list[Area] = []
        self._room = CaptionRoom()
        self._drops_headings = False
        self.by_marks = self.found_every_row = False

    @property
    def has_begun(self) -> bool:
        return bool(self._first)

    def cells(self, ink: PageInk, page: Size) -> tuple[list[Area], Miscut | None]:
        """No cells if none can be found."""
        if marked := marked_cells(ink, self._columns, self._rows):
            self._first, self.by_marks, self.found_every_row = self._first or marked, True, True
            return marked, None
        if not (frames := next(self._later_frames(ink, page), []) if self._first else self._first_frames(ink)):
            cells = self._room.added_to(self._first)
            has_lost_frames = (
                cells
                and not (self.by_marks or ink.has_sides(self._first[0]))
                and Miscut("does not follow the frames on the page")
            )
            return cells, (miscut_of(ink, page, cells) if cells else None) or has_lost_frames or None
        has_headings = self._has_low_first_row(frames)
        self.found_every_row |= len(frames) >= self._columns * self._rows
        if not self._first:
            self._drops_headings = has_headings and len(frames) > self._columns * self._rows
            self._first, self._room = frames[self._columns * has_headings :], caption_room(ink, frames)
        cells = self._room.added_to(frames[self._columns * (has_headings and self._drops_headings) :])
        if abs(frames[0].width - self._first[0].width) > 3:
            return cells, Miscut(OTHER_SIZE)
        if ink.has_drawing_below(cells[-self._columns]):
            return cells, Miscut("leaves out what is drawn below the cards")
        if ink.goes_on_past(frames[0], frames[-self._columns]):
            return cells, Miscut(ENDS_EARLY)
        return cells, Miscut(TAKES_HEADINGS) if has_headings and not self._drops_headings else None

    def _first_frames(self, ink: PageInk) -> list[Area]:
        frames = next(framed_cells(ink, self._columns, self._rows), [])
        with_headings = next(framed_cells(ink, self._columns, self._rows + 1), []) if frames else []
        is_one_more = len(with_headings) == len(frames) + self._columns
        return with_headings if is_one_more and self._has_low_first_row(with_headings) else frames

    def _later_frames(self, ink: PageInk, page: Size) -> Iterator[list[Area]]:
        """A last page may have too few cards to show a grid, so the first page's is also tried at each height."""
        alike = framed_cells(ink, self._columns, self._rows, self._first[0][2:])
        yield from (frames for frames in alike if not ink.goes_on_past(frames[0], frames[-self._columns]))
        top = self._first[0].y
        for shift in sorted((half / 2 - top for half in range(round(2 * page[1]))), key=abs):
            moved = [cell._replace(y=cell.y + shift) for cell in self._first]
            if ink.has_sides(moved[0]):
                last = max(cell.y for cell in moved if ink.has_sides(cell))
                frames = [cell for cell in moved if cell.y <= last]
                if all(ink.has_sides(cell) or ink.is_empty(cell) for cell in frames) and _is_all(ink, frames):
                    yield frames
        yield from framed_cells(ink, self._columns, self._rows)

    def _has_low_first_row(self, frames: list[Area]) -> bool:
        others = [cell.height for cell in frames[self._columns :]]
        return bool(others) and frames[0].height < min(SMALLEST_CARD, 0.7 * min(others))


def _is_all(ink: PageInk, frames: list[Area]) -> bool:
    last = frames[-len(spans_of(frames, 0))]
    return not (ink.goes_on_past(frames[0], last) or ink.miscut(frames) or ink.has_drawing_below(last))
