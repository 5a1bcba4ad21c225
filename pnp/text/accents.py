"""Placing a dot or a bar that the font has no place for, such as that of a recurring decimal."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.model.words import Glyph
from pnp.text.fonts import Font

_ABOVE = 230
# In thousandths of an em.
_GAP = 80


def with_accents_placed(glyphs: Sequence[Glyph], font: Font, spacing: int) -> Iterator[Glyph]:
    """One that would touch what it stands on goes over its middle. `spacing` is in every glyph's advance."""
    yield from glyphs[:1]
    for base, glyph in pairwise(glyphs):
        number, text, advance, *offsets = glyph
        is_unplaced = len(text) == 1 and unicodedata.combining(text) == _ABOVE and not any(offsets)
        if is_unplaced and advance == spacing and base[2] != spacing:
            under, over = font.shaper.get_glyph_extents(base[0]), font.shaper.get_glyph_extents(number)
            # Heights are negative.
            if under and over and (lift := under.y_bearing + _GAP - over.y_bearing - over.height) > _GAP / 2:
                shift = under.x_bearing + under.width // 2 - base[2] - over.x_bearing - over.width // 2
                glyph = (number, text, advance, shift, lift)
        yield glyph
