from itertools import pairwise
from math import sqrt

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from referee.games import rules_for
from referee.record.fingerprint import fingerprint
from referee.simulate import simulate
from tests.support.families import FAMILY_KIT, own_kit, told
from tests.support.records import play, refusal

START = "game stream\nplayers Ana Ben\n"
MINE = "game mine\nplayers Ana Ben\n"
# The track with a spinner of 1 to 6 that is sold as Chutes and Ladders.
CHUTES = {
    1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
    16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}  # fmt: skip


def track(last, jumps):
    cells = [f"{n}>{jumps[n]}" if n in jumps else str(n) for n in range(1, last + 1)]
    return "\n".join(",".join(cells[n : n + 10]) for n in range(0, last, 10))


@pytest.mark.parametrize(
    ("lines", "ana", "ben", "asked"),
    [
        ("", 0, 0, "Ana's roll?"),
        ("roll 2;roll 2", 2, 2, "Ana's roll?"),
        ("roll 3", 9, 0, "Ben's roll?"),
        ("roll 4", 4, 0, "Ana's card?"),
        ("roll 4;card big slip", 0, 0, "Ben's roll?"),
        ("roll 4;card hop", 7, 0, "Ana's roll?"),
        ("roll 6;roll 1;roll 2;roll 1", 8, 2, "Ben's roll?"),
        ("roll 6;roll 1;roll 2;roll 1;roll 3", 8, 5, "Ana's roll?"),
        ("set Ana space 10;roll 1;card hop", 14, 0, "Ben's roll?"),
        ("set Ana space 12;roll 2;card hop", 14, 0, "Ben's roll?"),
        ("set Ana space 11;roll 5", 11, 0, "Ben's roll?"),
        ("set Ana misses;set turn Ben;roll 1", 0, 1, "Ben's roll?"),
    ],
)
def test_spaces_and_cards_move_a_piece_and_pass_the_turn(lines, ana, ben, asked):
    match = play(START + lines.replace(";", "\n"), FAMILY_KIT)
    assert match.points == {"Ana": ana, "Ben": ben}
    assert match.rules.question(match.state).text.startswith(asked)


@pytest.mark.parametrize(
    ("lines", "rule", "words"),
    [
        ("roll 7", "R2", "from 1 to 6"),
        ("card hop", "R7", "Ana's turn to roll"),
        ("roll 4;roll 1", "R7", "Take the top card first"),
        ("set Ana space 3", "R5", "jumps to 9"),
        ("set Ana space 12;roll 3;roll 1", "R4", "Ana has reached the finish"),
    ],
)
def test_a_refusal_cites_its_rule_and_says_what_to_do(lines, rule, words):
    refused = refusal(START + lines.replace(";", "\n"), FAMILY_KIT)
    assert refused.rule == rule and words in refused.message


def test_the_table_is_told_of_each_jump_and_each_missed_turn(tmp_path):
    kit = own_kit(tmp_path, "race", "1>3,2,3>4,4 miss,5,6")
    match = play(MINE, kit)
    said = match.report(("roll", "1"), after := match.play("roll 1")).happened
    assert said == ("Ana moves to 1, then jumps to 3, then jumps to 4.", "Ana will miss a turn.")
    assert after.report(("roll", "2"), after.play("roll 2")).happened == ("Ben moves to 2.", "Ana misses this turn.")


@pytest.mark.parametrize(("finish", "space", "rule"), [("exact", 0, "land exactly"), ("Reach", 3, "do not need")])
def test_the_finish_is_exact_or_not_and_the_rule_says_which(tmp_path, finish, space, rule):
    match = play(MINE + "roll 8", own_kit(tmp_path, "race", "1,2,3", f'finish = "{finish}"\ndie = 8'))
    assert (match.points["Ana"], bool(match.outcome)) == (space, bool(space))
    assert rule in match.rules.rules["R3"] and "1 to 8" in match.rules.rules["R2"]


def unfinished_after_each_roll(last, jumps):
    """The Markov chain of one player, written without the referee."""
    shares = {0: 1.0}
    while sum(shares.values()) > 1e-9:
        yield sum(shares.values())
        before, shares = shares, {}
        for here, share in before.items():
            for there in (jumps.get(n, n) if n <= last else here for n in range(here + 1, here + 7)):
                shares[there] = shares.get(there, 0) + share / 6
        shares.pop(last, 0)


def test_the_length_and_the_first_seats_edge_follow_from_the_markov_chain(tmp_path):
    kit, left = own_kit(tmp_path, "race", track(100, CHUTES)), list(unfinished_after_each_roll(100, CHUTES))
    assert sum(left) == pytest.approx(39.2251, abs=1e-3)
    for players in (1, 2):
        summary = simulate(kit, "mine", 250, players, workers=1)
        rounds = summary["rounds"]
        assert rounds["mean"] == pytest.approx(
            sum(share**players for share in left), abs=rounds["deviation"] * 3 / sqrt(250)
        )
    jumps = {2: 7, 6: 1}
    left = list(unfinished_after_each_roll(8, jumps))
    first_wins = sum((before - after) * before for before, after in pairwise(left))
    summary = simulate(own_kit(tmp_path, "race", track(8, jumps)), "mine", 1500, 2, workers=1)
    assert summary["win_rates"][0] == pytest.approx(first_wins, abs=3 * sqrt(0.25 / 1500))


@pytest.mark.parametrize(
    "board",
    [
        "Start,1 -> 4,2 Miss a turn,3 ROLL AGAIN!,4.0,5 Finish",
        "0,1 go to 4,2 miss: Mud,3again,4: Old mill,5",
        "5,4,\n,3 again,\n1→4,2 miss,",
    ],
)
def test_a_cell_may_be_written_as_people_write_it(tmp_path, board):
    plain = fingerprint(rules_for(own_kit(tmp_path, "race", "1>4,2 miss,3 again,4,5"), "mine"))
    rules = rules_for(own_kit(tmp_path, "race", board), "mine")
    assert (fingerprint(rules), rules.findings()) == (plain, ())


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("1,2\n5,3", "row 2, column A: The track has no space 4"),
        ("3,4", "column A: The track has no spaces 1 to 2"),
        ("1,2,2,3", "column C: There is already a space 2, in the cell B1"),
        ("1,two,2", 'column B: "two" does not start with the number'),
        ("1,2 mis,3", 'column B: The referee does not know "mis". Did you mean "miss"?'),
        ("1,2>,3", 'column B: "2>" does not say where'),
        ("1,2-3,3", 'column B: The referee cannot read "2-3"'),
        ("1,2.5,3", 'column B: The referee cannot read "2.5"'),
        ("1,2>1 miss,3", "can do only one"),
        ("1,2>9,3", "column B: Space 2 jumps to 9, but the track ends at 3"),
        ("1,2>2,3", "column B: Space 2 jumps to itself"),
        ("1>2,2>4,3,4>2,5", "column B: Spaces 2 and 4 jump round in a circle"),
        ("1,2,3 miss", "column C: Space 3 is the finish"),
        ("1,2 finish,3", "column B: Space 2 says Finish"),
        ("1,2 card,3", "column B: Space 2 takes a card, but there is no deck"),
        ("1", "The track ends at space 1"),
        ("1,2>1,3>1,4>1,5>1,6>1,7>1,8", "column B: Nobody can reach the finish"),
        ("1>finish,2,3>2,4>2,5>2,6>2,7>2,8>2,9", "column C: A player on space 2 can never finish"),
    ],
)
def test_a_faulty_track_is_refused_at_its_cell(tmp_path, board, words):
    assert words in told(own_kit(tmp_path, "race", board))


@pytest.mark.parametrize(
    ("settings", "cards", "words"),
    [
        ("die = 0", "", "line 4: The referee cannot use \"0\" for die. Write a whole number from 2 to 100"),
        ("die = true", "", "for die"),
        ("dice = 6", "", 'line 4: A race game has no setting "dice" under [referee]. The referee knows only one die.'),
        ('finish = "exactly"', "", 'Did you mean "exact"?'),
        ('board = "trak"', "", 'line 4: The kit has no board "trak". Save it as boards/trak.csv'),
        ("deck = 3", "", "in quotation marks"),
        ('deck = "chanse"', "chance,a,1,1,", 'line 4: The deck "chanse" has no cards. Did you mean "chance"?'),
        ('deck = "chance"', "chance,a,1,far,", 'row 2, card "a", column value: The referee cannot move a piece by'),
    ],
)  # fmt: skip
def test_a_faulty_setting_or_card_is_refused_at_its_line(tmp_path, settings, cards, words):
    assert words in told(own_kit(tmp_path, "race", "1,2,3", settings, cards))


def test_the_family_and_the_players_are_checked(tmp_path):
    assert 'line 3: There is no family "rase". Did you mean "race"?' in told(own_kit(tmp_path, "rase", "1,2"))
    assert "The limit is 8" in told(own_kit(tmp_path, "race", "1,2", players="[2, 30]"))


@pytest.mark.parametrize(
    ("board", "settings", "words"),
    [
        ("1,2 go back 3,3", "", "the referee takes no notice"),
        ("1,2 miss two turns,3", "", "2 miss (one turn)"),
        ("1,2,3", 'deck = "chance"', "Nobody ever takes a card"),
        ("1>4,2>4,3 miss,4,5", "die = 2", "Nobody can ever stop on space 3"),
        (track(30, dict.fromkeys(range(3, 30, 3), 0)), "die = 2", "very long"),
    ],
)
def test_a_poor_race_is_warned_of(tmp_path, board, settings, words):
    assert words in told(own_kit(tmp_path, "race", board, settings, "chance,a,1,1,"), warning=True)


def test_a_workbooks_bold_and_number_formats_change_no_rule(tmp_path):
    kit, book = own_kit(tmp_path, "race", ""), Workbook()
    sheet = book.active
    sheet.append([1, "2>4", 3, CellRichText("4: CO₂ and ", TextBlock(InlineFont(i=True), "E. coli"))])
    sheet["A1"].font = sheet["B1"].font = Font(bold=True)
    sheet["C1"].number_format = '"No. "0'
    (tmp_path / "boards/mine.csv").unlink()
    book.save(tmp_path / "boards/mine.xlsx")
    spaces = rules_for(kit, "mine").track.spaces
    assert (spaces[2].to, spaces[4].words) == (4, "CO₂ and <i>E. coli</i>")
    settings = tmp_path / "templates/mine/game.toml"
    settings.write_text('[referee]\nfamily = "placement"\nscore = "spaces"')
    sheet["B1"] = -2
    book.save(tmp_path / "boards/mine.xlsx")
    assert rules_for(kit, "mine").spaces.points == (1, -2, 3, 4)


@pytest.mark.parametrize(
    ("cell", "works"),
    [
        ("3: go to 5", "3>5"),
        ("3: Back to start!", "3>start"),
        ("3: Mud. Go back 2", "3>1"),
        ("3>4: go to 5", "3>5"),
        ("3: miss a turn", "3 miss"),
        ("3: again", "3 again"),
    ],
)
def test_an_order_that_is_only_printed_is_warned_of_with_the_cell_that_works(tmp_path, cell, works):
    assert f'write "{works}"' in told(own_kit(tmp_path / "a", "race", f"1,2,{cell},4,5,6"), warning=True)
    mended = own_kit(tmp_path / "b", "race", f"1,2,{works}:{cell.partition(':')[2]},4: Miss Muffet's card shop,5,6")
    assert not list(rules_for(mended, "mine").findings())


def test_an_arrow_keeps_off_a_spaces_sign(tmp_path):
    board = "Start,1,2,3>8,4\n9 miss: Swamp,8,7,6,5\n10,11>start,12 again,13,14"
    aids = rules_for(own_kit(tmp_path, "race", board), "mine").aids
    start, bend, end = (complex(*aids["jumps"][1][point]) for point in ("start", "bend", "end"))
    curve = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in (n / 50 for n in range(51))]
    assert min(abs(point - complex(aids["spaces"][9]["x"], aids["spaces"][9]["y"])) for point in curve) > 0.42


def test_an_arrow_finds_the_way_between_two_numbers(tmp_path):
    board = (
        "Start,1,2>9,3,4 miss,5\n,,,,,6 miss\n12 miss,11,10 again,9,8,7\n13\n14>5,15,16 miss,17,18>start,19\n,,,,,20"
    )
    aids = rules_for(own_kit(tmp_path, "race", board), "mine").aids
    middles = [complex(space["x"], space["y"]) for space in aids["spaces"]]
    for jump in aids["jumps"]:
        start, bend, end = (complex(*jump[point]) for point in ("start", "bend", "end"))
        curve = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in (n / 100 for n in range(101))]
        assert min(abs(point - middle) for point in curve for middle in middles) > 0.27


@pytest.mark.parametrize(
    ("cell", "remedy"),
    [
        ("14 go back 3", 'write "14>11".'),
        ("14 back 20", 'write "14>start".'),
        ("14 forward 9", 'write "14>16".'),
        ("14 Mud. Miss a turn", 'write "14 miss".'),
        ("14 miss and go back 3", 'write "14>11". A space can do only one thing.'),
        ("14 Old mill", "It follows only 14 miss (one turn), 14 again, 14 card and jumps like 4>14."),
    ],
)
def test_words_with_no_colon_get_the_cell_that_they_mean(tmp_path, cell, remedy):
    board = ",".join((*map(str, range(1, 14)), cell, "15", "16"))
    assert told(own_kit(tmp_path, "race", board), warning=True).endswith(remedy)
