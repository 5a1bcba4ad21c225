"""Turning a picture's own colours into sRGB, which is what the PDF holds."""

import io
import re
import struct
from functools import lru_cache

from PIL import ExifTags, Image, ImageCms

from pnp.faces.values import Caveat

_SAVE_AGAIN = "Open it in a picture program, convert it to sRGB and save it again."
_BROKEN = Caveat("has a colour profile that cannot be used, so its colours may be off.", _SAVE_AGAIN)
_BARE_CMYK = Caveat("is in CMYK and has no colour profile, so its colours may be off.", _SAVE_AGAIN)
_UNKNOWN = Caveat("is in HDR or a rare colour space, so its colours may be off.", _SAVE_AGAIN)
_PROFILE_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_GREY_MODES = ("1", "L", "LA")
# The parameters of ICC's third curve: a power above a threshold, and a straight line below it.
_SRGB_CURVE = (2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
# AVIF, HEIC and PNG may name their colours by the numbers of ITU-T H.273, in place of a profile.
_PRIMARIES = {1: "srgb", 2: "srgb", 5: "srgb", 6: "srgb", 9: "rec2020", 12: "display-p3"}
_ORDINARY_CURVES = (1, 2, 6, 13, 14, 15)
_NUMBERED = re.compile(rb"colrnclx\0(.)\0(.)|\0\0\0\x04cICP(.)(.)", re.DOTALL)
_HEADER_BYTES = 8192


def profile_of(image: Image.Image, data: bytes) -> tuple[bytes, list[Caveat]]:
    """The profile that the file holds or names, if it is not plain sRGB. `data` is the file."""
    if profile := image.info.get("icc_profile"):
        usable = image.mode == "LAB" or (isinstance(profile, bytes) and _transform(profile, _is_cmyk(image)))
        return (profile, []) if usable and _suits(profile, image) else (b"", [_BROKEN])
    if profile is None and "icc_profile" in image.info and image.format in ("PNG", "JPEG", "MPO"):
        # Pillow's sign for a profile that it could not unpack.
        return b"", [_BROKEN]
    if _is_cmyk(image):
        return b"", [_BARE_CMYK]
    if image.format in ("AVIF", "HEIF", "PNG") and (found := _NUMBERED.search(data[:_HEADER_BYTES])):
        primaries, curve = b"".join(filter(None, found.groups()))
        if primaries not in _PRIMARIES or curve not in _ORDINARY_CURVES:
            return b"", [_UNKNOWN]
        return b"" if _PRIMARIES[primaries] == "srgb" else rgb_profile(_PRIMARIES[primaries]), []
    gamma = image.info.get("gamma", 0) if image.format == "PNG" and "srgb" not in image.info else 0
    if 0.1 < gamma < 10 and abs(gamma - 1 / 2.2) > 0.02:
        return rgb_profile("srgb", 1 / gamma), []
    return rgb_profile("a98-rgb", 563 / 256) if _camera_says_adobe_rgb(image) else b"", []


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """An RGB or RGBA picture. `profile` is what `profile_of` gave."""
    transform = _transform(profile, _is_cmyk(image)) if profile and image.mode != "LAB" else None
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if not (transform and _is_cmyk(image)) and image.mode != mode:
        image = image.convert(mode)
    if not transform:
        return image
    converted = transform.apply(image if image.mode == transform.input_mode else image.convert(transform.input_mode))
    if mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted


@lru_cache(maxsize=8)
def rgb_profile(space: str, gamma: float = 0) -> bytes:
    """An ICC profile with the primaries of a CSS colour space, and a power curve or else sRGB's."""
    from coloraide import Color

    def fixed(*numbers: float) -> bytes:
        return struct.pack(f">{len(numbers)}i", *(round(number * 65536) for number in numbers))

    white = fixed(0.9642, 1, 0.8249)
    curve = b"para\0\0\0\0" + (b"\0\0\0\0" + fixed(gamma) if gamma else b"\0\3\0\0" + fixed(*_SRGB_CURVE))
    tags = {b"wtpt": b"XYZ \0\0\0\0" + white}
    for letter, primary in ((b"r", [1, 0, 0]), (b"g", [0, 1, 0]), (b"b", [0, 0, 1])):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(*Color(space, primary).convert("xyz-d50").coords())
        tags[letter + b"TRC"] = curve
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(body), len(content))
        body += content
    header = struct.pack(">I4xI12s12x4s28x12s48x", start + len(body), 0x04300000, b"mntrRGB XYZ ", b"acsp", white)
    return header + struct.pack(">I", len(tags)) + table + body


def _is_cmyk(image: Image.Image) -> bool:
    return image.mode == "CMYK"


def _suits(profile: bytes, image: Image.Image) -> bool:
    """A grey profile would take the colour out of a coloured picture. Pillow reads some grey files as RGBA."""
    if profile[16:20] != b"GRAY" or image.mode in _GREY_MODES or image.mode.startswith(("I", "F")):
        return True
    red, green, blue = image.convert("RGB").split()
    return red.tobytes() == green.tobytes() == blue.tobytes()


def _camera_says_adobe_rgb(image: Image.Image) -> bool:
    """Cameras embed no profile, and mark Adobe RGB as "R03"."""
    if image.format not in ("JPEG", "MPO") or ExifTags.IFD.Interop not in image.getexif().get_ifd(ExifTags.IFD.Exif):
        return False
    return image.getexif().get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03"


@lru_cache(maxsize=8)
def _transform(profile: bytes, cmyk: bool) -> ImageCms.ImageCmsTransform | None:
    mode = _PROFILE_MODES.get(profile[16:20].decode("latin-1"))
    if not mode or cmyk != (mode == "CMYK"):
        return None
    try:
        source, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        # The short cut that LittleCMS takes for grey is far out in the shadows.
        flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE
        return ImageCms.buildTransform(source, srgb, mode, "RGB", flags=flags)
    except (OSError, ImageCms.PyCMSError):
        return None
