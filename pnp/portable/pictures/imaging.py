"""In the place of `PIL._imaging`."""

import math
from importlib import import_module
from itertools import pairwise
from typing import Any

from PIL import __version__

from pnp.portable.pictures.pixels import Ink, Pixels, Size, filled

PILLOW_VERSION = __version__
DEFAULT_STRATEGY, FILTERED, HUFFMAN_ONLY, RLE, FIXED = range(5)
ImagingCore = new = Pixels
fill = filled
# Each is imported when a file needs it.
_CODERS = {
    "raw_decoder": ("plain_formats", "RawDecoder"),
    "raw_encoder": ("plain_formats", "RawEncoder"),
    "zip_decoder": ("plain_formats", "PngDecoder"),
    "zip_encoder": ("plain_formats", "PngEncoder"),
    "gif_decoder": ("plain_formats", "GifDecoder"),
    "jpeg_decoder": ("jpeg", "JpegDecoder"),
    "jpeg_encoder": ("jpeg", "JpegEncoder"),
    "libtiff_decoder": ("tiff", "TiffDecoder"),
}


def __getattr__(name: str) -> Any:
    if name not in _CODERS:
        raise AttributeError(f"Pillow's {name} is not in the portable file.")
    module, coder = _CODERS[name]
    return getattr(import_module(f"pnp.portable.pictures.{module}"), coder)


def _nothing(*_: object) -> None:
    """Pillow names these as it is imported. They tune a store of memory that does not exist here."""


set_alignment = set_block_size = set_blocks_max = clear_cache = outline = getcodecstatus = _nothing


def map_buffer(data: Any, size: Size, decoder: str, offset: int, arguments: tuple[Any, ...]) -> Pixels:
    from pnp.portable.pictures.plain_formats import RawDecoder

    image, reader = Pixels(arguments[0], size), RawDecoder(arguments[0], *arguments)
    reader.setimage(image)
    if reader.decode(memoryview(data).cast("B")[offset:])[0] >= 0:
        raise ValueError("buffer is not large enough")
    return image


def merge(mode: str, *bands: Pixels) -> Pixels:
    image = Pixels(mode, bands[0].size)
    for number, band in enumerate(bands):
        image.putband(band, number)
    return image


def alpha_composite(below: Pixels, above: Pixels) -> Pixels:
    if below.mode != "RGBA":
        raise ValueError("image has wrong mode")
    return below.combined("layOver", above)


class PolygonFiller:
    def __init__(self, image: Pixels, blend: int) -> None:
        self._image = image

    def draw_ink(self, colour: Ink) -> Ink:
        return colour

    def draw_polygon(self, corners: list[tuple[float, float]], colour: Ink, is_filled: int) -> None:
        """As in Pillow, the corners are whole pixels, and the pixels on the edges are inside."""
        if not is_filled:
            raise NotImplementedError("Only filled polygons are provided.")
        image, (width, height), ink = self._image, self._image.size, self._image.ink(colour)
        points = [(int(x), int(y)) for x, y in corners]
        crossings: dict[int, list[float]] = {}
        spans = []
        for one, other in pairwise([*points, points[0]]):
            (x1, y1), (x2, y2) = sorted((one, other), key=lambda point: point[1])
            spans.append((y2, min(x1, x2), max(x1, x2)) if y1 == y2 else (y2, x2, x2))
            for y in range(max(0, y1), min(height, y2)):
                crossings.setdefault(y, []).append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
        for y, xs in crossings.items():
            xs.sort()
            spans += [(y, math.floor(a + 0.5), math.ceil(b - 0.5)) for a, b in zip(xs[::2], xs[1::2], strict=True)]
        for y, first, last in spans:
            left, right = max(0, first), min(width, last + 1)
            if 0 <= y < height and left < right:
                image.data[(y * width + left) * len(ink) : (y * width + right) * len(ink)] = ink * (right - left)


draw = PolygonFiller
