"""Passing over a word, moving it, or parting a line never changes what the line says."""

import pytest

from referee.games.refusals import Refusal
from referee.games.words import Choice
from referee.kit import Kit
from referee.record.undo_history import UndoHistory
from referee.session.session import Session
from tests.support.families import FAMILY_KIT
from tests.support.talking import saved, talk

BATTLE = "bacttle/Ana Ben Cy/1/turf war/bacteriocins/piercing/bacteriocins"
CARDS = "bacttle/Ana Theo Noah/1/set Ana cards capsule/sunny pond"
SPINS = "evolution/Ana Ben/1"
PAD = "tally/Mia Jay"
SICK = "micro-combat/Ana Ben/1/mateo ingrid kenji lucia nia/malaria cold salmonella dengue gonorrhoea"
MOVING = "antibody/Ana Ben/1/set antigens i5 a4/set cells c10 a1/set bcells e8"
RACE = "stream/Mia Jay/1/1"
GRID = "noughts/Mia Jay/1"
# One player's name is nearly a tile's.
TILES = "paths/Mia Ben/1"


def after(lines, folder):
    kit = FAMILY_KIT if lines.startswith((RACE, GRID, TILES)) else Kit()
    session = Session(UndoHistory(kit, folder / "game.txt"))
    talk(session, *lines.split("/"))
    return session, saved(session)


def refusal(session, line):
    with pytest.raises(Refusal) as caught:
        session.hear(line)
    return f"{caught.value.rule}: {caught.value.message}"


@pytest.mark.parametrize(
    ("before", "typed", "lines"),
    [
        (BATTLE, "ben attacked by ana", "attack Ana Ben with bacteriocins"),
        (BATTLE, "on cy", "attack Ana Cy with bacteriocins"),
        (CARDS, "the crispr", "play Ana crispr"),
        (SPINS, "ben got red and ana got green", "spin Ben negative/spin Ana positive"),
        *((PAD, typed, "Mia = 20") for typed in ("mia to 20", "mia is now 20", "mia -> 20", "mia at twenty")),
        *((PAD, typed, "Mia -5") for typed in ("mia 5 less", "5 from mia", "mia minus five", "mia has lost 5")),
        *((PAD, typed, "Mia -5") for typed in ("mia is down 5", "mia 5 points off", "take away 5 from mia")),
        *((PAD, typed, "Mia +5") for typed in ("5 to mia", "mia has 5 more", "mia got 5 from a card")),
        (PAD, "mia to -3", "Mia = -3"),
        *((MOVING, typed, "move i5 g5") for typed in ("to g5 from i5 please", "g5 from space i5", "to g5 i5")),
        (SICK, "repellent on mateo and hands on kenji", "prevent mateo repellent/prevent kenji hands"),
        (RACE, "it landed on 1", "roll 1"),
        *(
            (TILES, f"b2 bend {turn}", "place b2 bend turn 270")
            for turn in ("turn -90", "−90", "turn - 90", "minus 90", "90 anticlockwise")
        ),
        *((TILES, typed, "place b2 bend turn 90") for typed in ("bend b2 turned right", "b2 bend rotated 90")),
        *((TILES, typed, "place b2 bend turn 180") for typed in ("bend b2 upside down", "b2 bend turned upside-down")),
    ],
)
def test_it_is_saved_as_it_was_meant(tmp_path, before, typed, lines):
    session, earlier = after(before, tmp_path)
    talk(session, typed)
    assert saved(session) == earlier + lines.split("/")


@pytest.mark.parametrize(
    ("before", "typed", "told"),
    [
        *(
            (BATTLE, typed, "B11: Most tokens goes first, and ties go in seat order. Ana attacks next")
            for typed in ("ben attacks cy", "cy attacks ben", "ben attacks me", "ben cy", "ana attacked by ben")
        ),
        (f"{BATTLE}/ben", "ana attacks ben", "Ben attacks next"),
        (BATTLE, "ben uses bacteriocins", "It is Ana's turn, not Ben's."),
        (CARDS, "no crispr", '"no" is not an answer'),
        (CARDS, "crispr on theo", 'Did you mean "play Theo crispr"?'),
        (CARDS, "ana crispr and capsule", 'Did you mean "play Ana crispr over capsule"?'),
        (SPINS, "green not red", 'cannot follow "not"'),
        (SPINS, "ana green red", "Nothing that can be played"),
        (PAD, "mia 5 minus", "what is taken away"),
        (PAD, "round 2", 'did you mean "round"?'),
        (SICK, "mateo antibiotic", "M7: Mateo has no bacterium"),
        (SICK, "mateo repellent next", '"next"'),
        (RACE, "mia 6", "It is Jay's turn, not Mia's."),
        (RACE, "3 plus 2", "Nothing that can be played"),
        (RACE, "i landed on 4", 'Did you mean "roll 4"?'),
        (GRID, "a1 to b2", "Nothing that can be played"),
        (GRID, "mia a1 b2", "Nothing that can be played"),
        *(
            (TILES, typed, told)
            for typed in ("bend b2 sideways", "b2 bend sideways")
            for told in ('I do not know "sideways"', "add turn 90, 180 or 270: b2 bend turn 90")
        ),
        (TILES, "bend b2 turn rihgt", 'Did you mean "right"?'),
        (TILES, "bend b2 not turned", 'cannot follow "not"'),
        (SICK, "repellent mateo quickly", 'I do not know "quickly"'),
    ],
)
def test_it_is_refused_or_asked_about(tmp_path, before, typed, told):
    session, earlier = after(before, tmp_path)
    assert told in refusal(session, typed)
    assert saved(session) == earlier


@pytest.mark.parametrize(
    ("before", "typed", "replies", "lines"),
    [
        (PAD, "mia and jay 5", "yes", "Mia +5/Jay +5"),
        (SICK, "kenji antibiotic", "2/salmonella", "treat kenji with antibiotic-2 on salmonella"),
        *(("evolution/Ana Ben/3", typed, "yes", "set Ana bacteria 12") for typed in ("ana has 12", "ana 12")),
        ("bacttle/Ana Ben/3", "ben has 5", "yes", "set Ben tokens 5"),
    ],
)
def test_what_is_offered_can_be_played(tmp_path, before, typed, replies, lines):
    session, earlier = after(before, tmp_path)
    assert "prevent" not in refusal(session, typed)
    talk(session, *replies.split("/"))
    assert saved(session) == earlier + lines.split("/")


def test_the_rest_of_a_line_is_asked_for_in_whole_choices(tmp_path):
    assert "on Salmonella or Antibiotic" in talk(after(SICK, tmp_path)[0], "kenji antibiotic-2")


def test_a_numbers_sign_and_point_are_no_mere_punctuation():
    cards = Choice("a card", ("a", "b"), (("Move 2", "a"), ("Dose 15", "b")))
    assert [cards.read(text) for text in ("move-2", "move -2", "dose 1.5")] == [("a",), (), ()]


def test_play_it_after_a_refusal_plays_nothing_and_goes_on_settling(tmp_path):
    session, earlier = after("symbionts/Ana Ben/3/c4 BBRY", tmp_path)
    refusal(session, "c5 BRRB")
    shown = talk(session, "play it")
    assert ("nothing was played" in shown, "Anything to set?" in shown, saved(session)) == (True, True, earlier)
    assert "I referee every move" in talk(session, "d4 BRRB", "play it")
    assert saved(session)[-1] == "place d4 BRRB"
