"""Grey pictures of more than 8 bits, which Pillow would clip to white."""

import sys
from typing import cast

from PIL import Image, ImageChops, TiffImagePlugin

from pnp.faces.values import Caveat

_BITS, _PHOTOMETRIC, _SAMPLE_FORMAT = 258, 262, 339
_STRETCHED = Caveat(
    "holds measurements rather than shades, so its lowest value prints black and its highest white.",
    "Set its contrast in a picture program, and save it as PNG.",
)

# Pillow has no mode for a TIFF of 16-bit grey and alpha, so its four bytes are read as if they were RGBA.
for _order in (TiffImagePlugin.II, TiffImagePlugin.MM):
    TiffImagePlugin.OPEN_INFO.setdefault((_order, 1, (1,), 1, (16, 16), (2,)), ("RGBA", "RGBA"))


def is_deep_grey(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F")) or getattr(image, "tag_v2", {}).get(_BITS) == (16, 16)


def eight_bit_grey(image: Image.Image) -> tuple[Image.Image, list[Caveat]]:
    """An L or LA picture, from one as it was opened."""
    if isinstance(image, TiffImagePlugin.TiffImageFile) and image.mode == "RGBA":
        little = sys.byteorder == "little" if image.use_load_libtiff else image.tag_v2.prefix == TiffImagePlugin.II
        return Image.merge("LA", image.split()[little::2]), []
    tags = getattr(image, "tag_v2", {})
    levels = image.convert("F")
    black, white, caveats = 0.0, 2.0 ** tags.get(_BITS, (16,))[0] - 1, []
    if image.mode == "F" or white > 65535 or tags.get(_SAMPLE_FORMAT, (1,))[0] != 1:
        lowest, highest = cast(tuple[float, float], levels.getextrema())
        if image.mode == "F" and lowest > -0.1 and highest < 1.1:
            white = 1
        elif lowest >= 0 and highest <= 255:
            white = 255
        else:
            black, white, caveats = lowest, max(highest, lowest + 1e-6), [_STRETCHED]
    scale = 255 / (white - black)
    grey = levels.point(lambda level: level * scale + (0.5 - black * scale)).convert("L")
    if tags.get(_PHOTOMETRIC) == 0:
        grey = ImageChops.invert(grey)
    if isinstance(clear := image.info.get("transparency"), int):
        grey.putalpha(image.convert("I").point([255 * (level != clear) for level in range(65536)], "L"))
    return grey, caveats
