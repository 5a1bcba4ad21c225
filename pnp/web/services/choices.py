"""What a game offers to choose from: its languages and its pictures."""

import re
from collections.abc import Iterable

from referee.kit import Kit

PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")


def languages(kit: Kit, game: str, columns: Iterable[str]) -> list[str]:
    """English, and each language that a column or a strings table is written in."""
    files = [name for folder in (game, "common") for name in kit.names_in(f"templates/{folder}")]
    pattern = re.compile(r"(?:(?:name|text|fact)_|strings\.)([a-z]{2,3}(?:[-_][a-z0-9]{2,8})?)(?:\.csv)?")
    found = {match[1].replace("_", "-") for name in (*columns, *files) if (match := pattern.fullmatch(name))}
    return ["en", *sorted(found - {"en"})]


def picture_names(kit: Kit, game: str) -> list[str]:
    names = (name for folder in ("art", ".", f"templates/{game}/art") for name in kit.names_in(folder))
    return list(dict.fromkeys(name for name in names if name.lower().endswith(PICTURE_ENDINGS)))
