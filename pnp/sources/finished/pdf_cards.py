"""The cards in someone else's PDF."""

from collections import Counter
from pathlib import Path

from pnp.faces.pdfs.pages import PdfPages
from pnp.faces.pictures.given_files import GivenFiles, cell_name
from pnp.faces.values import DrawingError
from pnp.model.option_types import OptionError
from pnp.model.options import PDF_OPTIONS, Options, TableOptions
from pnp.model.page_lists import page_numbers
from pnp.model.paper import Area, fits
from pnp.model.sizes import CARD_SIZES, Size, read_size
from pnp.render.pdf import faces_pdf
from pnp.render.trial_drawing import undrawable_page
from pnp.sources.finished.card_finding import measured_grid
from pnp.sources.finished.card_grid import CardGrid
from pnp.sources.finished.finished_cards import MAIN_DECK, CardSide, FinishedCards, check_flags, finished_card
from pnp.sources.finished.grid_cutting import GridCutter
from pnp.sources.finished.page_ink import PageInk
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.prose import counted, some_of
from referee.kit import Card
from referee.kit.card import Ids

# Each front's page, and its back's or 0.
Sheets = list[tuple[int, int]]


def pdf_cards(path: Path, options: TableOptions, printing: Options) -> FinishedCards:
    """Raises FaultError or OptionError."""
    check_flags(options, "a PDF", PDF_OPTIONS)
    if (options.gap or options.corner) and not options.grid:
        raise OptionError("--gap and --corner need --grid.")
    data = read_file(path, str(path), limits.PDF_BYTES)
    try:
        return _PdfCutter(path, PdfPages(data), options, printing).cards()
    except DrawingError as error:
        problem = f"This PDF cannot be used. {error.problem}"
        raise FaultError(Fault(Place(path.name), problem, error.remedy, code="unusable-pdf")) from None


class _PdfCutter:
    def __init__(self, path: Path, pages: PdfPages, options: TableOptions, printing: Options) -> None:
        self._path, self._pages, self._options, self._printing = path, pages, options, printing
        self._picture, self._ids = cell_name(path.name), Ids(set())
        self._sizes: dict[str, object] = {MAIN_DECK: options.size}
        self._told: list[str] = []
        self._faults: list[Fault] = []

    def cards(self) -> FinishedCards:
        sheets = self._sheets()
        if self._options.grid or self._printing.bleed:
            self._check_drawable(sorted({page for sheet in sheets for page in sheet if page}))
        cards = self._by_grid(sheets, self._options.grid) if self._options.grid else self._by_page(sheets)
        backs = {back for _, back in sheets}
        if self._printing.backs == "none":
            self._told += ["The backs are left out, because of --backs none."] * any(backs)
        elif len(backs) > 1:
            self._told.append(
                "Each has its own back" + ", mirrored from left to right" * bool(self._options.grid) + "."
            )
        elif any(backs):
            self._told.append(f"The back is from page {min(backs)}.")
        elif self._printing.has_stock_backs:
            self._told.append("The stock back is used.")
        if unused := sorted(set(range(1, len(self._pages) + 1)).difference(*sheets)):
            self._told.append(f"Passed over page{'s' * (len(unused) > 1)} {some_of(map(str, unused))}.")
        files = GivenFiles(files={self._picture: self._path}, opened=self._pages)
        summary = " ".join(self._told)
        return FinishedCards(self._path.stem, tuple(cards), self._sizes, files, summary, (*self._faults,), self._path)

    def _sheets(self) -> Sheets:
        backs = self._listed("--back-pages", self._options.back_pages) if self._options.back_pages else []
        fronts = self._listed("--pages", self._options.pages or "all")
        if not self._options.pages and not (fronts := [page for page in fronts if page not in backs]):
            raise self._refusal("Every page is a back, so there are no fronts.", "Name the fronts with --pages.")
        if len(backs) not in (0, 1, len(fronts)):
            problem = f"There are {counted(len(fronts), 'page')} of fronts, and {len(backs)} of backs."
            raise self._refusal(problem, "Give --back-pages one page for all the cards, or one for each of --pages.")
        return list(zip(fronts, backs if backs[1:] else (backs or [0]) * len(fronts), strict=True))

    def _listed(self, flag: str, text: str) -> list[int]:
        last = len(self._pages)
        if not (numbers := page_numbers(text, last)) or max(numbers) > last:
            problem = f"{flag} {text} asks for a page that is not there: it has {counted(last, 'page')}."
            raise self._refusal(problem, "Count the pages as a PDF viewer does, from 1.")
        return numbers

    def _check_drawable(self, pages: list[int]) -> None:
        """A grid and a bleed both need a page's pixels."""
        pdf = faces_pdf([self._pages.page(page).face for page in pages])
        if (index := undrawable_page(pdf, limits.PDF_DRAWING_SECONDS)) is not None:
            problem = f"Page {pages[index]} cannot be drawn within {limits.PDF_DRAWING_SECONDS:g} seconds."
            raise self._refusal(problem, "Leave it out with --pages, or save its cards as PNG pictures and use those.")

    def _by_grid(self, sheets: Sheets, shape: tuple[int, int]) -> list[Card]:
        size = read_size(self._options.size) if self._options.size else CARD_SIZES["poker"]
        grid = CardGrid(*shape, size, self._options.gap or (0, 0), self._options.corner)
        cutter = GridCutter(self._path.name, self._pages, grid, size_is_given=bool(self._options.size))
        cards = [
            self._card(
                f"p{page}-{number}", f"page {page}, number {number}", self._side(page, cut), self._side(back, behind)
            )
            for page, back in sheets
            for number, cut, behind in cutter.cut(page, back, one_back=len({back for _, back in sheets}) == 1)
        ]
        if not cards:
            raise self._refusal(
                "Every cell of the grid is empty.", cutter.advice(sheets[0][0]) or "Check --pages, --grid and --size."
            )
        pages = counted(len(sheets), "page")
        self._told += [
            f"Cut {counted(len(cards), 'card')} of {size[0]:g} × {size[1]:g} mm from {pages}.",
            *cutter.remarks(),
        ]
        self._faults += cutter.warnings()
        return cards

    def _by_page(self, sheets: Sheets) -> list[Card]:
        decks = dict.fromkeys((page for page, _ in sheets), MAIN_DECK) if self._options.size else self._decks(sheets)
        sizes = some_of("{:g} × {:g} mm".format(*read_size(size)) for size in self._sizes.values())
        self._told.append(f"Took {counted(len(sheets), 'card')}, one a page, at {sizes}.")
        return [
            self._card(f"p{page}", f"page {page}", self._side(page), self._side(back), decks[page])
            for page, back in sheets
        ]

    def _decks(self, sheets: Sheets) -> dict[int, str]:
        """A deck for each size of page, the commonest first. A page on its side is of the same size."""
        sizes = {page: self._own_size(page) for page, _ in sheets}
        names: dict[Size, str] = {}
        self._sizes = {}
        for size, _ in Counter(sizes.values()).most_common():
            like = next((deck for other, deck in names.items() if _is_same_size(size, other)), "")
            names[size] = like or (f"size-{len(self._sizes) + 1}" if names else MAIN_DECK)
            self._sizes.setdefault(names[size], list(size))
        return {page: names[size] for page, size in sizes.items()}

    def _own_size(self, number: int) -> Size:
        page = self._pages.page(number)
        size = page.trim[2:] if page.trim else (page.face.width, page.face.height)
        named = (each for each in CARD_SIZES.values() if max(abs(each[0] - size[0]), abs(each[1] - size[1])) < 0.1)
        size = next(named, (round(size[0], 2), round(size[1], 2)))
        if min(size) < 5 or not fits(self._printing.paper_size, *size):
            paper = self._printing.paper.capitalize()
            problem = f"Page {number} is {size[0]:.0f} × {size[1]:.0f} mm, and cannot be cut out of {paper} paper."
            remedy = f"{self._grid_advice(number)} If it is one card, give its --size; or leave it out with --pages."
            raise self._refusal(problem, remedy)
        return size

    def _grid_advice(self, number: int) -> str:
        face = self._pages.page(number).face
        size = face.width, face.height
        can_draw = min(size) >= 5 and undrawable_page(faces_pdf([face]), limits.PDF_DRAWING_SECONDS) is None
        if grid := can_draw and measured_grid(PageInk(face, ()), size):
            return (
                f"It seems to hold {grid.columns * grid.rows} cards: to cut them out, add {grid.flags}. "
                "If that is the wrong number, give only --grid, with the cards across and down."
            )
        return "If it holds several cards, say how many across and down, like --grid 3x3, and give the --size of one."

    def _side(self, page: int, cut: Area | None = None) -> CardSide:
        """Reading the page here refuses a damaged one once, and not for each of its cards."""
        return CardSide(f"{self._picture}#{page}", cut) if page and self._pages.page(page) else CardSide()

    def _card(self, id: str, name: str, front: CardSide, back: CardSide, deck: str = MAIN_DECK) -> Card:
        return finished_card(self._ids.make(id, 0), name, self._path.name, front, back, deck)

    def _refusal(self, problem: str, remedy: str) -> FaultError:
        return FaultError(Fault(Place(self._path.name), problem, remedy, code="pdf-pages"))


def _is_same_size(one: Size, other: Size) -> bool:
    return all(abs(a - b) < 0.3 for a, b in zip(sorted(one), sorted(other), strict=True))
