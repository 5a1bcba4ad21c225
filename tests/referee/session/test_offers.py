"""A yes does only what the offer showed, and what a card prints is never taken for another card or a roll."""

import re

import pytest

from pnp.sources.new_kits.starter import start_game
from referee.games.refusals import Refusal
from referee.kit import Kit
from referee.record.undo_history import UndoHistory
from referee.session.session import Session
from tests.support.families import own_kit
from tests.support.talking import saved, talk


def after(kit, folder, lines):
    session = Session(UndoHistory(kit, folder / "game.txt"))
    talk(session, *lines.split("/"))
    return session, len(saved(session))


def refusal(session, line):
    with pytest.raises(Refusal) as caught:
        session.hear(line)
    return caught.value.message


@pytest.fixture
def drawing(tmp_path):
    """Mia has to take one of the starter's cards."""
    start_game(tmp_path / "mine", "race")
    return after(Kit(tmp_path / "mine"), tmp_path, "mine/Mia, Jay/1/set Mia space 6/1")


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *((typed, "current") for typed in ("go back 3", "Go back 3 spaces.", "back three", "−3", "3 spaces back")),
        *((typed, "current") for typed in ("Strong current -3", "mia goes back 3", "Retrocede 3 casillas.")),
        *((typed, "leap") for typed in ("go on 2", "+2", "Leap +2", "leap, go on 2 spaces", "card leap", "the leap")),
        ("A heron is coming! Go on 2 spaces.", "leap"),
        ("You spot a lily pad.", "hop"),
        ("A frog's long back legs unfold like springs.", "hop"),
        ("the giant leap", "giant-leap"),
        ("Stop for a snack", "snack"),
        ("go back 1 space", "snack"),
    ],
)
def test_a_cards_printed_words_play_that_card_alone(drawing, typed, card):
    session, earlier = drawing
    talk(session, typed)
    assert saved(session)[earlier:] == [f"card {card}"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *((typed, f'No card says "{typed}"') for typed in ("go back 2", "go on 3", "leap go back 3", "not back 3")),
        ("bad luck", 'That could mean "card snack" or "card current"'),
        ("leap 2", 'That 2 could be on the card, or the next roll. Did you mean only "card leap"?'),
        ("current 3", 'Did you mean only "card current"?'),
        ("3", "Take the top card first"),
        ("black", '"black" is not an answer'),
    ],
)
def test_words_that_are_not_one_cards_are_refused(drawing, typed, told):
    session, earlier = drawing
    assert told in refusal(session, typed)
    assert saved(session)[earlier:] == []


def test_cards_that_move_alike_are_asked_about(tmp_path):
    cards = "chance,mud,1,-2,\nchance,rain,1,-2,\nchance,rest,1,0,"
    kit = own_kit(tmp_path / "kit", "race", "1 card,2,3,4", 'deck = "chance"', cards)
    session, earlier = after(kit, tmp_path, "mine/Mia, Jay/1/1")
    assert '"card mud" or "card rain"' in refusal(session, "go back 2")
    talk(session, "rain", "1", "Stay where you are.")
    assert saved(session)[earlier:] == ["card rain", "roll 1", "card rest"]


def test_an_offer_at_a_card_shows_the_roll_that_would_follow(drawing):
    session, earlier = drawing
    assert refusal(session, "snak 3").endswith('"snack"? A yes plays 2 lines: "card snack" and "roll 3".')
    talk(session, "yes")
    assert saved(session)[earlier:] == ["card snack", "roll 3"]


@pytest.mark.parametrize(
    ("before", "typed"),
    [
        *(("evolution/Ana Ben/1", typed) for typed in ("gren", "gren red", "ana red, ben gren", "Bne red", "rde red")),
        ("bacttle/Ana Ben/1", "suny pond"),
        ("bacttle/Ana Ben/1/sunny pond", "capsle"),
        ("tally/Mia Jay", "mia 3 jya 4"),
    ],
)
def test_a_yes_plays_just_the_lines_that_were_shown(tmp_path, before, typed):
    session, earlier = after(Kit(), tmp_path, before)
    shown = re.findall('"(.*?)"', refusal(session, typed).partition("A yes plays")[2])
    talk(session, "yes")
    assert shown and saved(session)[earlier:] == shown


def test_an_offer_that_plays_no_move_shows_the_whole_line(tmp_path):
    session, _ = after(Kit(), tmp_path, "evolution/Ana Ben")
    assert refusal(session, "option ronds 3").endswith('A yes makes it "option rounds 3".')
    assert refusal(session, "udno").endswith('Did you mean "undo"?')


def test_a_slight_likeness_is_not_offered(drawing, tmp_path):
    assert "Did you mean" not in refusal(drawing[0], "card back")
    (folder := tmp_path / "other").mkdir()
    assert "Did you mean" not in refusal(after(Kit(), folder, "evolution/Ana Ben/1")[0], "Left over? Grow faster.")


def test_an_initial_tells_two_names_apart(session):
    talk(session, "evolution", "Sam B, Sam K, Ana", "1", "ana green")
    with pytest.raises(Refusal):
        session.hear("sam red")
    assert 'noted: spin "Sam K" negative' in talk(session, "k")
