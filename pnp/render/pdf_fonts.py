"""Text in a PDF: each font embedded as a subset, with the characters that its glyphs stand for."""

import struct
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from typing import Any

from pnp.model.words import Glyph, Run, Typeface, Word
from pnp.render.font_metrics import FontMetrics, font_metrics
from pnp.render.objects import Objects
from pnp.render.subsets import subset

_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""
_FIXED_PITCH, _SERIF, _SYMBOLIC, _ITALIC = 1, 2, 4, 64
# By number, so that every bracket in a line opens or closes a string.
_ESCAPES = {byte: f"\\{byte:03o}" for byte in b"()\\\r\n"}

# A word's first font and size, its operands, and its last font and size.
_Encoded = tuple[str, str, str]


class _Used:
    """A font's codes. One glyph gets a second code where it stands for other characters."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self.widths: dict[int, int] = {0: 0}
        self._known: dict[Glyph, str] = {}

    def operands(self, run: Run) -> str:
        known = self._known
        return "".join([known.get(glyph) or self._of_glyph(glyph, run) for glyph in run.glyphs])

    def _of_glyph(self, glyph: Glyph, run: Run) -> str:
        index, text, advance, dx, dy = glyph
        if not (code := self.codes.get((index, text))):
            code = self.codes[index, text] = len(self.codes)
            self.widths[index] = run.font.shaper.get_glyph_h_advance(index)
        shown = _moved_back(-dx) + code.to_bytes(2).decode("latin-1").translate(_ESCAPES)
        after = _moved_back(self.widths[index] + dx - advance)
        if dy:
            return _raised(shown, f"{run.rise + dy * run.scale / 1000:.4g}", run.rise) + after
        self._known[glyph] = shown + after
        return shown + after


def _moved_back(thousandths: int) -> str:
    return f"){thousandths}(" if thousandths else ""


def _raised(operands: str, rise: float | str, rise_after: float) -> str:
    return f")]TJ {rise} Ts[({operands})]TJ {rise_after} Ts[("


class _WordsInOneFont(dict[Word, str]):
    """The operands of words that keep to one font and size. Any other word is a KeyError."""

    def __init__(self, name: str, encoded: Callable[[Word], _Encoded]) -> None:
        self._name, self._encoded = name, encoded

    def __missing__(self, word: Word) -> str:
        first, operands, last = self._encoded(word)
        if first != self._name or last != first:
            raise KeyError(word)
        self[word] = operands
        return operands


class PdfFonts:
    """Operands begin and end inside an open string of a TJ array, so that a line is its words end to end."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._fonts: dict[Typeface, _Used] = {}
        self._encoded = cache(self._encode)
        self._words_in = cache(lambda name: _WordsInOneFont(name, self._encoded).__getitem__)

    def show(self, words: list[Word]) -> str:
        """The operators for a line, with the font's size left at 1."""
        name = self._encoded(words[0])[0]
        try:
            operands = "".join(map(self._words_in(name), words))
        except KeyError:
            operands = self._in_several_fonts(words, name)
        # Chrome loses a gap that has only an empty string after it.
        return f"/{name} Tf[({operands})]TJ\n".replace("()", " ")

    def _in_several_fonts(self, words: list[Word], current: str) -> str:
        out = []
        for first, operands, last in map(self._encoded, words):
            out.append(operands if first == current else f")]TJ/{first} Tf[({operands}")
            current = last
        return "".join(out)

    def _encode(self, word: Word) -> _Encoded:
        first = last = operands = ""
        for run in word.runs:
            used = self._fonts.get(run.font) or self._fonts.setdefault(run.font, _Used(f"F{len(self._fonts)}"))
            name = f"{used.name} {run.scale}"
            if last and name != last:
                operands += f")]TJ/{name} Tf[("
            first, last = first or name, name
            shown = used.operands(run) if run.glyphs else _moved_back(-round(run.width / run.scale * 1000))
            operands += _raised(shown, run.rise, 0) if run.rise else shown
        return first, operands, last

    def embed(self) -> None:
        embedded = {used.name: self._embed(font, used) for font, used in self._fonts.items()}
        self._objects.file.update(self._objects.fonts, **embedded)

    def _embed(self, font: Typeface, used: _Used) -> Any:
        pdf = self._objects.file
        metrics = font_metrics(font, used.widths)
        file, new_index = subset(font, sorted(used.widths), metrics)
        tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(file, digest_size=6).digest())
        name = f"/{tag}+{font.name}"
        descriptor = pdf.add(
            Type="/FontDescriptor",
            FontName=name,
            **_described(metrics),
            FontFile2=pdf.stream(file, Length1=len(file)),
        )
        glyphs = pdf.add(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<</Registry (Adobe)/Ordering (Identity)/Supplement 0>>",
            FontDescriptor=descriptor,
            W=[0, [used.widths[index] for index, _ in used.codes]],
            CIDToGIDMap=pdf.stream(struct.pack(f">{len(used.codes)}H", *(new_index[i] for i, _ in used.codes))),
        )
        # A glyph that stands for nothing is given an invisible joiner, or viewers would copy its code as a letter.
        pairs = [
            f"<{code:04x}> <{(text or chr(0x2060)).encode('utf-16-be').hex()}>\n"
            for (_, text), code in used.codes.items()
        ]
        chunks = (pairs[start : start + 100] for start in range(1, len(pairs), 100))
        cmap = _CMAP.format("".join(f"{len(chunk)} beginbfchar\n{''.join(chunk)}endbfchar\n" for chunk in chunks))
        return pdf.add(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=[glyphs],
            ToUnicode=pdf.stream(cmap.encode()),
        )


def _described(metrics: FontMetrics) -> dict[str, Any]:
    # Symbolic means only that the glyphs are not picked by their Latin names.
    style = _FIXED_PITCH * metrics.fixed_pitch | _SERIF * metrics.serif | _ITALIC * bool(metrics.italic_angle)
    return {
        "Flags": _SYMBOLIC | style,
        "FontBBox": metrics.box,
        "ItalicAngle": metrics.italic_angle,
        "Ascent": metrics.ascent,
        "Descent": metrics.descent,
        "CapHeight": metrics.cap_height,
        # TrueType does not record the thickness of stems. This is the customary estimate.
        "StemV": 50 + round((metrics.weight / 65) ** 2),
    }
