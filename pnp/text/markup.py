"""The markup of a cell: stars, HTML, formulas, icons and line breaks. Everything else is plain text."""

import html
import re
from collections import Counter
from collections.abc import Container, Iterator
from functools import cache
from html.entities import html5
from typing import NamedTuple

from pnp.text.html_tags import TAG, Effect, tag_effects
from pnp.text.maths_marks import split_formulas
from pnp.text.open_icons import is_icon
from pnp.text.stars import star_changes
from pnp.text.styles import BOLD as BOLD
from pnp.text.styles import ITALIC as ITALIC
from pnp.text.styles import STYLES
from referee.base.patterns import compile_late

ICON = compile_late(r":([^\W\d_][\w-]{0,60}):")
_BREAK = compile_late(r"\\n|\r\n?|[\v\f\x85\u2028\u2029]", re.IGNORECASE)
# Where \n is no line break: in a Windows path, and in the LaTeX commands that would leave no word behind.
_AS_TYPED = compile_late(
    r"""(?<![\w\\])(?:
        (?:[A-Za-z]:|\.\.?|%\w+%|\\)(?=\S*\\[^\W\dnN]|\\[nN]\w+\.[a-z]{2,4}\b)
        | [C-Z]:(?=(?:\\[nN][a-z]+){2}(?![^\s.,\\]))
    )(?:\\[^\s\\]+(?:(?:\ [A-Z(][^\s\\.]*){1,2}(?=\\))?)+
    | \\n(?:eq|abla|otin|leq|geq|ewline|ewpage|ewcommand|oindent)\b""",
    re.VERBOSE,
)
_ENTITY = compile_late(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|(\w{2,32}));")
_STAR = r"\\\*|\*+"


class Span(NamedTuple):
    text: str
    style: int = 0
    icon: bool = False
    formula: bool = False


def parse(cell: str, icons: Container[str] | None = None) -> list[list[Span]]:
    """The cell's lines, each a list of spans. `icons` are the kit's own; without them, every :name: stays text."""
    lines: list[list[Span]] = [[]]
    for text, style, is_formula in _styled(split_marks(cell)):
        if is_formula:
            lines[-1].append(Span(decoded(text), style, formula=True))
            continue
        for index, line in enumerate(text.split("\n")):
            if index:
                lines.append([])
            for span in _with_icons(line, style, icons):
                _append(lines[-1], span._replace(text=decoded(span.text)) if "&" in line else span)
    return lines


def plain(cell: str) -> str:
    """The cell on one line, without its styles."""
    return " ".join("".join(span.text for span in line) for line in parse(cell))


def split_marks(cell: str) -> list[str]:
    """Text and marks by turns."""
    parts: list[str] = []
    for index, stretch in enumerate(split_formulas(cell)):
        parts += [stretch] if index % 2 else _marks("<" in cell).split(stretch)
    parts[::2] = map(_with_breaks, parts[::2])
    return parts


def _with_breaks(text: str) -> str:
    if "\\" in text:
        text = _AS_TYPED.sub(lambda typed: typed[0].replace("\\", "&#92;"), text)
    return _BREAK.sub("\n", text)


@cache
def _marks(with_tags: bool) -> re.Pattern[str]:
    """The pattern for tags is slow to compile."""
    return re.compile(f"({_STAR}|{TAG})" if with_tags else f"({_STAR})")


def _styled(parts: list[str]) -> Iterator[tuple[str, int, bool]]:
    """Each stretch of text, its style, and whether it is a formula."""
    if len(parts) == 1:
        yield parts[0], 0, False
        return
    tags, stars = tag_effects(parts), star_changes(parts)
    depths = Counter[int]()
    style = 0
    # Blocks are parted by one line break, however many tags meet there, and a bullet stays with its text.
    line_has_text = parted = False
    held = ""
    for index, text in enumerate(parts):
        tag = tags.get(index)
        if tag or index in stars:
            for changed, step in [(tag.style, tag.step)] if tag else stars[index]:
                depths.update({one: step for one in STYLES if changed & one})
            style = sum(one for one in STYLES if depths[one] > 0)
            text = tag.text if tag else ""
            if tag and tag.block:
                parted, held = parted or line_has_text, held * (not parted and not line_has_text) + tag.text
                continue
        elif index % 2:
            text = "*" if text == "\\*" else text
        else:
            text = text.lstrip(" \t\n") if tags.get(index - 1, Effect()).block else text
            text = text.rstrip(" \t\n") if tags.get(index + 1, Effect()).block else text
        if text:
            yield "\n" * parted + held, 0, False
            # A block's last <br> opens no further line.
            if text == "\n" and tag and tags.get(index + 2, Effect()).block and not parts[index + 1].strip():
                line_has_text, parted, held = False, True, ""
                continue
            yield text, style, index % 2 == 1 and text[0] == "$"
            line_has_text, parted, held = not text.endswith("\n"), False, ""


def decoded(text: str) -> str:
    """Entities are read last, so that &lt; and &#42; are never markup."""

    def character(entity: re.Match[str]) -> str:
        if entity[1] and f"{entity[1]};" not in html5:
            return entity[0]
        return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", html.unescape(entity[0]))

    return _ENTITY.sub(character, text)


def _append(line: list[Span], span: Span) -> None:
    if line and not span.icon and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    else:
        line.append(span)


def _with_icons(text: str, style: int, icons: Container[str] | None) -> list[Span]:
    spans = []
    start = position = 0
    while match := ICON.search(text, position):
        position = match.end() - 1
        if icons is not None and is_icon(match, icons):
            spans += [Span(text[start : match.start()], style), Span(match[1].lower(), style, icon=True)]
            start = position = match.end()
    return [span for span in (*spans, Span(text[start:], style)) if span.text]
