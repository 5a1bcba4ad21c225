"""Text in a PDF: each font embedded as a subset, with the characters that its glyphs stand for."""

import struct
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


class _Used:
    """A font's codes. One glyph gets a second code where it stands for other characters."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.codes: dict[tuple[int, str], str] = {(0, ""): "0000"}
        self.widths: dict[int, int] = {0: 0}
        self._known: dict[Glyph, str] = {}

    def operands(self, run: Run) -> str:
        try:
            return "".join(map(self._known.__getitem__, run.glyphs))
        except KeyError:
            return "".join([self._known.get(glyph) or self._of_glyph(glyph, run) for glyph in run.glyphs])

    def _of_glyph(self, glyph: Glyph, run: Run) -> str:
        index, text, advance, dx, dy = glyph
        if not (code := self.codes.get((index, text))):
            code = self.codes[index, text] = f"{len(self.codes):04x}"
            self.widths[index] = run.font.shaper.get_glyph_h_advance(index)
        shown = f" {-dx} <{code}>" if dx else f"<{code}>"
        after = f" {back} " if (back := self.widths[index] + dx - advance) else ""
        if dy:
            return f"]TJ {run.rise + dy * run.scale / 1000:.4g} Ts[{shown}]TJ {run.rise} Ts[{after}"
        self._known[glyph] = shown + after
        return shown + after


class PdfFonts:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._fonts: dict[Typeface, _Used] = {}
        # Each word's first font and size, its operands, and its last font and size.
        self._words: dict[Word, tuple[str, str, str]] = {}

    def show(self, words: list[Word]) -> str:
        """The operators for a line, with the font's size left at 1."""
        known = self._words
        out = []
        current = ""
        for word in words:
            first, operands, last = known.get(word) or self._encode(word)
            if first != current:
                out.append(f"]TJ/{first} Tf[" if current else f"/{first} Tf[")
            out.append(operands)
            current = last
        return "".join(out).replace("><", "") + "]TJ\n"

    def _encode(self, word: Word) -> tuple[str, str, str]:
        names: list[str] = []
        operands = []
        for run in word.runs:
            used = self._fonts.get(run.font) or self._fonts.setdefault(run.font, _Used(f"F{len(self._fonts)}"))
            name = f"{used.name} {run.scale}"
            if names and name != names[-1]:
                operands.append(f"]TJ/{name} Tf[")
            names.append(name)
            shown = used.operands(run) if run.glyphs else f" {-round(run.width / run.scale * 1000)} "
            operands.append(f"]TJ {run.rise} Ts[{shown}]TJ 0 Ts[" if run.rise else shown)
        self._words[word] = (names[0], "".join(operands).replace("><", ""), names[-1])
        return self._words[word]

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
            f"<{code}> <{(text or chr(0x2060)).encode('utf-16-be').hex()}>\n" for (_, text), code in used.codes.items()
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
