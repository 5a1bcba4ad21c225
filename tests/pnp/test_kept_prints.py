"""A build does not lose an earlier print that it is no substitute for."""

import json

import pytest

import pnp
from tests.support.prints import Printed, write_kit
from tests.support.workbooks import xlsx


def week(number):
    return [["Front", "Back"], *([f"word{number}{n}", f"mot{number}{n}"] for n in range(4))]


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(write_kit(tmp_path, {"words.xlsx": xlsx({"Sheet1": week(1), "Week 2": week(2)})}))
    return lambda **options: pnp.build("words.xlsx", **options)


def pdfs(tmp_path):
    return {path.name: path.read_bytes() for path in (tmp_path / "output").glob("*.pdf")}


@pytest.mark.parametrize("some", [{"part": "rules"}, {"only": "capsule"}, {"for_set": 2}])
def test_the_whole_game_is_kept_beside_some_of_it(tmp_path, some):
    def build(**options):
        return pnp.build("bacttle", out=tmp_path / "output", lean=True, **options)

    whole = build().pdf.read_bytes()
    built = build(**some)
    assert built.pdf.name == "bacttle.pdf"
    assert "The earlier bacttle.pdf, with everything in it, is kept as bacttle-whole.pdf." in built.remarks
    assert not build(part="rules").remarks
    assert pdfs(tmp_path)["bacttle-whole.pdf"] == whole != built.pdf.read_bytes()
    assert build(changed=True).pdf is None


def test_building_the_same_again_keeps_nothing(build, tmp_path):
    build()
    build(ink="low", title="French")
    assert list(pdfs(tmp_path)) == ["words.pdf"]


def test_each_activity_of_a_workbook_has_a_file_and_its_own_changes(build, tmp_path):
    first = build(layout="pairs").pdf.read_bytes()
    second = build(layout="pairs", sheet="Week 2")
    assert second.remarks[:2] == [
        "The earlier words.pdf, made as pairs, is kept as words-pairs.pdf.",
        'Both have the title "words"; --title gives this one its own.',
    ]
    assert not any("Both" in remark for remark in build(title="Cards").remarks)
    assert pdfs(tmp_path)["words-pairs.pdf"] == first
    assert "word20" in Printed("output/words-pairs-from-week-2.pdf").text
    for options in ({"layout": "pairs"}, {"layout": "pairs", "sheet": "Week 2"}, {"title": "Cards"}):
        assert build(changed=True, **options).pdf is None
    problem = build(changed=True, layout="dominoes").warnings[-1].problem
    assert problem == "The whole build was made as flashcards, and this as dominoes."


def test_a_kept_print_is_never_out_of_date(build, tmp_path):
    build()
    build(only="word10")
    newest = build(title="French").pdf.read_bytes()
    assert pdfs(tmp_path) == {"words.pdf": newest, "words-flashcards.pdf": newest}


def test_no_other_file_is_written_over(build, tmp_path):
    write_kit(tmp_path, {"output/words-flashcards.pdf": "mine"})
    whole = build().pdf.read_bytes()
    build(only="word10")
    assert (pdfs(tmp_path)["words-flashcards.pdf"], pdfs(tmp_path)["words-flashcards-2.pdf"]) == (b"mine", whole)


def test_the_print_of_an_earlier_release_is_kept_too(build, tmp_path):
    built = build()
    whole, listed = built.pdf.read_bytes(), json.loads(built.piece_list.read_bytes())
    del listed["print"]
    built.piece_list.write_text(json.dumps(listed))
    build(only="word10")
    assert pdfs(tmp_path)["words-flashcards.pdf"] == whole


def test_the_longest_name_leaves_room_for_a_kept_one(tmp_path):
    table = write_kit(tmp_path, {f"{'w' * 240}.csv": "Front,Back\na,b\nc,d\n"}) / f"{'w' * 240}.csv"
    for layout in ("flashcards", "cards"):
        pnp.build(table, out=tmp_path / "output", layout=layout, title="Words")
    assert len(pdfs(tmp_path)) == 2


def test_it_is_told_when_lean_large_and_ordinary_print_replace_one_another(build):
    def told(**options):
        return [remark.partition(" To have both")[0] for remark in build(**options).remarks if "replaces" in remark]

    assert told() == []
    assert told(large=True) == ["This replaces the ordinary print in words.pdf."]
    assert told(large=True) == told(only="word10") == told(layout="pairs") == []
    assert told() == ["This replaces the large print in words-flashcards.pdf."]
    assert told(lean=True) == ["This replaces the ordinary print in words.pdf and words-flashcards.pdf."]
    assert told(lean=True) == []
    assert told(large=True) == ["This replaces the lean print in words.pdf and words-flashcards.pdf."]


def test_it_is_told_when_a_file_of_the_same_name_in_another_folder_takes_the_place(tmp_path, monkeypatch):
    def told(table):
        return [remark.partition(" To have both")[0] for remark in pnp.build(table).remarks if "replaces" in remark]

    lists = {f"week {number}/words.csv": f"Front,Back\na{number},b\nc{number},d\n" for number in (1, 2)}
    monkeypatch.chdir(write_kit(tmp_path / "term", lists))
    assert told("week 1/words.csv") == told(tmp_path / "term/week 1/words.csv") == []
    assert told("week 2/words.csv") == ["This replaces the print of another file in words.pdf."]
    assert "week" not in (tmp_path / "term/output/words.json").read_text()
    monkeypatch.chdir(tmp_path)
    monkeypatch.chdir((tmp_path / "term").rename(tmp_path / "moved"))
    assert told("week 2/words.csv") == []
