"""A box, or several, sized to the pieces of one set and labelled with a list to count them back."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnp.faces.sandbox import Fields
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.parts.containers import CARD_THICKNESS, SHAPES, Lot, stow
from pnp.parts.net import Net
from pnp.parts.standees import standing_size
from pnp.parts.workshop import Workshop
from pnp.sheets.packing import fits_paper
from pnp.sources.game_file import PAGE_KINDS, Part
from referee.base.faults import did_you_mean

# Room for the outer half of a cut line.
_LINE_ROOM = 0.3
# These come in pairs of pieces that are fastened together.
_TWO_LAYERS = ("spinner", "dial")
# Two layers that are folded or fastened do not lie quite flat.
_FOLDED_LAYERS = 3
_MOST_STANDEES_NAMED = 6
_NOTE_HEIGHT = 7


def make(part: Part, shop: Workshop) -> list[Piece]:
    def fits(width: float, height: float) -> bool:
        return fits_paper(Piece(part.name, "", Face(width, height), draws_own_cuts=True), shop.options.paper_size)

    held = [other for other in shop.game.parts if other.kind != "box" and other.per_class == part.per_class]
    lots = [lot for other in held if other.kind not in PAGE_KINDS for lot in _merged(_lots(other, shop))]
    plan = stow(lots, fits, _shape(part))
    if lots and not plan.containers:
        problem = f"No box that fits on {shop.options.paper} paper can hold its pieces, so none is printed."
        error = part.error(problem, "Use larger --paper, or keep each set in a folder.")
        shop.note(*(replace(fault, warning=True) for fault in error.faults))
    beside = [lot.name for lot in plan.loose] + [shop.strings(p.title) for p in held if p.kind in PAGE_KINDS]
    pieces = []
    for number, container in enumerate(plan.containers, 1):
        counts = Counter({lot.name: 0 for lot in lots})
        for lot in container.lots:
            counts[lot.name] += lot.count
        box = Fields(shape=container.shape, number=number, total=len(plan.containers))
        box.update(contents=list((+counts).items()), beside=list(dict.fromkeys(beside)))
        name = f"{part.name}-{number}" if len(plan.containers) > 1 else part.name
        for lid, net in enumerate(container.nets):
            values = {"box": Fields(box, lid=bool(lid)), "net": _net_fields(net), "bleed": _LINE_ROOM}
            face = shop.face(part.text("front", "box.svg.j2"), (net.width, net.height), part, **values)
            piece = Piece(part.name, name + "-lid" * lid, face, qty=part.copies, draws_own_cuts=True)
            noted = replace(piece, note=shop.face("box-note.svg.j2", (net.width, _NOTE_HEIGHT), part))
            pieces.append(noted if fits_paper(noted, shop.options.paper_size) else piece)
    return pieces


def _shape(part: Part) -> str:
    shape = part.text("shape").strip().lower()
    if shape and shape not in SHAPES:
        raise part.error(f'shape is "{shape}".', f"{did_you_mean(shape, SHAPES)}Use one of {', '.join(SHAPES)}.")
    return shape


def _lots(part: Part, shop: Workshop) -> Iterator[Lot]:
    """A part's pieces, at the size that they have once they are folded or glued together."""
    title = shop.strings(part.title)
    if part.kind == "standees":
        designs = shop.designs(part)
        for design in designs:
            name = design.fields.get("name") if len(designs) <= _MOST_STANDEES_NAMED else ""
            yield Lot(str(name or title), design.qty, *standing_size(part, design), _FOLDED_LAYERS * CARD_THICKNESS)
        return
    pieces = [piece for piece in shop.pieces if piece.part == part.name]
    if part.kind in _TWO_LAYERS:
        for pair in zip(pieces[::2], pieces[1::2], strict=True):
            side = max(piece.front.width for piece in pair)
            yield Lot(title, pair[0].qty, side, side, _FOLDED_LAYERS * CARD_THICKNESS)
        return
    if part.kind == "board":
        # The first piece is the whole board, as it is once its sections are joined.
        pieces = [replace(piece, qty=part.copies) for piece in pieces[:1]]
    for piece in pieces:
        size = piece.front.width, piece.front.height
        if part.kind == "die":
            # A cube's net is at least three faces across.
            side = part.size((min(size) / 3, min(size) / 3))[0]
            yield Lot(title, piece.qty, side, side, side)
        else:
            layers = (2 if piece.back and shop.options.backs == "fold" else 1) * (1 + ("folded" in part.settings))
            yield Lot(title, piece.qty, *part.size(size, "folded"), layers * CARD_THICKNESS)


def _merged(lots: Iterable[Lot]) -> list[Lot]:
    counts: Counter[Lot] = Counter()
    for lot in lots:
        counts[replace(lot, count=0)] += lot.count
    return [replace(lot, count=count) for lot, count in counts.items()]


def _net_fields(net: Net) -> Fields:
    panels = [
        Fields(name=p.name, role=p.role, x=p.x, y=p.y, width=p.width, height=p.height, outline=p.outline)
        for p in net.panels
    ]
    return Fields(panels=panels, cuts=net.cuts, folds=net.folds)
