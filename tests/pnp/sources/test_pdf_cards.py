"""`pnp build FILE.pdf`"""

import io
import os
from functools import partial
from itertools import product

import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import pnp
from pnp import FaultError
from pnp.model.page_lists import page_numbers
from tests.support.pdfs import BLUE, RED, advised, build_pdf, card_pdf, colour_at, grid_pdf, is_near, raw_pdf, stream
from tests.support.prints import run_pnp

NINE = [f"word{number}" for number in range(1, 10)]
BEHIND = [f"back{number}" for number in (3, 2, 1, 6, 5, 4, 9, 8, 7)]


@pytest.fixture
def build(tmp_path):
    return partial(build_pdf, tmp_path)


def test_a_grid_becomes_cards_that_are_still_text_and_lines(build):
    printed = build(grid_pdf([NINE, ["last"]]), grid="3x3")
    assert [printed.text_of(piece) for piece in printed.fronts("Their game")] == [*NINE, "last"]
    assert {(piece["width"], piece["height"]) for piece in printed.pieces} == {(63.5, 88.9)}
    for piece in printed.fronts():
        assert all(is_near(colour_at(printed, piece, x, y), RED) for x, y in ((2.5, 8), (8, 2.5), (63, 88.4)))
        assert is_near(colour_at(printed, piece, 3.5, 3.5), BLUE)
    assert all("Their game" in printed.text_of(piece) for piece in printed.backs())
    assert not printed.warnings
    assert not any(page.images for page in PdfReader(printed.path).pages)


def test_each_page_is_stored_once_and_the_bytes_never_vary(build):
    printed = build(grid_pdf([NINE]), grid="3x3", sets=7)
    reader, first = PdfReader(printed.path), printed.path.read_bytes()
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    assert sum(b"(word5)" in each.get_data() for each in objects if hasattr(each, "get_data")) == 1
    assert [printed.text_of(piece) for piece in printed.fronts(id="p1-5")] == [f"word5 {n}" for n in range(1, 8)]
    assert build(grid_pdf([NINE]), grid="3x3", sets=7).path.read_bytes() == first


@pytest.mark.parametrize("backs", ["duplex", "manual", "fold"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_is_the_one_that_lay_behind_its_front(build, backs, paper):
    printed = build(grid_pdf([NINE, BEHIND]), grid="3x3", pages="odd", back_pages="even", backs=backs, paper=paper)
    for number in range(1, 10):
        (back,) = printed.backs(id=f"p1-{number}")
        assert f"back{number}" in printed.text_of(back)
    assert not printed.warnings


@pytest.mark.parametrize("backs", [["same"] * 9, ["", "", "", "", "same"]])
def test_one_page_of_backs_serves_all_and_is_no_front(build, backs):
    printed = build(grid_pdf([NINE, NINE, backs]), grid="3x3", back_pages=3)
    assert len(printed.fronts()) == len(printed.backs()) == 18
    assert all(is_near(colour_at(printed, piece, 8, 8), BLUE) for piece in printed.backs())


def test_backs_that_were_not_mirrored_are_warned_of(build):
    printed = build(grid_pdf([NINE, BEHIND, ["a"], ["b"]]), grid="3x3", pages="odd", back_pages="even")
    assert [(fault.code, fault.value) for fault in printed.warnings] == [("unmatched-backs", "4")]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"grid": "3x3", "pages": "1-3", "back_pages": "4,5"}, "3 pages of fronts, and 2 of backs"),
        ({"grid": "3x3", "pages": "2-9"}, "it has 5 pages"),
        ({"grid": "4x2"}, "Did you mean --grid 2x4?"),
        ({"grid": "3x3", "corner": "30,5"}, "does not fit page 1"),
        ({"grid": "3x3", "back_pages": "1-5"}, "no fronts"),
        ({}, "like --grid 3x3"),
    ],
)
def test_what_cannot_be_cut_is_refused(build, options, words):
    with pytest.raises(FaultError) as error:
        build(grid_pdf([NINE] * 5), **options)
    assert words in str(error.value.faults[0])


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("1,3,5-7", [1, 3, 5, 6, 7]),
        ("odd", [1, 3, 5, 7]),
        ("Even", [2, 4, 6]),
        ("6-", [6, 7]),
        ("3 – 1, 1", [3, 2, 1, 1]),
    ],
)
def test_page_lists(text, pages):
    assert page_numbers(text, 7) == pages


@pytest.mark.parametrize(
    "options",
    [
        {"pages": "0"},
        {"pages": "two"},
        {"pages": ""},
        {"grid": "9"},
        {"grid": "0x3"},
        {"gap": 3},
        {"layout": "cards"},
        {"sheet": "A"},
    ],
)
def test_a_flag_that_makes_no_sense_is_refused(build, options):
    with pytest.raises(ValueError, match="--"):
        build(card_pdf("a"), **options)


def test_the_flags_are_not_for_tables_or_games(tmp_path):
    for source in (tmp_path / "words.csv", "bacttle"):
        with pytest.raises(ValueError, match="--grid applies only to a PDF"):
            pnp.build(source, grid="3x3", out=tmp_path)


@pytest.mark.parametrize("filled", [True, False])
@pytest.mark.parametrize(
    ("drawn", "right"),
    [
        ({"gap": 3}, {"gap": 3}),
        ({"gap": 2}, {"gap": 2}),
        ({"gap": 6}, {"gap": 6}),
        ({"shift": (0, 8)}, {"corner": "9.75,23.15"}),
        ({"shift": (-6, 0)}, {"corner": "3.75,15.15"}),
        ({"card": (57.15, 88.9)}, {"size": "bridge"}),
        ({"card": (44.45, 63.5), "grid": (4, 4)}, {"size": "mini", "grid": "4x4"}),
        ({"card": (50, 70)}, {"size": "50x70"}),
    ],
)
def test_a_grid_that_misses_the_cards_is_warned_of(build, drawn, right, filled):
    data = grid_pdf([(NINE * 2)[: 16 if "grid" in drawn else 9]], filled=filled, **drawn)
    assert [fault.code for fault in build(data, grid="3x3", corner="9.75,15.15").warnings] == ["miscut-grid"]
    for options in (right, {"grid": right.get("grid", "3x3")}):
        printed = build(data, **{"grid": "3x3", **options})
        assert (len(printed.fronts()), printed.warnings) == (16 if "grid" in drawn else 9, [])
        assert all(is_near(colour_at(printed, piece, 3.9, 3.9), BLUE) for piece in printed.fronts())


def only_fault(build, data, **options):
    try:
        (fault,) = build(data, **options).warnings
    except FaultError as error:
        (fault,) = error.faults
    return fault


@pytest.mark.parametrize("filled", [True, False])
@pytest.mark.parametrize(
    ("drawn", "tried"),
    [
        ({"card": (89, 132), "grid": (2, 2), "gap": 16, "marks": False}, None),
        ({"card": (89, 132), "grid": (2, 2), "gap": 16, "marks": False}, "2x2"),
        ({"card": (89, 132), "grid": (2, 2), "gap": 16, "marks": False}, "3x3"),
        ({"card": (90, 120), "grid": (2, 2)}, "2x2"),
        ({"card": (85, 50), "grid": (2, 5), "gap": 4}, "2x5"),
        ({"card": (50, 70), "grid": (3, 3), "gap": 3, "shift": (-8, 12)}, None),
        ({"card": (40, 40), "grid": (4, 6)}, "4x6"),
    ],
)
def test_a_sheet_of_cards_is_cut_whole_by_their_number_or_by_the_advice(build, drawn, tried, filled):
    words = [f"word{number}" for number in range(drawn["grid"][0] * drawn["grid"][1])]
    data = grid_pdf([words], filled=filled, **drawn)
    options = {"grid": tried} if tried else {}
    is_counted = tried == "{}x{}".format(*drawn["grid"])
    printed = build(data, **options if is_counted else advised(only_fault(build, data, **options)))
    assert (len(printed.fronts()), printed.warnings) == (len(words), [])
    for piece in printed.fronts():
        assert sorted((piece["width"], piece["height"])) == pytest.approx(sorted(drawn["card"]), abs=0.7)
        if (piece["width"] > piece["height"] + 1) == (drawn["card"][0] > drawn["card"][1]):
            corner = [is_near(colour_at(printed, piece, at, at), BLUE) for at in (2.4, 3.9, 12.4, 13.9)]
            assert corner == [False, True, True, False]


def test_cards_without_frames_are_taken_for_equal_parts_of_the_page(build):
    words = "".join(f"BT/F 60 Tf {x} {y} Td(word)Tj ET " for x in (95, 395) for y in (200, 620))
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    data = raw_pdf(f"/Contents 4 0 R{font}", stream(words), tree="/MediaBox[0 0 595.28 841.89]")
    fault = only_fault(build, data, grid="2x2")
    assert advised(fault) == {"grid": "2x2", "size": "105x148.5"}
    printed = build(data, **advised(fault))
    assert (len(printed.fronts()), printed.warnings) == (4, [])


@pytest.mark.parametrize(
    "drawn", [{"bleed": 3}, {"bleed": 5}, {"filled": False}, {"card": (63, 88)}, {"paper": (215.9, 279.4)}]
)
def test_bleed_marks_and_small_print_are_no_miscut(build, drawn):
    printed = build(grid_pdf([NINE, NINE[:4]], **drawn), grid="3x3")
    assert (len(printed.fronts()), printed.warnings) == (13, [])


def test_cards_on_their_side_are_turned(build):
    printed = build(grid_pdf([NINE[:8]], card=(88.9, 63.5), grid=(2, 4)), grid="2x4")
    assert [(piece["width"], piece["height"]) for piece in printed.fronts()] == [(63.5, 88.9)] * 8
    assert all(is_near(colour_at(printed, piece, 55, 8), BLUE) for piece in printed.fronts())


def test_without_a_grid_a_page_is_a_card_of_its_own_size_or_the_one_given(build):
    printed = build(card_pdf("one", "two", "back", size=(50, 70)), back_pages="3")
    assert [(p["id"], p["width"], p["height"], printed.text_of(p)) for p in printed.fronts()] == [
        ("p1", 50, 70, "one"),
        ("p2", 50, 70, "two"),
    ]
    assert {printed.text_of(piece) for piece in printed.backs()} == {"back"}
    printed = build(card_pdf("wide", size=(100, 100)), size="poker")
    (piece,) = printed.fronts()
    assert [is_near(colour_at(printed, piece, 1, y), RED) for y in (11, 14, 75, 78)] == [False, True, True, False]


def test_pages_of_several_sizes_keep_them(build):
    writer, file = PdfWriter(), io.BytesIO()
    for size in ((40, 40), (63.5, 88.9), (63.5, 88.9), (88.9, 63.5)):
        writer.append(io.BytesIO(card_pdf("a", size=size)))
    writer.write(file)
    found = {piece["id"]: (piece["part"], piece["width"]) for piece in build(file.getvalue()).fronts()}
    assert found == {"p1": ("size-2", 40), **dict.fromkeys(("p2", "p3", "p4"), ("Their game", 63.5))}


def test_bleed_carries_a_cards_own_edge_and_not_its_neighbours(build):
    printed = build(grid_pdf([["", "alone"]]), grid="3x3", bleed=3)
    (piece,) = printed.fronts()
    assert all(is_near(colour_at(printed, piece, *at), RED) for at in ((-2.5, 40), (66, 40), (30, -2.5), (65, 91)))
    assert is_near(colour_at(printed, piece, 3.5, 3.5), BLUE)
    assert printed.page_text(piece["page"]).split().count("alone") == 1


def test_the_inks_are_obeyed(build):
    data = grid_pdf([NINE])
    full = build(data, grid="3x3").ink(1)
    assert build(data, grid="3x3", ink="low").ink(1) < 0.4 * full
    grey = build(data, grid="3x3", ink="grey")
    assert all(max(pixel) - min(pixel) < 3 for _, pixel in grey.image(1).getcolors(9999))
    assert is_near(colour_at(grey, grey.fronts()[0], 30, 20), (81, 81, 81))
    assert grey.text_of(grey.fronts()[0]) == "word1"


def test_only_and_changed(build):
    build(card_pdf("one", "two", "three"))
    assert [piece["id"] for piece in build(card_pdf("one", "too", "three"), changed=True).fronts()] == ["p2"]
    printed = build(grid_pdf([NINE]), grid="3x3", only="p1-5")
    assert [printed.text_of(piece) for piece in printed.fronts()] == ["word5"]


def test_the_commands_say_what_they_did(tmp_path):
    (tmp_path / "g.pdf").write_bytes(grid_pdf([["rules"], NINE[:7]]))
    flags = ("g.pdf", "--grid", "3x3", "--pages", "2")
    said = run_pnp("build", *flags, "--out", ".", cwd=tmp_path).stdout
    for words in ("Cut 7 cards", "Left out 2 empty cells, on page 2", "Passed over page 1", "called g-print.pdf"):
        assert words in said
    assert "Nothing to mend" in run_pnp("check", *flags, cwd=tmp_path).stdout
    assert "Wrote 7 designs" in run_pnp("export", *flags, "--to", "png", cwd=tmp_path).stdout


@pytest.mark.parametrize("way", ["same", "capitals", "link", "hard link", "linked folder", "changed"])
def test_the_original_is_never_overwritten(tmp_path, way):
    original = tmp_path / {"capitals": "game.PDF"}.get(way, "game.pdf")
    original.write_bytes(data := card_pdf("mine"))
    out = tmp_path if way in ("same", "capitals") else tmp_path / "out"
    if way == "linked folder":
        out.symlink_to(tmp_path)
    elif out != tmp_path:
        out.mkdir()
        (os.link if way == "hard link" else os.symlink)(original, out / f"game{'-changed' * (way == 'changed')}.pdf")
    assert pnp.build(original, out=out).pdf.name == "game-print.pdf"
    assert pnp.build(original, out=out, changed=True).pdf is None
    assert original.read_bytes() == data


@pytest.mark.parametrize("filled", [True, False])
@pytest.mark.parametrize("shift", [-6, 6])
def test_backs_off_centre_are_cut_where_they_lie_whether_their_margins_are_mirrored_or_not(build, shift, filled):
    writer, file = PdfWriter(), io.BytesIO()
    for words, across in ((NINE, -6), (BEHIND, shift)):
        writer.append(io.BytesIO(grid_pdf([words], shift=(across, 0), filled=filled)))
    writer.write(file)
    printed = build(file.getvalue(), grid="3x3", corner="3.75,15.15", back_pages="2")
    assert not printed.warnings
    for number in (1, 5, 9):
        (back,) = printed.backs(id=f"p1-{number}")
        assert printed.text_of(back) == f"back{number}"
        assert all(is_near(colour_at(printed, back, x, 8), BLUE) for x in (3.6, 12.4))


def test_one_block_of_colour_is_not_sliced_into_the_grid(build):
    printed = build(grid_pdf([["alone"]], card=(90, 120), grid=(1, 1)), grid="3x3")
    assert [fault.code for fault in printed.warnings] == ["miscut-grid"]


def marked_pdf(*pages, bleed, back=False):
    """Two by two cards of 60 × 80 mm, whose colour runs on to their neighbours', with crop marks in the margins."""
    canvas = Canvas(file := io.BytesIO(), pagesize=(210 * mm, 297 * mm))
    xs, ys = (30, 90 + 2 * bleed), (150, 70 - 2 * bleed)
    for words in (*pages, *[["back"]] * back):
        canvas.scale(mm, mm)
        canvas.setLineWidth(0.2)
        for word, (y, x) in zip(words, [(110, 75)] if words == ["back"] else product(ys, xs), strict=False):
            for colour, box in (
                (RED, (x - bleed, y - bleed, 60 + 2 * bleed, 80 + 2 * bleed)),
                (BLUE, (x + 3, y + 67, 10, 10)),
            ):
                canvas.setFillColorRGB(*(level / 255 for level in colour))
                canvas.rect(*box, stroke=0, fill=1)
            canvas.setFont("Helvetica", 5)
            canvas.drawString(x + 20, y + 40, word)
        if words != ["back"]:
            canvas.lines([(x + side, 240, x + side, 245) for x in xs for side in (0, 60)])
            canvas.lines([(15, y + side, 20, y + side) for y in ys for side in (0, 80)])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize("bleed", [0, 3])
def test_cards_are_cut_by_their_crop_marks_and_may_share_a_back_that_is_shown_once(build, bleed):
    printed = build(marked_pdf(NINE[:4], NINE[4:5], bleed=bleed, back=True), grid="2x2", back_pages="3")
    assert (len(printed.fronts()), printed.warnings) == (5, [])
    for piece in printed.pieces:
        assert sorted((piece["width"], piece["height"])) == pytest.approx([60, 80], abs=0.4)
        corner = [is_near(colour_at(printed, piece, at, at), BLUE) for at in (2.3, 3.8, 12.3, 13.8)]
        assert corner == [False, True, True, False]
