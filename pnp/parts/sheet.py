"""A page to write on or to read, which is not cut."""

from pnp.model.paper import PAGE_CONTENT
from pnp.model.piece import Piece
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Part


def make(part: Part, shop: Workshop) -> list[Piece]:
    size = part.size(PAGE_CONTENT)
    front = shop.face(part.text("front", f"{part.name}.svg.j2"), size, part)
    back = shop.face(part.text("back"), size, part) if part.text("back") else None
    return [Piece(part.name, part.name, front, back, part.copies, is_page=True)]
