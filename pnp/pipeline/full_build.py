"""What a whole print held, which is what lies in the box when some of it is printed again."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.model.piece import Piece
from pnp.model.shapes import digest
from pnp.parts.context import Context
from pnp.pipeline.piece_names import piece_names

# Each design's digest and quantity, by part and id.
Designs = Mapping[str, Mapping[str, Any]]
PRINTER = ("paper", "backs", "flip")


class FullBuild(NamedTuple):
    """`names` are by part and id, `pages` has a digest for each booklet and sheet, and `sizes` each part's size.

    `printed_as` has the options that its look depends on. A list from an earlier release has none of these four.
    If there are `parts`, only those were printed. `printer` has those of PRINTER that were asked for.
    """

    sets: int
    designs: Designs
    pupils: int = 0
    seed: int = 1
    group: int = 0
    printed_as: Mapping[str, Any] = {}
    sizes: Mapping[str, Sequence[float]] = {}
    pages: Mapping[str, str] = {}
    names: Mapping[str, Mapping[str, str]] = {}
    parts: Sequence[str] = ()
    printer: Mapping[str, Any] = {}

    def has(self, part: str) -> bool:
        return not self.parts or part in self.parts


def under_present_ids(box: FullBuild, now: FullBuild) -> FullBuild:
    """The box, with each design under the id of the one that now looks the same.

    An id that was made from a repeated name, or from a row's number, passes to another piece when rows are sorted.
    """
    designs, names = dict(box.designs), dict(box.names)
    for part, had in box.designs.items():
        if moved := _moved_ids(had, now.designs.get(part, {})):
            designs[part] = {moved.get(key, key): each for key, each in had.items()}
            names[part] = {moved.get(key, key): box.names.get(part, {}).get(key, key) for key in had}
    return box._replace(designs=designs, names=names)


def _moved_ids(had: Mapping[str, Any], wanted: Mapping[str, Any]) -> dict[str, str]:
    """The new id for each old one that changes."""
    spare: dict[str, list[str]] = {}
    for key, (look, _) in reversed(list(had.items())):
        if wanted.get(key, [""])[0] != look:
            spare.setdefault(look, []).append(key)
    came_from = {
        key: spare[look].pop() for key, (look, _) in wanted.items() if had.get(key, [""])[0] != look and spare.get(look)
    }
    moved = {old: new for new, old in came_from.items()}
    # A design whose id has gone to another takes one that was given up.
    for key in [key for key in came_from if key in had and key not in moved]:
        free = came_from[key]
        while free in came_from:
            free = came_from[free]
        moved[key] = free
    return moved


def full_build(context: Context, pieces: Sequence[Piece], sets: int) -> FullBuild:
    options = context.options
    cut = [piece for piece in pieces if not piece.is_page]
    designs: dict[str, dict[str, Any]] = {}
    names: dict[str, dict[str, str]] = {}
    for piece, name in zip(cut, piece_names(context, cut), strict=True):
        designs.setdefault(piece.part, {})[piece.id] = [piece.digest, piece.qty]
        names.setdefault(piece.part, {})[piece.id] = name
    pages: dict[str, str] = {}
    for piece in (piece for piece in pieces if piece.is_page):
        pages[piece.part] = digest(f"{pages.get(piece.part, '')} {piece.digest}".encode())
    dealt = {part.name for part in context.game.parts if part.traits.is_dealt}
    sizes = {piece.part: [piece.front.width, piece.front.height] for piece in reversed(cut) if piece.part in dealt}
    printed_as = {name: getattr(options, name) for name in ("ink", "lang", "lean", "large")}
    printed_as["backs"] = options.backs != "none" and any(piece.back for piece in cut)
    printer = {name: getattr(options, name) for name in PRINTER if not options.is_unsaid(name)}
    return FullBuild(
        sets, designs, options.pupils, options.seed, options.group, printed_as, sizes, pages, names, (), printer
    )
