"""A token that has both a picture and a value shows one above the other."""

from pnp.faces.fields import Design
from pnp.parts.job import PartJob
from pnp.parts.token_names import fits, has_roomy_shape, warn_of

# As in token.svg.j2: the value's room, as shares of the width that the two may use.
_WIDTH, _HEIGHT = 0.5, 0.29
# A star or a triangle leaves less of the token to print on.
_IN_A_SHAPE = 0.66


def with_values_below(job: PartJob) -> list[Design]:
    """The designs, with a `stacked_in` width for the stock template where the value fits under the picture."""
    designs = []
    for design in job.designs:
        art, value = (str(design.fields.get(column, "")).strip() for column in ("art", "value"))
        if art and value and design.qty:
            side = min(design.size or job.part["size"]) * (1 if has_roomy_shape(job, design) else _IN_A_SHAPE)
            if fits(job, value, side * _WIDTH, side * _HEIGHT):
                design = design._replace(values={**design.values, "stacked_in": side})
            else:
                problem = f'"{value[:40]}" does not fit under its token\'s picture, so it prints on top of it.'
                warn_of(job, design, problem, "Shorten it, make the tokens larger, or take out the picture.", "value")
        designs.append(design)
    return designs
