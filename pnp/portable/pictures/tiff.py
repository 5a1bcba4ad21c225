"""The pixels of a compressed TIFF. Pillow reads its tags, and a TIFF that is not compressed."""

import io
import zlib
from itertools import product

from PIL import TiffImagePlugin as tiff

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.coder import DONE, Coder
from pnp.portable.pictures.raw_modes import REVERSED_BITS, pixel_bits, row_bytes, unpacked, unreadable
from referee.base import limits

_LZW, _PACKBITS, _DEFLATE = 5, 32773, (8, 32946)
_YCBCR, _DIFFERENCES = 6, 2
# The predictors that are undone, each with its bits to a level.
_UNDONE = ((_DIFFERENCES, 8), (_DIFFERENCES, 16))


class TiffDecoder(Coder):
    def decode(self, data: bytes) -> tuple[int, int]:
        rawmode, _, offset = self.arguments
        tags, file = tiff.ImageFileDirectory_v2(data[: 16 if b"+" in data[2:4] else 8]), io.BytesIO(data)
        file.seek(offset)
        tags.load(file)
        way, predictor, bits = (
            tags[tiff.COMPRESSION],
            tags.get(tiff.PREDICTOR, 1),
            tags.get(tiff.BITSPERSAMPLE, (1,))[0],
        )
        planar = tags.get(tiff.PLANAR_CONFIGURATION, 1) != 1 and tags.get(tiff.SAMPLESPERPIXEL, 1) > 1
        rare = planar or tags.get(tiff.PHOTOMETRIC_INTERPRETATION) == _YCBCR
        if rare or way not in (_LZW, _PACKBITS, *_DEFLATE) or (predictor != 1 and (predictor, bits) not in _UNDONE):
            raise unreadable("a kind of TIFF")
        little = tags.prefix == tiff.II
        (width, height), tiled = self.size, tiff.TILEOFFSETS in tags
        across = tags[tiff.TILEWIDTH] if tiled else width
        down = tags[tiff.TILELENGTH] if tiled else min(height, tags.get(tiff.ROWSPERSTRIP, height))
        if not 0 < across * down <= limits.PICTURE_PIXELS:
            raise OSError("its tiles have no possible size")
        starts = tags[tiff.TILEOFFSETS if tiled else tiff.STRIPOFFSETS]
        lengths = tags[tiff.TILEBYTECOUNTS if tiled else tiff.STRIPBYTECOUNTS]
        for number, (top, left) in enumerate(product(range(0, height, down), range(0, width, across))):
            codes, rows = data[starts[number] : starts[number] + lengths[number]], min(down, height - top)
            if tags.get(tiff.FILLORDER) == 2:
                codes = codes.translate(REVERSED_BITS)
            levels = _expanded(codes, way, (line := row_bytes(rawmode, across)) * rows)
            if predictor == _DIFFERENCES and way != _PACKBITS:
                call("undoDifferences", levels, line, pixel_bits(rawmode) // 8, bits == 16, little)
            if bits == 16 and not little and not rawmode.endswith("BS"):
                # Pillow expects the low byte first, as libtiff gives it.
                levels[::2], levels[1::2] = levels[1::2], levels[::2]
            self.image.paste(
                unpacked(levels, self.mode, rawmode, (across, rows)), (left, top, left + across, top + rows)
            )
        return DONE


def _expanded(codes: bytes, way: int, length: int) -> bytearray:
    if way in _DEFLATE:
        try:
            made = len(levels := bytearray(zlib.decompressobj().decompress(codes, length)))
        except zlib.error:
            raise OSError("broken data stream when reading image file") from None
    else:
        levels = bytearray(length)
        made = call("expandLzw", codes, levels, 8, True) if way == _LZW else call("expandPackBits", codes, levels)
    if made < length:
        raise OSError("image file is truncated")
    return levels
