"""The prompt's conversation, as a pupil would have it."""

from itertools import islice
from random import Random

import pytest

from referee.games import GAMES, rules_for
from referee.games.refusals import Ambiguous, Illegal, Unreadable
from referee.kit import Kit
from referee.record import read_record, replay
from referee.record.lines import split_words
from referee.record.undo_history import UndoHistory
from referee.simulate.play import SimulationPlan, play_game
from tests.support.talking import plain, saved, talk


@pytest.fixture
def playing(session):
    talk(session, "evolution", "Ana Ben", "1")
    return session


def test_it_asks_for_the_game_the_players_and_the_mode(session):
    assert "2  evolution" in plain(session.ask())
    assert "Who is playing? Name 2 to 6 players" in talk(session, "2")
    assert "How shall I help?" in talk(session, "Ana, Ben and Cy")
    assert talk(session, "option rounds 5", "").endswith("Ana's spin? green, red, white or purple")
    assert saved(session) == ["game evolution", "players Ana Ben Cy", "option rounds 5"]


def test_a_round_for_four_takes_five_short_answers(session):
    shown = talk(session, "evolution", "Ana Ben Cy Di", "1", "green", "r", "WHITE", "p")
    assert "Ana  2   1 → 2: double, plus half rounded down" in shown
    assert "At the table: Make your counters or your score sheet match" in shown
    assert "Di   4" in talk(session, "5 other")
    assert saved(session)[2:] == [
        *("spin Ana positive", "spin Ben negative", "spin Cy neutral", "spin Di resistance"),
        "roll 5 other-infection",
    ]


@pytest.mark.parametrize("typed", ["spin Ben negative", "ben red", "spin b neg"])
def test_another_player_may_answer_first(playing, typed):
    talk(playing, typed)
    assert saved(playing)[-1] == "spin Ben negative"


def test_an_unfinished_line_is_asked_on_and_saved_only_when_whole(playing):
    assert "Which chance card? Antibiotic treatment, Other infection" in talk(playing, "g", "g", "6")
    assert len(saved(playing)) == 4
    assert "Ana and Ben share the win!" in talk(playing, "vacc")
    assert "Taken back: roll 6 vaccination" in talk(playing, "undo")
    talk(playing, "4", "2")
    assert saved(playing)[4:] == ["roll 2"]


@pytest.mark.parametrize(
    ("typed", "kind", "told"),
    [
        ("gren", Unreadable, 'Did you mean "green"'),
        ("spn Ana red", Unreadable, 'Did you mean "spin"'),
        ("Bne red", Unreadable, 'Did you mean "Ben"'),
        ("udno", Unreadable, 'Did you mean "undo"'),
        ("xyzzy", Unreadable, "type help"),
        ("ne", Ambiguous, "spin Ana negative"),
        ("roll 2", Illegal, "must spin before"),
    ],
)
def test_a_refused_line_is_explained_and_not_saved(playing, typed, kind, told):
    with pytest.raises(kind, match=told):
        talk(playing, typed)
    assert len(saved(playing)) == 2


def test_undo_goes_back_as_far_as_the_players(playing):
    assert "Who is playing?" in talk(playing, "g", "undo", "undo", "undo")
    assert "nothing to take back" in talk(playing, "undo")
    assert saved(playing) == ["game evolution"]


def test_prompt_commands_change_nothing(playing):
    assert "spin NAME KIND" in talk(playing, "help")
    assert "Pair off" in talk(playing, "rule e3")
    assert "spin Ben resistance" in talk(playing, "moves")
    assert "Allowed: spin Ana negative" in talk(playing, "check red")
    assert "Ben  1" in talk(playing, "show")
    assert len(saved(playing)) == 2
    talk(playing, "quit")
    assert playing.finished


def test_the_second_way_in_takes_totals_from_paper(session):
    assert "Ben wins!" in talk(session, "evolution", "Ana Ben", "2", "Ana = 40", "ben=41", "Ana+1", "a -1", "stop")
    assert saved(session)[2:] == ["option tally on", "Ana = 40", "Ben = 41", "Ana +1", "Ana -1", "stop"]


def test_the_third_way_in_rules_on_a_position(session):
    assert "set NAME bacteria N" in talk(session, "evolution", "Ana Ben", "3")
    assert "Allowed: spin Ana positive. It has not been played." in talk(session, "Ana bacteria 7", "spin Ana green")
    assert "7 → 17: double, plus half rounded down" in talk(session, "green white")
    assert saved(session)[2:] == ["set Ana bacteria 7"]
    assert "The die?" in talk(session, "play it")
    assert saved(session)[3:] == ["spin Ana positive", "spin Ben neutral"]


def test_completion_offers_what_is_legal_with_its_printed_name(playing):
    assert list(playing.suggest("", ""))[:4] == ["green", "red", "white", "purple"]
    assert "undo" in playing.suggest("", "u")
    talk(playing, "g")
    assert next(iter(playing.suggest("spin ", ""))) == "Ben"
    talk(playing, "g")
    assert playing.suggest("5 ", "bro") == {"broad-spectrum": "Broad-spectrum antibiotic"}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_at_the_prompt_in_short_answers(session, game):
    rules, random = rules_for(Kit(), game), Random(1)
    record = play_game(rules, SimulationPlan(3, ("random",) * 2, {}, keep_records=True), 1).record
    lines = [line for line in record.splitlines() if not line.startswith("#")][:40]
    talk(session, *lines[:2], "1")
    for line in lines[2:]:
        match, words = session.record.match, tuple(split_words(line))
        start = next(iter(match.rules.question(match.state).starts), ())
        short = words[len(start) :] if words[: len(start)] == start and len(words) > len(start) else words
        if random.random() < 0.2 and words in islice(match.moves(), 500):
            assert session.suggest(" ".join(short[:-1]) + " ", short[-1][:2])
        talk(session, " ".join(short))
    assert saved(session) == lines
    assert replay(read_record(session.history.saved_in), Kit()).warnings == ()


def test_an_answer_may_repeat_what_the_question_said(session):
    cells = "a2 a4 d3 d5 d8 e2 e6 e7 f1 f3 g4 g9 g10 h2 h7 j1 j2 j4 j5 j7"
    talk(session, "antibody", "Ana Ben", "1", "b3 c8 g7 i2 i9", cells, "4")
    match = session.record.match
    while not any(len(start) > 1 for start in match.rules.question(match.state).starts):
        talk(session, " ".join(next(iter(match.moves()))))
        match = session.record.match
    move = next(iter(match.moves()))
    talk(session, " ".join(move[1:]))
    assert saved(session)[-1] == " ".join(move)


def test_a_line_with_too_many_moves_to_list_can_be_given_a_piece_at_a_time(session):
    cards = Kit().cards("micro-combat")
    people = [card.id for card in cards if card.deck == "character"][-5:]
    pathogens = [card.id for card in cards if card.kind == "pathogen"][-5:]
    talk(session, "micro-combat", "Ana", "1", *people, *pathogens)
    assert saved(session)[2:] == [" ".join(["characters", *people]), " ".join(["expose", *pathogens])]


@pytest.mark.parametrize(
    ("ending", "winners"), [("we lost", ()), ("stop", ("Ana", "Ben")), ("We won!", ("Ana", "Ben"))]
)
def test_a_team_on_the_pad_can_lose(session, ending, winners):
    assert "we lost" in talk(session, "micro-combat", "Ana, Ben", "2")
    talk(session, "ana 2", ending)
    assert UndoHistory.resume(Kit(), session.history.saved_in).record.match.outcome.winners == winners


def test_a_count_below_zero_on_a_games_pad_is_doubted(session):
    assert "That leaves Ben below 0" in talk(session, "bacttle", "Ana, Ben", "2", "ben -5")
