"""Shapes that draw nothing, and shares that were written as hundreds. Each becomes a warning."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.faces.svg.gradients import GRADIENTS
from pnp.faces.svg.style import Style
from pnp.faces.values import DrawingError, length

_NEEDED = {
    "rect": ("width", "height"),
    "circle": ("r",),
    "polyline": ("points",),
    "polygon": ("points",),
    "path": ("d",),
}
_OPACITIES = ("opacity", "fill-opacity", "stroke-opacity", "stop-opacity")
# A share that was worked out may overshoot 1 a little, and a gradient may start well outside its box.
_NO_SHARE, _FAR_OUTSIDE = 2, 5


def unseen_shape(element: Element, style: Style) -> Iterator[DrawingError]:
    tag, given = element.tag, element.attrib
    needed = ("rx",) if tag == "ellipse" and "ry" not in given else _NEEDED.get(tag, ())
    if missing := " and ".join(f'"{name}"' for name in needed if name not in given):
        yield DrawingError(f"This <{tag}> has no size, so it draws nothing.", f"Give it {missing}.")
    for name in (name for name in needed if name in ("width", "height", "r")):
        if _plain_number(given.get(name, "0")) < 0:
            problem = f'The "{name}" of this <{tag}> is below 0, so it draws nothing.'
            yield DrawingError(problem, "Use | abs, and move its start; or max(0, ...) if nothing is to show.")
    # One with a stroke's width or dashes is told of those.
    if tag == "line" and not style.paint.stroke and not any(name.startswith("stroke") for name in given):
        yield DrawingError("This <line> has no stroke, so it draws nothing.", 'Give it one, as in stroke="black".')


def overdone_opacities(element: Element) -> Iterator[DrawingError]:
    for name in _OPACITIES:
        if name in element.attrib and (value := _plain_number(element.attrib[name])) >= _NO_SHARE:
            problem = f'{name}="{value:g}" lets nothing through: it runs from 0 to 1.'
            yield DrawingError(problem, f'Write {name}="{min(1, value / 100):g}".')


def flat_gradient(element: Element) -> Iterator[DrawingError]:
    given = element.attrib
    is_in_shares = given.get("gradientUnits") != "userSpaceOnUse" and "href" not in given
    if is_in_shares and not any(word in given.get("gradientTransform", "") for word in ("scale", "matrix")):
        far = (name for name in GRADIENTS[element.tag] if abs(_plain_number(given.get(name, "0"))) >= _FAR_OUTSIDE)
        if name := next(far, ""):
            value = _plain_number(given[name])
            problem = f'{name}="{value:g}" is {value:g} times the size of the shape, so this gradient looks flat.'
            remedy = f'Write {name}="{value:g}%", or add gradientUnits="userSpaceOnUse" for millimetres.'
            yield DrawingError(problem, remedy)
    stops = element.findall("stop")
    if any("offset" not in stop.attrib for stop in stops[1:]):
        problem = "A <stop> without an offset lies on the one before it, so their colours do not blend."
        yield DrawingError(problem, 'Give each one, from offset="0%" to offset="100%".')
    offsets = (_plain_number(stop.get("offset", "0")) for stop in stops)
    if offset := next((each for each in offsets if each >= _NO_SHARE), 0):
        problem = f'offset="{offset:g}" lies past the end of the gradient, which is 1.'
        yield DrawingError(problem, f'Write offset="{offset:g}%", and the others likewise.')
    for stop in stops:
        yield from overdone_opacities(stop)


def _plain_number(text: str) -> float:
    """0 for a percentage, and for what cannot be read: that is told where it is drawn."""
    try:
        return length(text)
    except DrawingError:
        return 0
