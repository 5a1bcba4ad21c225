"""Everything that can be found wrong with a game or a table, without printing it."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.checks.colours import confusable_colours
from pnp.checks.legibility import legibility
from pnp.checks.odd_rows import odd_rows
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
from pnp.pipeline.contradictions import contradictions
from pnp.pipeline.drawing import Progress, no_progress, start_drawing
from pnp.pipeline.kit_account import KitAccount, kit_account
from pnp.pipeline.laying_out import lay_out
from pnp.pipeline.piece_checks import check_any, check_sizes
from pnp.pipeline.unprinted import unprinted_cells
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError
from referee.games import rules_for
from referee.kit.rule_texts import RULES_TABLE
from referee.session.class_sheet.questionnaire import read_questionnaire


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
    of_rules = _rule_findings(source)
    refused = {fault.place.row for fault in of_rules if not fault.warning}
    odd = odd_rows(source)
    if source.game.referee and source.kit.folder:
        odd += contradictions(source, context.options.lang)
    odd = [fault for fault in odd if fault.place.row not in refused]
    return list(dict.fromkeys([*printed, *hard_to_read, *of_rules, *odd]))


def _rule_findings(source: Source) -> list[Fault]:
    """Data that the referee cannot use, or that makes a poor game."""
    name = source.game.referee
    try:
        rules = rules_for(source.kit.with_cards(name, source.cards), name)
        if name and source.kit.folder:
            read_questionnaire(source.kit, name, rules)
    except FaultError as error:
        return list(error.faults)
    if not rules:
        return []
    found = [*rules.findings(), *rules.rule_texts.faults]
    # One card is a trial print, and a kit without a table of rules has nowhere to reword them.
    if len(source.cards) > 1 and not rules.rule_texts.faults:
        tables = (source.kit.own_table(f"templates/{each}/{RULES_TABLE}") for each in source.kit.lineage(name))
        if table := next(filter(None, tables), None):
            found += rules.rule_texts.of_absent_cards(table)
    return found
