"""Where the rest of a row is printed, if its front does not show it all."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.faces.fields import Design, rows_in
from pnp.faces.renderer import Drawn, FaceRenderer, Recipe
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.parts.blank_designs import blanked
from pnp.parts.job import for_design
from referee.kit import Card


class SecondFace(NamedTuple):
    face: Face
    is_back: bool


def second_face(
    card: Card, front: Face, pieces: Sequence[Piece], drawn: Sequence[Drawn], renderer: FaceRenderer
) -> SecondFace | None:
    """Its back, as with a flashcard; or else another piece, as with a pair or a domino. It may log faults."""
    recipes = dict(drawn)
    backs = [SecondFace(piece.back, True) for piece in pieces if piece.front is front and piece.back]
    others = [SecondFace(piece.front, False) for piece in pieces if piece.front is not front]
    drawn_ones = (each for each in (*backs, *others) if each.face in recipes)
    return next((each for each in drawn_ones if _shows_cells(card, recipes[each.face], renderer)), None)


def _shows_cells(card: Card, recipe: Recipe, renderer: FaceRenderer) -> bool:
    """A back that a whole deck shares is the same for a blank card."""
    if all(row.card.id != card.id for row in rows_in(recipe.values)):
        return False
    values = {name: value for name, value in recipe.values.items() if name not in ("card", "part")}
    blank = blanked(Design(card.id, 1, recipe.values["card"], card, values), {})
    return renderer.write(recipe) != renderer.write(for_design(recipe, blank))
