"""Pieces to pages in the order of printing, and their bookmarks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.faces.elements.lettering import font_remedy
from pnp.model.options import Options
from pnp.model.piece import MadePart, Piece
from pnp.parts.context import Context
from pnp.pipeline.first_page import first_page, is_glued, to_bring
from pnp.pipeline.piece_checks import check_limit
from pnp.render.pdf import Bookmark
from pnp.sheets.cutting import Cutting, cutting_of, total
from pnp.sheets.marks import Marks
from pnp.sheets.packing import Sheet, pack
from pnp.sheets.pages import Composer, Leaf, Page
from referee.base import limits
from referee.base.faults import Fault, Place

FOLDING = "Cut out each card together with its back, fold on the dashed line and glue."


class LaidOut(NamedTuple):
    """The pages in order, and the sheets of paper, the cutting and the other things that they take."""

    pages: list[Page]
    sheets: int
    cutting: Cutting
    bring: list[str]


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
        to_cut = [piece for piece in own if not piece.is_page]
        sheets = pack(to_cut, options.paper_size, options.backs == "fold")
        in_one = len(sheets) * (1 + (options.backs_behind and any(piece.back for piece in own)))
        in_one += sum(piece.qty * (1 + bool(piece.back)) for piece in own if piece.is_page)
        check_limit(in_one * len(numbers), limits.PAGES, "pages")
        shared = _shared_sheets(to_cut, numbers, len(sheets), options)
        sheets = [] if shared else sheets
        cuttings += [cutting_of(sheets, uncut, glued).times(len(numbers)), cutting_of(shared, uncut, glued)]
        for number in numbers:
            for part in parts:
                if booklet := [piece for piece in own if piece.is_page and piece.part == part]:
                    leaves += composer.reading_leaves(booklet, number)
            leaves += composer.cutting_leaves(sheets, number)
        leaves += composer.cutting_leaves(shared, 0)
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


def _shared_sheets(pieces: Sequence[Piece], sets: Sequence[int], sheets_a_set: int, options: Options) -> list[Sheet]:
    """A few replacements for every set, packed together. None if that saves no paper, or this is no reprint."""
    if len(sets) < 2 or not (options.changed or options.only):
        return []
    copies = (replace(piece, for_set=number) for number in sets for piece in pieces)
    shared = pack(copies, options.paper_size, options.backs == "fold")
    return shared if len(shared) < sheets_a_set * len(sets) else []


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
