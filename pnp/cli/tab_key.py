"""What the Tab key offers for flags whose values depend on the game or table that was typed before them."""

from collections.abc import Iterable
from pathlib import Path

from pnp.model.option_types import OptionError
from pnp.model.options import TableOptions
from pnp.pipeline.selection import ON_REQUEST
from pnp.sources.source import open_source
from pnp.web.services.choices import languages, languages_of
from referee.base.faults import FaultError
from referee.kit import open_kit


def values_for(option: str, kit: Path | None, name: str, layout: str) -> Iterable[str]:
    """`option` is parts, only or lang."""
    try:
        source = open_source(name, kit, TableOptions(layout=layout))
    except (FaultError, OptionError):
        return {"lang": languages(open_kit(kit), "common", ()), "parts": ON_REQUEST}.get(option, ())
    if option == "lang":
        return languages_of(source)
    if option == "only":
        return dict.fromkeys(card.id for card in source.cards)
    return dict.fromkeys((*(part.name for part in source.game.parts), *ON_REQUEST))
