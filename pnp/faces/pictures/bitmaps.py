"""Pictures of pixels: turned upright, put in sRGB, scaled down to what a printer shows, and packed for a PDF."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import ExifTags, Image, UnidentifiedImageError

from pnp.faces.pictures.colour_profiles import in_srgb, profile_of
from pnp.faces.pictures.deep_grey import eight_bit_grey, is_deep_grey
from pnp.faces.values import Caveat, DrawingError
from pnp.model.shapes import Bitmap
from referee.base import limits

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_PHOTOGRAPHS = ("JPEG", "MPO", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, RuntimeError, struct.error)
_PALE = [round(255 - (255 - level) * 0.3) for level in range(256)]
# By EXIF's orientation. From 5 on, the picture is stored on its side.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class PixelFile(NamedTuple):
    """Columns and rows as the picture is meant to be seen. It is `plain` if it needs no turn or change of colour."""

    columns: int
    rows: int
    format: str
    plain: bool
    caveats: list[Caveat]


def examined(data: bytes) -> PixelFile:
    with opened(data) as image:
        caveats = _further_frames(image)
        orientation, deep = _orientation(image), is_deep_grey(image)
        columns, rows = image.size[::-1] if orientation >= 5 else image.size
        profile, colour_caveats = profile_of(image, data)
        caveats += colour_caveats + (eight_bit_grey(image)[1] if deep else [])
        plain = orientation == 1 and not (profile or deep or caveats)
        return PixelFile(columns, rows, image.format or "", plain, caveats)


def plain_file(data: bytes) -> tuple[bytes, str]:
    """The picture upright and in sRGB, for a program that reads no more than pixels; and "PNG" or "JPEG"."""
    image, photograph = decoded(data)
    file, format = io.BytesIO(), "JPEG" if photograph and image.mode == "RGB" else "PNG"
    image.save(file, format, quality=95, compress_level=3)
    return file.getvalue(), format


def fill_bitmap(bitmap: Bitmap, data: bytes, columns: int, ink: str) -> None:
    """Decode a picture file into the bitmap, at most `columns` wide."""
    image, photograph = decoded(data, columns)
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


def decoded(data: bytes, columns: int = 0, upright: bool = True) -> tuple[Image.Image, bool]:
    """Upright in RGB or RGBA, and whether it is a photograph. Given `columns`, it may come smaller, down to that."""
    with opened(data) as image:
        photograph = image.format in _PHOTOGRAPHS
        if columns:
            image.draft(None, (columns, columns))
        turn, (profile, _) = _TURNS.get(_orientation(image)), profile_of(image, data)
        dpi = image.info.get("dpi")
        if is_deep_grey(image):
            image, _ = eight_bit_grey(image)
        image.load()
        if upright and turn is not None:
            image = image.transpose(turn)
        image = in_srgb(image, profile)
    # Saved again, it must not be turned or converted a second time.
    image.info = {"dpi": dpi} if dpi else {}
    return image, photograph


def _orientation(image: Image.Image) -> int:
    """The turn that is left to us: Pillow turns a TIFF itself."""
    orientation = 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation)
    return int(orientation) if orientation in _TURNS else 1


def _further_frames(image: Image.Image) -> list[Caveat]:
    """What a camera stores beside its photograph, and a TIFF's smaller copies of itself, are not missed."""
    if image.format in _PHOTOGRAPHS or not getattr(image, "is_animated", False):
        return []
    if image.format != "TIFF":
        return [Caveat("is an animation, and only its first frame prints.", "Save the frame that you want as PNG.")]
    image.seek(1)
    is_copy = image.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1
    image.seek(0)
    pages = Caveat("has several pages, and only the first prints.", "Save the page that you want as PNG.")
    return [] if is_copy else [pages]


def _formats_for(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp" or data[8:12] not in _HEIC_BRANDS or b"avif" in data[12:40]:
        return _FORMATS
    try:
        import pillow_heif
    except ImportError:
        remedy = 'Save it as JPEG, or run this in the toolkit\'s folder: pip install ".[heic]"'
        raise DrawingError("It is a HEIC photograph, which needs an extra to be read.", remedy) from None
    pillow_heif.register_heif_opener()
    return ("HEIF",)


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Pillow reads lazily, so a damaged file may show itself at any later step."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_formats_for(data))
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        remedy = "Scale it down: 1,000 pixels across is plenty for a card."
        raise DrawingError(f"It has more than {limits.PICTURE_PIXELS:,} pixels.", remedy) from None
    except UnidentifiedImageError:
        raise DrawingError("It is not a picture that can be read.", "Save it as PNG, JPEG or SVG.") from None
    except _BROKEN as error:
        remedy = "Open it in a picture program and save it again."
        raise DrawingError(f"It is damaged ({str(error).strip()}).", remedy) from None
