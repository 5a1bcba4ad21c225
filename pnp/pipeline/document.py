"""The whole way from a source to the bytes of a PDF. Writing it to a file is left to the caller."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.faces.assets import Assets
from pnp.model.options import Options
from pnp.parts.making import make_parts, pieces_of
from pnp.pipeline.asked_set import as_asked, odd_pupils
from pnp.pipeline.drawing import Progress, no_progress, start_drawing
from pnp.pipeline.full_build import FullBuild, full_build, under_present_ids
from pnp.pipeline.laying_out import bookmarks_of, lay_out
from pnp.pipeline.not_enlarged import not_enlarged
from pnp.pipeline.piece_checks import check_any, check_sizes
from pnp.pipeline.reprint import Changes, changed_pieces, changes, mismatches
from pnp.pipeline.selection import select, set_numbers, with_blank_cards, with_box
from pnp.pipeline.unprinted import unprinted_cells
from pnp.render.pdf import write_pdf
from pnp.sheets.cutting import Cutting
from pnp.sheets.pages import Page
from pnp.sources.layouts import manifest_of
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, stop_on_errors
from referee.base.prose import some_of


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
    if source.kit.folder and (game.referee or source.kit.reads.get(manifest_of(game.settings["table-layout"]))):
        from pnp.pipeline.play_findings import play_warnings

        context.log.add(*play_warnings(source, context))
    whole, changed = full_build(context, every_piece, len(sets)), Changes()
    pieces = select(game, every_piece, options, whole.names)
    if last_full and options.changed:
        last_full = under_present_ids(last_full, whole)
        pieces = changed_pieces(game, pieces, options, last_full, whole)
        changed = changes(game, every_piece, pieces, options, last_full, whole)
    if last_full:
        context.log.add(*mismatches(game, every_piece, pieces, last_full, whole, options.changed))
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
    is_uncalibrated = options.sideways_offset == (0, 0) and any(options.offset or ()) and len(pages) > sheets
    if is_uncalibrated and any(page.width > page.height and page.entries for page in pages):
        remarks.append("On sheets that print sideways the backs are not moved: those need a test sheet of their own.")
    return Document(
        pdf or b"", pages, sheets, cutting, bring, whole, changed, context.faults(), context.strings.without_rows,
        options, pictures.pdfs.paths, remarks,
    )  # fmt: skip
