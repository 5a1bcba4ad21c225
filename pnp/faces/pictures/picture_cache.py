"""What was worked out from a picture's pixels, kept between builds. Pillow is not loaded while all is found here."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from pnp.model.shapes import Bitmap
from referee.base import limits
from referee.base.cache import Cache

_CACHE = Cache("scaled-pictures", limits.PICTURE_CACHE_BYTES)
_OUR_CODE = (
    *("bitmaps", "colour_profiles", "decoding", "deep_grey", "heic"),
    *("picture_cache", "plain_edges", "raster", "workbook_pictures"),
)


def kept_value(key: str) -> Any:
    data = _CACHE.get(f"{_versions()} {key}")
    return data and json.loads(data)


def keep_value(key: str, value: object) -> None:
    _CACHE.put(f"{_versions()} {key}", json.dumps(value).encode())


def kept_bitmap(key: str) -> Bitmap | None:
    if not (data := _CACHE.get(f"{_versions()} {key}")):
        return None
    header, _, pixels = data.partition(b"\n")
    columns, rows, jpeg, grey, length = json.loads(header)
    return Bitmap(columns, rows, pixels[:length], jpeg, grey, pixels[length:])


def keep_bitmap(key: str, bitmap: Bitmap) -> None:
    header = json.dumps([bitmap.columns, bitmap.rows, bitmap.jpeg, bitmap.grey, len(bitmap.data)]).encode()
    _CACHE.put(f"{_versions()} {key}", b"%b\n%b%b" % (header, bitmap.data, bitmap.alpha))


@cache
def _versions() -> str:
    """Everything besides a picture and its size that decides the result."""
    import PIL

    ours = [crc32(Path(__file__).with_name(f"{name}.py").read_bytes()) for name in _OUR_CODE]
    return f"{sys.version} {PIL.__version__} {ours} {limits.PICTURE_PIXELS}"
