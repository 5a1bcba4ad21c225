"""From what a template wrote to a face. Adds text, pictures, pieces and set marks to the plain shapes."""

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.faces.assets import Assets
from pnp.faces.card_picture import card_picture
from pnp.faces.lettering import TextBox, fitted, set_lines, shaped, text_warnings
from pnp.faces.outlines import transformed
from pnp.faces.pdf_picture import PdfPicture
from pnp.faces.picture import Picture
from pnp.faces.style import ALIGNMENTS, Style
from pnp.faces.svg_shapes import SOURCE, ElementKind, Prepared, ShapeReader
from pnp.faces.svg_text import parsed, text_in, without_sources
from pnp.faces.values import DrawingError, choice, length, numbers, within_reach
from pnp.faces.writing_room import drawing_box, has_room, writing_lines
from pnp.model.piece import MadePart
from pnp.model.shapes import (
    IDENTITY,
    INK,
    POINT,
    Face,
    Group,
    Matrix,
    Node,
    Placed,
    SetMark,
    Shape,
    bounds,
    digest,
    move,
    rectangle,
    then,
)
from pnp.model.sizes import Size
from pnp.text.emoji_cell import is_only_emoji
from pnp.text.fitting import ASCENT, wrap
from pnp.text.markup import BOLD, ICON, ITALIC, plain
from pnp.text.typesetter import Typesetter
from referee.base import limits
from referee.base.picture_names import is_workbook_picture

SHARP_DPI = 150
READABLE = 7 * POINT

_BOX = ("x", "y", "width", "height")
_ALIGN = {**ALIGNMENTS, "left": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_FITS = {name: name for name in ("contain", "cover", "stretch", "auto", "card")}
_WRITTEN_BYTES = 10
_MOST_MARKS = 100
# In millimetres. Emoji fonts hold small pictures, which blur beyond this.
_LARGEST_EMOJI = 30
_fitted_once = lru_cache(maxsize=256)(fitted)


class Finding(NamedTuple):
    """Something wrong with a face. `content` is the text or picture name that it is about."""

    error: DrawingError
    content: str = ""
    warning: bool = False


class FaceReader:
    def __init__(self, assets: Assets) -> None:
        self._pictures, self._typesetter_for = assets.pictures, assets.typesetter
        self._ink = assets.ink
        self._shapes = ShapeReader(
            assets.budget,
            {
                "svg": ElementKind(("viewBox", "width", "height", "version"), _read_view_box, self._svg),
                "text": ElementKind(("x", "y"), self._read_text, self._text),
                "textbox": ElementKind(
                    (*_BOX, "min-size", "align", "valign", "line-height"), self._read_text, self._textbox
                ),
                "image": ElementKind((*_BOX, "href", "fit", "cut", "side"), _read_box, self._image),
                "piece": ElementKind((*_BOX, "part", "side"), _read_box, self._piece),
                "setmark": ElementKind(("x", "y", "short"), _read_mark, self._mark),
            },
            lambda error: self._findings.append(Finding(error)),
        )
        self._face = Face(0, 0)
        self._parts: Mapping[str, MadePart] = {}
        self._findings: list[Finding] = []
        self._digests: list[str] = []
        self._contents: list[str] = []

    def read(self, svg: str, size: Size, bleed: float, parts: Mapping[str, MadePart]) -> tuple[Face, list[Finding]]:
        """The face, as far as it can be drawn, and all that is wrong with it. `parts` are those that it may picture.

        Raises FaultError past the budget.
        """
        width, height = size
        self._parts, self._contents = parts, []
        face = self._face = Face(width, height, bleed=bleed)
        self._findings, self._digests = [], [f"{width} {height}", without_sources(svg)]
        try:
            face.nodes = self._shapes.draw(parsed(svg))
        except DrawingError as error:
            self._findings.append(Finding(error))
        face.contents = tuple(self._contents)
        face.digest = digest(" ".join(self._digests).encode())
        if bleed and face.nodes and isinstance(ground := face.nodes[0], Shape):
            left, top, right, bottom = bounds(ground.outline)
            if max(left, top) <= 0 and right >= width and bottom >= height and len(ground.outline) == 5:
                face.nodes[0] = Shape(rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed), ground.paint)
        return face, self._findings

    def _note(self, element: Element, error: DrawingError, content: str, warning: bool = False) -> None:
        error.source = element.get(SOURCE, "")
        self._findings.append(Finding(error, content, warning))

    def _svg(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        if not prepared.content:
            return self._shapes.group(element, prepared, matrix)
        left, top, width, height = prepared.content
        scale = min(self._face.width / width, self._face.height / height)
        view = move(-left * scale, -top * scale, scale)
        return [Group(self._shapes.group(element, prepared, within_reach(then(view, matrix))), view)]

    def _read_text(self, attributes: Mapping[str, str], style: Style) -> tuple[TextBox, Typesetter]:
        floor = length(attributes["min-size"]) if "min-size" in attributes else max(READABLE, style.size * 0.7)
        box = TextBox(
            *_read_box(attributes, style),
            style.size,
            min(style.size, max(floor, style.size / 20)),
            style.paint.fill or INK,
            choice(attributes["align"], _ALIGN) if "align" in attributes else style.anchor,
            choice(attributes.get("valign", "top"), _VALIGN),
            max(0.5, length(attributes.get("line-height", "1.22"))),
            attributes.get(SOURCE, ""),
        )
        look = BOLD * style.bold | ITALIC * style.italic
        return box, self._typesetter_for(style.font).variant(look, round(style.spacing / style.size, 3))

    def _textbox(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        box, typesetter = prepared.content
        text = self._with_extras(element, typesetter, box) if len(element) else text_in(element)
        if not (content := self._content(element, text, typesetter)):
            return []
        if box.width <= 0 or box.height <= 0:
            raise DrawingError("This <textbox> has no room.", "Make the piece larger, or give it a width and a height.")
        try:
            # Labels and numbers recur from card to card.
            set_text = writing_lines if has_room(content) else _fitted_once if len(content) < 12 else fitted
            nodes, overflow = set_text(typesetter, self._pictures, content, box)
        except DrawingError as error:
            nodes, overflow = [], error
        if overflow:
            self._note(element, overflow, content)
        else:
            self._check_inside(element, content, matrix, box.x, box.y, box.x + box.width, box.y + box.height)
        return nodes

    def _text(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        box, typesetter = prepared.content
        if not (content := self._content(element, text_in(element), typesetter).replace("\n", " ")):
            return []
        try:
            lines = [line._replace(right_to_left=False) for line in wrap(shaped(typesetter, content), math.inf)]
            nodes = set_lines(lines, box.size, box._replace(y=box.y - ASCENT * box.size), self._pictures, content)
        except DrawingError as error:
            self._note(element, error, content)
            return []
        width = max(line.width for line in lines) * box.size
        left = box.x - width * box.align
        self._check_inside(element, content, matrix, left, box.y - 0.7 * box.size, left + width, box.y)
        return nodes

    def _with_extras(self, element: Element, typesetter: Typesetter, box: TextBox) -> str:
        """The box's text, and each <extra> that there is room for on a line of its own."""
        text, *extras = texts_of(element)
        if has_room(whole := _lines(text, *extras)):
            return whole

        def error_of(*texts: str) -> DrawingError | None:
            try:
                return fitted(typesetter, self._pictures, _lines(*texts), box)[1]
            except DrawingError as error:
                return error

        # If the text does not fit by itself, that is the fault to tell.
        if not extras or min(box.width, box.height) <= 0 or (text and error_of(text)):
            return text
        if not error_of(text, *extras):
            return _lines(text, *extras)
        for extra in extras:
            if error := error_of(text, extra):
                problem = f'"{plain(extra)[:60]}" is left off the card. {error.problem}'
                remedy = f"{error.remedy} A larger size holds more."
                self._note(element, DrawingError(problem, remedy, value=error.value), extra, warning=True)
            else:
                text = _lines(text, extra)
        return text

    def _content(self, element: Element, content: str, typesetter: Typesetter) -> str:
        self._contents.append(content)
        self._pictures.budget.check(len(content) * _WRITTEN_BYTES)
        self._digests.append(content and typesetter.family.digest)
        for error in text_warnings(content, self._pictures):
            self._note(element, error, content, warning=True)
        if ":" in content and len(content) <= 2 * limits.CELL_CHARACTERS:
            icons = self._pictures.icons
            # A broken icon is told when the text is set.
            with suppress(DrawingError):
                named = (name for name in ICON.findall(content) if name.lower() in icons)
                self._digests += [self._pictures.get(f":{name}:").face.digest for name in named]
        return content

    def _check_inside(self, element: Element, content: str, matrix: Matrix, *box: float) -> None:
        left, top, right, bottom = box
        if matrix is not IDENTITY:
            left, top, right, bottom = bounds(transformed(rectangle(left, top, right - left, bottom - top), matrix))
        if left < -0.3 or top < -0.3 or right > self._face.width + 0.3 or bottom > self._face.height + 0.3:
            problem = f'"{content[:40]}" does not fit: it runs over the edge of the piece.'
            self._note(element, DrawingError(problem, "Shorten it, or move it in the template."), content)

    def _image(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        fit = choice(element.get("fit", "contain"), _FITS)
        if not (name := element.get("href", "").strip()):
            return []
        self._contents.append(name)
        if has_room(name):
            return drawing_box(*prepared.content)
        if is_only_emoji(name):
            return self._emoji(element, name, prepared.content)
        try:
            picture = self._pictures.get(name)
            scale = math.hypot(*matrix[:2])
            box = prepared.content
            if fit == "auto":
                fit, box = ("cover", box) if _may_crop(picture, *box[2:]) else ("contain", _clear_of_frame(*box))
            if fit == "card":
                nodes, width = self._whole_card(element, name, prepared.content)
            else:
                nodes, width = self._show(picture.shown(max(prepared.content[2:]) * scale), box, fit)
            dpi = picture.prepare(width * scale)
        except DrawingError as error:
            # The card can do without a picture that merely lay on the sheet.
            self._note(element, error, name, warning=is_workbook_picture(name))
            return []
        for caveat in self._pictures.warnings(name):
            self._note(element, caveat, name, warning=True)
        if dpi < SHARP_DPI:
            problem = f'The picture "{name}" has only {dpi:.0f} dpi at this size, and will look blurred.'
            remedy = f"Use one at least {math.ceil(picture.pixels * SHARP_DPI / dpi)} pixels wide."
            self._note(element, DrawingError(problem, remedy), name, warning=True)
        return nodes

    def _emoji(self, element: Element, name: str, box: tuple[float, ...]) -> list[Node]:
        x, y, width, height = box
        size = max(0.1, min(_LARGEST_EMOJI, 0.7 * width, 0.7 * height))
        typesetter, text_box = (
            self._typesetter_for(Style().font),
            TextBox(x, y, width, height, size, size / 8, INK, 0.5, 0.5, 1.22, ""),
        )
        try:
            nodes, error = fitted(typesetter, self._pictures, name, text_box)
        except DrawingError as failure:
            nodes, error = [], failure
        if error:
            self._note(element, error, name, warning=True)
        return nodes

    def _whole_card(self, element: Element, name: str, box: tuple[float, ...]) -> tuple[list[Node], float]:
        picture = self._pictures.get(name)
        self._digests.append(picture.face.digest)
        card = card_picture(picture, element.attrib, box, self._face.bleed, self._ink)
        for warning in card.warnings:
            self._note(element, warning, name, warning=True)
        for remark in card.remarks:
            self._pictures.remarks.setdefault(remark, {})[name] = None
        return card.nodes, card.width

    def _piece(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        side = choice(element.get("side", "front"), {"front": "front", "back": "back"})
        if (part := element.get("part", "")) not in self._parts:
            remedy = f"Use one of: {', '.join(self._parts)}."
            raise DrawingError(f'There is no part "{part}" to picture.', remedy, value=part)
        made, name = self._parts[part], element.get("id", "")
        piece = next((piece for piece in (made.whole, *made.pieces) if piece and name in ("", piece.id)), None)
        face = (piece.front if side == "front" else piece.back) if piece else None
        # A card that was taken out of the table leaves a gap in a picture, which is no reason not to print.
        if face is None:
            return []
        x, y, width, height = prepared.content
        width = width or (height * face.width / face.height if height else face.width)
        height = height or width * face.height / face.width
        nodes, _ = self._show(face, (x, y, width, height), "contain")
        return nodes

    def _show(self, face: Face, box: tuple[float, ...], fit: str) -> tuple[list[Node], float]:
        """A face fitted into a box, and the width that it takes."""
        x, y, width, height = box
        if min(width, height) < 0.001:
            raise DrawingError("This picture has no room.", "Give it a width and a height in the template.")
        self._digests.append(face.digest)
        across, down = width / face.width, height / face.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "cover" else min(across, down)
        shown_width, shown_height = face.width * across, face.height * down
        left, top = x + (width - shown_width) / 2, y + (height - shown_height) / 2
        nodes: list[Node] = [Placed(face, (across, 0, 0, down, left, top))]
        if face.bleed or shown_width > width + 0.01 or shown_height > height + 0.01:
            clip = rectangle(max(x, left), max(y, top), min(width, shown_width), min(height, shown_height))
            nodes = [Group(nodes, clip=clip)]
        return nodes, shown_width

    def _mark(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        mark = prepared.content
        if len(self._face.marks) >= _MOST_MARKS:
            raise DrawingError(f"There are more than {_MOST_MARKS} set marks.", "Keep one.", final=True)
        self._face.marks += (mark if matrix is IDENTITY else mark._replace(matrix=then(mark.matrix, matrix)),)
        return []


def _may_crop(picture: Picture | PdfPicture, width: float, height: float) -> bool:
    """To fill a box. A diagram's labels are often at its very edge."""
    if min(width, height) <= 0:
        return False
    across, down = width / picture.face.width, height / picture.face.height
    kept = min(1, across / down), min(1, down / across)
    return min(kept) > 0.99 or (min(kept) > 1 / 1.3 and isinstance(picture, Picture) and picture.has_plain_edges(kept))


def _clear_of_frame(x: float, y: float, width: float, height: float) -> tuple[float, ...]:
    """A picture that fills a window runs under the band above it, which one that is shown whole must not."""
    top = min(3.5, height / 10)
    return x, y + top, width, height - 1.25 * top


def texts_of(element: Element) -> list[str]:
    """An element's own text, and then that of each <extra> in it."""
    own = Element(element.tag)
    own.text = element.text
    own.extend(child for child in element if child.tag != "extra")
    return [text_in(own), *filter(None, map(text_in, element.findall("extra")))]


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _read_box(attributes: Mapping[str, str], style: Style) -> tuple[float, float, float, float]:
    x, y, width, height = (length(attributes.get(name, "0")) for name in _BOX)
    return x, y, width, height


def _read_mark(attributes: Mapping[str, str], style: Style) -> SetMark:
    x, y, _, _ = _read_box(attributes, style)
    short = choice(attributes.get("short", "no"), {"yes": True, "no": False})
    return SetMark(move(x, y), style.size, style.paint.fill or INK, style.anchor, short)


def _read_view_box(attributes: Mapping[str, str], style: Style) -> list[float]:
    box = numbers(attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) < 0.001):
        raise DrawingError("The viewBox cannot be read.", "Write it as left, top, width and height.")
    return box
