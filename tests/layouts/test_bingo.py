"""Bingo, read back from its PDF."""

import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.model.options import TableOptions
from pnp.sources.source import open_source
from tests.support.kits import faults_of
from tests.support.prints import Printed, run_pnp, write_kit

SAMPLE = Path(pnp.__file__).parent.parent / "docs/samples/bingo.csv"


def words(count):
    return "Word\n" + "".join(f"w{number:03}\n" for number in range(count))


def build(tmp_path, table, **options):
    path = write_kit(tmp_path, {"list.csv": table}) / "list.csv"
    built = pnp.build(path, out=tmp_path, layout="bingo", **options)
    return Printed(built.pdf, built.warnings)


def grids(printed):
    return [tuple(re.findall(r"w\d{3}", printed.text_of(piece))) for piece in printed.fronts("list")]


@pytest.mark.parametrize(("count", "squares"), [(11, 9), (19, 9), (20, 16), (29, 16), (30, 25), (75, 25)])
def test_no_two_grids_are_alike_and_words_are_used_evenly(tmp_path, count, squares):
    printed = build(tmp_path, words(count), pupils=28)
    found = grids(printed)
    assert len(found) == len(set(map(frozenset, found))) == 28
    assert {len(grid) for grid in found} == {len(set(grid)) for grid in found} == {squares}
    uses = Counter(word for grid in found for word in grid)
    assert len(uses) == count
    assert max(uses.values()) - min(uses.values()) <= 1
    assert len(printed.fronts("calling-cards")) == count
    assert re.findall(r"w\d{3}", printed.page_text(len(printed))).count("w000") == 1
    assert not printed.warnings
    assert "SET" not in printed.text


def test_grids_are_numbered_and_more_pupils_keep_the_earlier_ones(tmp_path):
    printed = build(tmp_path, words(24))
    numbers = [re.search(r"\b\d+\b", printed.text_of(piece))[0] for piece in printed.fronts("list")]
    assert numbers == [str(number) for number in range(1, 31)]
    more = build(tmp_path, words(24), pupils=32, changed=True)
    assert [piece["id"] for piece in more.fronts()] == ["grid-31", "grid-32"]
    assert grids(build(tmp_path, words(24), seed=5)) != grids(printed)


def test_each_set_is_a_whole_game_with_its_mark(tmp_path):
    printed = build(tmp_path, words(12), sets=2)
    assert Counter(piece["set"] for piece in printed.fronts()) == {1: 42, 2: 42}
    assert all(f"SET {piece['set']}" in printed.text_of(piece) for piece in printed.fronts())


@pytest.mark.parametrize("header", ["Word,Clue", "Question,Answer", "Front,Back"])
def test_clues_are_called_and_answers_are_in_the_squares(tmp_path, header):
    rows = [(f"w{number:03}", f"Riddle number {number}.") for number in range(12)]
    lines = (",".join(row if header == "Word,Clue" else row[::-1]) for row in rows)
    printed = build(tmp_path, "\n".join([header, *lines]), pupils=4)
    assert not any("Riddle" in printed.text_of(piece) for piece in printed.fronts("list"))
    assert {len(grid) for grid in grids(printed)} == {9}
    for (word, clue), piece in zip(rows, printed.fronts("calling-cards"), strict=True):
        assert printed.text_of(piece).startswith(f"{clue} {word}")
        assert f"{word} {clue}" in printed.page_text(len(printed))


def test_a_clue_is_found_beside_a_picture_and_a_topic_is_none(tmp_path):
    Image.new("RGB", (400, 400), "red").save(tmp_path / "p.png")
    for header, cell, said in (("Hint", "no. {}", "no. 0 w000"), ("Unit", "Rivers", "Unit: Rivers w000")):
        rows = "".join(f"w{number:03},{cell.format(number)},p.png\n" for number in range(12))
        printed = build(tmp_path, f"Word,{header},Picture\n{rows}", pupils=2)
        assert printed.text_of(printed.fronts("calling-cards")[0]).startswith(said)
        assert not printed.warnings


def test_pictures_go_in_the_squares(tmp_path):
    for number in range(9):
        Image.new("RGB", (400, 400), (250, 20 * number, 0)).save(tmp_path / f"p{number}.png")
    printed = build(tmp_path, "Picture\n" + "".join(f"p{number}.png\n" for number in range(9)), pupils=1)
    [grid] = printed.fronts("list")
    for image in (printed.image_of(grid), printed.image(len(printed))):
        assert {(250, 20 * number, 0) for number in range(9)} <= {colour for _, colour in image.getcolors(10**6)}


def test_a_short_list_is_refused_with_its_rows(tmp_path):
    [fault] = faults_of(build, tmp_path, words(7))
    assert "there are 7, in rows 2, 3, 4, 5, 6, 7 and 8. Add 2 or more." in fault


def test_a_list_with_too_few_selections_is_told(tmp_path):
    printed = build(tmp_path, words(9))
    [warning] = printed.warnings
    assert "same words in other squares" in warning.problem
    assert "add 2 more" in warning.remedy
    assert len(set(grids(printed))) == 30


def test_a_repeated_word_is_told_and_gets_one_square(tmp_path):
    printed = build(tmp_path, words(12) + "W003\n")
    [warning] = printed.warnings
    assert "rows 5 and 14" in warning.problem
    assert {len(set(grid)) for grid in grids(printed)} == {9}


def test_words_on_no_grid_are_told(tmp_path):
    printed = build(tmp_path, words(53), pupils=2)
    [warning] = printed.warnings
    missing = [number + 2 for number in range(53) if f"w{number:03}" not in sum(grids(printed), ())]
    assert "no grid has rows {}, {} and {}.".format(*missing) in warning.problem
    assert "--pupils 3" in warning.remedy


def test_long_words_get_larger_grids_and_else_a_fault_at_their_cell(tmp_path):
    table = words(30) + "electroencephalogram\n"
    assert build(tmp_path, table, pupils=2).fronts("list")[0]["width"] == 186
    faults = faults_of(build, tmp_path, table, size="poker")
    assert [fault.split(", card")[0] for fault in faults] == ["list.csv, row 32"]


@pytest.mark.parametrize(
    "options", [{"paper": "letter", "bleed": 3}, {"backs": "fold", "ink": "grey"}, {"size": "index"}, {"size": "mini"}]
)
def test_it_prints_cleanly_with_other_options(tmp_path, options):
    printed = build(tmp_path, words(12), pupils=4, **options)
    assert not printed.warnings
    assert len({piece["page"] for piece in printed.fronts("list")}) == 1


def test_the_sample_passes_the_check_and_low_ink_is_low(tmp_path):
    assert "Nothing to mend" in run_pnp("check", SAMPLE, "--as", "bingo", cwd=tmp_path).stdout
    full, low = (build(tmp_path, SAMPLE.read_bytes(), pupils=4, ink=ink) for ink in ("colour", "low"))
    assert low.ink(1) + low.ink(2) <= 0.4 * (full.ink(1) + full.ink(2))


def test_a_questions_picture_is_part_of_its_clue(tmp_path):
    for number in range(12):
        Image.new("RGB", (600, 600), (250, number, 0)).save(tmp_path / f"{number}.png")
    rows = "".join(f"What is this?,{number}.png,w{number:03}\n" for number in range(12))
    printed = build(tmp_path, "Question,Picture,Answer\n" + rows, pupils=2)

    def has_red(piece):
        return any(red - green > 200 for _, (red, green, _) in printed.image_of(piece).getcolors(1 << 20))

    assert not any(map(has_red, printed.fronts("list")))
    assert all(map(has_red, printed.fronts("calling-cards")))
    assert not printed.warnings


@pytest.mark.parametrize(("clued", "called"), [(12, 12), (2, 13)])
def test_a_row_without_a_clue_is_told_and_left_out_if_most_have_one(tmp_path, clued, called):
    rows = "".join(f"w{number:03},{f'Clue {number}' * (number < clued)}\n" for number in range(13))
    printed = build(tmp_path, "Term,Definition\n" + rows)
    assert [(fault.place.row, fault.place.column) for fault in printed.warnings] == [(clued + 2, "Definition")]
    assert len(printed.fronts("calling-cards")) == len({word for grid in grids(printed) for word in grid}) == called


@pytest.mark.parametrize(("second", "told"), [("{}", "the text"), ("Sevens", "a labelled line")])
def test_the_summary_says_whether_the_second_column_holds_the_answers(tmp_path, second, told):
    rows = "".join(f"{n} x 7,{second.format(n * 7)}\n" for n in range(1, 13))
    table = write_kit(tmp_path, {"sums.csv": f"Word,Result\n{rows}"}) / "sums.csv"
    assert f'"Result" as {told}.' in open_source(table, table=TableOptions(layout="bingo")).summary
