"""Telling which parts of a large print are no larger than usual."""

import math
from collections.abc import Mapping, Sequence

from pnp.faces.scaling import LARGE_PRINT
from pnp.model.piece import MadePart, Piece
from pnp.model.shapes import texts_in
from pnp.parts.context import Context
from pnp.parts.job import PartJob
from referee.base.prose import listed


def not_enlarged(context: Context, made: Mapping[str, MadePart], printed: Sequence[Piece]) -> list[str]:
    """A remark, if there are any."""
    if not context.options.large:
        return []
    parts = context.game.parts
    grown = {part.name for part in parts if part["large-size"] or PartJob(part, (), made, context).is_resized}
    grown |= {part.name for part in parts if part.traits.is_container or part.values.get("space-for") in grown}
    titles = [
        part.title
        for part in parts
        if part.name not in grown
        and (pieces := [piece for piece in printed if piece.part == part.name])
        and not _has_large_print(pieces)
    ]
    return [f"Large print does not enlarge these: {listed(dict.fromkeys(titles))}."] * bool(titles)


def _has_large_print(pieces: Sequence[Piece]) -> bool:
    """A template may have a large version of its own, which shows in the size of most of its letters."""
    lengths = [
        (len(text.content), text.size * math.hypot(*matrix[:2]) >= LARGE_PRINT * 0.999)
        for piece in pieces
        for text, matrix in texts_in(piece.front.nodes)
    ]
    return 2 * sum(length for length, is_large in lengths if is_large) > sum(length for length, _ in lengths)
