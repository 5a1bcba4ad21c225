"""The triangle jigsaw, read back from its PDF."""

import re
from pathlib import Path

import pytest
from PIL import Image

import pnp
from tests.support.kits import faults_of
from tests.support.matching import build_list, sums, told
from tests.support.prints import Printed, run_pnp, write_kit
from tests.support.triangles import touching, triangles_on

SAMPLE = Path(pnp.__file__).parent.parent / "docs/samples/triangles.csv"


def pairs(count):
    return [(f"q{number}", f"a{number}") for number in range(count)]


def build(tmp_path, rows, **options):
    table = rows if isinstance(rows, bytes) else "\n".join(map(",".join, [("Question", "Answer"), *rows]))
    built = pnp.build(
        write_kit(tmp_path, {"list.csv": table}) / "list.csv", out=tmp_path, layout="triangles", **options
    )
    return Printed(built.pdf, built.warnings)


def sheets(printed):
    return [triangles_on(printed, page) for page in sorted({piece["page"] for piece in printed.fronts("list")})]


def keys(printed):
    pages = range(printed.bookmarks()["Answer key"], len(printed) + 1)
    return [found for page in pages if (found := triangles_on(printed, page))]


def as_cut_out(triangles):
    """Each triangle's texts in their order round it, whichever way it is turned."""
    texts = ([edge.text for edge in triangle.edges] for triangle in triangles)
    return sorted(min(each[by:] + each[:by] for by in range(3)) for each in texts)


def matches(triangles):
    return sorted(tuple(sorted((one.text, other.text), reverse=True)) for one, other in touching(triangles))


@pytest.mark.parametrize("count", range(3, 31))
def test_the_key_is_a_solution_and_the_print_is_its_pieces_with_no_match_shown(tmp_path, count):
    printed = build(tmp_path, pairs(count), seed=count, paper="letter" if count % 2 else "a4")
    [key], [sheet] = keys(printed), sheets(printed)
    assert matches(key) == sorted(pairs(count))
    assert sum(bool(edge.text) for triangle in key for edge in triangle.edges) == 2 * count
    assert len(key) == {3: 4, 6: 6, 9: 9, 18: 16, 30: 24}.get(count, len(key))
    joined = key[:1]
    for triangle in joined:
        joined += [other for other in key if other not in joined and touching([triangle, other])]
    assert len(joined) == len(key)
    assert as_cut_out(sheet) == as_cut_out(key)
    assert not set(matches(sheet)) & set(pairs(count))
    assert len(touching(sheet)) >= len(sheet) - 1
    assert not printed.warnings


@pytest.mark.parametrize("options", [{}, {"size": "130"}, {"paper": "letter", "bleed": 3, "backs": "fold"}])
def test_text_runs_along_its_edge_and_stays_inside_its_third(tmp_path, options):
    rows = [("W" * number + "j", f"H<sub>{number}</sub>O " + "Quy jog Ågy " * number) for number in range(1, 13)]
    printed = build(tmp_path, rows, **options)
    cut = [edge for sheet in sheets(printed) for triangle in sheet for edge in triangle.edges]
    typed = (cell.replace("<sub>", "").replace("</sub>", "").replace(" ", "") for row in rows for cell in row)
    assert sorted(sorted(edge.text) for edge in cut if edge.text) == sorted(map(sorted, typed))
    for edge in cut + [edge for triangle in keys(printed)[0] for edge in triangle.edges]:
        for _, corners, way in edge.glyphs:
            assert all(map(edge.holds, corners))
            assert abs(way - (edge.end - edge.start) / abs(edge.end - edge.start)) < 0.01


def test_words_too_long_for_the_key_are_numbered_and_listed(tmp_path):
    printed = build(tmp_path, [*pairs(17), ("q17", "far too many words " * 4)])
    assert ("q17", "#18") in matches(keys(printed)[0])
    assert "#18 q17 far too many words" in printed.text


@pytest.mark.parametrize(("options", "side"), [({}, 77.5), ({"size": "50"}, 50), ({"size": "10cm"}, 100)])
def test_triangles_fill_the_paper_unless_a_size_is_given(tmp_path, options, side):
    cut = [triangle for sheet in sheets(build(tmp_path, pairs(18), **options)) for triangle in sheet]
    assert [abs(edge.end - edge.start) for each in cut for edge in each.edges] == pytest.approx([side] * 48, abs=0.05)


def test_a_long_list_becomes_puzzles_that_are_told_apart(tmp_path):
    printed = build(tmp_path, pairs(37))
    assert sorted(match for key in keys(printed) for match in matches(key)) == sorted(pairs(37))
    for letter, sheet, key in zip("AB", sheets(printed), keys(printed), strict=True):
        assert as_cut_out(sheet) == as_cut_out(key)
        assert {"".join(triangle.middle) for triangle in sheet + key} == {letter}


def test_every_triangle_carries_its_sets_mark(tmp_path):
    marks = [["".join(triangle.middle) for triangle in sheet] for sheet in sheets(build(tmp_path, pairs(9), pupils=6))]
    assert marks == [[f"SET{number}"] * 9 for number in (1, 2, 3)]


def test_a_picture_lies_on_its_edge(tmp_path):
    Image.new("RGB", (500, 400), (250, 0, 0)).save(tmp_path / "red.png")
    printed = build(tmp_path, [*pairs(2), ("red.png", "red")])
    [edge] = [other for pair in touching(keys(printed)[0]) for one, other in (pair, pair[::-1]) if one.text == "red"]
    image = printed.image(len(printed), 25.4)
    pixels = ((x, y, image.getpixel((x, y))) for x in range(image.width) for y in range(image.height))
    red = [(x, y) for x, y, colour in pixels if colour[0] - colour[1] > 200]
    assert len(red) > 100
    assert all(edge.holds(complex(x + 0.5, 297 - y - 0.5)) for x, y in red)


@pytest.mark.parametrize("row", [("other", "A1"), ("q1", "other"), ("a1", "other")])
def test_two_rows_with_one_text_are_told(tmp_path, row):
    [warning] = build(tmp_path, [*pairs(5), row]).warnings
    assert warning.problem.startswith("Rows 3 and 7 have the same text")


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (pairs(2), "only rows 2 and 3. Add 1 or more."),
        (pairs(362), "no room for rows 362 and 363. Take out 2"),
        ([*pairs(5), ("q5", "word " * 300)], 'row 7, card "q5", column Answer: The text does not fit'),
    ],
)
def test_what_cannot_be_a_jigsaw_is_refused_with_its_rows(tmp_path, rows, told):
    [fault] = faults_of(build, tmp_path, rows)
    assert told in fault


def test_a_row_with_one_half_is_told_and_left_out(tmp_path):
    printed = build(tmp_path, [*pairs(5), ("lonely", "")])
    assert [(fault.place.row, fault.place.column) for fault in printed.warnings] == [(7, "Answer")]
    assert matches(keys(printed)[0]) == pairs(5)
    assert "lonely" in printed.text.partition("Not in the game")[2]


def test_text_too_long_for_the_size_is_told_a_size_that_holds_it(tmp_path):
    rows = [*pairs(5), ("q5", "some words " * 8)]
    [fault] = faults_of(build, tmp_path, rows, size="60")
    assert fault.startswith('list.csv, row 7, card "q5", column Answer')
    assert not build(tmp_path, rows, size=re.search(r"--size (\d+)", fault)[1]).warnings


@pytest.mark.parametrize("number", ["6", "99", "16", "88", "69", "60", "26"])
def test_a_number_that_is_another_upside_down_is_underlined(tmp_path, number):
    typed, underlined = (build(tmp_path, [*pairs(2), ("q", cell)]).image(1) for cell in (number, f"<u>{number}</u>"))
    assert (typed == underlined) == (number in ("6", "99", "16"))


def test_the_sample_passes_the_check_and_low_ink_is_low(tmp_path):
    assert "Nothing to mend" in run_pnp("check", SAMPLE, "--as", "triangles", cwd=tmp_path).stdout
    full, low = (build(tmp_path, SAMPLE.read_bytes(), ink=ink) for ink in ("colour", "low"))
    assert low.ink(1) + low.ink(2) <= 0.4 * (full.ink(1) + full.ink(2))


@pytest.mark.parametrize(("before", "now", "options"), [(9, 10, {}), (18, 17, {"size": "60"}), (30, 31, {})])
def test_a_reprint_that_renews_every_changed_sheet_does_not_warn_of_size(tmp_path, before, now, options):
    build_list(tmp_path, "triangles", sums(before), **options)
    printed = build_list(tmp_path, "triangles", sums(now), changed=True, **options)
    assert (f"Q{now - 1}x" in printed.text, told(printed)) == (True, [])


@pytest.mark.parametrize("changed", [False, True])
def test_one_sheet_of_a_jigsaw_at_another_size_is_a_warning(tmp_path, changed):
    build_list(tmp_path, "triangles", sums(18), size="70")
    printed = build_list(tmp_path, "triangles", sums(18), size="80", only="sheet-1", changed=changed)
    assert ["the size in the box" in problem for *_, problem in told(printed)] == [True]
