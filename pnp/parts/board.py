"""A board: one large face, drawn from a file in boards/."""

from pnp.model.piece import Piece
from pnp.parts.board_sections import split
from pnp.parts.template_data import board_fields
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Part

_SPACE, _BORDER = 22, 10


def make(part: Part, shop: Workshop) -> list[Piece]:
    board = board_fields(shop.kit.board(part.text("board", shop.game.name)))
    size = part.size((board["columns"] * _SPACE + 2 * _BORDER, board["rows"] * _SPACE + 2 * _BORDER))
    face = shop.face(part.text("front", "board.svg.j2"), size, part, board=board)
    whole = Piece(part.name, part.name, face, qty=part.copies)
    # Rulebooks picture the whole board, even where it prints in sections.
    shop.pieces.append(Piece(part.name, part.name, face, qty=0))
    return split(whole, shop.options.paper_size, lambda name, size, **values: shop.face(name, size, part, **values))
