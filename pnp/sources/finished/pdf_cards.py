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
from pnp.sources.finished.card_finding import flags_for
from pnp.sources.finished.card_grid import CardGrid, is_same_size
from pnp.sources.finished.finished_cards import MAIN_DECK, CardSide, FinishedCards, check_flags, finished_card
from pnp.sources.finished.grid_cutting import GridCutter
from pnp.sources.finished.page_ink import PageInk
from pnp.sources.finished.quoted_words import left_out_remark, pairing_remark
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
    if (options.gap or options.corner or options.back_order) and not options.grid:
        raise OptionError("--gap, --corner and --back-order need --grid.")
    if options.back_order == "beside" and (options.back_pages or (options.grid and options.grid[0] % 2)):
        raise OptionError("--back-order beside takes no --back-pages. In --grid, count fronts and backs, as in 2x5.")
    if options.back_order not in (None, "beside") and not options.back_pages:
        raise OptionError(f"--back-order {options.back_order} needs --back-pages.")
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
        self._pairing, self._may_fold = "", False
        self._faults: list[Fault] = []

    def cards(self) -> FinishedCards:
        sheets = self._sheets()
        if self._options.grid or self._printing.bleed:
            self._check_drawable(sorted({page for sheet in sheets for page in sheet if page}))
        cards = self._by_grid(sheets, self._options.grid) if self._options.grid else self._by_page(sheets)
        self._told += self._of_backs({back for _, back in sheets})
        if unused := sorted(set(range(1, len(self._pages) + 1)).difference(*sheets)):
            self._told.append(f"Passed over page{'s' * (len(unused) > 1)} {some_of(map(str, unused))}.")
        files = GivenFiles(files={self._picture: self._path}, opened=self._pages)
        summary = " ".join(self._told)
        return FinishedCards(self._path.stem, tuple(cards), self._sizes, files, summary, (*self._faults,), self._path)

    def _of_backs(self, pages: set[int]) -> list[str]:
        is_beside = self._options.back_order == "beside"
        if self._printing.backs == "none":
            return ["The backs are left out, because of --backs none."] * (any(pages) or is_beside)
        if self._pairing:
            return [self._pairing]
        if any(pages):
            return ["Each has its own back." if len(pages) > 1 else f"The back is from page {min(pages)}."]
        stock = ["The stock back is used."] * self._printing.has_stock_backs
        return stock + ["If each row is one card's front and back, add --back-order beside."] * self._may_fold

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
        options = self._options
        size = read_size(options.size) if options.size else CARD_SIZES["poker"]
        grid = CardGrid(*shape, size, options.gap or (0, 0), options.corner)
        cutter = GridCutter(self._path.name, self._pages, grid, bool(options.size), options.back_order or "")
        serves = len(sheets) if sheets[0][1] and len({back for _, back in sheets}) == 1 else 0
        cuts = [
            (page, page if options.back_order == "beside" else back, cut)
            for page, back in sheets
            for cut in cutter.cut(page, back, serves)
        ]
        if not cuts:
            raise self._refusal(
                "Every cell of the grid is empty.", cutter.advice(sheets[0][0]) or "Check --pages, --grid and --size."
            )
        sizes = [cut.size if cut.size == size else _rounded(cut.size, within=0.5, digits=1) for _, _, cut in cuts]
        decks = [MAIN_DECK] * len(cuts) if set(sizes) == {size} else self._decks(sizes, within=1.5)
        made = f"Cut {counted(len(cuts), 'card')} of {self._sizes_said()} from {counted(len(sheets), 'page')}."
        left_out = left_out_remark(self._pages, {page: cutter.kept(page) for page, _ in sheets})
        self._told += filter(None, [made, *cutter.remarks(), left_out])
        first = cutter.kept(sheets[0][0])
        self._may_fold = shape[0] == 2 and abs(first[0].x + first[0].width - first[1].x) < 1
        self._faults += cutter.warnings()
        self._pairing = "" if serves > 1 else pairing_remark(self._pages, cuts, options.back_order or "mirrored")
        return [
            self._card(
                f"p{page}-{cut.number}", f"page {page}, number {cut.number}",
                self._side(page, cut.front), self._side(back, cut.back), deck,
            )
            for (page, back, cut), deck in zip(cuts, decks, strict=True)
        ]  # fmt: skip

    def _by_page(self, sheets: Sheets) -> list[Card]:
        decks = [MAIN_DECK] * len(sheets)
        if not self._options.size:
            decks = self._decks([self._own_size(page) for page, _ in sheets], within=0.3)
        self._told.append(f"Took {counted(len(sheets), 'card')}, one a page, at {self._sizes_said()}.")
        return [
            self._card(f"p{page}", f"page {page}", self._side(page), self._side(back), deck)
            for (page, back), deck in zip(sheets, decks, strict=True)
        ]

    def _sizes_said(self) -> str:
        return some_of("{:g} × {:g} mm".format(*read_size(size or "poker")) for size in self._sizes.values())

    def _decks(self, sizes: list[Size], within: float) -> list[str]:
        """Each card's. There is one for each size, the commonest first. A card on its side is of the same size."""
        names: dict[Size, str] = {}
        self._sizes = {}
        for size, _ in Counter(sizes).most_common():
            like = (deck for deck, other in self._sizes.items() if is_same_size(size, read_size(other), within))
            names[size] = next(like, f"size-{len(self._sizes) + 1}" if names else MAIN_DECK)
            self._sizes.setdefault(names[size], list(size))
        return [names[size] for size in sizes]

    def _own_size(self, number: int) -> Size:
        page = self._pages.page(number)
        size = _rounded(page.trim[2:] if page.trim else (page.face.width, page.face.height), within=0.1, digits=2)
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
        if found := can_draw and flags_for(PageInk(face, ()), size):
            return (
                f"It seems to hold {found[0]} cards: to cut them out, add {found[1]}. "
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


def _rounded(size: Size, within: float, digits: int) -> Size:
    """To a size that has a name, if one is so near."""
    named = (each for each in CARD_SIZES.values() if max(abs(each[0] - size[0]), abs(each[1] - size[1])) < within)
    return next(named, (round(size[0], digits), round(size[1], digits)))
