"""Spelling out an SVG file's CSS as plain attributes, which both our reader and resvg understand."""

import math
import re
from copy import deepcopy
from xml.etree.ElementTree import Element

from pnp.faces.svg.css_cascade import Cascade, Declaration, substituted
from pnp.faces.svg.css_colours import plain_colour
from pnp.faces.svg.outlines import GEOMETRY
from pnp.faces.values import Caveat, DrawingError
from referee.base import limits

_PAINTS = ("fill", "stroke")
_COLOURS = ("color", *_PAINTS, "stop-color", "flood-color", "lighting-color", "background-color")
_KEYWORDS = ("none", "inherit", "context-fill", "context-stroke")
_INITIAL = {"stroke": "none", "background-color": "none", "lighting-color": "#ffffff"}
# resvg reads these only from `style`.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "font", "marker", "image-rendering")
# Attributes that are not inherited properties, and that CSS may set only on the shapes that have them.
_GEOMETRY = {name for names in GEOMETRY.values() for name in names}
_NOT_CSS = {"href", "id", "style", "class", "xmlns", "offset"}
_HEX = re.compile(r"#[0-9a-f]{6}")
_NAME = re.compile(r"[a-z][a-z-]*")
_DEGREES = {"px": 1, "deg": 1, "turn": 360, "rad": 180 / math.pi, "grad": 0.9}
_AS_PNG = "Save it as PNG instead."
_OWN_FONTS = Caveat(
    "brings its own font, which is not used, so its text may look different.",
    "Turn its text into outlines when you save it, or save it as PNG.",
)


def spell_out_styles(root: Element) -> list[Caveat]:
    """Changes the elements in place, and takes the style sheets out."""
    try:
        return _Speller(root).caveats
    except RecursionError:
        raise DrawingError("Its styles are nested too deeply.", _AS_PNG) from None
    except (ValueError, OverflowError):
        raise DrawingError("Its styles hold a number that is too large.", _AS_PNG) from None


class _Speller:
    def __init__(self, root: Element) -> None:
        cascade = self._cascade = Cascade(root)
        self._declared = {
            element: [(name, value) for name, value in element.items() if name in _COLOURS or "var(" in value] + found
            for element, found in cascade.declarations()
        }
        self.caveats = cascade.caveats + [_OWN_FONTS] * (cascade.own_fonts and root.find(".//text") is not None)
        self._named = {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}
        self._copies = Element("defs")
        self._has_variables = any(name.startswith("--") for found in self._declared.values() for name, _ in found)
        # Where only the root sets a colour, currentColor is the same everywhere, and the file can stay a vector.
        self._one_colour = all(
            each is root for each, found in self._declared.items() for name, _ in found if name == "color"
        )
        self._count = 0
        self._spell(root, {}, "#000000")
        for element in list(root.iter()):
            element[:] = [child for child in element if child.tag != "style"]
        root.extend([self._copies] * bool(len(self._copies)))

    def _spell(self, element: Element, variables: dict[str, str], current: str) -> None:
        self._cascade.check_time()
        declared = self._declared[element]
        if own := {name: value for name, value in declared if name.startswith("--")}:
            variables = variables | own
            variables |= {name: substituted(value, variables) or value for name, value in own.items()}
        values = self._values(element, declared, variables, current)
        current = values["color"] if values.get("color", "").startswith(("#", "rgba")) else current
        # A shorthand in `style` would outweigh its parts as attributes, so they stay beside it in their order.
        in_style = tuple(name for name in _STYLE_ONLY if name in values)
        styled = [f"{name}:{values.pop(name)}" for name in list(values) if name.startswith(in_style)]
        element.attrib.pop("style", None)
        element.attrib.update(values, **({"style": ";".join(styled)} if styled else {}))
        if element.tag == "use" and self._has_variables and element.get("href") in self._named:
            self._spell(self._copy_for(element), variables, current)
        for child in element:
            self._spell(child, variables, current)

    def _values(
        self, element: Element, declared: list[Declaration], variables: dict[str, str], current: str
    ) -> dict[str, str]:
        values: dict[str, str] = {}
        unread: dict[str, str] = {}
        # The colour comes first, since the others may be mixed from it.
        for name, written in sorted(declared, key=lambda declaration: declaration[0] != "color"):
            name = "background-color" if name == "background" else name
            if not _NAME.fullmatch(name) or name in _NOT_CSS or not written:
                continue
            value = substituted(written, variables) if "var(" in written.lower() else written
            if name in _COLOURS:
                element.attrib.pop(name, None)
                own = values.get("color", "") if name != "color" else ""
                value = value and self._colour(name, value, own if own.startswith(("#", "rgba")) else current)
            elif name in _GEOMETRY and name not in GEOMETRY.get(element.tag, ()) and element.tag[0] != "{":
                continue
            if value is None:
                element.attrib.pop(name, None)
                # A browser too passes over a misspelt colour for an earlier one, but it may know a function.
                unread |= {name: written} if name not in values or "(" in written else {}
            elif name in _COLOURS or value not in ("auto", "initial", "unset", "revert"):
                values[name] = _as_attribute(name, value)
                unread.pop(name, None)
        # An HTML label has a warning of its own, and only the root's background is drawn.
        for name in unread if element.tag[0] != "{" else ():
            if name in _COLOURS and (name != "background-color" or element.tag == "svg"):
                problem = f'has the colour "{unread[name][:60]}", which cannot be read, so that part may print black.'
                self.caveats.append(Caveat(problem, "Write that colour like #1f7a4d, or save the picture as PNG."))
        return values

    def _colour(self, name: str, value: str, current: str) -> str | None:
        word = value.strip().lower()
        if word in _KEYWORDS or _HEX.fullmatch(word):
            return word
        if word in ("unset", "revert", "initial"):
            return "inherit" if word != "initial" and name in ("color", *_PAINTS) else _INITIAL.get(name, "#000000")
        if word == "currentcolor" and name != "color" and not self._one_colour:
            return "currentColor"
        if word.startswith("url(") and name in _PAINTS:
            address, _, otherwise = value.partition(")")
            address = re.sub("[\"' ]", "", address)
            return f"{address}) {(otherwise and self._colour(name, otherwise, current)) or ''}".strip()
        plain = plain_colour(value, current)
        return "none" if plain and plain.endswith(",0.0000)") and name in (*_PAINTS, "background-color") else plain

    def _copy_for(self, use: Element) -> Element:
        """What a `use` shows takes its variables from that `use`, so each needs its own copy."""
        original = self._named[use.attrib["href"]]
        copy = deepcopy(original)
        for old, new in zip(original.iter(), copy.iter(), strict=True):
            self._declared[new] = self._declared[old]
            new.attrib.pop("id", None)
            self._count += 1
        if self._count > limits.SHAPES:
            raise DrawingError(f"It has more than {limits.SHAPES:,} shapes.", _AS_PNG)
        copy.set("id", f"copy-for-use-{self._count}")
        use.set("href", f"#{copy.get('id')}")
        self._copies.append(copy)
        return copy


def _as_attribute(name: str, value: str) -> str:
    """CSS writes units, and some names, that the attribute does not take."""
    if name == "d":
        return re.sub(r"^path\(\s*[\"']|[\"']\s*\)$", "", value)
    if name in ("clip-path", "mask", "filter") or name.startswith("marker"):
        value = re.sub(r"url\(\s*[\"'](#[^\"']*)[\"']\s*\)", r"url(\1)", value)
    if name == "filter":
        # draw.io's shadows have a colour in them.
        colour = r"(?:light-dark|color-mix|color|rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\((?:[^()]|\([^()]*\))*\)"
        return re.sub(colour, lambda found: plain_colour(found[0], "#000000") or found[0], value)
    if name != "transform":
        return value
    value = re.sub(r"(-?\d*\.?\d+)(px|deg|turn|rad|grad)\b", lambda n: f"{float(n[1]) * _DEGREES[n[2]]:f}", value)
    for function, same in (("translate", 0), ("scale", 1)):
        value = re.sub(rf"{function}X\(([^)]*)\)", rf"{function}(\1,{same})", value)
        value = re.sub(rf"{function}Y\(([^)]*)\)", rf"{function}({same},\1)", value)
    return "" if value == "none" else value
