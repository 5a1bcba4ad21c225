"""The whole way from a source to the bytes of a PDF. Writing it to a file is left to the caller."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.faces.assets import Assets
from pnp.faces.elements.lettering import font_remedy
from pnp.model.options import Options
from pnp.model.paper import fits_paper
from pnp.model.piece import MadePart, Piece
from pnp.parts.context import Context
from pnp.parts.making import make_parts, pieces_of
from pnp.pipeline.asked_set import as_asked, odd_pupils
from pnp.pipeline.drawing import Progress, no_progress, start_drawing
from pnp.pipeline.first_page import first_page, is_glued, to_bring
from pnp.pipeline.full_build import FullBuild, full_build
from pnp.pipeline.not_enlarged import not_enlarged
from pnp.pipeline.reprint import Changes, changed_pieces, changes, mismatches
from pnp.pipeline.selection import select, set_numbers, with_blank_cards, with_box
from pnp.pipeline.unprinted import unprinted_cells
from pnp.render.pdf import Bookmark, write_pdf
from pnp.sheets.cutting import Cutting, cutting_of, total
from pnp.sheets.marks import Marks
from pnp.sheets.packing import pack
from pnp.sheets.pages import Composer, Leaf, Page
from pnp.sources.source import Source
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.prose import some_of

FOLDING = "Cut out each card together with its back, fold on the dashed line and glue."


class Document(NamedTuple):
    """`pdf` is empty if nothing was to be printed. `whole` covers the whole game, whatever was chosen of it.

    `options` are as they were settled for this game.
    """

    pdf: bytes
    pages: Sequence[Page]
    sheets: int
    cutting: Cutting
    bring: Sequence[str]
    whole: FullBuild
    changes: Changes
    warnings: Sequence[Fault]
    untranslated: Sequence[str]
    options: Options
    pdfs_read: Sequence[Path] = ()
    remarks: Sequence[str] = ()

    @property
    def sets(self) -> int:
        return self.whole.sets


class LaidOut(NamedTuple):
    """The pages in order, and the sheets of paper, the cutting and the other things that they take."""

    pages: list[Page]
    sheets: int
    cutting: Cutting
    bring: list[str]


def make_document(
    source: Source,
    options: Options,
    last_full: FullBuild | None = None,
    progress: Progress = no_progress,
    assets: Assets | None = None,
) -> Document:
    """`last_full` is the set in the box, which `changed` needs. Raises FaultError with every fault that was found."""
    source, options = as_asked(source, options)
    if last_full:
        options = replace(options, sizes_in_box=tuple(map(tuple, last_full.sizes.values())))
    sets = set_numbers(source.game, options)
    marked = sets != [1] or bool(options.for_set)
    source = source._replace(game=with_blank_cards(source.game, options))
    if marked or options.parts:
        boxed = with_box(source.game)
        if marked or boxed.parts[-1].name in map(str.lower, options.parts):
            source = source._replace(game=boxed)
    game, cards_drawn = source.game, count(1)
    context = start_drawing(
        source,
        options,
        lambda drawn: progress("Drawing", next(cards_drawn) if drawn.recipe.card else 0, len(source.cards)),
        assets,
    )
    made = make_parts(context, game.parts)
    every_piece = pieces_of(made)
    if context.log.errors:
        check_sizes(context, every_piece if options.is_full else [], 0)
        raise FaultError(*context.faults())
    context.log.add(*unprinted_cells(context))
    whole, changed = full_build(context, every_piece, len(sets)), Changes()
    pieces = select(game, every_piece, options, whole.names)
    if last_full and options.changed:
        pieces = changed_pieces(game, pieces, options, last_full, whole)
        changed = changes(game, every_piece, pieces, options, last_full, whole)
    if last_full:
        context.log.add(
            *mismatches(game, every_piece if options.changed else pieces, last_full, whole, options.changed)
        )
    check_sizes(context, pieces, len(sets))
    if not options.changed:
        check_any(context, pieces)
    stop_on_errors(context.faults())
    pages, sheets, cutting, bring = lay_out(context, made, pieces, sets, marked)
    stop_on_errors(context.faults())
    written = iter(range(1, len(pages) + 1))
    pdf = pages and write_pdf(
        pages,
        title=context.strings(game.title),
        language=options.lang,
        grey=options.ink == "grey",
        flip=options.flip if len(pages) > sheets and options.backs == "duplex" else "",
        bookmarks=bookmarks_of(context, pages, len(sets) > 1),
        on_page=lambda: progress("Writing", next(written), len(pages)),
    )
    pictures = context.assets.pictures
    remarks = [f"{remark}: {some_of(names, 4)}." for remark, names in pictures.remarks.items()]
    remarks += [*odd_pupils(game, options), *not_enlarged(context, made, pieces)]
    return Document(
        pdf or b"", pages, sheets, cutting, bring, whole, changed, context.faults(), context.strings.without_rows,
        options, pictures.pdfs.paths, remarks,
    )  # fmt: skip


def check_any(context: Context, pieces: Sequence[Piece]) -> None:
    if not pieces:
        remedy = "Give at least one card a quantity above 0."
        context.log.add(
            Fault(Place(context.data.cards[0].file if context.data.cards else ""), "There is nothing to print.", remedy)
        )


def check_count(pieces: Sequence[Piece], sets: int = 1) -> None:
    _check_limit(sets * sum(piece.qty for piece in pieces), limits.PIECES, "pieces")


def _check_limit(number: int, limit: int, things: str) -> None:
    if number > limit:
        problem = f"This build has {number:,} {things}, and the limit is {limit:,}."
        raise FaultError(Fault(Place(), problem, "Print fewer sets at a time, or lower the quantities."))


def check_sizes(context: Context, pieces: Sequence[Piece], sets: int) -> None:
    options = context.options
    check_count(pieces, sets)
    sizes = {(piece.part, piece.front.width, piece.front.height): piece for piece in pieces if not piece.is_page}
    for (part, width, height), piece in sizes.items():
        if not fits_paper(piece, options.paper_size, options.backs == "fold"):
            problem = f'A piece of "{part}" is {width:g} × {height:g} mm, and does not fit on {options.paper} paper.'
            remedy = "Make it smaller, or use larger --paper" + " or other --backs" * (options.backs == "fold")
            context.log.add(Fault(Place(context.game.file), problem, f"{remedy}."))


def lay_out(
    context: Context, made: Mapping[str, MadePart], pieces: Sequence[Piece], sets: Sequence[int], marked: bool
) -> LaidOut:
    game, options = context.game, context.options
    if (
        options.backs == "duplex"
        and not game.settings["two-sided-pages"]
        and all(p.is_page or not p.back for p in pieces)
    ):
        options = replace(options, backs="none")
    titles = _titles(context)
    title = context.strings(game.title)
    marks, note = Marks(context.assets.typesetter(), context.strings), context.strings(game.settings["margin-note"])
    if note and options.backs == "fold" and any(piece.back and not piece.is_page for piece in pieces):
        note = f"{context.strings(FOLDING)} {note}"
    composer = Composer(options, marks, context.strings, title, titles, marked, note)
    leaves: list[Leaf] = []
    cuttings: list[Cutting] = []
    glued = {part.name for part in game.parts if is_glued(part, made[part.name])}
    uncut = {part.name for part in game.parts if part.traits.has_spaces} - glued
    for for_class, numbers in ((False, sets), (True, [0])):
        parts = [part.name for part in game.parts if part.per_class == for_class]
        own = sorted((piece for piece in pieces if piece.part in parts), key=lambda piece: parts.index(piece.part))
        sheets = pack((piece for piece in own if not piece.is_page), options.paper_size, options.backs == "fold")
        in_one = len(sheets) * (1 + (options.backs_behind and any(piece.back for piece in own)))
        in_one += sum(piece.qty * (1 + bool(piece.back)) for piece in own if piece.is_page)
        _check_limit(in_one * len(numbers), limits.PAGES, "pages")
        cuttings.append(cutting_of(sheets, uncut, glued).times(len(numbers)))
        for number in numbers:
            for part in parts:
                if booklet := [piece for piece in own if piece.is_page and piece.part == part]:
                    leaves += composer.reading_leaves(booklet, number)
            leaves += composer.cutting_leaves(sheets, number)
    has_first_page = game.settings["print-first-page"] and options.is_full
    if has_first_page:
        leaves.insert(0, Leaf(Page(*options.paper_size), None, cut=False))
    pages = composer.in_order(leaves)
    turned = sum(leaf.cut and bool(leaf.back) for leaf in leaves)
    sheet_count = len(leaves) if options.backs == "duplex" else len(pages) - turned
    cutting = total(cuttings)
    bring = to_bring(game, options, pieces, glued, cutting)
    if has_first_page:
        context.assets.budget.start()
        pages[0] = composer.page(first_page(context, made, pieces, pages, sheet_count, len(sets), cutting, bring), "")
    for character in marks.left_out[:1]:
        problem = f'No font has the character "{character}", so the line at the edge of each sheet lacks it.'
        context.log.add(Fault(Place(game.file), problem, font_remedy(character), warning=True))
    return LaidOut(pages, sheet_count, cutting, bring)


def _titles(context: Context) -> dict[str, str]:
    return {part.name: context.strings(part.title) for part in context.game.parts}


def bookmarks_of(context: Context, pages: Sequence[Page], by_set: bool) -> list[Bookmark]:
    titles = _titles(context)
    starts: dict[int, dict[str, int]] = {}
    for index, page in enumerate(pages):
        for part in filter(None, page.parts):
            starts.setdefault(page.set, {}).setdefault(part, index)
    bookmarks = [Bookmark(context.strings("Start here"), 0)] if pages[0].parts == ("",) else []
    for number, parts in starts.items():
        inner = [Bookmark(titles[part], index) for part, index in parts.items()]
        name = context.strings("set {number}", number=number).capitalize() if by_set and number else ""
        bookmarks += [Bookmark(name, inner[0].page, inner)] if name else inner
    return bookmarks
