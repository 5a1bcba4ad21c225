"""Pages to a PDF file. The same pages give the same bytes."""

import io
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pydyf

from pnp.model.shapes import POINT
from pnp.render.content import Content
from pnp.render.objects import Objects
from pnp.sheets.pages import Page

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "": "/Simplex"}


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
    objects = Objects()
    pdf = objects.pdf
    content = Content(objects, grey, (page.nodes for page in pages))
    alike: dict[bytes, bytes] = {}
    for page in pages:
        width, height = round(page.width / POINT, 3), round(page.height / POINT, 3)
        operators, used = content.stream(page.nodes, f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {height} cm\n")
        # Empty sides are all alike.
        contents = alike.get(operators) or objects.stream(operators)
        if not page.parts and not page.entries:
            alike[operators] = contents
        entries = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": f"[0 0 {width} {height}]",
            "Resources": objects.resources(used),
            "Contents": contents,
        }
        pdf.add_page(pydyf.Dictionary(entries))
        on_page()
    content.fonts.embed()
    if bookmarks:
        outline = objects.add(Type="/Outlines", Count=len(bookmarks))
        _add_bookmarks(objects, outline, bookmarks, pdf.page_references)
        pdf.catalog.update(Outlines=outline.reference, PageMode="/UseOutlines")
    preferences = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": _DUPLEX[flip], "DisplayDocTitle": "true"})
    pdf.catalog.update(ViewerPreferences=preferences, Lang=pydyf.String(language.replace("_", "-")))
    pdf.info.update(Title=pydyf.String(title), Producer=pydyf.String("pnp-toolkit"))
    file = io.BytesIO()
    pdf.write(file, compress=True)
    return file.getvalue()


def _add_bookmarks(objects: Objects, parent: Any, bookmarks: Sequence[Bookmark], pages: Sequence[bytes]) -> None:
    previous = None
    for title, page, children in bookmarks:
        item = objects.add(Title=pydyf.String(title), Parent=parent.reference, Dest=pydyf.Array([pages[page], "/Fit"]))
        if previous:
            previous["Next"], item["Prev"] = item.reference, previous.reference
        if children:
            item["Count"] = -len(children)
            _add_bookmarks(objects, item, children, pages)
        parent.setdefault("First", item.reference)
        parent["Last"], previous = item.reference, item
