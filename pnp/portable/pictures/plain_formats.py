"""The pixels of PNG and GIF files, and bare rows as BMP has them. Pillow reads all else in these files."""

import zlib
from typing import Any

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.coder import DONE, Coder, Encoder
from pnp.portable.pictures.pixels import Pixels
from pnp.portable.pictures.raw_modes import pixel_bits, row_bytes, unpacked

_UPSIDE_DOWN = 1
# The first column and row of each pass of an interlaced file, and the steps across and down.
_PNG_PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
_GIF_PASSES = ((0, 8), (4, 8), (2, 4), (1, 2))


class RawDecoder(Coder):
    def __init__(self, mode: str, rawmode: str, stride: int = 0, direction: int = 1) -> None:
        super().__init__(mode)
        self._rawmode, self._stride, self._direction, self._read = rawmode, stride, direction, bytearray()

    def decode(self, data: Any) -> tuple[int, int]:
        self._read += memoryview(data).cast("B")
        # A TIFF may hold each band apart.
        band = self.mode.find(self._rawmode) if len(self._rawmode) == 1 < self.image.bands else -1
        row = row_bytes(self._rawmode, self.size[0])
        if len(self._read) < (self._stride or row) * (self.size[1] - 1) + row:
            return len(data), 0
        pixels = unpacked(self._read, self.mode if band < 0 else "L", self._rawmode, self.size, self._stride)
        if band >= 0:
            whole = self.image.crop(self.box)
            whole.putband(pixels, band)
            pixels = whole
        return self.put(pixels.transpose(_UPSIDE_DOWN) if self._direction < 0 else pixels)


class RawEncoder(Encoder):
    def encoded(self) -> bytes:
        return bytes(_as_it_is(self).data)


class PngDecoder(Coder):
    def __init__(self, mode: str, rawmode: str, interlaced: int = 0) -> None:
        super().__init__(mode)
        self._rawmode, self._steps = rawmode, _PNG_PASSES if interlaced else ((0, 0, 1, 1),)
        self._stream, self._read = zlib.decompressobj(), bytearray()

    def decode(self, data: bytes) -> tuple[int, int]:
        width, height = self.size
        passes = [
            (step, len(range(step[0], width, step[2])), len(range(step[1], height, step[3]))) for step in self._steps
        ]
        lengths = [(1 + row_bytes(self._rawmode, columns)) * rows if columns else 0 for _, columns, rows in passes]
        try:
            self._read += self._stream.decompress(data, sum(lengths) - len(self._read))
        except zlib.error:
            raise OSError("broken data stream when reading image file") from None
        if len(self._read) < sum(lengths):
            return len(data), 0
        whole, rest = Pixels(self.mode, self.size), memoryview(self._read)
        for (step, columns, rows), length in zip(passes, lengths, strict=True):
            if length:
                call("unfilter", rest[:length], length // rows, max(1, pixel_bits(self._rawmode) // 8))
                pixels = unpacked(rest[1:length], self.mode, self._rawmode, (columns, rows), length // rows)
                if len(passes) == 1:
                    return self.put(pixels)
                call("scatter", *pixels.area, whole.data, width, *step)
                rest = rest[length:]
        return self.put(whole)


class PngEncoder(Encoder):
    def encoded(self) -> bytes:
        image, (width, height) = _as_it_is(self), self.size
        rows = bytearray((1 + width * image.step) * height)
        call("filterUp", image.data, width * image.step, rows)
        return zlib.compress(rows, self.arguments[2])


class GifDecoder(Coder):
    """Only the first frame is ever read, so there is no earlier one to show through."""

    pulls_fd = True

    def decode(self, _: bytes) -> tuple[int, int]:
        bits, interlaced = self.arguments[:2]
        codes = bytearray()
        while (length := self.file.read(1)) not in (b"", b"\0"):
            codes += self.file.read(length[0])
        pixels = Pixels(self.mode, self.size)
        if call("expandLzw", codes, pixels.data, bits, False) < len(pixels.data):
            raise OSError("image file is truncated")
        if not interlaced:
            return self.put(pixels)
        (width, height), (left, top, right, _bottom) = self.size, self.box
        for stored, row in enumerate(row for first, step in _GIF_PASSES for row in range(first, height, step)):
            self.image.paste(pixels.crop((0, stored, width, stored + 1)), (left, top + row, right, top + row + 1))
        return DONE


def _as_it_is(encoder: Encoder) -> Pixels:
    if encoder.arguments[0] != encoder.mode or encoder.mode not in ("L", "LA", "P", "RGB", "RGBA", "RGBa", "CMYK"):
        raise NotImplementedError(f"{encoder.mode} is not written as {encoder.arguments[0]}.")
    return encoder.image
