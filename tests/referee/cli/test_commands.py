import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from referee.cli.app import app

START = "game evolution\nplayers Ana Ben\n"
ROUND = START + "spin Ana green\nspin Ben red\n"
COMMAND = [sys.executable, "-m", "referee"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("going.txt").write_text(ROUND)
    Path("done.txt").write_text(ROUND + "roll 6 vaccination\n")
    Path("wrong.txt").write_text(ROUND + "spin Ben red\n")


def referee(*arguments, typed=None):
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


def test_a_record_is_scored_for_people_and_for_programs():
    assert "Vaccination ends the game. Ana wins!" in referee("score", "done.txt").stdout
    result = referee("score", "done.txt", "--json")
    expected = {"game": "evolution", "legal": True, "over": True, "winners": ["Ana"], "violation": None}
    assert (result.exit_code, json.loads(result.stdout)["scores"]) == (0, {"Ana": 2, "Ben": 1})
    assert json.loads(result.stdout).items() >= expected.items()


def test_the_class_table_names_a_teams_characters_as_they_are_printed():
    sample = Path(__file__).parents[3] / "docs/samples/micro-combat.txt"
    assert ",micro-combat,Lucía,5,team won," in referee("score", str(sample), "--csv", "-").stdout


def test_a_refusal_gives_the_line_the_rule_and_status_1():
    result = referee("score", "wrong.txt")
    assert result.exit_code == 1
    assert "wrong.txt, line 5: spin Ben red\nNot allowed (rule E2). Ben has already spun" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("score missing.txt", "no such file"),
        ("score evolushun", 'Did you mean "evolution"?'),
        ("score evolution --save done.txt", "never overwritten"),
        ("score evolution --resume", "need a saved record"),
        ("score going.txt done.txt --resume", "one game"),
        ("score --csv going.txt done.txt", "a file of their own"),
        ("score done.txt --kit nowhere", "no such kit"),
        ("check missing.txt stop", "no such file"),
        ("rules evolution E11", "E1 to E10"),
        ("simulate evolution --players 9", "2 to 6 players"),
        ("simulate evolution --games 0", "Ask for 1 to"),
        ("simulate evolution --bot clever", "Choose sensible, random"),
        ("simulate evolution --option round=3", 'Did you mean "rounds"?'),
    ],
)
def test_wrong_usage_is_explained_with_status_2(arguments, told):
    result = referee(*arguments.split())
    assert (result.exit_code, told in result.stderr) == (2, True), result.output
    assert Path("going.txt").read_text() == ROUND


def test_check_rules_on_a_line_and_leaves_the_file():
    assert referee("check", "going.txt", "roll 2").exit_code == 0
    assert referee("check", "going.txt", "roll", "5", "Other infection").exit_code == 0
    refused = referee("check", "going.txt", "roll 5", "--json")
    assert (refused.exit_code, json.loads(refused.stdout)["violation"]["rule"]) == (1, "E6")
    assert json.loads(referee("check", "going.txt", "rol 2", "--json").stdout)["violation"]["rule"] is None
    assert "line 5" in referee("check", "wrong.txt", "roll 2").stdout
    assert Path("going.txt").read_text() == ROUND


def test_moves_prints_only_lines():
    assert referee("moves", "going.txt").stdout.splitlines()[2:4] == ["roll 3", "roll 4 antibiotic-treatment"]
    assert referee("moves", "done.txt").stdout == ""
    assert "The game is over" in referee("moves", "done.txt").stderr


def test_rules_prints_all_or_one():
    assert "roll DIE [CARD]" in referee("rules", "evolution").stdout
    assert referee("rules", "evolution", "e8").stdout.startswith("E8   Other infection")


def test_a_class_table_has_every_group_and_no_formula():
    Path("tally.txt").write_text("game evolution\nplayers =1+1 Zoë\noption tally on\nZoë -3\nstop", "utf-8")
    Path("photo.txt").write_bytes(bytes(range(256)))
    result = referee("score", ".", "--csv", "class.csv")
    assert (result.exit_code, "refused at line 5" in result.stdout) == (1, True)
    rows = list(csv.reader(Path("class.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["done.txt", "evolution", "Ana", "2", "won", "finished"]
    assert [row[2:4] for row in rows if row[0] == "tally.txt"] == [["'=1+1", "1"], ["Zoë", "-2"]]
    assert ["photo.txt", "", "", "", "", "refused at line 1"] in rows
    files = json.loads(referee("score", "going.txt", "done.txt", "--json").stdout)
    assert [(each["file"], each["over"]) for each in files] == [("going.txt", False), ("done.txt", True)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_whole_record_can_be_piped_in(encoding):
    typed = (ROUND + "spin Ben red\n\nroll 1\n").encode(encoding)
    result = referee("score", "evolution", "--save", "new.txt", "--json", typed=typed)
    assert (result.exit_code, json.loads(result.stdout)["violation"]["line"]) == (1, 5)
    assert Path("new.txt").read_text().splitlines()[-2:] == ["spin Ben negative", "roll 1"]


def test_a_record_with_a_refused_line_is_not_resumed():
    result = referee("score", "wrong.txt", "--resume", typed="roll 1\n")
    assert (result.exit_code, Path("wrong.txt").read_text()) == (1, ROUND + "spin Ben red\n")


def test_a_kill_loses_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "score", "evolution", "--save", "new.txt"], **pipes) as process:
        process.stdin.write("Ana Ben\ngreen\nred\n")
        process.stdin.flush()
        assert any(line.startswith("The die?") for line in process.stdout)
        process.kill()
    assert "Ana wins!" in referee("score", "new.txt", "--resume", typed="4 vaccination\n").stdout
    assert json.loads(referee("score", "new.txt", "--json").stdout)["winners"] == ["Ana"]


def test_a_kit_that_the_rules_cannot_use_is_refused_with_its_row():
    Path("kit").mkdir()
    Path("kit/cards.csv").write_text("game,deck,id,effect\nevolution,chance,flood,drown\n")
    result = subprocess.run([*COMMAND, "score", "done.txt", "--kit", "kit"], capture_output=True, encoding="utf-8")
    assert (result.returncode, "row 2" in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_scoring_loads_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "score", "done.txt"], capture_output=True
    )
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"pnp", "reportlab", "jinja2", "PIL", "rich", "prompt_toolkit", "multiprocessing", "openpyxl"}


def test_simulate_reports_and_its_records_replay():
    summary = json.loads(referee("simulate", "evolution", "--games", "5", "--records", "games", "--json").stdout)
    verdicts = json.loads(referee("score", "games", "--json").stdout)
    assert [verdict["over"] for verdict in verdicts] == [True] * 5
    assert summary["win_rates"][0] == sum("Ana" in verdict["winners"] for verdict in verdicts) / 5
    text = referee("simulate", "evolution", "--games", "20", "--players", "2", "--option", "rounds=1").stdout
    assert "20 games, 2 players" in text
    assert "Seat 2" in text
