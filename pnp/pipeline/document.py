"""The whole way from a source to the bytes of a PDF. Nothing here touches the disk."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pnp.model.options import Options
from pnp.model.piece import Piece
from pnp.parts.making import make_parts
from pnp.parts.workshop import Workshop
from pnp.pipeline.first_page import first_page
from pnp.pipeline.selection import Designs, designs_of, select, set_numbers, to_remove, with_box
from pnp.render.pdf import Bookmark, write_pdf
from pnp.sheets.marks import Marks
from pnp.sheets.packing import fits_paper, pack
from pnp.sheets.pages import Composer, Leaf, Page
from pnp.sources.source import Source
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, stop_on_errors

# Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Document:
    """`pdf` is empty if nothing was to be printed. `designs` covers the whole game, whatever was chosen of it."""

    pdf: bytes
    pages: Sequence[Page]
    sheets: int
    designs: Designs
    warnings: Sequence[Fault]
    untranslated: Sequence[str]
    to_remove: Sequence[str]


def is_full(options: Options) -> bool:
    return not (options.parts or options.only or options.changed)


def make_document(
    source: Source,
    options: Options,
    last_full: Designs | None = None,
    progress: Progress = lambda stage, done, total: None,
) -> Document:
    """Raises FaultError with every fault that was found."""
    sets = set_numbers(source.game, options)
    marked = sets != [1] or bool(options.for_set)
    if marked or "box" in options.parts:
        source = replace(source, game=with_box(source.game))
    shop = source.workshop(options)
    drawn = iter(range(1, limits.PIECES * 10))
    shop.on_face = lambda face, card: progress("Drawing", next(drawn, 0) if card else 0, len(source.cards))
    make_parts(shop, source.game.parts)
    if not all(fault.warning for fault in shop.faults):
        check_sizes(shop, [piece for piece in shop.pieces if piece.qty and is_full(options)], 0)
        raise FaultError(*shop.faults)
    pieces = select(source.game, shop.pieces, options, last_full or {})
    check_sizes(shop, pieces, len(sets))
    if not options.changed:
        check_any(shop, pieces)
    stop_on_errors(shop.faults)
    pages, sheets = lay_out(shop, pieces, sets, marked)
    stop_on_errors(shop.faults)
    written = iter(range(1, len(pages) + 1))
    pdf = pages and write_pdf(
        pages,
        title=shop.strings(source.game.title) if source.game.file else source.game.title,
        language=options.lang,
        grey=options.ink == "grey",
        flip=options.flip if len(pages) > sheets and options.backs == "duplex" else "",
        bookmarks=_bookmarks(shop, pages, len(sets) > 1),
        on_page=lambda: progress("Writing", next(written), len(pages)),
    )
    spare = to_remove(source.game, shop.pieces, last_full) if options.changed and last_full else []
    return Document(pdf or b"", pages, sheets, designs_of(shop.pieces), shop.faults, shop.strings.missing, spare)


def check_any(shop: Workshop, pieces: Sequence[Piece]) -> None:
    if not pieces:
        remedy = "Give at least one card a quantity above 0."
        shop.note(Fault(Place(shop.cards[0].file if shop.cards else ""), "There is nothing to print.", remedy))


def check_count(pieces: Sequence[Piece], sets: int = 1) -> None:
    _check_limit(sets * sum(piece.qty for piece in pieces), limits.PIECES, "pieces")


def _check_limit(total: int, limit: int, things: str) -> None:
    if total > limit:
        problem = f"This build has {total:,} {things}, and the limit is {limit:,}."
        raise FaultError(Fault(Place(), problem, "Document fewer sets at a time, or lower the quantities."))


def check_sizes(shop: Workshop, pieces: Sequence[Piece], sets: int) -> None:
    options = shop.options
    check_count(pieces, sets)
    sizes = {(piece.part, piece.front.width, piece.front.height): piece for piece in pieces if not piece.is_page}
    for (part, width, height), piece in sizes.items():
        if not fits_paper(piece, options.paper_size, options.backs == "fold"):
            problem = f'A piece of "{part}" is {width:g} × {height:g} mm, and does not fit on {options.paper} paper.'
            remedy = "Make it smaller, or use larger --paper" + " or other --backs" * (options.backs == "fold")
            shop.note(Fault(Place(shop.game.file), problem, f"{remedy}."))


def lay_out(shop: Workshop, pieces: Sequence[Piece], sets: Sequence[int], marked: bool) -> tuple[list[Page], int]:
    """The pages in order, and how many sheets of paper they take."""
    game, options = shop.game, shop.options
    titles = _titles(shop)
    title = shop.strings(game.title) if game.file else game.title
    composer = Composer(options, Marks(shop.typesetter(), shop.strings), shop.strings, title, titles, marked)
    leaves: list[Leaf] = []
    for for_class, numbers in ((False, sets), (True, [0])):
        parts = [part.name for part in game.parts if part.per_class == for_class]
        own = sorted((piece for piece in pieces if piece.part in parts), key=lambda piece: parts.index(piece.part))
        sheets = pack((piece for piece in own if not piece.is_page), options.paper_size, options.backs == "fold")
        in_one = len(sheets) * (1 + (options.backs in ("duplex", "manual") and any(piece.back for piece in own)))
        in_one += sum(piece.qty * (1 + bool(piece.back)) for piece in own if piece.is_page)
        _check_limit(in_one * len(numbers), limits.PAGES, "pages")
        for number in numbers:
            for part in parts:
                if booklet := [piece for piece in own if piece.is_page and piece.part == part]:
                    leaves += composer.reading_leaves(booklet, number)
            leaves += composer.cutting_leaves(sheets, number)
    has_first_page = bool(game.file) and is_full(options)
    if has_first_page:
        leaves.insert(0, Leaf(Page(*options.paper_size), None, cut=False))
    pages = composer.in_order(leaves)
    turned = sum(leaf.cut and bool(leaf.back) for leaf in leaves)
    sheet_count = len(leaves) if options.backs == "duplex" else len(pages) - turned
    if has_first_page:
        shop.budget.start()
        pages[0] = composer.page(first_page(shop, pieces, pages, sheet_count, len(sets)), "")
    return pages, sheet_count


def _titles(shop: Workshop) -> dict[str, str]:
    return {part.name: shop.strings(part.title) if shop.game.file else part.title for part in shop.game.parts}


def _bookmarks(shop: Workshop, pages: Sequence[Page], by_set: bool) -> list[Bookmark]:
    titles = _titles(shop)
    starts: dict[int, dict[str, int]] = {}
    for index, page in enumerate(pages):
        for part in filter(None, page.parts):
            starts.setdefault(page.set, {}).setdefault(part, index)
    bookmarks = [Bookmark(shop.strings("Start here"), 0)] if pages[0].parts == ("",) else []
    for number, parts in starts.items():
        inner = [Bookmark(titles[part], index) for part, index in parts.items()]
        name = shop.strings("set {number}", number=number).capitalize() if by_set and number else ""
        bookmarks += [Bookmark(name, inner[0].page, inner)] if name else inner
    return bookmarks
