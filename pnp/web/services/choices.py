"""What a game offers to choose from: its languages and its pictures."""

import re
from collections.abc import Iterable

from pnp.model.languages import CODE
from pnp.sources.source import Source
from referee.base.picture_names import PICTURE_ENDINGS
from referee.kit import Kit


def languages(kit: Kit, game: str, columns: Iterable[str]) -> list[str]:
    """English, and each language that a column or a strings table is written in."""
    files = [name for folder in (*kit.lineage(game), "common") for name in kit.names_in(f"templates/{folder}")]
    pattern = re.compile(rf"(?:(?:name|text|fact)_|strings\.)({CODE.pattern})(?:\.csv|\.xlsx|\.ods)?")
    found = {match[1].replace("_", "-") for name in (*columns, *files) if (match := pattern.fullmatch(name))}
    return ["en", *sorted(found - {"en"})]


def languages_of(source: Source) -> list[str]:
    return languages(source.kit, source.game.name, source.cards[0].cells if source.cards else ())


def picture_names(kit: Kit, game: str) -> list[str]:
    folders = ("art", ".", *(f"templates/{each}/art" for each in kit.lineage(game)))
    names = (name for folder in folders for name in kit.names_in(folder))
    return list(dict.fromkeys(name for name in names if name.lower().endswith(PICTURE_ENDINGS)))
