"""Telling which back a PDF's first card got, since only its author knows whether that is the right one."""

from textwrap import shorten

from pnp.faces.pdfs.pages import PdfPages
from pnp.model.paper import Area
from pnp.render.pdf import faces_pdf
from pnp.render.pixels import text_within
from pnp.sources.finished.grid_cutting import CutCard

_ORDERS = {
    "mirrored": "Each has its own back, mirrored from left to right",
    "same": "Each has its own back, in the same order as the fronts",
    "beside": "Each has its own back, from the cell on its right",
}


def pairing_remark(pages: PdfPages, cuts: list[tuple[int, int, CutCard]], order: str) -> str:
    """`cuts` have the pages of each card's front and back. There is no remark if the cards share one back."""
    page, back, first = cuts[0]
    if not first.back or len({(back, cut.back) for _, back, cut in cuts}) == 1 < len(cuts):
        return ""
    front_words, back_words = _words(pages, page, first.front), _words(pages, back, first.back)
    example = f': behind "{front_words}" is "{back_words}"' * bool(front_words and back_words)
    return f"{_ORDERS[order]}{example}." + " If that is wrong, add --back-order same." * (order == "mirrored")


def _words(pages: PdfPages, page: int, cell: Area) -> str:
    box = (cell.x, cell.y, cell.x + cell.width, cell.y + cell.height)
    words = text_within(faces_pdf([pages.page(page).face]), box).split()
    return shorten("".join(filter(str.isprintable, " ".join(words))), 40, placeholder="…").removeprefix("…")
