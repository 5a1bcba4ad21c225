import pytest

from referee.base.faults import FaultError
from referee.games import rules_for
from referee.kit import Card, Kit
from referee.simulate import simulate
from tests.support.antibody import START, infected
from tests.support.records import play, refusal

SMALL = "bcell,.,.,.\n.,.,.,.\n.,.,.,.\n.,.,.,.\n"


def kit_of(folder, board=SMALL, cells=3, antigens=9):
    (folder / "boards").mkdir()
    (folder / "boards/antibody.csv").write_text(board)
    cards = [
        Card("standee", "tissue", cells, kind="cell", file="cards.csv", row=2),
        Card("standee", "flu", antigens, kind="antigen", file="cards.csv", row=3),
        Card("standee", "antibody", 9, file="cards.csv", row=4),
    ]
    return Kit(folder).with_cards("antibody", cards)


def test_the_rules_follow_another_board_and_number_of_cells(tmp_path):
    kit = kit_of(tmp_path)
    assert infected(play(START + "bcells d4\ncells a1 a2 c3\nroll 1", kit)) == {"a2": 2, "c3": 2}
    assert "a1 to d4" in refusal(START + "bcells e5", kit).message
    rules = rules_for(kit, "antibody").rules
    assert "3 cells" in rules["A1"]
    assert "2 antigens" in rules["A2"]
    assert simulate(kit, "antibody", games=5, workers=1)["games"] == 5


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"board": ".,.,.\n.,.,.\n.,.,.\n"}, "3 by 3 spaces"),
        ({"board": SMALL.replace("bcell", "bcel")}, 'row 1, column A: Space a1 says "bcel". Did you mean "bcell"?'),
        ({"board": SMALL.replace("bcell,.", "bcell,")}, "Space b1 is missing"),
        ({"cells": 16}, 'row 2, card "tissue", column qty: 16 cells do not fit'),
        ({"cells": 0}, "needs 1 or more cells"),
    ],
)
def test_data_that_the_rules_cannot_use_is_refused_with_its_place(tmp_path, changes, words):
    with pytest.raises(FaultError) as raised:
        rules_for(kit_of(tmp_path, **changes), "antibody")
    assert words in str(raised.value)


def test_too_few_antigens_are_found_before_printing(tmp_path):
    (finding,) = rules_for(kit_of(tmp_path, antigens=5), "antibody").findings()
    assert (finding.place.row, finding.remedy) == (3, "Print at least 6.")
    assert not rules_for(Kit(), "antibody").findings()


def test_a_sketch_for_the_rulebook_is_judged_by_the_rules():
    sketch = rules_for(Kit(), "antibody").aids["sketch"]
    assert sketch(["*Y.", ".o.", "..."], 0, 0)["targets"] == [(0, 2), (1, 1)]
    for bad in (["..", "."], ["?"], "..", [1]):
        with pytest.raises(ValueError, match="A sketch"):
            sketch(bad)


def test_each_sensible_bot_beats_a_random_one():
    for seat, bots in enumerate([("sensible", "random"), ("random", "sensible")]):
        assert simulate(Kit(), "antibody", games=8, seed=1, bots=bots, workers=1)["win_rates"][seat] == 1
