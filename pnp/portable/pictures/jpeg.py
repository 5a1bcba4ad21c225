"""The pixels of JPEG files, by libjpeg-turbo as in Pillow."""

import re
from contextlib import suppress

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.coder import Coder, Encoder
from pnp.portable.pictures.pixels import Pixels, Size

_USUAL_QUALITY = 75
_MARKER = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
_SCAN, _END = b"\xda", b"\xff\xd9"


class JpegDecoder(Coder):
    pulls_fd = True

    def decode(self, _: bytes) -> tuple[int, int]:
        data = self.file.read()
        size = _whole_size(data)
        # Pillow's `draft` asks for a picture so many times smaller.
        scale = self.arguments[2] if self.arguments[2:] else 1
        if self.size != (-(-size[0] // scale), -(-size[1] // scale)):
            raise OSError("its size is given twice")
        if self.mode != "CMYK":
            with suppress(OSError):
                pixels = Pixels(self.mode, self.size)
                call("decodeJpeg", data, pixels.data, pixels.step, scale)
                return self.put(pixels)
        from pnp.portable.pictures.unusual_jpeg import read_by_pdfium

        return self.put(read_by_pdfium(data, self.mode, size).reduce((scale, scale), (0, 0, *size)))


class JpegEncoder(Encoder):
    def encoded(self) -> bytes:
        if self.mode not in ("L", "RGB"):
            raise OSError(f"cannot write mode {self.mode} as JPEG")
        quality = self.arguments[1]
        return bytes(call("encodeJpeg", *self.image.area, quality if quality > 0 else _USUAL_QUALITY))


def _whole_size(data: bytes) -> Size:
    """As the first frame header has it. Raises OSError if the file stops short, where a decoder would fill in grey."""
    at, size = 2, None
    while (found := _MARKER.search(data, at)) and found[1] != _SCAN:
        start = found.end()
        if found[1] < b"\xd0" and found[1] not in b"\xc4\xc8\xcc":
            size = size or (int.from_bytes(data[start + 3 : start + 5]), int.from_bytes(data[start + 1 : start + 3]))
        at = start + max(0, int.from_bytes(found[2]) - 2)
    if not (found and size) or data.find(_END, found.end()) < 0:
        raise OSError("image file is truncated")
    return size
