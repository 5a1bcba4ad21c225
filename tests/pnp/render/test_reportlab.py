"""What pnp/render/pdf_file.py relies on in ReportLab. Run these before raising its version in pyproject.toml."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

import pnp
from pnp.model.shapes import Paint, Shape, rectangle
from pnp.render.pdf import Bookmark, write_pdf
from pnp.render.pdf_file import PdfFile
from pnp.sheets.pages import Page
from tests.support.prints import run_pnp, write_kit

CHANGED = "ReportLab has changed {}, which pnp/render/pdf_file.py relies on."
# The symbols come from fonts of their own, one of which is redrawn.
TABLE = "name,text\nFrog,Hops **far** ♞\nЖаба,*Sits* still ∑\n"


@pytest.mark.parametrize(
    "name",
    [
        "_make_preamble",
        "_preamble",
        "_doc.Reference",
        "_doc.updateSignature",
        "_doc.idToObject",
        "_doc.Pages.__getitem__",
        "_doc.info.format",
        "_doc.info.title",
        "_doc.info.producer",
    ],
)
def test_the_canvas_has_the_private_parts_that_we_use(name):
    part = Canvas(None)
    for step in name.split("."):
        assert hasattr(part, step), CHANGED.format(f"Canvas.{name}")
        part = getattr(part, step)


def test_our_objects_reach_the_file_as_given_and_nothing_else_does():
    file = PdfFile("Pond", "en", {})
    resources = file.add()
    file.add_page(100, 50.5, Contents=file.stream(b"0 0 9 9 re f"), Resources=resources, Group={"S": "/Transparency"})
    file.update(resources, ExtGState={"G0": {"ca": 0.25}})
    data = file.finish()
    reader = PdfReader(io.BytesIO(data), strict=True)
    [page] = reader.pages
    keys = {"/Type", "/Parent", "/MediaBox", "/Contents", "/Resources", "/Group"}
    assert set(page) == keys, CHANGED.format("PDFPage.__NoDefault__")
    assert list(page.mediabox) == [0, 0, 100, 50.5], CHANGED.format("PDFPage.MediaBox")
    assert page["/Contents"].get_data() == b"0 0 9 9 re f", CHANGED.format("PDFStream or PDFPage.Contents")
    assert page["/Resources"] == {"/ExtGState": {"/G0": {"/ca": 0.25}}}, CHANGED.format("PDFDocument.idToObject")
    assert reader.metadata == {"/Title": "Pond", "/Producer": "pnp-toolkit"}, CHANGED.format("PDFInfo.format")
    assert b"Helvetica" not in data, CHANGED.format("Canvas._make_preamble")


def test_one_module_reaches_into_the_canvas():
    modules = Path(pnp.__file__).parent.rglob("*.py")
    assert [path.name for path in modules if "._doc\n" in (text := path.read_text("utf-8")) or "._doc." in text] == [
        "pdf_file.py"
    ]


def test_reportlab_is_not_loaded_until_a_pdf_is_written():
    code = "import sys, pnp.cli, pnp.render.png, pnp.pipeline.output_files; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def built(folder):
    result = run_pnp("build", write_kit(folder, {"pond.csv": TABLE}) / "pond.csv", "--out", folder, cwd=folder)
    assert (result.returncode, result.stderr) == (0, "")
    return (folder / "pond.pdf").read_bytes()


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return built(tmp_path_factory.mktemp("usual"))


@pytest.mark.parametrize(
    "variables",
    [
        {"SOURCE_DATE_EPOCH": "1700000000", "TZ": "Asia/Kathmandu", "PYTHONHASHSEED": "1"},
        {"SOURCE_DATE_EPOCH": "yesterday", "RL_invariant": "yes", "PYTHONHASHSEED": "2"},
        {"RL_defaultPageSize": "postcard"},
        {"RL_pdfMultiLine": "1", "RL_pdfComments": "1", "RL_pageCompression": "0", "RL_documentLang": "de"},
        {"RL_decimalSymbol": ",", "RL_canvas_basefontname": "Courier", "RL_std14Embed": "1", "RL_useA85": "0"},
    ],
    ids=" ".join,
)
def test_the_environment_does_not_change_a_byte(usual, tmp_path, monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert built(tmp_path) == usual


def test_a_users_reportlab_settings_do_not_change_a_byte(usual, tmp_path, monkeypatch):
    write_kit(tmp_path, {".reportlab_settings": "pdfMultiLine = pdfComments = 1\ncanvas_baseColor = (1, 0, 0)\n"})
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert built(tmp_path) == usual


def squares(count):
    pages = [Page(50, 50, [Shape(rectangle(0, 0, side + 1, 9), Paint(fill_opacity=0.5))]) for side in range(count)]
    return write_pdf(pages, bookmarks=[Bookmark("Last", count - 1)])


def test_threads_write_what_one_alone_would():
    counts = range(1, 40)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(squares, counts)) == list(map(squares, counts))


def test_different_files_have_different_identifiers():
    one, other = (PdfReader(io.BytesIO(squares(count))).trailer["/ID"] for count in (1, 2))
    assert one != other
