"""Which containers hold a set's pieces and still fit on the paper. Plain geometry, in millimetres."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, prod

from pnp.model.piece import Lot
from pnp.parts.net import Net, envelope, tray, tuck_box

SHAPES = ("envelope", "tuck", "tray")
CLEARANCE = 2.0
LID_CLEARANCE = 1.5
# A container is never smaller than this, so that there is room for its label and for fingers.
SMALLEST = (62.0, 86.0, 10.0)
FATTEST_ENVELOPE = 5.0
# Pieces this many to a layer get jumbled, and then take twice the room.
JUMBLED_FROM = 4


@dataclass(frozen=True, slots=True)
class Container:
    """`size` is the room inside. A tray has two nets, its own and then its lid's; the others have one."""

    shape: str
    size: tuple[float, float, float]
    nets: tuple[Net, ...]
    lots: tuple[Lot, ...]


@dataclass(frozen=True, slots=True)
class Stowage:
    """`loose` pieces are too large for any container that the paper allows."""

    containers: tuple[Container, ...]
    loose: tuple[Lot, ...]


def stow(lots: Sequence[Lot], fits: Callable[[float, float], bool], shape: str = "") -> Stowage:
    """The containers that hold the pieces with least paper. `fits` says if a net's size suits the paper."""
    largest_first = sorted((lot for lot in lots if lot.count), key=lambda lot: -lot.width * lot.height)
    # A tray takes two sheets and its lid falls off, so it is made only on request or if nothing else will do.
    for shapes in [(shape,)] if shape else [("envelope", "tuck"), ("tray",)]:
        plan = min((_stow(order, fits, shapes) for order in (largest_first, largest_first[::-1])), key=_cost)
        if plan.containers:
            break
    return plan


def _pile(lots: Sequence[Lot]) -> tuple[float, float, float]:
    """The width, height and thickness of the pile that the pieces make, laid flat."""
    width = max(SMALLEST[0] - CLEARANCE, *(min(lot.width, lot.height) for lot in lots))
    height = max(SMALLEST[1] - CLEARANCE, *(max(lot.width, lot.height) for lot in lots))
    depth = 0.0
    for lot in lots:
        to_a_layer = max((width // a) * (height // b) for a, b in ((lot.width, lot.height), (lot.height, lot.width)))
        jumbled = min(to_a_layer, lot.count) >= JUMBLED_FROM
        depth += ceil(lot.count / to_a_layer) * lot.thickness * (2 if jumbled else 1)
    return width, height, depth


def _cost(plan: Stowage) -> tuple[int, float]:
    """Paper first, and then room to rattle."""
    return len(plan.containers), sum(prod(box.size) for box in plan.containers)


def _stow(lots: Sequence[Lot], fits: Callable[[float, float], bool], shapes: Sequence[str]) -> Stowage:
    def holding(*held: Lot) -> Container | None:
        printable = (box for box in _designs(held, shapes) if all(fits(net.width, net.height) for net in box.nets))
        return next(printable, None)

    def most(lot: Lot) -> int:
        return bisect_left(range(1, lot.count + 1), True, key=lambda count: not holding(replace(lot, count=count)))

    boxes: list[Container] = []
    loose = []
    for lot in lots:
        if not (capacity := most(lot)):
            loose.append(lot)
            continue
        shares = ceil(lot.count / capacity)
        for share in range(shares):
            some = replace(lot, count=len(range(share, lot.count, shares)))
            # An earlier share of the same lot has filled its container, so only the first looks for company.
            fuller = ((n, holding(*box.lots, some)) for n, box in enumerate(() if share else boxes))
            if joined := next(((n, box) for n, box in fuller if box), None):
                boxes[joined[0]] = joined[1]
            elif alone := holding(some):
                boxes.append(alone)
    return Stowage(tuple(boxes), tuple(loose))


def _designs(lots: tuple[Lot, ...], shapes: Sequence[str]) -> Iterator[Container]:
    """Containers that would hold the pieces, simplest first: with dice on the pile, or else in a row at its end."""
    yield from _around(_pile(lots), lots, shapes)
    dice = [lot for lot in lots if lot.thickness > FATTEST_ENVELOPE]
    if dice and (flat := [lot for lot in lots if lot not in dice]):
        width, height, depth = _pile(flat)
        side = max(die.thickness for die in dice)
        if side * sum(die.count for die in dice) <= width:
            yield from _around((width, height + side, max(depth, side)), lots, shapes)


def _around(room: tuple[float, float, float], lots: tuple[Lot, ...], shapes: Sequence[str]) -> Iterator[Container]:
    width, height, pile = room
    width, height, depth = ceil(width + CLEARANCE), ceil(height + CLEARANCE), ceil(max(SMALLEST[2], pile + 1))
    if "envelope" in shapes and pile <= FATTEST_ENVELOPE:
        # A flat pocket gets its thickness by drawing in its sides.
        give = ceil(2 * pile)
        for across, down in ((height, width), (width, height)):
            yield Container("envelope", (across, down, pile), (envelope(across + give, down + give),), lots)
    if "tuck" in shapes:
        for across, down in ((width, height), (height, width)):
            yield Container("tuck", (across, down, depth), (tuck_box(across, down, depth),), lots)
    if "tray" in shapes:
        lid = tray(width + LID_CLEARANCE, height + LID_CLEARANCE, max(SMALLEST[2], depth - 3))
        yield Container("tray", (width, height, depth), (tray(width, height, depth), lid), lots)
