"""Quoting a PDF's own words, where only its author can tell whether it was cut rightly."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice

from pnp.faces.pdfs.pages import PdfPages
from pnp.model.paper import Area
from pnp.render.pdf import faces_pdf
from pnp.render.pixels import placed_letters
from pnp.sources.finished.grid_cutting import CutCard
from pnp.sources.finished.page_ink import MOST_LETTERS, holds
from referee.base.prose import some_of

_LONGEST, _MOST_PAGES = 40, 10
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


def left_out_remark(pages: PdfPages, cells: Mapping[int, list[Area]]) -> str:
    """Of the words that lie outside the `cells` of each page."""
    lines = (line for page in islice(cells, _MOST_PAGES) for line in _lines(pages, page, cells[page], inside=False))
    # A header is on every page, and matters least.
    counts = Counter(re.sub(r"(?i)page \d+( of \d+)?", "", line).strip() for line in lines)
    quoted = [f'"{_shortened(line)}"' for line in sorted(counts, key=counts.__getitem__) if line.strip("0123456789/ ")]
    return f"Words outside the cards are left out: {some_of(quoted, 5)}." if quoted else ""


def _words(pages: PdfPages, page: int, cell: Area) -> str:
    return _shortened(" ".join(_lines(pages, page, [cell], inside=True)))


def _lines(pages: PdfPages, page: int, cells: list[Area], inside: bool) -> list[str]:
    letters = placed_letters(faces_pdf([pages.page(page).face]), MOST_LETTERS)
    text = "".join(
        letter if letter.isspace() or inside == any(holds(cell, box) for cell in cells) else "\n"
        for letter, box in letters
    )
    return [line for each in text.splitlines() if (line := "".join(filter(str.isprintable, " ".join(each.split()))))]


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rstrip()}…"
