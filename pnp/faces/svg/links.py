"""The pictures that an SVG file embeds or links to, made into data addresses that resvg draws rightly."""

import math
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote_to_bytes

from pnp.faces.svg.file import Embedded, SvgFile
from pnp.faces.svg.kept_vectors import is_svg
from pnp.faces.values import DrawingError

_DEEPEST = 3
# In pixels, for an SVG that has to be drawn before its size on the page is known.
_SIDE = 1500
_REMEDY = "Embed the linked picture in it as PNG or JPEG, or copy it beside it."


def embedded(link: str, read: Callable[[str], bytes], depth: int = 0) -> Embedded:
    """`read` gives the file that a link names, or nothing. As in a browser, an SVG inside an SVG may read no file."""
    data = _unpacked(link) if link.startswith("data:") else read(link)
    if not data:
        raise DrawingError(f'It links to "{link[:80]}", which is no picture inside the kit.', _REMEDY)
    try:
        if not is_svg(data):
            return _pixels(data)
        if depth >= _DEEPEST:
            raise DrawingError(f"Pictures lie more than {_DEEPEST} deep in one another.", "Save it as PNG instead.")
        svg = SvgFile(data, lambda inner: embedded(inner, lambda _: b"", depth + 1))
        # resvg leaves out the text and the pictures of an SVG inside an SVG.
        if svg.has("text") or svg.has("image"):
            columns = math.ceil(_SIDE * min(1, svg.width / svg.height))
            return Embedded(_address("png", svg.png(columns)), svg.caveats)
    except DrawingError as error:
        which = "a picture" if link.startswith("data:") else f'"{link[:80]}"'
        raise DrawingError(f"It holds {which}. {error.problem}", error.remedy) from None
    return Embedded(_address("svg+xml", svg.source().encode()), svg.caveats)


def _pixels(data: bytes) -> Embedded:
    from pnp.faces.pictures.bitmaps import examined, plain_file

    file = examined(data)
    data, format = (data, file.format) if file.plain and file.format in ("PNG", "JPEG") else plain_file(data)
    return Embedded(_address(format.lower(), data), file.caveats)


def _unpacked(address: str) -> bytes:
    kind, _, content = address.partition(",")
    with suppress(ValueError):
        return b64decode(unquote_to_bytes(content) + b"==") if kind.endswith(";base64") else unquote_to_bytes(content)
    return b""


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
