"""What tells the cache that shapes were read by other code than today's."""

from functools import cache
from pathlib import Path
from zlib import crc32

from pnp.faces import values
from pnp.model import shapes
from referee.base import limits


@cache
def shape_code_version() -> str:
    """The libraries' versions are left out: they follow the SVG standard, and loading them is what the cache saves."""
    files = [
        *sorted(Path(__file__).parent.glob("*.py")),
        *(Path(str(each.__file__)) for each in (values, shapes, limits)),
    ]
    return str([crc32(path.read_bytes()) for path in files])
