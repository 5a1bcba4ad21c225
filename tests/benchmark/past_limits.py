"""Files just past the limits of docs/limits.md, each with its command and some words of its refusal."""

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from referee.base import limits
from tests.support.kits import picture
from tests.support.pdfs import raw_pdf, stream
from tests.support.picture_books import RED, picture_book
from tests.support.workbooks import SHEET, ods, xlsx
from tests.support.zips import unzipped, zipped

ROWS = [["name", "picture"], *([f"Card {n}", ""] for n in range(5))]
DRAWING = "xl/drawings/drawing1.xml"


class Case(NamedTuple):
    name: str
    command: str
    says: str
    files: Callable[[], dict] = dict
    only_warns: bool = False


def of_file(name, file, says, make, flags="", only_warns=False):
    return Case(name, f"pnp build {file} {flags}", says, lambda: {file: make()}, only_warns)


def of_svg(name, says, make):
    def files():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{make()}</svg>'
        return {"a.csv": "name,picture\nOne,a.svg\n", "a.svg": svg}

    return Case(name, "pnp build a.csv", says, files)


def of_record(name, says, head, line, count):
    return Case(name, "referee score a.txt", says, lambda: {"a.txt": head + "".join(map(line, range(count)))})


def cards(texts):
    return "name,text\n" + "".join(f'Card {n},"{text}"\n' for n, text in enumerate(texts))


def padded(book, part, size):
    parts = unzipped(book)
    return zipped(parts | {part: parts[part] + b" " * size})


def crowded(book, count):
    return zipped(unzipped(book) | {f"more/{n}": "" for n in range(count)})


def many_anchors(count):
    parts = unzipped(picture_book(ROWS, [("B2", RED)]))
    anchor = re.search(b"<xdr:twoCellAnchor.*</xdr:twoCellAnchor>", parts[DRAWING])[0]
    return zipped(parts | {DRAWING: parts[DRAWING].replace(anchor, anchor * count)})


def heavy_pictures(count, size):
    parts = unzipped(picture_book(ROWS, [(f"B{n + 2}", (n, 0, 0)) for n in range(count)]))
    return zipped(parts | {name: data.ljust(size, b"\0") for name, data in parts.items() if name.endswith(".png")})


def ods_pictures(count, size=0):
    frame = '<draw:frame svg:width="1cm" svg:height="1cm"><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    book = ods([ROWS[0], ["One", f"<table:table-cell>{frame * count}</table:table-cell>"]])
    return zipped(unzipped(book) | {"Pictures/a.png": picture(RED).ljust(size, b"\0")})


def packed_page(drawing):
    return raw_pdf("/Contents 4 0 R", stream(zlib.compress(drawing), "/Filter/FlateDecode"))


def many_pages(count):
    kids = " ".join(f"{n + 4} 0 R" for n in range(count - 1))
    page = "<</Type/Page/Parent 2 0 R>>"
    return raw_pdf("", *[page] * (count - 1), tree="/MediaBox[0 0 180 252]" + " " * len(kids)).replace(
        b"[3 0 R]/Count 1/MediaBox[0 0 180 252]" + b" " * len(kids),
        f"[3 0 R {kids}]/Count 1/MediaBox[0 0 180 252]".encode(),
    )


def with_resource(*objects):
    page = "/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>"
    return raw_pdf(page, stream("180 0 0 252 0 0 cm/X Do"), *objects)


def many_values(count):
    lists = [f"[{'0 ' * 10_000}]"] * (count // 10_000 + 1)
    colours = " ".join(f"{n + 6} 0 R" for n in range(len(lists)))
    return with_resource(
        stream("/C cs", f"/Subtype/Form/BBox[0 0 1 1]/Resources<</ColorSpace<</C[{colours}]>>>>"), *lists
    )


def slow_page():
    drawing = zlib.compress(b"/G gs " + b"0 0 m 595 9 l 590 842 l f " * 200_000)
    page = "/Contents 4 0 R/Resources<</ExtGState<</G<</ca 0.5/BM/Hue>>>>>>"
    return raw_pdf(page, stream(drawing, "/Filter/FlateDecode"), tree="/MediaBox[0 0 595 842]")


def race(side):
    toml = 'players = 2\n[referee]\nfamily = "race"\n[[part]]\nkind = "board"\n'
    board = ",".join(map(str, range(1, side + 1)))
    return {"cards.csv": "game,id\n", "templates/mine/game.toml": toml, "boards/mine.csv": board}


HUGE_IMAGE = "/Subtype/Image/Width 12248/Height 12248/BitsPerComponent 1/ColorSpace/DeviceGray"
NESTED = "/Subtype/Form/BBox[0 0 1 1]/Resources<</ColorSpace<</C" + "[" * 101 + "]" * 101 + ">>>>"
CLOZES = "".join(f"{{{{c{n}::a}}}} " for n in range(1, 501))
SLOW_FORMULA = r"\left(" * 6 + "x+%d" + r"\right)" * 6

CASES = [
    of_file(
        "xlsx: unpacked size",
        "a.xlsx",
        "60 MB",
        lambda: padded(xlsx({"S": ROWS}), SHEET, limits.WORKBOOK_UNPACKED_BYTES),
    ),
    of_file(
        "ods: unpacked size", "a.ods", "60 MB", lambda: padded(ods(ROWS), "content.xml", limits.WORKBOOK_UNPACKED_BYTES)
    ),
    of_file("xlsx: files inside", "a.xlsx", "10,000 files", lambda: crowded(xlsx({"S": ROWS}), 10_000)),
    of_file("xlsx: 50 MB of empty files", "a.xlsx", "10,000 files", lambda: crowded(xlsx({"S": ROWS}), 450_000)),
    of_file("xlsx: pictures", "a.xlsx", "5,000 pictures", lambda: many_anchors(limits.WORKBOOK_PICTURES + 1)),
    of_file("xlsx: 50 MB of anchors", "a.xlsx", "5,000 pictures", lambda: many_anchors(55_000)),
    of_file("ods: pictures", "a.ods", "5,000 pictures", lambda: ods_pictures(limits.WORKBOOK_PICTURES + 1)),
    of_file("xlsx: one picture's size", "a.xlsx", "50 MB for one", lambda: heavy_pictures(1, limits.FILE_BYTES + 1)),
    of_file("ods: one picture's size", "a.ods", "50 MB for one", lambda: ods_pictures(1, limits.FILE_BYTES + 1)),
    of_file(
        "xlsx: all pictures' size",
        "a.xlsx",
        "200 MB",
        lambda: heavy_pictures(5, limits.WORKBOOK_PICTURE_BYTES // 5 + 1),
    ),
    of_file(
        "xlsx: a picture's pixels",
        "a.xlsx",
        "80,000,000 pixels",
        lambda: picture_book(ROWS, inside=[("B2", picture(0, (8945, 8945), mode="1"))]),
        only_warns=True,
    ),
    of_file("formula: length", "a.csv", "500 characters", lambda: cards(["$" + "x +" * 166 + "1^2$"]), only_warns=True),
    of_file(
        "formula: depth",
        "a.csv",
        "too deeply",
        lambda: cards(["$" + r"\left( " * 12 + "x" + r" \right)" * 12 + "$"]),
        only_warns=True,
    ),
    of_file(
        "formula: a table of them", "a.csv", "5,000 different", lambda: cards(f"$x^{{{n}}}$" for n in range(5_001))
    ),
    of_file(
        "formula: full cells of them",
        "a.csv",
        "5,000 different",
        lambda: cards(" ".join(f"$x^{{{n}}}_{{{m}}}$" for m in range(500)) for n in range(1_000)),
    ),
    of_file(
        "formula: slow on every card",
        "a.csv",
        "too much work",
        lambda: cards(f"${SLOW_FORMULA % n}$" for n in range(2_000)),
    ),
    of_file(
        "anki: cloze cards", "a.txt", "50,000", lambda: "#separator:tab\n#html:true\n" + f"{CLOZES}\tExtra\n" * 101
    ),
    of_file("list: rows on one line", "a.txt", "50,000", lambda: "".join(f"word{n},sense{n};" for n in range(50_100))),
    of_file("bingo: words", "a.csv", "2000", lambda: cards(f"Clue {n}" for n in range(2_001)), "--as bingo"),
    of_file("pdf: size", "a.pdf", "200 MB", lambda: raw_pdf("").ljust(limits.PDF_BYTES + 1)),
    of_file("pdf: pages", "a.pdf", "2,000 pages", lambda: many_pages(limits.PDF_PAGES + 1)),
    of_file("pdf: page list", "a.pdf", "page", lambda: raw_pdf(""), "--pages 1-999999"),
    of_file("pdf: nesting", "a.pdf", "100 deep", lambda: with_resource(stream("/C cs", NESTED))),
    of_file("pdf: values", "a.pdf", "a.pdf", lambda: many_values(limits.PDF_VALUES)),
    of_file("pdf: drawing on a page", "a.pdf", "20 MB", lambda: packed_page(b" " * (limits.PDF_PAGE_BYTES + 1))),
    of_file("pdf: unpacked size", "a.pdf", "MB", lambda: packed_page(b" " * (limits.PDF_STREAM_BYTES + 1))),
    of_file("pdf: a picture's pixels", "a.pdf", "150,000,000 pixels", lambda: with_resource(stream("", HUGE_IMAGE))),
    of_file("pdf: a page's side", "a.pdf", "5,080 mm", lambda: raw_pdf("/MediaBox[0 0 14403 99]")),
    of_file("pdf: time to draw a page", "a.pdf", "seconds", slow_page, "--grid 3x3"),
    of_svg("svg: shapes, with CSS", "200,000 shapes", lambda: "<style>g{fill:red}</style>" + "<g/>" * limits.SHAPES),
    of_svg(
        "svg: CSS rules times shapes",
        "style sheets",
        lambda: "<style>" + "g~g g,*{fill:red}" * 9_000 + "</style>" + "<g/>" * 9_000,
    ),
    of_svg(
        "svg: one endless selector", "style sheets", lambda: "<style>a" + "~g" * 9 + "{fill:red}</style>" + "<g/>" * 99
    ),
    Case("race: a board's side", "pnp build mine", "100 each way", lambda: race(limits.BOARD_SIDE + 1)),
    Case("class: sets", "pnp build bacttle --sets 100", "99"),
    Case("class: tables", "referee score evolution --tables 101", "100"),
    of_record("class: tables in a sheet", "100", "class evolution\n", lambda _: "tables 101\n", 1),
    of_record(
        "class: lines in a sheet",
        "100,000 lines",
        "class evolution\ntables 100\n",
        lambda n: f"table {n % 100 + 1} players {n % 3 + 2}\n",
        limits.RECORD_LINES,
    ),
    of_record(
        "score pad: lines",
        "100,000 lines",
        "game tally\nplayers A B\n",
        lambda n: "round\n" if n % 2 else "A +1\n",
        limits.RECORD_LINES,
    ),
    of_record("score pad: players", "players", "game tally\nplayers A B\n", lambda n: f"player P{n}x\n", 90_000),
]
