"""A cell of nothing but emoji may stand for a picture."""


def is_only_emoji(text: str) -> bool:
    if text.isascii():
        return False
    from pnp.text.emoji import SEQUENCE

    parts = SEQUENCE.split(text)
    return len(parts) > 1 and not "".join(parts[::2]).strip()
