"""From a cell's text to shaped words, with fallback fonts and the places where a line may break."""

import unicodedata
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter

import uharfbuzz

from pnp.model.words import Paragraph, Run, Word
from pnp.text import markup
from pnp.text.breaks import EMOJI_MARK, FORMULA_MARK, ICON_MARK, SOFT_HYPHEN, break_places
from pnp.text.direction import RIGHT_TO_LEFT, embedding_levels
from pnp.text.fonts import Family, Font, stock_font
from pnp.text.styles import FONT_STYLES, LINE_STYLES, LOWERED, RAISED
from referee.base.patterns import compile_late

ICON_WIDTH = 1.25
# Raised and lowered letters, in ems. They stay within the line's box.
_SMALL, _RISE, _DROP = 0.7, 0.36, -0.16

_SPACES, _ACCENT = compile_late("[ \t]+"), compile_late("[\u0300-\u036f\u20d0-\u20e1]")
# Text without these has no markup and breaks only at its spaces.
_NOT_SIMPLE = compile_late(r"[^ -#%'-)+,.0-;=-\[\]-~\u00a1-\u00ac\u00ae-\u02ff\u0388-\u0482‘-„…]|[ ][!?;:»]|:[^ ]")
# One class of characters is searched several times as fast.
_MAY_NOT_BE_SIMPLE = compile_late("[^ '(),.0-9A-Za-z]")
_MOST_AHEAD = _LONGEST_AHEAD = 1000
# Letters are kept apart, so that a search finds every word.
_FEATURES = {"liga": False}
_AS_TOLD = str.maketrans({EMOJI_MARK: ICON_MARK, FORMULA_MARK: "$…$"})
_GLYPH_NUMBER, _ADVANCE, _WIDTH = itemgetter(0), itemgetter(2), attrgetter("width")


class MissingGlyphError(Exception):
    def __init__(self, character: str) -> None:
        super().__init__(character)
        self.character = character


# A letter's style, its level for the direction of reading, and the name of what is drawn in its place, if anything.
_Look = tuple[int, int, str]


class Typesetter:
    """Shapes each word once. `spacing` is extra room after every letter, in ems."""

    def __init__(self, family: Family, icons: Container[str] = (), style: int = 0, spacing: float = 0) -> None:
        self.family = family
        self._first_font = cache(family.first)
        self._icons = icons
        self._style = style
        self._spacing = round(spacing * 1000)
        self._simple_word = cache(self._shape_simple_word)
        self._ahead: dict[str, Paragraph] = {}
        self._words: dict[tuple[str, tuple[_Look, ...]], Word] = {}
        self._spaces: dict[_Look, Run] = {}
        self._buffer = uharfbuzz.Buffer()
        self._buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        self._fonts: dict[tuple[str, int], Font] = {}
        # Formulas and emoji, by the name in their look.
        self._drawn: dict[str, Run] = {}
        self._variants: dict[tuple[int, float], Typesetter] = {}

    def variant(self, style: int, spacing: float = 0) -> "Typesetter":
        if (style, spacing) not in self._variants:
            self._variants[style, spacing] = Typesetter(self.family, self._icons, style, spacing)
        return self._variants[style, spacing]

    def spaced(self, least: float) -> "Typesetter":
        return self.variant(self._style, max(least, self._spacing / 1000))

    def paragraphs(self, cell: str) -> list[Paragraph]:
        """One paragraph for each line of the cell. Raises MissingGlyphError."""
        if ready := self._ahead.pop(cell, None):
            return [ready]
        if _is_simple(cell):
            return [self._simple_paragraph(cell)]
        return [self._paragraph(line) for line in markup.parse(unicodedata.normalize("NFC", cell), self._icons)]

    def shape_ahead(self, cells: Iterable[str]) -> None:
        """Only saves time. A cell with markup, or with a fault, waits until it is asked for."""
        if len(self._ahead) > _MOST_AHEAD:
            self._ahead.clear()
        with suppress(MissingGlyphError):
            for cell in cells:
                if len(cell) < _LONGEST_AHEAD and _is_simple(cell):
                    self._ahead[cell] = self._simple_paragraph(cell)

    def _simple_paragraph(self, cell: str) -> Paragraph:
        return Paragraph(list(map(self._simple_word, cell.split())))

    def _shape_simple_word(self, text: str) -> Word:
        runs, space = self._runs(text, self._style, 0, ""), self._plain_space
        width = runs[0].width if len(runs) == 1 else sum(map(_WIDTH, runs))
        return Word((*runs, space), width, width + space.width, text)

    @cached_property
    def _plain_space(self) -> Run:
        return self._space((self._style, 0, ""))

    def _space(self, look: _Look) -> Run:
        return self._spaces.get(look) or self._spaces.setdefault(look, self._runs(" ", *look)[0])

    def _paragraph(self, spans: list[markup.Span]) -> Paragraph:
        text = ""
        looks: list[_Look] = []
        for span in spans:
            for added, name in self._stretches(span):
                added = added.lstrip(" ") if text[-1:] in " " else added
                text += added
                looks += [(span.style | self._style, 0, name)] * len(added)
        if text[-1:] not in " ":
            text += " "
            looks.append((looks[-1][0], 0, ""))
        direction = ""
        if RIGHT_TO_LEFT.search(text):
            right_to_left, levels = embedding_levels(text)
            direction = "rtl" if right_to_left else "ltr"
            looks = [(style, level, icon) for (style, _, icon), level in zip(looks, levels, strict=True)]
        keys = [(text[start:end], tuple(looks[start:end])) for start, end in pairwise(break_places(text))]
        known = self._words
        words = [known.get(key) or known.setdefault(key, self._word(*key)) for key in keys]
        return Paragraph(words, direction, FORMULA_MARK in text)

    def _stretches(self, span: markup.Span) -> Iterator[tuple[str, str]]:
        """Letters, or else the mark and the name of something that is drawn."""
        if span.icon:
            yield ICON_MARK, span.text
        elif span.formula and (names := self._formula(span.text)):
            yield from ((FORMULA_MARK, name) for name in names)
        else:
            text = _SPACES.sub(" ", unicodedata.normalize("NFC", span.text))
            if text.isascii() or max(text) < "\u203c":
                yield text, ""
                return
            from pnp.text.emoji import SEQUENCE

            for index, part in enumerate(SEQUENCE.split(text)):
                yield (EMOJI_MARK, part) if index % 2 and self._has_emoji(part) else (part, "")

    def _formula(self, typed: str) -> list[str]:
        """The names of its stretches; none if it cannot be read."""
        from pnp.text.maths import formula

        runs = {
            f"{typed}{index}": Run(self.family.first(0), (), piece.width, formula=piece)
            for index, piece in enumerate(formula(typed).pieces)
        }
        self._drawn.update(runs)
        return list(runs)

    def _has_emoji(self, sequence: str) -> bool:
        from pnp.text.emoji import emoji_picture

        if sequence not in self._drawn:
            if not (picture := emoji_picture(sequence, self.family)):
                return False
            # A space that stands for the emoji lets a search find it.
            font = stock_font("figo")
            glyph = (font.shaper.get_nominal_glyph(ord(" ")), sequence, round(ICON_WIDTH * 1000), 0, 0)
            self._drawn[sequence] = Run(font, (glyph,), ICON_WIDTH, emoji=picture)
        return True

    def _word(self, text: str, looks: tuple[_Look, ...]) -> Word:
        if SOFT_HYPHEN in text:
            return self._syllable(text, looks)
        if len(text) > 1 and text[-1] == "\u200b":
            # It has made its break, and would spoil a search or a copied address.
            return self._word(text[:-1], looks[:-1])
        letters = text.removesuffix(" ")
        runs: list[Run] = []
        start = 0
        for look, same in groupby(looks[: len(letters)]):
            end = start + len(list(same))
            runs += self._runs(text[start:end], *look)
            start = end
        width = sum([run.width for run in runs])
        told = letters if letters.isprintable() else letters.translate(_AS_TOLD)
        if letters == text:
            return Word(tuple(runs), width, width, told)
        space = self._space(looks[-1])
        return Word((*runs, space), width, width + space.width, told)

    def _syllable(self, text: str, looks: tuple[_Look, ...]) -> Word:
        letters = text.replace(SOFT_HYPHEN, "")
        kept = tuple(look for letter, look in zip(text, looks, strict=True) if letter != SOFT_HYPHEN)
        if not letters:
            return Word((Run(self.family.first(0), (), 0),), 0, 0, "")
        word = self._word(letters, kept)
        if not text.endswith(SOFT_HYPHEN):
            return word
        hyphenated = self._word(f"{letters}-", (*kept, looks[-1]))
        return Word(word.runs, hyphenated.width, word.advance, word.text, hyphenated)

    def _runs(self, text: str, style: int, level: int, icon: str) -> list[Run]:
        runs = self._level_runs(text, style & FONT_STYLES, level, icon)
        if style <= FONT_STYLES:
            return runs
        scale, rise = (_SMALL, _RISE if style & RAISED else _DROP) if style & (RAISED | LOWERED) else (1, 0)
        return [
            run._replace(width=run.width * scale, scale=scale, rise=rise, lines=style & LINE_STYLES) for run in runs
        ]

    def _level_runs(self, text: str, style: int, level: int, icon: str) -> list[Run]:
        font = self._first_font(style)
        if icon:
            run = Run(font, (), ICON_WIDTH, icon=icon) if text[0] == ICON_MARK else self._drawn[icon]
            return [run._replace(level=level)] * len(text)
        if text.isascii() or max(text) < "\u0590":
            run = self._shape(text, font, level)
            if all(map(_GLYPH_NUMBER, run.glyphs)):
                return [run]
        by_font = groupby(_clusters(text), lambda cluster: (self._font_for(cluster, style), _script(cluster)))
        return [self._shape("".join(clusters), font, level) for (font, _), clusters in by_font]

    def _font_for(self, cluster: str, style: int) -> Font:
        if (cluster, style) not in self._fonts:
            visible = "".join(character for character in cluster if not _is_blank(character))
            font = self.family.font_for(visible or " ", style)
            if font is None:
                raise MissingGlyphError(next((c for c in visible if not self.family.font_for(c, style)), visible[0]))
            self._fonts[cluster, style] = font
        return self._fonts[cluster, style]

    def _shape(self, text: str, font: Font, level: int) -> Run:
        buffer = self._buffer
        buffer.clear_contents()
        if text.isascii():
            buffer.add_str(text)
        else:
            buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "en" if text < "\u2e80" else self.family.language
        buffer.guess_segment_properties()
        uharfbuzz.shape(font.shaper, buffer, _FEATURES)
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        starts = [info.cluster for info in infos]
        texts = text if starts == list(range(len(text))) else _cluster_texts(text, starts)
        spacing = self._spacing if text < "\u0590" else 0
        glyphs = [
            (info.codepoint, stands_for, place.x_advance + spacing, place.x_offset, place.y_offset)
            for info, stands_for, place in zip(infos, texts, places, strict=True)
        ]
        if not (text.isascii() or level % 2) and _ACCENT.search(text):
            from pnp.text.accents import with_accents_placed

            glyphs = list(with_accents_placed(glyphs, font, spacing))
        return Run(font, tuple(glyphs), sum(map(_ADVANCE, glyphs)) / 1000, level)


def _is_simple(text: str) -> bool:
    return not (_MAY_NOT_BE_SIMPLE.search(text) and _NOT_SIMPLE.search(text))


def _cluster_texts(text: str, starts: list[int]) -> list[str]:
    """What each glyph stands for. A cluster's characters are shared among its glyphs, so that a search finds them."""
    backwards = starts[:1] > starts[-1:]
    ends = dict(pairwise([*sorted(set(starts)), len(text)]))
    texts = []
    for start, same in groupby(sorted(starts)):
        cluster, glyphs = text[start : ends[start]], len(list(same))
        first = max(1, len(cluster) - glyphs + 1)
        texts += [cluster[:first], *cluster[first:], *[""] * glyphs][:glyphs]
    return texts[::-1] if backwards else texts


def _is_blank(character: str) -> bool:
    """Spaces, joiners and variation selectors need no glyph of their own."""
    return unicodedata.category(character) in ("Zs", "Cf") or "\ufe00" <= character <= "\ufe0f"


def _clusters(text: str) -> list[str]:
    """Each letter with its accents and joiners, which must all come from one font."""
    clusters: list[str] = []
    for character in text:
        if clusters and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _script(cluster: str) -> str:
    """The script's name where shaping depends on it, so that no run mixes two."""
    return unicodedata.name(cluster[0], " ").split(" ")[0] if "\u0590" <= cluster[0] < "\u1d00" else ""
