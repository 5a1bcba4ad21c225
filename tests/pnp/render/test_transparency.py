import io
import shutil
import subprocess
import zlib

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from pnp.model.shapes import Bitmap, Face, Group, Paint, Placed, Shape, rectangle
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page

SQUARE = rectangle(10, 10, 30, 30)
SOLID = Shape(SQUARE, Paint(fill=(255, 0, 0)))
TRANSLUCENT = {
    "fill": Shape(SQUARE, Paint(fill=(255, 0, 0), fill_opacity=0.5)),
    "stroke": Shape(SQUARE, Paint(stroke=(0, 0, 255), stroke_opacity=0.5)),
    "group": Group([SOLID], opacity=0.5),
    "picture": Bitmap(1, 1, zlib.compress(b"\x40"), grey=True, alpha=zlib.compress(b"\x80")),
}


def by_pdfium(data):
    with pypdfium2.PdfDocument(data) as document:
        return document[0].render(scale=25.4 / 72).to_pil().convert("RGB")


def by_poppler(data):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed.")
    return Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "25.4", "-"], input=data)))


@pytest.mark.parametrize(("grey", "space"), [(False, "/DeviceRGB"), (True, "/DeviceGray")])
@pytest.mark.parametrize("kind", TRANSLUCENT)
def test_exactly_the_pages_with_transparency_declare_how_to_blend(kind, grey, space):
    node = TRANSLUCENT[kind]
    deep = Placed(Face(50, 50, [Placed(Face(50, 50, [node]))]))
    opaque = Placed(Face(50, 50, [SOLID, Bitmap(1, 1, zlib.compress(b"\x40"), grey=True)]))
    data = write_pdf([Page(50, 50, [shown]) for shown in (node, opaque, deep, deep, opaque, node)], grey=grey)
    group = {"/S": "/Transparency", "/CS": space}
    pages = PdfReader(io.BytesIO(data), strict=True).pages
    assert [page.get("/Group") for page in pages] == [group, None, group, group, None, group]


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
def test_grey_stays_grey_where_it_is_blended(render):
    image = render(write_pdf([Page(50, 50, list(TRANSLUCENT.values()))], grey=True))
    red, green, blue = (band.tobytes() for band in image.split())
    assert red == green == blue
    assert len(set(red)) > 2


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
@pytest.mark.parametrize("even_odd", [False, True])
def test_a_translucent_stroke_blends_with_the_fill_beneath_it(render, even_odd):
    paint = Paint(fill=(255, 255, 0), stroke=(0, 0, 255), width=12, stroke_opacity=0.4, even_odd=even_odd)
    data = write_pdf([Page(50, 50, [Shape(SQUARE, paint)])])
    image = render(data)
    for x, colour in {7: (153, 153, 255), 13: (153, 153, 102), 25: (255, 255, 0)}.items():
        assert image.getpixel((x, 25)) == pytest.approx(colour, abs=2)
