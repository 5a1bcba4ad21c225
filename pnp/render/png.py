"""A face as pixels. It goes through the PDF writer, so it is exactly what would print."""

import threading

import pypdfium2
from PIL import Image

from pnp.model.shapes import Face, Placed, move
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page

# PDFium may not be entered by two threads at once.
_PDFIUM = threading.Lock()


def face_images(faces: list[Face], dpi: float, grey: bool = False) -> list[Image.Image]:
    """Each face with its bleed."""
    pages = [
        Page(face.width + 2 * face.bleed, face.height + 2 * face.bleed, [Placed(face, move(face.bleed, face.bleed))])
        for face in faces
    ]
    if not pages:
        return []
    data = write_pdf(pages, grey=grey)
    with _PDFIUM, pypdfium2.PdfDocument(data) as document:
        # PDFium rounds a page's size up, so a hair less keeps 750 pixels from becoming 751.
        return [page.render(scale=dpi / 72 * 0.99999).to_pil().convert("RGB") for page in document]
