"""The inks of a CMYK JPEG, which only PDFium decodes here."""

import io

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from pnp.portable.pictures.pixels import Pixels, Size
from pnp.portable.pictures.raw_modes import unpacked

# PDFium gives only red, green and blue. So the file is read twice, as if its inks made those colours in these ways.
_FIRST_THREE, _LAST_THREE = b"{pop}", b"{4 -1 roll pop}"


def inks(data: bytes, size: Size) -> Pixels:
    pixels = _three_bands(data, size, _FIRST_THREE).picked("CMYK", (0, 1, 2, 2))
    pixels.putband(_three_bands(data, size, _LAST_THREE).getband(2), 3)
    # Adobe's programs store no ink as 255, and Pillow takes every file for theirs.
    return pixels.chop_invert()


def _three_bands(data: bytes, size: Size, program: bytes) -> Pixels:
    writer = PdfWriter()

    def dictionary(entries: str) -> DictionaryObject:
        return DictionaryObject.read_from_stream(io.BytesIO(f"<<{entries}>> ".encode()), writer)

    def stream(content: bytes, entries: str = "") -> str:
        made = DecodedStreamObject()
        made.set_data(content)
        made.update(dictionary(entries))
        return f"{writer._add_object(made).idnum} 0 R"

    function = stream(program, f"/FunctionType 4 /Domain [{'0 1 ' * 4}] /Range [{'0 1 ' * 3}]")
    space = f"/ColorSpace [/DeviceN [/A /B /C /D] /DeviceRGB {function}] /BitsPerComponent 8"
    image = stream(data, f"/Subtype /Image /Filter /DCTDecode /Width {size[0]} /Height {size[1]} {space}")
    page = writer.add_blank_page(1, 1)
    page.update(dictionary(f"/Contents {stream(b'/I Do')}"))
    page[NameObject("/Resources")] = dictionary(f"/XObject <</I {image}>>")
    writer.write(file := io.BytesIO())
    try:
        with pypdfium2.PdfDocument(file.getvalue()) as document:
            bitmap = next(document[0].get_objects()).get_bitmap()
            return unpacked(memoryview(bitmap.buffer).cast("B"), "RGB", bitmap.mode, size, bitmap.stride)
    except pypdfium2.PdfiumError:
        raise OSError("broken data stream when reading image file") from None
