"""The dealers and bots of BACTTLE and Micro-Combat, and the balance of the shipped decks."""

from random import Random

import pytest

from referee.base.faults import FaultError
from referee.games.bacttle.bots.cards import sensible_play
from referee.games.bacttle.bots.tokens import sensible_attack
from referee.games.micro_combat.bots.keep import sensible_keep
from referee.games.micro_combat.bots.spend import sensible_round
from referee.kit import Kit
from referee.record import spell
from referee.simulate import simulate
from tests.support.card_games import POND, POND_KIT, TOWN_KIT, deck
from tests.support.records import kit_with, play


def bacttle(lines):
    return play("game bacttle\nplayers Ana Ben Cy\n" + lines.replace("; ", "\n"), POND_KIT)


def combat(lines):
    return play("game micro-combat\nplayers Ana\n" + lines.replace("; ", "\n"), TOWN_KIT)


def hand(match, ids):
    return [match.rules.by_id[card] for card in ids.split()]


@pytest.mark.parametrize(
    ("lines", "cards", "expected"),
    [
        ("challenge winter", "green dart shell oily", "play Ana shell"),
        ("challenge winter", "green dart spore oily", "play Ana spore"),
        ("set Ana cards rusty; challenge noon", "filler green dart dart", "play Ana green over rusty"),
        ("set discards green; challenge noon", "filler fisher dart dart", "play Ana fisher"),
        ("set Ana cards green green; challenge noon", "rusty rusty rusty rusty", "discard Ana rusty"),
    ],
)
def test_the_bacttle_bot_meets_the_challenge(lines, cards, expected):
    match = bacttle(lines)
    assert spell(sensible_play(match.rules, match.state, 0, hand(match, cards), Random(1))) == expected


@pytest.mark.parametrize(("defence", "target"), [("green", "Cy"), ("shell", "Ben")])
def test_the_bacttle_bot_attacks_the_strongest_rival_who_can_be_hurt(defence, target):
    match = bacttle(f"set Ana cards dart; set Cy tokens 6; set Cy cards {defence}; set challenge brawl")
    assert sensible_attack(match.rules, match.state, 0, Random(1)) == ("attack", "Ana", target, "with", "dart")


def test_the_team_gives_its_one_card_to_the_character_who_would_fall():
    match = combat("set di cards spots; set ed cards ache; set ed virus 3")
    assert sensible_round(match.state, hand(match, "veil soap")) == [("prevent", "ed", "veil")]


def test_the_team_adds_up_medicines_and_treats_last():
    match = combat("set di cards spots; set ed cards cramp")
    plan = sensible_round(match.state, hand(match, "drop pill soap"))
    assert list(map(spell, plan)) == ["prevent ed soap", "treat di with drop pill on spots"]


def test_the_team_keeps_a_card_for_a_pathogen_that_is_coming_round():
    match = combat("set ed cards cramp cramp")
    assert [card.id for card in sensible_keep(match.rules, match.state, hand(match, "soap drop"))] == ["soap"]


@pytest.mark.parametrize("bots", [("sensible",), ("random",), ("sensible", "random")])
@pytest.mark.parametrize(
    ("kit", "game", "options"),
    [(POND_KIT, "bacttle", {}), (POND_KIT, "bacttle", {"advanced": "on"}), (TOWN_KIT, "micro-combat", {})],
)
def test_other_decks_are_played_to_the_end(kit, game, options, bots):
    summary = simulate(kit, game, 15, players=3, bots=bots, options=options, workers=1)
    assert sum(summary["endings"].values()) == pytest.approx(1)


def test_a_deck_too_small_to_play_with_is_explained():
    cards = [*deck("bacterial | green | 3 | trait | | | sun"), *(card for card in POND if card.deck == "challenge")]
    with pytest.raises(FaultError, match="too few bacterial cards for 4 players"):
        simulate(kit_with("bacttle", cards), "bacttle", 1, players=4, workers=1)


def test_a_sensible_bot_beats_random_ones():
    assert simulate(Kit(), "bacttle", 40, bots=("sensible", "random"), workers=1)["win_rates"][0] > 0.8
    assert simulate(Kit(), "micro-combat", 40, bots=("random",), workers=1)["win_rates"][0] < 0.2


def test_the_shipped_bacttle_deck_is_balanced():
    summary = simulate(Kit(), "bacttle", 600, players=4, workers=1)
    assert summary["shared_wins"] < 1 / 3
    assert summary["figures"]["extinct"]["mean"] < 0.15
    assert min(card["mattered"] for card in summary["cards"]) > 0.2


@pytest.mark.parametrize("players", [3, 4])
def test_the_shipped_micro_combat_deck_is_won_more_often_than_not(players):
    """One, two and four players all hold eight cards between them, and so play the same game."""
    assert 0.55 <= simulate(Kit(), "micro-combat", 1000, players=players, workers=1)["win_rates"][0] <= 0.75
