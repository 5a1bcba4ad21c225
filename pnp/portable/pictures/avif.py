"""In the place of `PIL._avif`. libavif decodes the first frame, and its size, turn and profile are read here."""

import io
from collections.abc import Iterator

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.pixels import Pixels, Size

# EXIF's orientation, by the axis of any mirroring and then by the quarter turns to the left.
_ORIENTATIONS = {None: (1, 8, 3, 6), 0: (4, 5, 2, 7), 1: (2, 7, 4, 5)}
_ALPHA = (b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", b"urn:mpeg:hevc:2015:auxid:1")


class AvifDecoder:
    def __init__(self, data: bytes, codec: str, threads: int) -> None:
        self._data = data
        try:
            top = dict(_boxes(data))
            meta = dict(_boxes(top[b"meta"][4:]))
            lists = dict(_boxes(meta[b"iprp"]))
            every = list(_boxes(lists[b"ipco"]))
            self._own = [every[index - 1] for index in _properties(lists[b"ipma"], meta[b"pitm"][4:]) if index]
            extent = dict(self._own)[b"ispe"]
        except LookupError:
            raise SyntaxError("not an AVIF picture") from None
        self._size = int.from_bytes(extent[4:8]), int.from_bytes(extent[8:12])
        self._mode = (
            "RGBA" if any(name == b"auxC" and content[4:].startswith(_ALPHA) for name, content in every) else "RGB"
        )
        _, found, sizes = top.get(b"moov", b"").partition(b"stsz")
        self._frames = int.from_bytes(sizes[8:12]) if found else 1

    def get_info(self) -> tuple[Size, int, str, bytes | None, None, int, None]:
        """The size, the number of frames, the mode, the profile, EXIF, the orientation, and XMP."""
        own = dict(self._own)
        profiles = (content[4:] for name, content in self._own if name == b"colr" and content[:4] in (b"prof", b"rICC"))
        turns = _ORIENTATIONS[own[b"imir"][0] % 2 if b"imir" in own else None]
        return (
            self._size,
            self._frames,
            self._mode,
            next(profiles, None),
            None,
            turns[own.get(b"irot", b"\0")[0] % 4],
            None,
        )

    def get_frame(self, index: int) -> tuple[bytes, int, int, int]:
        pixels = Pixels("RGBA", self._size)
        call("decodeAvif", self._data, pixels.data)
        return bytes(pixels.convert(self._mode).data), 1, 0, 0


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        length, header = int.from_bytes(data[at : at + 4]) or len(data) - at, 8
        if length == 1:
            length, header = int.from_bytes(data[at + 8 : at + 16]), 16
        yield data[at + 4 : at + 8], data[at + header : at + length]
        at += max(length, header)


def _properties(associations: bytes, item: bytes) -> list[int]:
    """The places of an item's properties in the list of all, from 1."""
    file = io.BytesIO(associations[8:])
    item_bytes, index_bytes = 4 if associations[0] else 2, 1 + associations[3] % 2
    while number := file.read(item_bytes):
        indices = [int.from_bytes(file.read(index_bytes)) % 2 ** (8 * index_bytes - 1) for _ in range(file.read(1)[0])]
        if int.from_bytes(number) == int.from_bytes(item):
            return indices
    return []
