"""Standees: two sides printed head to head, which fold over into a tent that reads upright from both."""

from dataclasses import replace

from pnp.model.options import Size
from pnp.model.piece import Piece, compose
from pnp.model.shapes import IDENTITY, move, then, turn
from pnp.parts.workshop import Design, Workshop
from pnp.sources.game_file import Part
from referee.base.faults import did_you_mean

_STOCK_SIZE: Size = (24, 30)
_LONGEST_FOOT = 50


def make(part: Part, shop: Workshop) -> list[Piece]:
    designs = shop.designs(part)
    _check_names(part, shop)
    front, foot = part.text("front", "standee.svg.j2"), part.number("foot", 0, 0, _LONGEST_FOOT)
    pieces = []
    for design in designs:
        width, height = size = standing_size(part, design)
        near = shop.face(front, size, part, design)
        far = shop.face(part.text("back"), size, part, design) if part.text("back") else near
        ridge = foot + height
        folds = shop.face("standee-folds.svg.j2", (width, 2 * ridge), part, foot=foot)
        on_its_head = then(turn(180), move(width, ridge))
        face = compose(width, 2 * ridge, (far, on_its_head), (near, move(0, ridge)), (folds, IDENTITY))
        pieces.append(Piece(part.name, design.id, face, qty=design.qty))
    return pieces


def standing_size(part: Part, design: Design) -> Size:
    """The size of one side: that which `size-of` gives for the design's id or kind, else the part's."""
    sizes = _sizes(part)
    name = design.id.lower() if design.id.lower() in sizes else str(design.fields.get("kind", "")).lower()
    return replace(part, settings=sizes).size(part.size(_STOCK_SIZE), name)


def _sizes(part: Part) -> dict[str, object]:
    sizes = part.settings.get("size-of", {})
    if not isinstance(sizes, dict):
        raise part.error("size-of is not a table.", "Write it like size-of = { giant = [30, 45] }.")
    return {name.lower(): size for name, size in sizes.items()}


def _check_names(part: Part, shop: Workshop) -> None:
    """A misspelt name would silently print at the wrong size, but a row may also have been taken out on purpose."""
    names = {str(design.fields.get(key, "")).lower() for design in shop.designs(part) for key in ("id", "kind")}
    for name in _sizes(part):
        if name not in names and (near := did_you_mean(name, names - set(_sizes(part)))):
            error = part.error(f'size-of names "{name}", which is no standee\'s id or kind.', near.strip())
            shop.note(*(replace(fault, warning=True) for fault in error.faults))
