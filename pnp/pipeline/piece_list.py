"""The JSON file beside a PDF: where every piece is, and what the last full build held."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.model.options import Options
from pnp.pipeline.selection import Designs
from pnp.sheets.pages import Page

FORMAT = 1


class FullBuild(NamedTuple):
    sets: int
    designs: Designs
    pupils: int = 0
    seed: int = 1


def piece_list(pages: Sequence[Page], last_full: FullBuild | None) -> bytes:
    """One piece a line. What the whole class shares counts as part of set 1."""
    text = json.encoder.encode_basestring_ascii
    pieces = ",\n".join(
        f'{{"part": {text(piece.part)}, "id": {text(piece.id)}, "set": {in_set or 1}, "side": "{side}", '
        f'"page": {number}, "x": {round(x, 3)}, "y": {round(y, 3)}, '
        f'"width": {round(piece.front.width, 3)}, "height": {round(piece.front.height, 3)}}}'
        for number, page in enumerate(pages, 1)
        for piece, in_set, side, x, y in page.entries
    )
    known = last_full._asdict() if last_full else {}
    known = {key: value for key, value in known.items() if value != FullBuild._field_defaults.get(key)}
    remembered = f',\n"last_full_build": {json.dumps(known)}' if known else ""
    return f'{{"format": {FORMAT}, "pieces": [\n{pieces}\n]{remembered}}}\n'.encode()


def read_last_full(path: Path) -> FullBuild | None:
    """None if there was no full build, or its list is no longer as it was written."""
    try:
        sets, parts, pupils, seed = FullBuild(**json.loads(path.read_bytes())["last_full_build"])
        designs = {part: {name: [str(d), int(qty)] for name, (d, qty) in ids.items()} for part, ids in parts.items()}
        return FullBuild(Options(sets=int(sets)).sets, designs, Options(pupils=pupils).pupils, Options(seed=seed).seed)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
