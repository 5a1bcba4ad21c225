"""The options that a reprint takes from the set that it must match."""

from dataclasses import replace
from typing import Any

from pnp.model.options import Options
from pnp.pipeline.boxes import Box, matching
from pnp.pipeline.full_build import FullBuild
from pnp.sources.source import Source
from referee.kit import Card


def as_in_the_box(options: Options, box: Box) -> Options:
    """On its paper too, unless another is asked for."""
    unsaid = [name for name in ("paper", "flip") if options.is_unsaid(name)]
    return replace(matching(options, box.first.how), **{name: box.first.how[name] for name in unsaid})


def unsaid_options(source: Source, options: Options, last: FullBuild) -> dict[str, Any]:
    """The options of the last full build that differ, where nothing else is asked for."""
    names = ("ink", "lang") if options.lean or options.large else ("lean", "large", "ink", "lang")
    was = {name: last.printed_as[name] for name in names if name in last.printed_as} | dict(last.printer)
    # A table is read before this is known, and without backs its columns are taken otherwise.
    if was.get("backs") == "none" and source.made_as and any(map(_has_own_back, source.cards)):
        del was["backs"]
    # A lean set chooses its own backs, unless some are named.
    differs = (name for name in was if was[name] != getattr(options, name) or name == "backs")
    return {name: was[name] for name in differs if options.is_unsaid(name)}


def _has_own_back(card: Card) -> bool:
    return bool(card.cells.get("back") or card.cells.get("back_art"))


def as_last_time(options: Options, last: FullBuild) -> Options:
    """With the class and the shuffle of the last full build, unless others are asked for."""
    usual = Options()
    if options.is_unsaid("seed"):
        options = replace(options, seed=last.seed)
    options = replace(options, group=options.group or last.group)
    if options.sets == usual.sets and not (options.pupils or options.for_set):
        options = replace(options, pupils=last.pupils) if last.pupils else replace(options, sets=last.sets)
    return options
