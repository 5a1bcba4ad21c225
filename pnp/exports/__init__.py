"""A game's pieces as pictures, for other tables and for printing services."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.exports.pictures import QUANTITIES, SERVICES, picture_files
from pnp.exports.tabletop import tabletop_files
from pnp.model.game import Part, Traits
from pnp.model.options import Options
from pnp.model.piece import MadePart, Piece
from pnp.model.sizes import CARD_SIZES
from pnp.parts.context import Context
from pnp.parts.designs import designs_of_part
from pnp.parts.making import make_parts
from pnp.pipeline.drawing import Progress, no_progress, start_drawing
from pnp.pipeline.piece_checks import check_count
from pnp.sources.source import Source
from pnp.text.markup import plain
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.files import write_files
from referee.kit import Kit

TARGETS = ("png", "tts", *SERVICES)


@dataclass(frozen=True)
class Exported:
    folder: Path
    designs: int
    left_out: Sequence[str]
    warnings: Sequence[Fault]


def export_files(
    source: Source, target: str, out: Path, options: Options | None = None, progress: Progress = no_progress
) -> Exported:
    bleed = SERVICES[target] / 300 * 25.4 if target in SERVICES else 0
    context = start_drawing(source, replace(options or Options(), bleed=bleed))
    parts = [part for part in source.game.parts if not part.traits.is_pages]
    made = make_parts(context, parts)
    stop_on_errors(context.faults())
    traits = {part.name: part.traits for part in parts}
    pieces = [piece for part in made.values() for piece in _whole(part) if _suits(piece, traits[piece.part], target)]
    if not pieces:
        needs = "poker-size cards" if target in SERVICES else "pieces"
        raise FaultError(Fault(Place(source.game.file), f"There are no {needs} to export.", "Try --to png."))
    check_count(pieces)
    if len(pieces) > limits.EXPORTED_DESIGNS:
        problem = f"There are {len(pieces):,} designs, and the limit for an export is {limits.EXPORTED_DESIGNS:,}."
        raise FaultError(Fault(Place(), problem, "Split the table."))
    folder = out / f"{source.game.name}-{target}"
    if target == "tts":
        spoken = {name: _translated(part, context) for name, part in made.items()}
        files = tabletop_files(source.game, spoken, pieces, _names(context, parts, pieces), folder.resolve(), progress)
    else:
        files = picture_files(pieces, SERVICES.get(target, 0), progress)
    stale = _listed_pictures(folder) - files.keys()
    write_files({folder / name: data for name, data in files.items()})
    # A card that has left the table must not be uploaded with the rest. Only what an export listed is removed.
    for picture in folder.glob("*.png"):
        if picture.name in stale:
            with suppress(OSError):
                picture.unlink()
    taken = {piece.part for piece in pieces}
    for part in (part for part in parts if any(each.part == part.name and each.cut_into > 1 for each in pieces)):
        problem = f'The part "{part.name}" is exported as whole sheets, and not as the pieces that are cut from them.'
        context.log.add(Fault(Place(), problem, "For separate pieces, choose another layout, such as dominoes.", True))
    return Exported(folder, len(pieces), [part.name for part in parts if part.name not in taken], context.faults())


def _names(context: Context, parts: Sequence[Part], pieces: Sequence[Piece]) -> dict[Piece, str]:
    """That of its row or item, else the design's id. A part without designs, such as a board, gives its title."""
    names = {}
    for part in parts:
        designs = {each.id: each.fields.get("name") or each.id for each in designs_of_part(context, part, None)}
        for piece in (piece for piece in pieces if piece.part == part.name):
            # The layers of a dial add a word to its id.
            name = designs.get(piece.id) or designs.get(piece.id.rpartition("-")[0]) or context.strings(part.title)
            names[piece] = plain(str(name))
    return names


def _translated(part: MadePart, context: Context) -> MadePart:
    return part._replace(sectors=[(context.strings(label), share) for label, share in part.sectors])


def _listed_pictures(folder: Path) -> set[str]:
    try:
        rows = Kit(folder.resolve()).table(QUANTITIES).rows
    except FaultError:
        return set()
    return {row.cells.get(side, "") for row in rows for side in ("front", "back")}


def _whole(part: MadePart) -> list[Piece]:
    """A board goes as one picture, however many sheets it prints on."""
    return [piece for piece in ([part.whole] if part.whole else part.pieces) if piece.qty]


def _suits(piece: Piece, traits: Traits, target: str) -> bool:
    if target in SERVICES:
        return traits.is_cards and (piece.front.width, piece.front.height) == CARD_SIZES["poker"]
    return target == "png" or not traits.is_container
