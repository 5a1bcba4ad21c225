"""Every name, argument and result of docs/api.md."""

import json
from pathlib import Path

import pytest

import pnp
import referee
from referee.simulate import simulate
from tests.released.support import back_shift, change, expected, known, lacks, page_size
from tests.support.prints import Printed

pytestmark = pytest.mark.usefixtures("here")

GAMES = {"antibody", "bacttle", "evolution", "micro-combat", "symbionts"}
TABLE = "tables/animals.csv"
BEGUN = "game evolution\nplayers Ana Ben\nspin Ana green"


def marsh(**options):
    return Printed(pnp.build("marsh", kit="kits/features", **options).pdf)


def test_games():
    assert set(pnp.games()) >= GAMES
    assert set(pnp.games(kit="kits/pond-hop")) - set(pnp.games()) == {"pond-hop"}


def test_build_and_its_result():
    built = pnp.build(source=Path(TABLE))
    assert (built.pdf, built.piece_list) == (Path("output/animals.pdf"), Path("output/animals.json"))
    assert (built.pages, built.sheets, len(Printed(built.pdf))) == (2, 1, 2)
    listed = json.loads(built.piece_list.read_bytes())
    assert (listed["format"], lacks(listed, "pieces last_full_build")) == (1, set())
    assert not lacks(listed["pieces"][0], "part id set side page x y width height")


def test_a_warning_stops_nothing():
    change(TABLE, "Flits about.", "BactÃ©rie")
    built = pnp.build(TABLE, out="elsewhere")
    assert built.pdf == Path("elsewhere/animals.pdf")
    assert (3, True) in [(warning.place.row, warning.warning) for warning in built.warnings]


def test_options_for_paper_and_backs():
    printed = Printed(pnp.build(TABLE, paper="letter", flip="short", offset=(1, -2)).pdf)
    assert sorted(page_size(printed)) == [216, 279]
    assert back_shift(printed, None, "bat", "short") == (1, -2)
    printed = Printed(pnp.build(TABLE, backs="none", bleed=3).pdf)
    first, second = printed.fronts()[:2]
    assert printed.backs() == []
    assert second["x"] - first["x"] == pytest.approx(63.5 + 6)


@pytest.mark.parametrize(
    ("options", "sets"), [({"sets": 2}, [1, 2]), ({"pupils": 7}, [1, 2, 3]), ({"for_set": 5}, [5])]
)
def test_options_for_sets(options, sets):
    printed = marsh(only=("newt",), **options)
    assert [(piece["id"], piece["set"]) for piece in printed.fronts()] == [("newt", number) for number in sets]
    assert f"SET {sets[-1]}" in printed.text_of(printed.fronts()[-1])


def test_options_for_parts_ink_and_language():
    printed = marsh(parts=("tally", "tarots"), ink="low", lang="fr", sets=2)
    assert "Build low fr" in printed.text
    assert [piece["part"] for piece in printed.fronts()] == ["tarots"]


@pytest.mark.parametrize(
    "options",
    [{"paper": "a9"}, {"backs": "both"}, {"flip": "up"}, {"ink": "red"}, {"sets": 0}, {"bleed": -1}, {"pupils": -1}],
    ids=str,
)
@pytest.mark.parametrize("function", [pnp.build, pnp.check])
def test_a_senseless_option_is_a_value_error(function, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        function(TABLE, **options)


def test_faults_are_listed_before_anything_is_written(here):
    assert [fault for fault in pnp.check(source="animals", kit="kits/imported", ink="grey") if not fault.warning] == []
    change("kits/pond-hop/cards.csv", "hop,5,", "hop,five,")
    change("kits/pond-hop/cards.csv", "swim,2,", "swim,two,")
    with pytest.raises(pnp.FaultError) as raised:
        pnp.build("pond-hop", kit="kits/pond-hop")
    assert not (here / "output").exists()
    faults = [fault for fault in raised.value.faults if not fault.warning]
    assert faults == [fault for fault in pnp.check("pond-hop", kit="kits/pond-hop") if not fault.warning]
    assert [fault.place.row for fault in faults] == [2, 5]
    fault, place = faults[0], faults[0].place
    assert (isinstance(fault, pnp.Fault), isinstance(place, pnp.Place)) == (True, True)
    assert (Path(place.file).name, place.column, place.line) == ("cards.csv", "qty", None)
    assert place.card.lower() == "hop"
    assert "five" in fault.problem
    assert fault.remedy
    assert str(fault).splitlines() == [f"{place}: {fault.problem} {fault.remedy}"]


def test_a_fault_can_be_made_by_its_names():
    place = pnp.Place(file="a.csv", row=2, column="qty", card="Owl", line=None)
    fault = pnp.Fault(place=place, problem="Odd.", remedy="Mend it.", warning=True)
    assert str(fault) == 'a.csv, row 2, card "Owl", column qty: Odd. Mend it.'


def test_a_match_is_played_and_never_changes():
    before = referee.replay(text=BEGUN, kit=referee.open_kit()).match
    assert isinstance(before, referee.Match)
    assert "spin Ben positive" in [referee.spell(words=move) for move in before.moves()]
    after = before.play(line="spin Ben white").play("roll 5 other-infection")
    assert (before.points, after.points, after.outcome) == ({"Ana": 1, "Ben": 1}, {"Ana": 4, "Ben": 4}, None)
    assert [(score.name, score.points, bool(score.working)) for score in after.scores] == [
        ("Ana", 4, True),
        ("Ben", 4, True),
    ]
    assert list(after.play("stop").outcome.winners) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("line", "kind", "rule"),
    [("spin Ana green", "Illegal", "E2"), ("juggle", "Unreadable", None), ("roll 4 Vaccination", "Ambiguous", None)],
)
def test_refusals(line, kind, rule):
    change("kits/csv/cards.csv", "vaccination,2,", "jab,2,")
    change("kits/csv/cards.csv", "Broad-spectrum antibiotic", "Vaccination")
    match = referee.replay(BEGUN, referee.open_kit("kits/csv")).match
    with pytest.raises(referee.Refusal) as raised:
        match.play(line)
    assert isinstance(raised.value, getattr(referee, kind))
    assert (raised.value.rule, bool(raised.value.message)) == (rule, True)


def test_a_replay_checks_a_line_and_gives_a_verdict():
    replayed = referee.replay(BEGUN)
    assert isinstance(replayed, referee.Replay)
    assert (replayed.violation, list(replayed.warnings)) == (None, [])
    refused = replayed.check(line="spin Ana red")
    assert refused.violation.line == 4
    verdict = {"game": "evolution", "legal": False, "over": False, "winners": [], "scores": {"Ana": 1, "Ben": 1}}
    verdict |= {"violation": {"line": 4, "rule": "E2", "kind": "illegal"}, "working": {"Ana": [], "Ben": []}}
    assert known(refused.verdict(), verdict) == verdict
    assert "Ana" in refused.verdict()["violation"]["message"]


def test_a_record_is_read_however_it_was_saved(here):
    (here / "wide.txt").write_bytes("game evolution\r\nplayers Zoë Ben".encode("utf-16"))
    assert list(referee.replay(referee.read_record(path="wide.txt")).match.points) == ["Zoë", "Ben"]
    with pytest.raises(referee.FaultError) as raised:
        referee.read_record("nowhere.txt")
    assert [(fault.place.file, bool(fault.remedy)) for fault in raised.value.faults] == [("nowhere.txt", True)]


def test_open_kit_takes_the_current_folder(monkeypatch):
    text = referee.read_record("records/evolution-csv-kit.txt")
    monkeypatch.chdir("kits/csv")
    assert not referee.replay(text, referee.open_kit(folder=None)).warnings


@pytest.mark.parametrize("game", sorted(GAMES))
def test_a_games_rules_keep_their_numbers(game):
    assert game in referee.GAMES
    rules = referee.rules_for(kit=referee.open_kit(), game=game)
    assert [number for number in expected("rule-numbers")[game].split() if not rules.rules[number]] == []
    assert [finding for finding in rules.findings() if not finding.warning] == []


def test_rules_find_what_spoils_a_game():
    change("kits/csv/cards.csv", "antibiotic-treatment,3,", "antibiotic-treatment,0,")
    findings = referee.rules_for(referee.open_kit("kits/csv"), "evolution").findings()
    assert [fault.warning for fault in findings if "Resistance" in fault.problem] == [True]


def test_simulate(here):
    done = []
    report = simulate(
        kit=referee.open_kit("kits/csv"),
        game="evolution",
        games=12,
        players=3,
        seed=4,
        progress=done.append,
        bots=["random", "sensible"],
        options={"rounds": "2"},
        workers=1,
        records=here / "played",
    )
    played = {"game": "evolution", "cooperative": False, "games": 12, "players": 3, "seed": 4}
    assert known(report, played) == played
    assert (list(report["bots"]), list(report["options"])) == (["random", "sensible", "sensible"], ["rounds"])
    assert (done[-1], len(list((here / "played").iterdir())), report["rounds"]["most"]) == (12, 12, 2)
    assert [len(report[key]) for key in ("win_rates", "win_intervals", "win_shares")] == [3, 3, 3]
    assert not lacks(report, "title shared_wins shared_wins_interval no_winner mean_rounds")
    assert sum(report["endings"].values()) == pytest.approx(1)
    for spread in map(report.get, ("rounds", "scores", "best_score", "score_gap")):
        assert not lacks(spread, "mean interval deviation least quartiles median p99 most above_zero counts")


def test_simulate_reports_figures_and_cards():
    report = simulate(referee.open_kit(), "bacttle", 3, 2, 1, workers=1)
    assert not lacks(next(iter(report["figures"].values())), "label fraction mean interval")
    assert not lacks(report["cards"][0], "id name played mattered win_rate_with win_rate_without verdict")
