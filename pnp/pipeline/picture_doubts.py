"""Warnings about the pictures of a plain table, which a stock layout has drawn on its pale cards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from pnp.faces.pictures.picture import Picture
from pnp.faces.values import DrawingError
from pnp.parts.context import Context
from pnp.sources.layouts import read_layout
from referee.base.faults import Fault, FaultError
from referee.base.picture_names import is_picture_name, is_workbook_picture, split_framing
from referee.kit import Card
from referee.tables.above_header import named_rows

_FOR_PICTURES = ("art", "back_art")
_Shown = tuple[Card, str, Picture]


def picture_doubts(context: Context) -> Iterator[Fault]:
    pictures, printed = context.assets.pictures, context.renderer.printed
    shown: list[_Shown] = []
    as_words: list[Fault] = []
    for card in context.data.cards:
        for column, cell in card.cells.items():
            # Most cells have no dot before their end, which is quicker to see.
            may_be_picture = cell and (column in _FOR_PICTURES or ("." in cell[:-1] and is_picture_name(cell)))
            if not (may_be_picture and cell in printed.get(card.id, ())):
                continue
            try:
                if isinstance(picture := pictures.get(cell), Picture):
                    shown.append((card, column, picture))
            except DrawingError as error:
                if column not in _FOR_PICTURES:
                    problem = f"{error.problem} Its name is printed instead."
                    as_words.append(Fault(card.place(column), problem, error.remedy, True, "picture-as-words", cell))
    # In a lesson on files, no name in such a column leads to a picture.
    if sum(column not in _FOR_PICTURES for _, column, _ in shown) >= len(as_words):
        yield from as_words
    yield from _white_ones(shown)
    yield from _copies(shown, context)
    of_one_name = cache(pictures.files.of_one_name)
    for card, column, _ in shown:
        if rivals := of_one_name(cell := card.cells[column]):
            problem = f'"{cell}" could be {rivals[0]} or {rivals[1]}. The first is printed.'
            yield Fault(card.place(column), problem, "Write the ending of the one that you mean.", True, "two-pictures")


def _white_ones(shown: Sequence[_Shown]) -> Iterator[Fault]:
    if white := [(card, column) for card, column, picture in shown if picture.is_white]:
        rows = named_rows(sorted({card.row for card, _ in white if card.row}))
        problem = f"A picture that is white on a clear ground will hardly show on paper, in {rows}."
        remedy = "Use a dark or coloured version of it."
        yield Fault(white[0][0].place(white[0][1]), problem, remedy, True, "white-picture")


def _copies(shown: Sequence[_Shown], context: Context) -> Iterator[Fault]:
    """The layout itself tells of two rows that name the same file."""
    first: dict[tuple[str, str, str], Card] = {}
    for card, column, picture in shown:
        name, framing = split_framing(cell := card.cells[column])
        other = first.setdefault((column, picture.face.digest, framing), card)
        if other.cells[column] != cell and not is_workbook_picture(name) and _needs_distinct_rows(context):
            problem = f'"{name}" is the same picture as "{other.cells[column]}" in row {other.row}.'
            yield Fault(card.place(column), problem, "Give each row a picture of its own.", True, "same-picture")


def _needs_distinct_rows(context: Context) -> bool:
    with suppress(FaultError):
        return bool(read_layout(context.kit, context.game.settings["table-layout"]).distinct)
    return False
