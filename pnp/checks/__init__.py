"""Everything that can be found wrong with a game or a table, without printing it."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.checks.colours import confusable_colours
from pnp.checks.legibility import legibility
from pnp.checks.translation import english_left, survey
from pnp.faces.renderer import Drawn
from pnp.model.languages import is_english
from pnp.model.options import Options
from pnp.model.piece import Piece
from pnp.parts.context import Context
from pnp.parts.game_data import UNUSABLE_RULE_DATA
from pnp.parts.making import make_parts, pieces_of
from pnp.parts.strings import UNTRANSLATED
from pnp.parts.strings_table import BRACES, MISTRANSLATED
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.causes import naming_causes, with_causes
from pnp.pipeline.drawing import Progress, no_progress, start_drawing
from pnp.pipeline.kit_account import KitAccount, kit_account
from pnp.pipeline.laying_out import lay_out
from pnp.pipeline.piece_checks import check_any, check_sizes
from pnp.pipeline.play_findings import play_findings
from pnp.pipeline.unprinted import unprinted_cells
from pnp.sources.source import Source
from referee.base.faults import Fault


def findings(source: Source, options: Options, progress: Progress = no_progress) -> list[Fault]:
    return findings_and_account(source, options, progress)[0]


def findings_and_account(
    source: Source, options: Options, progress: Progress = no_progress
) -> tuple[list[Fault], KitAccount]:
    """A drawing that has faults stops short of some files, so it gives no account of them."""
    with naming_causes(source):
        found = _of_drawing(source, options, progress)
    if not all(fault.warning for fault in found):
        return with_causes(source, found), KitAccount()
    if not is_english(options.lang):
        found = [fault for fault in found if fault.code != UNTRANSLATED]
        found = [replace(fault, warning=False) if fault.code in (MISTRANSLATED, BRACES) else fault for fault in found]
        found += english_left(survey(source, options.lang))
    account = kit_account(source, options, cards_drawn=True)
    return [*found, *account.warnings], account


def _of_drawing(source: Source, options: Options, progress: Progress) -> list[Fault]:
    drawn: list[Drawn] = []

    def keep(face: Drawn) -> None:
        drawn.append(face)
        progress("Checking", len(drawn), len(source.cards))

    source, options = as_asked(source, options)
    return of_whole_game(source, start_drawing(source, options, keep), drawn)[0]


def of_whole_game(source: Source, context: Context, drawn: Sequence[Drawn]) -> tuple[list[Fault], Sequence[Piece]]:
    """Draws every part. `drawn` is where the context notes its faces."""
    made = make_parts(context, source.game.parts)
    pieces = pieces_of(made)
    check_sizes(context, pieces, 1)
    if not context.log.errors:
        context.log.add(*unprinted_cells(context))
        check_any(context, pieces)
        lay_out(context, made, pieces, [1], marked=False)
    return [*after_drawing(source, context, drawn), *confusable_colours(source.game)], pieces


def after_drawing(source: Source, context: Context, drawn: Sequence[Drawn]) -> list[Fault]:
    """The faults that were logged, those of what was drawn, and the referee's, each told once."""
    # A build only warns of what the referee cannot use; here the referee says it itself.
    printed = [fault for fault in context.faults() if fault.code != UNUSABLE_RULE_DATA]
    wrong = {fault.place for fault in printed if not fault.warning}
    hard_to_read = [fault for fault in legibility(context.renderer, drawn) if fault.place not in wrong]
    return list(dict.fromkeys([*printed, *hard_to_read, *play_findings(source, context)]))
