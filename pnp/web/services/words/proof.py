"""A game drawn with edits that are not saved yet: its faces, where each text stands on them, and its faults."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pnp.checks.colours import confusable_colours
from pnp.model.options import Options
from pnp.model.shapes import IDENTITY, Face, Group, Matrix, Node, Placed, Text, apply, then
from pnp.parts.context import Context
from pnp.parts.making import make_parts, pieces_of
from pnp.parts.strings import UNTRANSLATED
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.colour_names import misnamed_colours
from pnp.pipeline.drawing import start_drawing
from pnp.pipeline.laying_out import lay_out
from pnp.pipeline.lost_rewordings import lost_rewording_warnings
from pnp.pipeline.selection import with_box
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError
from referee.games.for_print import rules_for_print
from referee.kit import Card

_CLASS = 28
_MOST_CARDS, _MOST_FACES, _SAMPLES_OF_A_PART = 120, 240, 4


class Proof(NamedTuple):
    """Each face has the title of its part."""

    faces: list[tuple[Face, str]]
    faults: list[Fault]


def proof(source: Source, language: str, form: str, wanted: Sequence[str], sample: bool) -> Proof:
    """`form` is "", "class", "lean" or "large". Of a long table, the cards that have a `wanted` text are drawn."""
    options = Options(lang=language, lean=form == "lean", large=form == "large", pupils=_CLASS * (form == "class"))
    source, options = as_asked(source, options)
    game = with_box(source.game) if options.pupils else source.game
    context = start_drawing(source._replace(game=game), options)
    made = make_parts(context, game.parts, _some_cards(source.cards, wanted))
    faces: dict[Face, str] = {}
    with suppress(FaultError):
        if (pieces := pieces_of(made)) and game.settings["print-first-page"]:
            first = lay_out(context, made, pieces, [1], marked=False).pages[0]
            faces[Face(first.width, first.height, first.nodes)] = "First page"
    seen: set[str] = set()
    for part in sorted(game.parts, key=lambda part: part.traits.is_pages == sample):
        own = [whole] if (whole := made[part.name].whole) else made[part.name].pieces
        for piece in own[:: -(-len(own) // _SAMPLES_OF_A_PART) or 1] if sample else own:
            for face in filter(None, (piece.front, piece.back)):
                # The pages of a booklet share one digest.
                if piece.is_page or face.digest not in seen:
                    faces[face] = part.title
                seen.add(face.digest)
    return Proof(list(faces.items())[:_MOST_FACES], _faults(source, context))


def texts_on(face: Face) -> list[tuple[str, float, float]]:
    """Each with its top and its bottom, as fractions of the face's height with its bleed."""
    height = face.height + 2 * face.bleed
    found = []
    for text, matrix in _placed_texts(face.nodes, IDENTITY):
        if text.content and text.lines:
            (x, first, _), (_, last, _) = text.lines[0], text.lines[-1]
            ends = (apply(matrix, x, y)[1] + face.bleed for y in (first - text.size, last + text.size / 3))
            top, bottom = sorted(round(end / height, 3) for end in ends)
            found.append((text.content, top, bottom))
    return found


def _placed_texts(nodes: Sequence[Node], matrix: Matrix) -> Iterator[tuple[Text, Matrix]]:
    for node in nodes:
        if isinstance(node, Text):
            yield node, matrix
        elif isinstance(node, Group | Placed):
            yield from _placed_texts(
                node.children if isinstance(node, Group) else node.face.nodes, then(node.matrix, matrix)
            )


def _some_cards(cards: Sequence[Card], wanted: Sequence[str]) -> list[Card] | None:
    if len(cards) <= _MOST_CARDS:
        return None
    texts = set(wanted)
    return sorted(cards, key=lambda card: texts.isdisjoint(card.cells.values()))[:_MOST_CARDS]


def _faults(source: Source, context: Context) -> list[Fault]:
    rules = rules_for_print(source.kit, source.game.referee).rules
    found = [*context.faults(), *(rules.rule_texts.faults if rules else ()), *confusable_colours(source.game)]
    found += () if context.log.errors else [*lost_rewording_warnings(context), *misnamed_colours(context)]
    errors = {replace(fault, warning=True) for fault in found if not fault.warning}
    return [fault for fault in dict.fromkeys(found) if fault.code != UNTRANSLATED and fault not in errors]
