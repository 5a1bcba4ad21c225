"""Sizes of paper and cards, in millimetres."""

import re

from referee.base import limits

Size = tuple[float, float]

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "square": (63.5, 63.5),
}
_SIDE = r"\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in|)\s*"


def read_size(value: object) -> Size:
    """A size by name, as "60x90" or "2.5x3.5in", as two numbers, or as one for a square. Raises ValueError."""
    sides = list(value) if isinstance(value, list | tuple) else [value, value]
    if isinstance(value, str):
        if value.strip().lower() in CARD_SIZES:
            return CARD_SIZES[value.strip().lower()]
        if match := re.fullmatch(f"{_SIDE}(?:[x×*]{_SIDE})?", value.lower()):
            unit = {"cm": 10, "in": 25.4}.get(match[4] or match[2], 1)
            sides = [round(float(side.replace(",", ".")) * unit, 3) for side in (match[1], match[3] or match[1])]
    numbers = [side for side in sides if isinstance(side, int | float) and 5 <= side <= limits.PIECE_MILLIMETRES]
    if len(numbers) != 2 or len(sides) != 2:
        raise ValueError(
            f"A size is {', '.join(CARD_SIZES)}, or a width and a height such as 60x90, "
            f"each from 5 to {limits.PIECE_MILLIMETRES} mm."
        )
    return numbers[0], numbers[1]
