"""What a template may write, but which does nothing where it stands. Each becomes a warning."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.faces.elements.unseen import flat_gradient, overdone_opacities, unseen_shape
from pnp.faces.svg.gradients import GRADIENTS
from pnp.faces.svg.outlines import GEOMETRY
from pnp.faces.svg.style import LETTERING, PAINT, Style
from pnp.faces.values import SOURCE, DrawingError, numbers
from pnp.text.html_tags import STYLE_PROPERTIES

_TEXTS = ("text", "textbox")
_STROKE = {name for name in PAINT if name.startswith("stroke")}
_UNUSED = {
    **dict.fromkeys(GEOMETRY, LETTERING),
    **dict.fromkeys(_TEXTS, frozenset({"fill-rule"})),
    "line": LETTERING | {"fill", "fill-opacity", "fill-rule"},
    "image": LETTERING | {"fill-opacity", "fill-rule"},
    "piece": LETTERING | PAINT,
    "setmark": (LETTERING | PAINT | {"opacity", "clip-path"}) - {"fill", "font-size", "text-anchor"},
}
_DEFINED = {*_UNUSED, *GRADIENTS, "g", "use", "svg", "defs", "clipPath", "title", "desc"}
_TAKE_OUT = "Take it out."


def ignored_attributes(element: Element, style: Style) -> list[DrawingError]:
    """`style` is the element's own. The answer depends on nothing but that, its tag and its attributes."""
    tag, given = element.tag, element.attrib
    found = [
        _ignored(name, tag, "Use opacity." if (tag, name) == ("image", "fill-opacity") else _TAKE_OUT)
        for name, value in given.items()
        if (name in _UNUSED.get(tag, ()) and value != "none") or (tag == "defs" and name not in ("id", SOURCE))
    ]
    has_stroke = "stroke" in given or (style.paint.stroke and tag in GEOMETRY)
    if tag in (*GEOMETRY, *_TEXTS, "image") and not has_stroke:
        remedy = 'Give it a colour too, as in stroke="black", or take it out.'
        found += [_ignored(name, tag, remedy) for name in given if name in _STROKE or name == "paint-order"]
    if tag in _TEXTS:
        found += _of_text(element, style)
    elif tag == "image":
        found += _of_image(element)
    elif tag == "setmark" and style.fill_link:
        found.append(DrawingError("A gradient is ignored on <setmark>.", "Give it a plain fill."))
    elif "points" in given and len(numbers(given["points"])) % 2:
        found.append(DrawingError(f"The last number of this <{tag}> is ignored.", "Give each point an x and a y."))
    return [*found, *unseen_shape(element, style), *overdone_opacities(element)]


def ignored_content(element: Element) -> Iterator[DrawingError]:
    """Of an element that is no group."""
    tag = element.tag
    if tag in _TEXTS:
        for inner in element.iterfind(".//*"):
            yield from _of_tag_in_text(inner)
    elif tag in GRADIENTS:
        yield from flat_gradient(element)
    elif tag == "defs":
        for child in element:
            if child.tag in GRADIENTS:
                for error in flat_gradient(child):
                    error.source = child.get(SOURCE, "")
                    yield error
            elif child.tag not in _DEFINED:
                yield DrawingError(f"<{child.tag}> is ignored.", "Use attributes, or put it in a picture file.")
    elif tag == "clipPath":
        for child in element:
            names = (name for name in ("clip-path", "opacity", "fill-rule") if name in child.attrib)
            yield from (DrawingError(f'"{name}" is ignored inside a <clipPath>.', _TAKE_OUT) for name in names)
    elif tag in _UNUSED or tag == "use":
        has_text = any(text and text.strip() for text in (element.text, *(child.tail for child in element)))
        if has_text or any(child.tag not in ("title", "desc") for child in element):
            yield DrawingError(f"What stands inside this <{tag}> is ignored.", "Close it with />, and put that after.")


def _of_text(element: Element, style: Style) -> Iterator[DrawingError]:
    tag, given, paint = element.tag, element.attrib, style.paint
    for name, is_set, plain in ("stroke", paint.stroke, "none"), ("fill-opacity", paint.fill_opacity < 1, "1"):
        if is_set and name not in given:
            remedy = f'Write it on the <{tag}> itself, or write {name}="{plain}" there.'
            yield DrawingError(f'A group\'s "{name}" is ignored on the text in it.', remedy)
    if given.get("fill") == "none" and not ("stroke" in given and paint.stroke):
        yield DrawingError('fill="none" is ignored on text without a stroke.', "Give it a colour, or a stroke.")
    if (size := given.get("font-size", "").strip()).endswith("px"):
        problem = f'font-size="{size}" counts as {size[:-2].strip()} mm here, and not as pixels.'
        yield DrawingError(problem, f'Write font-size="{size[:-2].strip()}pt" for points, or leave out px.')
    if "align" in given and "text-anchor" in given:
        yield _ignored("text-anchor", tag, 'Keep "align" alone.')
    if not given.get("paint-order", "stroke").startswith("stroke"):
        yield _ignored("paint-order", tag, "Take it out: the outline always lies behind the letters.")


def _of_image(element: Element) -> Iterator[DrawingError]:
    given, fit = element.attrib, element.get("fit")
    if fit != "card":
        yield from (
            _ignored(name, "image", 'Add fit="card", or take it out.') for name in ("cut", "side") if name in given
        )
    if fit in ("contain", "stretch") and (given.get("focus") or given.get("zoom")):
        yield _ignored("fit", "image", 'Take it out: with "focus" or "zoom" the picture fills its box.')
    if "rx" in given and given.get("shape", "rect") != "rect":
        yield _ignored("rx", "image", "Take it out: only a rectangle's corners are rounded.")


def _of_tag_in_text(element: Element) -> Iterator[DrawingError]:
    styles = re.findall(r"([\w-]+)\s*:[^;]*", element.get("style", ""))
    names = [name for name in element.attrib if name not in (SOURCE, "style", "start")]
    for name in names + [name for name in styles if name.removesuffix("-line") not in STYLE_PROPERTIES]:
        yield _ignored(name, element.tag, "Give those words a <textbox> of their own, or take it out.")


def _ignored(name: str, tag: str, remedy: str) -> DrawingError:
    return DrawingError(f'"{name}" is ignored on this <{tag}>.', remedy)
