"""A booklet: Markdown from a template, flowed over pages."""

import math

from pnp.faces.pictures import digest
from pnp.model.paper import PAGE_CONTENT
from pnp.model.piece import Piece
from pnp.model.shapes import POINT, Face
from pnp.parts.booklet.flow import paginate
from pnp.parts.booklet.layout import BookletStyle
from pnp.parts.booklet.outline import overfull_rows, read_blocks
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Part
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

_SMALLEST_POINTS = 9


def make(part: Part, shop: Workshop) -> list[Piece]:
    template = part.text("front", f"{part.name}.md.j2")
    file = shop.templates.locate(template) or template
    language = shop.options.lang
    if language != "en" and f".{language}." not in file:
        remedy = f"Translate a copy of it, saved as {template.replace('.md.j2', f'.{language}.md.j2')}."
        shop.note(Fault(Place(file), "This booklet is untranslated.", remedy, warning=True))
    markdown = shop.render(template, part)
    if len(markdown) > limits.BOOKLET_CHARACTERS:
        problem = f"This booklet has {len(markdown):,} characters, and the limit is {limits.BOOKLET_CHARACTERS:,}."
        raise FaultError(Fault(Place(file), problem, "Shorten it, or split it into several parts."))
    for row in overfull_rows(markdown):
        problem = f'The table row "{row[:60]}" has more cells than its header.'
        shop.note(Fault(Place(file), problem, "Add a column to the header, or write a bar in the text as \\|."))
    blocks = read_blocks(markdown)
    points, most = part.number("font-size", 11, _SMALLEST_POINTS, 24), part.number("pages", 1000, 1, 1000)
    layout = BookletStyle(shop, part, file)
    while True:
        pages = paginate(layout.strips(blocks, PAGE_CONTENT, points * POINT), PAGE_CONTENT[1])
        if len(pages) <= most or points <= _SMALLEST_POINTS:
            break
        # Text takes room by the square of its size, so most of the way can be skipped where it is far too long.
        points = max(_SMALLEST_POINTS, min(points - 0.25, points * 2 * math.sqrt(most / len(pages))))
    if len(pages) > most:
        problem = f"It takes {len(pages)} pages, not {most:g}, even at {_SMALLEST_POINTS} pt."
        shop.note(Fault(Place(file), problem, "Shorten it, or raise pages in game.toml.", warning=True))
    content = digest((markdown + layout.digest).encode())
    faces = [Face(*PAGE_CONTENT, nodes, content, bleed=1) for nodes in pages]
    return [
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
