"""From what a template wrote to a face. Adds text, pictures, pieces and set marks to the plain shapes."""

from collections.abc import Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

from pnp.faces.assets import Assets
from pnp.faces.elements.draft import DraftReview, FaceDraft, Finding, read_box
from pnp.faces.elements.grounds import with_bleed
from pnp.faces.elements.images import PictureElements
from pnp.faces.elements.parsing import parsed, without_sources
from pnp.faces.elements.shared_parsing import KnownMarkup
from pnp.faces.elements.texts import TextElements
from pnp.faces.scaling import UNSCALED, Scaling
from pnp.faces.svg.shapes import ElementKind, Prepared, ShapeReader
from pnp.faces.svg.style import Style
from pnp.faces.values import DrawingError, choice, length, numbers, within_reach
from pnp.model.piece import MadePart
from pnp.model.shapes import (
    IDENTITY,
    INK,
    Face,
    Group,
    Matrix,
    Node,
    SetMark,
    digest,
    move,
    then,
)
from pnp.model.sizes import Size

_MOST_MARKS = 100


class FaceReader:
    def __init__(self, assets: Assets) -> None:
        draft = self._draft = FaceDraft()
        kinds = {
            "svg": ElementKind(("viewBox", "width", "height", "version"), _read_view_box, self._svg),
            **TextElements(assets, draft).kinds,
            **PictureElements(assets, draft).kinds,
            "setmark": ElementKind(("x", "y", "short"), _read_mark, self._mark),
        }
        self._known = KnownMarkup()
        self._shapes = ShapeReader(assets.budget, kinds, DraftReview(draft))

    def read(
        self,
        svg: str,
        size: Size,
        bleed: float,
        parts: Mapping[str, MadePart],
        scaling: Scaling = UNSCALED,
        cut: str = "",
    ) -> tuple[Face, list[Finding]]:
        """The face, as far as it can be drawn, and all that is wrong with it. `parts` are those that it may picture.

        Raises FaultError past the budget.
        """
        face, draft = Face(*size, bleed=bleed, cut=cut), self._draft
        draft.start(face, parts, scaling)
        shared, texts = self._known.split(svg)
        draft.digests += [f"{size[0]} {size[1]}", shared.fill(texts) if shared else without_sources(svg)]
        if scaling != UNSCALED:
            draft.digests.append(scaling.as_stored)
        zoom = scaling.zoom
        matrix = IDENTITY if zoom == 1 else move(0, 0, zoom)
        width, height, bleed = size[0] / zoom, size[1] / zoom, bleed / zoom
        try:
            face.nodes = self._shapes.draw(shared.root if shared else parsed(svg), matrix, shared and shared.notes)
        except DrawingError as error:
            draft.findings.append(Finding(error))
        face.contents = tuple(draft.contents)
        face.digest = digest(" ".join(draft.digests).encode())
        if bleed:
            face.nodes = with_bleed(face.nodes, (width, height), bleed, cut)
        if zoom != 1:
            face.nodes = [Group(face.nodes, matrix)]
        return face, draft.findings

    def _svg(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        self._check_size(element, prepared.content)
        if not prepared.content:
            return self._shapes.group(element, prepared, matrix)
        left, top, width, height = prepared.content
        scale = min(self._draft.face.width / width, self._draft.face.height / height) / self._draft.scaling.zoom
        view = move(-left * scale, -top * scale, scale)
        return [Group(self._shapes.group(element, prepared, within_reach(then(view, matrix))), view)]

    def _check_size(self, element: Element, view_box: list[float]) -> None:
        face, zoom = self._draft.face, self._draft.scaling.zoom
        for index, (name, own) in enumerate((("width", face.width / zoom), ("height", face.height / zoom))):
            with suppress(DrawingError):
                given = length(element.get(name, ""))
                if all(abs(given - each) > 1 for each in (own, *view_box[2 + index : 3 + index])):
                    problem = f'"{name}" is ignored on <svg>, which is as large as the face.'
                    remedy = "Take it out. Set size in game.toml, or scale a <g>."
                    self._draft.note(element, DrawingError(problem, remedy), "", warning=True)

    def _mark(self, element: Element, prepared: Prepared, matrix: Matrix) -> list[Node]:
        mark = prepared.content
        if len(self._draft.face.marks) >= _MOST_MARKS:
            raise DrawingError(f"There are more than {_MOST_MARKS} set marks.", "Keep one.", final=True)
        self._draft.face.marks += (mark if matrix is IDENTITY else mark._replace(matrix=then(mark.matrix, matrix)),)
        return []


def _read_mark(attributes: Mapping[str, str], style: Style) -> SetMark:
    x, y, _, _ = read_box(attributes, style)
    short = choice(attributes.get("short", "no"), {"yes": True, "no": False})
    return SetMark(move(x, y), style.size, style.paint.fill or INK, style.anchor, short)


def _read_view_box(attributes: Mapping[str, str], style: Style) -> list[float]:
    box = numbers(attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) < 0.001):
        raise DrawingError("The viewBox cannot be read.", "Write it as left, top, width and height.")
    return box
