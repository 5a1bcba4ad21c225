"""The JSON file beside a PDF: where every piece is, and what the last full build held."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.options import Options
from pnp.pipeline.full_build import PRINTER, FullBuild
from pnp.sheets.pages import Page

FORMAT = 1
# What reading JSON of the wrong shape can raise.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


class Heading(NamedTuple):
    """What a PDF is a print of. It is on its list's first line, so that a long list need not be read for it."""

    name: str
    made_as: str
    title: str
    is_whole: bool
    # None in the list of an earlier release.
    is_large: bool | None = None
    is_lean: bool | None = None
    # It tells apart files of one name in different folders. Empty for a game.
    made_from: str = ""

    def size(self) -> str:
        """Empty if it is not known."""
        if self.is_large is None or (self.is_lean is None and not self.is_large):
            return ""
        return "large" if self.is_large else "lean" if self.is_lean else "ordinary"

    def is_of(self, other: "Heading | None") -> bool:
        """The same game, or the same activity from the same sheet."""
        return other is not None and (self.name.casefold(), self.made_as) == (other.name.casefold(), other.made_as)

    def put_into(self, listed: bytes) -> bytes:
        return listed.replace(b'"pieces": [', f'"print": {json.dumps(self._asdict())}, "pieces": ['.encode(), 1)


def read_heading(path: Path) -> Heading | None:
    try:
        with path.open("rb") as file:
            saved = json.loads(file.readline(100_000) + b"]}")["print"]
        name, made_as, title = (str(saved[key]) for key in ("name", "made_as", "title"))
        sizes = saved.get("is_large"), saved.get("is_lean")
        return Heading(name, made_as, title, saved["is_whole"] is True, *sizes, str(saved.get("made_from", "")))
    except (OSError, *UNREADABLE):
        return None


def piece_list(pages: Sequence[Page], remembered: Mapping[str, Any]) -> bytes:
    """One piece a line. What the whole class shares counts as part of set 1."""
    text = json.encoder.encode_basestring_ascii
    pieces = ",\n".join(
        f'{{"part": {text(piece.part)}, "id": {text(piece.id)}, "set": {in_set or 1}, "side": "{side}", '
        f'"page": {number}, {_place(x, y, piece.front.width, piece.front.height)}}}'
        for number, page in enumerate(pages, 1)
        for piece, in_set, side, x, y in page.entries
    )
    more = "".join(f",\n{text(key)}: {json.dumps(value)}" for key, value in remembered.items())
    return f'{{"format": {FORMAT}, "pieces": [\n{pieces}\n]{more}}}\n'.encode()


@lru_cache(maxsize=256, typed=True)
def _place(x: float, y: float, width: float, height: float) -> str:
    return f'"x": {round(x, 3)}, "y": {round(y, 3)}, "width": {round(width, 3)}, "height": {round(height, 3)}'


def read_last_full(path: Path) -> FullBuild | None:
    """None if there was no full build, or its list is no longer as it was written."""
    try:
        return full_build_from(json.loads(path.read_bytes())["last_full_build"])
    except (OSError, *UNREADABLE):
        return None


def full_build_json(build: FullBuild) -> dict[str, Any]:
    return {key: value for key, value in build._asdict().items() if value != FullBuild._field_defaults.get(key)}


def full_build_from(saved: Any) -> FullBuild:
    """Raises one of UNREADABLE."""
    read = FullBuild(**saved)
    options = Options(pupils=read.pupils, seed=read.seed, group=read.group)
    Options(ink=read.printed_as.get("ink", "colour"), lang=read.printed_as.get("lang", "en"))
    printer = {name: read.printer[name] for name in PRINTER if name in read.printer}
    Options(**printer)
    return FullBuild(
        Options(sets=int(read.sets)).sets,
        {part: {name: [str(d), int(qty)] for name, (d, qty) in ids.items()} for part, ids in read.designs.items()},
        options.pupils,
        options.seed,
        options.group,
        {key: value if key in ("ink", "lang") else bool(value) for key, value in read.printed_as.items()},
        {part: [float(width), float(height)] for part, (width, height) in read.sizes.items()},
        {part: str(content) for part, content in read.pages.items()},
        {part: {key: str(name) for key, name in ids.items()} for part, ids in read.names.items()},
        tuple(map(str, read.parts)),
        printer,
    )
