"""The styles of a LibreOffice workbook, as far as they emphasise text or hide a sheet."""

import re
from collections.abc import Iterator

from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis

_LINES = {"u": "style:text-underline-style", "s": "style:text-line-through-style"}
_MOST_ANCESTORS = 20


class OdsStyles:
    def __init__(self) -> None:
        self.hiding: set[str] = set()
        self._name = ""
        self._parents: dict[str, str] = {}
        self._settings: dict[str, dict[str, bool]] = {}
        self._known: dict[tuple[str, Emphasis], Emphasis] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style":
            self._name = attributes.get("style:name", "")
            self._parents[self._name] = attributes.get("style:parent-style-name", "")
        elif tag.endswith("-style"):
            self._name = ""  # a number's or a page's style has text properties too
        elif tag == "text-properties" and self._name:
            self._settings[self._name] = dict(_settings(attributes))
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hiding.add(self._name)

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
