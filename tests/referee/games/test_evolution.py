from dataclasses import replace

import pytest

from referee.base.faults import FaultError
from referee.games import rules_for
from referee.kit import Card, Kit, open_kit
from referee.simulate import simulate
from tests.support.records import kit_with, play, refusal

START = "game evolution\nplayers Ana Ben\n"
SPUN = START + "spin Ana white\nspin Ben white\n"
OTHER_DECK = [
    Card("mutation", "any", kind="neutral"),
    Card("chance", "feast", 2, name="Great feast", effect="double"),
    Card("chance", "soap", 1, effect="reset"),
]


def rounds(*lines):
    """Each line is Ana's spin, Ben's spin and the roll."""
    return "".join("spin Ana {}\nspin Ben {}\nroll {}\n".format(*line.split(" ", 2)) for line in lines)


def kit_with_spinner(folder, text):
    (folder / "boards").mkdir()
    (folder / "boards" / "evolution.csv").write_text(text)
    return open_kit(folder)


def test_two_rounds_come_to_ten_and_four():
    match = play(START + rounds("positive negative 2", "neutral resistance 5 other-infection"))
    assert match.points == {"Ana": 10, "Ben": 4}
    assert match.scores[0].working == ("2 → 5: double, plus half", "5 → 10: doubled by the chance card")


def test_e1_everyone_starts_with_one_and_never_has_fewer():
    assert play(START).points == {"Ana": 1, "Ben": 1}
    assert refusal(START + "set Ana bacteria 0").rule == "E1"


def test_e2_each_spins_once_and_before_the_roll():
    twice = refusal(START + "spin Ana red\nspin Ana green")
    assert (twice.rule, twice.message) == ("E2", "Ana has already spun this round. Ben spins next.")
    assert refusal(START + "spin Ben red\nroll 1").message == "Ana must spin before the die is rolled."
    assert "Roll the die" in refusal(SPUN + "spin Ben red").message


@pytest.mark.parametrize(
    ("cards", "after"),
    [("green red", 8), ("green green green red", 10), ("red red red", 6), ("purple white", 8), ("red green red", 6)],
)
def test_e3_only_the_sign_of_the_balance_counts(cards, after):
    match = play(START + f"set Ana bacteria 4\nset Ana cards {cards}\nspin Ana white\nspin Ben white")
    assert match.points["Ana"] == after


@pytest.mark.parametrize(("spin", "after"), [("neutral", 14), ("negative", 10), ("positive", 17), ("resistance", 14)])
def test_e4_growth_comes_once_all_have_spun(spin, after):
    half_way = play(START + f"set Ana bacteria 7\nspin Ana {spin}")
    assert half_way.points["Ana"] == 7
    assert half_way.play("spin Ben white").points["Ana"] == after


def test_e4_a_wrong_claim_is_refused_with_the_working():
    wrong = refusal(START + "set Ana bacteria 7\nspin Ana green\nspin Ben red\nclaim Ana 18")
    assert wrong.rule == "E4"
    assert "17, not 18 (7 → 17: double, plus half rounded down)" in wrong.message


def test_e5_a_weak_bacterium_waits_one_round_and_again_after_a_treatment():
    lines = ["red white 1", "white white 1", "white white 4 antibiotic-treatment", "white white 1", "white white 1"]
    assert [play(START + rounds(*lines[:n])).points["Ana"] for n in range(1, 6)] == [1, 2, 1, 1, 2]


def test_e5_the_wait_counts_though_a_treatment_follows_it():
    assert play(START + rounds("red white 4 antibiotic-treatment", "white white 1")).points["Ana"] == 2


def test_e6_a_card_goes_with_a_high_roll_and_is_not_put_back():
    assert refusal(SPUN + "roll 4").rule == "E6"
    assert refusal(SPUN + "roll 3 vaccination").rule == "E6"
    gone = refusal(START + rounds(*["white white 6 soap"] * 2), kit_with("evolution", OTHER_DECK))
    assert (gone.rule, "No soap card is left" in gone.message) == ("E6", True)


def test_e6_the_last_chance_card_takes_effect_and_ends_the_game():
    lines = rounds("white purple 4 soap", "white white 5 feast", "white white 6 Great Feast")
    match = play(START + lines, kit_with("evolution", OTHER_DECK))
    assert (match.points, match.outcome.winners) == ({"Ana": 16, "Ben": 32}, ("Ben",))


def test_e7_only_the_resistant_survive_and_cards_are_kept():
    treated = START + rounds("green purple 1", "white white 4 antibiotic-treatment")
    assert play(treated).points == {"Ana": 1, "Ben": 4}
    assert play(treated + rounds(*["white white 1"] * 2)).points["Ana"] == 5


def test_e8_an_infection_doubles_whatever_the_mutations():
    assert play(START + rounds("red green 4 other-infection")).points == {"Ana": 2, "Ben": 4}


def test_e9_an_ending_card_or_the_agreed_round_ends_the_game():
    assert play(SPUN + "roll 6 vaccination").outcome.winners == ("Ana", "Ben")
    assert refusal(SPUN + "roll 6 broad-spectrum\nspin Ana red").rule == "E9"
    limited = START + "option rounds 2\n" + rounds("red white 1")
    assert play(limited).outcome is None
    assert play(limited + rounds("red white 1")).outcome.winners == ("Ben",)


LESSON = START + "option lesson on\n"


def test_e10_the_infection_comes_first_then_the_treatment_then_any_card():
    first = refusal(LESSON + rounds("white white 4 vaccination"))
    assert (first.rule, "the next card is Other infection" in first.message) == ("E10", True)
    infected = LESSON + rounds("white purple 4 other-infection", "white white 1")
    assert "is Antibiotic treatment" in refusal(infected + rounds("white white 5 other-infection")).message
    match = play(infected + rounds("white white 5 antibiotic-treatment", "white white 6 vaccination"))
    assert (match.points, match.outcome.winners) == ({"Ana": 2, "Ben": 32}, ("Ben",))


@pytest.mark.parametrize(("agreed", "last"), [(0, 10), (4, 4), (10, 10)])
def test_e10_a_lesson_has_ten_rounds_at_most(agreed, last):
    before = LESSON + f"option rounds {agreed}\n" + rounds(*["white white 1"] * (last - 1))
    assert play(before).outcome is None
    assert play(before + rounds("white white 1")).outcome.reason == f"Round {last} was the last."


def test_e10_more_rounds_than_a_lesson_has_are_refused_in_either_order():
    for lines in (LESSON + "option rounds 12", START + "option rounds 12\noption lesson on"):
        assert "at most 10 rounds, not 12" in refusal(lines).message


def test_e10_drawn_cards_are_set_in_any_order_but_must_include_the_top_ones():
    assert len(play(LESSON + "set drawn antibiotic-treatment other-infection").state.drawn) == 2
    assert refusal(LESSON + "set drawn antibiotic-treatment").rule == "E10"


def test_e10_follows_the_kits_own_cards():
    kit = kit_with("evolution", OTHER_DECK)
    assert "one Great feast card on top, then one soap card" in rules_for(kit, "evolution").rules["E10"]
    assert "is Great feast" in refusal(LESSON + rounds("white white 4 soap"), kit).message
    no_doubling = kit_with("evolution", [card for card in OTHER_DECK if card.effect != "double"])
    assert play(LESSON + rounds("white white 4 soap"), no_doubling).outcome


def test_simulated_lessons_agree_with_arithmetic():
    report = simulate(Kit(), "evolution", 600, players=2, seed=1, options={"lesson": "on"}, workers=1)
    assert (report["rounds"]["least"], report["rounds"]["most"]) == (3, 10)
    # Fewer than two cards in ten rolls; three cards running, the last one of the two endings among six.
    assert report["figures"]["untreated"]["mean"] == pytest.approx(11 / 1024, abs=0.012)
    assert report["figures"]["early_end"]["mean"] == pytest.approx(1 / 8 * 2 / 6, abs=0.02)


def test_a_position_is_described_without_its_history():
    position = START + "option rounds 5\nset round 5\nset Ana cards red\nset Ana waited\nset drawn other-infection\n"
    match = play(position + rounds("white red 1"))
    assert (match.points, match.outcome.reason) == ({"Ana": 2, "Ben": 1}, "Round 5 was the last.")


def test_a_wait_is_taken_back():
    position = START + "set Ana cards red\nset Ana waited\nset Ana divided\n"
    assert play(position + rounds("white white 1")).points == {"Ana": 1, "Ben": 2}


def test_moves_are_counted_by_hand():
    assert len(list(play(START).moves())) == 2 * 4
    assert len(list(play(SPUN).moves())) == 3 + 3 * 4


def test_the_rules_follow_the_spinner(tmp_path):
    kit = kit_with_spinner(tmp_path, "kind,share\npositive,1\nnegative,1\nPositive,2\n")
    assert rules_for(kit, "evolution").aids["spinner"] == {"positive": 3, "negative": 1}
    assert refusal(START + "spin Ana purple", kit).rule == "E2"
    assert "Nobody can ever take a resistance card" in " ".join(map(str, rules_for(kit, "evolution").findings()))


def test_a_spinner_may_be_written_in_percentages_with_a_total(tmp_path):
    kit = kit_with_spinner(tmp_path, "Kind;Share\npositive;12,5%\nnegative;87,5%\nTotal;100%\n")
    assert rules_for(kit, "evolution").aids["spinner"] == {"positive": 12.5, "negative": 87.5}


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("postive,1", 'row 3, column kind: .*Did you mean "positive"'),
        ("positive,lots", 'row 3, column share: "lots" is no share'),
        ("positive,nan", "row 3, column share"),
        ("positive,0", "no sectors"),
    ],
)
def test_a_bad_spinner_is_refused_with_its_row(tmp_path, row, told):
    with pytest.raises(FaultError, match=told):
        rules_for(kit_with_spinner(tmp_path, f"kind,share\nnegative,0\n{row}\n"), "evolution")


def test_a_card_that_the_rules_cannot_use_is_refused_with_its_row():
    cards = [*OTHER_DECK, Card("chance", "flood", effect="dubble", file="cards.csv", row=9)]
    with pytest.raises(FaultError, match=r'row 9, card "flood", column effect: .*Did you mean "double"'):
        rules_for(kit_with("evolution", cards), "evolution")


def test_a_game_that_would_go_on_too_long_is_a_finding():
    cards = [replace(card, qty=30) if card.effect == "double" else card for card in Kit().cards("evolution")]
    assert "about 24 rounds" in str(*rules_for(kit_with("evolution", cards), "evolution").findings())


@pytest.mark.parametrize("population", [0, -1, "7", 10**200, 1.5])
def test_the_growth_aid_refuses_what_is_no_population(population):
    with pytest.raises(ValueError, match="whole number"):
        rules_for(Kit(), "evolution").aids["grow"](population, 0)
