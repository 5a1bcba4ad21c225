"""SVG files as vectors, kept between builds: reading one takes longer than all else that is done with it."""

import pickle
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from pnp.faces.svg.code_version import shape_code_version
from pnp.faces.values import Caveat
from pnp.model.shapes import Face, digest
from referee.base.cache import cached

if TYPE_CHECKING:
    from pnp.faces.svg.file import Embedded, SvgFile

# How the cache's key for them begins. Any Python can read them, as the portable file's does.
AS_SHAPES = "SVG as shapes"


class Vectors(NamedTuple):
    """`in_colour` reads the file again with another colour for currentColor, if it has a use for one."""

    face: Face
    caveats: list[Caveat]
    in_colour: "Callable[[str], Vectors | SvgFile] | None"


def is_svg(data: bytes) -> bool:
    return data[:2000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def read_svg(data: bytes, embed: "Callable[[str], Embedded]", current_colour: str = "") -> "Vectors | SvgFile":
    """The file itself where the bytes alone do not give vectors. Raises DrawingError, and then nothing is kept."""

    @cache
    def opened() -> "SvgFile":
        from pnp.faces.svg.file import SvgFile

        return SvgFile(data, embed, current_colour)

    def pickled() -> bytes:
        svg = opened()
        return pickle.dumps((None if svg.has_links else svg.vectors, svg.caveats, bool(svg.in_colour)), 4)

    key = f"{AS_SHAPES} {shape_code_version()} {digest(data)} {current_colour}"
    # Only its user can write to the cache, which holds the templates' compiled code too.
    face, caveats, takes_colour = pickle.loads(cached(key, pickled))
    return Vectors(face, caveats, partial(read_svg, data, embed) if takes_colour else None) if face else opened()
