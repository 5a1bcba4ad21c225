"""Fonts, and the order in which they are asked for a character."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import pymupdf_fonts
import uharfbuzz

from pnp.text.markup import BOLD, ITALIC
from pnp.text.system_fonts import EMOJI_FILE, added_font_files, regions, system_font_files
from referee.base.cache import cached

_STOCK = {0: "figo", BOLD: "figbo", ITALIC: "figit", BOLD | ITALIC: "figbi"}
_STOCK_SYMBOLS = ("symbol1", "symbol2", "math")
_MOST_FACES = 100


class Font:
    """A font scaled to 1000 units an em. `imitated` is the style that is faked because its file is not at hand.

    A kit's own font has a `digest` of its file. A variable font is set to `style` as far as its axes allow.
    """

    def __init__(self, face: Any, imitated: int = 0, digest: int = 0, style: int = 0) -> None:
        self.digest = digest
        self.face = face
        self.shaper = uharfbuzz.Font(face)
        self.shaper.scale = (1000, 1000)
        self._varied = _vary(self.shaper, style) if face.has_var_data else 0
        self.imitated = imitated = imitated & ~self._varied
        if imitated & BOLD:
            self.shaper.synthetic_bold = (0.03, 0.03, False)
        if imitated & ITALIC:
            self.shaper.synthetic_slant = 0.18

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        if self.face.has_var_data:
            # The file is named after its default, which is often Thin.
            slanted = self._varied & ITALIC or "Italic" in name
            style = "Bold" * bool(self._varied & BOLD) + "Italic" * bool(slanted)
            name = f"{name.partition('-')[0]}-{style or 'Regular'}"
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    @property
    def has_outlines(self) -> bool:
        try:
            tables = set(self.face.table_tags)
        except UnicodeDecodeError:
            return False
        return bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"COLR", "CBDT", "sbix"}

    @property
    def has_colour(self) -> bool:
        return bool(self.face.has_color_png or self.face.has_color_layers or self.face.has_color_paint)

    def has(self, characters: str) -> bool:
        return all(self.shaper.get_nominal_glyph(ord(character)) for character in characters)


def _vary(shaper: Any, style: int) -> int:
    """Set a variable font's axes, and tell how much of the style they give."""
    axes = {axis.tag: axis for axis in shaper.face.axis_infos}
    values: dict[str, float] = {}
    given = 0
    # A few old fonts count weight from 1, and their default is right.
    if "wght" in axes and axes["wght"].max_value >= 100:
        values["wght"] = 700 if style & BOLD else 400
        given |= style & BOLD if axes["wght"].max_value >= 600 else 0
    if style & ITALIC and "ital" in axes:
        values["ital"], given = 1, given | ITALIC
    elif style & ITALIC and "slnt" in axes and axes["slnt"].min_value < 0:
        values["slnt"], given = -12, given | ITALIC
    shaper.set_variations(values)
    return given


def _face_for(blob: Any, language: str) -> Any:
    """Of a collection, the plainest face that is named for the language's region; else the first."""
    first = uharfbuzz.Face(blob)
    region = re.compile(f"(?:{regions(language)})(?![a-z])")
    suited = []
    for index in range(min(first.count, _MOST_FACES) if first.count > 1 else 0):
        font = Font(uharfbuzz.Face(blob, index))
        if region.search(name := font.face.get_name(uharfbuzz.OTNameIdPredefined.FONT_FAMILY) or ""):
            weight = font.shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT)
            suited.append(("Mono" in name, abs(weight - 400), index))
    return uharfbuzz.Face(blob, min(suited)[2]) if suited else first


@cache
def stock_font(name: str) -> Font:
    # The package unpacks a font each time it is imported, which takes longer than a small build.
    key = f"font {name} {pymupdf_fonts.fontdescriptors[name]}"
    return Font(uharfbuzz.Face(cached(key, lambda: bytes(pymupdf_fonts.myfont(name)))))


@lru_cache(maxsize=32)
def read_font(data: bytes, language: str = "en") -> Font | None:
    """The font in a TrueType or OpenType file; None if it is not one that can be printed."""
    font = Font(_face_for(uharfbuzz.Blob(data), language), digest=crc32(data))
    return font if (font.has_outlines or font.has_colour) and font.face.unicodes else None


@cache
def _system_font(path: Path, language: str) -> Font | None:
    try:
        return Font(_face_for(uharfbuzz.Blob.from_file_path(str(path)), language))
    except (OSError, uharfbuzz.HarfBuzzError):
        return None


@lru_cache(maxsize=256)
def _styled(font: Font, style: int, has: int = 0) -> Font:
    """`has` is the style that the file is said to be."""
    as_it_is = not style or (style == has and not font.face.has_var_data)
    return font if as_it_is else Font(font.face, style & ~has, style=style)


def is_taken_from_system(character: str) -> bool:
    """Symbols are not: the same kit should print the same on the next computer."""
    return (
        unicodedata.category(character)[0] in "LMNP"
        or "\u3000" <= character <= "\u33ff"
        or "\uff01" <= character <= "\uffee"
    )


class Family:
    """The kit's own fonts, then FiraGO and Noto Sans, then the system's fonts, symbol fonts, added ones, and music."""

    def __init__(self, own: Mapping[int, Font] = {}, fallbacks: Sequence[Font] = (), language: str = "en") -> None:
        self._own = own
        self._styles = ~0
        self._fallbacks = [font for font in fallbacks if font.has_outlines]
        self._coloured = [font for font in fallbacks if font.has_colour]
        self.language = language
        self.digest = "".join(f"{font.digest:x}" for font in (*own.values(), *fallbacks))

    def upright(self) -> "Family":
        """The same, with plain letters for italics."""
        family = copy(self)
        family._styles, family.digest = ~ITALIC, f"{self.digest} upright"
        return family

    def first(self, style: int) -> Font:
        style &= self._styles
        for nearest in (style, style & ITALIC, style & BOLD, 0):
            if nearest in self._own:
                return _styled(self._own[nearest], style, nearest)
        return stock_font(_STOCK[style])

    def font_for(self, characters: str, style: int) -> Font | None:
        """The first font that has all of the characters."""
        return next((font for font in self._candidates(characters, style) if font.has(characters)), None)

    def has_own(self, characters: str) -> bool:
        """Whether the kit brings a font that has them as plain letters."""
        return any(font.has(characters) for font in (*self._own.values(), *self._fallbacks))

    def colour_fonts(self) -> Iterator[Font]:
        """The kit's fallbacks, then the system's emoji fonts, then those that the user has added."""
        yield from self._coloured
        paths = (path for path in system_font_files(self.language) if EMOJI_FILE.search(path.name))
        yield from (font for path in paths if (font := _system_font(path, self.language)) and font.has_colour)
        yield from (font for font in self._added() if font.has_colour)

    def _added(self) -> Iterator[Font]:
        return filter(None, (_system_font(path, self.language) for path in added_font_files(self.language)))

    def _candidates(self, characters: str, style: int) -> Iterator[Font]:
        style &= self._styles
        yield self.first(style)
        yield stock_font(_STOCK[style])
        yield from (_styled(font, style) for font in self._fallbacks)
        yield _styled(stock_font("notos"), style)
        if is_taken_from_system(characters[0]):
            found = filter(None, (_system_font(path, self.language) for path in system_font_files(self.language)))
            yield from (_styled(font, style) for font in found if font.has(characters) and font.has_outlines)
        yield from map(stock_font, _STOCK_SYMBOLS)
        yield from (_styled(font, style) for font in self._added() if font.has(characters) and font.has_outlines)
        yield stock_font("music")
