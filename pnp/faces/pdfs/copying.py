"""Copying what a page draws with, and nothing else: no script, action, attachment or other page."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from pypdf.errors import PyPdfError
from pypdf.generic import BooleanObject, ByteStringObject, NameObject, StreamObject, TextStringObject

from pnp.faces.pdfs.layers import hidden_layers
from pnp.faces.pdfs.refusals import damaged, past_limit
from pnp.faces.pdfs.streams import check_operators, entry, packed, resolved, unpacked
from pnp.model.shapes import PdfObject, digest
from referee.base import limits

Syntax = list[bytes | PdfObject]

_RESOURCES = ("/ColorSpace", "/ExtGState", "/Font", "/Pattern", "/Properties", "/Shading", "/XObject")
_DEFAULT_SPACES = (b"/DefaultCMYK", b"/DefaultGray", b"/DefaultRGB")
# The keys of these are names that the file made up, so a letter A is no action.
_NAMING = (*_RESOURCES, "/CharProcs", "/Colorants")
_LEFT_BEHIND = {
    *("/A", "/AA", "/OpenAction", "/JS", "/JavaScript", "/URI", "/AF", "/EF", "/Annots", "/Parent", "/Ref", "/OPI"),
    *("/Metadata", "/PieceInfo", "/StructParent", "/StructParents", "/Alternates", "/Usage", "/Length"),
}
_NOT_DRAWN = ("/Page", "/Pages", "/Catalog", "/Action", "/Annot", "/Filespec", "/EmbeddedFile")
_PACKING = ("/Filter", "/DecodeParms", "/DL")
_NAME = re.compile(rb"/[^\s\0/\[\]<>(){}%]*")
_CALL = re.compile(rb"(/[^\s\0/\[\]<>(){}%]*)\s+Do\b")
# What calling a drawing costs a viewer, in bytes of operators.
_CALL_BYTES = 200


class Copier:
    """For one file. What several pages share is copied once. Raises DrawingError, and whatever pypdf does."""

    def __init__(self, catalog: Any, check_time: Callable[[], None]) -> None:
        self._check_time = check_time
        self._hidden = hidden_layers(catalog)
        # By the id of pypdf's object, which is kept so that the id stays its own.
        self._copies: dict[int, tuple[object, PdfObject]] = {}
        self._operators: dict[PdfObject, tuple[int, Counter[PdfObject]]] = {}
        self._work: dict[PdfObject, int | None] = {}
        self._values = 0

    def page_form(self, page: Any, operators: bytes, resources: Any, box: Iterable[float]) -> PdfObject:
        """A form with the page's transparency group, if it has one."""
        own = {"/Group": group} if (group := entry(page, "/Group")) else {}
        form = PdfObject()
        self._fill_drawing(form, own, operators, resources, 0, b"/Type/XObject/Subtype/Form/BBox[%b]" % numbers(box))
        return form

    def appearance(self, stream: StreamObject, resources: Any) -> PdfObject:
        """An annotation's drawing, which need not say that it is a form."""
        stream[NameObject("/Subtype")] = NameObject("/Form")
        return self.copy(stream, resources=resources)

    def check_work(self, form: PdfObject) -> None:
        check_operators(self._work_of(form))

    def copy(self, source: Any, depth: int = 0, key: str = "", resources: Any = None) -> PdfObject:
        """A dictionary or a stream that stands under `key`. `resources` serve a form that lists none."""
        if id(source) in self._copies:
            return self._copies[id(source)][1]
        made = PdfObject()
        self._copies[id(source)] = source, made
        try:
            self._fill(made, source, depth, key, resources)
        except BaseException:
            # Another page must not be handed half an object.
            self._copies.clear()
            raise
        return made

    def _fill(self, made: PdfObject, source: Any, depth: int, key: str, resources: Any) -> None:
        self._check_time()
        is_stream, subtype = isinstance(source, StreamObject), entry(source, "/Subtype")
        if is_stream and (subtype == "/Form" or entry(source, "/PatternType") == 1):
            own = {name: value for name, value in source.items() if name not in (*_PACKING, "/Resources")}
            self._fill_drawing(made, own, unpacked([source]), entry(source, "/Resources") or resources, depth)
            return
        if subtype == "/Image" and entry(source, "/Width") * entry(source, "/Height") > limits.PDF_PICTURE_PIXELS:
            raise past_limit(f"a picture in it has more than {limits.PDF_PICTURE_PIXELS:,} pixels")
        naming = key in _NAMING and not is_stream and not isinstance(entry(source, "/Type"), NameObject)
        made.entries = self._entries(source, depth, naming)
        made.transparent = _lets_through(source)
        if entry(source, "/Type") == "/OCG":
            made.layer_shown = id(source) not in self._hidden
        if is_stream:
            made.data = packed(source)
            made.digest = digest(made.data)

    def _fill_drawing(
        self, made: PdfObject, own: Mapping[str, Any], operators: bytes, resources: Any, depth: int, start: bytes = b""
    ) -> None:
        """Only the resources that it names are taken, since a file may list all of its pictures on every page."""
        names = {spelt: _read_name(spelt) for spelt in sorted({*_NAME.findall(operators), *_DEFAULT_SPACES})}
        calls = Counter(_CALL.findall(operators))
        called = Counter[PdfObject]()
        made.entries = [start, *self._entries(own, depth), b"/Filter/FlateDecode/Resources<<"]
        for kind in _RESOURCES:
            if not isinstance(listing := entry(resources, kind), dict):
                continue
            made.entries.append(b"%b<<" % kind.encode())
            for spelt in (spelt for spelt, name in names.items() if name in listing):
                if (value := entry(listing, names[spelt])) is None and kind != "/Properties":
                    raise damaged("a picture, font or colour that a page needs is missing")
                copied = self._value(value, depth + 1, resources=resources)
                made.entries += [spelt, *copied]
                if kind == "/XObject" and isinstance(copied[0], PdfObject):
                    called[copied[0]] += calls[spelt]
            made.entries.append(b">>")
        made.entries.append(b">>")
        made.data, made.digest, made.transparent = zlib.compress(operators, 5), digest(operators), "/Group" in own
        self._operators[made] = len(operators), +called

    def _entries(self, source: Mapping[str, Any], depth: int, naming: bool = False) -> Syntax:
        syntax: Syntax = []
        for name, value in source.items():
            if naming or name not in _LEFT_BEHIND:
                syntax += [_name(name), *self._value(resolved(value), depth + 1, "" if naming else name)]
        return syntax

    def _value(self, value: Any, depth: int, key: str = "", resources: Any = None) -> Syntax:
        self._values += 1
        if depth > limits.NESTING:
            raise past_limit(f"its objects are nested more than {limits.NESTING} deep")
        if self._values > limits.PDF_VALUES:
            raise past_limit(f"its pages are made of more than {limits.PDF_VALUES:,} values", "Use fewer pages.")
        if isinstance(value, dict):
            return [self.copy(value, depth, key, resources)] if _is_drawn(value) else [b"null"]
        if isinstance(value, list):
            return [b"[", *(part for each in value for part in self._value(resolved(each), depth + 1)), b"]"]
        if isinstance(value, NameObject):
            return [_name(value)]
        if isinstance(value, TextStringObject | ByteStringObject):
            return [b"<%b>" % value.original_bytes.hex().encode()]
        if isinstance(value, BooleanObject):
            return [b"true" if value.value else b"false"]
        return [numbers([value]) if isinstance(value, int | float) else b"null"]

    def _work_of(self, form: PdfObject) -> int:
        """Forms that call each other over and over make a small file that never finishes printing."""
        if form not in self._work:
            self._work[form] = None
            size, calls = self._operators.get(form, (0, Counter()))
            self._work[form] = size + sum((self._work_of(each) + _CALL_BYTES) * times for each, times in calls.items())
        if (work := self._work[form]) is None:
            raise damaged("a drawing in it holds itself")
        return work


def numbers(values: Iterable[float]) -> bytes:
    return " ".join(f"{value:.10f}".rstrip("0").rstrip(".") for value in values).encode()


def _name(name: str) -> bytes:
    return b"/" + re.sub(rb"[^\w.+,-]", lambda odd: b"#%02X" % odd[0][0], name[1:].encode("utf-8", "replace"))


def _read_name(spelt: bytes) -> str:
    if spelt.isascii() and b"#" not in spelt:
        return spelt.decode()
    # It may be no name at all, but bytes of a picture or of a text.
    with suppress(PyPdfError, ValueError):
        return str(NameObject.read_from_stream(io.BytesIO(spelt), None))
    return ""


def _is_drawn(source: Any) -> bool:
    is_action = entry(source, "/S") in ("/JavaScript", "/Launch", "/URI", "/SubmitForm", "/ImportData", "/GoToR")
    return not (is_action or entry(source, "/Type") in _NOT_DRAWN or entry(source, "/Subtype") == "/PS")


def _lets_through(source: Any) -> bool:
    return (
        any(isinstance(share := entry(source, key), int | float) and share < 1 for key in ("/ca", "/CA"))
        or isinstance(entry(source, "/SMask"), dict)
        or entry(source, "/BM") not in (None, "/Normal", "/Compatible")
    )
