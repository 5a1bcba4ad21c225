"""Reading a jigsaw back from a PDF: the triangles by their cut lines, and each glyph by where it stands."""

import ctypes
from cmath import phase
from math import cos, sin
from typing import NamedTuple

import pypdfium2.raw as pdfium

from tests.support.prints import POINTS

CUT_LINE = (139, 145, 165)


class Edge(NamedTuple):
    """Points are complex numbers, in millimetres. Each of `glyphs` is a character, its corners and its direction."""

    start: complex
    end: complex
    centre: complex
    glyphs: list

    @property
    def text(self):
        return "".join(glyph[0] for glyph in self.glyphs)

    def holds(self, point):
        corners = (self.start, self.end, self.centre)
        return all(((point - a) / (b - a)).imag > 0 for a, b in zip(corners, corners[1:] + corners[:1], strict=True))

    def touches(self, other):
        return abs(self.start - other.end) + abs(self.end - other.start) < 0.1


class Triangle(NamedTuple):
    """`edges` run anticlockwise, and `middle` holds the characters on the disc."""

    edges: list
    middle: list


def triangles_on(printed, page):
    found = []
    for corners in _cut_outlines(printed.document[page - 1]):
        a, b, c = corners if ((corners[2] - corners[0]) / (corners[1] - corners[0])).imag > 0 else corners[::-1]
        found.append(Triangle([Edge(*ends, (a + b + c) / 3, []) for ends in ((a, b), (b, c), (c, a))], []))
    for glyph in _glyphs(printed.text_page(page)):
        at = sum(glyph[1]) / 4
        for edges, middle in found:
            if abs(at - edges[0].centre) < 0.068 * abs(edges[0].end - edges[0].start):
                middle.append(glyph[0])
            elif edge := next((edge for edge in edges if edge.holds(at)), None):
                edge.glyphs.append(glyph)
    return found


def touching(triangles):
    edges = [edge for triangle in triangles for edge in triangle.edges]
    return [(edge, other) for at, edge in enumerate(edges) for other in edges[:at] if edge.touches(other)]


def _cut_outlines(page):
    matrices = {}
    for thing in page.get_objects():
        matrix = thing.get_matrix()
        matrix = matrices[thing.level] = matrix.multiply(matrices[thing.level - 1]) if thing.level else matrix
        colour = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFPageObj_GetStrokeColor(thing, *colour)
        if thing.type == pdfium.FPDF_PAGEOBJ_PATH and tuple(part.value for part in colour[:3]) == CUT_LINE:
            fill, stroke = ctypes.c_int(), ctypes.c_int()
            pdfium.FPDFPath_GetDrawMode(thing, fill, stroke)
            if stroke.value:
                yield [complex(*matrix.on_point(*_point(thing, at))) / POINTS for at in range(3)]


def _point(path, at):
    x, y = ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, at), x, y)
    return x.value, y.value


def _glyphs(text):
    for at in range(text.count_chars()):
        if (character := chr(pdfium.FPDFText_GetUnicode(text, at))).isspace():
            continue
        pdfium.FPDFText_GetMatrix(text, at, matrix := pdfium.FS_MATRIX())
        way = complex(matrix.a, matrix.b) / abs(complex(matrix.a, matrix.b))
        # PDFium gives the upright box round a turned one.
        left, bottom, right, top = (side / POINTS for side in text.get_charbox(at))
        c, s = abs(cos(phase(way))), abs(sin(phase(way)))
        width = (c * (right - left) - s * (top - bottom)) / (c * c - s * s)
        height = (c * (top - bottom) - s * (right - left)) / (c * c - s * s)
        centre = complex(left + right, bottom + top) / 2
        yield character, [centre + way * complex(x * width, y * height) / 2 for x in (-1, 1) for y in (-1, 1)], way
