"""Decks, tiles and tokens: a rectangle for each row or item."""

from pnp.model.options import CARD_SIZES, Size
from pnp.model.piece import Piece
from pnp.model.shapes import INK, POINT, Face, SetMark, move
from pnp.parts.workshop import Design, Workshop
from pnp.sources.game_file import Part

# Each kind's size, front and back where the part names none.
_STOCK: dict[str, tuple[Size, str, str]] = {
    "deck": (CARD_SIZES["poker"], "card.svg.j2", "back.svg.j2"),
    "tiles": ((30, 30), "tile.svg.j2", ""),
    "tokens": ((18, 18), "token.svg.j2", ""),
}


def make(part: Part, shop: Workshop) -> list[Piece]:
    return pieces_of(part, shop, shop.designs(part))


def pieces_of(part: Part, shop: Workshop, designs: list[Design]) -> list[Piece]:
    stock_size, stock_front, stock_back = _STOCK[part.kind]
    size, front = part.size(stock_size), part.text("front", stock_front)
    back = "" if shop.options.backs == "none" and not shop.game.file else part.text("back", stock_back)
    own_cuts = part.text("cut") == "own"
    bleed = 0 if own_cuts else shop.options.bleed
    backs: dict[str, Face] = {}
    pieces = []
    for design in designs:
        face = shop.face(front, size, part, design, bleed=bleed)
        if not face.marks and part.kind != "tokens":
            face.marks = (SetMark(move(size[0] - 2, size[1] - 1.5), 6 * POINT, INK, 1, short=size[0] < 40),)
        reverse = None
        if back:
            svg = shop.render(back, part, design, width=size[0], height=size[1], bleed=bleed)
            reverse = backs.get(svg) or backs.setdefault(svg, shop.paint(svg, size, design.card, bleed))
        pieces.append(Piece(part.name, design.id, face, reverse, design.qty, own_cuts))
    return pieces
