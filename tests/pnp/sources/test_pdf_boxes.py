"""Cards that are boxes with room between them, as slides and web pages have them."""

import io
from functools import partial

import pytest
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from referee.base.faults import FaultError
from tests.support.pdf_tables import WORDS, are_centred, texts, write
from tests.support.pdfs import advised, build_pdf
from tests.support.prints import run_pnp


def boxes_pdf(*pages, box=(55, 48), step=(60, 68), caption=False, halved=False, astray=0, heading=""):
    """Three across. A word is in the middle of its box, or else its caption."""
    canvas = Canvas(file := io.BytesIO(), pagesize=A4)
    for words in pages:
        write(canvas, heading, 105, 12)
        for number, word in enumerate(words):
            shift = astray * (number % 2)
            x, y = 17 + number % 3 * step[0] + shift, 22 + number // 3 * step[1] + shift
            canvas.rect(x * mm, A4[1] - (y + box[1]) * mm, box[0] * mm, box[1] * mm)
            if caption:
                canvas.circle((x + 25) * mm, A4[1] - (y + 25) * mm, 9 * mm)
            if halved:
                canvas.rect(x * mm, A4[1] - (y + box[1]) * mm, box[0] * mm, box[1] / 2 * mm)
            write(canvas, word, x + box[0] / 2, y + (box[1] + 5 if caption else box[1] / (4 if halved else 2)))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.fixture
def build(tmp_path):
    return partial(build_pdf, tmp_path)


@pytest.mark.parametrize("cards", [4, 6, 7])
def test_boxes_far_apart_are_cut_out_even_from_a_short_last_row(build, cards):
    printed = build(
        boxes_pdf(WORDS[:cards], step=(60, 68 if cards == 4 else 85), heading="Cut these"), grid=f"3x{-(-cards // 3)}"
    )
    assert (texts(printed), printed.warnings) == (WORDS[:cards], [])
    assert are_centred(printed)


def test_a_last_page_of_cards_with_a_middle_line_is_cut_like_the_first(build):
    printed = build(boxes_pdf(WORDS, WORDS[:4], box=(55, 80), step=(60, 84), halved=True), grid="3x3")
    assert (texts(printed), printed.warnings) == (WORDS + WORDS[:4], [])


def test_a_card_that_no_grid_was_found_for_is_not_lost_in_silence(build):
    printed = build(boxes_pdf(WORDS[:4], box=(55, 80), step=(60, 84), halved=True), grid="3x3")
    assert texts(printed) == WORDS[:4] or [fault.code for fault in printed.warnings] == ["miscut-grid"]


def test_fewer_rows_than_were_counted_are_asked_about(build):
    (warning,) = build(boxes_pdf(WORDS[:6]), grid="3x4").warnings
    assert "If the cards are right, give --grid 3x2." in warning.remedy


def test_a_caption_stays_with_its_frame(build):
    data = boxes_pdf(WORDS[:6], WORDS[6:], caption=True)
    printed = build(data, grid="3x2")
    assert (texts(printed), printed.warnings) == (WORDS, [])
    (fault,) = build(data, grid="3x2", pages="1", size="55x48", gap="5,20", corner="17,22").warnings
    printed = build(data, pages="1", **advised(fault))
    assert (texts(printed), printed.warnings) == (WORDS[:6], [])


def test_boxes_that_were_placed_by_hand_are_given_a_grid_round_them(build):
    data = boxes_pdf(WORDS[:6], box=(50, 48), astray=2.5, heading="Sort these")
    try:
        (fault,) = build(data, grid="3x2").warnings
    except FaultError as error:
        (fault,) = error.faults
    printed = build(data, **advised(fault))
    assert (texts(printed), printed.warnings) == (WORDS[:6], [])


def test_the_command_quotes_the_words_that_are_on_no_card(tmp_path):
    (tmp_path / "q.pdf").write_bytes(boxes_pdf(WORDS[:6], heading="Cut these"))
    said = " ".join(run_pnp("build", "q.pdf", "--grid", "3x2", cwd=tmp_path).stdout.split())
    assert 'Words outside the cards are left out: "Cut these".' in said
