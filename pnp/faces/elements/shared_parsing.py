"""Parsing once for all the faces that differ only in the plain text that ends each of their text boxes."""

from xml.etree.ElementTree import Element

from pnp.faces.elements.parsing import parsed
from pnp.faces.values import DrawingError

_END_OF_BOX = "</textbox>"
_LONGEST_SHARED, _MOST_SHARED = 20_000, 300
# The root, and for each box the element that takes its text, as "text" or as "tail", and what stands before that text.
_Skeleton = tuple[Element, list[tuple[Element, str, str]]]


class FaceParser:
    """Such faces share their elements, which therefore hold good only until the next face is parsed."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, ...], _Skeleton] = {}
        self._seen: set[int] = set()

    def parse(self, svg: str) -> Element:
        if len(svg) > _LONGEST_SHARED:
            return parsed(svg)
        markup, texts = svg.split(_END_OF_BOX), []
        for index, before in enumerate(markup[:-1]):
            start = before.rfind(">") + 1
            if _is_plain(text := before[start:]):
                markup[index] = before[:start]
            else:
                text = ""
            texts.append(text)
        if not (known := self._known.get(key := tuple(markup)) or self._learn(key)):
            return parsed(svg)
        root, places = known
        for (element, name, before), text in zip(places, texts, strict=True):
            setattr(element, name, before + text)
        return root

    def _learn(self, markup: tuple[str, ...]) -> _Skeleton | None:
        """None at first sight, since most markup never comes again, and where a box's end may not be what it seems."""
        if hash(markup) not in self._seen:
            self._seen.add(hash(markup))
            return None
        svg = _END_OF_BOX.join(markup)
        if "<!" in svg or "<?" in svg or "xmlns" in svg:
            return None
        try:
            root = parsed(svg)
        except DrawingError:
            return None
        boxes = list(root.iter("textbox"))
        if len(boxes) != len(markup) - 1 or any(box.find(".//textbox") is not None for box in boxes):
            return None
        if len(self._known) >= _MOST_SHARED:
            self._known.clear()
        ends = ((box[-1], "tail") if len(box) else (box, "text") for box in boxes)
        self._known[markup] = root, [(element, name, getattr(element, name) or "") for element, name in ends]
        return self._known[markup]


def _is_plain(text: str) -> bool:
    """Whether XML reads it just as it is written."""
    return text.isprintable() and "&" not in text and "<" not in text
