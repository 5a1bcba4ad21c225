"""Cards that a word processor laid out as a table, which begins at the margin and is seldom centred."""

import io
from functools import partial
from itertools import accumulate, product

import pytest
from pypdf import PdfWriter
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from pnp.render.pixels import page_images
from referee.base.faults import FaultError
from tests.support.pdf_tables import WORDS, are_centred, texts, write
from tests.support.pdfs import advised, build_pdf, raw_pdf, stream
from tests.support.prints import run_pnp

WIDTH, HEIGHT = 85, 55


def table_pdf(*pages, lines="solid", tops=(20, 20), heights=(HEIGHT,) * 4, width=WIDTH, border=False):
    """Two across and as many down as the words need, 15 mm from the left."""
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for words, top in zip(pages, tops, strict=False):
        canvas.setDash([2, 1] if lines == "dashed" else [])
        canvas.setLineWidth(6 if lines == "thick" else 1)
        xs = [(15 + n * width) * mm for n in range(3)]
        ys = [A4[1] - y * mm for y in accumulate((top, *heights[: (len(words) + 1) // 2]))]
        if border:
            canvas.roundRect(7 * mm, 7 * mm, 190 * mm, 283 * mm, 6 * mm)
        if lines:
            canvas.grid(xs, ys)
        for number, word in enumerate(words):
            write(canvas, word, xs[number % 2] / mm + width / 2, (A4[1] - sum(ys[number // 2 :][:2]) / 2) / mm)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.fixture
def build(tmp_path):
    return partial(build_pdf, tmp_path)


@pytest.mark.parametrize("size", [{}, {"size": "85x55"}])
@pytest.mark.parametrize("lines", ["solid", "dashed"])
@pytest.mark.parametrize(("tops", "last"), [((20, 20), 8), ((32, 20), 6), ((20, 45), 2)])
def test_each_page_of_a_ruled_table_is_cut_along_its_own_lines(build, lines, size, tops, last):
    printed = build(table_pdf(WORDS, WORDS[:last], lines=lines, tops=tops), grid="2x4", **size)
    assert (texts(printed), printed.warnings) == (WORDS + WORDS[:last], [])
    assert {(round(card["width"]), round(card["height"])) for card in printed.fronts()} == {(WIDTH, HEIGHT)}
    assert are_centred(printed)


def test_a_page_with_more_rows_than_the_first_loses_none(build):
    printed = build(table_pdf(WORDS[:6], WORDS, tops=(70, 20)), grid="2x3")
    assert (texts(printed), printed.warnings) == (WORDS[:6] + WORDS, [])


def test_a_table_with_thick_lines_is_measured(build):
    printed = build(table_pdf(WORDS, lines="thick"), grid="2x4")
    assert (texts(printed), printed.warnings) == (WORDS, [])


def test_a_row_of_headings_is_asked_about_and_left_out_if_it_is_not_counted(build):
    data = table_pdf(["1", "2", *WORDS[:6]], ["1", "2", *WORDS[6:]], heights=(11, 50, 50, 50))
    printed = build(data, **advised(*build(data, grid="2x4").warnings))
    assert (texts(printed), printed.warnings) == (WORDS, [])


def test_an_answer_key_among_the_cards_is_told(build):
    writer, file = PdfWriter(), io.BytesIO()
    for data in (table_pdf(WORDS), table_pdf(WORDS, heights=(18,) * 4, width=60), table_pdf(WORDS)):
        writer.append(io.BytesIO(data))
    writer.write(file)
    (warning,) = build(file.getvalue(), grid="2x4").warnings
    assert (warning.value, "--pages 1,3." in warning.remedy) == ("2", True)


def test_a_heading_across_the_table_is_no_row_of_cards_and_two_tables_are_both_cut(build):
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for top, words in ((50, WORDS[:4]), (140, WORDS[4:])):
        canvas.grid([x * mm for x in (15, 100, 185)], [A4[1] - (top + y) * mm for y in (0, 35, 70)])
        for number, word in enumerate(words):
            write(canvas, word, 57.5 + number % 2 * 85, top + 17.5 + number // 2 * 35)
    write(canvas, "Name", 40, 35)
    write(canvas, "Date", 140, 35)
    canvas.save()
    printed = build(file.getvalue(), grid="2x4")
    assert (texts(printed), printed.warnings) == (WORDS, [])


def test_a_border_round_the_page_is_no_edge_of_the_cards(build):
    printed = build(table_pdf(WORDS, border=True, width=80), grid="2x4")
    assert (texts(printed), printed.warnings) == (WORDS, [])
    assert {round(card["width"]) for card in printed.fronts()} == {80}


def test_a_page_with_only_one_column_of_the_table_loses_no_card(build):
    writer, file = PdfWriter(), io.BytesIO()
    canvas = Canvas(spilt := io.BytesIO(), pagesize=A4)
    canvas.grid([15 * mm, 100 * mm], [A4[1] - (20 + row * HEIGHT) * mm for row in range(5)])
    for row, word in enumerate("1234"):
        write(canvas, word, 57.5, 47.5 + row * HEIGHT)
    canvas.save()
    for data in (io.BytesIO(table_pdf(WORDS)), spilt):
        writer.append(data)
    writer.write(file)
    printed = build(file.getvalue(), grid="2x4")
    assert (texts(printed), printed.warnings) == ([*WORDS, *"1234"], [])


def test_rows_that_grew_keep_their_heights(build):
    data = table_pdf(WORDS, heights=(45, 62, 45, 45))
    with pytest.raises(FaultError, match=r"8 cards: to cut them out, add --grid 2x4 with no --size"):
        build(data)
    printed = build(data, grid="2x4")
    assert (texts(printed), printed.warnings) == (WORDS, [])
    assert sorted(round(card["height"]) for card in printed.fronts()) == [45] * 6 + [62] * 2
    assert are_centred(printed)


@pytest.mark.parametrize("tops", [(20, 20), (35, 20)])
@pytest.mark.parametrize(("order", "answers"), [({}, "21436587"), ({"back_order": "same"}, "12345678")])
def test_backs_may_be_in_the_order_of_the_fronts(build, order, answers, tops):
    printed = build(table_pdf(WORDS, list(answers), tops=tops), grid="2x4", back_pages="2", **order)
    assert (texts(printed), texts(printed, "backs"), printed.warnings) == (WORDS, list("12345678"), [])


def test_the_command_shows_which_back_the_first_card_got(tmp_path):
    (tmp_path / "q.pdf").write_bytes(table_pdf(WORDS, [word.upper() for word in WORDS]))
    said = " ".join(run_pnp("build", "q.pdf", "--grid", "2x4", "--back-pages", "2", cwd=tmp_path).stdout.split())
    assert 'behind "because" is "FRIEND". If that is wrong, add --back-order same.' in said


def test_a_back_is_not_lent_to_a_card_that_has_none(build):
    printed = build(table_pdf(WORDS[:3], list("123")), grid="2x2", back_pages="2")
    assert [fault.code for fault in printed.warnings] == ["unmatched-backs"]


def test_cards_to_fold_have_their_backs_beside_them(build):
    printed = build(table_pdf(WORDS, WORDS[:2]), grid="2x4", back_order="beside")
    assert texts(printed) == [*WORDS[::2], WORDS[0]]
    assert (texts(printed, "backs"), printed.warnings) == ([*WORDS[1::2], WORDS[1]], [])


@pytest.mark.parametrize(
    "options",
    [
        {"back_order": "same", "back_pages": "2"},
        {"back_order": "same", "grid": "2x4"},
        {"back_order": "beside", "grid": "3x3"},
        {"back_order": "beside", "grid": "2x4", "back_pages": "2"},
    ],
)
def test_an_order_of_backs_that_cannot_be_is_refused(build, options):
    with pytest.raises(ValueError, match="--back-order"):
        build(table_pdf(WORDS, WORDS), **options)


@pytest.mark.parametrize("degrees", [-1, 0, 2])
def test_a_scan_that_is_askew_is_told(build, degrees):
    (page,) = page_images(table_pdf(WORDS), 120)
    page.rotate(degrees, fillcolor="white").save(file := io.BytesIO(), "PDF", resolution=120)
    printed = build(file.getvalue(), grid="2x4")
    assert ["askew" in fault.problem for fault in printed.warnings] == [True] * bool(degrees)


@pytest.mark.parametrize(("rows", "height"), [(3, 50), (6, 42)])
def test_words_without_frames_are_neither_joined_nor_left_to_drift(build, rows, height):
    words = [f"word{number:02}" for number in range(2 * rows)]
    data = table_pdf(words, lines="", heights=(height,) * rows)
    try:
        (fault,) = build(data, grid=f"2x{rows}").warnings
    except FaultError as error:
        (fault,) = error.faults
    printed = build(data, **advised(fault))
    assert (sorted(texts(printed)), printed.warnings) == (words, [])
    assert are_centred(printed)


@pytest.mark.parametrize(("lines", "size"), [("solid", "70x70"), ("dashed", "70x70"), ("", "105x74"), ("", None)])
def test_a_table_that_is_cut_wrongly_is_told_the_options_that_cut_it_rightly(build, lines, size):
    data = table_pdf(WORDS, lines=lines)
    options = advised(*build(data, grid="2x4", **({"size": size} if size else {})).warnings)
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


def test_a_later_page_whose_table_begins_lower_is_cut_there(build):
    printed = build(table_pdf(WORDS, WORDS, tops=(20, 32)), grid="2x4", size="85x55", corner="15,20")
    assert (texts(printed), printed.warnings) == (WORDS * 2, [])
    assert are_centred(printed)


def test_a_page_without_frames_that_begins_lower_is_to_be_printed_apart(build):
    printed = build(table_pdf(WORDS, WORDS, lines="", tops=(20, 48)), grid="2x4", size="85x55", corner="15,20")
    assert [(fault.value, "--pages 2 and another --out" in fault.remedy) for fault in printed.warnings] == [("2", True)]


@pytest.mark.parametrize("lines", ["solid", ""])
def test_a_grid_that_leaves_out_a_row_is_told(build, lines):
    printed = build(table_pdf(WORDS, lines=lines), grid="2x3", size="85x55", corner="15,20")
    assert len(printed.warnings) == 1
    assert not lines or advised(*printed.warnings)["grid"] == "2x4"


def test_framed_cards_with_long_lines_of_words_are_measured(build):
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for x, y in product((17, 108), (23, 109, 195)):
        canvas.roundRect(x * mm, y * mm, 85 * mm, 80 * mm, 5 * mm)
        canvas.setFont("Helvetica-Bold", 11)
        canvas.drawCentredString((x + 42.5) * mm, (y + 37) * mm, "Remember some common summer names")
    canvas.save()
    card = build(file.getvalue(), grid="2x3").fronts()[0]
    assert sorted((card["width"], card["height"])) == pytest.approx([80, 85], abs=1)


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


def test_a_narrow_front_beside_a_wide_back_prints_at_its_size_and_without_its_frame(build):
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    canvas.grid([x * mm for x in (15, 70, 190)], [A4[1] - y * mm for y in (20, 60, 100)])
    for word, (y, x) in zip(WORDS, product((40, 80), (42.5, 130)), strict=False):
        write(canvas, word, x, y)
    canvas.save()
    printed = build(file.getvalue(), grid="2x2", back_order="beside")
    assert (texts(printed), texts(printed, "backs")) == (WORDS[0:4:2], WORDS[1:4:2])
    assert {round(card["width"]) for card in printed.fronts()} == {120}
    assert are_centred(printed)


@pytest.mark.parametrize("line_at", [14, 285])
def test_a_heading_or_footer_does_not_mislead_the_advice_for_a_table_without_lines(build, line_at):
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    canvas.drawString(20 * mm, A4[1] - line_at * mm, "Spellings")
    for number, word in enumerate(WORDS):
        write(canvas, word, 57 + 85 * (number % 2), 45 + 50 * (number // 2))
    canvas.save()
    with pytest.raises(FaultError) as refusal:
        build(file.getvalue(), grid="2x4", size="a6")
    [fault] = refusal.value.faults
    assert "--large and --lean" in fault.remedy
    printed = build(file.getvalue(), **advised(fault))
    assert texts(printed) == WORDS
    assert are_centred(printed)
