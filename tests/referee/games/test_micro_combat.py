"""Micro-Combat, M1 to M11. A semicolon in these records stands for a new line."""

import pytest

from referee.record import spell
from referee.record.lines import split_words
from tests.support import records
from tests.support.card_games import TOWN_KIT

# Their habits are soap, jab, net, net and net, so a bite dealt to one of the last three just goes away.
CIRCLE = "characters ada bo cal di ed; "


def record(lines, players="Ana Ben"):
    return f"game micro-combat\nplayers {players}\n" + lines.replace("; ", "\n")


def play(lines, players="Ana Ben"):
    return records.play(record(lines, players), TOWN_KIT)


def germs(lines):
    """The pathogens around the circle; a resistant one has a star."""
    circle = play(lines).state.circle
    return [" ".join(germ.card.id + "*" * bool(germ.resistance) for germ in patient.germs) for patient in circle]


@pytest.mark.parametrize(
    ("lines", "rule", "words"),
    [
        ("characters ada bo cal di", "M1", "this line has 4"),
        ("characters ada bo cal di ada", "M1", "named twice"),
        (CIRCLE + "characters ada bo cal di flo", "M1", "chosen already"),
        ("expose bite bite bite bite bite", "M1", '"characters"'),
        (CIRCLE + "expose ache bite bite bite bite; prevent flo veil", "M1", "not in the circle"),
        (CIRCLE + "expose bite bite bite", "M2", "this line has 3"),
        (CIRCLE + "end", "M2", '"expose"'),
        (CIRCLE + "prevent ada veil", "M2", '"expose"'),
        (CIRCLE + "expose ache ache bite bite bite; expose bite bite bite bite bite", "M2", '"end"'),
        ("set ada cards ache tough; treat ada with drip on ache", "M3", "only prevention"),
        (CIRCLE + "expose ache dry bite bite bite; treat ada with pill on ache", "M4", 'shortage ("Dry")'),
        (CIRCLE + "expose spots nojab bite bite bite; prevent ada jab", "M4", 'shortage ("Nojab")'),
        ("set cal cards ache; prevent cal soap", "M6", "needed there is veil"),
        ("set cal cards spots; treat cal with drop", "M7", 'dose up to 3 and name it too. Add "on spots"'),
        ("set cal cards spots tough; treat cal with drip", "M7", "Spots is resistant"),
        ("set cal cards spots; treat cal with drip on ache", "M7", "Still there: Spots"),
        ("set cal cards ache; prevent cal pill", "M6", "is a medicine"),
        ("set cal cards ache sniff; treat cal with drop on sniff; prevent cal veil", "M6", "too late"),
        ("set cal cards spots; treat cal with pill on spots", "M7", "dose is 2"),
        ("set cal cards ache ache; treat cal with drip on ache ache", "M7", "virulence to beat is 4"),
        ("set cal cards cramp; treat cal with drip on cramp", "M7", "works only on a virus"),
        ("set cal cards spots; treat cal with pill syrup on spots", "M7", "different groups"),
        ("set cal cards sniff; treat cal with drip on sniff sniff", "M7", "has no Sniff"),
        ("set cal cards sniff; treat cal with drip", "M7", '"on sniff"'),
        ("set cal bacterium 2; treat cal with drip", "M7", "must remove something"),
        ("set cal cards sniff; treat cal with soap on sniff", "M7", "Only medicines"),
        ("set cal virus 4; treat cal with pill pill", "M8", "1 Pill card"),
        ("set cal virus 4; treat cal with pill; treat cal with pill", "M8", "1 Pill card"),
        (CIRCLE + "expose dry bite bite bite bite; end; expose dry bite bite bite bite", "M8", "1 Dry card"),
        ("set cal virus 2; claim Ben 7", None, "a character"),
        ("set cal virus 2; claim cal 7", "M9", "less 2 virus"),
        ("set ada virus 3; set ada cards cramp; end; end", "M11", "over"),
        ("set round 5", "M11", "1 to 4"),
    ],
)
def test_a_broken_rule_is_named_with_a_remedy(lines, rule, words):
    refused = records.refusal(record(lines), TOWN_KIT)
    assert refused.rule == rule
    assert words in refused.message


def test_five_players_are_too_many():
    assert records.refusal("game micro-combat\nplayers A B C D E", TOWN_KIT).rule == "M1"


@pytest.mark.parametrize(("players", "cards"), [("A", 8), ("A B", 8), ("A B C", 9), ("A B C D", 8)])
def test_a_round_takes_no_more_cards_than_the_hands_hold(players, cards):
    lines = "set di cards ache; prevent di veil; set di virus 20; treat di with" + " drop" * (cards - 1)
    assert len(play(lines, players).state.played) == cards
    assert records.refusal(record(lines + "; treat di with pill", players), TOWN_KIT).rule == "M8"


def test_resistance_looks_clockwise_once_all_five_are_dealt():
    assert germs(CIRCLE + "expose ache tough bite ache bite") == ["ache", "", "", "ache*", ""]
    assert germs(CIRCLE + "expose ache cramp bite tough bite") == ["ache*", "cramp", "", "", ""]
    assert germs(CIRCLE + "expose tough tough ache ache bite") == ["", "", "ache*", "ache*", ""]


def test_resistance_starts_at_its_own_character_with_the_oldest_pathogen():
    assert germs(CIRCLE + "set cal cards ache; set di cards ache; expose bite bite tough bite bite")[2] == "ache*"
    assert germs(CIRCLE + "set cal cards ache; expose bite tough sniff bite bite")[2] == "ache* sniff"


def test_resistance_waits_where_it_was_dealt():
    lines = CIRCLE + "expose cramp nojab tough bite bite; end; expose ache nojab ache bite bite"
    assert germs(lines) == ["ache", "", "ache*", "", ""]


def test_resistance_joins_before_the_habit_and_leaves_with_its_pathogen():
    lines = CIRCLE + "expose tough spots ache bite bite"
    assert germs(lines) == ["", "", "ache", "", ""]
    assert play(lines).state.waiting == ()
    assert germs("set cal cards ache tough; prevent cal veil") == [""]


def test_a_shortage_spares_habits_and_other_cards_and_lasts_one_round():
    lines = CIRCLE + "expose nojab spots cramp dry ache; treat cal with syrup on cramp"
    assert germs(lines) == ["", "", "", "", "ache"]
    assert germs(lines + "; end; expose cramp nojab bite bite bite; treat ada with pill on ache")[0] == ""


def test_a_habit_removes_a_pathogen_that_has_moved_in_only_after_the_next_exposure():
    lines = CIRCLE + "expose spots nojab bite bite bite; end"
    assert germs(lines)[1] == "spots"
    assert germs(lines + "; expose cramp nojab bite bite bite")[1] == ""


def test_one_prevention_card_removes_every_match_at_one_character():
    assert germs("set cal cards sniff cramp ache; set di cards ache; prevent cal veil") == ["cramp", "ache"]


def test_doses_add_up_and_what_is_left_over_heals_that_group():
    before = "set di cards ache sniff; set di virus 3; set di bacterium 1; "
    assert play(before + "treat di with drip pill on ache sniff").state.circle[0][2:] == ((), (1, 1, 0, 0))
    assert play(before + "treat di with drip pill drop").points == {"di": 7}


def test_medicine_heals_points_beside_a_resistant_pathogen_and_picks_the_copy_that_is_not():
    assert play("set di cards ache tough; set di virus 2; treat di with pill").points == {"di": 8}
    assert germs("set di cards ache tough ache; treat di with pill on ache") == ["ache*"]


def test_contagion_counts_once_and_moves_all_together():
    lines = CIRCLE + "expose ache cramp bite tough spots; end"
    assert play(lines).points == {"ada": 3, "bo": 4, "cal": 7, "di": 8, "ed": 2}
    assert germs(lines) == ["spots*", "ache", "cramp", "", ""]


def test_the_cards_of_a_round_can_be_drawn_again():
    lines = CIRCLE + "expose ache nojab bite bite bite; treat ada with pill on ache; end"
    assert germs(lines + "; expose ache nojab bite bite bite; treat ada with pill on ache") == [""] * 5


def test_reaching_the_defence_loses_unless_the_table_plays_exceed():
    lines = "set ada virus 3; set ada cards cramp; end"
    assert (play(lines).outcome.winners, play(lines).points) == ((), {"ada": 0})
    assert play("option lose exceed; " + lines).outcome is None
    beyond = play("option lose exceed; set ada virus 3; set ada cards spots; end")
    assert (beyond.outcome.winners, beyond.points) == ((), {"ada": 0})


def test_everyone_wins_after_the_last_whole_five_cards_or_at_the_bell():
    assert play(CIRCLE + "set round 3; expose ache ache bite bite bite; end").outcome is None
    assert play(CIRCLE + "set round 4; expose ache ache bite bite bite; end").outcome.winners == ("Ana", "Ben")
    assert play("set round 4; set ada virus 4; set ada cards ache; end").outcome.winners == ()
    assert play("stop").outcome.winners == ("Ana", "Ben")


def test_the_table_is_warned_who_would_fall():
    match = play("set ada virus 3; set ada cards cramp; set di cards spots")
    assert match.rules.question(match.state).warnings == (
        "If you end the round now, Ada falls: 3 + 2 infection points against a defence of 5.",
    )


def test_the_referee_does_the_bookkeeping_aloud():
    match = play(CIRCLE.strip("; "))
    event = match.read(split_words("expose cramp tough dry ache bite"))
    after = match.apply(event)
    report = match.report(event, after)
    assert report.happened == ("Tough joins Ache, at Di.", "Ada's habit removes Cramp.", "Ed's habit removes Bite.")
    assert "discards every medicine for a virus" in report.reminders[0]
    assert "Ache gives Di 2 virus points, and moves on to Ed." in after.report(("end",), after.play("end")).happened
    assert "Ache (virus 2, RESISTANT): stopped by veil" in str(after.rules.picture(after.state))


def test_moves_are_counted_by_hand():
    match = play(CIRCLE + "expose nojab cramp bite bite bite")
    assert [spell(move) for move in match.moves()] == [
        "prevent bo soap",
        "treat bo with syrup on cramp",
        "treat bo with syrup syrup on cramp",
        "end",
    ]
    assert len(list(play("option lose reach").moves())) == 6 * 5 * 4 * 3 * 2


def test_spanish_names_are_read_with_or_without_accents():
    match = records.play("""
        game micro-combat
        players Ana
        set Lucía cards Sarampion Tétanos
        prevent lucia Vacuna
    """)
    assert match.state.circle[0].germs == ()


def test_the_names_on_an_older_printed_set_are_still_read():
    match = records.play("""
        game micro-combat
        players Ana
        set nia cards "Candida auris"
        treat nia with "Antifungal cream" "Cápsula antifúngica" on "Candida auris"
    """)
    assert (match.state.circle[0].germs, match.state.played) == ((), ("antifungal-1", "antifungal-2"))


@pytest.mark.parametrize("line", ["cal drop pill spots", "treat Cal drop pill on spots", "cal with drop pill spots"])
def test_a_treatment_needs_no_linking_words(line):
    assert germs(f"set cal cards spots; {line}") == [""]
