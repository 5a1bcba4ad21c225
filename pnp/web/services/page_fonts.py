"""The fonts of the page itself."""

import pymupdf_fonts

_FONTS = {"regular": "figo", "bold": "figbo", "italic": "figit"}


def page_font(style: str) -> bytes | None:
    return pymupdf_fonts.myfont(_FONTS[style]) if style in _FONTS else None
