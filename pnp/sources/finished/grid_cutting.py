"""Cutting a PDF's pages by a grid, or along their own frames, and telling what was found on the way."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from pnp.faces.pdfs.pages import PdfPages
from pnp.model.paper import Area
from pnp.model.sizes import CARD_SIZES, Size
from pnp.sources.finished.back_cutting import BackCutter
from pnp.sources.finished.card_finding import flags_for, is_spaced_otherwise, miscut_of
from pnp.sources.finished.card_grid import CardGrid
from pnp.sources.finished.crop_marks import marked_cells
from pnp.sources.finished.cut_page import CutPage, named_pages, page_list
from pnp.sources.finished.measured_pages import ENDS_EARLY, FEWER_ROWS, OTHER_SIZE, TAKES_HEADINGS, MeasuredPages
from pnp.sources.finished.page_frames import framed_cells
from pnp.sources.finished.page_ink import Miscut, PageInk, spans_of
from pnp.sources.finished.page_tilt import degrees_askew
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import counted

# In millimetres: how far a frame, and a crop mark, may lie from its cell.
_ASTRAY, _OFF_THE_MARK = 1.5, 0.6
_ASKEW = "lies straight, but the page was scanned askew"
_NOT_RESIZED = "With --grid, --size is a card's size on that page; --large and --lean print it larger or smaller."


class CutCard(NamedTuple):
    """`number` is its place in reading order. `back` is None if it has none, or if that is a whole page."""

    number: int
    size: Size
    front: Area
    back: Area | None


class GridCutter:
    """Raises FaultError, or DrawingError for a page that cannot be read."""

    def __init__(self, file: str, pages: PdfPages, grid: CardGrid, size_is_given: bool, back_order: str = "") -> None:
        self._file, self._pages, self._grid, self._size_is_given = file, pages, grid, size_is_given
        self._backs_are_beside, self._backs = back_order == "beside", BackCutter(pages, back_order == "same")
        self._fronts: dict[int, CutPage] = {}
        self._miscuts: dict[int, Miscut] = {}
        # Whether the grid itself has cut a page rightly.
        self._is_proved = False
        self._frames = MeasuredPages(grid.columns, grid.rows)
        self._measured: list[int] = []
        self._moved: list[int] = []
        self._turned: list[int] = []

    def cut(self, page: int, back: int, serves: int) -> list[CutCard]:
        """If `back` is the only page of backs, it `serves` so many pages of fronts; else that is 0."""
        if page not in self._fronts:
            self._fronts[page] = self._front(page)
        cells, filled = self._fronts[page]
        behind: Sequence[Area | None] = [None] * len(cells)
        if self._backs_are_beside:
            cells, behind, filled = cells[::2], cells[1::2], [*map(max, filled[::2], filled[1::2])]
        elif back and all(spans_of(cells, way)[-1][1] <= self._size(back)[way] + 1 for way in (0, 1)):
            behind = self._backs.behind(self._fronts[page], back, serves)
        elif back and max(self._size(back)) > 1.25 * max(cells[0][2:]):
            raise self._misfit(back)
        return [self._card(page, at + 1, cell, behind[at]) for at, cell in enumerate(cells) if filled[at]]

    def _card(self, page: int, number: int, front: Area, back: Area | None) -> CutCard:
        if page not in self._measured:
            return CutCard(number, self._grid.card, front, back)
        if not (back and self._backs_are_beside and abs(back.width - front.width) > 2 * _ASTRAY):
            return CutCard(number, front[2:], front, back)
        # The narrower side's frame would lie inside the card, and look like a line to cut along.
        inside = (Area(x + 1, y + 1, width - 2, height - 2) for x, y, width, height in (front, back))
        return CutCard(number, (max(front.width, back.width), front.height), next(inside), next(inside))

    def kept(self, page: int) -> list[Area]:
        """All the cells of a page of fronts that has been cut."""
        return self._fronts[page].cells

    def remarks(self) -> Iterator[str]:
        if self._measured:
            some = f" on {named_pages(self._measured)}" * (len(self._measured) < len(self._fronts))
            yield f"The cards{some} were measured by their {'crop marks' if self._frames.by_marks else 'frames'}."
        if self._moved:
            yield f"The frames lie elsewhere on {named_pages(self._moved)}, and the cuts follow them."
        if self._turned:
            yield f"The cards lie on their side on {named_pages(self._turned)}."
        yield from self._backs.remarks()
        empty = {page: cut.filled.count(False) for page, cut in self._fronts.items() if not all(cut.filled)}
        if empty:
            yield f"Left out {counted(sum(empty.values()), 'empty cell')}, on {named_pages(empty)}."

    def warnings(self) -> Iterator[Fault]:
        miscuts = self._miscuts | self._backs.miscuts
        if self._measured and not self._frames.found_every_row:
            miscuts.setdefault(self._measured[0], Miscut(FEWER_ROWS))
        for what in dict.fromkeys(miscut.what for miscut in miscuts.values()):
            pages = sorted(page for page, miscut in miscuts.items() if miscut.what == what)
            problem = f"Cards seem to be cut wrongly on {named_pages(pages)}: the grid {what}."
            remedy = self._remedy(pages[0], miscuts[pages[0]])
            yield Fault(Place(self._file), problem, remedy, True, "miscut-grid", ",".join(map(str, pages)))
        yield from self._backs.warnings(self._file)

    def _remedy(self, page: int, miscut: Miscut) -> str:
        if miscut.what == _ASKEW:
            return "Scan it again with its edge against the scanner's, or turn on the scanner's straightening."
        if miscut.what in (TAKES_HEADINGS, FEWER_ROWS):
            columns, rows = self._grid.columns, len(self._fronts[page].cells) // self._grid.columns
            if miscut.what == FEWER_ROWS:
                return f"If the cards are right, give --grid {columns}x{rows}. If not, give their --size and --corner."
            return f"To leave that row out, do not count it: --grid {columns}x{rows - 1}."
        advice = "Check --size and --grid. Cards that lie apart need --gap, and those off centre need --corner."
        if miscut.gap:
            advice = f"Try --gap {round(miscut.gap * 2) / 2:g}, and check --size."
        advice = (page in self._fronts and miscut.what not in (OTHER_SIZE, ENDS_EARLY) and self.advice(page)) or advice
        if page not in self._fronts or not (good := sorted(self._fronts.keys() - self._miscuts.keys())):
            return f"{advice} Leave out a page that has no cards with --pages."
        only_good = f"For instructions or an answer key, keep only the others: --pages {page_list(good)}."
        if miscut.what == OTHER_SIZE:
            return f"{only_good} If they are cards, check how they are cut."
        return f"{only_good} If it has cards, print it apart, with --pages {page} and another --out folder. {advice}"

    def _front(self, page: int) -> CutPage:
        size = self._size(page)
        grids = [grid for grid in (self._grid, self._grid.turned()) if grid.fits(size)]
        ink = PageInk(self._pages.page(page).face, grids[0].cells(size) if grids else ())
        cells, miscut = self._by_frames(page, ink) if self._frames.has_begun else self._by_grid(page, ink, grids)
        if not cells:
            raise self._misfit(page, self.advice(page))
        if miscut := Miscut(_ASKEW) if degrees_askew(ink) else miscut:
            self._miscuts[page] = miscut
        return CutPage.of(ink, cells)

    def _by_frames(self, page: int, ink: PageInk) -> tuple[list[Area], Miscut | None]:
        cells, miscut = self._frames.cells(ink, self._size(page))
        self._measured += [page] * bool(cells)
        return cells, miscut

    def _by_grid(self, page: int, ink: PageInk, grids: list[CardGrid]) -> tuple[list[Area], Miscut | None]:
        """The cards are taken to be upright, unless they fit the page or its ink only on their side.

        What the flags say holds until it has cut a page rightly. After that, only the cards' size does.
        """
        size, given = self._size(page), self._grid
        tried = [(grid, miscut_of(ink, size, grid.cells(size))) for grid in grids]
        grid, miscut = min(tried, key=lambda each: each[1] is not None, default=(None, None))
        if grid and not (miscut or self._size_is_given) and is_spaced_otherwise(ink, size, grid):
            miscut = Miscut("has cards of another size than the page has")
        clean = grid.cells(size) if grid and not miscut else []
        if self._is_proved or not (given.corner or any(given.gap)):
            if not (self._size_is_given or self._is_proved or (clean and not _is_marked_otherwise(ink, given, clean))):
                if (measured := self._by_frames(page, ink))[0]:
                    return measured
            elif own := _frames_elsewhere(ink, given, clean):
                self._moved.append(page)
                return own, miscut_of(ink, size, own)
        self._is_proved |= bool(clean)
        self._turned += [page] * (grid != given)
        return grid.cells(size) if grid else [], miscut

    def _size(self, page: int) -> Size:
        face = self._pages.page(page).face
        return face.width, face.height

    def advice(self, page: int) -> str:
        """The flags that would cut the page rightly, if its cards can be measured."""
        ink, shape = PageInk(self._pages.page(page).face, ()), (self._grid.columns, self._grid.rows)
        flags = flags_for(ink, self._size(page), shape) or flags_for(ink, self._size(page))
        held = f", which seems to hold {counted(flags[0], 'card')}" if flags and flags[0] != shape[0] * shape[1] else ""
        advice = f"Going by page {page}{held}, try {flags[1]} instead." if flags else ""
        is_named = self._size_is_given and self._grid.card in CARD_SIZES.values()
        return f"{advice} {_NOT_RESIZED}" if advice and is_named else advice

    def _misfit(self, page: int, advice: str = "") -> FaultError:
        grid, size = self._grid, self._size(page)
        problem = (
            f"A grid of {grid.columns} × {grid.rows} cards of {grid.card[0]:g} × {grid.card[1]:g} mm takes "
            f"{grid.size[0]:.0f} × {grid.size[1]:.0f} mm, and does not fit page {page}, which is "
            f"{size[0]:.0f} × {size[1]:.0f} mm{' in all' * bool(grid.corner)}."
        )
        if not (self._size_is_given or self._measured):
            problem = f"No frames of {grid.columns} × {grid.rows} cards were found, so poker size was tried. {problem}"
        swapped = grid._replace(columns=grid.rows, rows=grid.columns)
        hint = f"Did you mean --grid {grid.rows}x{grid.columns}? " * (swapped.fits(size) or swapped.turned().fits(size))
        remedy = f"{hint}Give --grid the cards across and then down, and --size the size of one card."
        remedy = f"{remedy}{' Check --corner.' * bool(grid.corner)} {advice}".strip()
        return FaultError(Fault(Place(self._file), problem, remedy, code="grid-too-large"))


def _frames_elsewhere(ink: PageInk, grid: CardGrid, clean: list[Area]) -> list[Area]:
    """The page's frames of the grid's size, unless they lie on cells that seemed to cut it `clean`."""
    frames = next(framed_cells(ink, grid.columns, grid.rows, grid.card), [])
    return [] if all(any(dist(own[:2], cell[:2]) < _ASTRAY for cell in clean) for own in frames) else frames


def _is_marked_otherwise(ink: PageInk, grid: CardGrid, cells: list[Area]) -> bool:
    marked = marked_cells(ink, grid.columns, grid.rows)
    return bool(marked) and dist(marked[0][:2], cells[0][:2]) > _OFF_THE_MARK
