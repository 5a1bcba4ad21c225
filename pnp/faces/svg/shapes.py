"""From SVG elements to nodes: the shapes, groups and clips that templates and pictures share."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from pnp.faces.budget import Budget
from pnp.faces.svg.gradients import GRADIENTS, laid_over, mean_colour, read_gradient
from pnp.faces.svg.outlines import GEOMETRY, clockwise, outline_of, transformed
from pnp.faces.svg.style import INHERITED, Style
from pnp.faces.values import SOURCE, DrawingError, fraction, length, transform, within_reach
from pnp.model.shapes import IDENTITY, Group, Matrix, Node, Outline, Paint, Shape, move, then
from referee.base import limits
from referee.base.faults import did_you_mean

_COMMON = INHERITED | {"transform", "clip-path", "opacity", "id", SOURCE}
_UNDRAWN = ("defs", "clipPath", "title", "desc", *GRADIENTS)
_GROUPS = ("g", "svg")
_ROOT = Style()
# A long outline counts as one more shape for each so many of its segments.
_SEGMENTS = 12
_WRITTEN_BYTES = 100


class Prepared(NamedTuple):
    """What an element's attributes say. Cards share most of their elements, so this is worked out once."""

    style: Style
    matrix: Matrix
    clip: str
    opacity: float
    content: Any
    # Set where the node depends on nothing but the attributes.
    node: Node | None
    extra_shapes: int = 0
    ignored: tuple[DrawingError, ...] = ()


class ElementKind(NamedTuple):
    """A kind of element: its own attributes, how to read them, and how to draw it under a matrix."""

    attributes: tuple[str, ...]
    read: Callable[[Mapping[str, str], Style], Any]
    draw: Callable[[Element, Prepared, Matrix], list[Node]]


class Notes:
    """What drawing has learnt of one tree. It holds for as long as nothing in it changes but its boxes' texts."""

    def __init__(self) -> None:
        # Each element's reading under a style, unless there is anything to tell of it.
        self.sound: dict[Style, dict[Element, Prepared]] = defaultdict(dict)
        # Groups in which no text stands loose.
        self.tidy: set[Element] = set()
        # Each clip's outline by its link, and the shapes that it counts as.
        self.clips: dict[str, tuple[Outline, int]] = {}


class Review(Protocol):
    """Is told what is wrong with a template's elements, and finds what they say in vain."""

    def skip(self, error: DrawingError) -> None: ...

    def warn(self, element: Element, errors: Iterable[DrawingError]) -> None: ...

    def attributes(self, element: Element, style: Style) -> Iterable[DrawingError]: ...

    def content(self, element: Element) -> Iterable[DrawingError]: ...


class ShapeReader:
    """Draws shapes, `g` and `use`, and any further kinds of element that it is given.

    Raises DrawingError, unless it is given a `review`: then the other elements are still drawn.
    """

    def __init__(self, budget: Budget, kinds: Mapping[str, ElementKind] = {}, review: Review | None = None) -> None:
        self._budget, self._review = budget, review
        group = ElementKind((), lambda attributes, style: None, self.group)
        self._kinds = {"g": group, "use": ElementKind(("href", "x", "y"), _read_use, self._use), **kinds}
        self._prepared: dict[tuple[Any, ...], Prepared] = {}
        self._clips: dict[tuple[Any, ...], Outline] = {}
        self._notes = Notes()
        self._root = Element("g")
        self._named: dict[str, Element] | None = None
        self._count = self._depth = 0

    def draw(self, root: Element, matrix: Matrix = IDENTITY, notes: Notes | None = None) -> list[Node]:
        """`matrix` is what the nodes will be drawn under. `notes` are for a tree that is drawn many times."""
        self._notes = notes or Notes()
        self._root, self._named, self._count, self._depth = root, None, 0, 0
        nodes = self._draw([root], _ROOT, matrix)
        self._count_in(0, self._count * _WRITTEN_BYTES)
        return nodes

    def _count_in(self, shapes: int, kept_bytes: int = 0) -> None:
        self._count += shapes
        self._budget.check(kept_bytes)
        if self._count > limits.SHAPES or self._depth > limits.NESTING:
            problem = f"There are more than {limits.SHAPES:,} shapes, or they nest more than {limits.NESTING} deep."
            raise DrawingError(problem, "Draw it more simply.", final=True)

    def _draw(self, elements: Element | list[Element], style: Style, matrix: Matrix) -> list[Node]:
        depth = self._depth = self._depth + 1
        self._count_in(len(elements))
        nodes: list[Node] = []
        sound, review = self._notes.sound[style].get, self._review
        for element in elements:
            try:
                prepared = sound(element) or self._read(element, style)
                self._count += prepared.extra_shapes
                if prepared.node:
                    nodes.append(prepared.node)
                elif element.tag not in _UNDRAWN:
                    nodes += self._draw_prepared(element, prepared, matrix)
            except DrawingError as error:
                error.source = error.source or element.get(SOURCE, "")
                if error.final or not review:
                    raise
                review.skip(error)
                self._depth = depth
        self._depth -= 1
        return nodes

    def _read(self, element: Element, style: Style) -> Prepared:
        known, review = self._prepared, self._review
        key = (style, element.tag, *element.items())
        prepared = known.get(key) or known.setdefault(key, self._reviewed(element, style))
        if review and prepared.ignored:
            review.warn(element, prepared.ignored)
        has_content = element.tag != "g" if len(element) else element.text and element.tag != "textbox"
        if review and has_content and (ignored := list(review.content(element))):
            review.warn(element, ignored)
        elif not prepared.ignored:
            self._notes.sound[style][element] = prepared
        return prepared

    def _draw_prepared(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        style, own_matrix, clip, opacity, _, _, _, _ = prepared
        if own_matrix is not IDENTITY:
            matrix = within_reach(then(own_matrix, matrix))
        kind = self._kinds.get(element.tag)
        if (style.fill_link or style.stroke_link) and element.tag not in (*_GROUPS, "use"):
            prepared = self._with_gradients(prepared, is_shape=not kind)
        nodes = kind.draw(element, prepared, matrix) if kind else [prepared.content]
        if clip:
            return [Group(nodes, own_matrix, self._clip(clip), opacity)]
        return nodes if own_matrix is IDENTITY and opacity == 1 else [Group(nodes, own_matrix, (), opacity)]

    def _with_gradients(self, prepared: Prepared, is_shape: bool) -> Prepared:
        style, shape = prepared.style, prepared.content
        paint: Paint = shape.paint if is_shape else style.paint
        if style.fill_link and paint.fill:
            gradient = read_gradient(self._linked(style.fill_link), self._find)
            paint = paint._replace(fill=mean_colour(gradient), fill_gradient=gradient)
        if style.stroke_link:
            gradient = read_gradient(self._linked(style.stroke_link), self._find)
            paint = paint._replace(stroke=mean_colour(gradient), stroke_gradient=gradient)
        self._count_in(sum(len(each.stops) for each in (paint.fill_gradient, paint.stroke_gradient) if each))
        if is_shape:
            return prepared._replace(content=Shape(shape.outline, laid_over(paint, shape.outline)))
        return prepared._replace(style=replace(style, paint=paint))

    def _reviewed(self, element: Element, style: Style) -> Prepared:
        prepared = self._prepare(element, style)
        ignored = tuple(self._review.attributes(element, prepared.style)) if self._review else ()
        return prepared._replace(ignored=ignored) if ignored else prepared

    def _prepare(self, element: Element, style: Style) -> Prepared:
        self._budget.check()
        tag, attributes = element.tag, element.attrib
        if tag in _UNDRAWN:
            return Prepared(style, IDENTITY, "", 1, None, None)
        self._check_names(tag, attributes)
        style = style.updated(attributes)
        matrix = transform(attributes["transform"]) if "transform" in attributes else IDENTITY
        opacity = fraction(attributes["opacity"]) if "opacity" in attributes else 1
        clip = "" if attributes.get("clip-path") == "none" else attributes.get("clip-path", "")
        if tag in self._kinds:
            return Prepared(style, matrix, clip, opacity, self._kinds[tag].read(attributes, style), None)
        paint = style.paint._replace(fill=None) if tag == "line" else style.paint
        if opacity < 1 and not (paint.fill and paint.stroke):
            # With nothing to overlap, the shape needs no layer of its own.
            fill, stroke = paint.fill_opacity * opacity, paint.stroke_opacity * opacity
            paint, opacity = paint._replace(fill_opacity=fill, stroke_opacity=stroke), 1
        shape = Shape(outline_of(tag, attributes), paint)
        if clip or style.fill_link or style.stroke_link:
            return Prepared(style, matrix, clip, opacity, shape, None, len(shape.outline) // _SEGMENTS)
        node: Node = shape if matrix is IDENTITY and opacity == 1 else Group([shape], matrix, (), opacity)
        return Prepared(style, matrix, clip, opacity, shape, node, len(shape.outline) // _SEGMENTS)

    def _check_names(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag not in GEOMETRY and tag not in self._kinds:
            tags = [*GEOMETRY, *self._kinds, *GRADIENTS, "clipPath", "defs"]
            remedy = f"{did_you_mean(tag, tags)}Use {', '.join(tags)}, or put it in a picture file."
            raise DrawingError(f"A template cannot draw <{tag}>.", remedy)
        own = GEOMETRY[tag] if tag in GEOMETRY else self._kinds[tag].attributes
        for name in attributes:
            if name not in _COMMON and name not in own:
                from pnp.faces.svg.attribute_hints import attribute_remedy

                remedy = attribute_remedy(name, attributes[name], [*own, *_COMMON])
                raise DrawingError(f'<{tag}> has no attribute "{name}".', remedy)

    def group(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        if element not in self._notes.tidy:
            for text in (element.text, *[child.tail for child in element]):
                if text and not text.isspace():
                    problem = f'"{text.strip()[:40]}" stands outside any text element.'
                    raise DrawingError(problem, "Put it in a <textbox>, or take it out.")
            self._notes.tidy.add(element)
        return self._draw(element, prepared.style, matrix)

    def _use(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        name, shift = prepared.content
        return [Group(self._draw([self._find(name)], prepared.style, then(shift, matrix)), shift)]

    def _find(self, reference: str) -> Element:
        if self._named is None:
            self._named = {f"#{e.get('id')}": e for e in reversed(list(self._root.iter())) if "id" in e.attrib}
        if reference not in self._named:
            raise DrawingError(
                f'Nothing here has the id "{reference[:40]}".', "Refer to an element of the same face.", value=reference
            )
        return self._named[reference]

    def _linked(self, link: str) -> Element:
        return self._find(re.sub(r"^url\(['\"]?|['\"]?\)$", "", link))

    def _clip(self, reference: str) -> Outline:
        if reference not in self._notes.clips:
            outline = self._outline_of_clip(path := self._linked(reference))
            self._notes.clips[reference] = outline, len(path) + len(outline) // _SEGMENTS
        outline, shapes = self._notes.clips[reference]
        self._count_in(shapes)
        return outline

    def _outline_of_clip(self, path: Element) -> Outline:
        key = (path.tag, *path.items(), *[(child.tag, *child.items()) for child in path])
        if key not in self._clips:
            known = {*path.keys()} <= {"id", SOURCE, "clipPathUnits"}
            plain = known and path.get("clipPathUnits") != "objectBoundingBox"
            if path.tag != "clipPath" or not plain or any(child.tag not in GEOMETRY for child in path):
                raise DrawingError("This clip cannot be drawn.", "Refer to a <clipPath> that holds plain shapes.")
            for child in path:
                self._check_names(child.tag, child.attrib)
            outlines = [transformed(outline_of(c.tag, c.attrib), transform(c.get("transform", ""))) for c in path]
            if len(outlines) > 1:
                outlines = [clockwise(outline) for outline in outlines]
            # An empty clip hides everything, while no clip would show it all.
            self._clips[key] = tuple(segment for outline in outlines for segment in outline) or (("m", (0, 0)),)
        return self._clips[key]


def _read_use(attributes: Mapping[str, str], style: Style) -> tuple[str, Matrix]:
    return attributes.get("href", ""), move(length(attributes.get("x", "0")), length(attributes.get("y", "0")))
