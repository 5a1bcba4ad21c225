"""Which part of a picture shows in its box: a point to keep in view, and a zoom."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pnp.faces.values import DrawingError
from pnp.model.paper import Area
from referee.base.patterns import compile_late
from referee.base.picture_names import split_framing

LEAST_ZOOM, MOST_ZOOM = 0.1, 10
_NUMBER = r"(\d+(?:[.,]\d+)?|\.\d+)"
_FRAMING = compile_late(rf"(?:{_NUMBER} ?%[\s,;]*{_NUMBER} ?%)?[\s,;]*(?:zoom\s*{_NUMBER})?", re.IGNORECASE)
_LIMITS = f"Percentages go from 0 to 100, and the zoom from {LEAST_ZOOM} to {MOST_ZOOM}."


class Framing(NamedTuple):
    """The point is in shares of the picture's width and height. At zoom 1 the picture just fills its box."""

    across: float = 0.5
    down: float = 0.5
    zoom: float = 1

    def place(self, width: float, height: float, box: Area) -> Area:
        """Where a picture of these proportions lies: its point as near the box's middle as leaves no needless gap."""
        scale = max(box.width / width, box.height / height) * self.zoom
        width, height = width * scale, height * scale
        left, top = _start(box.width, width, self.across), _start(box.height, height, self.down)
        return Area(box.x + left, box.y + top, width, height)

    def shown_part(self, width: float, height: float, box: Area) -> Area:
        """The box, in the picture's own units."""
        lies = self.place(width, height, box)
        scale = width / lies.width
        return Area((box.x - lies.x) * scale, (box.y - lies.y) * scale, box.width * scale, box.height * scale)


def framing_of(name: str, attributes: Mapping[str, str]) -> Framing | None:
    """What follows the picture's name, else an <image>'s `focus` and `zoom`. Raises DrawingError."""
    file, written = split_framing(name)
    if written:
        return _read(written, f'Write it like "{file[:60]} @ 30% 60% zoom 1.5".')
    focus, zoom = attributes.get("focus", "").strip(), attributes.get("zoom", "").strip()
    written = f"{focus} {zoom and 'zoom'} {zoom}".strip()
    return _read(written, 'Write it like focus="30% 60%" zoom="1.5".') if written else None


def _read(written: str, example: str) -> Framing:
    if match := _FRAMING.fullmatch(written):
        numbers = (text or usual for text, usual in zip(match.groups(), ("50", "50", "1"), strict=True))
        across, down, zoom = (float(text.replace(",", ".")) for text in numbers)
        if max(across, down) <= 100 and LEAST_ZOOM <= zoom <= MOST_ZOOM:
            return Framing(across / 100, down / 100, zoom)
    raise DrawingError(f'The picture\'s framing "{written[:40]}" cannot be read.', f"{example} {_LIMITS}")


def _start(room: float, length: float, share: float) -> float:
    least, most = sorted((0, room - length))
    return min(max(room / 2 - share * length, least), most)
