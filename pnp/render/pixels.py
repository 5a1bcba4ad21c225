"""The pages of a PDF as pixels."""

import sys
import threading
from contextlib import suppress

import pypdfium2
from PIL import Image

# PDFium may not be entered by two threads at once.
_PDFIUM = threading.Lock()

Letter = tuple[float, float, float, float]


def page_images(pdf: bytes, dpi: float) -> list[Image.Image]:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        # PDFium rounds a page's size up, so a hair less keeps 750 pixels from becoming 751.
        return [page.render(scale=dpi / 72 * 0.99999).to_pil().convert("RGB") for page in document]


def page_image(pdf: bytes, index: int, pixels: int) -> Image.Image | None:
    """One page, with so many pixels along its longer side; None if there is no such page."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        if not 0 <= index < len(document):
            return None
        page = document[index]
        return page.render(scale=pixels / max(page.get_size())).to_pil().convert("RGB")  # type: ignore[no-any-return]


def first_picture(pdf: bytes) -> Image.Image | None:
    """The pixels of the picture that the first page begins with; None if they cannot be decoded."""
    with suppress(pypdfium2.PdfiumError, StopIteration), _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return next(document[0].get_objects()).get_bitmap().to_pil().convert("RGB")  # type: ignore[no-any-return]
    return None


def placed_letters(pdf: bytes, most: int) -> list[tuple[str, Letter]]:
    """The first page's letters, each with its left, top, right and bottom in millimetres."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        height, text = document[0].get_height(), document[0].get_textpage()
        indexes = range(min(text.count_chars(), most))
        letters = [(pypdfium2.raw.FPDFText_GetUnicode(text, index), text.get_charbox(index)) for index in indexes]
    unit = 25.4 / 72
    return [
        (chr(min(code, sys.maxunicode)), (x * unit, (height - top) * unit, right * unit, (height - y) * unit))
        for code, (x, y, right, top) in letters
    ]
