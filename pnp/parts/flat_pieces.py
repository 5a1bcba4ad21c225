"""A flat piece for each row or item: what decks, tiles and tokens have in common."""

from collections import Counter
from functools import cache

from pnp.faces.renderer import Recipe
from pnp.model.piece import MadePart, Piece
from pnp.model.shapes import INK, POINT, Face, SetMark, move
from pnp.model.sizes import Size
from pnp.parts.job import PartJob, for_design
from pnp.parts.shaped import check_shape, cut_of, cut_to_shape, inner_mark, shaped_size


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

    def read(svg: str, size: Size, recipe: Recipe) -> Face:
        face = renderer.read(svg, size, recipe, job.earlier)
        if cut:
            cut_to_shape(job, face, cut, recipe)
        return face

    job.context.assets.texts_ahead.expect([design.card.cells for design in job.designs if design.card])
    pieces = []
    counts = Counter[Size]()
    for design in job.designs:
        size = design.size or part["size"]
        size = shaped_size(job, cut, size) if cut else size
        counts[size] += design.qty
        recipe = for_design(recipe_at(front, size), design)
        face = read(renderer.write(recipe), size, recipe)
        if always_marked and not face.marks:
            face.marks = (inner_mark(size) if cut else _corner_mark(size),)
        reverse = None
        if back:
            recipe = for_design(recipe_at(back, size, prints_backs), design)
            svg = renderer.write(recipe) if design.values else renderer.write_alike(recipe, among=(job, size))
            if reverse := backs.get((svg, size)):
                renderer.note_printed(reverse, recipe)
            else:
                reverse = backs[svg, size] = read(svg, size, recipe)
        cut_into = count if own_cuts and type(count := design.values.get("cut_into")) is int and count > 0 else 1
        pieces.append(Piece(part.name, design.id, face, reverse, design.qty, own_cuts, cut_into=cut_into))
    lots = [job.flat_lot(count, size, bool(back)) for size, count in (counts or {part["size"]: 0}).items()]
    return MadePart(pieces, lots)


def _corner_mark(size: Size) -> SetMark:
    return SetMark(move(size[0] - 2, size[1] - 1.5), 6 * POINT, INK, 1, short=size[0] < 40)
