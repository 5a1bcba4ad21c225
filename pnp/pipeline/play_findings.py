"""What would spoil a kit's game at the table. It takes no drawing and no bots, so a build tells it as a check does."""

from collections.abc import Iterator

from pnp.model.sizes import other_unit, read_size
from pnp.parts.context import Context
from pnp.parts.game_data import unusable_warning
from pnp.pipeline.contradictions import contradictions
from pnp.pipeline.idle_settings import idle_settings
from pnp.pipeline.odd_rows import odd_rows
from pnp.pipeline.rule_wording import rule_wording
from pnp.pipeline.template_slips import template_slips
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place
from referee.games import rules_for

# In millimetres.
_TOO_SMALL_TO_HOLD = 10


def play_findings(source: Source, context: Context, with_class_sheet: bool = True) -> list[Fault]:
    """What the referee refuses is a fault, and nothing more is said of its row."""
    found = _of_rules(source, context, with_class_sheet)
    refused = {fault.place.row for fault in found if not fault.warning}
    odd = odd_rows(source)
    if source.game.referee and source.kit.folder:
        odd += _tiny_pieces(source)
        odd += [*contradictions(source, context.options.lang), *idle_settings(source), *template_slips(source)]
    elif source.kit.folder:
        odd += idle_settings(source)
    return [*found, *(fault for fault in odd if fault.place.row not in refused)]


def _tiny_pieces(source: Source) -> Iterator[Fault]:
    """Tokens and tiles are meant to be small."""
    for part in source.game.parts:
        remedy = not part.traits.can_be_shaped and other_unit(part.settings.get("size"))
        if remedy and max(size := read_size(part.settings["size"])) < _TOO_SMALL_TO_HOLD:
            problem = f'The part "{part.name}" prints at only {size[0]:g} × {size[1]:g} mm.'
            yield Fault(Place(part.file), problem, remedy, True, "tiny-size", str(part.settings["size"]))


def play_warnings(source: Source, context: Context) -> Iterator[Fault]:
    """Those that the drawing has not logged. None stops a build, since the pieces can be used without the referee."""
    told = {(fault.place, fault.problem) for fault in context.log.faults}
    for fault in play_findings(source, context, with_class_sheet=False):
        warning = fault if fault.warning else unusable_warning(fault)
        if told.isdisjoint({(fault.place, fault.problem), (fault.place, warning.problem)}):
            yield warning


def _of_rules(source: Source, context: Context, with_class_sheet: bool) -> list[Fault]:
    name = source.game.referee
    try:
        rules = rules_for(source.kit.with_cards(name, source.cards), name)
        if with_class_sheet and name and source.kit.folder:
            from referee.session.class_sheet.questionnaire import read_questionnaire

            read_questionnaire(source.kit, name, rules)
    except FaultError as error:
        return list(error.faults)
    if not rules:
        return []
    found = [*rules.findings(), *rules.rule_texts.faults]
    if source.kit.folder and not rules.rule_texts.faults:
        found += rule_wording(source, context, rules.rule_texts)
    return found
