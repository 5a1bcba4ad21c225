"""A template's <image> and <piece>."""

import math
from collections.abc import Hashable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.faces.assets import Assets
from pnp.faces.elements.draft import BOX, FaceDraft, read_box
from pnp.faces.elements.lettering import TextBox, fitted
from pnp.faces.elements.picture_edges import ends_at_cut, into_bleed, shaped_box
from pnp.faces.elements.writing_room import drawing_box, has_room
from pnp.faces.pictures.framing import Framing, framing_of
from pnp.faces.pictures.pdf_picture import PdfPicture
from pnp.faces.pictures.picture import Picture
from pnp.faces.scaling import LARGE_ZOOM
from pnp.faces.svg.gradients import laid_over
from pnp.faces.svg.shapes import ElementKind, Prepared
from pnp.faces.svg.style import Style
from pnp.faces.values import DrawingError, choice, length
from pnp.model.cuts import cut_outline
from pnp.model.paper import Area
from pnp.model.shapes import (
    IDENTITY,
    INK,
    Face,
    Group,
    Matrix,
    Node,
    PictureFrame,
    Placed,
    Shape,
    rectangle,
)
from pnp.text.emoji_cell import is_only_emoji
from referee.base.picture_names import is_workbook_picture, split_framing

SHARP_DPI = 150
_FITS = {name: name for name in ("contain", "cover", "stretch", "auto", "card")}
_OF_AN_IMAGE = ("href", "fit", "focus", "zoom", "cut", "side", "shape", "rx")
# In millimetres. Emoji fonts hold small pictures, which blur beyond this.
_LARGEST_EMOJI = 30
_MOST_REMEMBERED = 1000


class _DrawnImage(NamedTuple):
    """With what it adds to its face's record."""

    nodes: list[Node]
    contents: list[str]
    digests: list[str]
    frames: tuple[PictureFrame, ...]


class PictureElements:
    def __init__(self, assets: Assets, draft: FaceDraft) -> None:
        self._pictures, self._typesetter_for, self._ink = assets.pictures, assets.typesetter, assets.ink
        self._draft, self._enlarged = draft, LARGE_ZOOM if assets.large else 1
        self._whole = assets.whole
        self._drawn: dict[Hashable, _DrawnImage] = {}
        self.kinds = {
            "image": ElementKind((*BOX, *_OF_AN_IMAGE), read_box, self._image_once),
            "piece": ElementKind((*BOX, "part", "side"), read_box, self._piece),
        }

    def _image_once(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        """A picture that was faultless in the same place on a like face is not worked out again."""
        draft, face = self._draft, self._draft.face
        place = (prepared.style, matrix is IDENTITY or matrix, face.width, face.height, face.bleed, face.cut)
        if drawn := self._drawn.get(key := (place, *element.items())):
            draft.contents += drawn.contents
            draft.digests += drawn.digests
            face.frames += drawn.frames
            return drawn.nodes.copy()
        findings, contents, digests = len(draft.findings), len(draft.contents), len(draft.digests)
        frames = len(face.frames)
        nodes = self._image(element, prepared, matrix)
        if len(draft.findings) == findings and len(self._drawn) < _MOST_REMEMBERED:
            added = draft.contents[contents:], draft.digests[digests:], face.frames[frames:]
            self._drawn[key] = _DrawnImage(nodes.copy(), *added)
        return nodes

    def _image(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        given = element.attrib
        if not ("shape" in given or "rx" in given or "stroke" in given):
            return self._picture(element, prepared, matrix, self._draft.face.bleed > 0)
        shape, radius = given.get("shape", "rect"), length(given.get("rx", "0"))
        outline, box = shaped_box(shape, radius, prepared.content)
        fills = given.get("fit", "cover" if "shape" in given else "") in ("cover", "stretch") or "focus" in given
        bleeds = (fills or (shape, radius) == ("rect", 0)) and ends_at_cut(shape, radius, box, self._draft.face, matrix)
        nodes = self._picture(element, prepared._replace(content=box), matrix, bleeds)
        frame = Shape(outline, laid_over(prepared.style.paint._replace(fill=None, fill_gradient=None), outline))
        return [Group(nodes, clip=() if bleeds else outline), *[frame] * ("stroke" in given)] if nodes else []

    def _picture(self, element: Element, prepared: Prepared, matrix: Matrix, may_bleed: bool) -> list[Node]:
        fit = choice(element.get("fit", "cover" if "shape" in element.attrib else "contain"), _FITS)
        if not (name := element.get("href", "").strip()):
            return []
        self._draft.contents.append(name)
        if has_room(name):
            return drawing_box(*prepared.content)
        if is_only_emoji(name):
            return self._emoji(element, name, prepared.content)
        try:
            picture = self._pictures.get(name)
            if "fill" in element.attrib or name[0] == ":":
                picture = self._coloured(picture, element, prepared.style, name)
            scale = math.hypot(*matrix[:2])
            box = prepared.content
            if (framing := framing_of(name, element.attrib)) and fit != "card":
                fit = "cover"
            if fit == "auto":
                fit, box = ("cover", box) if _may_crop(picture, *box[2:]) else ("contain", _clear_of_frame(*box))
            if fit == "card":
                nodes, width = self._whole_card(element, name, prepared.content, framing)
            else:
                nodes, width = self._show(picture.shown(max(prepared.content[2:]) * scale), box, fit, framing)
                if may_bleed:
                    nodes = into_bleed(nodes, box, self._draft.face, matrix, isinstance(picture, PdfPicture))
            dpi = picture.prepare(width * scale * self._enlarged)
        except DrawingError as error:
            # The card can do without a picture that merely lay on the sheet.
            self._draft.note(element, error, name, warning=is_workbook_picture(name))
            return []
        self._note_frame(name, picture.face, prepared.content, width)
        if matrix is IDENTITY and self._is_off_the_face(name, *prepared.content[:2]):
            face = self._draft.face
            problem = f"This <image> lies outside the piece, which is {face.width:g} × {face.height:g} mm."
            remedy = "Give its x and y in millimetres from the top left."
            self._draft.note(element, DrawingError(problem, remedy), "", warning=True)
        for caveat in self._pictures.warnings(name):
            self._draft.note(element, caveat, name, warning=True)
        if dpi < SHARP_DPI:
            problem = (
                f'The picture "{split_framing(name)[0]}" has only {dpi:.0f} dpi at this size, and will look blurred.'
            )
            wanted = math.ceil(picture.pixels * SHARP_DPI / dpi)
            remedy = f"Use one at least {wanted} pixels wide"
            remedy += ", or zoom in less." if framing and framing.zoom > 1 else "."
            blurred = DrawingError(problem, remedy)
            blurred.severity = wanted
            self._draft.note(element, blurred, name, warning=True)
        return nodes

    def _is_off_the_face(self, name: str, x: float, y: float) -> bool:
        """A picture that is repeated as a pattern may well run past the edge."""
        face = self._draft.face
        return (x >= face.width or y >= face.height) and self._draft.contents.count(name) == 1

    def _coloured(
        self, picture: Picture | PdfPicture, element: Element, style: Style, name: str
    ) -> Picture | PdfPicture:
        """An icon takes the fill of a group round it too, as it takes a text's."""
        is_asked, fill = element.get("fill", "none") != "none", style.paint.fill
        if not fill:
            return picture
        coloured = picture.in_colour(fill, is_asked) if isinstance(picture, Picture) else None
        if is_asked and not coloured:
            problem = f'"fill" is ignored on the picture "{name}", which has colours of its own.'
            remedy = "Take it out, or use a picture of one colour on a clear ground."
            self._draft.note(element, DrawingError(problem, remedy), name, warning=True)
        elif is_asked and style.fill_link:
            problem = "A gradient is ignored on a picture, which takes its mean colour."
            self._draft.note(element, DrawingError(problem, "Give it a plain fill."), "", warning=True)
        return coloured or picture

    def _note_frame(self, name: str, picture: Face, box: tuple[float, ...], shown_width: float) -> None:
        filling = max(box[2], box[3] * picture.width / picture.height)
        self._draft.face.frames += (PictureFrame(name, box[2], box[3], shown_width / filling),)

    def _emoji(self, element: Element, name: str, box: tuple[float, ...]) -> list[Node]:
        x, y, width, height = box
        size = max(0.1, min(_LARGEST_EMOJI, 0.7 * width, 0.7 * height))
        typesetter, text_box = self._typesetter_for(""), TextBox(x, y, width, height, size, size / 8, INK, 0.5, 0.5)
        try:
            nodes, error = fitted(typesetter, self._pictures, name, text_box)
        except DrawingError as failure:
            nodes, error = [], failure
        if error:
            self._draft.note(element, error, name, warning=True)
        return nodes

    def _whole_card(
        self, element: Element, name: str, box: tuple[float, ...], framing: Framing | None
    ) -> tuple[list[Node], float]:
        picture, attributes = self._pictures.get(name), element.attrib
        if framing and min(box[2:]) > 0:
            cut = framing.shown_part(picture.face.width, picture.face.height, Area(*box))
            attributes = {**attributes, "cut": " ".join(f"{side:.4f}" for side in cut)}
        self._draft.digests.append(picture.face.digest)
        from pnp.faces.pictures.card_picture import card_picture

        card = card_picture(picture, attributes, box, self._draft.face.bleed, self._ink, self._whole)
        for warning in card.warnings:
            self._draft.note(element, warning, name, warning=True)
        for remark in card.remarks:
            self._pictures.remarks.setdefault(remark, {})[name] = None
        return card.nodes, card.width

    def _piece(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        side = choice(element.get("side", "front"), {"front": "front", "back": "back"})
        if (part := element.get("part", "")) not in self._draft.parts:
            remedy = f"Use one of: {', '.join(self._draft.parts)}."
            raise DrawingError(f'There is no part "{part}" to picture.', remedy, value=part)
        made, name = self._draft.parts[part], element.get("id", "")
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

    def _show(
        self, face: Face, box: tuple[float, ...], fit: str, framing: Framing | None = None
    ) -> tuple[list[Node], float]:
        """A face fitted into a box, and the width that it takes."""
        x, y, width, height = box
        if min(width, height) < 0.001:
            raise DrawingError("This picture has no room.", "Give it a width and a height in the template.")
        self._draft.digests.append(face.digest)
        across, down = width / face.width, height / face.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "cover" else min(across, down)
        shown_width, shown_height = face.width * across, face.height * down
        left, top = x + (width - shown_width) / 2, y + (height - shown_height) / 2
        if framing:
            left, top, shown_width, shown_height = framing.place(face.width, face.height, Area(*box))
            across = down = shown_width / face.width
        nodes: list[Node] = [Placed(face, (across, 0, 0, down, left, top))]
        if face.cut and face.bleed:
            trim = cut_outline(face.cut, (face.width, face.height))
            nodes = [Group([Placed(face)], (across, 0, 0, down, left, top), trim)]
        if face.bleed or shown_width > width + 0.01 or shown_height > height + 0.01:
            clip = rectangle(max(x, left), max(y, top), min(width, shown_width), min(height, shown_height))
            nodes = [Group(nodes, clip=clip)]
        return nodes, shown_width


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
