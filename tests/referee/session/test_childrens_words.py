"""The prompt takes what children type, and saves it in the record's one spelling."""

import pytest

from referee.games.refusals import Ambiguous, Illegal, Refusal, Unreadable
from referee.kit import Kit
from referee.record import read_record, replay
from tests.support.talking import plain, saved, talk

SPINS = ("evolution", "Ana, Gus, Will and Isla", "1")
DIE = (*SPINS, "g g g g")
CIRCLE = ("micro-combat", "Ana Ben", "1")
EXPOSED = (*CIRCLE, "mateo ingrid kenji omar nia", "malaria salmonella gonorrhoea cold staph")
TREATED = (*EXPOSED, "kenji antibiotic-3 gonorrhoea")
LAYING = ("antibody", "Ana Ben", "1")
MOVING = (*LAYING, "set antigens i5 a4", "set cells c10 a1", "set bcells e8")
NO_ANTIGEN = (*LAYING, "set bcells e8", "set cells a1", "set infected j1 1")
CARDS = ("bacttle", "Ana Noah", "1", "sunny pond")
HOLDING = ("bacttle", "Ana Noah", "1", "set Ana cards capsule", "sunny pond")
BATTLE = ("bacttle", "Ana Noah", "1", "turf war", "antibiotics", "pigments")
TILES = ("symbionts", "Ana Ben Cy", "1", "YBRP", "YRBP", "YRPB", "PBRY")
SETTLING = ("symbionts", "Ana Ben Cy", "3")


def refusal(session, line):
    with pytest.raises(Refusal) as caught:
        session.hear(line)
    return caught.value


@pytest.mark.parametrize(
    ("before", "typed", "lines"),
    [
        (SPINS, "i got red", "spin Ana negative"),
        (SPINS, "It landed on purple!", "spin Ana resistance"),
        (SPINS, "will spun a green", "spin Will positive"),
        (SPINS, "red for gus", "spin Gus negative"),
        ((*SPINS, "g"), "a red", "spin Gus negative"),
        (SPINS, "g g w w", "spin Ana positive/spin Gus positive/spin Will neutral/spin Isla neutral"),
        (SPINS, "w r", "spin Ana neutral/spin Gus negative"),
        (SPINS, "gr", "spin Ana positive"),
        (SPINS, "rpw", "spin Ana negative/spin Gus resistance/spin Will neutral"),
        (SPINS, "isla red, ana green", "spin Isla negative/spin Ana positive"),
        ((*SPINS, "g g g"), "white and 5 infection", "spin Isla neutral/roll 5 other-infection"),
        (DIE, "i rolled a two", "roll 2"),
        (DIE, "Ana got 3.", "roll 3"),
        (DIE, "treatment 6", "roll 6 antibiotic-treatment"),
        ((*DIE, "5"), "infection", "roll 5 other-infection"),
        ((*DIE, "5"), "we got the spectrum card", "roll 5 broad-spectrum"),
        (CIRCLE, "Mateo, Ingrid, Kenji, Omar and Lucia", "characters mateo ingrid kenji omar lucia"),
        ((*CIRCLE, "mateo ingrid kenji"), "omar and lucia", "characters mateo ingrid kenji omar lucia"),
        (EXPOSED, "wash hands on ingrid", "prevent ingrid hands"),
        (EXPOSED, "ingrid wash your hands", "prevent ingrid hands"),
        (EXPOSED, "use the repellent on mateo", "prevent mateo repellent"),
        (EXPOSED, "antibiotic drip on kenji for gonorrhoea", "treat kenji with antibiotic-3 on gonorrhoea"),
        (EXPOSED, "treat mateo with repellent", "prevent mateo repellent"),
        *((EXPOSED, word, "end") for word in ("no", "done", "Nothing.", "we're done", "pass", "no more", "next")),
        (LAYING, "3b, 8c, 7g, 2i and 9i", "bcells b3 c8 g7 i2 i9"),
        *(
            (MOVING, typed, "move i5 g5")
            for typed in ("i5 to g5", "i5-g5", "I5G5", "i5->g5", "i 5 g 5", "5i 5g", "to g5 from i5", "ana i5 → g5")
        ),
        (MOVING, "a 4 to a 6", "move a4 a6"),
        (MOVING, "i can't go", "pass"),
        (MOVING, "skip", "pass"),
        (NO_ANTIGEN, "ok", "pass"),
        ((*EXPOSED, "antibiotic 3 on kenji"), "yes", "treat kenji with antibiotic-3 on gonorrhoea"),
        ((*LAYING, "b3 c8 g7 i2 i9"), "10c", "cells c10"),
        (CARDS, "i play the pump", "play Ana efflux-pump"),
        (CARDS, "noah plays crispr", "play Noah crispr"),
        (CARDS, "crispr and capsule", "play Ana crispr/play Noah capsule"),
        (HOLDING, "crispr instead of capsule", "play Ana crispr over capsule"),
        (BATTLE, "no", "pass Ana"),
        (BATTLE, "ana attacks noah", "attack Ana Noah with antibiotics"),
        (TILES, "b1 blue red red blue", "place b1 BRRB"),
        (TILES, "blue, red, red and blue on 1b", "place b1 BRRB"),
        (TILES, "b1 b r r b", "place b1 BRRB"),
        (TILES, "pass", "skip"),
        ((*TILES, "skip"), "b9 red blue purple red with a guardian in red", "place b9 RBPR guard R"),
        (("tally", "Mia Jay"), "target 20", "option target 20"),
        (("tally", "Mia Jay"), "lowest wins", "option wins lowest"),
        (("tally", "Mia Jay"), "mia is on 12", "Mia = 12"),
        (CARDS[:2], "advanced", "option advanced on"),
        (SETTLING, "c4 BBRY", "set c4 BBRY"),
        (SETTLING, "c4 blue blue red yellow", "set c4 BBRY"),
    ],
)
def test_what_is_typed_is_saved_in_one_spelling(session, before, typed, lines):
    talk(session, *before)
    earlier = saved(session)
    talk(session, typed)
    assert saved(session) == earlier + lines.split("/")
    assert replay(read_record(session.history.saved_in), Kit()).violation is None


@pytest.mark.parametrize(
    ("before", "typed", "kind", "rule", "told"),
    [
        (SPINS, "not red", Unreadable, None, "not"),
        (SPINS, "g g g g g", Unreadable, None, "5 answers, and I need only 4"),
        (SPINS, "5", Illegal, "E2", "must spin"),
        (SPINS, "no", Unreadable, None, "cannot be left out"),
        (TREATED, "mateo repellent", Illegal, "M6", "too late"),
        (TREATED, "repellent on mateo", Illegal, "M6", "too late"),
        (EXPOSED, "kenji xyzzy", Unreadable, None, "such as condom"),
        (EXPOSED, "ingrid xyzzy", Unreadable, None, "such as Wash hands"),
        (MOVING, "g5 to i5", Illegal, "A7", "g5"),
        (NO_ANTIGEN, "e8 to e7", Illegal, "A5", "Ana"),
        (EXPOSED, "gloves", Unreadable, None, "Nothing that can be played now has"),
        (MOVING, "done", Ambiguous, None, 'Did you mean "pass"?'),
        (TILES, "ben skips", Illegal, None, "It is Ana's turn, not Ben's."),
        (HOLDING, "swap capsule for crispr", Unreadable, None, "swap"),
        (HOLDING, "crispr capsule", Ambiguous, None, "one line at a time"),
        (BATTLE, "noah attacks ana with antibiotics", Illegal, "B11", "Noah"),
    ],
)
def test_nothing_is_guessed(session, before, typed, kind, rule, told):
    talk(session, *before)
    earlier, refused = saved(session), refusal(session, typed)
    assert (type(refused), refused.rule, saved(session)) == (kind, rule, earlier), refused
    assert told in refused.message


def test_a_record_takes_none_of_this():
    assert replay("game evolution\nplayers Ana Ben\ni got red", Kit()).violation.refusal.kind == "unreadable"
    assert "and" in replay("game evolution\nplayers Mia, Jay and Mary Jane", Kit()).match.setup.players


@pytest.mark.parametrize(
    ("before", "typed", "reply", "line"),
    [
        (CARDS, "crisper", "yes", "play Ana crispr"),
        (CARDS, "noah crisper", "Y", "play Noah crispr"),
        (SPINS, "i got gren", "yeah", "spin Ana positive"),
        (DIE, "infection", "a 5", "roll 5 other-infection"),
        (EXPOSED, "repellent", "yes", "prevent mateo repellent"),
        (SPINS, "done", "yes", "stop"),
        (("tally", "Mia Jay"), "Cy 4", "yes", "player Cy"),
        ((), "evolushun", "yes", "game evolution"),
        (SPINS[:2], "option round 3", "yes", "option rounds 3"),
        (SPINS[:2], "Ana, Gus and Bill", "yes", "players Ana Gus Bill"),
    ],
)
def test_an_offer_can_be_taken(session, before, typed, reply, line):
    for earlier in before:
        session.hear(earlier)
    refusal(session, typed)
    talk(session, reply)
    assert saved(session)[-1] == line


def test_no_to_an_offer_does_not_end_the_round(session):
    talk(session, *EXPOSED)
    refusal(session, "mateo repellant")
    assert "Nothing was played" in talk(session, "no")
    assert saved(session)[-1].startswith("expose")


def test_a_plain_roll_is_asked_on_with_no_word_of_rules(session):
    shown = talk(session, *DIE, "5")
    assert "Which chance card? Antibiotic treatment," in shown
    assert "rule" not in shown


@pytest.mark.parametrize(
    ("game", "typed", "names"),
    [
        ("evolution", "Mia, Jay and Mary Jane", "Mia/Jay/Mary Jane"),
        ("evolution", "players: Mary Jane, Jay, and Mia.", "Mary Jane/Jay/Mia"),
        ("evolution", "we are Mia & Mary Jane", "Mia/Mary Jane"),
        ("evolution", "Mia and Jay and Andy", "Mia/Jay/Andy"),
        ("evolution", "Ana Ben and Cy", "Ana/Ben/Cy"),
        ("evolution", "Ben B Ben C", "Ben B/Ben C"),
        ("evolution", "A B C", "A/B/C"),
        ("evolution", '"Lee, J" Ana # late, both', "Lee, J/Ana"),
        ("antibody", "Mary Jane and Jay", "Mary Jane/Jay"),
    ],
)
def test_names(session, game, typed, names):
    assert f"{names.count('/') + 1} players: " in talk(session, game, typed)
    assert session.record.match.setup.players == tuple(names.split("/"))


def test_it_says_who_attacks(session):
    assert "attacker first" in talk(session, "antibody")


@pytest.mark.parametrize("lines", [["undo"], ["oops"], ["1", "change the names"], ["1", "undo", "undo"], ["no"]])
def test_the_names_can_be_taken_back(session, lines):
    assert "Who is playing?" in talk(session, "evolution", "Ana Bne", *lines)
    talk(session, "Ana Ben")
    assert saved(session) == ["game evolution", "players Ana Ben"]


def test_a_name_is_put_right_in_every_line_but_not_in_a_card(session):
    talk(session, "bacttle", "Ana Ben", "players capsule Ben", "sunny pond", "play capsule capsule")
    talk(session, "rename capsule to Mary Jane", "rename ben Bo")
    assert saved(session)[1:] == ['players "Mary Jane" Bo', "challenge sunny-pond", 'play "Mary Jane" capsule']
    assert "Two players" in refusal(session, "rename Bo mary jane").message
    assert "Mary Jane's card?" in talk(session, "undo")


def test_play_again_keeps_the_old_game_and_the_options(session, tmp_path):
    talk(session, "evolution", "Ana Ben", "option rounds 1", "1", "g g 1")
    assert "Ana's spin?" in talk(session, "play again")
    assert replay(read_record(tmp_path / "game.txt"), Kit()).match.outcome
    assert session.history.saved_in == tmp_path / "game-2.txt"
    assert saved(session) == ["game evolution", "option rounds 1", "players Ana Ben"]
    assert "not over" in refusal(session, "rematch").message
    talk(session, "yes")
    assert session.history.saved_in == tmp_path / "game-3.txt"


def test_settling_plays_nothing_and_tries_everyones_turn(session):
    talk(session, *SETTLING, "a9 YRBP")
    assert "guard R, on Ben's turn. It has not been played." in talk(session, "b9 RBPR guard R")
    assert refusal(session, "ana b9 RBPR guard R").rule == "S2"
    assert saved(session)[2:] == ["set a9 YRBP"]
    assert "on the table already?" in refusal(session, "e5 PBRY").message
    talk(session, "yes")
    assert saved(session)[2:] == ["set a9 YRBP", "set e5 PBRY"]
    assert "Anything to set?" in plain(session.ask())


@pytest.mark.parametrize(
    ("typed", "slips"),
    [("ana red, gus gren", ["gren"]), ("ana red, gsu green", ["gsu"]), ("ana redd, gus gren", ["redd", "gren"])],
)
def test_a_slip_in_any_of_several_answers_is_named_and_yes_mends_it(session, typed, slips):
    talk(session, *SPINS)
    for line, slip in zip((typed, "yes"), slips, strict=False):
        assert refusal(session, line).message.startswith(f'I do not know "{slip}" here. Did you mean')
    session.hear("yes")
    assert saved(session)[-2:] == ["spin Ana negative", "spin Gus positive"]


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("+ R − 0", ["positive", "resistance", "negative", "neutral"]),
        ("Ana -", ["negative"]),
        ("Ana - green", ["positive"]),
        ("g r p w", ["positive", "negative", "resistance", "neutral"]),
    ],
)
def test_the_score_sheet_s_signs_are_taken_and_so_are_the_colours_letters(session, typed, kinds):
    talk(session, *SPINS, typed)
    assert [line.split()[-1] for line in saved(session) if line.startswith("spin")] == kinds


@pytest.mark.parametrize("typed", ["R", "R R", "R r R", "P"])
def test_a_capital_that_begins_a_colour_and_another_kind_is_asked_about(session, typed):
    talk(session, *SPINS)
    assert "spin Ana resistance" in refusal(session, typed).message


def test_no_spelling_is_offered_that_would_swallow_a_card(session):
    talk(session, *CIRCLE, "mateo ingrid kenji omar nia")
    assert refusal(session, "hiv cholera tb giardia cold").message.startswith('I do not know "tb" here.')


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        ("micro-combat", ["set omar cards flu", "set omar cards dengue"], "That takes away Flu"),
        ("micro-combat", ["set kenji cards flu"], "Kenji's habit removes Flu."),
        ("micro-combat", ["set omar cards resistant-virus", "set nia cards cold"], "Resistant virus joins Common cold"),
        ("bacttle", ["set Ana cards phototroph", "set Ana cards flagellum"], "That takes away Phototroph"),
        ("bacttle", ["set challenge midday-glare", "set Ben cards pigments"], "Midday glare was settled before"),
    ],
)
def test_a_described_position_says_what_a_line_did_not_do_as_one_might_think(session, game, lines, said):
    talk(session, game, "Ana Ben", "3", *lines[:-1])
    assert said in talk(session, lines[-1])
