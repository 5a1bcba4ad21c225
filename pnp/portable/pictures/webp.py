"""In the place of `PIL._webp`. libwebp decodes the first frame."""

from collections.abc import Iterator

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.pixels import Pixels, Size

_HAS_ALPHA = 0x10


class WebPAnimDecoder:
    def __init__(self, data: bytes) -> None:
        chunks = list(_chunks(data[12 : 8 + _number(data[4:8])]))
        self._chunks, self._frames = dict(reversed(chunks)), sum(name == b"ANMF" for name, _ in chunks)
        frame = self._chunks.get(b"ANMF")
        self._first = dict(_chunks(frame[16:])) if frame else self._chunks
        self._corner = (2 * _number(frame[:3]), 2 * _number(frame[3:6])) if frame else (0, 0)
        if lossless := self._first.get(b"VP8L"):
            bits = _number(lossless[1:5])
            self._frame, self._alpha = (bits % 2**14 + 1, (bits >> 14) % 2**14 + 1), bool(bits >> 28 & 1)
        elif lossy := self._first.get(b"VP8 "):
            self._frame, self._alpha = (
                (_number(lossy[6:8]) % 2**14, _number(lossy[8:10]) % 2**14),
                b"ALPH" in self._first,
            )
        else:
            raise OSError("could not create decoder object")
        self._size: Size = self._frame
        if extended := self._chunks.get(b"VP8X"):
            self._size = _number(extended[4:7]) + 1, _number(extended[7:10]) + 1
            self._alpha = bool(extended[0] & _HAS_ALPHA) or (self._alpha and not frame)
        if any(at + side > whole for at, side, whole in zip(self._corner, self._frame, self._size, strict=True)):
            raise OSError("could not create decoder object")

    def get_info(self) -> tuple[Size, int, int, int, str]:
        """The size, the loops, the ground's colour, the number of frames, and the raw mode."""
        return self._size, 1, 0, self._frames or 1, "RGBA" if self._alpha else "RGBX"

    def get_chunk(self, name: str) -> bytes | None:
        return self._chunks.get(name.encode())

    def get_next(self) -> tuple[bytes, int]:
        header = bytes([_HAS_ALPHA, 0, 0, 0]) + b"".join((side - 1).to_bytes(3, "little") for side in self._frame)
        parts = [_chunk(name, self._first[name]) for name in (b"ALPH", b"VP8 ", b"VP8L") if name in self._first]
        frame, whole, (x, y) = Pixels("RGBA", self._frame), Pixels("RGBA", self._size), self._corner
        call("decodeWebp", _chunk(b"RIFF", b"".join([b"WEBP", _chunk(b"VP8X", header), *parts])), frame.data)
        whole.paste(frame, (x, y, x + self._frame[0], y + self._frame[1]))
        return bytes(whole.data), 0


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + len(content).to_bytes(4, "little") + content + bytes(len(content) % 2)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        length = _number(data[at + 4 : at + 8])
        if at + 8 + length > len(data):
            raise OSError("image file is truncated")
        yield data[at : at + 4], data[at + 8 : at + 8 + length]
        at += 8 + length + length % 2
