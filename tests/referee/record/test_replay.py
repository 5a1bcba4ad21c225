import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee
from referee.base import limits
from referee.base.faults import FaultError
from referee.games import GAMES, rules_for
from referee.kit import Kit, open_kit
from referee.record import read_record, replay
from referee.record.fingerprint import fingerprint_line
from tests.support.records import kit_with, play, refusal

KIT = Kit()
SAMPLES = Path(__file__).parents[3] / "docs" / "samples"
START = "game evolution\nplayers Ana Ben\n"
TALLY = START + "option tally on\n"


def test_replay_stops_at_the_first_refused_line_with_the_scores_before_it():
    verdict = replay(START + "\n# note\nspin Ana green\nspin Ben red\nspin Ben red\nroll 1\nnonsense", KIT).verdict()
    assert (verdict["legal"], verdict["over"], verdict["scores"]) == (False, False, {"Ana": 2, "Ben": 1})
    assert (verdict["violation"]["line"], verdict["violation"]["rule"]) == (7, "E2")


@pytest.mark.parametrize(
    ("text", "kind", "told"),
    [
        ("game evolushun", "unreadable", 'Did you mean "evolution"?'),
        ("players Ana Ben", "unreadable", "starts with its game"),
        ("game evolution\nplayrs Ana Ben", "unreadable", 'Did you mean "players"?'),
        ("game evolution\nplayers Ana", "illegal", "2 to 6 players, not 1"),
        ("game evolution\nplayers Ana ANA", "ambiguous", "Two players"),
        ("game evolution\nplayers Ana option", "unreadable", "cannot be a name"),
        (START + "players Cy Di", "illegal", "named already"),
        (START + "game bacttle", "illegal", "already a record"),
        (START + "option round 3", "unreadable", 'Did you mean "rounds"?'),
        (START + "opton rounds 3", "unreadable", 'Did you mean "option"?'),
        (START + "option rounds many", "unreadable", "a number of rounds"),
        (START + "spin Ana red\noption rounds 3", "illegal", "before the first move"),
        (START + "spin Anna red", "unreadable", 'Did you mean "Ana"?'),
        (START + "Ana +1", "unreadable", "option tally on"),
        (START + "stop\nclaim Ana 1", "illegal", "The game is over"),
        (TALLY + "spin Ana red", "unreadable", "spin"),
        (TALLY + "Ana 7", "unreadable", "+1"),
    ],
)
def test_each_kind_of_mistake_is_told_apart(text, kind, told):
    refused = replay(text, KIT).violation
    assert (refused.line, refused.refusal.kind) == (text.count("\n") + 1, kind)
    assert told in refused.refusal.message


def test_an_empty_record_is_refused():
    assert "empty" in replay("# nothing\n", KIT).violation.refusal.message


def test_the_opening_is_read_as_people_write_it():
    match = play('Game: EVOLUTION\nOption Rounds 3\nPlayers: Ana, "Ben B" and Cy\nSPIN ben b Green')
    assert (match.setup.players, match.setup.options["rounds"]) == (("Ana", "Ben B", "Cy"), "3")


def test_after_stop_the_standings_decide():
    assert play(START + "spin Ana red\nspin Ben white\nstop").outcome.winners == ("Ben",)


@pytest.mark.parametrize(
    ("line", "points"),
    [("Ana +1", 2), ("ana+12", 13), ("Ana + 2", 3), ("Ana −2", -1), ("Ana = 7", 7), ("Ana=07", 7), ("Ana = -3", -3)],
)
def test_a_tally_starts_from_the_games_own_start(line, points):
    assert play(TALLY + line).points == {"Ana": points, "Ben": 1}


def test_a_tally_takes_claims_and_stop_and_names_with_numbers():
    lines = 'game evolution\nplayers "Team 1" R2-2\noption tally on\nteam 1 +4\nR2-2 = 5\nclaim R2-2 5\n'
    assert play(lines + "stop").outcome.winners == ("Team 1", "R2-2")
    assert "has 5, not 6" in refusal(lines + "claim Team 1 6").message


def test_a_game_with_no_referee_can_keep_a_tally(tmp_path):
    (tmp_path / "templates" / "moss").mkdir(parents=True)
    (tmp_path / "templates" / "moss" / "game.toml").write_text('title = "Moss"')
    assert play("game moss\nplayers Ana\nAna +3", open_kit(tmp_path)).points == {"Ana": 3}


def test_other_rule_data_warns_but_other_names_and_order_do_not():
    text, cards = START + fingerprint_line(rules_for(KIT, "evolution")), KIT.cards("evolution")
    renamed = [replace(card, name=f"My {card.name}") for card in reversed(cards)]
    assert replay(text, kit_with("evolution", renamed)).warnings == ()
    changed = replay(text, kit_with("evolution", [replace(card, qty=card.qty + 1) for card in cards]), "a.txt")
    assert changed.violation is None
    assert str(*changed.warnings).startswith("a.txt, line 3: This game was played with other cards")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_reads_alike_however_it_was_saved(tmp_path, encoding, newline):
    text = "game evolution\nplayers “José María” Zoë\nspin\tZoë\tred\nspin “José María” green"
    (tmp_path / "r.txt").write_bytes(text.replace("\n", newline).encode(encoding))
    assert play(read_record(tmp_path / "r.txt")).points == {"José María": 2, "Zoë": 1}


def test_a_word_processors_file_is_named_for_what_it_is(tmp_path):
    (tmp_path / "r.txt").write_bytes(b"{\\rtf1 game evolution}")
    with pytest.raises(FaultError, match="Save the record as plain text"):
        read_record(tmp_path / "r.txt")


def test_a_record_past_the_limit_is_refused_there():
    refused = replay(START + "\n" * limits.RECORD_LINES, KIT).violation
    assert (refused.line, "100,000 lines" in refused.refusal.message) == (limits.RECORD_LINES + 1, True)


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, deadline=None, max_examples=30)
@given(data=st.data())
def test_a_damaged_record_gives_a_verdict_that_its_legal_beginning_agrees_with(game, data):
    lines = read_record(SAMPLES / f"{game}.txt").splitlines()[:40]
    words = sorted({word for line in lines for word in line.partition("#")[0].split()})
    junk = st.lists(st.sampled_from(words) | st.text(st.characters(exclude_categories=["Cc", "Z"]), max_size=4))
    lines.insert(data.draw(st.integers(0, len(lines))), " ".join(data.draw(junk)))
    verdict = json.loads(json.dumps(replay("\n".join(lines), KIT).verdict()))
    if verdict["violation"] and verdict["game"]:
        before = replay("\n".join(lines[: verdict["violation"]["line"] - 1]), KIT).verdict()
        assert (before["legal"], before["scores"]) == (True, verdict["scores"])


def test_the_manuals_python_example_runs(capsys):
    manual = (SAMPLES.parent / "api.md").read_text("utf-8")
    exec(manual.split("## The referee\n\n```python\n")[1].split("```")[0], {})
    assert capsys.readouterr().out.splitlines()[:2] == ["{'Ana': 2, 'Ben': 1}", "roll 1"]
    assert all(hasattr(referee, name) and f"`{name}" in manual for name in referee.__all__)
