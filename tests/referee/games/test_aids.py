"""An aid that cannot use a value says which, so that the fault can name the cell it came from."""

import pytest

from referee import open_kit, rules_for
from referee.games.refusals import AidError


@pytest.mark.parametrize(
    ("game", "aid", "arguments", "value"),
    [
        ("evolution", "grow", (0, 0), "0"),
        ("evolution", "grow", ("many", 0), "many"),
        ("evolution", "grow", (10**101, 0), ""),
        ("evolution", "grow", (3, "up"), "up"),
        ("antibody", "sketch", (["..", "."],), ""),
        ("antibody", "sketch", (["..", ".?"],), ".?"),
        ("symbionts", "score", (5,), ""),
        ("symbionts", "score", (["at all"],), "at all"),
        ("symbionts", "score", (["BBRY", "XXXX"],), "XXXX"),
        ("symbionts", "edges", ("BRBR",), "BRBR"),
        ("symbionts", "edges", ("BBRY", "P"), "P"),
    ],
)
def test_an_aid_names_the_value_that_it_refuses(game, aid, arguments, value):
    with pytest.raises(AidError) as caught:
        rules_for(open_kit(), game).aids[aid](*arguments)
    assert caught.value.value == value
    assert caught.value.problem == str(caught.value) != ""
