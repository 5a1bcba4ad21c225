"""Looking into a PDF's values and streams, within limits of size and time."""

import io
import time
import zlib
from typing import Any

from pypdf.generic import IndirectObject, NullObject, StreamObject

from pnp.faces.pdfs.refusals import damaged, past_limit
from referee.base import limits

_UNFINISHED = b"\0\0\xff\xff"


class TimedBytes(io.BytesIO):
    """A file that stops whoever spends too long on it. pypdf searches a damaged one for as long as it takes."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._seeks = 0
        self.start()

    def start(self) -> None:
        self._deadline = time.thread_time() + limits.PDF_SECONDS

    def check(self) -> None:
        if time.thread_time() > self._deadline:
            raise past_limit(f"one step of reading it takes more than {limits.PDF_SECONDS:g} seconds")

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._seeks += 1
        if not self._seeks % 64:
            self.check()
        return super().seek(offset, whence)


def resolved(value: Any) -> Any:
    """What a reference stands for; None for null."""
    value = value.get_object() if isinstance(value, IndirectObject) else value
    return None if isinstance(value, NullObject) else value


def entry(holder: Any, *keys: str) -> Any:
    """A value in nested dictionaries, or None."""
    for key in keys:
        holder = resolved(dict.get(holder, key)) if isinstance(holder, dict) else None
    return holder


def entries(holder: Any, *keys: str) -> list[Any]:
    """The same for an array, or for one value that stands for an array."""
    found = entry(holder, *keys)
    return [resolved(each) for each in found] if isinstance(found, list) else [] if found is None else [found]


def packed(stream: StreamObject) -> bytes:
    """The bytes as the file holds them. pypdf and viewers make do with half of a damaged stream, in silence."""
    data = StreamObject.get_data(stream)
    if "/F" in stream:
        raise damaged("a part of a page is kept in another file")
    if data.strip() and entries(stream, "/Filter")[:1] == ["/FlateDecode"]:
        unpacker, size = zlib.decompressobj(), 0
        try:
            for start in range(0, len(data), 16_384):
                if (size := size + len(unpacker.decompress(data[start : start + 16_384]))) > limits.PDF_STREAM_BYTES:
                    raise past_limit(f"a part of it unpacks to over {limits.PDF_STREAM_BYTES // limits.MEGABYTE} MB")
                if unpacker.eof:
                    return data
        except zlib.error:
            raise damaged("a part of a page cannot be unpacked") from None
        if not data.rstrip(b"\r\n").endswith(_UNFINISHED):
            raise damaged("a part of a page is cut short")
    return data


def unpacked(streams: list[Any]) -> bytes:
    """Drawing operators, which may be spread over several streams."""
    parts, size = [], 0
    for stream in streams:
        if not isinstance(stream, StreamObject):
            raise damaged("a part of a page is missing")
        parts.append(stream.get_data() if packed(stream).strip() else b"")
        check_operators(size := size + len(parts[-1]))
    return b"\n".join(parts)


def check_operators(size: int) -> None:
    if size > limits.PDF_PAGE_BYTES:
        problem = f"a page takes more than {limits.PDF_PAGE_BYTES // limits.MEGABYTE} MB of lines and letters to draw"
        raise past_limit(problem, "Save the page as a PNG picture, and use that.")
