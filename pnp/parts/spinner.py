"""A spinner whose sectors follow their shares, and an arrow for it."""

from collections.abc import Iterator
from itertools import accumulate

from pnp.faces.sandbox import Fields
from pnp.model.piece import Piece
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Part
from referee.games.shares import SHARE_REMEDY, read_share, read_shares

_SMALLEST, _LARGEST = 60, 190
# The arrow's length and breadth, as shares of the spinner's side.
_ARROW = (0.56, 0.15)
_NOTE_SIZE = (70, 12)
_TABLE_REMEDY = "Head two columns kind and share, or list the sectors in game.toml: sectors = { Go = 3, Stop = 1 }."


def make(part: Part, shop: Workshop) -> list[Piece]:
    side = part.number("size", 120, _SMALLEST, _LARGEST)
    shares = list(_listed_shares(part)) if "sectors" in part.settings else _table_shares(part, shop)
    if not any(share for _, share in shares):
        raise part.error("The spinner has no sectors.", "Give at least one sector a share above 0.")
    face = shop.face(part.text("front", "spinner.svg.j2"), (side, side), part, sectors=_sectors(shares))
    arrow = shop.face("spinner-arrow.svg.j2", (round(side * _ARROW[0], 1), round(side * _ARROW[1], 1)), part)
    note = shop.face("spinner-note.svg.j2", _NOTE_SIZE, part)
    return [
        Piece(part.name, part.name, face, qty=part.copies),
        Piece(part.name, f"{part.name}-arrow", arrow, qty=part.copies, draws_own_cuts=True, note=note),
    ]


def _sectors(shares: list[tuple[str, float]]) -> list[Fields]:
    """Angles are degrees, clockwise from the top."""
    total = sum(share for _, share in shares)
    starts = accumulate((share for _, share in shares), initial=0.0)
    return [
        Fields(label=label, kind=label.lower(), share=share, start=360 * start / total, angle=360 * share / total)
        for (label, share), start in zip(shares, starts, strict=False)
        if share
    ]


def _listed_shares(part: Part) -> Iterator[tuple[str, float]]:
    sectors = part.settings["sectors"]
    if not isinstance(sectors, dict):
        raise part.error("sectors cannot be read.", 'Write it like sectors = { Go = 3, "Miss a turn" = 1 }.')
    for label, cell in sectors.items():
        if (share := read_share(str(cell))) is None:
            raise part.error(f'The share of "{label}" is {cell!r}.', SHARE_REMEDY)
        yield label, share


def _table_shares(part: Part, shop: Workshop) -> list[tuple[str, float]]:
    name = part.text("board", shop.game.name)
    if name.lower() not in (file.rpartition(".")[0].lower() for file in shop.kit.names_in("boards")):
        raise part.error(f"It has no sectors, and there is no boards/{name}.csv to read them from.", _TABLE_REMEDY)
    return [(row.cells["kind"], share) for row, share in read_shares(shop.kit.table(f"boards/{name}.csv"))]
