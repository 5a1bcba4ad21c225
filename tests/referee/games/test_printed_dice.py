"""A printed die or spinner is compared with the rolls that the referee expects."""

import re

import pytest

from referee.games import rules_for
from referee.kit import Kit
from tests.support.families import own_kit, told
from tests.support.prints import build, write_kit

DIE, SPINNER = '[[part]]\nname = "mover"\nkind = "die"\n', '[[part]]\nname = "mover"\nkind = "spinner"\n'


def race(folder, die, parts):
    write_kit(folder, {"boards/spin.csv": "kind,share\n1,1\n2,1\n3,1\n4,1"})
    return own_kit(folder, "race", "1,2,3,4,5,6,7,8,9", f"die = {die}\n{parts}")


@pytest.mark.parametrize(
    ("die", "parts", "problem", "remedy"),
    [
        (8, DIE, 'line 4: The die "mover" shows 1 to 6, but the rules and the referee use 1 to 8.', "die = 6"),
        (6, DIE + "faces = [1, 1, 2, 2, 3, 3]", "shows 1 to 3,", "Delete the line faces from its part. Or write die"),
        (6, DIE + 'faces = ["", "", "", "", "", "Miss"]', "shows 1, 2, 3, 4, 5 and Miss,", "Delete the line faces"),
        (3, DIE, "shows 1 to 6,", "faces = [1, 1, 2, 2, 3, 3]"),
        (3, DIE + "faces = [1, 1, 1, 2, 2, 3]", "more often than others", "faces = [1, 1, 2, 2, 3, 3]"),
        (20, DIE, "use 1 to 20", "bring a die numbered 1 to 20"),
        (2, SPINNER + "sectors = { 1 = 3, 2 = 1 }", "more often than others", "sectors = { 1 = 1, 2 = 1 }"),
        (6, SPINNER + 'board = "spin"', 'The spinner "mover" shows 1 to 4,', "die = 4"),
    ],
)
def test_other_rolls_are_warned_of(tmp_path, die, parts, problem, remedy):
    warning = told(race(tmp_path, die, parts), warning=True)
    assert problem in warning and remedy in warning


@pytest.mark.parametrize(
    ("die", "parts"),
    [
        (6, DIE),
        (3, DIE + 'faces = [1, "2", "three", 1, 2, 3]'),
        (4, SPINNER + 'board = "spin"'),
        (8, SPINNER + "sectors = { Sun = 3, Rain = 1 }"),
        (6, DIE + SPINNER.replace("mover", "prizes") + "sectors = { 10 = 1, 50 = 1 }"),
        (6, SPINNER + 'board = "missing"'),
    ],
)
def test_one_that_fits_or_has_another_use_is_not(tmp_path, die, parts):
    assert not rules_for(race(tmp_path, die, parts), "mine").findings()


def test_the_spinner_that_the_remedy_gives_prints_and_fits(tmp_path):
    sectors = re.search("sectors = {.*}", told(race(tmp_path / "a", 8, DIE), warning=True))[0]
    kit = race(tmp_path / "b", 8, SPINNER + sectors)
    assert not rules_for(kit, "mine").findings()
    printed = build("mine", tmp_path, kit.folder)
    assert set("12345678") <= set(" ".join(map(printed.text_of, printed.fronts("mover"))))


@pytest.mark.parametrize("game", ["evolution", "antibody"])
def test_a_shipped_games_die_is_compared_too(tmp_path, game):
    toml = f'based-on = "{game}"\n[[part]]\nname = "die"\nfaces = [1, 1, 2, 2, 3, 3]'
    warning = told(Kit(write_kit(tmp_path, {"templates/mine/game.toml": toml})), warning=True)
    assert "shows 1 to 3, but the rules and the referee use 1 to 6" in warning and "[referee]" not in warning
