"""What differs between the set in the box and the game as it is now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.model.game import Game
from pnp.model.options import Options
from pnp.model.piece import Piece
from pnp.pipeline.full_build import FullBuild
from pnp.pipeline.selection import with_box
from referee.base.faults import Fault, Place
from referee.base.prose import counted, listed, some_of

_MOST_NAMED = 200


class Changes(NamedTuple):
    """`take_out` has every piece that leaves the box, by its printed name.

    `to_remove` has, by id, only those of which there are now fewer. `stale_pages` are the titles of the
    booklets and sheets that are out of date and were not printed. `advice` says it all in sentences.
    """

    to_remove: Sequence[str] = ()
    take_out: Sequence[str] = ()
    advice: Sequence[str] = ()
    stale_pages: Sequence[str] = ()


def changed_pieces(
    game: Game, pieces: Sequence[Piece], options: Options, last: FullBuild, now: FullBuild
) -> list[Piece]:
    """Of the chosen pieces, the copies that the box lacks. Pages and boxes come only on request."""
    named, boxes = {name.lower() for name in options.parts}, _boxes(game)
    pages = {part for part in _stale_pages(last, now) if options.with_pages or part in named}
    wanted = (
        (piece, piece.qty * (piece.part in pages) if piece.is_page else piece.qty - _kept(piece, last, options))
        for piece in pieces
        if (piece.part not in boxes and last.has(piece.part)) or piece.part in named
    )
    return [replace(piece, qty=copies) for piece, copies in wanted if copies > 0]


def changes(
    game: Game, every: Sequence[Piece], printed: Sequence[Piece], options: Options, last: FullBuild, now: FullBuild
) -> Changes:
    """A piece is replaced only if this build prints its replacement."""
    current = {(piece.part, piece.id): piece for piece in every if not piece.is_page}
    reprinted = {(piece.part, piece.id) for piece in printed}
    to_remove, take_out = [], []
    for part in (part for part in last.designs if part not in _boxes(game)):
        for name, (_, had) in last.designs[part].items():
            piece = current.get((part, name))
            kept = 0 if not piece else min(piece.qty, _kept(piece, last, options) if (part, name) in reprinted else had)
            if had > kept:
                take_out.append(f"{had - kept} × {last.names.get(part, {}).get(name, name)}")
                to_remove += [f"{had - kept} × {name}"] * (not piece or piece.qty < had)
    advice = [f"Take these out of each set: {_one_by_one(take_out)}."] * bool(take_out)
    unprinted = [part for part in _stale_pages(last, now) if all(piece.part != part for piece in printed)]
    stale = [part.title for part in game.parts if part.name in unprinted and (last.printed_as or printed or take_out)]
    if stale:
        state = "Out of date too" if last.printed_as else "These may be out of date too"
        advice.append(
            f"{state}: {listed(stale)}. To print {'them' if unprinted[1:] else 'it'} as well, add --with-pages."
        )
    return Changes(to_remove, take_out, advice, stale)


def mismatches(
    game: Game, every: Sequence[Piece], chosen: Sequence[Piece], last: FullBuild, now: FullBuild, only_changes: bool
) -> Iterator[Fault]:
    """Warnings that what is printed now will not look like the set in the box.

    With `only_changes`, that goes for every piece, and there may also be more sets to print for than there are boxes.
    """
    printed = every if only_changes else chosen
    was, wanted = last.printed_as, now.printed_as
    differs = [name for name in wanted if was.get(name, wanted[name]) != wanted[name]]
    if all(piece.is_page for piece in printed):  # these are not mixed with the cards in the box
        differs = [name for name in differs if name == "lang"]
    # Backs and sizes follow from these.
    by_design = "lean" in differs or "large" in differs
    for name in (name for name in differs if not (by_design and name == "backs")):
        problem = f"The set in the box {_look(name, was[name])}, and this print {_look(name, wanted[name])}."
        yield Fault(Place(), problem, f"To match it, {_flag_for(name, was[name])}.", True, "unlike-the-box")
    if only_changes and now.sets > last.sets:
        problem = f"The whole build had {counted(last.sets, 'set')}, and this is only what has changed in {now.sets}."
        yield Fault(
            Place(), problem, f"Print each new set whole, as with --for-set {now.sets}.", True, "unlike-the-box"
        )
    for part in () if by_design else game.parts:
        before, size = last.sizes.get(part.name), now.sizes.get(part.name)
        if before and size and list(before) != list(size) and any(piece.part == part.name for piece in printed):
            if _renews_sheets([piece for piece in every if piece.part == part.name], chosen, last):
                continue
            problem = f"{part.title}: the size in the box is {_mm(before)}, and in this print {_mm(size)}."
            remedy = "Give it the size that it had, or replace all of its pieces."
            yield Fault(Place(), problem, remedy, True, "unlike-the-box")


def _renews_sheets(of_part: Sequence[Piece], chosen: Sequence[Piece], last: FullBuild) -> bool:
    """Whether a part's pieces draw their own cuts, and each is either chosen or in the box as it is now.

    Such a piece may be a sheet of a jigsaw, whose size goes by how many triangles it holds.
    """
    boxed, renewed = last.designs.get(of_part[0].part, {}), {(piece.part, piece.id) for piece in chosen}
    return all(
        piece.draws_own_cuts and ((piece.part, piece.id) in renewed or boxed.get(piece.id, [""])[0] == piece.digest)
        for piece in of_part
    )


def _look(option: str, value: object) -> str:
    if option == "backs":
        return "has backs" if value else "has no backs"
    if option in ("lean", "large"):
        return f"is {'' if value else 'not '}of the {option} size"
    return f"is in the language {value}" if option == "lang" else f"is in {value} ink"


def _flag_for(option: str, value: object) -> str:
    if option == "backs":
        return "print backs too" if value else "add --backs none"
    return f"add --{option} {value}" if isinstance(value, str) else f"{'add' if value else 'leave out'} --{option}"


def _stale_pages(last: FullBuild, now: FullBuild) -> list[str]:
    return [part for part, content in now.pages.items() if last.has(part) and last.pages.get(part) != content]


def _kept(piece: Piece, last: FullBuild, options: Options) -> int:
    """How many copies in the box are as this one would print."""
    digest, copies = last.designs.get(piece.part, {}).get(piece.id, ("", 0))
    same = digest == piece.digest if options.backs != "none" else digest.startswith(piece.front.digest)
    return int(copies) if same else 0


def _boxes(game: Game) -> set[str]:
    """One card more makes a box a hair deeper, which is no reason to fold seven new ones."""
    return {part.name for part in (*with_box(game).parts, *game.left_out) if part.traits.is_container}


def _one_by_one(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"{some_of(names, _MOST_NAMED)}; it is quicker to print the whole set again"
    return ("; " if any("," in name for name in names) else ", ").join(names)


def _mm(size: Sequence[float]) -> str:
    return f"{size[0]:g} × {size[1]:g} mm"
