"""Cutting a PDF's pages by a grid, and telling what was found on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.faces.pdfs.pages import PdfPages
from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.card_finding import is_spaced_otherwise, joins_cards, measured_grid, misses_lines
from pnp.sources.finished.card_grid import CardGrid
from pnp.sources.finished.page_ink import Miscut, PageInk
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import counted, some_of


class _CutPage(NamedTuple):
    """`filled` tells, for each cell, whether anything is in it."""

    grid: CardGrid
    cells: list[Area]
    filled: list[bool]


class GridCutter:
    """Raises FaultError, or DrawingError for a page that cannot be read."""

    def __init__(self, file: str, pages: PdfPages, grid: CardGrid, size_is_given: bool) -> None:
        self._file, self._pages, self._grid, self._size_is_given = file, pages, grid, size_is_given
        self._fronts: dict[int, _CutPage] = {}
        self._backs: dict[tuple[int, CardGrid], _CutPage] = {}
        self._miscuts: dict[int, Miscut] = {}
        self._unmatched: dict[int, None] = {}
        self._same_margins: dict[int, None] = {}

    def cut(self, page: int, back: int, one_back: bool) -> Iterator[tuple[int, Area, Area | None]]:
        """Each filled cell's number, its area, and its back's, which is None if that is a whole page."""
        if page not in self._fronts:
            self._fronts[page] = self._front(page)
        front = self._fronts[page]
        behind: list[Area | None] = [None] * len(front.cells)
        if back and front.grid.fits(self._size(back)):
            _, cells, filled = self._back(back, front.grid)
            # A page for all the cards may show the back just once.
            spare = cells[filled.index(True)] if one_back and any(filled) else None
            behind = [cell if has_ink else spare or cell for cell, has_ink in zip(cells, filled, strict=True)]
            if not one_back and {(True, False), (False, True)} <= set(zip(front.filled, filled, strict=True)):
                self._unmatched[back] = None
        elif back and max(self._size(back)) > 1.25 * max(front.grid.card):
            raise self._misfit(back)
        return ((n + 1, cell, behind[n]) for n, cell in enumerate(front.cells) if front.filled[n])

    def remarks(self) -> Iterator[str]:
        if turned := [page for page, cut in self._fronts.items() if cut.grid != self._grid]:
            yield f"The cards lie on their side on {_named(turned)}."
        if pages := list(self._same_margins):
            yield f"The backs on {_named(pages)} have the same margins as the fronts, and were cut there."
        empty = {page: cut.filled.count(False) for page, cut in self._fronts.items() if not all(cut.filled)}
        if empty:
            yield f"Left out {counted(sum(empty.values()), 'empty cell')}, on {_named(list(empty))}."

    def warnings(self) -> Iterator[Fault]:
        for what in dict.fromkeys(miscut.what for miscut in self._miscuts.values()):
            pages = sorted(page for page, miscut in self._miscuts.items() if miscut.what == what)
            remedy = "Check --size and --grid. Cards that lie apart need --gap, and those off centre need --corner."
            if advice := pages[0] in self._fronts and self.advice(pages[0]):
                remedy = advice
                if self._fronts.keys() - self._miscuts.keys():
                    remedy += f" If the other pages are right, print it apart, with --pages {pages[0]}."
            elif gap := self._miscuts[pages[0]].gap:
                remedy = f"Try --gap {round(gap * 2) / 2:g}, and check --size."
            problem = f"Cards seem to be cut wrongly on {_named(pages)}: the grid {what}."
            remedy += " Leave out a page that has no cards with --pages."
            yield Fault(Place(self._file), problem, remedy, True, "miscut-grid", ",".join(map(str, pages)))
        if pages := list(self._unmatched):
            problem = f"The backs on {_named(pages)} do not lie behind their fronts, so some cards get a blank back."
            remedy = "Check the order of --back-pages. A back is taken from the same row, counting from the right."
            yield Fault(Place(self._file), problem, remedy, True, "unmatched-backs", ",".join(map(str, pages)))

    def _front(self, page: int) -> _CutPage:
        """The cards are taken to be upright, unless they fit the page or its ink only on their side."""
        size = self._size(page)
        if not (grids := [grid for grid in (self._grid, self._grid.turned()) if grid.fits(size)]):
            raise self._misfit(page, self.advice(page))
        ink = PageInk(self._pages.page(page).face, grids[0].cells(size))
        grid = next((grid for grid in grids if not _miscut(ink, size, grid.cells(size))), None)
        if not grid and (miscut := _miscut(ink, size, grids[0].cells(size))):
            self._miscuts[page] = miscut
        elif grid and not self._size_is_given and is_spaced_otherwise(ink, size, grid):
            self._miscuts[page] = Miscut("has cards of another size than the page has")
        cells = (grid := grid or grids[0]).cells(size)
        return _CutPage(grid, cells, [not ink.is_empty(cell) for cell in cells])

    def _back(self, page: int, grid: CardGrid) -> _CutPage:
        if (page, grid) not in self._backs:
            cells = grid.cells_behind(size := self._size(page))
            ink = PageInk(self._pages.page(page).face, cells)
            miscut = _miscut(ink, size, cells)
            if miscut and grid.corner and not _miscut(ink, size, unmoved := grid.cells_reversed(size)):
                cells, self._same_margins[page] = unmoved, None
            # Backs often run on past the grid, to forgive a printer's drift.
            elif miscut and not miscut.may_be_bleed:
                self._miscuts[page] = miscut
            self._backs[page, grid] = _CutPage(grid, cells, [not ink.is_empty(cell) for cell in cells])
        return self._backs[page, grid]

    def _size(self, page: int) -> Size:
        face = self._pages.page(page).face
        return face.width, face.height

    def advice(self, page: int) -> str:
        """The flags that would cut the page rightly, if its cards can be measured."""
        ink, shape = PageInk(self._pages.page(page).face, ()), (self._grid.columns, self._grid.rows)
        grid = measured_grid(ink, self._size(page), shape) or measured_grid(ink, self._size(page))
        return f"Going by page {page}, try {grid.flags} instead." if grid else ""

    def _misfit(self, page: int, advice: str = "") -> FaultError:
        grid, size = self._grid, self._size(page)
        problem = (
            f"A grid of {grid.columns} × {grid.rows} cards of {grid.card[0]:g} × {grid.card[1]:g} mm takes "
            f"{grid.size[0]:.0f} × {grid.size[1]:.0f} mm, and does not fit page {page}, which is "
            f"{size[0]:.0f} × {size[1]:.0f} mm{' in all' * bool(grid.corner)}."
        )
        swapped = grid._replace(columns=grid.rows, rows=grid.columns)
        hint = f"Did you mean --grid {grid.rows}x{grid.columns}? " * (swapped.fits(size) or swapped.turned().fits(size))
        remedy = f"{hint}Give --grid the cards across and then down, and --size the size of one card."
        remedy = f"{remedy}{' Check --corner.' * bool(grid.corner)} {advice}".strip()
        return FaultError(Fault(Place(self._file), problem, remedy, code="grid-too-large"))


def _miscut(ink: PageInk, page: Size, cells: list[Area]) -> Miscut | None:
    found = ink.miscut(cells)
    if (not found or found.may_be_bleed) and misses_lines(ink, page, cells):
        return Miscut("does not follow the lines on the page")
    return found or (Miscut("puts two cards on one") if joins_cards(ink, cells) else None)


def _named(pages: list[int]) -> str:
    return f"page{'s' * (len(pages) > 1)} {some_of(map(str, pages))}"
