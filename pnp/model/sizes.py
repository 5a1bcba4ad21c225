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
    "index": (127, 76.2),
    "index-4x6": (152.4, 101.6),
    "a7": (105, 74),
    "a6": (148, 105),
}
_UNITS = {"mm": 1, "cm": 10, **dict.fromkeys(("in", "ins", "inch", "inches", '"', "''", "”", "″"), 25.4)}
_SIDE = rf"\s*(\d+(?:[.,]\d+)?)\s*({'|'.join(_UNITS)}|)\.?\s*"
_SMALLEST = 5
# The long side of an A5 card in centimetres. No card of so few millimetres holds a sentence.
_LARGEST_IN_OTHER_UNITS = 21


def read_size(value: object) -> Size:
    """A size by name, as "60x90" or "2.5x3.5in", as two numbers, or as one for a square. Raises ValueError."""
    if isinstance(value, str) and (name := "-".join(value.lower().split())) in CARD_SIZES:
        return CARD_SIZES[name]
    sides, _ = _sides(value)
    if sides and all(_SMALLEST <= side <= limits.PIECE_MILLIMETRES for side in sides):
        return sides
    if sides and (question := other_unit(value)):
        raise ValueError(f"{sides[0]:g} × {sides[1]:g} mm is too small to print. {question}")
    raise ValueError(
        f"A size is {', '.join(CARD_SIZES)}, or a width and a height such as 60x90, 6x9cm or 3x5in, "
        f"each from {_SMALLEST} to {limits.PIECE_MILLIMETRES} mm."
    )


def other_unit(value: object) -> str:
    """A remedy for a size that has no unit and is tiny in millimetres; else nothing."""
    sides, has_unit = _sides(value)
    if not sides or has_unit or not all(0.5 <= side <= _LARGEST_IN_OTHER_UNITS for side in sides):
        return ""
    typed = f"{sides[0]:g}x{sides[1]:g}"
    if min(sides) < _SMALLEST:
        return f'Did you mean inches? Write "{typed}in", or "{typed}cm" for centimetres.'
    return f'Did you mean centimetres? Write "{typed}cm", or "{typed}in" for inches.'


def _sides(value: object) -> tuple[Size | None, bool]:
    """In millimetres, and whether a unit was given."""
    if isinstance(value, str) and (match := re.fullmatch(f"{_SIDE}(?:(?:[x×*]|by){_SIDE})?", value.lower())):
        typed = ((match[1], match[2] or match[4]), (match[3] or match[1], match[4] or match[2]))
        width, height = (round(float(side.replace(",", ".")) * _UNITS.get(unit, 1), 3) for side, unit in typed)
        return (width, height), bool(match[2] or match[4])
    sides = list(value) if isinstance(value, list | tuple) else [value, value]
    numbers = [side for side in sides if isinstance(side, int | float)]
    return ((numbers[0], numbers[1]) if len(numbers) == len(sides) == 2 else None), False
