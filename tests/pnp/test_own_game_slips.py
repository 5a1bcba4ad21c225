"""What a newcomer gets wrong in a game with a referee of its own."""

import pytest

import pnp
from pnp.cli.customize import customize
from referee.base.faults import FaultError
from tests.support.prints import run_pnp


@pytest.fixture
def river(tmp_path):
    run_pnp("new", "river", "--like", "race", cwd=tmp_path)
    return tmp_path / "river"


def edit(path, old, new):
    text = path.read_text("utf-8-sig")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def warnings_of(kit, game="river"):
    return [str(fault) for fault in pnp.build(game, kit=kit, out=kit / "output").warnings]


def test_the_starters_own_translation_is_not_called_unused(river):
    assert "Not used" not in run_pnp("check", "river", cwd=river).stdout


@pytest.mark.parametrize("heading", ["Number of Cards", "No. of cards", "Amount"])
def test_quantities_under_another_heading_are_told(river, heading):
    edit(river / "cards.csv", ",qty,", f",{heading},")
    (warning,) = warnings_of(river)
    assert 'Did you mean "qty"? If so, change the heading to that. Until then, each row prints once.' in warning


@pytest.mark.parametrize("name", ["Stop!", "Undo", "Help"])
def test_a_card_that_is_named_as_a_command_is_told(river, name):
    edit(river / "cards.csv", "Stop for a snack", name)
    (warning,) = warnings_of(river)
    assert "row 5" in warning
    assert "this name is a command to the referee" in warning


@pytest.mark.parametrize(("text", "order"), [("Return to Start.", "return to start"), ("Swap places!", "swap places")])
def test_an_order_that_the_referee_does_not_follow_is_told(river, text, order):
    edit(river / "cards.csv", "You spot a lily pad.", text)
    (warning,) = warnings_of(river)
    assert f'This card says "{order}"' in warning


def test_the_referees_settings_without_their_heading_name_it(river):
    edit(river / "templates/river/game.toml", "\n[referee]\n", "\n")
    with pytest.raises(FaultError, match=r"need a line above them that reads \[referee\]") as raised:
        warnings_of(river)
    assert "Take it out" not in str(raised.value)


def test_two_dice_are_not_offered_as_a_die_of_two_sides(river):
    edit(river / "templates/river/game.toml", "die = 6", "dice = 2")
    with pytest.raises(FaultError, match="The referee knows only one die"):
        warnings_of(river)


def test_the_advice_for_a_heading_with_signs_in_it_works_in_a_template(river):
    edit(river / "cards.csv", "art,colour", "art,colour,Speed (km/h)")
    edit(river / "cards.csv", "hop.svg,", "hop.svg,,3")
    (warning,) = warnings_of(river)
    assert 'card["speed_km/h"] in the template' in warning


def test_one_misspelt_symbol_among_several_is_told(tmp_path):
    customize("bacttle", tmp_path)
    row = next(line for line in (tmp_path / "cards.csv").read_text("utf-8-sig").splitlines() if ",capsule," in line)
    edit(tmp_path / "cards.csv", row, row.replace("drought", "draught", 1))
    (warning,) = warnings_of(tmp_path, "bacttle")
    assert 'No other card has the symbol "draught", so it does nothing. Did you mean "drought"?' in warning
