"""Fonts, and the order in which they are asked for a character."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import pymupdf_fonts
import uharfbuzz

from pnp.text.markup import BOLD, ITALIC
from pnp.text.system_fonts import system_font_files
from referee.base.cache import cached

_STOCK = {0: "figo", BOLD: "figbo", ITALIC: "figit", BOLD | ITALIC: "figbi"}
_STOCK_SYMBOLS = ("symbol1", "symbol2", "math")


class Font:
    """A font scaled to 1000 units an em. `imitated` is the style that is faked because its file is not at hand.

    A kit's own font has a `digest` of its file.
    """

    def __init__(self, face: Any, imitated: int = 0, digest: int = 0) -> None:
        self.digest = digest
        self.face = face
        self.imitated = imitated
        self.shaper = uharfbuzz.Font(face)
        self.shaper.scale = (1000, 1000)
        if imitated & BOLD:
            self.shaper.synthetic_bold = (0.03, 0.03, False)
        if imitated & ITALIC:
            self.shaper.synthetic_slant = 0.18

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    @property
    def has_outlines(self) -> bool:
        try:
            tables = set(self.face.table_tags)
        except UnicodeDecodeError:
            return False
        return bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"COLR", "CBDT", "sbix"}

    def has(self, characters: str) -> bool:
        return all(self.shaper.get_nominal_glyph(ord(character)) for character in characters)


@cache
def stock_font(name: str) -> Font:
    # The package unpacks a font each time it is imported, which takes longer than a small build.
    key = f"font {name} {pymupdf_fonts.fontdescriptors[name]}"
    return Font(uharfbuzz.Face(cached(key, lambda: bytes(pymupdf_fonts.myfont(name)))))


@lru_cache(maxsize=32)
def read_font(data: bytes) -> Font | None:
    """The font in a TrueType or OpenType file; None if it is not one that can be printed."""
    font = Font(uharfbuzz.Face(data), digest=crc32(data))
    return font if font.has_outlines and font.face.unicodes else None


@cache
def _system_font(path: Path) -> Font | None:
    try:
        font = Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))
    except (OSError, uharfbuzz.HarfBuzzError):
        return None
    return font if font.has_outlines else None


@lru_cache(maxsize=256)
def _imitate(font: Font, style: int) -> Font:
    return Font(font.face, style) if style else font


class Family:
    """The kit's own fonts, then FiraGO and Noto Sans, then the system's fonts, then symbol fonts."""

    def __init__(self, own: Mapping[int, Font] = {}, fallbacks: Sequence[Font] = (), language: str = "en") -> None:
        self._own = own
        self._fallbacks = fallbacks
        self.language = language
        self.digest = "".join(f"{font.digest:x}" for font in (*own.values(), *fallbacks))

    def first(self, style: int) -> Font:
        for nearest in (style, style & ITALIC, style & BOLD, 0):
            if nearest in self._own:
                return _imitate(self._own[nearest], style & ~nearest)
        return stock_font(_STOCK[style])

    def font_for(self, characters: str, style: int) -> Font | None:
        """The first font that has all of the characters."""
        return next((font for font in self._candidates(characters, style) if font.has(characters)), None)

    def _candidates(self, characters: str, style: int) -> Iterator[Font]:
        yield self.first(style)
        yield stock_font(_STOCK[style])
        yield from (_imitate(font, style) for font in self._fallbacks)
        yield _imitate(stock_font("notos"), style)
        # Symbols are not taken from the system: the same kit should print the same on the next computer.
        if unicodedata.category(characters[0])[0] in "LMNP" or "\u3000" <= characters[0] <= "\u33ff":
            found = filter(None, map(_system_font, system_font_files(self.language)))
            yield from (_imitate(font, style) for font in found if font.has(characters))
        yield from map(stock_font, _STOCK_SYMBOLS)
