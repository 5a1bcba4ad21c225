"""A finished picture as a whole card: <image fit="card">."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.faces.pictures.card_fit import card_fit
from pnp.faces.pictures.pdf_picture import PdfPicture
from pnp.faces.pictures.picture import Picture
from pnp.faces.values import DrawingError, choice, numbers, within_reach
from pnp.model.paper import Area
from pnp.model.shapes import CarriedEdges, Face, Matrix, Node, Placed, move, then
from referee.base.picture_names import is_workbook_picture

_MUCH = 0.06
_LOW_INK = "Printed pale all over for --ink low, the words too"


class CardPicture(NamedTuple):
    """`width` is what the whole picture takes. `remarks` say what was done to it, and are no warnings."""

    nodes: list[Node]
    width: float
    warnings: list[DrawingError]
    remarks: list[str]


def card_picture(
    picture: Picture | PdfPicture,
    attributes: Mapping[str, str],
    box: tuple[float, ...],
    bleed: float,
    ink: str,
    whole: bool,
) -> CardPicture:
    """The trim is the box, whatever the bleed. Raises DrawingError."""
    x, y, width, height = box
    if min(width, height) < 1:
        raise DrawingError("This picture has no room.", "Give it a width and a height in the template.")
    face, cut = picture.shown(max(width, height)), _read_cut(attributes.get("cut", ""))
    page = picture if isinstance(picture, PdfPicture) else None
    stated = cut or (page and page.trim)
    fit = card_fit(stated or Area(0, 0, face.width, face.height), (width, height), bool(page), not stated, whole)
    scale = (height if fit.turned else width) / fit.trim.width
    own = page.bleed * scale if page and page.trim and not cut and _is_like(fit.trim, page.trim) else fit.bleed
    matrix = move(-fit.trim.x * scale, -fit.trim.y * scale, scale)
    if fit.turned:
        # Opposite ways, so that the two sides' tops lie on the same edge of the card.
        is_back = choice(attributes.get("side", "front"), {"front": False, "back": True})
        quarter: Matrix = (0, -1, 1, 0, 0, height) if is_back else (0, 1, -1, 0, width, 0)
        matrix = then(matrix, quarter)
    shown = _only(face, stated) if stated and not own and not _is_like(fit.trim, stated) else face
    card = Face(width, height, [Placed(shown, within_reach(matrix))], bleed=min(own, bleed))
    nodes: list[Node] = [CarriedEdges(card, x, y, bleed)] if bleed > own + 0.05 else []
    remarks = [
        f"Trimmed off {fit.bleed:.1f} mm of bleed all round, judging by the proportions (--whole keeps it)"
    ] * bool(fit.bleed)
    remarks += ["Turned to fit the card"] * fit.turned + [_LOW_INK] * (ink == "low")
    warnings = [_cropped(attributes["href"], face, fit.lost, max(width, height))] if fit.lost > _MUCH else []
    return CardPicture([*nodes, Placed(card, move(x, y))], face.width * scale, warnings, remarks)


def _read_cut(text: str) -> Area | None:
    if not (sides := numbers(text)):
        return None
    if len(sides) != 4 or min(sides[2:]) < 1:
        raise DrawingError(f'The cut "{text[:40]}" cannot be read.', "Write it as left, top, width and height.")
    return Area(*sides)


def _is_like(one: Area, other: Area) -> bool:
    return one.width < other.width + 0.05 and one.height < other.height + 0.05


def _only(face: Face, area: Area) -> Face:
    """With nothing round the area, where the card has room for more."""
    inner = Face(area.width, area.height, [Placed(face, move(-area.x, -area.y))])
    return Face(face.width, face.height, [Placed(inner, move(area.x, area.y))])


def _cropped(name: str, face: Face, lost: float, long_side: float) -> DrawingError:
    scale = long_side / max(face.width, face.height)
    size = f"{face.width * scale:.0f}x{face.height * scale:.0f}"
    picture = "This picture" if is_workbook_picture(name) else f'The picture "{name}"'
    problem = f"{picture} has other proportions than the card, so {lost:.0%} of it is cut off."
    remedy = f"Crop it as you want it, or print at a size of its shape, such as {size}."
    error = DrawingError(problem, f"{remedy} To print all of it, add --whole.")
    error.shared_by = f"cropped {size} {lost:.0%}"
    return error
