"""Finding each card's back on a PDF's page of backs."""

from collections.abc import Iterator

from pnp.faces.pdfs.pages import PdfPages
from pnp.model.paper import Area
from pnp.sources.finished.card_finding import miscut_of
from pnp.sources.finished.card_grid import mirrored, rows_reversed
from pnp.sources.finished.cut_page import CutPage, named_pages
from pnp.sources.finished.page_frames import framed_cells
from pnp.sources.finished.page_ink import MORE_CARDS, Miscut, PageInk, spans_of
from referee.base.faults import Fault, Place


class BackCutter:
    """The backs are mirrored for two-sided printing, unless they are `in_same_order` as the fronts."""

    def __init__(self, pages: PdfPages, in_same_order: bool) -> None:
        self._pages, self._in_same_order = pages, in_same_order
        self._cut: dict[tuple[int, tuple[Area, ...]], CutPage] = {}
        self._moved: dict[int, None] = {}
        self._unmatched: dict[int, None] = {}
        self.miscuts: dict[int, Miscut] = {}

    def behind(self, front: CutPage, page: int, serves: int) -> list[Area]:
        """The back of each of the front's cells. If it is the only page of backs, it `serves` so many of fronts."""
        if (key := (page, tuple(front.cells))) not in self._cut:
            self._cut[key] = self._page(page, front.cells, bool(serves))
        cells, filled = self._cut[key]
        # A page for all the cards may show the back just once.
        if any(filled) and (serves > 1 or serves == sum(filled)):
            return [cell if has_ink else cells[filled.index(True)] for cell, has_ink in zip(cells, filled, strict=True)]
        if {(True, False), (False, True)} <= set(zip(front.filled, filled, strict=True)):
            self._unmatched[page] = None
        return cells

    def remarks(self) -> Iterator[str]:
        if self._moved:
            yield f"The backs on {named_pages(self._moved)} were cut along their own frames."

    def warnings(self, file: str) -> Iterator[Fault]:
        if pages := self._unmatched:
            problem = f"The backs on {named_pages(pages)} do not match their fronts, so some cards get a blank back."
            remedy = "Check the order of --back-pages. " + (
                "If they are laid out for two-sided printing, leave out --back-order."
                if self._in_same_order
                else "A back is taken from the same row, counting from the right, unless you add --back-order same."
            )
            yield Fault(Place(file), problem, remedy, True, "unmatched-backs", ",".join(map(str, pages)))

    def _page(self, page: int, fronts: list[Area], may_serve_all: bool) -> CutPage:
        face = self._pages.page(page).face
        size, in_order = (face.width, face.height), list if self._in_same_order else rows_reversed
        turned_over, same_margins = in_order(rows_reversed(mirrored(fronts, size))), in_order(fronts)
        cells, other = (same_margins, turned_over) if self._in_same_order else (turned_over, same_margins)
        ink = PageInk(face, cells)
        # A part-filled page of fronts leaves some of the backs unused.
        if not (miscut := miscut_of(ink, size, cells)) or (may_serve_all and miscut.what == MORE_CARDS):
            return CutPage.of(ink, cells)
        if may_serve_all and (only := _only_card(ink, fronts[0])):
            return CutPage([only] * len(cells), [True] * len(cells))
        found = [] if miscut_of(ink, size, other) else other
        # Backs often run on past the grid, to forgive a printer's drift.
        if not (found or miscut.may_be_bleed):
            frames = framed_cells(ink, len(spans_of(cells, 0)), len(spans_of(cells, 1)))
            alike = (own for own in frames if len(own) >= len(cells) and _is_like(own[0], fronts[0]))
            found = in_order(next(alike, []))[: len(cells)]
            self.miscuts |= {} if found else {page: miscut}
        self._moved |= {page: None} if found else {}
        return CutPage.of(ink, found or cells)


def _is_like(back: Area, front: Area) -> bool:
    """A table's row may have grown."""
    return abs(back.width - front.width) < 2 and 0.6 < back.height / front.height < 1.7


def _only_card(ink: PageInk, front: Area) -> Area | None:
    """The middle of all that is drawn on the page, if that is as large as a card with or without bleed."""
    left, top, right, bottom = (side / ink.scale for side in ink.without_words.getbbox() or (0, 0, 0, 0))
    is_one = all(-1.5 < spare < 8 for spare in (right - left - front.width, bottom - top - front.height))
    return front._replace(x=(left + right - front.width) / 2, y=(top + bottom - front.height) / 2) if is_one else None
