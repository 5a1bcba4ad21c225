"""What an Excel workbook's cells share: their styles and their strings."""

import re
from dataclasses import dataclass

from referee.tables.grid import check_size
from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis
from referee.tables.workbooks.lost_looks import font_marks

PartialRun = tuple[str, Emphasis | None]
"""None stands for the cell's own font."""

_BUILT_IN = {
    0: "", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm",
    21: "h:mm:ss", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"', 43: '#,##0.00;(#,##0.00);"-"', 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0",
    48: "##0.0E+0", 49: "@",
}  # fmt: skip
# What these show depends on the computer that opens the file.
_REGIONAL_DATES = dict.fromkeys((14, *range(27, 32), 34, 35, 36, *range(50, 59)), "yyyy-mm-dd")
_REGIONAL_DATES |= {22: "yyyy-mm-dd hh:mm", 32: "h:mm", 33: "h:mm:ss"}
_FONT_TAGS = {"b": "b", "i": "i", "u": "u", "strike": "s"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}
_FIGURES_ONLY = re.compile(r"0{1,20}(\.0{1,15})?(\\? ?%)?")
_LINK_STYLES = ("8", "9")
_ESCAPE = re.compile("_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")


@dataclass(frozen=True, slots=True)
class CellStyle:
    """`code` is the number format: empty for General, None if the file only numbers one that is not known here.

    `is_in_plain_text` lets 50%, 007 and 1.50 read as they would from a CSV file. Records' fingerprints depend on it.
    """

    code: str | None = ""
    emphasis: Emphasis = NO_EMPHASIS
    is_regional: bool = False
    is_in_plain_text: bool = False
    is_indented: bool = False


def read_styles(parts: Archive, part: str) -> list[CellStyle]:
    codes: dict[int, str] = {}
    fonts: list[Emphasis] = []
    formats: list[dict[str, str]] = []
    links: set[str] = set()
    inside: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        section = inside[1] if len(inside) > 1 else ""
        inside.append(tag)
        if section == "numFmts" and tag == "numFmt":
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif section == "fonts" and tag == "font":
            fonts.append(NO_EMPHASIS)
        elif section == "fonts" and fonts:
            fonts[-1] |= _font_emphasis(tag, attributes)
        elif section == "cellXfs" and tag == "xf":
            formats.append(attributes)
        elif section == "cellXfs" and tag == "alignment" and formats:
            formats[-1] = attributes | formats[-1]
        elif tag == "cellStyle" and attributes.get("builtinId") in _LINK_STYLES:
            links.add(attributes.get("xfId", ""))

    def end(tag: str) -> None:
        inside.pop()

    def style(attributes: dict[str, str]) -> CellStyle:
        number, font = int(attributes.get("numFmtId") or 0), int(attributes.get("fontId") or 0)
        emphasis = fonts[font] if 0 <= font < len(fonts) else NO_EMPHASIS
        code = codes.get(number, _BUILT_IN.get(number, _REGIONAL_DATES.get(number)))
        return CellStyle(
            "" if code and code.lower() in ("general", "@") else code,
            emphasis - {"u"} if attributes.get("xfId") in links else emphasis,
            number in _REGIONAL_DATES and number not in codes,
            bool(_FIGURES_ONLY.fullmatch(code or "")) and (number != 1 or number in codes),
            attributes.get("indent", "0") != "0",
        )

    parts.walk(part, start, end)
    return list(map(style, formats))


class RichTextReader:
    """Follows the elements of one string after another, shared or inline."""

    def __init__(self) -> None:
        self._runs: list[PartialRun] = []
        self._emphasis: Emphasis | None = None
        self._in_text = self._in_reading_aid = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "t":
            if not self._in_reading_aid:
                self._in_text = True
                self._runs.append(("", self._emphasis))
        elif tag == "rPr":
            self._emphasis = NO_EMPHASIS
        elif tag == "rPh":
            self._in_reading_aid = True
        elif self._emphasis is not None:
            self._emphasis |= _font_emphasis(tag, attributes)

    def text(self, characters: str) -> None:
        if self._in_text and self._runs:
            self._runs[-1] = self._runs[-1][0] + characters, self._emphasis

    def end(self, tag: str) -> None:
        self._in_text = False
        if tag == "r":
            self._emphasis = None
        elif tag == "rPh":
            self._in_reading_aid = False

    def take(self) -> str | list[PartialRun]:
        """The string just read: mere text, unless some of it has a font of its own."""
        runs, self._runs = self._runs, []
        if len(runs) == 1 and runs[0][1] is None:
            return unescaped(runs[0][0])
        return [(unescaped(text), emphasis) for text, emphasis in runs]


def read_strings(parts: Archive, part: str) -> list[str | list[PartialRun]]:
    strings: list[str | list[PartialRun]] = []
    reader = RichTextReader()

    def end(tag: str) -> None:
        reader.end(tag)
        if tag == "si":
            strings.append(reader.take())

    parts.walk(part, reader.start, end, reader.text)
    check_size(parts.file, cells=len(strings))
    return strings


def unescaped(text: str) -> str:
    """Excel writes a character that XML cannot hold as `_x000D_`."""
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _font_emphasis(tag: str, attributes: dict[str, str]) -> Emphasis:
    value = attributes.get("val", "")
    if tag in ("name", "rFont", "charset"):
        return font_marks(value, has_own_alphabet=(tag, value) == ("charset", "2"))
    found = _POSITIONS.get(value) if tag == "vertAlign" else _FONT_TAGS.get(tag)
    return frozenset((found,)) if found and value not in ("0", "false", "none") else NO_EMPHASIS
