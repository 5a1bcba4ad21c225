"""Telling a cell of coloured emoji from one of words or signs."""

from pnp.faces.tracing import MARK
from pnp.text.emoji_cell import is_only_emoji


def is_emoji(seed: int, cell: object) -> bool:
    """Signs such as ♩ and → are letters of a font, and do not count."""
    if not is_only_emoji(text := str(cell).replace(MARK, "")):
        return False
    from pnp.text import emoji

    return all(map(emoji.is_emoji, emoji.SEQUENCE.findall(text)))
