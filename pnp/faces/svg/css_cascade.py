"""Which of an SVG file's attributes, style sheets and `style`s apply to each of its elements."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.ast import Node

from pnp.faces.values import Caveat, DrawingError
from referee.base import limits

# A property's name and its value.
Declaration = tuple[str, str]

_LIGHT_SCREEN = re.compile(r"(only )?(all|screen)|((all|screen) and )?\( ?prefers-color-scheme ?: ?light ?\)")
_NEVER = re.compile(r"(only )?print.*|.*prefers-color-scheme ?: ?dark.*|.*prefers-reduced-motion.*")
_NEEDS_PARSING = re.compile(r"[\"'!\\/{]|--")
_CONDITIONAL = Caveat(
    "has styles that are nested or depend on the screen, and prints without them.", "Save it as PNG instead."
)


class Cascade:
    """`own_fonts` tells whether the style sheets bring fonts with them."""

    def __init__(self, root: Element) -> None:
        self.caveats: list[Caveat] = []
        self.own_fonts = False
        self._root, self._matcher = root, cssselect2.Matcher()
        self._seconds = limits.STYLE_SECONDS + sum(1 for _ in root.iter()) / limits.STYLED_A_SECOND
        self._deadline = time.thread_time() + self._seconds
        for sheet in root.iter("style"):
            if self._shows(sheet.get("media") or "all"):
                self._add(tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True))

    def check_time(self) -> None:
        """Every rule may apply to every element, so a small file can take hours. Raises DrawingError."""
        if time.thread_time() > self._deadline:
            problem = f"Its style sheets take more than {self._seconds:.0f} seconds to apply."
            raise DrawingError(problem, "Save it as PNG instead.")

    def declarations(self) -> Iterator[tuple[Element, list[Declaration]]]:
        """Each element with what the sheets and its `style` declare for it, the weakest first."""
        block_of = cache(self._block)
        for wrapper in _timed_wrapper(self.check_time).from_xml_root(self._root).iter_subtree():
            self.check_time()
            element = wrapper.etree_element
            found = [one for _, _, pseudo, block in self._matcher.match(wrapper) if not pseudo for one in block]
            found += block_of(element.get("style", ""))
            yield element, [declaration for _, declaration in sorted(found, key=lambda one: one[0])]

    def _add(self, rules: Iterable[Node]) -> None:
        for rule in rules:
            self.check_time()
            if rule.type == "qualified-rule":
                block = self._block(rule.content)
                # A browser too passes over a rule whose selector it cannot read.
                with suppress(cssselect2.SelectorError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, block)
            elif rule.type == "at-rule":
                kind, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
                self.own_fonts |= kind in ("font-face", "import")
                supported = kind == "supports" and not condition.startswith("not")
                if rule.content and (kind == "layer" or supported or (kind == "media" and self._shows(condition))):
                    self._add(tinycss2.parse_rule_list(rule.content, True, True))

    def _shows(self, media: str) -> bool:
        queries = [" ".join(query.split()) for query in media.lower().split(",")]
        if any(map(_LIGHT_SCREEN.fullmatch, queries)):
            return True
        self.caveats += [_CONDITIONAL] * (not all(map(_NEVER.fullmatch, queries)))
        return False

    def _block(self, content: str | list[Node]) -> list[tuple[bool, Declaration]]:
        """Each declaration, after whether it is !important."""
        found = []
        if isinstance(content, str) and not _NEEDS_PARSING.search(content):
            # Ten times as fast, for a drawing with a style on each of many thousand shapes.
            pairs = (declaration.partition(":") for declaration in content.split(";"))
            return [(False, (name.strip().lower(), value.strip())) for name, _, value in pairs]
        for one in tinycss2.parse_blocks_contents(content, True, True):
            if one.type == "declaration":
                name = one.name if one.name.startswith("--") else one.lower_name
                value = tinycss2.serialize(token for token in one.value if token.type != "comment").strip()
                found.append((one.important, (name, value)))
            elif one.type != "error":
                self.caveats.append(_CONDITIONAL)
        return found


def _timed_wrapper(check_time: Callable[[], None]) -> Any:
    """One selector alone can search without end, through an element's ancestors, siblings and children."""

    class Timed(cssselect2.ElementWrapper):  # type: ignore[misc]
        @property
        def ancestors(self) -> Any:
            check_time()
            return super().ancestors

        @property
        def previous_siblings(self) -> Any:
            check_time()
            return super().previous_siblings

        def iter_children(self) -> Any:
            check_time()
            return super().iter_children()

    return Timed


def substituted(value: str, variables: dict[str, str]) -> str | None:
    """With each var() filled in; None if one has no value, or they grow without end."""
    budget = 200

    def filled(tokens: list[Node], within: tuple[str, ...]) -> str:
        nonlocal budget
        parts = []
        for token in tokens:
            if token.type != "function":
                parts.append(token.serialize())
            elif token.lower_name != "var":
                parts.append(f"{token.name}({filled(token.arguments, within)})")
            else:
                budget -= 1
                comma = next((n for n, argument in enumerate(token.arguments) if argument == ","), None)
                name = tinycss2.serialize(token.arguments[:comma]).strip()
                if budget < 0 or name in within or (name not in variables and comma is None):
                    raise LookupError
                if name in variables:
                    parts.append(filled(tinycss2.parse_component_value_list(variables[name]), (*within, name)))
                else:
                    parts.append(filled(token.arguments[(comma or 0) + 1 :], within))
        return "".join(parts).strip()

    with suppress(LookupError):
        if len(result := filled(tinycss2.parse_component_value_list(value), ())) < 2000:
            return result
    return None
