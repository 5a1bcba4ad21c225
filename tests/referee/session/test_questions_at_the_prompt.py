"""Moves that are put in a colour's name or in another order, and boards that show a game to be over."""

from contextlib import suppress

import pytest

from referee.games.refusals import Ambiguous, Illegal, Refusal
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
        (position("cells a1 a2 a3", "antibodies e5"), "Ben", "If one is, put it there and ask again."),
        (position("cells a1 a2 a3"), "Ana", "with none, Ben would win."),
        (position("antibodies e5"), "Ana", "the attacker wins with fewer than 10 (A10)."),
        ("holdout;cells a1 a2 a3 a4 a5;antigens j1;round 13", "Ben", "5 cells are healthy after round 12."),
        ("holdout;cells a1 a2 a3 a4 a5;antigens j1;round 12", "Ana", "the attacker wins with fewer than 10 (A10)."),
        ("holdout;cells a1 a2 a3 a4;antigens j1;round 13", "Ana", "the attacker wins with fewer than 10 (A10)."),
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


SKIRMISH = ("antibody", "Ana Ben", "3", "antigen on d4", "a cell on d5", "antibodies are on f6 and a1")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("antigen d4 to b4", "d4 b4"),
        ("move the antigen from d4 to b4", "d4 b4"),
        ("d4 infects d5", "d4 d5"),
        ("antibody f6 to f5", "f6 f5"),
        ("f6 takes d4", "f6 d4"),
        ("the antibody on f6 captures the antigen on d4", "f6 d4"),
    ],
)
def test_a_move_may_be_in_the_rulebooks_words(session, typed, move):
    assert f"Allowed: move {move}" in talk(session, *SKIRMISH, typed)


@pytest.mark.parametrize("typed", ["antibody d4 to b4", "f6 takes f5", "d4 infects b4", "f6 infects d5"])
def test_words_that_the_position_belies_are_not_played(session, typed):
    talk(session, *SKIRMISH)
    with pytest.raises(Refusal):
        session.hear(typed)


def test_a_burst_may_be_a_sentence(session):
    talk(session, "antibody", "Ana Ben", "1", "set cells a1", "set infected e5 3", "e5 bursts into f4 and d5")
    assert session.history.lines[-1] == "burst e5 f4 d5"


@pytest.mark.parametrize(("before", "typed"), [((*SKIRMISH, "move d4"), "f6 d4"), ((*FOUR, "d4 RRPB"), "Ben d4 YRRB")])
def test_a_whole_move_takes_the_place_of_an_unfinished_one(session, before, typed):
    assert "so far" in talk(session, *before)
    assert "on Ben's turn" in talk(session, typed)


def test_a_tile_that_does_not_fit_is_ruled_on_though_its_guardian_has_no_area(session):
    talk(session, *FOUR)
    with pytest.raises(Illegal) as caught:
        session.hear("d4 BBRY guardian")
    assert caught.value.rule == "S3"


def test_who_wins_is_answered_without_ending_the_game(session):
    shown = talk(session, *SKIRMISH, "who wins?")
    assert "If you stopped now: 1 cell is healthy, and the attacker wins with fewer than 10 (A10). Ana wins!" in shown
    assert not session.record.match.outcome
    with pytest.raises(Refusal, match="Shall I stop"):
        session.hear("time's up")
    assert "Ana wins!" in talk(session, "yes")


def settle(session, game, lines):
    """What is said to the last line, be it a refusal."""
    *before, last = lines.split("; ")
    talk(session, game, "Ana Ben", "3")
    for line in before:
        with suppress(Ambiguous):
            session.hear(line)
    try:
        return " ".join(talk(session, last).split())
    except Refusal as refused:
        return str(refused)


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        ("micro-combat", "set mateo virus 3; set mateo bacteria 2; who wins", "You lose together."),
        ("micro-combat", "set mateo virus 4; who wins", "You win together!"),
        ("micro-combat", "set nia cards resistant bacterium salmonella; nia antibiotic 1 salmonella", "(rule M3)"),
        ("micro-combat", "set mateo cards salmonella; end", "Mateo's habit removes Salmonella"),
        ("micro-combat", "set nia cards flu; treat nia with antiviral 2; on flu", "The dose is 2"),
        ("micro-combat", "set nia cards flu; antibiotic 3 on flu", "Flu is a virus"),
        ("micro-combat", "set nia cards flu; antibiotic on flu", "Flu is a virus"),
        ("micro-combat", "set nia cards flu; repellent on flu", "removes no pathogen at Nia"),
        ("micro-combat", "set nia cards flu; antiviral on flu", "could mean"),
        ("micro-combat", "characters mateo ingrid kenji lucia nia; expose flu cold hiv dengue malaria", "type play it"),
        ("micro-combat", "omar has a resistant staph; yes; treat omar with antibiotic 3 on staph", "is resistant"),
        ("micro-combat", "set ingrid cards giardia malaria; treat ingrid with antiprotozoal-1", "(rule M7)"),
        ("micro-combat", "set mateo virus 5; have we lost?", "You lose together."),
        ("micro-combat", "set nia cards flu; can we play a vaccine on nia?", "Allowed: prevent nia vaccine"),
        ("evolution", "ben is resistant", "set Ben cards resistance"),
        ("evolution", "ana has two greens and a red", "set Ana cards positive positive negative"),
        ("evolution", "set ana cards green; set ana cards red", "takes the place of Ana's earlier cards"),
        (
            "bacttle",
            "set ana cards biofilm crispr; oil spill; play it; check Ana replaces crispr with capsule",
            "Allowed: play Ana capsule over crispr",
        ),
        ("evolution", "set ana bacteria 7; set ana cards + 0; spin ana 0", "Ana goes from 7 to 17"),
        ("evolution", "set ana bacteria 7; set ana cards green; ana red; claim ana 14", "Ana goes from 7 to 14"),
        ("evolution", "set ana bacteria 7; ana red; claim ana 7", "Yes, Ana has 7."),
        ("bacttle", "set ana cards piercing weapon; ana attacks ben", "type set challenge"),
        (
            "bacttle",
            "set ana cards conjugation; set ben cards biofilm; set challenge dried up puddle; ana copies biofilm",
            "Allowed: gain Ana biofilm",
        ),
    ],
)
def test_a_dispute_in_plain_words_gets_its_own_rule(session, game, lines, said):
    assert said in settle(session, game, lines)


def test_undo_at_an_offer_takes_back_only_the_offer(session):
    talk(session, "evolution", "Ana Ben", "ana red")
    with pytest.raises(Refusal):
        session.hear("gren")
    assert "Ben's spin?" in talk(session, "undo")
    assert "Taken back: spin Ana" in talk(session, "undo")
