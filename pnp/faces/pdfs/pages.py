"""A PDF's pages, each as a face of the size and the way up that a viewer shows."""

import logging
import zlib
from typing import Any, NamedTuple

from pypdf import PasswordType, PdfReader
from pypdf.generic import IndirectObject, StreamObject

from pnp.faces.pdfs.annotations import Box, box_of, printed_annotations
from pnp.faces.pdfs.copying import Copier, Syntax, numbers
from pnp.faces.pdfs.refusals import PRINT_AGAIN, damaged, locked, past_limit, refusing
from pnp.faces.pdfs.streams import TimedBytes, entries, entry, unpacked
from pnp.faces.svg.outlines import transformed
from pnp.faces.values import Caveat, DrawingError
from pnp.model.paper import Area
from pnp.model.shapes import POINT, Face, Group, Imported, Matrix, PdfObject, bounds, digest, move, rectangle, then
from referee.base import limits

# Without a handler, each flaw that pypdf gets round would be printed.
logging.getLogger("pypdf").addHandler(logging.NullHandler())
# The maths library makes the root logger print.
logging.getLogger("pypdf").propagate = False

# A form starts with its caller's colours, lines and spacing, where a page starts with these.
_FRESH = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d 0 Tc 0 Tw 100 Tz 0 TL 0 Ts 0 Tr\n"
# From PDF's axes to ours, by a page's /Rotate.
_UPRIGHT = {0: (1, 0, 0, -1), 90: (0, 1, 1, 0), 180: (-1, 0, 0, 1), 270: (0, -1, -1, 0)}
_INHERITED = ("/Resources", "/MediaBox", "/CropBox", "/Rotate")
_UNDRAWN = Caveat("has comments or filled-in fields that only a viewer can draw, and they are left out.", PRINT_AGAIN)


class PdfPage(NamedTuple):
    """`trim` is where the file says to cut, if it does, and `bleed` how far the drawing goes on past that."""

    face: Face
    trim: Area | None
    bleed: float
    caveats: list[Caveat]


class PdfPages:
    """Raises DrawingError, here or when a page is first asked for."""

    def __init__(self, data: bytes) -> None:
        if b"%PDF-" not in data[:1024]:
            raise DrawingError("It is not a PDF, whatever its name says.", "Download it again, or save it as a PDF.")
        self._file = TimedBytes(data[data.index(b"%PDF-") :])
        self._read: dict[int, PdfPage | tuple[str, str]] = {}
        with refusing():
            try:
                reader = PdfReader(self._file)
                if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
                    raise locked()
            except NotImplementedError:
                raise (locked() if b"/Encrypt" in data else damaged()) from None
            self._catalog = reader.root_object
            self._pages = _page_tree(entry(self._catalog, "/Pages"), self._file)
            self._copier = Copier(self._catalog, self._file.check)
        if not self._pages:
            raise damaged("it has no pages")

    def __len__(self) -> int:
        return len(self._pages)

    def page(self, number: int) -> PdfPage:
        """They count from 1."""
        if not 1 <= number <= len(self):
            raise DrawingError(f"It has no page {number}.", f"Its last page is {len(self)}.")
        if number not in self._read:
            self._file.start()
            try:
                with refusing():
                    self._read[number] = self._page(self._pages[number - 1])
            except DrawingError as error:
                self._read[number] = error.problem, error.remedy
        if not isinstance(found := self._read[number], PdfPage):
            raise DrawingError(*found)
        return found

    def _page(self, page: Any) -> PdfPage:
        if not (paper := box_of(page, "/MediaBox")):
            raise damaged("a page has no size")
        box = _within(box_of(page, "/CropBox"), paper) or paper
        unit = POINT * (entry(page, "/UserUnit") or 1)
        a, b, c, d = (unit * n for n in _UPRIGHT.get((entry(page, "/Rotate") or 0) % 360, _UPRIGHT[0]))
        x, y, width, height = _area(box, (a, b, c, d, 0, 0))
        if unit <= 0 or not 1 <= min(width, height) <= max(width, height) <= limits.PDF_PAGE_MILLIMETRES:
            raise past_limit(f"a page is not between 1 and {limits.PDF_PAGE_MILLIMETRES:,} mm a side")
        matrix = then((a, b, c, d, 0, 0), move(-x, -y))
        if isinstance(page.get("/Contents"), IndirectObject) and entry(page, "/Contents") is None:
            raise damaged("a part of a page is missing")
        operators = _FRESH + unpacked(entries(page, "/Contents"))
        form = self._copier.page_form(page, operators, entry(page, "/Resources"), box)
        self._copier.check_work(form)
        form, caveats = self._annotated(page, form, box)
        node = Imported(form)
        drawing = digest(repr([matrix, *_spelt_out(node)]).encode())
        face = Face(width, height, [Group([node], matrix)], drawing)
        if (trim := _within(box_of(page, "/TrimBox"), box)) in (None, box) or not trim:
            return PdfPage(face, None, 0, caveats)
        outer = _within(box_of(page, "/BleedBox"), box) or box
        bleed = unit * min(trim[0] - outer[0], trim[1] - outer[1], outer[2] - trim[2], outer[3] - trim[3])
        return PdfPage(face, _area(trim, matrix), max(bleed, 0), caveats)

    def _annotated(self, page: Any, form: PdfObject, box: Box) -> tuple[PdfObject, list[Caveat]]:
        annotations = list(printed_annotations(page))
        caveats = [_UNDRAWN] * any(each.appearance is None for each in annotations)
        operators = [_FRESH, b"/Sheet Do\n"]
        forms: Syntax = [b"/Sheet", form]
        layers: Syntax = []
        for number, (appearance, matrix, layer) in enumerate(annotations):
            if isinstance(appearance, StreamObject):
                drawn = self._copier.appearance(appearance, entry(self._catalog, "/AcroForm", "/DR"))
                self._copier.check_work(drawn)
                forms += [name := b"/N%d" % number, drawn]
                operators.append(b"q %b cm %b Do Q\n" % (numbers(matrix), name))
                if isinstance(layer, dict):
                    layers += [name, self._copier.copy(layer)]
                    operators[-1] = b"/OC %b BDC %bEMC\n" % (name, operators[-1])
        if not forms[2:]:
            return form, caveats
        start = b"/Type/XObject/Subtype/Form/BBox[%b]/Filter/FlateDecode/Resources<</XObject<<" % numbers(box)
        data = b"".join(operators)
        syntax: Syntax = [start, *forms, b">>/Properties<<", *layers, b">>>>"]
        return PdfObject(syntax, zlib.compress(data, 5), digest(data)), caveats


def _page_tree(root: Any, file: TimedBytes) -> list[dict[str, Any]]:
    """Each page with what it inherits. pypdf's own list passes over a lost page, and so renumbers the rest."""
    pages: list[dict[str, Any]] = []
    waiting: list[tuple[Any, dict[str, Any], int]] = [(root, {}, 0)]
    while waiting:
        file.check()
        node, inherited, depth = waiting.pop()
        if not isinstance(node, dict) or entry(node, "/Type") not in (None, "/Page", "/Pages"):
            raise damaged("a page is missing")
        if depth > limits.NESTING:
            raise past_limit(f"its objects are nested more than {limits.NESTING} deep")
        own = inherited | {
            key: value for key, value in node.items() if key in _INHERITED and entry(node, key) is not None
        }
        if "/Kids" in node or entry(node, "/Type") == "/Pages":
            kids = entry(node, "/Kids")
            if len(kids) + len(pages) > limits.PDF_PAGES:
                raise past_limit(f"it has more than {limits.PDF_PAGES:,} pages", "Split it in a PDF program.")
            waiting += [(kid, own, depth + 1) for kid in reversed(entries(node, "/Kids"))]
        else:
            pages.append({**node, **own})
    return pages


def _within(box: Box | None, outer: Box) -> Box | None:
    if not box:
        return None
    left, bottom, right, top = *map(max, box[:2], outer[:2]), *map(min, box[2:], outer[2:])
    return (left, bottom, right, top) if left < right and bottom < top else None


def _area(box: Box, matrix: Matrix) -> Area:
    left, top, right, bottom = bounds(transformed(rectangle(box[0], box[1], box[2] - box[0], box[3] - box[1]), matrix))
    return Area(left, top, right - left, bottom - top)


def _spelt_out(node: Imported) -> list[object]:
    """All that the page is drawn from, without the numbers that its file gave the objects."""
    order = {each: number for number, each in enumerate(node.objects())}
    return [
        (each.digest, each.layer_shown, [part if isinstance(part, bytes) else order[part] for part in each.entries])
        for each in order
    ]
