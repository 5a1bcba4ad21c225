"""Telling whoever prints a full set for a class what a lean one would take."""

from dataclasses import replace

from pnp.faces.assets import Assets
from pnp.model.options import Options
from pnp.parts.making import make_parts, pieces_of
from pnp.pipeline.advice import lean_advice
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.document import Document
from pnp.pipeline.drawing import start_drawing
from pnp.pipeline.laying_out import LaidOut, lay_out
from pnp.pipeline.piece_checks import check_sizes
from pnp.pipeline.selection import set_numbers
from pnp.sources.source import Source
from referee.base.faults import FaultError, stop_on_errors

# It means drawing everything again.
_MOST_ROWS = 500


def may_offer_lean(source: Source, options: Options) -> bool:
    for_class = bool(options.pupils) or options.sets > 1
    return for_class and options.is_full and not (options.lean or options.large) and len(source.cards) <= _MOST_ROWS


def lean_offer(source: Source, options: Options, made: Document, assets: Assets | None = None) -> list[str]:
    lean = lean_cost(source, options, made, assets)
    return [lean_advice(lean.sheets, lean.cutting)] if lean else []


def lean_cost(source: Source, options: Options, made: Document, assets: Assets | None = None) -> LaidOut | None:
    """None where a lean set cannot be printed, has no fewer pages, or takes longer and saves no sheet.

    `assets` are the full set's.
    """
    if not may_offer_lean(source, options):
        return None
    try:
        asked, settled = as_asked(source, replace(options, lean=True, backs=""))
        has_same_fonts = asked.game.settings["fonts"] == source.game.settings["fonts"]
        context = start_drawing(asked, settled, assets=assets if has_same_fonts else None)
        parts = make_parts(context, context.game.parts)
        sets = set_numbers(context.game, options)
        check_sizes(context, pieces := pieces_of(parts), len(sets))
        stop_on_errors(context.faults())
        lean = lay_out(context, parts, pieces, sets, marked=True)
    except FaultError:
        return None
    saves = lean.sheets < made.sheets or lean.cutting.minutes <= made.cutting.minutes
    return lean if saves and len(lean.pages) < len(made.pages) else None
