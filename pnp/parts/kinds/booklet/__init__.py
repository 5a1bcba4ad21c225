"""A booklet: Markdown from a template, flowed over pages."""

import math

from pnp.faces.templates.running import INLINE_MARKS
from pnp.model.game import Traits
from pnp.model.paper import PAGE_CONTENT
from pnp.model.piece import MadePart, Piece
from pnp.model.shapes import POINT, Face, digest
from pnp.parts import settings
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind
from pnp.parts.kinds.booklet.flow import paginate
from pnp.parts.kinds.booklet.layout import BookletLayout
from pnp.parts.kinds.booklet.outline import overfull_rows, read_blocks
from pnp.parts.kinds.booklet.overlong import overlong
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

_SMALLEST_POINTS, _LARGE_POINTS = 9, 16


def make(job: PartJob) -> MadePart:
    part, log = job.part, job.context.log
    template = part["front"] or f"{part.name}.md.j2"
    file = job.context.assets.templates.locate(template) or template
    recipe = job.recipe(template)
    markdown = job.context.renderer.write(recipe)
    if len(markdown) > limits.BOOKLET_CHARACTERS:
        problem = f"This booklet has {len(markdown):,} characters, and the limit is {limits.BOOKLET_CHARACTERS:,}."
        raise FaultError(Fault(Place(file), problem, "Shorten it, or split it into several parts."))
    for row in overfull_rows(markdown):
        problem = f'The table row "{row[:60]}" has more cells than the table has headings.'
        log.add(Fault(Place(file), problem, "Add a heading, or write a bar in the text as \\|."))
    blocks = read_blocks(markdown)
    points, most = part["font-size"], part["pages"]
    if job.context.options.large:
        points, most = max(points, _LARGE_POINTS), math.inf
    layout = BookletLayout(job, recipe, file)
    while True:
        pages = paginate(layout.strips(blocks, PAGE_CONTENT, points * POINT), PAGE_CONTENT[1])
        if len(pages) <= most or points <= _SMALLEST_POINTS:
            break
        # Text takes room by the square of its size, so most of the way can be skipped where it is far too long.
        points = max(_SMALLEST_POINTS, min(points - 0.25, points * 2 * math.sqrt(most / len(pages))))
    if len(pages) > most:
        excess = f"{len(pages)} pages, not {most:g}, even at {_SMALLEST_POINTS} pt"
        log.add(overlong(job.context, file, part.title, markdown, excess))
    content = digest((_unescaped(markdown) + layout.digest).encode())
    faces = [Face(*PAGE_CONTENT, nodes, content, bleed=1) for nodes in pages]
    pieces = [
        Piece(
            part.name,
            f"{part.name}-{index // 2 + 1}",
            faces[index],
            (*faces, None)[index + 1],
            part.copies,
            is_page=True,
        )
        for index in range(0, len(faces), 2)
    ]
    return MadePart(pieces, [job.flat_lot(part.copies, PAGE_CONTENT)])


def _unescaped(markdown: str) -> str:
    for mark, escaped in INLINE_MARKS.items():
        markdown = markdown.replace(escaped, mark)
    return markdown


KIND = Kind(
    make,
    Traits(order=110, is_pages=True),
    {"font-size": settings.number(11, _SMALLEST_POINTS, 24), "pages": settings.number(1000, 1, 1000)},
)
