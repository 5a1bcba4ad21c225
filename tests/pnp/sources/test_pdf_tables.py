"""Cards that a word processor laid out as a table, which begins at the margin and is seldom centred."""

import io
import re
from functools import partial
from itertools import product

import pytest
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from referee.base.faults import FaultError
from tests.support.pdfs import build_pdf, raw_pdf, stream

WORDS = ["because", "friend", "people", "school", "would", "should", "could", "every"]
WIDTH, HEIGHT = 85, 55


def table_pdf(*pages, lines="solid", tops=(20, 20)):
    """Two across and four down, 15 mm from the left."""
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for words, top in zip(pages, tops, strict=False):
        canvas.setDash([2, 1] if lines == "dashed" else [])
        canvas.setFont("Helvetica", 20)
        xs, ys = [(15 + n * WIDTH) * mm for n in range(3)], [A4[1] - (top + n * HEIGHT) * mm for n in range(5)]
        if lines:
            canvas.grid(xs, ys)
        for number, word in enumerate(words):
            canvas.drawCentredString(xs[number % 2] + WIDTH / 2 * mm, ys[number // 2] - HEIGHT / 2 * mm - 5, word)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.fixture
def build(tmp_path):
    return partial(build_pdf, tmp_path)


def advised(printed):
    (warning,) = printed.warnings
    return dict(re.findall(r"--(grid|size|corner) (\S+)", warning.remedy))


@pytest.mark.parametrize(
    ("lines", "size"), [("solid", "85x55"), ("dashed", "85x55"), ("", "105x74"), ("", None), ("solid", None)]
)
def test_a_table_that_is_cut_wrongly_is_told_the_options_that_cut_it_rightly(build, lines, size):
    data = table_pdf(WORDS, lines=lines)
    options = advised(build(data, grid="2x4", **({"size": size} if size else {})))
    assert [float(side) for side in options["corner"].split(",")] == pytest.approx([15, 20], abs=1.5)
    printed = build(data, **options)
    assert ([printed.text_of(card) for card in printed.fronts()], printed.warnings) == (WORDS, [])


def test_short_answers_with_the_fronts_own_margins_are_cut_along_their_lines(build):
    data = table_pdf(WORDS, list("21436587"))
    printed = build(data, pages="1", back_pages="2", grid="2x4", size="85x55", corner="15,20")
    assert ([printed.text_of(card) for card in printed.backs()], printed.warnings) == (list("12345678"), [])
    for back in printed.backs():
        image = printed.image_of(back, 100).convert("L")
        left, _, right, _ = image.crop((8, 8, image.width - 8, image.height - 8)).point(lambda x: x < 128).getbbox()
        assert right - left < 30


def test_a_page_whose_table_begins_lower_is_to_be_printed_apart(build):
    printed = build(table_pdf(WORDS, WORDS, tops=(20, 32)), grid="2x4", size="85x55", corner="15,20")
    assert [(fault.value, "--pages 2" in fault.remedy) for fault in printed.warnings] == [("2", True)]


@pytest.mark.parametrize("lines", ["solid", ""])
def test_a_grid_that_leaves_out_a_row_is_told(build, lines):
    printed = build(table_pdf(WORDS, lines=lines), grid="2x3", size="85x55", corner="15,20")
    assert len(printed.warnings) == 1
    assert not lines or advised(printed)["grid"] == "2x4"


def test_framed_cards_with_long_lines_of_words_are_measured(build):
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for x, y in product((17, 108), (23, 109, 195)):
        canvas.roundRect(x * mm, y * mm, 85 * mm, 80 * mm, 5 * mm)
        canvas.setFont("Helvetica-Bold", 11)
        canvas.drawCentredString((x + 42.5) * mm, (y + 37) * mm, "Remember some common summer names")
    canvas.save()
    options = advised(build(file.getvalue(), grid="2x3"))
    assert [float(side) for side in options["size"].split("x")] == pytest.approx([85, 80], abs=1)


@pytest.mark.parametrize("times", [1, 5], ids=["far off", "past any number"])
def test_letters_that_lie_off_the_page_do_not_stop_its_measuring(build, times):
    content = (
        f"BT /F 12 Tf 140 700 Td (Fox) Tj ET {'2000000000 0 0 2000000000 9 9 cm ' * times} BT /F 12 Tf (Owl) Tj ET"
    )
    page = "/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    data = raw_pdf(page, stream(content), tree="/MediaBox[0 0 595 842]")
    with pytest.raises(FaultError, match="--grid"):
        build(data)
    printed = build(data, grid="2x4", size="85x55")
    assert "Fox" in printed.text_of(printed.fronts()[0])
