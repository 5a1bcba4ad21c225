from itertools import pairwise

import pytest

from tests.support.matching import build_list, card_texts, key_text, numbers, sums


def links(printed):
    """What each card answers, and what it asks."""
    return [(*numbers("A", text), *numbers("Q", text)) for text in card_texts(printed)]


@pytest.mark.parametrize(("count", "seed"), [(3, 1), (7, 2), (28, 3)])
def test_one_closed_loop_goes_through_every_card_as_the_key_says(tmp_path, count, seed):
    printed = build_list(tmp_path, "loop", sums(count), seed=seed)
    asks = dict(links(printed))
    order = numbers("Q", key_text(printed))
    assert len(links(printed)) == count
    assert sorted(order) == list(range(count))
    assert [asks[n] for n in order] == order[1:] + order[:1]
    assert numbers("A", key_text(printed)) == order
    assert not printed.warnings


def test_the_seed_decides_the_loop_and_the_sheet_does_not_show_it(tmp_path):
    first, again, other = (links(build_list(tmp_path, "loop", sums(12), seed=seed)) for seed in (1, 1, 2))
    assert first == again
    assert dict(first) != dict(other)
    assert sum(card[1] == following[0] for card, following in pairwise(first)) <= 1


@pytest.mark.parametrize(("pupils", "remedy"), [(10, None), (28, "Add 18 more"), (8, "take 2 off")])
def test_a_class_gets_one_loop_and_is_told_if_it_does_not_go_round(tmp_path, pupils, remedy):
    printed = build_list(tmp_path, "loop", sums(10), pupils=pupils)
    assert len(printed.fronts("list")) == 10
    assert [remedy in fault.remedy for fault in printed.warnings] == [True] * bool(remedy)


@pytest.mark.parametrize(("group", "loops", "remedies"), [(10, 3, []), (4, 7, []), (14, 2, ["Add 4 more"])])
def test_each_groups_loop_need_only_go_round_that_group(tmp_path, group, loops, remedies):
    printed = build_list(tmp_path, "loop", sums(10), pupils=28, group=group)
    assert len(printed.fronts("list")) == 10 * loops
    assert [fault.remedy[:10] for fault in printed.warnings] == remedies


def test_a_term_answers_its_meaning(tmp_path):
    table = "Word,Meaning\n" + "".join(f"A{n}x,The long meaning of a word Q{n}x\n" for n in range(4))
    assert all(text.startswith("I have … A") for text in card_texts(build_list(tmp_path, "loop", table)))
