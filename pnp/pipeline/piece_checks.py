"""Whether there are pieces to print, not too many, and none too large for the paper."""

from collections.abc import Sequence

from pnp.model.paper import fits_paper
from pnp.model.piece import Piece
from pnp.parts.context import Context
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place


def check_any(context: Context, pieces: Sequence[Piece]) -> None:
    if not pieces:
        remedy = "Give at least one card a quantity above 0."
        context.log.add(
            Fault(Place(context.data.cards[0].file if context.data.cards else ""), "There is nothing to print.", remedy)
        )


def check_count(pieces: Sequence[Piece], sets: int = 1) -> None:
    check_limit(sets * sum(piece.qty for piece in pieces), limits.PIECES, "pieces")


def check_limit(number: int, limit: int, things: str) -> None:
    if number > limit:
        problem = f"This build has {number:,} {things}, and the limit is {limit:,}."
        raise FaultError(Fault(Place(), problem, "Print fewer sets at a time, or lower the quantities."))


def check_sizes(context: Context, pieces: Sequence[Piece], sets: int) -> None:
    options = context.options
    check_count(pieces, sets)
    sizes = {(piece.part, piece.front.width, piece.front.height): piece for piece in pieces if not piece.is_page}
    for (part, width, height), piece in sizes.items():
        if not fits_paper(piece, options.paper_size, options.backs == "fold"):
            problem = f'A piece of "{part}" is {width:g} × {height:g} mm, and does not fit on {options.paper} paper.'
            remedy = "Make it smaller, or use larger --paper" + " or other --backs" * (options.backs == "fold")
            context.log.add(Fault(Place(context.game.file), problem, f"{remedy}."))
