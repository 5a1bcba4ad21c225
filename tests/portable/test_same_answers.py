"""The file's Python is trimmed, and lacks parts of the usual one. Neither may change what it does."""

import io

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfWriter

from tests.support import portable_work as work
from tests.support.editor import picture_file
from tests.support.fonts import variable_font
from tests.support.pdfs import card_pdf
from tests.support.portable_browsers import Chromium
from tests.support.python_inside import call_inside, with_a_way_in
from tests.support.workbooks import ods, xlsx


@pytest.fixture(scope="module")
def inside(portable_file, playwright, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inside")
    browser = Chromium(folder, playwright)
    browser.open(with_a_way_in(portable_file, folder).as_uri())
    browser.ask("own-games")
    yield lambda function, *arguments: call_inside(browser, function, *arguments)
    browser.close()


def locked(algorithm, password=""):
    writer, file = PdfWriter(clone_from=io.BytesIO(card_pdf("secret"))), io.BytesIO()
    writer.encrypt(password, "owner", algorithm=algorithm)
    writer.write(file)
    return "a.pdf", {"a.pdf": file.getvalue()}


def table(*texts, encoding="utf-8", **others):
    rows = "".join(f"Card {number};{text}\n" for number, text in enumerate(texts))
    return "a.csv", {"a.csv": f"Name;Text\n{rows}".encode(encoding), **others}


def postscript_kit():
    pen = T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    pen.curveTo((0, 700), (500, 700), (500, 0))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "hump"])
    builder.setupCharacterMap({ord("山"): "hump"})
    builder.setupCFF("Hump", {}, dict.fromkeys((".notdef", "hump"), pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "hump"), (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Hump", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(font := io.BytesIO())
    settings = b'title = "Hill"\n[fonts]\nfallback = ["hump.otf"]\n[[part]]\nname = "hills"\nkind = "deck"\n'
    files = {"templates/hill/game.toml": settings, "fonts/hump.otf": font.getvalue()}
    return "hill", files | {"cards.csv": "Game,Name\nhill,山\n".encode()}, True


DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>path { fill: oklch(60% 0.2 140) }</style>
<path d="M1 1C9 0 9 9 1 8A3 3 0 0 1 1 1z"/></svg>"""
ROWS = [["Name", "Text"], ["Frog", "Jumps."]]
SOURCES = {
    "scripts": lambda: table("שלום (abc) 12", "مرحبا", "ภาษาไทยเป็นภาษาที่สวยงาม " * 4, "नमस्ते ***Ελλάδα***"),
    "formulas and icons": lambda: table(r"$\frac{\sqrt{x}}{2} \text{cm}$", ":fish: & <b>"),
    "an old encoding": lambda: table(*["Лягушка прыгает в пруд, а тритон прячется."] * 3, encoding="cp1251"),
    "a drawing": lambda: ("a.csv", {"a.csv": b"Name,Picture\nLeaf,leaf.svg\n", "leaf.svg": DRAWING}),
    "xlsx": lambda: ("a.xlsx", {"a.xlsx": xlsx({"Cards": ROWS})}),
    "ods": lambda: ("a.ods", {"a.ods": ods(ROWS)}),
    "a PostScript font": postscript_kit,
    "RC4": lambda: locked("RC4-128"),
    "AES-128": lambda: locked("AES-128"),
    "AES-256": lambda: locked("AES-256"),
}


def pixels(pdf):
    assert isinstance(pdf, bytes), pdf
    return [page.render(scale=1.5).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]


@pytest.mark.parametrize("name", SOURCES)
def test_what_needs_a_rarely_used_library_prints_alike(inside, name):
    source = SOURCES[name]()
    is_alike = pixels(inside(work.built, *source)) == pixels(work.built(*source))
    assert is_alike


def test_a_pdf_with_a_password_is_refused_alike(inside):
    source = locked("AES-256", "pupil")
    assert inside(work.built, *source) == work.built(*source)
    assert "locked" in work.built(*source)[0]


def test_dates_are_written_alike_in_every_language(inside):
    assert inside(work.dates_in_every_language) == work.dates_in_every_language()


def test_work_that_was_done_as_the_file_was_made_is_found_inside(inside):
    names = work.names_of_work_done()
    assert all(names.values())
    assert inside(work.names_of_work_done) == names


def test_every_route_answers(inside):
    statuses = inside(work.every_route, variable_font("山"), picture_file("red"))
    # The shell holds the pages' own files.
    assert {route for route, status in statuses.items() if status != 200} == {"static", "page", "play.page"}


def test_only_the_terminals_modules_cannot_be_imported(inside):
    assert set(inside(work.modules_that_fail).values()) == {"typer", "pnp.cli", "referee.cli"}


def test_the_budget_of_memory_holds(inside):
    assert "MB of memory" in inside(work.memory_is_counted)


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("{% macro again(n) %}{{ again(n + 1) }}{% endmacro %}{{ again(0) }}", "too much work"),
        ("{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}", "too much work"),
        ("<svg>" + "<g>" * 5000 + "</g>" * 5000 + "</svg>", "deep"),
    ],
    ids=["macro", "brackets", "groups"],
)
def test_what_is_nested_too_deep_is_refused_and_python_goes_on(inside, template, told):
    settings = b'title = "Deep"\n[[part]]\nname = "cards"\nkind = "deck"\nfront = "deep.svg.j2"\n'
    files = {"templates/deep/game.toml": settings, "templates/deep/deep.svg.j2": template.encode()}
    source = "deep", files | {"cards.csv": b"Game,Name\ndeep,Well\n"}, True
    assert inside(work.built, *source) == work.built(*source)
    assert told in work.built(*source)[0]
