"""Rulings on the screen do not depend on the order in which things are put down, and say what would follow."""

from itertools import permutations

import pytest

from referee.kit import Kit
from referee.session.screen import Screen
from tests.referee.session.test_screen import clicked

TURN_OVER = "button:Turn over a challenge"


@pytest.fixture
def start(tmp_path):
    return lambda game: Screen.start(Kit(), tmp_path / "game.txt", game, ["Ana", "Ben"], seed=3, settle=True)


def test_a_ruling_on_a_card_names_no_challenge_since_none_was_chosen(start):
    screen = start("bacttle")
    said = clicked(screen, "mode:ask", "button:May a card be played?", "player:Ana", "card:phototroph")["said"]
    assert (said["happened"], said["lines"]) == (["Ana plays Phototroph."], ["play Ana phototroph"])


def test_cards_that_are_put_down_after_the_challenge_count_against_it(start):
    screen = start("bacttle")
    view = clicked(screen, TURN_OVER, "card:midday-glare", "player:Ana", "card:pigments")
    assert [score["points"] for score in view["scores"]] == [3, 2]
    assert [score["points"] for score in Screen.resume(Kit(), screen.path).view()["scores"]] == [3, 2]
    assert clicked(screen, "mode:ask", "card:midday-glare")["said"]["happened"][0] == "Ana: safe, thanks to Pigments."
    view = clicked(screen, "mode:put", TURN_OVER, "card:turf-war", "player:Ben", "card:antibiotics", "mode:ask")
    assert ([score["points"] for score in view["scores"]], view["ask"]["text"]) == (
        [3, 3],
        "Ben: attack with which card?",
    )


@pytest.mark.parametrize(
    ("game", "put", "asked", "last"),
    [
        ("bacttle", ["player:Ben", "card:conjugation"], ["card:sunny-pond"], "Ben's Conjugation comes first."),
        ("bacttle", [], ["card:midday-glare"], "Ben goes from 3 tokens to 2."),
        (
            "bacttle",
            ["player:Ana", "card:transformation", "player:Ben", "card:pigments", TURN_OVER, "card:midday-glare"],
            ["card:pigments"],
            "Ben: safe",
        ),
        (
            "bacttle",
            ["player:Ana", "card:bacteriocins", "player:Ben", "card:antibiotics", TURN_OVER, "card:turf-war"],
            ["in-play:Ben:antibiotics", "player:Ana"],
            "Ana goes from 3 tokens to 2.",
        ),
        ("bacttle", [], ["card:turf-war"], "It is a battle, but nobody has an attack."),
        ("micro-combat", ["card:kenji", "card:flu"], ["button:End the round"], "No pathogen is left"),
        ("micro-combat", ["card:omar", "card:flu"], ["button:End the round"], "Omar then has 3 infection points"),
        ("micro-combat", ["card:omar", "card:flu"] * 2, ["button:End the round"], "You all lose (rule M11)."),
        ("evolution", ["player:Ana", "button:+10"], ["button:Green: positive"], "Ana: 11 → 27"),
        ("evolution", ["player:Ben", "button:+10"], ["player:Ben", "button:Red: negative"], "Ben: 11 → 16"),
        (
            "evolution",
            ["player:Ben", "button:+10"],
            ["button:Roll the die", "die:5", "card:other-infection"],
            "Ben: 11 → 22",
        ),
        ("evolution", [], ["button:Roll the die", "die:4", "card:vaccination"], "Vaccination ends the game."),
    ],
)
def test_a_ruling_says_what_would_come_of_the_move(start, game, put, asked, last):
    said = clicked(start(game), *put, "mode:ask", *asked)["said"]
    assert said["happened"][-1].startswith(last)


@pytest.mark.parametrize("cards", list(permutations(["resistant-virus", "flu", "salmonella"])))
def test_a_resistance_joins_its_pathogen_in_whichever_order_they_are_put_down(start, cards):
    put = [click for card in cards for click in ("card:omar", f"card:{card}")]
    view = clicked(start("micro-combat"), *put, "mode:ask", "card:antiviral-3")
    assert "Flu is resistant" in view["said"]["refusal"]["message"]


def test_undo_takes_back_what_was_put_down_last_and_leaves_the_challenge(start):
    screen = start("bacttle")
    clicked(screen, TURN_OVER, "card:midday-glare", "player:Ana", "card:pigments", "player:Ben", "card:pigments")
    views = [screen.view(), screen.undo(), screen.undo(), screen.undo()]
    assert [[score["points"] for score in view["scores"]] for view in views] == [[3, 3], [3, 2], [2, 2], [3, 3]]


def test_a_resistance_at_another_character_counts_in_the_ruling(start):
    put = ["card:omar", "card:resistant-virus", "card:nia", "card:cold"]
    view = clicked(start("micro-combat"), *put, "mode:ask", "card:nia", "card:antiviral-3")
    assert "Common cold is resistant" in view["said"]["refusal"]["message"]


def test_a_resistance_joins_the_pathogen_that_was_put_down_first(start):
    put = [click for card in ("cold", "flu", "resistant-virus") for click in ("card:omar", f"card:{card}")]
    assert "set omar cards cold resistant-virus flu" in clicked(start("micro-combat"), *put)["said"]["lines"]


def test_playing_on_applies_the_habits_and_keeps_the_characters_in_their_seats(start):
    screen = start("micro-combat")
    view = clicked(screen, "card:kenji", "card:flu", "card:omar", "button:+1 virus", "mode:play")
    before = [(score["name"], score["points"]) for score in view["scores"]]
    assert before == [("Kenji", 5), ("Omar", 4)]
    scores = screen.point("button:Deal the characters")["scores"]
    assert ([(score["name"], score["points"]) for score in scores[:2]], len(scores)) == (before, 5)
    assert "No pathogen is left, so nobody is infected." in screen.point("button:End the round")["said"]["happened"]


def test_a_species_that_a_challenge_has_killed_can_still_be_given_the_card_that_saves_it(start):
    screen = start("bacttle")
    view = clicked(screen, *["player:Ana", "button:One fewer"] * 2, TURN_OVER, "card:midday-glare")
    assert (view["scores"][0]["points"], view["outcome"]) == (0, None)
    assert clicked(screen, "player:Ana", "card:pigments")["scores"][0]["points"] == 1


def test_a_ruling_on_a_later_attack_says_who_comes_first(start):
    put = ["player:Ana", "card:bacteriocins", "player:Ben", "card:antibiotics", TURN_OVER, "card:turf-war"]
    view = clicked(start("bacttle"), *put, "mode:ask", "in-play:Ben:antibiotics", "player:Ana")
    assert view["said"]["happened"][0] == "Ana passes."
    assert view["ask"]["warnings"][0].startswith("Ana attacks first (rule B11).")


@pytest.mark.parametrize(("card", "last"), [("antibiotic-treatment", "Ben: 1 → 1"), ("vaccination", "the win: Ana.")])
def test_any_chance_card_can_be_asked_about_under_the_lesson_rule(tmp_path, card, last):
    screen = Screen.start(Kit(), tmp_path / "game.txt", "evolution", ["Ana", "Ben"], {"lesson": "on"}, settle=True)
    view = clicked(screen, "player:Ana", "button:+10", "mode:ask", "button:Roll the die", "die:5", f"card:{card}")
    assert last in view["said"]["happened"][-1]
