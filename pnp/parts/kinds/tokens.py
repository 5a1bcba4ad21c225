"""Tokens, which are too small for a set's mark unless their template finds it a place."""

from dataclasses import replace

from pnp.model.game import Traits
from pnp.model.piece import MadePart
from pnp.parts import settings
from pnp.parts.flat_pieces import make_flat_pieces
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind
from pnp.parts.shaped import CUT, SHAPES, is_stock, typed_shape, word_of
from pnp.parts.token_names import check_told_apart, with_names
from pnp.parts.token_values import with_values_below
from referee.base.faults import Fault, did_you_mean
from referee.base.prose import listed
from referee.kit import Card

_TEMPLATE = "token.svg.j2"
# Those that marks.svg.j2 draws.
_DRAWN = ("circle", "square", "triangle", "diamond", "pentagon", "hexagon", "star")


def make(job: PartJob) -> MadePart:
    if job.part["front"] == _TEMPLATE and is_stock(job.context, _TEMPLATE):
        _check_shapes(job)
        job = replace(job, designs=with_names(job))
        job = replace(job, designs=with_values_below(job))
    made = make_flat_pieces(job, always_marked=False)
    check_told_apart(job, made.pieces)
    return made


def _check_shapes(job: PartJob) -> None:
    typed: list[tuple[str, str, Card | None]] = [(typed_shape(job.part), "shape", None)]
    typed += [(word_of(each.fields.get("shape", "")), f'The shape of "{each.id}"', each.card) for each in job.designs]
    for shape, whose, card in typed:
        if shape not in ("", *_DRAWN, *SHAPES):
            problem = f'{whose} is "{shape}", which a token cannot show, so it is left plain.'
            remedy = f"{did_you_mean(shape, _DRAWN)}Use {listed(_DRAWN, 'or')}."
            if card:
                job.context.log.add(Fault(card.place("shape"), problem, remedy, warning=True))
            else:
                job.warn(problem, remedy)


KIND = Kind(
    make,
    Traits(order=30, takes_rows=True, claim=1, can_be_shaped=True),
    {"size": settings.size((18, 18)), "front": settings.text(_TEMPLATE), "cut": CUT},
)
