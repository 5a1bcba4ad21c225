"""From packed sheets to pages: where each front and back is printed, and in which order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.options import Options
from pnp.model.paper import MARGIN, NOTE_GAP, Frame
from pnp.model.piece import Piece
from pnp.model.shapes import POINT, Face, Group, Matrix, Node, Placed, move, rectangle
from pnp.sheets.marks import Marks
from pnp.sheets.packing import Sheet
from pnp.text.markup import BOLD

_FOOTER = 6


class Entry(NamedTuple):
    """Where one side of a piece is printed, at trim size. Set 0 is the class's."""

    piece: Piece
    set: int
    side: str
    x: float
    y: float


@dataclass(eq=False, slots=True)
class Page:
    width: float
    height: float
    nodes: list[Node] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    parts: tuple[str, ...] = ()
    set: int = 0


class Leaf(NamedTuple):
    """A sheet of paper. Only one that is `cut` needs its back exactly behind its front."""

    front: Page
    back: Page | None
    cut: bool


class Composer:
    def __init__(
        self,
        options: Options,
        marks: Marks,
        strings: Callable[..., str],
        title: str,
        titles: Mapping[str, str],
        marked: bool,
        note: str = "",
    ) -> None:
        self._note = f" · {note}" if note else ""
        self._options, self._marks, self._strings = options, marks, strings
        self._title, self._titles, self._marked = title, titles, marked

    def cutting_leaves(self, sheets: list[Sheet], set_number: int) -> list[Leaf]:
        leaves = []
        for number, sheet in enumerate(sheets, 1):
            frame = sheet.frame
            front, back = self._front(sheet, set_number), self._back(sheet, set_number)
            label = " · ".join(
                (
                    self._heading(front.parts, set_number),
                    self._strings("sheet {number} of {total}", number=number, total=len(sheets)),
                )
            )
            front.nodes += [
                self._marks.cuts(sheet),
                self._marks.ruler(frame),
                self._marks.label(frame, label + self._hint(back) + self._note),
            ]
            if back:
                back.nodes.append(self._marks.label(frame, f"{label} · {self._strings('back')}"))
            leaves.append(Leaf(front, back, cut=True))
        return leaves

    def reading_leaves(self, pieces: list[Piece], set_number: int) -> list[Leaf]:
        """The leaves of one booklet or score sheet."""
        total = sum(1 + bool(piece.back) for piece in pieces)
        leaves = []
        for index, piece in list(enumerate(pieces)) * pieces[0].qty:
            sides = [(2 * index + 1 + side, face) for side, face in enumerate((piece.front, piece.back)) if face]
            pages = [self.page(face, piece.part, set_number, f"{n} / {total}" * (total > 1)) for n, face in sides]
            leaves.append(Leaf(pages[0], pages[1] if piece.back else None, cut=False))
        return leaves

    def page(self, face: Face, part: str, set_number: int = 0, folio: str = "") -> Page:
        """A face that fills a page, over a footer."""
        width, height = sorted(self._options.paper_size, reverse=face.width > face.height)
        scale = min((width - 2 * MARGIN - 2) / face.width, (height - 2 * MARGIN - 2 - _FOOTER) / face.height)
        # It prints at its own size unless the paper is much larger, or smaller.
        scale = scale * 0.94 if scale > 1.25 else min(scale, 1)
        x, y = (width - face.width * scale) / 2, (height - _FOOTER - face.height * scale) / 2
        page = Page(width, height, parts=(part,), set=set_number)
        self._show(page, face, move(x, y, scale), set_number)
        baseline = height - y - 1.2
        room = width - 2 * x - 15
        page.nodes.append(self._marks.line(self._heading((part,), set_number), x, baseline, 7 * POINT, room=room))
        page.nodes.append(self._marks.line(folio, width - x, baseline, 7 * POINT, align=1, style=BOLD))
        return page

    def in_order(self, leaves: list[Leaf]) -> list[Page]:
        if self._options.backs == "duplex" and any(leaf.back for leaf in leaves):
            return [page for leaf in leaves for page in (leaf.front, leaf.back or self._blank(leaf.front))]
        turned = [leaf for leaf in leaves if leaf.cut and leaf.back]
        one_sided = [page for leaf in leaves if not (leaf.cut and leaf.back) for page in leaf[:2] if page]
        return [*one_sided, *(leaf.front for leaf in turned), *(leaf.back for leaf in turned if leaf.back)]

    def _blank(self, front: Page) -> Page:
        label = self._marks.label(
            Frame(front.width, front.height, False), self._strings("This side is meant to be empty.")
        )
        return Page(front.width, front.height, [label])

    def _heading(self, parts: tuple[str, ...], set_number: int) -> str:
        names = ", ".join(self._titles[part] for part in parts if self._titles.get(part, self._title) != self._title)
        in_set = self._strings("set {number}", number=set_number) if self._marked and set_number else ""
        return " · ".join(filter(None, (self._title, names, in_set)))

    def _hint(self, back: Page | None) -> str:
        if not back:
            return ""
        words = (
            "two-sided: flip on the long edge" if self._options.flip == "long" else "two-sided: flip on the short edge"
        )
        return f" · {self._strings(words)}"

    def _show(self, page: Page, face: Face, matrix: Matrix, set_number: int) -> None:
        page.nodes.append(Placed(face, matrix))
        if face.marks and self._marked and set_number:
            page.nodes.append(Placed(self._marks.stamp(face.marks, set_number), matrix))

    def _front(self, sheet: Sheet, set_number: int) -> Page:
        parts = tuple({piece.part: None for block in sheet.blocks for piece in block.pieces})
        page = Page(sheet.frame.width, sheet.frame.height, parts=parts, set=set_number)
        for block in sheet.blocks:
            fold = block.cell.fold
            for piece, x, y in block.positions():
                self._show(page, piece.front, (1, 0, 0, 1, x, y), piece.for_set or set_number)
                page.entries.append(Entry(piece, piece.for_set or set_number, "front", x, y))
                if fold and piece.back:
                    self._fold_back(page, piece, piece.back, x, y, fold)
                if piece.note:
                    below = y + piece.front.height * (1 + (fold == "below")) + NOTE_GAP
                    page.nodes.append(Placed(piece.note, move(x, below)))
        return page

    def _fold_back(self, page: Page, piece: Piece, back: Face, x: float, y: float, fold: str) -> None:
        """Folded to the right it stays upright; folded down it must be printed on its head."""
        width, height, bleed = back.width, back.height, back.bleed
        if fold == "right":
            x += width
            clip = rectangle(x, y - bleed, width + bleed, height + 2 * bleed)
        else:
            y += height
            clip = rectangle(x - bleed, y, width + 2 * bleed, height + bleed)
        placed = Placed(back, _at(back, x, y, on_its_head=fold == "below"))
        page.nodes.append(Group([placed], clip=clip) if bleed else placed)
        page.entries.append(Entry(piece, piece.for_set or page.set, "back", x, y))

    def _back(self, sheet: Sheet, set_number: int) -> Page | None:
        """Positions are mirrored, not lists, so a part-filled or mixed sheet needs no case of its own."""
        if not self._options.backs_behind:
            return None
        width, height, _ = sheet.frame
        page = Page(width, height, set=set_number)
        sideways = (self._options.flip == "long") == (height >= width)
        right, down = (width > height and self._options.sideways_offset) or self._options.offset or (0, 0)
        for piece, x, y in (position for block in sheet.blocks for position in block.positions()):
            if back := piece.back:
                x, y = (width - x - back.width, y) if sideways else (x, height - y - back.height)
                page.nodes.append(Placed(back, _at(back, x + right, y + down, on_its_head=not sideways)))
                page.entries.append(Entry(piece, piece.for_set or set_number, "back", x + right, y + down))
        return page if page.entries else None


def _at(face: Face, x: float, y: float, on_its_head: bool) -> Matrix:
    return (-1, 0, 0, -1, x + face.width, y + face.height) if on_its_head else move(x, y)
