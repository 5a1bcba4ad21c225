"""Each answer lies behind its question, and nothing on a front gives it away."""

import pytest

from tests.support.study import BLUE, RED, build_rows, shows_colour, side_texts, warned_rows

ROWS = ["Question|Answer", *(f"ask{n}x|say{n}x" for n in range(11))]


@pytest.mark.parametrize("size", ["poker", "index"])
@pytest.mark.parametrize(("backs", "flip"), [("duplex", "long"), ("duplex", "short"), ("manual", "long")])
def test_each_answer_lies_behind_its_question(tmp_path, size, backs, flip):
    printed = build_rows(tmp_path, ROWS, size=size, backs=backs, flip=flip)
    assert not printed.warnings
    assert len(printed.fronts()) == 11
    for n, front in enumerate(printed.fronts()):
        width, height = printed.page_size(front["page"])
        behind = dict(front, page=front["page"] + (1 if backs == "duplex" else len(printed) // 2))
        if (flip == "long") == (height > width):
            behind["x"] = width - front["x"] - front["width"]
        else:
            behind["y"] = height - front["y"] - front["height"]
        assert f"ask{n}x" in printed.text_of(front)
        assert "say" not in printed.text_of(front)
        assert printed.text_of(behind) == f"say{n}x"


@pytest.mark.parametrize("size", ["poker", "index"])
def test_a_folded_cards_answer_touches_its_question(tmp_path, size):
    printed = build_rows(tmp_path, ROWS, size=size, backs="fold")
    for n, (front, back) in enumerate(zip(printed.fronts(), printed.backs(), strict=True)):
        step = (round(back["x"] - front["x"], 1), round(back["y"] - front["y"], 1))
        assert step in ((round(front["width"], 1), 0), (0, round(front["height"], 1)))
        assert f"ask{n}x" in printed.text_of(front)
        assert printed.text_of(back) == f"say{n}x"


def test_only_a_hint_joins_the_question_and_no_page_is_added(tmp_path):
    rows = [
        "Front|Back|Type|Hint|Example|Fact",
        "whale|Wal|Mammal|It is huge|Der Wal singt|It sings",
        "eel|Aal|Fish|||",
    ]
    printed = build_rows(tmp_path, rows)
    assert side_texts(printed, "front")[0] == "? Hint: It is huge whale list"
    assert all(words in side_texts(printed, "back")[0] for words in ("Mammal", "Der Wal singt", "It sings"))
    whale, eel = (printed.image_of(front) for front in printed.fronts())
    assert whale.getpixel((80, 16)) == eel.getpixel((80, 16))
    assert (len(printed), printed.warnings) == (2, [])
    assert "Say the answer" in printed.page_text(1)


@pytest.mark.parametrize(
    "rows",
    [
        ["Front|Back|Front picture|Back picture", "one|two|red.png|blue.png", "||red.png|blue.png"],
        ["Front|Back", "red.png|blue.png"],
        ["Front|Back", "red.png|blue.png", "one|two"],
    ],
)
def test_a_picture_stays_on_its_own_side(tmp_path, rows):
    printed = build_rows(tmp_path, rows)
    front, back = printed.fronts()[0], printed.backs()[0]
    assert [shows_colour(printed, side, colour) for side in (front, back) for colour in (RED, BLUE)] == [1, 0, 0, 1]
    assert ".png" not in printed.text
    assert not printed.warnings


def test_without_backs_the_answers_are_in_a_key(tmp_path):
    rows = ["Front|Back|Back picture|Example", "one|eins||Nur eins", "two|zwei|blue.png|"]
    printed = build_rows(tmp_path, rows, layout="flashcards", backs="none")
    [warning] = printed.warnings
    assert "only in the key" in warning.problem
    assert side_texts(printed, "front") == ["? 1 one list", "? 2 two list"]
    assert "1 eins · Example: Nur eins 2 zwei" in printed.page_text(2)
    assert shows_colour(printed, {"page": 2, "x": 0, "y": 0, "width": 210, "height": 297}, BLUE)


def test_an_empty_side_is_told(tmp_path):
    assert warned_rows(build_rows(tmp_path, ["Front|Back", "one|eins", "two|", "|drei"])) == [3, 4]
