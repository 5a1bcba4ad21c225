"""A board: one large face, drawn from a file in boards/."""

from pnp.model.game import Traits
from pnp.model.piece import MadePart, Piece
from pnp.parts import settings
from pnp.parts.board_sections import split
from pnp.parts.game_data import board_fields
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind

_SPACE, _BORDER = 22, 10


def make(job: PartJob) -> MadePart:
    part, context = job.part, job.context
    board = board_fields(context.kit.board(part["board"] or context.game.name), context.log)
    size = part["size"] or (board["columns"] * _SPACE + 2 * _BORDER, board["rows"] * _SPACE + 2 * _BORDER)
    whole = Piece(part.name, part.name, job.face(part["front"], size, board=board), qty=part.copies)
    return MadePart(split(whole, context.options.paper_size, job.face), [job.flat_lot(part.copies, size)], whole)


KIND = Kind(make, Traits(order=50), {"board": settings.text(), "front": settings.text("board.svg.j2")})
