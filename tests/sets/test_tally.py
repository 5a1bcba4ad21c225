"""The score pad, on paper."""

import pytest

import pnp
from referee.kit.kit_files import SHIPPED
from tests.support.prints import build, write_kit


def test_check_finds_nothing():
    assert pnp.check("tally") == []


@pytest.mark.parametrize(("large", "players", "rounds"), [(False, 6, 15), (True, 4, 10)])
def test_it_is_one_page_a_group_with_a_column_a_player(tmp_path, large, players, rounds):
    made = build("tally", tmp_path, pupils=28, large=large)
    text = made.document[0].get_textpage().get_text_range()
    assert (len(made), made.warnings) == (7, [])
    assert text.count("points") == players + 1
    assert [word for word in text.split() if word.isdecimal()][:rounds] == [str(n + 1) for n in range(rounds)]


def test_more_players_and_rounds_than_fit_are_told(tmp_path):
    settings = (SHIPPED / "templates/tally/game.toml").read_text("utf-8").replace("[1, 6]", "[1, 12]")
    kit = write_kit(tmp_path / "kit", {"templates/tally/game.toml": settings.replace("rounds = 15", "rounds = 40")})
    told = [(fault.place.file, fault.problem) for fault in build("tally", tmp_path, kit).warnings]
    assert told == [
        ("templates/tally/game.toml", "The pad has room for only 8 players."),
        ("templates/tally/game.toml", "The pad has room for only 26 rounds."),
    ]


@pytest.mark.parametrize(("typed", "printed"), [("0", 1), ("-3", 1), ('"ten"', 15)])
def test_rounds_that_are_no_count_are_told(tmp_path, typed, printed):
    settings = (SHIPPED / "templates/tally/game.toml").read_text("utf-8").replace("rounds = 15", f"rounds = {typed}")
    [warning] = build("tally", tmp_path, write_kit(tmp_path / "kit", {"templates/tally/game.toml": settings})).warnings
    assert warning.problem == f"rounds is not a whole number above 0, so the pad has {printed}."
