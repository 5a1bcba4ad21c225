"""A die to fold: a cube's net, with a glue tab for every edge that must be joined."""

from pnp.faces.sandbox import Fields
from pnp.model.piece import Piece
from pnp.parts.net import GLUE_TAB, Net
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Part

# Opposite faces add up to 7.
_NUMBERS = {"front": 1, "back": 6, "left": 2, "right": 5, "top": 3, "bottom": 4}
_SMALLEST, _LARGEST = 10, 50
_NOTE_SIZE = (70, 12)


def cube(side: float) -> Net:
    """The back has no tab of its own, so it closes last, like a lid, onto three tabs that are already in place."""
    tab = min(GLUE_TAB, side * 0.3)
    net = Net.of(side, side, "front").add("front", "left", side, "left").add("front", "right", side, "right")
    net = net.add("right", "right", side, "back").add("left", "left", tab, role="glue")
    for end in ("top", "bottom"):
        net = net.add("front", end, side, end).add(end, end, tab, role="glue")
        net = net.add(end, "left", tab, role="glue").add(end, "right", tab, role="glue")
    return net


def make(part: Part, shop: Workshop) -> list[Piece]:
    side = part.number("size", 20, _SMALLEST, _LARGEST)
    net, labels = cube(side), _labels(part)
    faces = [Fields(x=net[name].x, y=net[name].y, number=n, label=labels[n - 1]) for name, n in _NUMBERS.items()]
    tabs = [
        Fields(outline=panel.outline, x=panel.x, y=panel.y, width=panel.width, height=panel.height)
        for panel in net.panels
        if panel.role == "glue"
    ]
    die = Fields(side=side, faces=faces, tabs=tabs, cuts=net.cuts, folds=net.folds)
    face = shop.face(part.text("front", "die.svg.j2"), (net.width, net.height), part, die=die)
    note = shop.face("die-note.svg.j2", _NOTE_SIZE, part)
    return [Piece(part.name, part.name, face, qty=part.copies, draws_own_cuts=True, note=note)]


def _labels(part: Part) -> list[str]:
    """What each face shows in place of its spots, if anything."""
    faces = part.settings.get("faces", [""] * 6)
    if not isinstance(faces, list) or len(faces) != 6 or any(type(face) not in (str, int) for face in faces):
        raise part.error("faces is not a list of six.", 'Write it like faces = [1, 1, 2, 2, 3, "Miss a turn"].')
    return [str(face) for face in faces]
