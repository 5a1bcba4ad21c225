"""Pages to a PDF file. The same pages give the same bytes."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.model.shapes import POINT, Face, Placed, move
from pnp.render.content import Content
from pnp.render.joining import joined
from pnp.render.objects import Objects
from pnp.sheets.pages import Page

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "": "Simplex"}


class Bookmark(NamedTuple):
    """`page` counts from 0."""

    title: str
    page: int
    children: "Sequence[Bookmark]" = ()


def write_pdf(
    pages: Sequence[Page],
    *,
    title: str = "",
    language: str = "en",
    grey: bool = False,
    flip: str = "",
    bookmarks: Sequence[Bookmark] = (),
    on_page: Callable[[], None] = lambda: None,
) -> bytes:
    """`flip` is the edge that a viewer's print window should offer for two-sided printing, if any."""
    # ReportLab takes as long to load as a small deck takes to draw.
    from pnp.render.pdf_file import PdfFile

    preferences = {"PrintScaling": "None", "Duplex": _DUPLEX[flip], "DisplayDocTitle": "true"}
    file = PdfFile(title, language.replace("_", "-"), preferences)
    for bookmark, level in _in_reading_order(bookmarks):
        file.add_bookmark(bookmark.title, bookmark.page, level)
    objects = Objects(file)
    content = Content(objects, grey, (page.nodes for page in pages), lambda face: faces_pdf([face], grey))
    # Left to itself, Acrobat blends in CMYK, which shifts every colour on the page.
    blending = {"S": "/Transparency", "CS": "/DeviceGray" if grey else "/DeviceRGB"}
    alike: dict[bytes, Any] = {}
    for page in pages:
        width, height = round(page.width / POINT, 3), round(page.height / POINT, 3)
        operators, used = content.stream(joined(page.nodes), f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {height} cm\n")
        if grey and objects.has_imported(used):
            # Its colours are not ours to rewrite, so the page is greyed from above, and stays vectors.
            used.add(state := objects.desaturating())
            operators = b"q %bQ /%b gs 1 g 0 0 %.3f %.3f re f\n" % (operators, state.encode(), width, height)
        # Empty sides are all alike.
        contents = alike.get(operators) or file.stream(operators)
        if not page.parts and not page.entries:
            alike[operators] = contents
        group = blending if objects.has_transparency(used) else None
        file.add_page(width, height, Contents=contents, Resources=objects.resources(used), Group=group)
        on_page()
    content.fonts.embed()
    return file.finish()


def faces_pdf(faces: Sequence[Face], grey: bool = False) -> bytes:
    """A page for each face, with its bleed."""
    pages = [
        Page(face.width + 2 * face.bleed, face.height + 2 * face.bleed, [Placed(face, move(face.bleed, face.bleed))])
        for face in faces
    ]
    return write_pdf(pages, grey=grey)


def _in_reading_order(bookmarks: Sequence[Bookmark], level: int = 0) -> Iterator[tuple[Bookmark, int]]:
    for bookmark in bookmarks:
        yield bookmark, level
        yield from _in_reading_order(bookmark.children, level + 1)
