"""Decoding a picture no larger than it is needed, within a given room in memory."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from pnp.faces.pictures.picture_file import FileContent
from pnp.faces.pictures.plain_edges import EDGE_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

# As it is read, turned and put in sRGB, at four bytes each.
_BYTES_A_PIXEL = 12
# The decoder of a progressive JPEG holds all of it, however small it is to come out.
_PROGRESSIVE_BYTES_A_PIXEL = 6
# A phone's photograph at a quarter of its width fills a poker card at 288 dpi. Twice that is four times the work.
_ENOUGH = 0.95


class TooLargeError(Exception):
    """The work would take more memory than it was given."""


class DecodedPicture(NamedTuple):
    """The content with this key, upright and in sRGB. `images` go by how many times smaller they were asked to be."""

    key: str
    short_side: int
    is_photograph: bool
    images: "dict[int, Image]"
    memory: int

    def image(self, pixels: int) -> "Image | None":
        """The one for a use that needs so many pixels along the short side: the same, whatever else was decoded."""
        return self.images.get(_shrinking(self.short_side, self.is_photograph, pixels))


def decode(content: FileContent, needs: Iterable[int], room: float = math.inf) -> DecodedPicture:
    """For uses that need so many pixels along the short side. Raises DrawingError or TooLargeError."""
    from pnp.faces.pictures.bitmaps import PHOTOGRAPHS, decoded, opened

    memory = memory_to_examine(content, room) if content.edits else 0
    data = content.shown()
    with opened(data) as image:
        short_side, is_photograph = min(image.size), image.format in PHOTOGRAPHS
        factors = {_shrinking(short_side, is_photograph, pixels) for pixels in needs}
        is_jpeg, area = image.format in ("JPEG", "MPO"), image.width * image.height
        pixels = sum(area // factor**2 if is_jpeg else area for factor in factors)
        held = area * _PROGRESSIVE_BYTES_A_PIXEL if image.info.get("progressive") else 0
    memory = _within(room, max(memory, len(data) + held + pixels * _BYTES_A_PIXEL))
    images = {factor: decoded(data, short_side // factor if factor > 1 else 0)[0] for factor in factors}
    return DecodedPicture(content.key, short_side, is_photograph, images, memory)


def memory_to_examine(content: FileContent, room: float) -> int:
    """A photograph's header tells all, unless it is to be cropped. Raises DrawingError or TooLargeError."""
    from pnp.faces.pictures.bitmaps import PHOTOGRAPHS, opened

    with opened(content.stored) as image:
        is_decoded = content.edits or image.format not in PHOTOGRAPHS
        pixels = image.width * image.height if is_decoded else 0
    return _within(room, len(content.stored) + pixels * _BYTES_A_PIXEL)


def _shrinking(short_side: int, is_photograph: bool, pixels: int) -> int:
    """Never to less than a look at its edges needs, so that on a card one decoding serves both that and the print."""
    most = short_side // max(int(pixels * _ENOUGH), EDGE_PIXELS) if is_photograph else 1
    return next((factor for factor in (8, 4, 2) if factor <= most), 1)


def _within(room: float, memory: int) -> int:
    if memory > room:
        raise TooLargeError
    return memory
