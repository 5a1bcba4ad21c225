"""What a template may ask before it draws: how much room words take, and whether a cell names a picture."""

from pnp.faces.assets import Assets
from pnp.faces.elements.lettering import shaped
from pnp.faces.fields import Fields
from pnp.faces.tracing import MARK
from pnp.faces.values import DrawingError
from pnp.model.shapes import POINT
from pnp.text.fitting import lines_height, text_height, wrap
from pnp.text.markup import BOLD
from referee.base.picture_names import is_picture_name

# Wider than any piece, and still a number that a template can reckon with.
_ENDLESS = 1e6
_SPARE = 0.01


def measure(
    assets: Assets, words: object, points: float, width: float = _ENDLESS, bold: bool = False, leading: float = 1.15
) -> Fields:
    """`fits` is false if a word is wider than the room, or no font has one of the characters."""
    size, text = points * POINT, str(words).replace(MARK, "").strip()
    if not text:
        return Fields(width=0, height=0, fits=True)
    try:
        lines = wrap(shaped(assets.typesetter().variant(BOLD * bool(bold)), text), max(width, 0) / size)
    except DrawingError:
        return Fields(width=_ENDLESS, height=text_height(1, leading) * size, fits=False)
    widest = max((line.width for line in lines), default=0) * size
    return Fields(width=widest + _SPARE, height=lines_height(lines, leading) * size + _SPARE, fits=widest <= width)


def is_picture(assets: Assets, cell: object) -> bool:
    """A file's name that leads to no picture may well be meant as words."""
    if not is_picture_name(name := str(cell).replace(MARK, "")):
        return False
    try:
        assets.pictures.get(name)
    except DrawingError:
        return False
    return True
