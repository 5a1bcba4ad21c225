"""A JPEG in CMYK or with a small flaw. The package from npm refuses those, and PDFium reads them as Pillow does."""

from pnp.portable.pictures.pixels import Pixels, Size
from pnp.render.pixels import first_picture

_SPACES = {"L": b"/DeviceGray", "RGB": b"/DeviceRGB", "CMYK": b"[/DeviceN [/A /B /C /D] /DeviceRGB 5 0 R]"}
# PDFium gives only red, green and blue. So CMYK is read twice, as if its inks made those colours in these ways.
_FIRST_THREE, _LAST_THREE = b"{pop}", b"{4 -1 roll pop}"
# It needs no table of its objects' places, which PDFium works out.
_HOLDER = b"""%%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Count 1 /Kids [3 0 R]>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /Contents 4 0 R /Resources <</XObject <</I 6 0 R>>>>>> endobj
4 0 obj <</Length 5>> stream
/I Do
endstream endobj
5 0 obj <</FunctionType 4 /Domain [0 1 0 1 0 1 0 1] /Range [0 1 0 1 0 1] /Length %d>> stream
%b
endstream endobj
6 0 obj <</Subtype /Image /Filter /DCTDecode /Width %d /Height %d /BitsPerComponent 8
/ColorSpace %b /Length %d>> stream
%b
endstream endobj
trailer <</Root 1 0 R>>
"""


def read_by_pdfium(data: bytes, mode: str, size: Size) -> Pixels:
    if mode != "CMYK":
        return _three_bands(data, size, _SPACES[mode]).convert(mode)
    first, last = (_three_bands(data, size, _SPACES[mode], program) for program in (_FIRST_THREE, _LAST_THREE))
    pixels = first.picked("CMYK", (0, 1, 2, 2))
    pixels.putband(last.getband(2), 3)
    # Adobe's programs store no ink as 255, and Pillow takes every file for theirs.
    return pixels.chop_invert()


def _three_bands(data: bytes, size: Size, space: bytes, program: bytes = b"") -> Pixels:
    image = first_picture(_HOLDER % (len(program), program, *size, space, len(data), data))
    if not image or image.size != size:
        raise OSError("broken data stream when reading image file")
    return Pixels("RGB", size, bytearray(image.tobytes()))
