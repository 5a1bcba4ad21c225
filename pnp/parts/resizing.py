"""Making drawn cards smaller for a lean set, or larger for large print, as far as their words need and allow."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnp.faces.elements.writing_room import has_room
from pnp.faces.fields import Design, rows_in
from pnp.faces.scaling import LARGE_PRINT, LARGE_ZOOM, LEAN_LABEL, LEAN_PRINT, LEAN_ZOOM
from pnp.model.cuts import cut_outline
from pnp.model.paper import fits_paper
from pnp.model.piece import MadePart, Piece
from pnp.model.shapes import POINT, Face, Group, digest, move, texts_in, then
from pnp.parts.job import PartJob
from pnp.parts.sheetful import sheetful
from pnp.text.markup import plain
from referee.base.faults import Fault, Place
from referee.base.prose import listed, some_of
from referee.kit import Card

_SMALLER = (LEAN_ZOOM, 0.75, 0.8, 0.85, 0.9, 0.95, 1)
_LARGER = (1, 1.25, 1.4, LARGE_ZOOM, 1.75, 2, 2.25, 2.5, 3)
# In millimetres. A narrower card is hard to shuffle.
_NARROWEST = 28
# Text that is this long and was designed this large is a rule, whatever it was made from.
_SENTENCE, _RULE_SIZE = 25, 7.9 * POINT
_SMALL_PRINT = 6.5 * POINT
# A fact may print at this share of a rule's size.
_FACT_SHARE = 0.75
_NOT_RULES = ("game", "deck", "id", "qty", "kind", "group", "value", "symbols", "art", "fact")
_SLACK = 0.999


class _Rule(NamedTuple):
    """The smallest of the words that a design is played by."""

    size: float
    design: Design
    part: str
    words: str


def resize(jobs: Sequence[PartJob], made: dict[str, MadePart]) -> None:
    """Replaces the jobs' parts in `made`. Parts of one size keep one size, since they may be shuffled together."""
    alike: dict[frozenset[tuple[float, float]], list[PartJob]] = {}
    for job in jobs:
        if sizes := frozenset((piece.front.width, piece.front.height) for piece in made[job.part.name].pieces):
            alike.setdefault(sizes, []).append(job)
    for group in alike.values():
        pieces = [piece for job in group for piece in made[job.part.name].pieces]
        rules = [rule for job in group for rule in _rules(job, made[job.part.name].pieces)]
        options = group[0].context.options
        choose = _smaller if options.lean else _larger
        zoom = choose(group[0], pieces, rules)
        made.update({job.part.name: _scaled(made[job.part.name], zoom, options.bleed) for job in group})


def _rules(job: PartJob, pieces: Sequence[Piece]) -> Iterator[_Rule]:
    designs = {design.id: design for design in job.designs}
    with_backs = job.context.options.backs != "none"
    for piece in pieces:
        if not (piece.qty and (design := designs.get(piece.id))):
            continue
        rows = [row.card for row in rows_in([design.fields, design.values], 4)]
        cells = {cell for row in rows for column, cell in row.cells.items() if cell and _may_be_rule(column)}
        facts = {cell for row in rows for column, cell in row.cells.items() if cell and column.startswith("fact")}
        kinds = {row.cells["kind"].casefold() for row in rows if job.context.options.lean and row.cells.get("kind")}
        sizes = []
        for face in filter(None, (piece.front, piece.back if with_backs else None)):
            for text, matrix in texts_in(face.nodes):
                size = text.size * math.hypot(*matrix[:2])
                is_sentence = text.wanted >= _RULE_SIZE and len(text.content) >= _SENTENCE
                if text.wanted <= _SMALL_PRINT:
                    continue
                if text.content in facts:
                    sizes.append((size / _FACT_SHARE, text.content))
                elif (is_sentence and (face is piece.front or not rows)) or _holds_cell(text.content, cells):
                    sizes.append((size, text.content))
                elif text.content.casefold() in kinds:
                    sizes.append((size * LEAN_PRINT / LEAN_LABEL, text.content))
        if sizes:
            size, words = min(sizes)
            yield _Rule(size, design, job.part.title, words)


def _may_be_rule(column: str) -> bool:
    return column.partition("_")[0] not in _NOT_RULES


def _holds_cell(content: str, cells: set[str]) -> bool:
    words = plain(content)
    return content in cells or words in cells or any(len(cell) > 3 and cell in content for cell in cells)


def _smaller(job: PartJob, pieces: Sequence[Piece], rules: Sequence[_Rule]) -> float:
    """The most cards to a sheet at which every rule is still easy to read; of those sizes, the largest."""
    narrowest = min(min(piece.front.width, piece.front.height) for piece in pieces)
    steps = [zoom for zoom in _SMALLER if zoom == 1 or narrowest * zoom >= _NARROWEST]
    least = min((rule.size for rule in rules), default=math.inf)
    legible = [zoom for zoom in steps if zoom == 1 or least * zoom >= LEAN_PRINT * _SLACK]
    if kept := _as_in_box(job, pieces[0], legible):
        return kept
    zoom = max(legible, key=lambda zoom: (_to_a_sheet(job, pieces[0], zoom), zoom))
    # Rows are named only where they cost much of the saving.
    hoped = max(steps, key=lambda zoom: (zoom <= _SMALLER[1], zoom))
    long = [rule for rule in rules if rule.size * hoped < LEAN_PRINT * _SLACK and not _is_to_fill_in(rule.design)]
    more, now = (_to_a_sheet(job, pieces[0], each) for each in (hoped, zoom))
    if long and zoom > hoped and more > now:
        problem = f"A sheet holds {now} cards and not {more}, since {_named(long)} would be too small to read."
        job.context.log.add(_warning(job, long, problem, f"{_shortening(long)} to save more paper."))
    return zoom


def _is_to_fill_in(design: Design) -> bool:
    """The labels of lines to write on stay small however short they are."""
    return any(isinstance(value, str) and has_room(value) for value in design.values.values())


def _larger(job: PartJob, pieces: Sequence[Piece], rules: Sequence[_Rule]) -> float:
    """The fewest sheets on which every rule is large; on those, up to twice the size."""
    options = job.context.options
    shapes = {(piece.front.width, piece.front.height, bool(piece.back)): piece for piece in pieces}.values()

    def fits(zoom: float) -> bool:
        scaled = (replace(each, front=_scaled_face(each.front, zoom, options.bleed)) for each in shapes)
        return all(fits_paper(each, options.paper_size, options.backs == "fold") for each in scaled)

    steps = [zoom for zoom in _LARGER if zoom == 1 or fits(zoom)]
    least = min((rule.size for rule in rules), default=math.inf)
    if not (enough := [zoom for zoom in steps if least * zoom >= LARGE_PRINT * _SLACK]):
        small = [rule for rule in rules if rule.size * steps[-1] < LARGE_PRINT * _SLACK]
        problem = f"This paper is too small for {_named(small)} to reach large print, which is 14 pt."
        job.context.log.add(_warning(job, small, problem, f"{_shortening(small)}, or use --paper a3."))
        return steps[-1]
    # Small print and pictures should grow too, even where the rules are large already.
    enough = [zoom for zoom in enough if zoom > _LARGER[1]] or enough[-1:]
    if kept := _as_in_box(job, pieces[0], enough):
        return kept
    return max(enough, key=lambda zoom: (_to_a_sheet(job, pieces[0], zoom), zoom if zoom <= 2 else -zoom))


def _as_in_box(job: PartJob, piece: Piece, zooms: Sequence[float]) -> float:
    sizes = {zoom: (round(piece.front.width * zoom, 3), round(piece.front.height * zoom, 3)) for zoom in zooms}
    return next((zoom for zoom, size in sizes.items() if size in job.context.options.sizes_in_box), 0)


def _to_a_sheet(job: PartJob, piece: Piece, zoom: float) -> int:
    size = (piece.front.width * zoom, piece.front.height * zoom)
    return sheetful(size, job.context.options, bool(piece.back))


def _cards(rules: Sequence[_Rule]) -> list[Card]:
    return [
        rule.design.card
        for rule in sorted(rules, key=lambda rule: rule.size)
        if _shows_one_row(rule.design) and rule.design.card
    ]


def _shows_one_row(design: Design) -> bool:
    return len({row.card.id for row in rows_in([design.fields, design.values], 4)}) <= 2


def _named(rules: Sequence[_Rule]) -> str:
    if rows := list(dict.fromkeys(str(card.row) for card in _cards(rules))):
        return f"the text of row{'s' * (len(rows) > 1)} {some_of(rows, 12)}"
    return f"the longest text of {listed(dict.fromkeys(rule.part for rule in rules))}"


def _shortening(rules: Sequence[_Rule]) -> str:
    """Names the columns that the smallest words come from. Several may be small only because they share a box."""
    columns = {
        f'"{row.card.place(column).column}"': None
        for rule in rules
        for row in rows_in([rule.design.fields, rule.design.values], 4)[:2]
        for column, cell in row.card.cells.items()
        if cell and (cell == rule.words or (_may_be_rule(column) and _ends_a_line(cell, rule.words)))
    }
    if len(columns) > 1:
        return f"Shorten or leave out some of the columns {some_of(list(columns), 8)}"
    return f"Shorten the text in the column {next(iter(columns))}" if columns else "Shorten the text"


def _ends_a_line(cell: str, words: str) -> bool:
    """As a cell does that stands alone or after its label."""
    return any(f"{before}{cell}\n" in f"\n{words}\n" for before in ("\n", "> "))


def _warning(job: PartJob, rules: Sequence[_Rule], problem: str, remedy: str) -> Fault:
    place = next((card.place() for card in _cards(rules)), Place(job.part.file))
    return Fault(place, problem, remedy, warning=True, code="print-size")


def _scaled(made: MadePart, zoom: float, bleed: float) -> MadePart:
    # A back that many cards share must stay one face, to be stored once.
    face = cache(lambda face: _scaled_face(face, zoom, bleed))
    pieces = [replace(piece, front=face(piece.front), back=piece.back and face(piece.back)) for piece in made.pieces]
    return MadePart(pieces, [replace(lot, width=lot.width * zoom, height=lot.height * zoom) for lot in made.lots])


def _scaled_face(face: Face, zoom: float, bleed: float) -> Face:
    matrix, size = move(0, 0, zoom), (round(face.width * zoom, 3), round(face.height * zoom, 3))
    scaled, bleed = Group(face.nodes, matrix), min(bleed, face.bleed)
    return replace(
        face,
        width=size[0],
        height=size[1],
        # An enlarged bleed would reach the neighbours in a honeycomb.
        nodes=[Group([scaled], clip=cut_outline(face.cut, size, bleed)) if face.cut else scaled],
        digest=digest(f"{face.digest} {zoom}".encode()),
        bleed=bleed,
        marks=tuple(
            mark._replace(matrix=then(mark.matrix, matrix), size=mark.size / (1 if mark.short else min(1, zoom * 1.2)))
            for mark in face.marks
        ),
    )
