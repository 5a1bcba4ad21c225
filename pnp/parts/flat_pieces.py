"""A flat piece for each row or item: what decks, tiles and tokens have in common."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from pnp.faces.fault_log import FaultLog
from pnp.faces.fields import Design
from pnp.faces.renderer import Recipe
from pnp.model.piece import MadePart, Piece
from pnp.model.shapes import INK, POINT, Face, SetMark, move
from pnp.model.sizes import Size
from pnp.parts.job import PartJob, for_design
from pnp.parts.shaped import check_shape, cut_of, cut_to_shape, inner_mark, shaped_size
from referee.base.faults import Fault, Place

_CHARACTERS_A_RUN = 100_000

# What the templates wrote for a design's front and for any back.
_Written = tuple[Design, Size, list[tuple[str, Recipe]]]


def make_flat_pieces(job: PartJob, always_marked: bool = True) -> MadePart:
    """`always_marked` gives the set's mark a place where the template gives it none."""
    part, renderer = job.part, job.context.renderer
    front, back, own_cuts = part["front"], part["back"], part["cut"] == "own"
    bleed = 0 if own_cuts else job.context.options.bleed
    prints_backs = job.context.options.backs != "none"
    backs: dict[tuple[str, Size], Face] = {}
    cut = cut_of(job.context, part)
    if part.traits.can_be_shaped:
        check_shape(job, cut)

    @cache
    def recipe_at(template: str, size: Size, is_printed: bool = True) -> Recipe:
        return job.face_recipe(template, size, bleed=bleed, cut=cut)._replace(is_printed=is_printed)

    def write(design: Design) -> _Written:
        size = design.size or part["size"]
        size = shaped_size(job, cut, size) if cut else size
        recipe = for_design(recipe_at(front, size), design)
        sides = [(renderer.write(recipe), recipe)]
        if back:
            recipe = for_design(recipe_at(back, size, prints_backs), design)
            svg = renderer.write(recipe) if design.values else renderer.write_alike(recipe, among=(job, size))
            sides.append((svg, recipe))
        return design, size, sides

    def read(svg: str, recipe: Recipe, size: Size) -> Face:
        renderer.return_to(recipe)
        face = renderer.read(svg, size, recipe, job.earlier)
        if cut:
            cut_to_shape(job, face, cut, recipe)
        return face

    job.context.assets.texts_ahead.expect([design.card.cells for design in job.designs if design.card])
    pieces = []
    counts = Counter[Size]()
    for design, size, sides in _in_runs(map(write, job.designs), job.context.log):
        counts[size] += design.qty
        face = read(*sides[0], size)
        if always_marked and not face.marks:
            face.marks = (inner_mark(size) if cut else _corner_mark(size),)
        reverse = None
        if back:
            svg, recipe = sides[1]
            if reverse := backs.get((svg, size)):
                renderer.note_printed(reverse, recipe)
            else:
                reverse = backs[svg, size] = read(svg, recipe, size)
        cut_into = count if own_cuts and type(count := design.values.get("cut_into")) is int and count > 0 else 1
        pieces.append(Piece(part.name, design.id, face, reverse, design.qty, own_cuts, cut_into=cut_into))
    _tell_of_overruns(job, front, [piece.front for piece in pieces])
    if back and prints_backs:
        _tell_of_overruns(job, back, [piece.back for piece in pieces if piece.back])
    lots = [job.flat_lot(count, size, bool(back)) for size, count in (counts or {part["size"]: 0}).items()]
    return MadePart(pieces, lots)


def _tell_of_overruns(job: PartJob, template: str, faces: list[Face]) -> None:
    """The stock templates keep their marks inside."""
    context = job.context
    if (file := context.assets.templates.locate(template)) and context.kit.reads.get(file):
        from pnp.parts.overruns import overruns

        remedy = "Draw it smaller, so that the largest number fits, or lower the number."
        for index, problem in overruns(faces):
            place = card.place() if (card := job.designs[index].card) else None
            context.log.add(Fault(Place(file), problem, remedy, True, "overrun"), on_card=place)


def _in_runs(written: Iterator[_Written], log: FaultLog) -> Iterator[_Written]:
    """Writing several cards and then reading them is faster than doing each by turns.

    Runs start short, and large faces and faulty templates go one by one, so that those are stopped early.
    """
    run: list[_Written] = []
    characters = 0
    for number, each in enumerate(written):
        run.append(each)
        characters += sum([len(svg) for svg, _ in each[2]])
        if len(run) > number // 2 or characters > _CHARACTERS_A_RUN or log.errors:
            yield from run
            run, characters = [], 0
    yield from run


def _corner_mark(size: Size) -> SetMark:
    return SetMark(move(size[0] - 2, size[1] - 1.5), 6 * POINT, INK, 1, short=size[0] < 40)
