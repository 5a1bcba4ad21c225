"""A PDF file in the making: the only module that imports ReportLab, or reaches into its canvas.

The canvas keeps the pages, bookmarks and preferences. Its own forms drop opacity, and its own fonts refuse PostScript
outlines and ligatures, so ours go straight into its document. That is not a public interface: pyproject.toml bounds
the version, and tests/pnp/render/test_reportlab.py names what is relied on.
"""

import os
import threading
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import PIL

from pnp.model.shapes import PdfObject

# ReportLab's settings and the environment belong to the whole process.
_SETTINGS = threading.Lock()


@contextmanager
def _without_variables(prefix: str) -> Iterator[None]:
    with _SETTINGS:
        hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(prefix)}
        try:
            yield
        finally:
            os.environ.update(hidden)


class _LateImage:
    """Stands for the module PIL.Image, and loads it when it is first used."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("PIL.Image"), name)


@contextmanager
def _without_loading_pillow() -> Iterator[None]:
    """ReportLab imports it on starting, for pictures that we never hand it."""
    late = vars(PIL).setdefault("Image", _LateImage())
    try:
        yield
    finally:
        if type(late) is _LateImage and vars(PIL).get("Image") is late:
            del vars(PIL)["Image"]


with _without_loading_pillow():
    try:
        from reportlab import rl_config
    except (ValueError, AttributeError, TypeError):
        # It cannot read one of its RL_ variables. None of them has any bearing on our files.
        with _without_variables("RL_"):
            from reportlab import rl_config

from reportlab.pdfbase import pdfdoc  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

# Stands for an object of the file, wherever a value can.
Reference = Any

_CROWDED_PAGE = 8000
_PAGE_KEYS = ["Parent", "MediaBox", "Resources", "Contents", "Group"]


class _BareCanvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        """The stock one puts Helvetica into every file, unused and not embedded."""
        self._preamble = ""


class _UndatedInfo(pdfdoc.PDFInfo):  # type: ignore[misc]
    def format(self, document: Any) -> Any:
        """The stock one adds a date, which would be false, and an author called "anonymous"."""
        return _value({"Title": _string(self.title), "Producer": _string(self.producer)}).format(document)


class _Copy(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, original: PdfObject, references: Mapping[PdfObject, Reference]) -> None:
        self._original, self._references = original, references

    def format(self, document: Any) -> bytes:
        parts, data = self._original.entries, self._original.data
        entries = b" ".join(p if isinstance(p, bytes) else self._references[p].format(document) for p in parts)
        if data is None:
            return b"<<%b>>" % entries
        return b"<<%b /Length %d>>\nstream\n%b\nendstream\n" % (entries, len(data), data)


class PdfFile:
    """A value is a dict, a list, a number, a Reference, or a str of PDF syntax. Users' text is never one."""

    def __init__(self, title: str, language: str, preferences: Mapping[str, str]) -> None:
        # The date would otherwise reach the file's identifier.
        with _without_variables("SOURCE_DATE_EPOCH"):
            self._canvas = _BareCanvas(None, invariant=1, pdfVersion=(1, 7), lang=language)
        self._document = self._canvas._doc
        self._document.info = _UndatedInfo()
        self._document.updateSignature(repr((language, preferences)))
        self._canvas.setTitle(title)
        self._canvas.setProducer("pnp-toolkit")
        for name, value in preferences.items():
            self._canvas.setViewerPreference(name, value)
        self._copies: dict[PdfObject, Reference] = {}
        self._bookmarks = 0
        self._targets: dict[int, list[str]] = {}

    def add(self, **entries: Any) -> Reference:
        return self._document.Reference(_value(entries))

    def update(self, dictionary: Reference, **entries: Any) -> None:
        self._document.idToObject[dictionary.name].dict.update(_value(entries).dict)

    def stream(self, data: bytes, **entries: Any) -> Reference:
        """Deflated at once, unless it names a filter: a long deck's pages would otherwise fill the memory."""
        if "Filter" not in entries:
            # A long deck is all crowded pages, which take half the time this way, and an eighth more room.
            level = 3 if not entries and len(data) > _CROWDED_PAGE else 5
            data, entries["Filter"] = zlib.compress(data, level), "/FlateDecode"
        self._document.updateSignature(data)
        return self._document.Reference(pdfdoc.PDFStream(_value(entries), data))

    def copy(self, objects: Sequence[PdfObject]) -> Reference:
        """The first of some objects of another file, which refer to no others. Each is written once."""
        for each in objects:
            if each not in self._copies:
                self._document.updateSignature(each.digest)
                self._copies[each] = self._document.Reference(_Copy(each, self._copies))
        return self._copies[objects[0]]

    def add_bookmark(self, title: str, page: int, level: int) -> None:
        """In reading order, and before its page is added. Both numbers count from 0."""
        self._bookmarks += 1
        key = str(self._bookmarks)
        self._targets.setdefault(page, []).append(key)
        self._canvas.addOutlineEntry(_string(title), key, level, closed=True)
        self._canvas.showOutline()

    def add_page(self, width: float, height: float, **entries: Any) -> None:
        for key in self._targets.get(self._canvas.getPageNumber() - 1, ()):
            self._canvas.bookmarkPage(key)
        self._canvas.showPage()
        page = self._document.Pages[-1]
        # The keys that it writes: the stock list has no Group.
        page.__NoDefault__ = _PAGE_KEYS
        page.MediaBox = b"[0 0 %b %b]" % (_value(width), _value(height))
        for name, value in entries.items():
            setattr(page, name, _value(value))

    def _list_layers(self) -> None:
        """A layer that the file does not list is shown, even if its own file hid it."""
        if layers := {each: copy for each, copy in self._copies.items() if each.layer_shown is not None}:
            hidden = [copy for each, copy in layers.items() if not each.layer_shown]
            catalog = self._document.Catalog
            catalog.__NoDefault__ = [*catalog.__NoDefault__, "OCProperties"]
            catalog.OCProperties = _value({"OCGs": list(layers.values()), "D": {"OFF": hidden}})

    def finish(self) -> bytes:
        self._list_layers()
        # These two of a user's settings would change the file's spacing and comments.
        with _SETTINGS:
            theirs = rl_config.pdfMultiLine, rl_config.pdfComments
            rl_config.pdfMultiLine = rl_config.pdfComments = 0
            try:
                return bytes(self._canvas.getpdfdata())
            finally:
                rl_config.pdfMultiLine, rl_config.pdfComments = theirs


def _value(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _value(inner) for key, inner in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray(map(_value, value))
    if isinstance(value, int | float):
        # ReportLab rounds in one of two ways, depending on whether its accelerator is installed.
        return f"{value:f}".rstrip("0").rstrip(".").encode()
    # It passes bytes on as they are, and takes a slow way with text.
    return value.encode("latin-1") if isinstance(value, str) else value


def _string(text: str) -> Any:
    """Always UTF-16, since viewers disagree about parts of PDF's one-byte encoding."""
    return pdfdoc.PDFString(b"\xfe\xff" + text.encode("utf-16-be", "replace"), enc="raw")
