"""A token shows its name only where nothing else would tell what it is."""

from collections.abc import Sequence

from pnp.faces.fields import Design
from pnp.model.piece import Piece
from pnp.parts.job import PartJob
from pnp.parts.measuring import measure
from pnp.parts.shaped import SHAPES, typed_shape, word_of
from pnp.text.markup import plain
from referee.base.faults import Fault
from referee.base.prose import some_of

# As in token.svg.j2: the smallest lettering, its line height, and the room for it as shares of the token's width.
_POINTS, _LEADING = 5, 1.22
_NAME_ALONE, _NAME_ABOVE, _VALUE_BELOW = (0.68, 0.4), (0.68, 0.2), (0.56, 0.3)
_ROOMY_SHAPES = ("", "square", *SHAPES)
_REMEDY = "Shorten it, make the tokens larger, or give this one a picture in the column art, such as :shield:."


def with_names(job: PartJob) -> list[Design]:
    """The designs, with a `caption` for the stock template where one is needed and fits."""
    names: dict[tuple[str, ...], set[str]] = {}
    for design in job.designs:
        if design.qty and (name := _name(design)):
            names.setdefault(_look(design), set()).add(name.casefold())
    designs = []
    for design in job.designs:
        name, (art, value, shape, colour) = _name(design), _look(design)
        # A plain counter may be called after its colour, or be the only one of its part.
        is_blank = not (
            value or shape or typed_shape(job.part) not in _ROOMY_SHAPES or colour in name.casefold().split()
        )
        is_needed = len(names.get(_look(design), ())) > 1 or (is_blank and len(names) > 1)
        if name and design.qty and not art and is_needed:
            if _name_fits(job, design):
                design = design._replace(values={**design.values, "caption": name})
            elif is_blank:
                warn_of(job, design, f'"{plain(name)[:40]}" does not fit on its token, which is left blank.', _REMEDY)
        designs.append(design)
    return designs


def check_told_apart(job: PartJob, pieces: Sequence[Piece]) -> None:
    """By what was drawn, so that it holds for any template."""
    if job.context.log.errors:
        return
    alike: dict[str, dict[str, Design]] = {}
    for design, piece in zip(job.designs, pieces, strict=True):
        if design.qty and (name := _name(design)):
            alike.setdefault(piece.digest, {}).setdefault(plain(name).casefold(), design)
    for first, *others in (named.values() for named in alike.values() if len(named) > 1):
        names = some_of(f'"{plain(_name(design))[:40]}"' for design in (first, *others))
        remedy = "Give each a colour, shape or picture of its own. If they are the same token, give them one name."
        warn_of(job, others[0], f"The tokens {names} print exactly alike.", remedy)


def _name(design: Design) -> str:
    return str(design.fields.get("name", "")).strip()


def _look(design: Design) -> tuple[str, ...]:
    return tuple(word_of(design.fields.get(column, "")) for column in ("art", "value", "shape", "colour"))


def _name_fits(job: PartJob, design: Design) -> bool:
    side, value = min(design.size or job.part["size"]), str(design.fields.get("value", ""))
    rooms = [(_name(design), _NAME_ABOVE), (value, _VALUE_BELOW)] if value else [(_name(design), _NAME_ALONE)]
    has_room = all(fits(job, words, side * width, side * height) for words, (width, height) in rooms)
    return has_room and has_roomy_shape(job, design)


def fits(job: PartJob, words: str, width: float, height: float) -> bool:
    needed = measure(job.context.assets, words, _POINTS, width - 0.05, bold=True, leading=_LEADING)
    return bool(needed["fits"] and needed["height"] <= height)


def has_roomy_shape(job: PartJob, design: Design) -> bool:
    return (word_of(design.fields.get("shape", "")) or typed_shape(job.part)) in _ROOMY_SHAPES


def warn_of(job: PartJob, design: Design, problem: str, remedy: str, column: str = "name") -> None:
    if design.card:
        job.context.log.add(Fault(design.card.place(column), problem, remedy, warning=True))
    else:
        job.warn(problem, remedy)
