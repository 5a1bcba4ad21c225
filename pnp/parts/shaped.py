"""Hexagonal and round pieces: which parts are such, and fitting a face to its cut."""

import math
from collections.abc import Iterator

from pnp.faces.elements.draft import Finding
from pnp.faces.renderer import Recipe
from pnp.faces.values import DrawingError
from pnp.model.cuts import HEXAGON, ROUND, TALL, Point, beyond, cut_outline, size_of
from pnp.model.game import Part
from pnp.model.shapes import INK, POINT, Face, Group, Matrix, SetMark, Text, apply, digest, line_width, move, texts_in
from pnp.model.sizes import Size
from pnp.parts import settings
from pnp.parts.context import Context
from pnp.parts.job import PartJob
from pnp.text.markup import plain
from referee.games.family.settings import family_named
from referee.kit.kit_files import SHIPPED

SHAPES = {
    "hexagon": HEXAGON,
    "hexagons": HEXAGON,
    "hexagonal": HEXAGON,
    "hex": HEXAGON,
    "round": ROUND,
    "circle": ROUND,
}

# How far letters reach above and below their baseline, in ems.
_ABOVE, _BELOW = 0.7, 0.15
_MARK_SIZE = 6 * POINT


def word_of(value: object) -> str:
    return str(value).strip().lower()


def or_other_names(setting: settings.Setting) -> settings.Setting:
    """It then takes "hex" for "hexagon", and "circle" for "round"."""
    return setting._replace(read=lambda key, value: setting.read(key, SHAPES.get(word_of(value), value)))


CUT = or_other_names(settings.one_of("edges", "own", HEXAGON, ROUND))


def typed_shape(part: Part) -> str:
    return word_of(part.settings.get("shape", ""))


def is_stock(context: Context, template: str) -> bool:
    path = context.assets.templates.locate(template) or ""
    return path.startswith("templates/common/") and context.kit.find(path) == SHIPPED / path


def mentions(context: Context, template: str, word: str) -> bool:
    path = context.assets.templates.locate(template)
    return not path or word in context.kit.read_text(path)


def cut_of(context: Context, part: Part) -> str:
    """Empty for a rectangle. `shape` counts only with a stock template, since another may have its own use for it."""
    if part["cut"] in (HEXAGON, ROUND):
        return str(part["cut"])
    may_be_shaped = part["cut"] == "edges" and part.traits.can_be_shaped and typed_shape(part) in SHAPES
    return SHAPES[typed_shape(part)] if may_be_shaped and is_stock(context, part["front"]) else ""


def refereed_name(context: Context, setting: str) -> str:
    """The board or deck that a family's referee follows; empty if the game has no such referee."""
    if not family_named(context.game.settings):
        return ""
    referee = settings.with_plain_keys(context.game.settings["referee"])
    return word_of(referee.get(setting, context.game.name * (setting == "board"))).removeprefix("boards/").split(".")[0]


def check_shape(job: PartJob, cut: str) -> None:
    part, context, typed = job.part, job.context, typed_shape(job.part)
    is_laid = family_named(context.game.settings) == "placement" and part.deck == refereed_name(context, "deck")
    if is_laid and part.deck and HEXAGON in (cut, SHAPES.get(typed)):
        problem = "The referee lays square tiles, with four edges, so these cannot be hexagons."
        raise job.error(problem, "Keep them square, or take the [referee] table out and play without it.")
    if typed in SHAPES and not cut and part["cut"] == "edges" and not mentions(context, part["front"], "shape"):
        problem = f'shape = "{typed}" changes nothing with the template {part["front"]}.'
        job.warn(problem, f'To cut the pieces to that shape, write cut = "{SHAPES[typed]}".')


def shaped_size(job: PartJob, cut: str, size: Size) -> Size:
    """The rectangle round a piece whose `size` is its width."""
    width, height = size
    if width != height and not (cut == HEXAGON and math.isclose(height, width * TALL, rel_tol=0.02)):
        across = "from flat side to flat side" if cut == HEXAGON else "across"
        problem = f"A {'hexagon' if cut == HEXAGON else 'circle'} cannot be {width:g} × {height:g} mm."
        raise job.error(problem, f"Give one number, {across}: size = {min(size):g}.")
    return size_of(cut, width)


def cut_to_shape(job: PartJob, face: Face, cut: str, recipe: Recipe) -> None:
    """Hides what lies outside the cut and its bleed. Words must not be among that."""
    size = (face.width, face.height)
    for text, matrix in texts_in(face.nodes):
        if (over := max((beyond(cut, size, point) for point in _reach(text, matrix)), default=0)) > 0.1:
            problem = f'"{plain(text.content)[:40]}" crosses the cut, by {over:.1f} mm.'
            error = DrawingError(problem, f"Shorten it, make the piece larger, or move it inwards ({text.source}).")
            error.source = text.source
            job.context.renderer.report(Finding(error, text.content), recipe)
    if any(beyond(cut, size, point) > 0 for mark in face.marks for point in _mark_reach(mark)):
        problem = f"The set's mark in {recipe.template} would be cut off, so it goes at the bottom of the piece."
        job.warn(problem, "Move the <setmark> inwards.")
        face.marks = (inner_mark(size),)
    face.nodes = [Group(face.nodes, clip=cut_outline(cut, size, face.bleed))]
    face.cut, face.digest = cut, digest(f"{face.digest} {cut}".encode())


def inner_mark(size: Size) -> SetMark:
    return SetMark(move(size[0] / 2, size[1] - 2.2), _MARK_SIZE, INK, 0.5, short=True)


def _reach(text: Text, matrix: Matrix) -> Iterator[Point]:
    for x, y, words in text.lines:
        if width := line_width(words) * text.size:
            yield from _box(matrix, x, y, width, text.size)


def _mark_reach(mark: SetMark) -> Iterator[Point]:
    width = mark.size * (1.1 if mark.short else 3.2)
    return _box(mark.matrix, -width * mark.align, 0, width, mark.size)


def _box(matrix: Matrix, x: float, y: float, width: float, size: float) -> Iterator[Point]:
    return (apply(matrix, across, y + down * size) for across in (x, x + width) for down in (-_ABOVE, _BELOW))
