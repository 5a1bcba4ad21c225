"""Other people's PDFs and SVGs."""

import re
from contextlib import suppress

import pnp
from pnp.model.option_types import OptionError
from pnp.model.page_lists import page_numbers
from tests.fuzz.damage import NUMBERS, soup, spoiled, spoiled_bytes, spoiled_xml
from tests.support.pdfs import card_pdf, grid_pdf, raw_pdf, stream

PAGE = "/CropBox[5 5 175 247]/Rotate 90/UserUnit 1/Contents[4 0 R]/Annots[8 0 R]/Group<</S/Transparency/CS/DeviceRGB>>"
PAGE += "/Resources<</Font<</F 5 0 R>>/XObject<</X 6 0 R/I 7 0 R>>/ExtGState<</G<</ca 0.5>>>>/Properties<</L 9 0 R>>>>"
OBJECTS = [
    ("/G gs 0 0 90 90 re f /OC/L BDC BT/F 9 Tf 20 99 Td(Card)Tj ET EMC /X Do 50 0 0 50 9 9 cm/I Do", ""),
    (None, "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"),
    ("1 0 0 rg 9 9 20 20 re f", "/Subtype/Form/BBox[0 0 99 99]/Matrix[1 0 0 1 0 0]/OC 9 0 R/Resources<<>>"),
    ("00ff00ff>", "/Subtype/Image/Width 2/Height 2/BitsPerComponent 8/ColorSpace/DeviceGray/Filter[/ASCIIHexDecode]"),
    (None, "<</Type/Annot/Subtype/Stamp/F 4/Rect[9 9 60 60]/AS/On/AP<</N<</On 6 0 R>>>>>>"),
    (None, "<</Type/OCG/Name(Layer)>>"),
]
PDF_WORDS = [" null ", " true ", "[]", "<<>>", "(x)", "/X", "/FlateDecode", *(f" {n} 0 R " for n in range(1, 11))]
PDF_WORDS += ["/Annots", "/TrimBox[0 0 1 1]", "/BleedBox", "/Kids", "/Parent", "/SMask", "/DecodeParms", "/Filter"]
PAGE_LISTS = ["1", "2", "3", "-", ",", " ", "odd", "even", "all", "–", ";", *NUMBERS]
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40mm" height="30mm"
 viewBox="0 0 100 80" preserveAspectRatio="xMidYMid meet"><style>
:root{--a:#c33} .a,#b>rect:first-child{fill:var(--a,red);
 stroke:hsl(120 50% 40% / .5) !important;stroke-width:calc(1px + 2px)} @media print{circle{fill:oklch(60% .1 200)}}
 g rect:not(.c):nth-child(2n+1){opacity:.5;transform:rotate(5deg)} [id^=b]{font:bold 9px serif}</style>
<linearGradient id="g" x1="0" y1="0" x2="100%" y2="1" gradientTransform="rotate(20)" spreadMethod="pad">
<stop offset="0" stop-color="rgb(1,2,3)"/>
<stop offset="60%" style="stop-color:currentColor;stop-opacity:1"/></linearGradient>
<radialGradient id="r" xlink:href="#g" cx="50" cy="40" r="30" fx="45" fy="40" gradientUnits="userSpaceOnUse"/>
<g id="b" color="teal" transform="scale(1)"><rect class="a" width="30" height="20" rx="2"/>
<rect x="40" width="30" height="20" fill="url(#g)"/><circle cx="20" cy="50" r="12"/>
<path d="M40 30h40v30a9 9 0 0 1-20 5z" style="fill:url(#r) blue;stroke-dasharray:2 1"/></g>
<use href="#b" x="5"/></svg>"""
CSS_WORDS = [
    "var(--a)",
    "--a:var(--a);",
    "inherit",
    "none",
    "url(#g)",
    "url(#r)",
    "#r",
    "#b",
    "@import",
    "@layer x{",
    "}",
]
CSS_WORDS += [
    "color-mix(in srgb,red,blue)",
    "::before",
    ":is(",
    ":has(*)",
    "*",
    "em",
    "%",
    "reflect",
    "/*",
    "\\",
    "svg|",
]


def pdfs(folder):
    whole = [card_pdf("One", "Two", "Three"), grid_pdf([["A"] * 9, ["B"] * 4])]

    def by_hand(random):
        parts = [PAGE, "/MediaBox[0 0 180 252]", "/OCProperties<</OCGs[9 0 R]/D<</BaseState/ON/OFF[9 0 R]>>>>"]
        parts += [each for pair in OBJECTS for each in pair]
        at = random.choice([0, 0, 0, *(n for n, part in enumerate(parts) if part)])
        values = list(re.finditer(r"\d+ 0 R|\[[^][]*\]|<<[^<>]*>>|(?<= )[\d.]+|/\w+", parts[at]))
        if values and random.random() < 0.6:
            found, new = random.choice(values), random.choice(random.choice((PDF_WORDS, NUMBERS)))
            parts[at] = parts[at][: found.start()] + new + parts[at][found.end() :]
        else:
            parts[at] = spoiled(random, parts[at], PDF_WORDS)
        page, tree, catalog, *rest = (part and part.encode("latin-1", "ignore").decode("latin-1") for part in parts)
        pairs = zip(rest[::2], rest[1::2], strict=True)
        objects = [entries if data is None else stream(data, entries) for data, entries in pairs]
        return raw_pdf(page, *objects, tree=tree, catalog=catalog)

    def case(random):
        for _ in range(20):
            with suppress(ValueError):
                assert all(page > 0 for page in page_numbers(soup(random, PAGE_LISTS, 5), 9))
        data = by_hand(random) if random.random() < 0.75 else spoiled_bytes(random, random.choice(whole))
        (folder / "cards.pdf").write_bytes(data)
        pages = {random.choice(("pages", "back_pages")): soup(random, PAGE_LISTS[:11], 3)}
        options = random.choice([{}] * 6 + [pages, pages, {"grid": "3x3"}, {"bleed": 2}, {"ink": "grey"}])
        with suppress(OptionError):
            pnp.build(folder / "cards.pdf", out=folder / "out", **options)

    return case


def svgs(folder):
    (folder / "cards.csv").write_text("name,picture\nOne,a.svg\n")

    def case(random):
        (folder / "a.svg").write_text(spoiled_xml(random, SVG, CSS_WORDS), "utf-8")
        pnp.build(folder / "cards.csv", out=folder / "out", ink=random.choice(("colour", "colour", "grey", "low")))

    return case
