"""A booklet's table, as a strip for each row."""

from pnp.faces.values import mix
from pnp.model.shapes import INK, WHITE, Group, Node, move
from pnp.parts.kinds.booklet.flow import Strip
from pnp.parts.kinds.booklet.style import BookletStyle, panel, rule
from pnp.text.fitting import wrap
from pnp.text.markup import BOLD


def table_strips(style: BookletStyle, rows: list[list[str]], aligns: list[float], width: float) -> list[Strip]:
    size, pad = style.em * (1 if style.large else 0.95), style.em * 0.42
    widths = _column_widths(style, rows, width - 2 * pad * len(rows[0]), size)
    strips: list[Strip] = []
    for index, row in enumerate(rows):
        if not index and not any(row):
            continue
        x, cells = pad, []
        for text, room, align in zip(row, widths, aligns, strict=True):
            cells.append(style.text(text, x, room, size, INK if index else style.letters, 0 if index else BOLD, align))
            x += room + 2 * pad
        height = max(cell.height for cell in cells) + 2 * pad
        line = rule(height, width, mix(style.accent, WHITE, 0.7), 0.2)
        nodes: list[Node] = [line if index else panel(0, 0, width, height, 1.5, style.tint)]
        nodes.append(Group([node for cell in cells for node in cell.nodes], move(0, pad)))
        strips.append(Strip(height, nodes, 0 if strips else 0.8 * style.em, index < min(len(rows) - 1, 8)))
    return strips


def _column_widths(style: BookletStyle, rows: list[list[str]], width: float, size: float) -> list[float]:
    """Every column gets its longest word, and the rest is shared by how much more each would like."""
    least, most = [], []
    for column in zip(*rows, strict=True):
        paragraphs = [paragraph for text in column for paragraph in style.shaped(text, BOLD)]
        least.append(size * max([2, *(line.width for line in wrap(paragraphs, 7))]) + 0.1)
        most.append(max([least[-1], *(size * line.width + 0.1 for line in wrap(paragraphs, 70))]))
    if sum(most) <= width:
        return [wanted * width / sum(most) for wanted in most]
    if sum(least) >= width:
        return [needed * width / sum(least) for needed in least]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [needed + (wanted - needed) * share for needed, wanted in zip(least, most, strict=True)]
