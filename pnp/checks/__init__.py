"""Everything that can be found wrong with a game or a table, without printing it."""

from collections.abc import Sequence

from pnp.checks.colours import confusable_colours
from pnp.checks.legibility import Drawn, legibility
from pnp.model.options import Options
from pnp.model.shapes import Face
from pnp.parts.making import make_parts
from pnp.parts.workshop import Workshop
from pnp.pipeline.document import Progress, check_any, check_sizes, lay_out
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError
from referee.games import rules_for
from referee.kit import Card


def findings(source: Source, options: Options, progress: Progress = lambda stage, done, total: None) -> list[Fault]:
    shop = source.workshop(options)
    drawn: list[Drawn] = []

    def keep(face: Face, card: Card | None) -> None:
        drawn.append(Drawn(face, card))
        progress("Checking", len(drawn), len(source.cards))

    shop.on_face = keep
    make_parts(shop, source.game.parts)
    pieces = [piece for piece in shop.pieces if piece.qty]
    check_sizes(shop, pieces, 1)
    if all(fault.warning for fault in shop.faults):
        check_any(shop, pieces)
        lay_out(shop, pieces, [1], marked=False)
    return [*after_drawing(source, shop, drawn), *confusable_colours(source.game)]


def after_drawing(source: Source, shop: Workshop, drawn: Sequence[Drawn]) -> list[Fault]:
    """The workshop's faults, those of what it drew, and the referee's, each told once."""
    of_rules = _rule_findings(source)
    problems = tuple({fault.problem for fault in of_rules})
    # A build only warns of what the referee cannot use; here the referee says it itself.
    printed = [fault for fault in shop.faults if not (fault.warning and fault.problem.endswith(problems))]
    wrong = {fault.place for fault in printed if not fault.warning}
    hard_to_read = [fault for fault in legibility(shop, drawn) if fault.place not in wrong]
    return list(dict.fromkeys([*printed, *hard_to_read, *of_rules]))


def _rule_findings(source: Source) -> list[Fault]:
    """Data that the referee cannot use, or that makes a poor game."""
    name = source.game.name
    try:
        rules = rules_for(source.kit.with_cards(name, source.cards), name) if source.game.file else None
    except FaultError as error:
        return list(error.faults)
    return list(rules.findings()) if rules else []
