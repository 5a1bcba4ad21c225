"""A box, or several, sized to the pieces of one set and labelled with a list to count them back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from pnp.faces.fields import Fields
from pnp.model.game import Traits
from pnp.model.paper import fits_paper
from pnp.model.piece import Lot, MadePart, Piece
from pnp.model.shapes import Face
from pnp.parts import settings
from pnp.parts.containers import SHAPES, stow
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind
from pnp.parts.net import Net

# Room for the outer half of a cut line.
_LINE_ROOM = 0.3
_NOTE_HEIGHT = 7


def make(job: PartJob) -> MadePart:
    part, options, strings = job.part, job.context.options, job.context.strings

    def fits(width: float, height: float) -> bool:
        return fits_paper(Piece(part.name, "", Face(width, height), draws_own_cuts=True), options.paper_size)

    held = [p for p in job.context.game.parts if not p.traits.is_container and p.per_class == part.per_class]
    lots = [
        lot
        for other in held
        if not other.traits.is_pages
        for lot in _merged(replace(lot, name=lot.name or strings(other.title)) for lot in job.earlier[other.name].lots)
    ]
    plan = stow(lots, fits, part["shape"])
    if any(lot.count for lot in lots) and not plan.containers:
        problem = f"No box that fits on {options.paper} paper can hold its pieces, so none is printed."
        job.warn(problem, "Use larger --paper, or keep each set in a folder.")
    beside = [lot.name for lot in plan.loose] + [strings(p.title) for p in held if p.traits.is_pages]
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
            face = job.face(part["front"], (net.width, net.height), **values)
            piece = Piece(part.name, name + "-lid" * lid, face, qty=part.copies, draws_own_cuts=True)
            noted = replace(piece, note=job.face("box-note.svg.j2", (net.width, _NOTE_HEIGHT)))
            pieces.append(noted if fits_paper(noted, options.paper_size) else piece)
    return MadePart(pieces, [job.flat_lot(piece.qty, (piece.front.width, piece.front.height)) for piece in pieces])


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


KIND = Kind(
    make,
    Traits(order=90, is_container=True, needs_glue=True),
    {
        "shape": settings.one_of("", *SHAPES),
        "front": settings.text("box.svg.j2"),
        "assemble": settings.text("Cut on solid lines, fold on dashed ones and glue the tabs."),
    },
)
