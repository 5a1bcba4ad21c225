"""Plain text in place of an HTML label, which only a browser can lay out."""

import textwrap
from xml.etree.ElementTree import Element, SubElement

from referee.base.patterns import compile_late

_BREAKS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
_INHERITED = ("color", "font-size", "font-family", "font-weight", "font-style", "text-align", "white-space")
_PIXELS = compile_late(r"(-?\d*\.?\d+)(px|pt|)")
_LEADING = 1.25
# In ems: a letter's usual width, and how far the baseline lies below the middle of its line.
_LETTER, _BASELINE = 0.5, 0.35


def label_lines(label: Element) -> list[str]:
    def words(element: Element) -> str:
        tag = element.tag.rpartition("}")[2]
        if tag in ("style", "script") or element.get("display") == "none":
            return ""
        inner = (element.text or "") + "".join(words(child) + (child.tail or "") for child in element)
        return f"\0{inner}\0" if tag in _BREAKS else f" {inner} " if tag in ("td", "th") else inner

    return [" ".join(line.split()) for line in words(label).split("\0") if line.strip()]


def label_as_text(label: Element, inherited: dict[str, str]) -> Element:
    """A `text` element in the middle of the label's box. Styles have been spelt out as attributes."""
    look, inner = dict(inherited), label
    while True:
        look |= {name: inner.attrib[name] for name in _INHERITED if inner.get(name, "inherit") != "inherit"}
        worded = [child for child in inner if label_lines(child)]
        if not worded or (inner.text or "").strip():
            break
        inner = worded[0]
    size = _pixels(look.get("font-size", "")) or 16
    x, y, width, height = (_pixels(label.get(name, "")) for name in ("x", "y", "width", "height"))
    lines = label_lines(label)
    if width and look.get("white-space") != "nowrap":
        letters = max(1, round(width / size / _LETTER))
        lines = [part for line in lines for part in textwrap.wrap(line, letters, break_long_words=False)]
    if not width and len(label) and "margin-left" in label[0].attrib:
        # draw.io's label fills the page, and its first element is moved to the place.
        x, y, width = (_pixels(label[0].get(name, "")) for name in ("margin-left", "padding-top", "width"))
        height = 1
    text = Element("text", {name: look[name] for name in look if name.startswith("font-")})
    text.attrib |= {"font-size": str(size), "fill": look.get("color", "#000000"), "stroke": "none"}
    text.attrib |= {"text-anchor": "middle" if width else "start", "transform": label.get("transform", "")}
    top = y + (height - len(lines) * size * _LEADING) / 2 if height else y
    for number, line in enumerate(lines):
        baseline = top + ((number + 0.5) * _LEADING + _BASELINE) * size
        SubElement(text, "tspan", x=str(x + width / 2), y=str(baseline)).text = line
    return text


def inherited_look(element: Element, outer: dict[str, str]) -> dict[str, str]:
    return outer | {name: element.attrib[name] for name in _INHERITED if name in element.attrib}


def _pixels(text: str) -> float:
    found = _PIXELS.fullmatch(text.strip())
    return float(found[1]) * (4 / 3 if found[2] == "pt" else 1) if found else 0
