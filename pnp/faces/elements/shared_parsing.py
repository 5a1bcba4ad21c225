"""Parsing once for all the faces that differ only in the plain text that ends each of their text boxes."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.faces.elements.parsing import parsed, without_sources
from pnp.faces.svg.shapes import Notes
from pnp.faces.values import DrawingError

_END_OF_BOX = "</textbox>"
_LONGEST, _MOST_KEPT = 20_000, 300


class SharedMarkup(NamedTuple):
    """`bare` is the markup between the texts, without its sources.

    For each box, `ends` has the element that takes its text, as "text" or as "tail", and what stands before that.
    """

    root: Element
    notes: Notes
    bare: list[str]
    ends: list[tuple[Element, str, str]]

    def fill(self, texts: list[str]) -> str:
        """Put one face's texts into the elements, and give its whole markup without the sources."""
        for (element, name, before), text in zip(self.ends, texts, strict=True):
            setattr(element, name, before + text)
        return _END_OF_BOX.join([*map(str.__add__, self.bare, texts), self.bare[-1]])


class KnownMarkup:
    def __init__(self) -> None:
        self._shared: dict[tuple[str, ...], SharedMarkup | None] = {}
        self._seen: set[int] = set()

    def split(self, svg: str) -> tuple[SharedMarkup | None, list[str]]:
        """What it has in common with an earlier face, if anything, and its own texts."""
        if len(svg) > _LONGEST:
            return None, []
        parts, texts = svg.split(_END_OF_BOX), []
        for index, part in enumerate(parts[:-1]):
            start = part.rfind(">") + 1
            text = part[start:]
            # Whatever XML or a source could read otherwise than it is written stays with the markup.
            if text.isprintable() and "&" not in text and "<" not in text and '"' not in text:
                parts[index] = part[:start]
                texts.append(text)
            else:
                texts.append("")
        markup = tuple(parts)
        return self._shared.get(markup) or self._keep_if_seen(markup), texts

    def _keep_if_seen(self, markup: tuple[str, ...]) -> SharedMarkup | None:
        """Most markup never comes a second time."""
        if hash(markup) in self._seen and markup not in self._shared:
            if len(self._shared) >= _MOST_KEPT:
                self._shared.clear()
            self._shared[markup] = _shared(markup)
        self._seen.add(hash(markup))
        return self._shared.get(markup)


def _shared(markup: tuple[str, ...]) -> SharedMarkup | None:
    """None if it has a fault, or if what looks like the end of a box may be something else."""
    svg, bare = _END_OF_BOX.join(markup), list(map(without_sources, markup))
    if "<!" in svg or "<?" in svg or "xmlns" in svg or _END_OF_BOX.join(bare) != without_sources(svg):
        return None
    try:
        root = parsed(svg)
    except DrawingError:
        return None
    boxes = list(root.iter("textbox"))
    if len(boxes) != len(markup) - 1 or any(len(list(box.iter("textbox"))) > 1 for box in boxes):
        return None
    ends = ((box[-1], "tail") if len(box) else (box, "text") for box in boxes)
    return SharedMarkup(root, Notes(), bare, [(element, name, getattr(element, name) or "") for element, name in ends])
