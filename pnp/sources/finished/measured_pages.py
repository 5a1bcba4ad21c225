"""Cutting a PDF whose cards' size was not given, by the frames on each page."""

from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.captions import CaptionRoom, caption_room
from pnp.sources.finished.card_edges import SMALLEST_CARD
from pnp.sources.finished.card_finding import miscut_of
from pnp.sources.finished.page_frames import framed_cells
from pnp.sources.finished.page_ink import Miscut, PageInk

TAKES_HEADINGS = "takes a low first row for cards, though it may be the table's headings"
OTHER_SIZE = "finds boxes of another width than on the first page"


class MeasuredPages:
    """The first page that has frames sets what later ones are expected to hold."""

    def __init__(self, columns: int, rows: int) -> None:
        self._columns, self._rows = columns, rows
        self._first: list[Area] = []
        self._room = CaptionRoom()
        self._drops_headings = False
        self._earlier: list[list[Area]] = []

    @property
    def has_begun(self) -> bool:
        return bool(self._first)

    def cells(self, ink: PageInk, page: Size) -> tuple[list[Area], Miscut | None]:
        """No cells if none can be found."""
        frames = self._frames(ink)
        if not frames:
            return self._as_before(ink, page)
        has_headings = self._has_low_first_row(frames)
        if not self._first:
            self._drops_headings = has_headings and len(frames) > self._columns * self._rows
            self._first, self._room = frames[self._columns * has_headings :], caption_room(ink, frames)
        cells = self._room.added_to(frames[self._columns * (has_headings and self._drops_headings) :])
        if abs(frames[0].width - self._first[0].width) > 3:
            return cells, Miscut(OTHER_SIZE)
        if ink.has_drawing_below(cells[-self._columns]):
            return cells, Miscut("leaves out what is drawn below the cards")
        self._earlier.append(cells)
        return cells, Miscut(TAKES_HEADINGS) if has_headings and not self._drops_headings else None

    def _frames(self, ink: PageInk) -> list[Area]:
        if self._first:
            sizes = (self._first[0][2:], None)
            return next((cells for size in sizes for cells in framed_cells(ink, self._columns, self._rows, size)), [])
        frames = next(framed_cells(ink, self._columns, self._rows), [])
        with_headings = next(framed_cells(ink, self._columns, self._rows + 1), []) if frames else []
        is_one_more = len(with_headings) == len(frames) + self._columns
        return with_headings if is_one_more and self._has_low_first_row(with_headings) else frames

    def _as_before(self, ink: PageInk, page: Size) -> tuple[list[Area], Miscut | None]:
        """A last page may have too few cards to show the grid."""
        tried = [(cells, miscut_of(ink, page, cells)) for cells in self._earlier[-1:] + self._earlier[:1]]
        return min(tried, key=lambda each: each[1] is not None, default=([], None))

    def _has_low_first_row(self, frames: list[Area]) -> bool:
        others = [cell.height for cell in frames[self._columns :]]
        return bool(others) and frames[0].height < min(SMALLEST_CARD, 0.7 * min(others))
