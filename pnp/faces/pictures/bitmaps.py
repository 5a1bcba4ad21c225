"""Pictures of pixels: turned upright, put in sRGB, scaled down to what a printer shows, and packed for a PDF."""

import io
import struct
import threading
import warnings
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from PIL import ExifTags, Image, UnidentifiedImageError

from pnp.faces.pictures.colour_profiles import in_srgb, profile_of
from pnp.faces.pictures.deep_grey import eight_bit_grey, is_deep_grey
from pnp.faces.pictures.heic import heic_reader
from pnp.faces.values import Caveat, DrawingError
from pnp.model.shapes import Bitmap
from referee.base import limits

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
PHOTOGRAPHS = ("JPEG", "MPO", "HEIF")
_BROKEN = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    TypeError,
    LookupError,
    RuntimeError,
    OverflowError,
    struct.error,
)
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


def packed(image: Image.Image, photograph: bool, columns: int, ink: str) -> Bitmap:
    """What `decoded` gave, at most `columns` wide."""
    if image.width > columns:
        rows = max(1, round(image.height * columns / image.width))
        image = image.resize((columns, rows), Image.Resampling.LANCZOS, reducing_gap=3)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else b""
    image = image.convert("L" if ink == "grey" else "RGB")
    if ink == "low":
        image = image.point(_PALE * 3)
    if photograph:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=90)
        data = file.getvalue()
    else:
        data = zlib.compress(image.tobytes())
    return Bitmap(image.width, image.height, data, photograph, ink == "grey", alpha)


def decoded(data: bytes, columns: int = 0, upright: bool = True) -> tuple[Image.Image, bool]:
    """Upright in RGB or RGBA, and whether it is a photograph. Given `columns`, it may come smaller, down to that."""
    with opened(data) as image:
        photograph = image.format in PHOTOGRAPHS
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
    if image.format in PHOTOGRAPHS or not getattr(image, "is_animated", False):
        return []
    if image.format != "TIFF":
        return [Caveat("is an animation, and only its first frame prints.", "Save the frame that you want as PNG.")]
    image.seek(1)
    is_copy = image.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1
    image.seek(0)
    pages = Caveat("has several pages, and only the first prints.", "Save the page that you want as PNG.")
    return [] if is_copy else [pages]


class _Unwarned:
    """As `catch_warnings`, which on its own would leave the wrong filters behind if threads overlapped in it."""

    def __init__(self) -> None:
        self._lock, self._users, self._catching = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._catching.enter_context(warnings.catch_warnings(action="ignore"))
            self._users += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._catching.close()


_UNWARNED = _Unwarned()


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Pillow reads lazily, so a damaged file may show itself at any later step."""
    try:
        with _UNWARNED:
            image = Image.open(io.BytesIO(data), formats=("HEIF",) if heic_reader(data) else _FORMATS)
            # In one go, so that a thread need not wait for its turn after each block.
            image.decodermaxblock = len(data)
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
