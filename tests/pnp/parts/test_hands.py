from collections import Counter
from math import comb

import pytest

from pnp.parts.functions.alphabet import alphabetical
from pnp.parts.functions.hands import hands


@pytest.mark.parametrize(("items", "size"), [(9, 9), (10, 9), (11, 9), (12, 9), (18, 9), (20, 16), (30, 25), (900, 25)])
@pytest.mark.parametrize("number", [1, 7, 30, 54, 55, 56, 130])
def test_hands_differ_and_are_even(items, size, number):
    dealt = hands(number, range(items), size, number)
    assert len(set(dealt)) == len(dealt) == number
    assert {len(set(hand)) for hand in dealt} == {size}
    assert len(set(map(frozenset, dealt))) == min(number, comb(items, size))
    uses = Counter(item for hand in dealt for item in hand)
    assert max(uses.values()) - min(uses[item] for item in range(items)) <= 1


@pytest.mark.parametrize(("items", "size"), [(9, 9), (10, 9), (12, 9), (13, 9), (18, 9), (20, 16), (50, 25)])
def test_more_hands_keep_the_earlier_ones(items, size):
    for seed in range(3):
        most = hands(seed, range(items), size, 35)
        assert all(hands(seed, range(items), size, number) == most[:number] for number in range(1, 35, 3))


@pytest.mark.parametrize(("items", "size", "number"), [(3, 4, 1), (3, 0, 1), (2, 2, 3), (20, 9, 5000)])
def test_what_cannot_be_dealt_is_refused(items, size, number):
    with pytest.raises(ValueError, match="hands"):
        hands(0, range(items), size, number)


def test_rows_are_put_in_the_order_that_people_expect():
    wanted = ["-3", "2.5", "9", "10", "eau", "École", "<b>fin</b>", "Year 7", "year 10"]
    assert [row["name"] for row in alphabetical(0, [{"name": name} for name in wanted[::-1]], "name")] == wanted
