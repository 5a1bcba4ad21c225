"""What Anki writes inside a field: clozes, pictures, sounds and maths."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from pnp.sources.reading.anki_signs import CLOZE_START
from referee.base.patterns import compile_late

_CLOZE_MARK = compile_late(rf"({CLOZE_START.pattern}|\}}\}})")
_DEEPEST_CLOZE = 20
_PICTURE = compile_late(r"""<img\b[^<>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]+))[^<>]*>""", re.IGNORECASE)
_SOUND = compile_late(r"\[sound:[^\[\]]+\]|\[anki:play:[^\[\]]+\]")
_MATHS = compile_late(
    r"\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]|\[\$\$?\](.{1,2000}?)\[/\$\$?\]"
    r"|<anki-mathjax[^<>]*>(.{1,2000}?)</anki-mathjax>|\[latex\]\s*\$+(.{1,2000}?)\$+\s*\[/latex\]",
    re.DOTALL,
)
# Stand-ins for the marks round a cloze's answer, while the field's own text is made safe. No cell holds them.
_BOLD, _END_BOLD = "\x01", "\x02"


class AnkiField(NamedTuple):
    """`text` is in the markup of a cell."""

    text: str
    pictures: tuple[str, ...]
    has_sound: bool


@dataclass
class _Cloze:
    numbers: tuple[int, ...] = ()
    parts: list["str | _Cloze"] = field(default_factory=list)
    hint: str = ""


def read_field(typed: str, is_html: bool) -> AnkiField:
    pictures: list[str] = []
    if is_html:
        pictures = [unquote(html.unescape("".join(source))) for source in _PICTURE.findall(typed)]
        typed = _PICTURE.sub("", typed)
    typed, sounds = _SOUND.subn("", typed)
    pieces, position = [], 0
    for match in _MATHS.finditer(typed):
        pieces += [_as_text(typed[position : match.start()], is_html), _as_maths(match[match.lastindex or 0], is_html)]
        position = match.end()
    text = "".join((*pieces, _as_text(typed[position:], is_html))).replace(_BOLD, "<b>").replace(_END_BOLD, "</b>")
    # A picture leaves its line behind.
    text = re.sub(
        r"^(?:\s|<br ?/?>|&nbsp;)++", "", re.sub(r"<div>(?:\s|<br ?/?>)*+</div>", "", text) if pictures else text
    )
    while (shorter := text.rstrip().removesuffix("<br>").removesuffix("&nbsp;")) != text:
        text = shorter
    return AnkiField(text, tuple(pictures), bool(sounds))


def cloze_sides(typed: str) -> list[tuple[str, str]]:
    """A question and an answer for each cloze number, to be passed to `read_field`."""
    whole = _parse(typed)
    return [(_shown(whole, number, False), _shown(whole, number, True)) for number in sorted(set(_numbers(whole)))]


def _parse(typed: str) -> _Cloze:
    opened = [_Cloze()]
    position = 0
    for mark in _CLOZE_MARK.finditer(typed):
        opened[-1].parts.append(typed[position : mark.start()])
        position = mark.end()
        if mark[2] and len(opened) < _DEEPEST_CLOZE:
            opened.append(_Cloze(tuple(map(int, mark[2].split(",")))))
        elif not mark[2] and len(opened) > 1:
            cloze = opened.pop()
            cloze.parts[-1], _, cloze.hint = str(cloze.parts[-1]).partition("::")
            opened[-1].parts.append(cloze)
        else:
            opened[-1].parts.append(mark[0])
    opened[-1].parts.append(typed[position:])
    while len(opened) > 1:  # never closed, so it is text
        cloze = opened.pop()
        opened[-1].parts += [f"{{{{c{','.join(map(str, cloze.numbers))}::", *cloze.parts]
    return opened[0]


def _numbers(cloze: _Cloze) -> Iterator[int]:
    yield from cloze.numbers
    for part in cloze.parts:
        if isinstance(part, _Cloze):
            yield from _numbers(part)


def _shown(cloze: _Cloze, number: int, answered: bool) -> str:
    if number in cloze.numbers and not answered:
        return f"[{cloze.hint or '...'}]"
    text = "".join(part if isinstance(part, str) else _shown(part, number, answered) for part in cloze.parts)
    return f"{_BOLD}{text}{_END_BOLD}" if number in cloze.numbers else text


def _as_maths(typed: str, is_html: bool) -> str:
    if is_html:
        typed = html.unescape(re.sub(r"</?[a-z][^<>]*>", " ", typed))
    tex = " ".join(typed.replace(_BOLD, "").replace(_END_BOLD, "").split())
    # Dollar signs round anything simpler would print.
    return f"${tex}$" if re.search(r"[\\^_]", tex) else _as_text(tex, False)


def _as_text(typed: str, is_html: bool) -> str:
    """Anki gives no meaning to a star or a backslash, and none to a tag unless the file is HTML."""
    if not is_html:
        typed = re.sub(r"<(?=[/!a-zA-Z])", "&lt;", re.sub(r"&(?=#?\w+;)", "&amp;", typed))
    return re.sub(r"\\(?=[n*])", "&#92;", typed).replace("*", "\\*")
