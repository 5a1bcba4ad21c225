"""PNG and JPEG pictures: turned upright, scaled down to what a printer shows, and packed for a PDF."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps, UnidentifiedImageError

from pnp.faces.values import DrawingError
from pnp.model.shapes import Bitmap
from referee.base import limits

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_EXIF_ORIENTATION = 0x0112
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, TypeError, IndexError, struct.error)
_PALE = [round(255 - (255 - level) * 0.3) for level in range(256)]


def pixel_size(data: bytes) -> tuple[int, int]:
    """Columns and rows, as the picture is meant to be seen."""
    with _opened(data) as image:
        on_its_side = image.getexif().get(_EXIF_ORIENTATION, 1) in (5, 6, 7, 8)
    return (image.height, image.width) if on_its_side else image.size


def fill_bitmap(bitmap: Bitmap, data: bytes, columns: int, ink: str) -> None:
    """Decode a picture file into the bitmap, at most `columns` wide."""
    with _opened(data) as image:
        photograph = image.format in ("JPEG", "MPO")
        image.draft(None, (columns, columns))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 257).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image.load()
        image = image if image.mode == mode else image.convert(mode)
    if image.width > columns:
        rows = max(1, round(image.height * columns / image.width))
        image = image.resize((columns, rows), Image.Resampling.LANCZOS, reducing_gap=3)
    bitmap.alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else b""
    image = image.convert("L" if ink == "grey" else "RGB")
    if ink == "low":
        image = image.point(_PALE * 3)
    bitmap.columns, bitmap.rows, bitmap.jpeg, bitmap.grey = image.width, image.height, photograph, ink == "grey"
    if photograph:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=90)
        bitmap.data = file.getvalue()
    else:
        bitmap.data = zlib.compress(image.tobytes())


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Pillow reads lazily, so a damaged file may show itself at any later step."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        remedy = "Scale it down: 1,000 pixels across is plenty for a card."
        raise DrawingError(f"It has more than {limits.PICTURE_PIXELS:,} pixels.", remedy) from None
    except UnidentifiedImageError:
        raise DrawingError("It is not a picture that can be read.", "Save it as PNG, JPEG or SVG.") from None
    except _BROKEN as error:
        raise DrawingError(f"It is damaged ({error}).", "Open it in a picture program and save it again.") from None
