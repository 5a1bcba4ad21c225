"""PDFs as other people might make them."""

import io
import re

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import pnp
from tests.support.prints import Printed

A4, POKER = (210, 297), (63.5, 88.9)
RED, BLUE = (200, 30, 30), (30, 60, 200)


def grid_pdf(pages, paper=A4, card=POKER, grid=(3, 3), gap=0, shift=(0, 0), bleed=0, filled=True, marks=True):
    """Each page is a list of words in reading order, with "" for an empty cell. A card has a blue top left corner."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(paper[0] * mm, paper[1] * mm), invariant=1)
    (width, height), (columns, rows) = card, grid
    left = (paper[0] - columns * (width + gap) + gap) / 2 + shift[0]
    top = (paper[1] + rows * (height + gap) - gap) / 2 - shift[1]
    for words in pages:
        canvas.scale(mm, mm)
        canvas.setLineWidth(0.2)
        cells = [(left + n % columns * (width + gap), top - n // columns * (height + gap) - height) for n in range(99)]
        cards = [(word, x, y) for word, (x, y) in zip(words, cells, strict=False) if word]
        canvas.setFillColorRGB(*(level / 255 for level in RED))
        for _, x, y in cards:
            canvas.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed, stroke=not filled, fill=filled)
        for word, x, y in cards:
            canvas.setFillColorRGB(*(level / 255 for level in BLUE))
            canvas.rect(x + 3, y + height - 13, 10, 10, stroke=0, fill=1)
            canvas.setFillGray(1 if filled else 0)
            canvas.setFont("Helvetica", 6)
            canvas.drawCentredString(x + width / 2, y + height / 2, word)
        if marks and grid != (1, 1):
            canvas.setFillGray(0)
            canvas.setFont("Helvetica", 2.5)
            canvas.drawString(left + 3, top + 2, "Someone's game, with a long line of small print above its cards")
            for x in (cell[0] + side for cell in cells[:columns] for side in (0, width)):
                canvas.line(x, top, x, paper[1])
            for y in (cell[1] + side for cell in cells[: columns * rows : columns] for side in (0, height)):
                canvas.line(0, y, left, y)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def card_pdf(*words, size=POKER):
    """One card a page."""
    return grid_pdf([[word] for word in words], paper=size, card=size, grid=(1, 1))


def stream(data, entries=""):
    data = data if isinstance(data, bytes) else data.encode("latin-1")
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode("latin-1"), len(data), data)


def raw_pdf(page, *objects, tree="/MediaBox[0 0 180 252]", catalog=""):
    """One page, written by hand. The further objects are numbered from 4."""
    own = f"<</Type/Catalog/Pages 2 0 R{catalog}>>", f"<</Type/Pages/Kids[3 0 R]/Count 1{tree}>>"
    data, places = b"%PDF-1.7\n", []
    for number, body in enumerate((*own, f"<</Type/Page/Parent 2 0 R{page}>>", *objects), 1):
        places.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body if isinstance(body, bytes) else body.encode("latin-1"))
    size = len(places) + 1
    end = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (size, len(data))
    return data + b"xref\n0 %d\n0000000000 65535 f \n" % size + b"".join(places) + end


def colour_at(printed, piece, x, y):
    """Millimetres from a piece's top left."""
    scale = 150 / 25.4
    return printed.image(piece["page"], 150).getpixel((int((piece["x"] + x) * scale), int((piece["y"] + y) * scale)))


def is_near(colour, other):
    return max(abs(a - b) for a, b in zip(colour, other, strict=True)) < 14


def build_pdf(folder, data, **options):
    (folder / "Their game.pdf").write_bytes(data)
    built = pnp.build(folder / "Their game.pdf", out=folder / "out", **options)
    return Printed(built.pdf, built.warnings)


def advised(fault):
    """The options that its remedy gives."""
    return dict(re.findall(r"--(grid|size|gap|corner) (\d[\dx,.]*\d)", fault.remedy))
