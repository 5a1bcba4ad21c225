"""A file of pixels, and what drawing asks of it. It is decoded only for an answer that is not in the cache."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from pnp.faces.pictures.decoding import DecodedPicture, decode, memory_to_examine
from pnp.faces.pictures.heic import heic_reader
from pnp.faces.pictures.picture_cache import keep_bitmap, keep_value, kept_bitmap, kept_value
from pnp.faces.pictures.picture_file import FileContent, PictureFile, held
from pnp.faces.pictures.plain_edges import EDGE_PIXELS, pixels_are_plain
from pnp.faces.values import Caveat
from pnp.model.shapes import Bitmap, digest

if TYPE_CHECKING:
    from PIL.Image import Image


class Raster:
    """Columns and rows are as the picture is meant to be seen. Raises DrawingError or TooLargeError.

    `room` is the bytes of memory that examining it may take, and `memory` what that took.
    """

    def __init__(self, file: PictureFile, content: FileContent, room: float = math.inf) -> None:
        self.file, self._content_key = file, content.key
        self._key = f"{content.key} {heic_reader(content.stored)}"
        # Given a use, and the pixels that it needs along the short side. Whoever reads ahead puts their own here.
        self.decode: Callable[[str, int], DecodedPicture] = lambda use, pixels: decode(file.content(), [pixels])
        self.memory = len(content.stored)
        if not (facts := kept_value(self._key)):
            self.memory = memory_to_examine(content, room)
            keep_value(self._key, facts := _facts(content))
        self.digest: str = facts[0]
        self.columns: int = facts[1]
        self.rows: int = facts[2]
        self.caveats = [Caveat(*caveat) for caveat in facts[3]]

    def bitmap(self, columns: int, ink: str) -> Bitmap:
        """At most so many pixels wide. Raises DrawingError or FaultError."""
        if not (bitmap := kept_bitmap(key := f"{self._key} {columns} {ink}")):
            from pnp.faces.pictures.bitmaps import packed

            image, decoded = self._image("print", math.ceil(columns * min(1, self.rows / self.columns)))
            bitmap = packed(image, decoded.is_photograph, columns, ink)
            if self._is_unchanged(decoded):
                keep_bitmap(key, bitmap)
        return bitmap

    def has_plain_edges(self, kept: tuple[float, float]) -> bool:
        """Raises DrawingError or FaultError."""
        if (plain := kept_value(key := f"{self._key} edges {kept}")) is None:
            image, decoded = self._image("edges", EDGE_PIXELS)
            plain = pixels_are_plain(image, kept)
            if self._is_unchanged(decoded):
                keep_value(key, plain)
        return bool(plain)

    def _image(self, use: str, pixels: int) -> "tuple[Image, DecodedPicture]":
        decoded = self.decode(use, pixels)
        image = decoded.image(pixels)
        assert image is not None
        return image, decoded

    def _is_unchanged(self, decoded: DecodedPicture) -> bool:
        """A file that was replaced since it was examined must not be kept under the old one's key."""
        return decoded.key == self._content_key


def raster_of(data: bytes) -> Raster:
    """Of a picture that is no file. Raises DrawingError."""
    return Raster(file := held(data), file.content())


def _facts(content: FileContent) -> tuple[str, int, int, list[Caveat]]:
    from pnp.faces.pictures.bitmaps import examined

    found = examined(data := content.shown())
    # The cropped or turned file no longer shows what was amiss with the picture as it was inserted.
    lost = examined(content.stored).caveats if content.edits else []
    return digest(data), found.columns, found.rows, found.caveats + lost
