"""The fonts that a kit brings."""

import posixpath
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.faces.values import DrawingError
from pnp.text.fonts import Family, Font, read_font
from pnp.text.markup import BOLD, ITALIC
from referee.base.faults import FaultError, did_you_mean
from referee.kit import Kit

_STYLES = {"regular": 0, "bold": BOLD, "italic": ITALIC, "bold-italic": BOLD | ITALIC}
_MOST_FALLBACKS = 10


def kit_family(kit: Kit, folders: Sequence[str], fonts: Mapping[str, Any], language: str) -> Family:
    """The family that a [fonts] table describes. Raises DrawingError."""
    for key in fonts:
        if key not in (known := (*_STYLES, "fallback")):
            raise DrawingError(f'[fonts] has no "{key}".', f"{did_you_mean(key, known)}Use {', '.join(known)}.")
    fallbacks = fonts.get("fallback", [])
    if isinstance(fallbacks, list) and len(fallbacks) > _MOST_FALLBACKS:
        raise DrawingError(f"[fonts] has more than {_MOST_FALLBACKS} fallbacks.", "Keep those that the text needs.")
    names = fallbacks if isinstance(fallbacks, list) else [fallbacks]
    return Family(
        {style: _font(kit, folders, fonts[key], language) for key, style in _STYLES.items() if key in fonts},
        [_font(kit, folders, name, language, fallback=True) for name in names],
        language,
    )


def _font(kit: Kit, folders: Sequence[str], name: object, language: str, fallback: bool = False) -> Font:
    # A font named on the command line comes as its bytes, since it may lie outside the kit.
    if isinstance(name, bytes):
        data, name = name, "that --font names"
    else:
        paths = (posixpath.join(folder, inner, str(name)) for folder in folders for inner in ("fonts", ""))
        try:
            path = next((path for path in paths if kit.find(path)), None)
            data = kit.read_bytes(path) if path else b""
        except FaultError as error:
            raise DrawingError(f'The font "{name}": {error.faults[0].problem}', error.faults[0].remedy) from None
        if path is None:
            remedy = "Copy its .ttf or .otf file into a folder named fonts in the kit, and give that file's name."
            raise DrawingError(f'The font "{name}" is missing.', remedy, value=str(name))
    font = read_font(data, language)
    if font and (fallback or font.has_outlines):
        return font
    raise DrawingError(f"The font {name} cannot be read.", "Use a TrueType or OpenType file that is not a colour font.")
