"""From nodes to the operators of a PDF content stream."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from pnp.faces.svg.outlines import transformed
from pnp.model.shapes import (
    IDENTITY,
    Bitmap,
    CarriedEdges,
    Colour,
    Face,
    Gradient,
    Group,
    Imported,
    Matrix,
    Node,
    Outline,
    Paint,
    Placed,
    Shape,
    Text,
    bounds,
    move,
    polyline,
)
from pnp.render.objects import Objects
from pnp.render.pdf_fonts import PdfFonts
from pnp.render.shadings import colour_shading, levels, opacity_shading

_POINTS = {"m": "%.3f %.3f m ", "l": "%.3f %.3f l ", "c": "%.3f %.3f %.3f %.3f %.3f %.3f c ", "h": "h "}
# Chrome breaks a shaded line into straight bits of about one unit, so it is drawn in units this much smaller.
_FINER = 50


class Content:
    """Writes one stream at a time, and remembers which resources it needs. `as_pdf` writes a face by itself."""

    def __init__(
        self, objects: Objects, grey: bool, pages: Iterable[list[Node]], as_pdf: Callable[[Face], bytes]
    ) -> None:
        self._objects, self._grey, self._as_pdf = objects, grey, as_pdf
        self.fonts = PdfFonts(objects)
        # A face that shows once is written in place: an object of its own would cost more than it saves.
        shown = Counter(node.face for nodes in pages for node in nodes if type(node) is Placed)
        self._once = {face for face, times in shown.items() if times == 1}
        self._forms: dict[Face | Bitmap | Group | Imported, str] = {}
        self._shapes: dict[Shape, str] = {}
        # Each outline is held, so that no other can get its identity.
        self._outlines: dict[int, tuple[str, Outline]] = {}
        self._colours: dict[Colour, str] = {}
        self._shaded_forms: dict[tuple[str, Gradient], str] = {}
        self._used: set[str] = set()

    def stream(self, nodes: list[Node], start: str = "") -> tuple[bytes, set[str]]:
        """The operators, and the names of the resources that they use."""
        outer, self._used = self._used, set()
        operators = [start]
        self._write(nodes, operators, on_page=bool(start))
        used, self._used = self._used, outer
        return "".join(operators).encode("latin-1"), used

    def _write(self, nodes: list[Node], out: list[str], on_page: bool = False) -> None:
        for node in nodes:
            if type(node) is Shape:
                out.append(self._shapes.get(node) or self._shape(node))
            elif type(node) is Text:
                if node.paint:
                    out.append(self._painted_text(node, node.paint))
                else:
                    self._text(node, self._colours.get(node.colour) or self._colour(node.colour), out)
            elif type(node) is Placed:
                face = node.face
                if on_page and face in self._once:
                    out.append(f"q {_matrix(node.matrix)}{_clip_box(face.width, face.height, face.bleed)}")
                    self._write(face.nodes, out)
                    out.append("Q\n")
                else:
                    out.append(f"q {_matrix(node.matrix)}{self._call(face)}Q\n")
            elif type(node) is Group:
                out.append(f"q {_matrix(node.matrix)}{self._path(node.clip) + 'W n ' if node.clip else ''}")
                if node.opacity < 1:
                    out.append(self._opacity(node.opacity, node.opacity) + self._call(node))
                else:
                    self._write(node.children, out)
                out.append("Q\n")
            elif type(node) is Bitmap:
                out.append(f"q 1 0 0 -1 0 1 cm {self._call(node)}Q\n")
            elif type(node) is Imported:
                out.append(self._call(node))
            elif type(node) is CarriedEdges:
                from pnp.render.edges import carried_edges

                self._write(carried_edges(node, self._as_pdf, self._grey), out)

    def _call(self, node: Face | Bitmap | Group | Imported) -> str:
        if node not in self._forms:
            if isinstance(node, Bitmap):
                self._forms[node] = self._objects.image(node)
            elif isinstance(node, Imported):
                self._forms[node] = self._objects.imported(node)
            elif isinstance(node, Face):
                box = (-node.bleed, -node.bleed, node.width + node.bleed, node.height + node.bleed)
                self._forms[node] = self._objects.form(*self.stream(node.nodes), box)
            else:
                self._forms[node] = self._objects.form(
                    *self.stream(node.children), (-9999, -9999, 9999, 9999), layer=True
                )
        self._used.add(self._forms[node])
        return f"/{self._forms[node]} Do "

    def _opacity(self, fill: float, stroke: float) -> str:
        name = self._objects.opacity(fill, stroke)
        self._used.add(name)
        return f"/{name} gs "

    def _colour(self, colour: Colour) -> str:
        """The operands and the operator for a fill; in capitals they set the stroke."""
        if colour not in self._colours:
            operands = "".join(f"{level:.3f} " for level in levels(colour, self._grey))
            self._colours[colour] = _trimmed(operands + ("g " if self._grey else "rg "))
        return self._colours[colour]

    def _path(self, outline: Outline) -> str:
        """Cards share their outlines, and knowing one by its identity saves hashing each of its numbers."""
        if id(outline) not in self._outlines:
            operators = _trimmed("".join([_POINTS[verb] % points for verb, points in outline]))
            self._outlines[id(outline)] = operators, outline
        return self._outlines[id(outline)][0]

    def _shape(self, shape: Shape) -> str:
        paint = shape.paint
        stroke = paint.stroke if paint.width > 0 else None
        if not shape.outline or not (paint.fill or stroke):
            return ""
        if paint.fill_gradient or paint.stroke_gradient:
            return self._shaded_shape(shape)
        state = self._colour(paint.fill) if paint.fill else ""
        if stroke:
            state += self._colour(stroke).upper() + _line_style(paint)
        path, rule = self._path(shape.outline), "*" * paint.even_odd
        if paint.fill and stroke and paint.stroke_opacity < 1:
            # Painted in one go, the stroke would replace the fill beneath it and not blend with it.
            operators = f"{state}{path}f{rule} {path}S\n"
        else:
            verb = ("B" if stroke else "f") + rule if paint.fill else "S"
            operators = f"{state}{path}{verb}\n"
        if paint.fill_opacity < 1 or paint.stroke_opacity < 1:
            # Not remembered, since every stream that it is in must list the resource.
            return f"q {self._opacity(paint.fill_opacity, paint.stroke_opacity)}{operators}Q\n"
        self._shapes[shape] = operators
        return operators

    def _shaded_shape(self, shape: Shape) -> str:
        paint, path, box = shape.paint, self._path(shape.outline), bounds(shape.outline)
        plain = paint._replace(fill_gradient=None, stroke_gradient=None)
        if paint.fill and paint.fill_gradient:
            fill = self._shaded(f"{path}f{'*' * paint.even_odd}", paint.fill_gradient, paint.fill_opacity, box, 1)
        else:
            fill = self._shape(Shape(shape.outline, plain._replace(stroke=None)))
        if not (paint.stroke and paint.stroke_gradient and paint.width > 0):
            return fill + self._shape(Shape(shape.outline, plain._replace(fill=None)))
        dashes = tuple(length * _FINER for length in paint.dash)
        style = plain._replace(width=paint.width * _FINER, dash=dashes, dash_offset=paint.dash_offset * _FINER)
        path = self._path(transformed(shape.outline, move(0, 0, _FINER)))
        line = f"{_matrix(move(0, 0, 1 / _FINER))}{_line_style(style)}{path}S"
        reach = 1 + paint.width * paint.miter
        return fill + self._shaded(line, paint.stroke_gradient, paint.stroke_opacity, box, reach)

    def _shaded(self, drawing: str, gradient: Gradient, opacity: float, box: tuple[float, ...], reach: float) -> str:
        """A pattern lies in the units of the form that uses it, so what it paints is a form of its own."""
        box = (box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach)
        gradient = gradient._replace(stops=tuple(s._replace(opacity=s.opacity * opacity) for s in gradient.stops))
        if (drawing, gradient) not in self._shaded_forms:
            objects, opacities = self._objects, {stop.opacity for stop in gradient.stops}
            pattern = objects.pattern(colour_shading(gradient, self._grey), gradient.matrix)
            operators = f"/Pattern cs /{pattern} scn /Pattern CS /{pattern} SCN {drawing}"
            form = objects.form(operators.encode("latin-1"), {pattern}, box, layer=opacities != {1})
            if opacities != {1}:
                if len(opacities) > 1:
                    state = objects.mask(objects.pattern(opacity_shading(gradient), gradient.matrix), box)
                else:
                    state = objects.opacity(*[opacities.pop()] * 2)
                form = objects.form(f"/{state} gs /{form} Do".encode(), {state, form}, box)
            self._shaded_forms[drawing, gradient] = form
        self._used.add(form := self._shaded_forms[drawing, gradient])
        return f"/{form} Do\n"

    def _painted_text(self, text: Text, paint: Paint) -> str:
        out: list[str] = []
        if paint.fill and paint.fill_gradient:
            self._text(text, "", out)
            ends = [(x + sum(word.advance for word in words) * text.size, y) for x, y, words in text.lines]
            box = bounds(polyline(*ends, *(line[:2] for line in text.lines)))
            return self._shaded("".join(out), paint.fill_gradient, paint.fill_opacity, box, 3 * text.size)
        if not paint.fill:
            # Hollow letters are all outline, and the text is there only to be found.
            self._text(replace(text, outline=()), "3 Tr ", out)
        else:
            out += [self._opacity(paint.fill_opacity, 1)] if paint.fill_opacity < 1 else []
            self._text(text, self._colour(text.colour), out)
        return f"q {''.join(out)}Q\n"

    def _text(self, text: Text, state: str, out: list[str]) -> None:
        size, show = text.size, self.fonts.show
        out.append(f"BT {state}")
        for x, y, words in text.lines:
            if words:
                out += _line_start(size, x, y), show(words)
        out.append(f"ET {self._path(text.outline)}f\n" if text.outline else "ET\n")


def _trimmed(operators: str) -> str:
    return operators.replace(".000 ", " ")


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    if matrix == IDENTITY:
        return ""
    return " ".join(f"{number:.6f}".rstrip("0").rstrip(".") for number in matrix) + " cm "


@lru_cache(maxsize=4096)
def _line_start(size: float, x: float, y: float) -> str:
    # Adding 0 makes one of 0 and -0, which the cache cannot tell apart.
    return f"{size:.4g} 0 0 {-size:.4g} {x + 0:.2f} {y + 0:.2f} Tm"


@lru_cache(maxsize=64)
def _clip_box(width: float, height: float, bleed: float) -> str:
    return _trimmed(f"{-bleed:.3f} {-bleed:.3f} {width + 2 * bleed:.3f} {height + 2 * bleed:.3f} re W n ")


@lru_cache(maxsize=1024)
def _line_style(paint: Paint) -> str:
    dashes = "".join(f"{length:.3f} " for length in paint.dash)
    return _trimmed(
        f"{paint.width:.3f} w {paint.cap} J {paint.join} j {paint.miter:.3f} M [{dashes}] {paint.dash_offset:.3f} d "
    )
