"""Whole tables: workbooks with formatting and pictures, and the lists that other programs export."""

import re

import pnp
from pnp.model.options import TableOptions
from pnp.sources.table_game import table_game
from pnp.text.markup import plain
from referee.kit import Kit
from tests.fuzz.cells import MARKUP
from tests.fuzz.damage import soup, spoiled, spoiled_bytes, spoiled_xml
from tests.support.kits import picture
from tests.support.layout_samples import LAYOUTS
from tests.support.picture_books import BLUE, GREEN, RED, picture_book
from tests.support.workbooks import ods
from tests.support.zips import unzipped, zipped

ROWS = [["Name", "Text", "Picture", "Value"], *([f"Word{n}x", f"Sense{n}x", "", n] for n in range(4))]
ODS_STYLES = (
    '<office:automatic-styles><style:style style:name="T1" style:family="text"><style:text-properties '
    'fo:font-weight="bold" style:text-position="super 58%"/></style:style><style:style style:name="ro1" '
    'style:family="table-row"><style:table-row-properties style:row-height="2cm"/></style:style>'
    "</office:automatic-styles>"
)
ODS_PICTURE = (
    '<table:table-cell table:number-rows-spanned="1"><draw:frame table:end-cell-address="Sheet1.C2" svg:x="0.1cm" '
    'svg:y="1mm" svg:width="1.5cm" svg:height="0.4in" draw:transform="rotate (0.5) translate (1cm 1cm)">'
    '<draw:image xlink:href="Pictures/a.png"/></draw:frame></table:table-cell>'
)
ODS_TEXT = (
    '<table:table-cell><text:p>x<text:span text:style-name="T1">2</text:span><text:s text:c="3"/>y<text:line-break/>'
    "</text:p></table:table-cell>"
)
ANKI = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
# Each is what comes first, and then a row.
LISTS = [
    (ANKI, "g{n}\tBasic\tFrench::Verbs\t<b>{0}</b>\t{1}<br>[sound:a.mp3]\tverb easy\n"),
    (ANKI, 'g{n}\tCloze\tBio\t"{0} {{{{c1::cell::hint}}}} {{{{c2::\\(x^2\\)}}}}"\t{1}\t\n'),
    ("#separator:Semicolon\n#columns:Front;Back\n", "{0};{1}\n"),
    ("", "{0}\t{1}\n"),
    ("", "{0},{1};"),
    ("Week 1\n\n", "{n}. {0} - {1}\n"),
    ("", "{0}: {1}\r\n"),
    ("", "{0}\n{1}\n\n"),
    ("| Term | Meaning |\n|---|---|\n", "| {0} | {1} |\n"),
    ("Here:\n\n| **Word** | Use |\n|:--|--:|\n", "| `{0}` \\| | \\({1}\\) |\n"),
    ("### Terms\n\n", "{n}. **{0}:** {1}\n"),
    ("", "- {0} – {1}\n"),
    ("Quiz\n\n", "{n}. {0}?\nA. {1}\nB. No\nANSWER: A\n\n"),
    ("Here:\n\n", "**Q{n}:** {0}\n**A{n}:** {1}\n\n"),
    ("", "{n}. {0}?\n  a) {1} ✅  b) No\n\nAnswers\n1. B – {1}\n"),
    ("## Groups\n", "- {0}\n  - {1}\n  - two – {0}\n    more\n"),
    ("Week 1,Week 2\n", "{0},{1}\n"),
    ("sep=;\nName;Text;Qty\n", '{0};"{1}";2\n'),
    ("Question,Option A,Option B,Answer,Time limit\n", "{0},{1},No,1,20\n"),
    ("Term,Meaning,,Term,Meaning\n", "{0},one,,{1},two\n"),
    ("Solid,Liquid,Gas\n", "{0},{1},Air{n}\n"),
]
LIST_WORDS = [
    *MARKUP[::5],
    "{{c1::",
    "}}",
    "::",
    "#tags column:",
    "#html:false\n",
    "#columns:",
    "\t",
    " - ",
    " = ",
    "\n",
]


def rich_workbook():
    def change(book, sheet):
        bold, raised = book.add_format({"bold": True}), book.add_format({"font_script": 1, "font_strikeout": True})
        sheet.write_rich_string("B2", "Sense0x ", bold, "bold", raised, "2")
        sheet.write("D2", 0.5, book.add_format({"num_format": '0.0%;[Red]"x"0'}))
        sheet.write("D3", 45000, book.add_format({"num_format": "d mmm yyyy"}))
        sheet.write_formula("D4", "=1+1", None, 2)
        sheet.merge_range("E2:E3", "Both")
        sheet.set_column("G:H", None, bold, {"hidden": True})
        sheet.insert_textbox("J9", "A note")

    over = [("C2", RED), ("C3", GREEN, {"object_position": 2, "x_offset": 9})]
    parts = unzipped(picture_book(ROWS, over, [("C4", BLUE)], change))
    cropped = b'<a:srcRect l="1000" t="2000" r="3000" b="0"/><a:stretch>'
    drawing = parts["xl/drawings/drawing1.xml"].replace(b"<a:stretch>", cropped)
    return parts | {"xl/drawings/drawing1.xml": drawing.replace(b"<a:xfrm>", b'<a:xfrm rot="5400000" flipH="1">')}


def rich_ods():
    parts = unzipped(ods([ROWS[0], ["Word", ODS_TEXT, ODS_PICTURE, 2], *ROWS[1:]]))
    content = parts["content.xml"].decode().replace("<office:body>", f"{ODS_STYLES}<office:body>")
    content = content.replace("<table:table-row>", '<table:table-row table:style-name="ro1">')
    return parts | {"content.xml": content.encode(), "Pictures/a.png": picture(RED)}


def workbooks(folder):
    books = [("book.xlsx", rich_workbook())] * 2 + [("book.ods", rich_ods())]

    def case(random):
        name, parts = random.choice(books)
        read = [each for each in parts if not each.startswith(("docProps", "xl/theme", "mimetype"))]
        part = random.choice(read + [each for each in read if re.search(r"(sheet1|drawing1|content)\.xml$", each)] * 5)
        if random.random() < 0.03:
            data = zipped({each: parts[each] for each in parts if each != part})
        elif part.endswith(".png"):
            data = zipped(parts | {part: spoiled_bytes(random, parts[part])})
        else:
            data = zipped(parts | {part: spoiled_xml(random, parts[part].decode())})
        data = spoiled_bytes(random, data) if random.random() < 0.1 else data
        table_game(data, name, TableOptions(), Kit())
        if random.random() < (0.3 if re.search("drawing|png|content", part) else 0.03):
            (folder / name).write_bytes(data)
            pnp.build(folder / name, out=folder / "out")

    return case


def text_tables(folder):
    def case(random):
        head, row = random.choice(LISTS)
        rows = (row.format(f"Word{n}x", f"Sense{n}x", n=n + 1) for n in range(random.choice((1, 2, 4, 9))))
        text = spoiled(random, head + "".join(rows), LIST_WORDS) + soup(random, LIST_WORDS, 2) * (random.random() < 0.1)
        data = text.encode(random.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace")
        name, layout = random.choice(("list.txt", "list.csv")), random.choice([""] * 20 + LAYOUTS)
        made = table_game(data, name, TableOptions(layout=layout), Kit())
        if not (layout or made.faults or made.remarks):
            cells = [cell for card in made.cards for cell in card.cells.values()]
            kept = " ".join([made.summary, *cells, *map(plain, cells), *made.table.headers.values()])
            lost = [word for word in re.findall(r"(?:Word|Sense)\dx", text) if word not in kept]
            assert not lost or "Left out" in made.summary, f"{lost} lost from {text}"
        if random.random() < 0.05:
            (folder / name).write_bytes(data)
            pnp.build(folder / name, out=folder / "out", layout=layout)

    return case
