"""A booklet's Markdown as a plain list of blocks, whose text is in the markup of a cell."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from pnp.parts.kinds.booklet.inline import cell_markup, with_links_in_place

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_FIGURE = re.compile(r'!\[([^\]]{0,1000})\]\(([^()"\s]+)(?:\s+"([^"]*)")?\)')
_RULE_NUMBER = re.compile(r"\*\*([A-Z]{1,2}\d{1,3})\*\*\s*")
_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1}
_BREAKS = {"-": "page", "_": "writing-line", "*": "cut-line"}


@dataclass(frozen=True)
class Illustration:
    """`layout` is what stands in quotes after the file: a size, and perhaps "right"."""

    caption: str
    file: str
    layout: str
    values: tuple[tuple[str, str], ...]


@dataclass
class Passage:
    """`kind` is h1 to h3, text, item, quote, table, figures, page, writing-line or cut-line."""

    kind: str
    text: str = ""
    label: str = ""
    children: "list[Passage]" = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    # Of each column, from 0 (left) to 1 (right).
    aligns: list[float] = field(default_factory=list)
    figures: list[Illustration] = field(default_factory=list)


def read_blocks(markdown: str) -> list[Passage]:
    # Opening a game with a booklet does not need them.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = (
        MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "lheading", "code", "reference"])
    )
    return _blocks(SyntaxTreeNode(parser.parse(with_links_in_place(markdown))))


def overfull_rows(markdown: str) -> Iterator[str]:
    """The rows of a table that have more cells than its header: Markdown would drop the last without a word."""
    columns = 0
    for line in markdown.splitlines():
        row = line.strip("> \t")
        cells = len(re.split(r"(?<!\\)\|", row.removeprefix("|").removesuffix("|")))
        if "|" in row and "-" in row and not row.strip("|-: "):
            columns = cells
        elif not row:
            columns = 0
        elif 0 < columns < cells:
            yield row


def _blocks(parent: "SyntaxTreeNode") -> list[Passage]:
    blocks = []
    for node in parent.children:
        match node.type:
            case "heading":
                blocks.append(Passage(min(node.tag, "h3"), _text(node)))
            case "paragraph":
                blocks += _paragraph(node.children[0].content)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1))
                numbered = node.type == "ordered_list"
                blocks += [_item(item, str(n) if numbered else "") for n, item in enumerate(node.children, first)]
            case "blockquote":
                blocks.append(Passage("quote", children=_blocks(node)))
            case "table":
                rows = [[_text(cell) for cell in row.children] for section in node.children for row in section.children]
                aligns = [
                    _ALIGNS.get(str(cell.attrs.get("style")), 0) for cell in node.children[0].children[0].children
                ]
                blocks.append(Passage("table", rows=rows, aligns=aligns))
            case "hr":
                blocks.append(Passage(_BREAKS[node.markup[0]]))
            case "fence":
                lines = html.unescape(node.content.rstrip()).replace("*", "\\*").replace("$", "&#36;")
                blocks.append(Passage("quote", children=[Passage("text", lines)]))
    return blocks


def _paragraph(source: str) -> list[Passage]:
    figures = []
    for caption, address, layout in _FIGURE.findall(source):
        file, _, query = html.unescape(address).partition("?")
        figures.append(Illustration(cell_markup(caption), file, layout, tuple(parse_qsl(query))))
    text = cell_markup(_FIGURE.sub("", source))
    return [Passage("figures", figures=figures)] * bool(figures) + [Passage("text", text)] * bool(text)


def _item(node: "SyntaxTreeNode", label: str) -> Passage:
    children = _blocks(node)
    if not label and children and (number := _RULE_NUMBER.match(children[0].text)):
        label, children[0].text = number[1], children[0].text[number.end() :]
    return Passage("item", label=label, children=children)


def _text(node: "SyntaxTreeNode") -> str:
    return cell_markup(node.children[0].content) if node.children else ""
