"""How colours look: contrast, distance, and the three kinds of colour blindness."""

import math
from functools import cache
from typing import TYPE_CHECKING

from pnp.model.shapes import Colour

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFilter import Color3DLUT

Weights = tuple[tuple[float, float, float], ...]

# Below this ratio, letters are hard to read on their ground.
LEAST_CONTRAST = 3
# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
COLOUR_BLINDNESS: dict[str, Weights] = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
# Linear RGB to XYZ, each as a share of white's.
_XYZ: Weights = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(_times(_XYZ, [_linear(level / 255) for level in colour])[1] for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


def distance(first: Colour, second: Colour, kind: str) -> float:
    """In CIELAB, as someone with that kind of colour blindness sees them."""
    return math.dist(*(_lab(_seen([level / 255 for level in colour], kind)) for colour in (first, second)))


def as_seen(image: "Image", kind: str) -> "Image":
    return image.convert("RGB").filter(_lookup_table(kind))


@cache
def _lookup_table(kind: str) -> "Color3DLUT":
    from PIL.ImageFilter import Color3DLUT

    return Color3DLUT.generate(17, lambda *levels: tuple(map(_encoded, _seen(list(levels), kind))))


def _seen(levels: list[float], kind: str) -> list[float]:
    return [min(1, max(0, level)) for level in _times(COLOUR_BLINDNESS[kind], [_linear(level) for level in levels])]


def _times(rows: Weights, levels: list[float]) -> list[float]:
    return [sum(weight * level for weight, level in zip(row, levels, strict=True)) for row in rows]


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else math.pow((level + 0.055) / 1.055, 2.4)


def _encoded(level: float) -> float:
    return level * 12.92 if level <= 0.0031308 else 1.055 * math.pow(level, 1 / 2.4) - 0.055


def _lab(linear: list[float]) -> tuple[float, float, float]:
    x, y, z = (math.cbrt(part) if part > 0.008856 else 7.787 * part + 16 / 116 for part in _times(_XYZ, linear))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
