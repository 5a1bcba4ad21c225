"""Cards for pupils to fill in, in the frames and backs of the game's own decks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.faces.elements.writing_room import has_room
from pnp.faces.fault_log import FaultLog
from pnp.faces.fields import Design
from pnp.faces.renderer import FaceRenderer
from pnp.model.game import Part, Traits
from pnp.model.piece import MadePart, Piece
from pnp.parts.blank_designs import BLANK_ID, blank_row, blanked, samples
from pnp.parts.designs import designs_of_part
from pnp.parts.flat_pieces import make_flat_pieces
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind
from pnp.parts.kinds import deck
from pnp.parts.sheetful import sheetful
from referee.kit.card import Ids

_FEWEST_OF_EACH = 2


def make_blanks(job: PartJob) -> MadePart:
    decks = [part for part in job.context.game.parts if part.traits.is_cards and part.deck is not None]
    drawn = {piece.digest: piece for part in decks for piece in _of_deck(job, part) if _has_room(piece)}
    found = list(drawn.values()) or _in_stock_frame(job)
    sheet = sheetful((found[0].front.width, found[0].front.height), job.context.options, bool(found[0].back))
    # A few of each, and the rest of the last sheet shared out.
    total = -(-_FEWEST_OF_EACH * len(found) // sheet) * sheet
    ids = Ids(set())
    pieces = [
        replace(piece, part=job.part.name, id=ids.make(piece.id, at), qty=share * job.part.copies)
        for at, piece in enumerate(found)
        for share in [total // len(found) + (at < total % len(found))]
    ]
    lots = [job.flat_lot(each.qty, (each.front.width, each.front.height), bool(each.back)) for each in pieces]
    return MadePart(pieces, lots)


def _has_room(piece: Piece) -> bool:
    return any(map(has_room, piece.front.contents))


def _of_deck(job: PartJob, part: Part) -> Iterator[Piece]:
    made = job.earlier[part.name].pieces
    if made and _has_room(made[0]):
        yield made[0]
        return
    for design in samples(designs_of_part(job.context, part, None)):
        name = " ".join((BLANK_ID, part.name, *((design.card.kind, design.card.group) if design.card else ())))
        tries = (blanked(design, part["blank-values"], usual_only)._replace(id=name) for usual_only in (False, True))
        if pieces := next(filter(None, (_tried(job, part, each) for each in tries)), None):
            yield from pieces
        else:
            stock = _in_stock_frame(job, part)[0]
            yield replace(stock, id=name)
            job.warn(
                f'The cards of "{part.name}" cannot be drawn without their cells, so they get the stock frame.',
                f"Use a larger size, or let {part['front']} do without them.",
            )


def _tried(job: PartJob, part: Part, design: Design) -> Sequence[Piece]:
    """Nothing if the deck's template cannot draw it, which is no fault of the game's."""
    context, log = job.context, FaultLog()
    trial = context._replace(log=log, renderer=FaceRenderer(context.assets, context.data, log))
    pieces = make_flat_pieces(PartJob(part, [design], job.earlier, trial)).pieces
    return () if log.errors else pieces


def _in_stock_frame(job: PartJob, like: Part | None = None) -> Sequence[Piece]:
    """`like` is a deck whose size and colour it takes."""
    part = replace(like, values={**job.part.values, "size": like["size"] or job.part["size"]}) if like else job.part
    design = Design(BLANK_ID, 1, blank_row(part.name))
    return make_flat_pieces(replace(job, part=part, designs=[design])).pieces


KIND = Kind(make_blanks, Traits(order=deck.KIND.traits.order + 1, is_cards=True), deck.KIND.settings)
