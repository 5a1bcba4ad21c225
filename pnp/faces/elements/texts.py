"""A template's <text> and <textbox>."""

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element

from pnp.faces.assets import Assets
from pnp.faces.elements.draft import BOX, FaceDraft, read_box
from pnp.faces.elements.lettering import (
    TextBox,
    fitted,
    may_be_markup,
    set_lines,
    shaped,
    text_warnings,
    with_room_for_a_line,
)
from pnp.faces.elements.painted_text import painted
from pnp.faces.elements.parsing import text_in
from pnp.faces.elements.writing_room import has_room, writing_lines
from pnp.faces.scaling import LARGE_PRINT, OPEN_LEADING, OPEN_LETTERS
from pnp.faces.svg.outlines import transformed
from pnp.faces.svg.shapes import ElementKind, Prepared
from pnp.faces.svg.style import ALIGNMENTS, Style
from pnp.faces.values import SOURCE, DrawingError, choice, length
from pnp.model.shapes import (
    IDENTITY,
    INK,
    POINT,
    Matrix,
    Node,
    bounds,
    rectangle,
)
from pnp.text.fitting import ASCENT, wrap
from pnp.text.markup import BOLD, ICON, ITALIC, plain
from pnp.text.open_icons import is_icon
from pnp.text.typesetter import Typesetter
from referee.base import limits
from referee.base.picture_names import PICTURE_ENDINGS

READABLE = 7 * POINT
_ALIGN = {**ALIGNMENTS, "left": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0, "justify": 0.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_WRITTEN_BYTES = 10
# Ordinary white space would be dropped after an HTML list.
_EMPTY_LINE = "\u00a0"
_fitted_once = lru_cache(maxsize=256)(fitted)


class TextElements:
    def __init__(self, assets: Assets, draft: FaceDraft) -> None:
        self._pictures, self._typesetter_for, self._draft = assets.pictures, assets.typesetter, draft
        self._is_large, self._by_layout, self._texts_after = assets.large, assets.by_layout, assets.texts_ahead.after
        self.kinds = {
            "text": ElementKind(("x", "y", "paint-order"), self._read_text, self._text),
            "textbox": ElementKind(
                (*BOX, "min-size", "align", "valign", "line-height", "paint-order"), self._read_text, self._textbox
            ),
        }

    def _read_text(self, attributes: Mapping[str, str], style: Style) -> tuple[TextBox, Typesetter, bool]:
        floor = length(attributes["min-size"]) if "min-size" in attributes else max(READABLE, style.size * 0.7)
        box = TextBox(
            *read_box(attributes, style),
            style.size,
            min(style.size, max(floor, style.size / 20)),
            style.paint.fill or INK,
            choice(attributes["align"], _ALIGN) if "align" in attributes else style.anchor,
            choice(attributes.get("valign", "top"), _VALIGN),
            max(0.5, length(attributes.get("line-height", "1.22"))),
            attributes.get(SOURCE, ""),
            # Uneven spaces are harder to read.
            justified=attributes.get("align") == "justify" and not self._is_large,
        )
        look = BOLD * style.bold | ITALIC * style.italic
        is_painted = bool(style.fill_link) or "stroke" in attributes or "fill-opacity" in attributes
        return box, self._typesetter_for(style.font).variant(look, round(style.spacing / style.size, 3)), is_painted

    def _textbox(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        box, typesetter, is_painted = prepared.content
        if is_painted:
            box = box._replace(colour=prepared.style.paint.fill or INK)
        if (scaling := self._draft.scaling).wanted:
            box = box._replace(size=scaling.raised(box.size), designed=box.size)
            box = with_room_for_a_line(box, min(box.size, scaling.line))
        text = self._with_extras(element, typesetter, box) if len(element) else text_in(element)
        if not (content := self._content(element, text, typesetter)):
            return []
        if box.width <= 0 or box.height <= 0:
            raise DrawingError("This <textbox> has no room.", "Make the piece larger, or give it a width and a height.")
        if following := self._texts_after(content):
            typesetter.shape_ahead(following)
        try:
            # Labels and numbers recur from card to card.
            set_text = writing_lines if has_room(content) else _fitted_once if len(content) < 12 else fitted
            spaced = self._is_large and set_text is not writing_lines and self._spaced(typesetter, content, box, matrix)
            nodes, overflow = (spaced, None) if spaced else set_text(typesetter, self._pictures, content, box)
        except DrawingError as error:
            nodes, overflow = [], error
        if overflow:
            self._draft.note(element, _with_unit_hint(overflow, element, box), content)
        else:
            x, y, width, height = box[:4]
            self._check_inside(element, content, matrix, x, y, x + width, y + height)
        return painted(nodes, element, prepared.style) if is_painted and not has_room(content) else nodes

    def _spaced(self, typesetter: Typesetter, content: str, box: TextBox, matrix: Matrix) -> list[Node]:
        """With large print's open spacing; nothing if that would make it too small to be enlarged in turn."""
        large = LARGE_PRINT / (math.hypot(*matrix[:2]) or 1)
        smallest = max(box.smallest, large if box.size >= large else min(box.size, large / 2))
        wider = box._replace(smallest=smallest, leading=max(box.leading, OPEN_LEADING))
        nodes, overflow = fitted(typesetter.spaced(OPEN_LETTERS), self._pictures, content, wider)
        return [] if overflow else nodes

    def _text(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        box, typesetter, is_painted = prepared.content
        if is_painted:
            box = box._replace(colour=prepared.style.paint.fill or INK)
        if not (content := self._content(element, text_in(element), typesetter).replace("\n", " ")):
            return []
        try:
            lines = [line._replace(right_to_left=False) for line in wrap(shaped(typesetter, content), math.inf)]
            nodes = set_lines(lines, box.size, box._replace(y=box.y - ASCENT * box.size), self._pictures, content)
        except DrawingError as error:
            self._draft.note(element, error, content)
            return []
        width = max(line.width for line in lines) * box.size
        left = box.x - width * box.align
        self._check_inside(element, content, matrix, left, box.y - 0.7 * box.size, left + width, box.y)
        return painted(nodes, element, prepared.style) if is_painted else nodes

    def _with_extras(self, element: Element, typesetter: Typesetter, box: TextBox) -> str:
        """The box's text, and each <extra> that there is room for on a line of its own."""
        from pnp.text.lists import has_list

        text, *extras = texts_of(element)
        if has_room(whole := _lines(text, *extras)):
            return whole

        def error_of(*texts: str, box: TextBox = box) -> DrawingError | None:
            try:
                error = fitted(typesetter, self._pictures, _lines(*texts), box)[1]
            except DrawingError as unprintable:
                return unprintable
            return error and DrawingError(error.problem, f"{error.remedy} A larger size holds more.", value=error.value)

        # If the text does not fit by itself, that is the fault to tell.
        if not extras or min(box.width, box.height) <= 0 or (text and error_of(text)):
            return text
        if not error_of(text, *extras):
            # An empty line parts them from a list, if nothing need shrink for it.
            if has_list(text) and not error_of(text, _EMPTY_LINE, *extras, box=box._replace(smallest=box.size)):
                return _lines(text, _EMPTY_LINE, *extras)
            return _lines(text, *extras)
        for extra in extras:
            if error := error_of(text, extra):
                problem = f'"{plain(extra)[:60]}" is left off the card. {error.problem}'
                self._draft.note(element, DrawingError(problem, error.remedy, value=error.value), extra, warning=True)
            else:
                text = _lines(text, extra)
        return text

    def _content(self, element: Element, content: str, typesetter: Typesetter) -> str:
        self._draft.contents.append(content)
        self._pictures.budget.check(len(content) * _WRITTEN_BYTES)
        self._draft.digests.append(content and typesetter.family.digest)
        # A game's own template may mean to print a file's name.
        if self._by_layout and content.endswith(PICTURE_ENDINGS) and self._pictures.files.has(content):
            problem, remedy = (
                "A picture's name is printed in place of the picture.",
                "Only words fit here. Move it to the column of pictures.",
            )
            self._draft.note(element, DrawingError(problem, remedy), content, warning=True)
        if not may_be_markup(content):
            return content
        for error in text_warnings(content, self._pictures):
            self._draft.note(element, error, content, warning=True)
        if ":" in content and len(content) <= 2 * limits.CELL_CHARACTERS:
            icons = self._pictures.icons
            # A broken icon is told when the text is set.
            with suppress(DrawingError):
                named = (found[1] for found in ICON.finditer(content) if is_icon(found, icons))
                self._draft.digests += [self._pictures.get(f":{name}:").face.digest for name in named]
        return content

    def _check_inside(
        self, element: Element, content: str, matrix: Matrix, left: float, top: float, right: float, bottom: float
    ) -> None:
        if matrix is not IDENTITY:
            left, top, right, bottom = bounds(transformed(rectangle(left, top, right - left, bottom - top), matrix))
        if left < -0.3 or top < -0.3 or right > self._draft.face.width + 0.3 or bottom > self._draft.face.height + 0.3:
            problem = f'"{content[:40]}" does not fit: it runs over the edge of the piece.'
            # A box takes the same room whatever its words.
            remedy = "Shorten it, or move it" if element.tag == "text" else "Move or shrink its <textbox>"
            remedy += (
                ' in the template. If that was drawn for another size, begin it like {% set drawn_at = "poker" %}.'
            )
            self._draft.note(element, DrawingError(problem, remedy), content)


def _with_unit_hint(error: DrawingError, element: Element, box: TextBox) -> DrawingError:
    """A bare whole number that makes such large text was probably meant as points."""
    size = element.get("font-size", "")
    if not (
        size.isdecimal() and 7 <= int(size) <= 72 and box.smallest > 14 * POINT and "min-size" not in element.attrib
    ):
        return error
    remedy = f'In the template, font-size="{size}" is {size} mm: if you meant points, write "{size}pt". {error.remedy}'
    return DrawingError(error.problem, remedy, value=error.value)


def texts_of(element: Element) -> list[str]:
    """An element's own text, and then that of each <extra> in it."""
    own = Element(element.tag)
    own.text = element.text
    own.extend(child for child in element if child.tag != "extra")
    return [text_in(own), *filter(None, map(text_in, element.findall("extra")))]


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
