"""What the person at the printer chooses."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from referee.base import limits

Backs = Literal["duplex", "manual", "fold", "none"]
Flip = Literal["long", "short"]
InkMode = Literal["colour", "low", "grey"]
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
MOST_SETS = 99
_SIDE = r"\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in|)\s*"


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags of `pnp build`, under the same names. A value that makes no sense raises ValueError."""

    paper: str = "a4"
    backs: Backs = "duplex"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)
    # For sheets that lie on their side, where that differs.
    sideways_offset: tuple[float, float] | None = None
    bleed: float = 0
    ink: InkMode = "colour"
    sets: int = 1
    pupils: int = 0
    for_set: int = 0
    lang: str = "en"
    parts: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    changed: bool = False

    def __post_init__(self) -> None:
        for name, known in {
            "paper": PAPERS,
            "backs": get_args(Backs),
            "flip": get_args(Flip),
            "ink": get_args(InkMode),
        }.items():
            if getattr(self, name) not in known:
                raise ValueError(f"--{name} is one of {', '.join(known)}, not {getattr(self, name)}.")
        ranges = (
            ("bleed", self.bleed, 0, 10),
            ("sets", self.sets, 1, MOST_SETS),
            ("pupils", self.pupils, 0, 1000),
            ("for-set", self.for_set, 0, MOST_SETS),
            *(("offset", shift, -15, 15) for shift in (*self.offset, *(self.sideways_offset or ()))),
        )
        for name, value, least, most in ranges:
            if not least <= value <= most:
                raise ValueError(f"--{name} runs from {least} to {most}, and {value:g} is outside that.")
        if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?", self.lang):
            raise ValueError(f"--lang is a language's short code, such as es or pt-br, not {self.lang}.")
        if (self.sets > 1) + bool(self.pupils) + bool(self.for_set) > 1:
            raise ValueError("Give only one of --sets, --pupils and --for-set.")

    @property
    def paper_size(self) -> Size:
        return PAPERS[self.paper]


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
