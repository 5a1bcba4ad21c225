import pytest

from tests.support.antibody import LAID, PLACED, ROUND_1, ROUND_2, START, infected, names, position
from tests.support.records import play, refusal

# No cell stands in column a, c, e, g or i, but for c5.
ONE_HIT = LAID + "cells c5 b1 b2 b4 b5 b6 b7 b8 b9 b10 d1 d2 d3 d4 d5 d6 d7 d8 d9 d10\nroll 1\n"
NO_HIT = ONE_HIT.replace("c5", "f5")
CROWD = ("cells e4 j1", "infected d5 1", "antigens e5 e7", "antibodies f5 d6 g5")

REFUSED = [
    (START + "cells a1", "A1", "Ben must first lay the board"),
    (START + "bcells b3 c8 g7 i2", "A1", "has 5 B-cells, and you wrote 4"),
    (START + "bcells a1 c8 g7 i2 i9", "A1", "on just a1, however it is turned. Look at the top left piece"),
    (START + "bcells b3 b8 g7 i2 i9", "A1", "same board piece twice"),
    (LAID + "bcells b3 c8 g7 i2 i9", "A1", "already laid"),
    (LAID + "cells a1 b3", "A1", "b3 is a B-cell"),
    (LAID + "cells a1 a1", "A1", "a1 twice"),
    (LAID + "cells a1\ncells a2 a1", "A1", "already stands on a1"),
    (LAID + "cells k1", "A1", "no space k1. It runs from a1 to j10"),
    (PLACED.replace(" j7", "") + "cells a9 a10", "A1", "only 1 to place"),
    (LAID + "cells a1\nroll 3", "A1", "19 more cells"),
    (PLACED + "pass", "A2", "Ana must now roll"),
    (ROUND_1 + "roll 2", "A2", "only once"),
    (ROUND_1 + "join j2", "A3", "No antigen is waiting"),
    (ONE_HIT + "pass", "A3", "each antigen that missed"),
    (ONE_HIT + "join b1", "A3", "b1 is healthy. An antigen that missed joins an infected cell: c5"),
    (NO_HIT + "join a1", "A3", "no cell on a1"),
    (NO_HIT + "join b1\njoin b2", "A3", "infected cell: b1"),
    (ROUND_1 + "move g7 e9", "A5", "Ana's turn"),
    (ROUND_2 + "pass", "A6", "must first burst d8, e6, g10, j2 and j4"),
    (position(*CROWD, "turn Ben") + "move e7 e9", "A5", "Ben's turn"),
    (ROUND_1 + "burst g10 g9 h10", "A6", "has 2 antigens, and bursts at 3"),
    (ROUND_2 + "burst g9 f9 f8", "A6", "no infected cell on g9"),
    (ROUND_2 + "burst g10 g9", "A6", "lets out 2 antigens, not 1"),
    (ROUND_2 + "burst g10 g9 h10 f10", "A6", "lets out 2 antigens, not 3"),
    (ROUND_2 + "burst g10 g9 g9", "A6", "Only one antigen may go to g9"),
    (ROUND_2 + "burst g10 g9 g8", "A6", "g8 is not one of the spaces around g10"),
    (ROUND_2 + "burst g10 g9 g10", "A6", "g10 is not one of the spaces around g10"),
    (ROUND_2 + "burst d8 e9 d7", "A6", "an antibody on e9"),
    (position(*CROWD) + "move d5 b5", "A7", "d5 is infected"),
    (position(*CROWD) + "move a1 a3", "A7", "no free antigen on a1. Move the one on e5 or e7"),
    (position(*CROWD) + "move e5 e6", "A7", "e6 is one space away"),
    (position(*CROWD) + "move e5 g3", "A7", "diagonally"),
    (position(*CROWD) + "move e5 e8", "A7", "cannot reach e8"),
    (position(*CROWD) + "move e5 e3", "A7", "The healthy cell on e4 stops the antigen"),
    (position(*CROWD) + "move e5 c5", "A7", "an infected cell in the way on d5"),
    (position(*CROWD) + "move e5 g5", "A7", "an antibody in the way on f5"),
    (position(*CROWD) + "move e5 e7", "A7", "a free antigen on e7"),
    (position(*CROWD, "turn Ben") + "move a1 a2", "A8", "no antibody on a1"),
    (position(*CROWD, "turn Ben") + "move f5 g7", "A8", "cannot reach g7"),
    (position(*CROWD, "turn Ben") + "move g5 e5", "A8", "an antibody in the way on f5"),
    (position(*CROWD, "turn Ben") + "move f5 e4", "A8", "a healthy cell on e4"),
    (position(*CROWD, "turn Ben") + "move f5 d5", "A8", "a free antigen in the way on e5"),
    (position(*CROWD, "turn Ben") + "move d6 d5", "A9", "on d5 are on a cell"),
    (position("cells a1", "antigens b2") + "move b2 a1\npass", "A10", "over"),
    (position("cells a1", "antigens e5", "quiet 29") + "pass\npass\npass", "A11", "The game is over"),
    (position() + "set quiet 30", "A11", "already a draw"),
]


@pytest.mark.parametrize(("record", "rule", "words"), REFUSED, ids=[f"{rule} {words}" for _, rule, words in REFUSED])
def test_a_refusal_cites_its_rule_and_names_what_is_wrong(record, rule, words):
    refused = refusal(record)
    assert refused.rule == rule
    assert words in refused.message


@pytest.mark.parametrize(
    ("rolls", "cells"),
    [((1, 2), "a4 e7 g10"), ((3, 4), "d8 e6 g10 j2 j4"), ((5,), "d3 f1 h2 j1"), ((6,), "d3 d5 e7 f1 g9")],
)
def test_antigens_infect_the_first_cell_in_every_other_lane(rolls, cells):
    for roll in rolls:
        match = play(f"{PLACED}roll {roll}")
        assert names(match, match.state.infected) == cells
        assert match.state.missed == 5 - len(cells.split())


def test_antigens_that_miss_pile_onto_an_infected_cell_which_bursts_in_round_one():
    match = play(ONE_HIT + "join c5\n" * 4)
    assert infected(match) == {"c5": 6}
    match = match.play("burst c5 c4 c6")
    assert (match.state.antigens, match.points) == (2, {"Ana": 1, "Ben": 0})


def test_a_b_cell_replaces_its_antibody_but_a_plain_space_does_not():
    match = play(ROUND_2)
    assert names(match, match.state.antibodies) == "b3 c8 e9 g7 i2 i9"
    match = match.play("set turn Ben").play("move e9 e10")
    assert names(match, match.state.antibodies) == "b3 c8 e10 g7 i2 i9"


def test_a_burst_infects_a_neighbour_and_leaves_its_space_empty():
    match = play(ROUND_2 + "burst g10 g9 h10")
    assert infected(match) == {"d8": 3, "e6": 3, "g9": 1, "j2": 3, "j4": 3}
    assert names(match, match.state.free) == "h10"
    assert match.points == {"Ana": 1, "Ben": 0}


def test_the_order_of_bursts_makes_room():
    crowded = position("cells j10", "infected a1 3", "infected a2 3", "antibodies b1 b2")
    assert "no room" in refusal(crowded + "burst a1 a2").message
    assert play(crowded + "burst a2 a3 b3\nburst a1 a2").state.antigens == 3
    assert play(crowded + "burst a1\nburst a2 a1 a3").state.antigens == 2


def test_a_capture_removes_both_pieces():
    match = play(position(*CROWD, "turn Ben") + "move f5 e5")
    assert (names(match, match.state.free), names(match, match.state.antibodies)) == ("e7", "d6 g5")
    assert match.points == {"Ana": 0, "Ben": 1}
    assert match.outcome is None


@pytest.mark.parametrize(
    ("record", "winners"),
    [
        (position("cells a1", "antigens b2") + "move b2 a1", ("Ana",)),
        (position("cells a1", "infected a2 3", "infected j9 3") + "burst a2 a1 b1", ("Ana",)),
        (position("cells a1", "antigens e5", "bcells e7", "turn Ben") + "move e7 e5", ("Ben",)),
        (position("cells j1", "infected a1 3", "antibodies a2 b1 b2") + "burst a1", ("Ben",)),
        (position("cells a1", "antigens e5") + "pass\n" * 60, ("Ana", "Ben")),
        (position("cells a1 a2 a3 a4 a5 a6 a7 a8 a9", "antigens e5", "taken 9") + "stop", ("Ana",)),
        (position("cells a1 a2 a3 a4 a5 a6 a7 a8 a9 a10", "antigens e5", "claimed 9") + "stop", ("Ben",)),
        (LAID + "stop", ("Ben",)),
    ],
)
def test_who_wins(record, winners):
    assert play(record).outcome.winners == winners


def test_a_round_with_a_capture_starts_the_count_to_a_draw_again():
    record = position("cells a1", "antigens e5 j9", "antibodies e6", "quiet 29") + "pass\nmove e6 e5\n"
    assert play(record + "pass\n" * 59).outcome is None
    assert play(record + "pass\n" * 60).outcome.winners == ("Ana", "Ben")


def test_a_later_set_line_replaces_what_stood_on_a_space():
    match = play(position("cells a1 a2 a3", "infected a1 2", "antigens a2", "empty a3"))
    assert (infected(match), names(match, match.state.free), match.state.healthy) == ({"a1": 2}, "a2", set())
    assert match.outcome is None


def test_the_board_reads_without_colour():
    match = play(ROUND_2 + "burst g10 g9 h10")
    lines = ["".join(getattr(part, "text", part) for part in line) for line in match.rules.picture(match.state)]
    lines = [line.rstrip() for line in lines]
    assert lines[0] == "    a  b  c  d  e  f  g  h  i  j"
    assert lines[2] == " 2 ( ) .  .  . ( ) .  . ( )[Y](3)    (2) cell with 2 antigens"
    assert lines[9:] == [" 9  .  .  .  .  Y  . (1) . [Y] .", "10  .  .  .  .  .  .  .  *  .  ."]


def test_the_table_is_reminded_of_what_it_must_do_by_hand():
    before = play(ROUND_1 + "pass")
    report = before.rules.report(before.state, ("move", "g7", "e9"), before.play("move g7 e9").state)
    assert report.reminders == (
        "Stand a new antibody on the B-cell, g7.",
        "Add an antigen to each infected cell: d8, e6, g10, j2 and j4.",
    )
