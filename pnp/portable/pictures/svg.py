"""In the place of `pnp.faces.svg.pixels`: resvg, in a worker of its own where the browser lets Python wait for one."""

import re
from importlib import import_module
from xml.etree import ElementTree

from pnp.faces.values import DrawingError
from pnp.portable.pictures.browser import call, waited_for
from pnp.portable.pictures.older_resvg import OlderSvg, refusal
from pnp.text.fonts import Family, Font

_SVG = "http://www.w3.org/2000/svg"
# This resvg joins their letters wrongly.
_SCRIPTS_OF_INDIA = re.compile("[\u0900-\u0dff]")


def svg_to_png(svg: str, fonts: list[bytes], seconds: float) -> bytes:
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    root.set("xmlns", _SVG)
    OlderSvg(root)
    svg = ElementTree.tostring(root, encoding="unicode")
    fonts = [*fonts, *_further_fonts("".join(part for text in root.iter("text") for part in text.itertext()))]
    try:
        if import_module("pyodide.ffi").can_run_sync():
            return bytes(waited_for("drawSvgApart", seconds, svg, *fonts))
        return bytes(call("drawSvg", svg, *fonts))
    except OSError as error:
        raise ValueError(str(error)) from None


def _further_fonts(text: str) -> list[bytes]:
    """In the place of the system's fonts, those that a card would take these characters from."""
    if _SCRIPTS_OF_INDIA.search(text):
        raise refusal("text in a script of India")
    family = Family()
    fonts: dict[Font, None] = {}
    for character in sorted(each for each in set(text) if each.isprintable() and each not in "\ufe0e\ufe0f"):
        if not (font := family.font_for(character, 0)):
            remedy = "Save it as PNG instead. For Chinese, Japanese or Korean you can also use “Add a font”."
            raise DrawingError(f'Its text has "{character}", which no font here has.', remedy)
        fonts[font] = None
    return [bytes(font.face.blob.data) for font in fonts if font is not family.first(0)]
