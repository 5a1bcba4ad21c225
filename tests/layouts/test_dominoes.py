import pytest

from tests.support.matching import build_list, card_texts, key_text, numbers, sums


@pytest.mark.parametrize("count", [2, 9, 23])
def test_one_chain_runs_from_start_to_finish_as_the_key_says(tmp_path, count):
    printed = build_list(tmp_path, "dominoes", sums(count))
    halves = [tuple(text.split()) for text in card_texts(printed)]
    order = numbers("Q", key_text(printed))
    chain = list(zip(["Start", *(f"A{n}x" for n in order)], [*(f"Q{n}x" for n in order), "Finish"], strict=True))
    assert sorted(order) == list(range(count))
    assert sorted(halves) == sorted(chain)
    assert halves != chain
    assert not printed.warnings


def test_a_domino_has_its_answer_on_the_left_and_its_question_on_the_right(tmp_path):
    printed = build_list(tmp_path, "dominoes", sums(4))
    for piece in printed.fronts("list"):
        half = piece | {"width": piece["width"] / 2}
        assert piece["width"] / piece["height"] == pytest.approx(2, abs=0.1)
        assert printed.text_of(half).startswith(("A", "Start"))
        assert printed.text_of(half | {"x": half["x"] + half["width"]}).startswith(("Q", "Finish"))


def test_mending_one_answer_reprints_one_domino(tmp_path):
    build_list(tmp_path, "dominoes", sums(8))
    [text] = card_texts(build_list(tmp_path, "dominoes", sums(8).replace("A3x", "Mended"), changed=True))
    assert text.startswith("Mended")


@pytest.mark.parametrize(("first", "headings"), [("Number,Bond to 10\n", "Number Bond to 10"), ("", "Question Answer")])
def test_the_key_has_the_lists_own_headings(tmp_path, first, headings):
    assert headings in key_text(build_list(tmp_path, "dominoes", first + "1,9\n2,8\n3,7\n"))
