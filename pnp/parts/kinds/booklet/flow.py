"""Dealing strips of content onto pages."""

from dataclasses import dataclass

from pnp.model.shapes import Group, Node, move


@dataclass
class Strip:
    """Content that is never split, drawn from y = 0. `gap` is the room above it, unless it starts a page."""

    height: float
    nodes: list[Node]
    gap: float = 0
    keep_with_next: bool = False
    new_page: bool = False


def stacked(strips: list[Strip]) -> Strip:
    nodes: list[Node] = []
    y = 0.0
    for index, strip in enumerate(strips):
        y += strip.gap if index else 0
        nodes.append(Group(strip.nodes, move(0, y)))
        y += strip.height
    return Strip(y, nodes, strips[0].gap if strips else 0)


def paginate(strips: list[Strip], height: float) -> list[list[Node]]:
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for index, strip in enumerate(strips):
        needed = strip.gap + strip.height
        while strips[index].keep_with_next and index + 1 < len(strips) and needed <= height:
            index += 1
            needed += strips[index].gap + strips[index].height
        if needed > height:
            needed = strip.gap + strip.height
        if pages[-1] and (strip.new_page or used + needed > height):
            pages.append([])
            used = 0
        if not strip.new_page:
            used += strip.height + (strip.gap if pages[-1] else 0)
            pages[-1].append(strip)
    return [stacked(page).nodes for page in pages if page]
