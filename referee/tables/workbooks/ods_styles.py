"""The styles of a LibreOffice workbook, as far as they emphasise text, indent it, colour a number or hide a sheet."""

import re
from collections.abc import Iterator

from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis
from referee.tables.workbooks.lost_looks import GREEK_FONT, SIGN_FONT, font_marks

_LINES = {"u": "style:text-underline-style", "s": "style:text-line-through-style"}
_MOST_ANCESTORS = 20


class OdsStyles:
    def __init__(self) -> None:
        self.hiding: set[str] = set()
        self.indenting: set[str] = set()
        self._name = self._format = ""
        self._fonts: dict[str, Emphasis] = {}
        # Each style's number format, and the formats that have a colour in any of their sections.
        self._formats: dict[str, str] = {}
        self._coloured: set[str] = set()
        self._parents: dict[str, str] = {}
        self._settings: dict[str, dict[str, bool]] = {}
        self._known: dict[tuple[str, Emphasis], Emphasis] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style":
            self._name, self._format = attributes.get("style:name", ""), ""
            self._formats[self._name] = attributes.get("style:data-style-name", "")
            self._parents[self._name] = attributes.get("style:parent-style-name", "")
        elif tag.endswith("-style"):
            # A number's or a page's style has text properties too.
            self._name, self._format = "", attributes.get("style:name", "")
        elif tag == "font-face":
            font = attributes.get("style:name", "")
            self._fonts[font] = font_marks(font, attributes.get("style:font-charset") == "x-symbol")
        elif self._format and ("fo:color" in attributes or attributes.get("style:apply-style-name") in self._coloured):
            self._coloured.add(self._format)
        elif tag == "text-properties" and self._name:
            self._settings[self._name] = dict(_settings(attributes))
            if font := attributes.get("style:font-name") or attributes.get("fo:font-family", ""):
                marks = self._fonts.get(font) or font_marks(font)
                self._settings[self._name] |= {mark: mark in marks for mark in (GREEK_FONT, SIGN_FONT)}
        elif tag == "paragraph-properties" and self._name and re.search("[1-9]", attributes.get("fo:margin-left", "")):
            self.indenting.add(self._name)
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hiding.add(self._name)

    def colours_numbers(self, name: str) -> bool:
        for _ in range(_MOST_ANCESTORS):
            if number_format := self._formats.get(name):
                return number_format in self._coloured
            name = self._parents.get(name, "")
        return False

    def emphasis(self, name: str, around: Emphasis = NO_EMPHASIS) -> Emphasis:
        """A style changes only what it or its ancestors mention."""
        if (name, around) not in self._known:
            settings, ancestor = dict[str, bool](), name
            for _ in range(_MOST_ANCESTORS):
                settings = self._settings.get(ancestor, {}) | settings
                ancestor = self._parents.get(ancestor, "")
            settings = dict.fromkeys(around, True) | settings
            self._known[name, around] = frozenset(tag for tag, is_on in settings.items() if is_on)
        return self._known[name, around]


def _settings(attributes: dict[str, str]) -> Iterator[tuple[str, bool]]:
    if weight := attributes.get("fo:font-weight"):
        yield "b", weight in ("bold", "600", "700", "800", "900")
    if slant := attributes.get("fo:font-style"):
        yield "i", slant != "normal"
    yield from ((tag, attributes[name] != "none") for tag, name in _LINES.items() if name in attributes)
    if position := attributes.get("style:text-position"):
        is_level = bool(re.match(r"-?[0.]+%", position))
        is_below = position.startswith(("sub", "-"))
        yield from (("sup", not is_level and not is_below), ("sub", not is_level and is_below))
