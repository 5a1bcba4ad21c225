"""Every flag of `referee` does what it did."""

import csv
import json

import pytest

from tests.released.support import change, expected, known, run

pytestmark = pytest.mark.usefixtures("here")


@pytest.fixture
def jab(here):
    """A record, and a kit whose chance card "jab" is not a shipped one."""
    change("kits/csv/cards.csv", "vaccination,2,", "jab,2,")
    (here / "spun.txt").write_text("game evolution\nplayers Ana Ben\nspin Ana green\nspin Ben green\n")


@pytest.mark.usefixtures("jab")
def test_score_and_save(here):
    typed = "players Ana Ben\nspin Ana green\nspin Ben white\nroll 4 jab\n"
    verdict = json.loads(run("referee score evolution --kit kits/csv --save new.txt --json", typed=typed))
    assert (verdict["over"], verdict["scores"]) == (True, {"Ana": 2, "Ben": 2})
    assert "roll 4 jab" in (here / "new.txt").read_text("utf-8")


def test_resume(here):
    record = here / "records/evolution-csv-kit.txt"
    before = record.read_text("utf-8")
    run("referee score records/evolution-csv-kit.txt --resume --kit kits/csv", typed="stop\n")
    assert record.read_text("utf-8") == before + "stop\n"


def test_a_class_table(here):
    found = json.loads(run("referee score records/evolution.txt records/bacttle.txt --csv class.csv --json"))
    for verdict, name in zip(found, ("evolution.txt", "bacttle.txt"), strict=True):
        released = expected("records")[name][1]
        assert (verdict["file"].endswith(name), known(verdict, released)) == (True, released)
    saved = list(csv.DictReader((here / "class.csv").read_text("utf-8-sig").splitlines()))
    rows = expected("class-table")
    assert [known(row, then) for row, then in zip(saved, rows, strict=True)] == rows
    assert "Lucía" in run("referee score records --csv - --kit kits/pond-hop")


@pytest.mark.usefixtures("jab")
def test_check_and_moves():
    assert json.loads(run("referee check spun.txt 'roll 4 jab' --kit kits/csv --json"))["over"]
    assert "E2" in run("referee check spun.txt 'spin Ana red'", status=1)
    assert "roll 4 jab" in run("referee moves spun.txt --kit kits/csv").splitlines()
    run("referee moves nowhere.txt", status=2)


def test_rules():
    said = run("referee rules evolution E8")
    assert ("E8" in said, "E7" in said) == (True, False)
    change("kits/csv/cards.csv", ",double,", ",explode,")
    run("referee rules evolution --kit kits/csv", status=1)


@pytest.mark.usefixtures("jab")
def test_simulate(here):
    report = json.loads(
        run(
            "referee simulate evolution --kit kits/csv --games 20 --players 3 --seed 4 --bot random --bot sensible "
            "--option rounds=3 --records played --jobs 1 --json"
        )
    )
    played = {"games": 20, "players": 3, "seed": 4, "bots": ["random", "sensible", "sensible"], "rounds": {"most": 3}}
    assert known(report, played) == played
    records = [path.read_text("utf-8") for path in (here / "played").iterdir()]
    assert (len(records), any(" jab" in record for record in records)) == (20, True)
    again = run(
        "referee simulate evolution --kit kits/csv --games 20 --players 3 --seed 4 --bot random --bot sensible "
        "--option rounds=3 --jobs 2 --json"
    )
    assert json.loads(again) == report
