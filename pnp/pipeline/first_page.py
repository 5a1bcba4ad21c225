"""The page that says what is inside, how to print it and how to put it together."""

from collections.abc import Sequence
from itertools import groupby

from pnp.faces.lettering import shaped
from pnp.faces.sandbox import Fields
from pnp.faces.values import DrawingError
from pnp.model.paper import PAGE_CONTENT
from pnp.model.piece import Piece
from pnp.model.shapes import POINT, Face
from pnp.parts.workshop import Workshop
from pnp.sheets.pages import Page
from pnp.sources.game_file import PAGE_KINDS, Part
from pnp.text.fitting import wrap


def first_page(shop: Workshop, pieces: Sequence[Piece], pages: Sequence[Page], sheets: int, sets: int) -> Face:
    """`pages` is the whole document, this page included."""
    first_set = min((page.set for page in pages if page.set), default=0)
    contents = []
    for part in shop.game.parts:
        if own := [piece for piece in pieces if piece.part == part.name]:
            numbers = [n for n, page in enumerate(pages, 1) if part.name in page.parts and page.set in (0, first_set)]
            contents.append(
                Fields(
                    title=part.title,
                    kind=part.kind,
                    count=_count(part, own),
                    first=numbers[0],
                    pages=_span(numbers),
                    assemble=part.text("assemble"),
                    in_sections=part.kind == "board" and len(own) > 1,
                    per_class=part.per_class,
                )
            )
    backs = [n for n, page in enumerate(pages, 1) if page.entries and page.entries[0].side == "back"]
    options = shop.options

    def count_lines(text: str, width: float, points: float) -> int:
        try:
            return len(wrap(shaped(shop.typesetter(), str(text)), width / (points * POINT)))
        except DrawingError:
            return 1  # The text box reports it.

    return shop.face(
        "first-page.svg.j2",
        PAGE_CONTENT,
        count_lines=count_lines,
        contents=sorted(contents, key=lambda row: row["first"]),
        printing=Fields(
            paper=options.paper.capitalize(),
            backs=options.backs if any(piece.back and not piece.is_page for piece in pieces) else "none",
            two_sided=options.backs == "duplex" and len(pages) > sheets,
            flip=options.flip,
            pages=len(pages),
            sheets=sheets,
            sets=sets,
            pupils=options.pupils,
            before_backs=_span(range(1, backs[0])) if backs else "",
            front_pages=_span([n - len(backs) for n in backs]),
            back_pages=_span(backs),
        ),
    )


def _count(part: Part, pieces: Sequence[Piece]) -> int:
    """How many there are once pages, sections and layers have been put together."""
    if part.kind in (*PAGE_KINDS, "board"):
        return pieces[0].qty
    return sum(piece.qty for piece in pieces) // (2 if part.kind in ("spinner", "dial") else 1)


def _span(numbers: Sequence[int]) -> str:
    """From the first page to the last, since what lies between is only their other sides."""
    return "–".join(str(number) for number, _ in groupby((numbers[0], numbers[-1]))) if numbers else ""
