"""One sheet for a class: filling it, what it pools, and the files that it reads and writes."""

import csv
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from referee.base.faults import FaultError
from referee.cli.app import app
from referee.games import refereed_games
from referee.games.refusals import Refusal
from referee.kit import Kit
from referee.session.class_sheet.pooling import figures
from referee.session.class_sheet.session import ClassSession
from referee.session.class_sheet.sheet import ClassSheet
from referee.session.class_sheet.sheet_file import SheetHistory
from referee.session.class_sheet.simulated import SimulatedTables
from referee.simulate import simulate
from tests.support.families import FAMILY_KIT
from tests.support.talking import plain, saved, talk

ROWS = ("3 4 6 1 2 yes 120", "1 6 10 2 5 y 2300", "7 4 3 0 1 no 12")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet_of(game, kit=None, games=10):
    sheet = ClassSheet.begin(kit or Kit(), [game])
    return replace(sheet, tables=7, questionnaire=replace(sheet.questionnaire, games=games))


def begin(game="evolution", **more):
    return ClassSession(SheetHistory(sheet_of(game, **more), Path("class.txt")))


def pooled(session):
    return {figure.label: figure for figure in figures(session.sheet, session.simulated)}


def referee(arguments, typed=None):
    return CliRunner().invoke(app, arguments.split(), input=typed, catch_exceptions=False)


def test_a_row_is_asked_for_saved_answer_by_answer_and_can_be_resumed():
    session = begin()
    assert "Table 5: How many played?" in talk(session, "table 5")
    assert "Table 5: How many treatments" in talk(session, "four", "")
    assert "Table 5: How many treatments" in talk(session, "9", "undo")
    talk(session, "none")
    assert saved(session) == [
        "class evolution",
        "tables 7",
        "option lesson on",
        "table 5 players 4",
        "table 5 treatments 0",
    ]
    again = ClassSession(SheetHistory.open(Kit(), Path("class.txt")))
    assert (again.sheet.tables, again.sheet.rows) == (7, {5: {"players": "4", "treatments": "0"}})
    assert "Enter keeps 4" in talk(again, "5")


def test_rows_come_in_any_order_and_are_pooled():
    session = begin()
    shown = talk(session, *ROWS)
    assert "Still to come: 2, 4, 5 and 6" in shown
    assert "8 of 14, 57%" in shown
    found = {label: (figure.value, figure.out_of) for label, figure in pooled(session).items()}
    assert found["Resistant winner, if treated"] == (1, 2)
    assert found["Resistant winner, if untreated"] == (0, 1)
    assert found["Winner's bacteria (median)"] == (120, 3)
    assert found["Rounds (mean)"] == (pytest.approx(19 / 3), 3)


def test_a_row_is_corrected_and_what_is_not_known_is_left_out():
    session = begin()
    talk(session, *ROWS, "3 rounds 8", "1 rounds -", "clear table 7")
    assert pooled(session)["Rounds (mean)"][2:4] == (1, 8)
    assert "Taken back: clear 7" in talk(session, "undo")
    assert SheetHistory.open(Kit(), Path("class.txt")).sheet.rows == session.sheet.rows


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("8", "tables 8"),
        ("2 9", "from 2 to 6"),
        ("2 4 5 1 7", "4 players, and 7"),
        ("2 4 5 1 1 perhaps", "yes or no"),
        ("2 4 5 1 1 yes 30 40", "30 40"),
        ("3 ronds 5", 'Did you mean "rounds"?'),
        ("tables 2", "clear 3"),
        ("hello", "table's number"),
    ],
)
def test_a_refused_line_changes_nothing(typed, told):
    session = begin()
    session.hear("table 3 players 4 rounds 6")
    before = saved(session)
    with pytest.raises(Refusal, match=told.replace("?", r"\?")):
        session.hear(typed)
    assert saved(session) == before


@pytest.mark.parametrize(
    ("game", "typed", "told"),
    [
        ("evolution", "7 4 8 1 0 yes 50", "yes for resistant-won and 0 for resistant"),
        ("evolution", "7 4 8 1 4 no 50", "so was the winner"),
        ("evolution", "7 4 9 10", "10 for treatments and 9 for rounds"),
        ("symbionts", "1 4 12 20 2", "under the lowest"),
        ("micro-combat", "3 4 yes 2 0 mask", "no defence left"),
        ("micro-combat", "3 4 no 2 3 mask", "no for won and 3 for weakest. The team loses only when"),
        ("micro-combat-junior", "3 4 lost 2 1", "If the bell rings first, the team wins"),
        ("bacttle", "1 3 6 5 3", "nobody had a token"),
        ("antibody", "1 defender 9 0", "no healthy cell"),
    ],
)
def test_an_impossible_row_is_refused(game, typed, told):
    session = begin(game)
    with pytest.raises(Refusal, match=told):
        session.hear(typed)
    assert session.sheet.rows == {}


def test_an_impossible_row_that_was_saved_earlier_is_kept_and_questioned():
    path = Path("class.txt")
    path.write_text("class micro-combat\ntables 2\ntable 1 won no\ntable 1 weakest 3\ntable 2 won yes weakest 2\n")
    done = CliRunner().invoke(app, ["score", "class.txt", "--csv", "-"])
    assert (done.exit_code, done.stdout.split()[1:]) == (0, ["1,,no,,3,", "2,,yes,,2,"])
    assert "Table 1 has no for won and 3 for weakest." in done.stderr
    sheet = SheetHistory.open(Kit(), path).sheet.add(["table", "1", "rounds", "4"])[0]
    assert (len(sheet.doubts), sheet.add(["table", "1", "weakest", "0"])[0].doubts) == (1, [])


def test_what_is_impossible_can_depend_on_an_option():
    sheet = sheet_of("micro-combat").add(["option", "lose", "exceed"])[0]
    sheet = sheet.add(["table", "1", "won", "yes", "weakest", "0"])[0]
    with pytest.raises(Refusal, match="Table 1 would have"):
        sheet.add(["option", "lose", "reach"])


@pytest.mark.parametrize("game", ["evolution", "bacttle", "micro-combat"])
def test_no_game_that_bots_play_is_called_impossible(game):
    sheet = sheet_of(game, games=25)
    rows = SimulatedTables().like(sheet, {"players": "2"})
    assert len(rows) == 25
    assert not [row for row in rows for check in sheet.questionnaire.impossible if check.is_true_of(row, check.options)]


@pytest.mark.parametrize(
    ("game", "typed", "row"),
    [
        ("evolution", "1 best 1,200", {"best": "1200"}),
        ("evolution", "1,4,100", {"players": "4", "rounds": "100"}),
        ("evolution", "1/4/9 rounds/1 treatment", {"players": "4", "rounds": "9", "treatments": "1"}),
        ("evolution", "1/9 rounds", {"rounds": "9"}),
        ("evolution", "1//////1,200 bacteria", {"best": "1200"}),
        ("micro-combat", "1 4 lost", {"players": "4", "won": "no"}),
        ("bacttle", "1 trait Cápsula", {"trait": "capsule"}),
    ],
)
def test_answers_as_people_write_them(game, typed, row):
    session = begin(game)
    for line in typed.split("/"):
        session.hear(line)
    assert session.sheet.rows == {1: row}


def test_the_expectation_is_the_simulators_for_each_tables_size_and_the_options():
    session = begin(games=40)
    talk(session, "1 2 5 1 1 yes 9", "2 6 5 1 1 yes 9", "option lesson off")
    two, six = (simulate(Kit(), "evolution", 40, players, workers=1) for players in (2, 6))
    found = pooled(session)
    assert found["Rounds (mean)"].expected == pytest.approx((two["mean_rounds"] + six["mean_rounds"]) / 2)
    resistant = (2 * two["figures"]["resistant"]["mean"] + 6 * six["figures"]["resistant"]["mean"]) / 8
    assert found["Players who ended up resistant"].expected == pytest.approx(resistant)
    low, high = found["Rounds (mean)"].luck
    assert low < found["Rounds (mean)"].expected < high


@pytest.mark.parametrize("game", [*refereed_games(Kit()), "stream", "noughts"])
def test_the_bots_can_answer_each_games_questions_as_a_table_would(game):
    sheet = sheet_of(game, FAMILY_KIT, games=2)
    session = ClassSession(SheetHistory(sheet, Path("class.txt")))
    row = session.simulated.like(sheet, {})[0]
    asked = {name: row.get(name, "-") for name in sheet.questionnaire.columns}
    assert all(
        name in row for name, column in sheet.questionnaire.columns.items() if column.simulated and column.is_number
    )
    shown = talk(session, "1 " + " ".join(asked.values()))
    assert session.sheet.rows[1] == {name: answer for name, answer in asked.items() if answer != "-"}
    assert "Bots" in shown
    assert len(shown.splitlines()) <= 22
    assert max(map(len, shown.splitlines())) < 80


def test_cards_go_by_part_of_their_name():
    session = begin("micro-combat")
    assert "Wash hands (2) and Face mask (1)" in talk(
        session, "1 4 y 6 2 wash hands", "2 4 n 3 0 face", "3 4 y 6 1 hands"
    )


def test_the_command_exports_text_as_text_and_goes_on_later():
    typed = '2 3 Mary Jane 12½ 4\n1 2 "=1+1" -3\nquit\n'
    assert referee("score tally --tables 3 --save c.txt", typed).exit_code == 0
    assert referee("score c.txt --resume --csv out.csv", "3 winner 3-4\n").exit_code == 0
    assert list(csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())) == [
        ["table", "players", "winner", "score", "rounds"],
        ["1", "2", "'=1+1", "-3", ""],
        ["2", "3", "Mary Jane", "12.5", "4"],
        ["3", "", "'3-4", "", ""],
    ]
    data = json.loads(referee("score c.txt --json").stdout)
    assert (data["tables"][1]["score"], data["pooled"][0]["value"]) == (12.5, 4.75)
    Path("game.txt").write_text("game evolution\nplayers Ana Ben\n")
    both = referee("score .")
    assert (both.exit_code, "c.txt is a class sheet" in both.stderr, "1 record" in both.stdout) == (0, True, True)


def test_another_table_is_never_overwritten():
    Path("marks.csv").write_text("pupil,mark\n")
    assert referee("score tally --tables 2 --csv marks.csv", "").exit_code == 2
    session = begin("tally")
    with pytest.raises(FaultError, match="not overwritten"):
        talk(session, "1 2", "csv marks")
    assert Path("marks.csv").read_text() == "pupil,mark\n"


def test_a_bad_line_in_a_saved_sheet_is_named():
    Path("c.txt").write_text("# 7B\nClass Evolution\ntables 2\ntable 3 players 4\n")
    with pytest.raises(FaultError, match=r'c\.txt, line 4: There is no table "3"'):
        SheetHistory.open(Kit(), Path("c.txt"))


def own_questions(text):
    Path("kit/templates/moths").mkdir(parents=True)
    Path("kit/templates/moths/game.toml").write_text('based-on = "evolution"')
    Path("kit/templates/moths/class-sheet.toml").write_text(text)
    return Kit(Path("kit").resolve())


QUESTION = '[[question]]\nname = "moths"\nask = "How many moths?"\n'


def test_a_teacher_asks_her_own_questions():
    kit = own_questions(f'{QUESTION}simulated = "best"\n[[pooled]]\nlabel = "Many"\nof = "moths"\nat-least = 1')
    session = begin("moths", kit=kit)
    assert "How many moths?" in talk(session, "1")
    talk(session, "0")
    assert pooled(session)["Many"][3:5] == (0, 1)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", '"question" is missing'),
        (QUESTION + "mots = 3", 'Did you mean "most"'),
        (QUESTION + 'most = "3"', "a whole number"),
        (QUESTION + 'also = { lost = "no" }', "must stand for an answer"),
        (QUESTION + '[[impossible]]\nbecause = "No."\nwhen = "moths is 3"', "cannot be read"),
        (QUESTION + '[[impossible]]\nbecause = "No."\nwhen = "mots > 3"', 'No question is called "mots"'),
        (QUESTION + '[[impossible]]\nbecause = "No."\nwhen = "moths > many"', "cannot be compared"),
        (QUESTION + QUESTION, "Two questions"),
        (QUESTION + '[[pooled]]\nlabel = "x"\nof = "bats"', "Write moths"),
        (QUESTION + 'answers = { yes = "1" }', "needs a number"),
        (QUESTION + 'simulated = "bets"', 'Did you mean "best"'),
        ('options = { leson = "on" }\n' + QUESTION, 'Did you mean "lesson"'),
    ],
)
def test_a_fault_in_the_questions_names_the_file_and_the_remedy(text, told):
    with pytest.raises(FaultError, match=rf"moths/class-sheet\.toml: .*{told}"):
        SimulatedTables().like(sheet_of("moths", own_questions(text)), {})


def test_the_sheet_is_still_shown_when_the_bots_cannot_play():
    session = begin("symbionts")
    session.hear("option colours two")
    assert "No simulator" in plain(session.hear("1 3 20 10 2"))


def test_an_answer_beyond_every_simulated_game_is_doubted_and_kept():
    session = begin("bacttle", games=100)
    said = talk(session, "1 4 18 5 1 capsule", "2 4 17 6 1 capsule", "show")
    assert "Table 1 has 18 for rounds, but the bots never had more than 17." in said
    assert "Table 2 has" not in said and pooled(session)["Rounds (mean)"].value == 17.5


@pytest.mark.parametrize(
    ("game", "typed", "row"),
    [
        ("bacttle", "1,4,,9,1,,", {"players": "4", "best": "9", "died": "1"}),
        ("symbionts", "1\t2\t14\t\t3", {"players": "2", "best": "14", "invaded": "3"}),
        ("antibody", "1\tdefender\t\t10\t5", {"winner": "defender", "healthy": "10", "taken": "5"}),
        ("antibody", "1 defender ? 10", {"winner": "defender", "healthy": "10"}),
        ("micro-combat", "1,4,TRUE,,2,mask", {"players": "4", "won": "yes", "weakest": "2", "measure": "mask"}),
        ("symbionts", "1|\t3\t2", {"best": "3", "lowest": "2"}),
        ("symbionts", "1\t4\t20\t8\t|2", {"players": "4", "best": "20", "lowest": "8"}),
        ("symbionts", "1, 4, 20, 8,|2", {"players": "4", "best": "20", "lowest": "8", "invaded": "2"}),
        ("symbionts", "1 \t\t16\t11", {"lowest": "16", "invaded": "11"}),
        ("symbionts", "1; ;14;;3", {"best": "14", "invaded": "3"}),
        ("evolution", "Table 1: 4 players, 6 rounds, best 40", {"players": "4", "rounds": "6", "best": "40"}),
        ("micro-combat", "1 4 we lost 3 0", {"players": "4", "won": "no", "rounds": "3", "weakest": "0"}),
        ("micro-combat", "1 4 the bell rang 3", {"players": "4", "won": "yes", "rounds": "3"}),
    ],
)
def test_each_answer_goes_to_its_own_question(game, typed, row):
    session = begin(game)
    talk(session, *typed.split("|"))
    assert session.sheet.rows == {1: row}


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("1 defender 12 21 3", "only 20 cells"),
        ("1 attacker 9 10 2", "only with fewer than 10"),
        ("1 draw 5 12 1", "A draw takes 30"),
        ("1 did not finish", "as it stood"),
        ("1 defender 12 12 3 (ran out of time)", "put # before"),
    ],
)
def test_a_row_that_the_rules_exclude_is_refused_with_the_reason(typed, told):
    with pytest.raises(Refusal, match=told):
        begin("antibody").hear(typed)


def test_a_number_far_beyond_a_few_simulated_games_is_doubted():
    session = begin("bacttle", games=30)
    assert "bots never had" in talk(session, "1 4 9 210 0 -")
    most = max(int(game["best"]) for game in session.simulated.like(session.sheet, session.sheet.rows[1]))
    assert "bots never had" not in talk(session, f"1 best {most + 1}")


def test_a_sheet_tells_when_it_is_opened_with_other_cards():
    assert "other cards" not in referee("score evolution --tables 1 --save class.txt", "1 players 4\n").output
    assert "other cards" not in referee("score class.txt").output
    Path("class.txt").write_text(re.sub("rule data .*", "rule data 00000000", Path("class.txt").read_text()))
    assert "other cards" in referee("score class.txt").output
