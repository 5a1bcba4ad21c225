"""A position that is typed in an awkward order still gets its ruling, or a line that leads to it."""

import pytest

from referee.games.refusals import Refusal
from tests.support.talking import saved, talk


def refusal_of(session, line):
    with pytest.raises(Refusal) as refused:
        session.hear(line)
    return refused.value.message


def line_offered(text):
    return text.partition("type: ")[2].splitlines()[0]


def test_tokens_that_are_set_during_a_battle_are_told_of_and_can_be_counted(session):
    talk(session, "bacttle", "Ana, Ben", "3", "set ana cards piercing weapon", "set ben cards antibiotics")
    said = talk(session, "set challenge turf war", "set ben tokens 5")
    assert "Who attacks, and in what order, was settled before this line" in said
    assert "Allowed: attack Ben Ana" in talk(session, line_offered(said), "ben attacks ana")


def test_a_battle_that_nobody_could_fight_can_be_begun_again(session):
    said = talk(session, "bacttle", "Ana, Ben", "3", "set challenge turf war", "set ben cards antibiotics")
    assert "Allowed: attack Ben Ana" in talk(session, line_offered(said), "ben attacks ana")
    assert len(session.record.match.state.used) == 1


def test_the_ruling_on_a_battles_last_attack_says_that_it_is_stopped(session):
    talk(session, "bacttle", "Ana, Ben", "3", "set ana cards piercing weapon", "set ben cards capsule")
    assert "Capsule stops Ana's attack" in talk(session, "set challenge turf war", "ana attacks ben")


def test_a_card_before_any_challenge_leads_to_the_line_that_rules_on_it(session):
    talk(session, "bacttle", "Ana, Ben", "3", "set ana cards phototroph")
    assert "a challenge card alone, then play it" in refusal_of(session, "ana plays lithotroph")
    assert "does not go with Phototroph" in talk(session, "sunny pond", "play it", "ana plays lithotroph")


def test_a_chance_card_that_ends_the_game_names_the_winner(session):
    assert "Ben wins!" in talk(session, "evolution", "Ana, Ben", "3", "set ben bacteria 9", "set chance vaccination")


def test_resistance_that_is_set_after_the_treatment_is_told_of(session):
    talk(session, "evolution", "Ana, Ben", "3", "set ben bacteria 9", "set chance antibiotic-treatment")
    assert "The treatment came before this line" in talk(session, "set ben cards purple")


@pytest.mark.parametrize(
    ("game", "line", "meant"),
    [
        ("evolution", "Ben has a resistance card", "set Ben cards resistance"),
        ("bacttle", "Ben has capsule and flagellum", "set Ben cards capsule flagellum"),
    ],
)
def test_what_a_player_has_is_never_taken_for_a_move(session, game, line, meant):
    talk(session, game, "Ana, Ben", "3")
    refusal_of(session, line)
    talk(session, "yes")
    assert saved(session)[-1] == meant


def test_what_set_lines_leave_undone_is_not_told_as_done(session):
    said = talk(session, "micro-combat", "Ana, Ben", "3", "set mateo cards staph")
    assert "Not counted here: Mateo's habit removes Staph." in said and "leave that card out" in said


def test_who_survives_a_treatment_needs_no_spins(session):
    talk(session, "evolution", "Ana, Ben", "3", "set ana bacteria 40", "set ben bacteria 9", "set ben cards resistance")
    said = talk(session, line_offered(refusal_of(session, "roll 5 antibiotic-treatment")))
    assert "40 → 1: treated, and not resistant" in said and "9 → 9: resistant to the treatment" in said


def test_a_game_that_is_refereed_gets_no_advice_about_positions(session):
    talk(session, "evolution", "Ana, Ben", "1")
    assert "set" not in refusal_of(session, "roll 5 antibiotic-treatment")
