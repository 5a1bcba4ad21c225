"""What a template wrote, parsed into elements."""

import io
import re
from contextlib import suppress
from html import escape
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.faces.values import SOURCE, DrawingError
from pnp.text.html_tags import TEXT_TAGS
from referee.base import limits

_SOURCES = re.compile(f' {SOURCE}="([^"]*)"')


def without_sources(svg: str) -> str:
    return _SOURCES.sub("", svg)


def text_in(element: Element) -> str:
    """An element's text, with the tags inside it written as a cell would have them."""
    return (_with_tags(element) if len(element) else element.text or "").strip()


def _with_tags(element: Element, depth: int = 0) -> str:
    parts = [element.text or ""]
    for child in element:
        if child.tag not in TEXT_TAGS or depth > limits.NESTING:
            raise DrawingError(
                f"Text cannot hold <{child.tag}> here.", "Use <b>, <i>, <u>, <s>, <sub>, <sup> or <br/>."
            )
        attributes = "".join(
            f' {name}="{escape(child.attrib[name])}"' for name in ("style", "start") if child.get(name)
        )
        opening = f"<{child.tag}{attributes}>"
        inner = "<br>" if child.tag == "br" else f"{opening}{_with_tags(child, depth + 1)}</{child.tag}>"
        parts += [inner, child.tail or ""]
    return "".join(parts)


def parsed(svg: str) -> Element:
    if "xml" in svg[:300]:
        svg = re.sub(r'^\s*<\?xml[^>]*>|(?<=\s)xmlns="http://www.w3.org/2000/svg"', "", svg, count=2)
    if len(svg) > 4 * limits.SHAPES and svg.count("<") > 2 * limits.SHAPES:
        raise DrawingError(f"There are more than {limits.SHAPES:,} shapes.", "Draw it more simply.", final=True)
    # Inside an element no document type can be declared, and so no entity either.
    text = f"<g>{svg}</g>"
    try:
        return ElementTree.fromstring(text.encode(errors="replace"))
    except ElementTree.ParseError as error:
        line, column = error.position
        lines = text.split("\n")
        before = "\n".join([*lines[: line - 1], lines[line - 1][: column + 1] if line <= len(lines) else ""])
        failure = DrawingError(
            f"What the template writes is not well-formed: {str(error).split(':')[0]}.",
            "Close every element, quote every attribute, and write & as &amp;.",
        )
        failure.source = (_SOURCES.findall(before) or [""])[-1]
        if "mismatched tag" in str(error) and (unclosed := _innermost_open(text)) is not None:
            failure.source = unclosed.get(SOURCE, failure.source)
        raise failure from None


def _innermost_open(text: str) -> Element | None:
    """Where the text stops being well-formed."""
    opened: list[Element] = []
    with suppress(ElementTree.ParseError):
        for event, element in ElementTree.iterparse(io.BytesIO(text.encode(errors="replace")), ("start", "end")):
            opened = [*opened[-limits.NESTING :], element] if event == "start" else opened[:-1]
    return opened[-1] if opened else None
