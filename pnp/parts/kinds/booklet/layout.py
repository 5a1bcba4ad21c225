"""A booklet's blocks as strips: headings, lists, quotations, and text beside a picture."""

from itertools import pairwise

from pnp.faces.elements.lettering import TextBox
from pnp.faces.renderer import Recipe
from pnp.faces.values import mix
from pnp.model.shapes import INK, POINT, WHITE, Group, move
from pnp.model.sizes import Size
from pnp.parts.job import PartJob
from pnp.parts.kinds.booklet.figures import GUTTER, BookletFigures
from pnp.parts.kinds.booklet.flow import Strip, stacked
from pnp.parts.kinds.booklet.outline import Illustration, Passage
from pnp.parts.kinds.booklet.style import SOFT, BookletStyle, panel, rule
from pnp.parts.kinds.booklet.tables import table_strips
from pnp.text.markup import BOLD, plain


class BookletLayout:
    def __init__(self, job: PartJob, recipe: Recipe, file: str) -> None:
        self._style = BookletStyle(job, recipe, file)
        self._figures = BookletFigures(self._style)

    @property
    def digest(self) -> str:
        return self._figures.digest

    def strips(self, blocks: list[Passage], page: Size, font_size: float) -> list[Strip]:
        self._style.em = font_size
        strips = self._large_flow(blocks, page) if self._style.large else self._flow(blocks, page[0])
        if any(strip.height > page[1] + 0.01 for strip in strips):
            self._style.fault("A paragraph or picture is taller than a page.", "Split it, or make it smaller.")
        return strips

    def _large_flow(self, blocks: list[Passage], page: Size) -> list[Strip]:
        """A paragraph that is then taller than a page gets the largest print at which it is not."""
        full, strips, blocks = self._style.em, [], _headings_first(blocks)
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            # A break that suited the small print would leave pages half empty. A guide's may set a worksheet apart.
            if block.kind == "page" and not self._style.job.part.per_class and following and following.kind != "h1":
                continue
            own = self._flow([block], page[0])
            while any(strip.height > page[1] for strip in own) and self._style.em > full / 2:
                self._style.em *= 0.95
                own = self._flow([block], page[0])
            if self._style.em < full:
                problem = f'"{plain(block.text[:40])}" starts a paragraph too long for a page of large print.'
                self._style.fault(f"{problem} It prints at {self._style.em / POINT:.0f} pt.", "Split it.", warning=True)
            self._style.em = full
            strips += own
        return strips

    def _flow(self, blocks: list[Passage], width: float) -> list[Strip]:
        strips: list[Strip] = []
        waiting = blocks[::-1]
        while waiting:
            block = waiting.pop()
            if self._style.large and block.figures:
                strips += self._figures.large_rows(block.figures, width)
            elif len(block.figures) == 1 and "right" in block.figures[0].layout:
                strips.append(self._beside(block.figures[0], waiting, width))
            else:
                strips += self._block(block, width)
        return strips

    def _block(self, block: Passage, width: float) -> list[Strip]:
        em = self._style.em
        match block.kind:
            case "h1" | "h2" | "h3":
                return [self._heading(block, width)]
            case "item":
                return self._item(block, width)
            case "quote":
                inner = self._flow(block.children, width - 2 * em)
                whole = stacked(inner)
                return [
                    self._quoted(each, width)
                    for each in (inner if self._style.large and whole.height > 120 else [whole])
                ]
            case "table":
                return table_strips(self._style, block.rows, block.aligns, width)
            case "figures":
                return [self._figures.row(block.figures, width)]
            case "page":
                return [Strip(0, [], new_page=True)]
            case "writing-line":
                return [Strip(8.5, [rule(8, width, SOFT, 0.2)])]
            case "cut-line":
                return [Strip(2, [rule(1, width, INK, 0.3, (2, 1.5))], em, keep_with_next=True)]
        strip = self._style.text(block.text, 0, width, em)
        strip.gap, strip.keep_with_next = 0.7 * em, block.text.endswith(":")
        return [strip]

    def _quoted(self, inner: Strip, width: float) -> Strip:
        em = self._style.em
        ground = panel(0, 0, width, inner.height + 1.5 * em, 2.5, self._style.tint)
        return Strip(inner.height + 1.5 * em, [ground, Group(inner.nodes, move(em, 0.75 * em))], 0.9 * em)

    def _heading(self, block: Passage, width: float) -> Strip:
        em = self._style.em
        if block.kind == "h1":
            text = self._style.text(block.text, 6, width - 12, 2.1 * em, self._style.on_accent, BOLD)
            band = panel(0, 0, width, text.height + 8, 4, self._style.ground)
            return Strip(text.height + 8, [band, Group(text.nodes, move(0, 4))], 2 * em, keep_with_next=True)
        if block.kind == "h2":
            text = self._style.text(block.text, 0, width, 1.42 * em, self._style.letters, BOLD)
            line = rule(text.height + 1, width, mix(self._style.accent, WHITE, 0.55), 0.4)
            return Strip(text.height + 1.2, [*text.nodes, line], 1.45 * em, keep_with_next=True)
        text = self._style.text(block.text, 0, width, 1.1 * em, INK, BOLD)
        return Strip(text.height, text.nodes, em, keep_with_next=True)

    def _item(self, block: Passage, width: float) -> list[Strip]:
        em = self._style.em
        badge = 0 if not block.label else 1.36 * em if block.label.isdigit() else 2.5 * em
        indent = badge + 0.6 * em if badge else 1.2 * em
        strips = self._flow(block.children, width - indent) or [Strip(em, [])]
        for strip in strips:
            strip.nodes = [Group(strip.nodes, move(indent, 0))]
        strips[0].gap = (0.65 if badge else 0.4) * em
        if not badge:
            strips[0].nodes.append(panel(0.2 * em, 0.4 * em, 0.38 * em, 0.38 * em, em, self._style.accent))
            return strips
        label = TextBox(0, -0.13 * em, badge, 1.36 * em, 0.85 * em, 0.4 * em, self._style.on_accent, 0.5, 0.5)
        # The label comes first, so that it is read and searched before its text.
        strips[0].nodes[:0] = [
            panel(0, label.y, badge, label.height, em, self._style.ground),
            *self._style.set(block.label, label, BOLD),
        ]
        return strips

    def _beside(self, figure: Illustration, waiting: list[Passage], width: float) -> Strip:
        """A figure on the right, with as many of the following blocks on its left as reach down to its end."""
        room = min(self._figures.face(figure).width, width * 0.65)
        picture = self._figures.row([figure], room)
        strips: list[Strip] = []
        while waiting and waiting[-1].kind in ("text", "item", "quote", "table", "h3", "writing-line"):
            if stacked(strips).height >= picture.height - self._style.em and not (strips and strips[-1].keep_with_next):
                break
            strips += self._block(waiting.pop(), width - room - GUTTER)
        text = stacked(strips)
        nodes = [*text.nodes, Group(picture.nodes, move(width - room, 0))]
        return Strip(max(text.height, picture.height), nodes, 0.8 * self._style.em)


def _headings_first(blocks: list[Passage]) -> list[Passage]:
    """A figure that was to stand beside a heading belongs under it, once it has a row of its own."""
    ordered = list(blocks)
    for index, (block, following) in enumerate(pairwise(blocks)):
        if following.kind == "h3" and any("right" in figure.layout for figure in block.figures):
            ordered[index : index + 2] = following, block
    return ordered
