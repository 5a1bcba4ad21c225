"""An SVG file's shapes, kept between builds: reading its paths takes longer than all else that is done with it."""

import pickle
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element
from zlib import crc32

from pnp.faces import values
from pnp.faces.budget import Budget
from pnp.faces.svg.shapes import ShapeReader
from pnp.model import shapes
from referee.base import limits
from referee.base.cache import cached

# How the cache's key for them begins. Any Python can read them, as the portable file's does.
AS_SHAPES = "SVG as shapes"


def shapes_of(root: Element) -> list[shapes.Node]:
    """Raises DrawingError or FaultError, and then nothing is kept."""
    tree = [(element.tag, element.attrib, len(element)) for element in root.iter()]
    # Only its user can write to the cache, which holds the templates' compiled code too.
    nodes: list[shapes.Node] = pickle.loads(
        cached(f"{AS_SHAPES} {_versions()} {tree}", lambda: pickle.dumps(ShapeReader(Budget()).draw(root), 4))
    )
    return nodes


@cache
def _versions() -> str:
    """Everything besides the file that decides its shapes."""
    import fontTools

    ours = [
        *sorted(Path(__file__).parent.glob("*.py")),
        *(Path(str(each.__file__)) for each in (values, shapes, limits)),
    ]
    return f"{fontTools.version} {[crc32(path.read_bytes()) for path in ours]}"
