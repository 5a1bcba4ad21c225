"""Moves that are put in a colour's name or in another order, and boards that show a game to be over."""

import pytest

from referee.games.refusals import Illegal
from referee.kit import Kit
from referee.session.screen import Screen
from tests.referee.session.test_screen import clicked
from tests.support.antibody import position
from tests.support.records import play, refusal
from tests.support.talking import talk

FOUR = ("symbionts", "Ana Ben Cy Di", "3", "set c4 BBRY")
TWO_EACH = ("symbionts", "Ana Ben", "option colours two", "3", "set c4 BBRY")


@pytest.mark.parametrize(
    ("before", "typed", "ruling"),
    [
        (FOUR, "red d4 YRRB", "place d4 YRRB, on Ben's turn."),
        (FOUR, "Red: place d4 YRRB", "place d4 YRRB, on Ben's turn."),
        (FOUR, "yellow d4 YRRB inject R", "place d4 YRRB inject R, on Cy's turn."),
        (FOUR, "blue red red blue d4", "place d4 BRRB."),
        (TWO_EACH, "d4 RPRB", "place d4 RPRB, on red's turn."),
        (TWO_EACH, "Ben d4 RPRB", "place d4 RPRB, on red's turn."),
        (TWO_EACH, "red d4 RPRB", "place d4 RPRB, on red's turn."),
    ],
)
def test_a_tile_is_ruled_on_for_the_colour_or_the_player_that_is_named(session, before, typed, ruling):
    talk(session, *before)
    assert f"Allowed: {ruling}" in talk(session, typed)


@pytest.mark.parametrize(
    ("before", "typed", "rule"),
    [(FOUR, "red d5 YRRB", "S3"), (TWO_EACH, "d5 BRRB", "S3"), (TWO_EACH, "Ana d4 RPRB", "S2")],
)
def test_a_refused_tile_gains_no_symbiont_from_its_players_colour(session, before, typed, rule):
    talk(session, *before)
    with pytest.raises(Illegal) as caught:
        session.hear(typed)
    assert (caught.value.rule, "guard" in caught.value.message) == (rule, False)


def test_in_a_game_a_colour_before_a_tile_must_be_that_of_the_player_who_is_asked(session):
    talk(session, "symbionts", "Ana Ben Cy Di", "1", "set c4 BBRY")
    with pytest.raises(Illegal, match="It is Ana's turn, and red is Ben's colour"):
        session.hear("red d4 BRRB")
    talk(session, "blue d4 BRRB")
    assert session.history.lines[-1] == "place d4 BRRB"


@pytest.mark.parametrize(("first", "offered"), [("f6", "d4"), ("e4", "d6")])
def test_a_burst_may_begin_with_any_of_its_spaces(session, first, offered):
    talk(session, "antibody", "Ana Ben", "1", "set cells a1", "set infected e5 3", f"burst e5 {first}")
    assert offered in session.suggest("", "")
    talk(session, offered)
    assert session.history.lines[-1] == f"burst e5 {first} {offered}"


@pytest.mark.parametrize(
    ("record", "winner", "reason"),
    [
        (position("cells a1 a2 a3", "antibodies e5"), "Ben", "No antigen is on the board."),
        (position("cells a1 a2 a3"), "Ana", "with none, Ben would win."),
        (position("antibodies e5"), "Ana", "The game was stopped."),
        ("holdout;cells a1 a2 a3 a4 a5;antigens j1;round 13", "Ben", "5 cells are healthy after round 12."),
        ("holdout;cells a1 a2 a3 a4 a5;antigens j1;round 12", "Ana", "The game was stopped."),
        ("holdout;cells a1 a2 a3 a4;antigens j1;round 13", "Ana", "The game was stopped."),
    ],
)
def test_a_described_board_that_is_stopped_goes_to_whoever_has_won(record, winner, reason):
    if record.startswith("holdout"):
        record = position(*record.split(";")[1:]).replace("set ", "option holdout on\nset ", 1)
    outcome = play(record + "stop").outcome
    assert (outcome.winners, outcome.reason.endswith(reason)) == ((winner,), True)


def test_a_roll_after_a_description_is_not_called_a_second_one():
    assert "skips the set-up" in refusal(position("cells a3") + "roll 1").message


def test_the_screen_says_that_a_full_cell_bursts_before_any_move(tmp_path):
    screen = Screen.start(Kit(), tmp_path / "game.txt", "antibody", ["Ana", "Ben"], seed=3, settle=True)
    view = clicked(screen, "space:e5", "put:3", "space:f5", "put:antibody", "mode:ask")
    assert "on e5 for a burst" in str(view["ask"])
