"""A picture in memory: what Pillow's Python half knows as `image.im`. Its methods have Pillow's names and arguments."""

import struct
from array import array
from collections.abc import Sequence
from typing import Any

from pnp.portable.pictures.browser import call

Size = tuple[int, int]
Box = tuple[int, int, int, int]
Ink = float | tuple[int, ...] | None

# Each pixel of these is one 32-bit float. In the other modes each band is a byte.
DEEP = ("I", "F", "I;16", "I;16B", "I;16L", "I;16N")
_NEAREST, _AFFINE, _BICUBIC = 0, 0, 3
# In `picked`, a band that is full throughout.
FULL = -1
_PICKS: dict[str, dict[str, tuple[int, ...]]] = {
    "L": {"L": (0,), "LA": (0, FULL), "RGB": (0, 0, 0), "RGBA": (0, 0, 0, FULL)},
    "LA": {"L": (0,), "RGB": (0, 0, 0), "RGBA": (0, 0, 0, 1)},
    "RGB": {"RGB": (0, 1, 2), "RGBA": (0, 1, 2, FULL)},
    "RGBA": {"RGB": (0, 1, 2)},
}
_LIKE = {"1": "L", "RGBX": "RGB"}


class Pixels:
    readonly = False

    def __init__(self, mode: str, size: Size, data: bytearray | None = None) -> None:
        self.mode, self.size = mode, (size[0], size[1])
        self.data = bytearray(size[0] * size[1] * self.step) if data is None else data
        # Red, green, blue and alpha for each index.
        self.palette, self._palette_mode = bytearray(b"\0\0\0\xff" * 256), "RGB"

    @property
    def bands(self) -> int:
        return 1 if self.mode in DEEP else len(self.mode.replace("Cb", "b").replace("Cr", "r"))

    @property
    def step(self) -> int:
        return 4 if self.mode in DEEP else self.bands

    @property
    def ptr(self) -> "Pixels":
        return self

    @property
    def area(self) -> tuple[bytearray, int, int, int]:
        """How a picture is handed to JavaScript."""
        return self.data, *self.size, self.step

    def pixel_access(self, readonly: int) -> None:
        return None

    def _like(self, size: Size, data: bytearray | None = None) -> "Pixels":
        made = Pixels(self.mode, size, data)
        made.palette, made._palette_mode = self.palette[:], self._palette_mode
        return made

    def copy(self) -> "Pixels":
        return self._like(self.size, self.data[:])

    # Single pixels

    def ink(self, colour: Ink) -> bytes:
        levels = colour if isinstance(colour, tuple) else (colour or 0,)
        if self.mode in DEEP:
            return struct.pack("f", levels[0])
        if len(levels) == 1 and self.bands > 2:
            return (int(levels[0]) & 0xFFFFFFFF).to_bytes(4, "little")[: self.bands]
        return bytes(min(255, max(0, int(level))) for level in (*levels, 255)[: self.bands])

    def _place(self, xy: Size) -> slice:
        (width, height), (x, y) = self.size, map(int, xy)
        if not (-width <= x < width and -height <= y < height):
            raise IndexError("image index out of range")
        start = (y % height * width + x % width) * self.step
        return slice(start, start + self.step)

    def getpixel(self, xy: Size) -> Any:
        pixel = self.data[self._place(xy)]
        if self.mode in DEEP:
            return struct.unpack("f", pixel)[0]
        return tuple(pixel) if self.bands > 1 else pixel[0]

    def putpixel(self, xy: Size, colour: Ink) -> None:
        self.data[self._place(xy)] = self.ink(colour)

    # Palettes

    def putpalette(self, mode: str, rawmode: str, data: bytes) -> None:
        order, data = rawmode.removesuffix(";L"), bytes(data)
        count = len(data) // len(order)
        self.palette, self._palette_mode = bytearray(b"\0\0\0\xff" * 256), mode
        for at, band in enumerate(order):
            levels = data[at * count :] if order != rawmode else data[at :: len(order)]
            for target in {"L": "RGB", "X": ""}.get(band, band):
                self.palette["RGBA".index(target) : 4 * min(count, 256) : 4] = levels[: min(count, 256)]
        if self.mode in ("L", "LA"):
            self.mode = self.mode.replace("L", "P")

    def getpalette(self, mode: str = "RGB", rawmode: str = "") -> bytes:
        order = ["RGBA".index(band) for band in rawmode or mode]
        return bytes(self.palette[start + band] for start in range(0, 1024, 4) for band in order)

    def getpalettemode(self) -> str:
        return self._palette_mode

    def putpalettealpha(self, index: int, alpha: int = 0) -> None:
        self.palette[4 * index + 3], self._palette_mode = alpha, "RGBA"

    def putpalettealphas(self, alphas: bytes) -> None:
        self.palette[3 : 4 * len(alphas) : 4], self._palette_mode = alphas, "RGBA"

    # Bands and modes

    def picked(self, mode: str, bands: Sequence[int]) -> "Pixels":
        made = Pixels(mode, self.size)
        call("pickBands", self.data, self.step, made.data, *bands)
        return made

    def getband(self, band: int) -> "Pixels":
        return self.copy() if self.bands == 1 else self.picked("L", [band])

    def split(self) -> tuple["Pixels", ...]:
        return tuple(map(self.getband, range(self.bands)))

    def putband(self, source: "Pixels", band: int) -> None:
        if source.size != self.size:
            raise ValueError("images do not match")
        self.data[band :: self.step] = source.data

    def setalpha(self) -> None:
        self.data, self.mode = self.convert("RGBA").data, "RGBA"

    def convert(self, mode: str, dither: int = 0) -> "Pixels":
        own = _LIKE.get(self.mode, self.mode)
        if mode == self.mode:
            return self.copy()
        if picks := _PICKS.get(own, {}).get(mode):
            return self.picked(mode, picks)
        if own in DEEP:
            return self._from_deep(mode)
        if {own, mode} in ({"RGBA", "RGBa"}, {"LA", "La"}):
            made = Pixels(mode, self.size, self.data[:])
            call("premultiply" if mode.endswith("a") else "unpremultiply", made.data, made.step)
        elif own in ("P", "PA") and mode in _PICKS:
            made = Pixels("RGBA", self.size)
            call("fromPalette", self.data, self.step, self.palette, made.data)
        elif own == "CMYK" and mode in _PICKS:
            made = Pixels("RGB", self.size)
            call("fromCmyk", self.data, made.data)
        elif own in ("RGB", "RGBA") and mode == "L":
            made = Pixels("L", self.size)
            call("toGrey", self.data, self.step, made.data)
        else:
            raise ValueError(f"conversion from {self.mode} to {mode} not supported")
        return made if made.mode == mode else made.convert(mode)

    def _from_deep(self, mode: str) -> "Pixels":
        if mode in DEEP:
            return Pixels(mode, self.size, self.data[:])
        grey = Pixels("L", self.size)
        call("fromFloats", self.data, grey.data)
        return grey.convert(mode)

    def convert_transparent(self, mode: str, clear: Ink) -> "Pixels":
        made = self.convert(mode)
        call("clearWhere", self.data, self.ink(clear), made.data, made.step)
        return made

    # Levels

    def point(self, table: Sequence[int], mode: str | None) -> "Pixels":
        levels = bytes(min(255, max(0, level)) for level in table)
        if self.mode in DEEP:
            indices = memoryview(self.data).cast("f")
            return Pixels("L", self.size, bytearray(levels[min(65535, max(0, int(index)))] for index in indices))
        if len(levels) != 256 * self.bands:
            raise ValueError("wrong number of lut entries")
        made = self.copy()
        call("lookUp", made.data, made.step, levels)
        made.mode = mode or self.mode
        return made

    def point_transform(self, scale: float, offset: float) -> "Pixels":
        made = self.copy()
        call("scaleFloats", made.data, scale, offset)
        return made

    def color_lut_3d(self, mode: str, filter: int, bands: int, size: Sequence[int], table: Sequence[float]) -> "Pixels":
        if (self.mode, mode, bands) != ("RGB", "RGB", 3):
            raise ValueError("image has wrong mode")
        made = self.copy()
        call("lookUpColours", made.data, memoryview(array("f", table)).cast("B"), *size)
        return made

    def histogram(self, extrema: object = None, mask: "Pixels | None" = None) -> list[int]:
        return array("I", call("histogram", self.data, self.step, mask.data if mask else None)).tolist()

    def getextrema(self) -> tuple[float, float]:
        levels = memoryview(self.data).cast("f") if self.mode in DEEP else self.data
        return min(levels), max(levels)

    def getbbox(self, alpha_only: bool = True) -> Box | None:
        seen = self.getband(self.bands - 1) if alpha_only and self.mode[-1] in "Aa" else self
        left, top, right, bottom = array("i", call("inkedBox", *seen.area))
        return (left, top, right, bottom) if right else None

    def chop_invert(self) -> "Pixels":
        return self.point([*range(255, -1, -1)] * self.bands, None)

    def chop_difference(self, other: "Pixels") -> "Pixels":
        return self.combined("difference", other)

    def chop_lighter(self, other: "Pixels") -> "Pixels":
        return self.combined("lighter", other)

    def combined(self, how: str, other: "Pixels") -> "Pixels":
        if (self.size, self.step) != (other.size, other.step):
            raise ValueError("images do not match")
        made = self.copy()
        call(how, made.data, other.data)
        return made

    # Places

    def crop(self, box: Box) -> "Pixels":
        made = self._like((max(0, box[2] - box[0]), max(0, box[3] - box[1])))
        call("paste", *self.area, *made.area, -box[0], -box[1], None, 0)
        return made

    def paste(self, source: "Pixels | Ink", box: Box, mask: "Pixels | None" = None) -> None:
        size = max(0, box[2] - box[0]), max(0, box[3] - box[1])
        if not isinstance(source, Pixels):
            source = filled(self.mode, size, source)
        elif source.step != self.step:
            source = source.convert(self.mode)
        if source.size != size or (mask and mask.size != size):
            raise ValueError("images do not match")
        call("paste", *source.area, *self.area, box[0], box[1], *((mask.data, mask.step) if mask else (None, 0)))

    def transpose(self, method: int) -> "Pixels":
        made = self._like(self.size if method in (0, 1, 3) else (self.size[1], self.size[0]))
        call("transpose", *self.area, made.data, int(method))
        return made

    def resize(self, size: Size, filter: int, box: Sequence[float]) -> "Pixels":
        if min(size) < 1:
            raise ValueError("height and width must be > 0")
        made = self._like(size)
        call("nearest" if filter == _NEAREST else "resize", *self.area, made.data, *size, *box, int(filter))
        return made

    def reduce(self, factor: Size, box: Box) -> "Pixels":
        source = self if tuple(box) == (0, 0, *self.size) else self.crop(box)
        made = self._like((-(-source.size[0] // factor[0]), -(-source.size[1] // factor[1])))
        call("reduce", *source.area, made.data, *factor)
        return made

    def transform(
        self, box: Box, source: "Pixels", method: int, matrix: Sequence[float], filter: int, fill: bool
    ) -> None:
        if (method, filter, tuple(box)) != (_AFFINE, _BICUBIC, (0, 0, *self.size)):
            raise NotImplementedError("Only a bicubic affine transform of the whole picture is provided.")
        call("affine", *source.area, self.data, *self.size, *matrix)


def filled(mode: str, size: Size, colour: Ink = 0) -> Pixels:
    return Pixels(mode, size, bytearray(Pixels(mode, (0, 0)).ink(colour)) * (size[0] * size[1]))
