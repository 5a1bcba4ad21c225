"""From nodes to the operators of a PDF content stream."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from pnp.model.shapes import (
    IDENTITY,
    Bitmap,
    CarriedEdges,
    Colour,
    Face,
    Group,
    Imported,
    Matrix,
    Node,
    Outline,
    Paint,
    Placed,
    Shape,
    Text,
)
from pnp.render.objects import Objects
from pnp.render.pdf_fonts import PdfFonts

_POINTS = {"m": "%.3f %.3f m ", "l": "%.3f %.3f l ", "c": "%.3f %.3f %.3f %.3f %.3f %.3f c ", "h": "h "}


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
        self._outlines: dict[Outline, str] = {}
        self._colours: dict[Colour, str] = {}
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
                self._text(node, out)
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
            red, green, blue = (level / 255 for level in colour)
            grey = 0.299 * red + 0.587 * green + 0.114 * blue
            self._colours[colour] = _trimmed(
                f"{grey:.3f} g " if self._grey else f"{red:.3f} {green:.3f} {blue:.3f} rg "
            )
        return self._colours[colour]

    def _path(self, outline: Outline) -> str:
        if not (operators := self._outlines.get(outline, "")):
            operators = self._outlines[outline] = _trimmed(
                "".join([_POINTS[verb] % points for verb, points in outline])
            )
        return operators

    def _shape(self, shape: Shape) -> str:
        paint = shape.paint
        stroke = paint.stroke if paint.width > 0 else None
        if not shape.outline or not (paint.fill or stroke):
            return ""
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

    def _text(self, text: Text, out: list[str]) -> None:
        scale = f"{text.size:.4g} 0 0 {-text.size:.4g}"
        out.append(f"BT {self._colours.get(text.colour) or self._colour(text.colour)}")
        for x, y, words in text.lines:
            if words:
                out.append(f"{scale} {x:.2f} {y:.2f} Tm{self.fonts.show(words)}")
        out.append(f"ET {self._path(text.outline)}f\n" if text.outline else "ET\n")


def _trimmed(operators: str) -> str:
    return operators.replace(".000 ", " ")


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    if matrix == IDENTITY:
        return ""
    return " ".join(f"{number:.6f}".rstrip("0").rstrip(".") for number in matrix) + " cm "


@lru_cache(maxsize=64)
def _clip_box(width: float, height: float, bleed: float) -> str:
    return _trimmed(f"{-bleed:.3f} {-bleed:.3f} {width + 2 * bleed:.3f} {height + 2 * bleed:.3f} re W n ")


@lru_cache(maxsize=1024)
def _line_style(paint: Paint) -> str:
    dashes = "".join(f"{length:.3f} " for length in paint.dash)
    return _trimmed(
        f"{paint.width:.3f} w {paint.cap} J {paint.join} j {paint.miter:.3f} M [{dashes}] {paint.dash_offset:.3f} d "
    )
