"""The release's records, piece lists and printer settings are read whole."""

import json
import shutil

import pytest

import pnp
import referee
from tests.released.support import back_shift, change, expected, known, page_size, run
from tests.support.prints import Printed

pytestmark = pytest.mark.usefixtures("here")

RECORDS = expected("records")


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_replays_to_the_same_scores_with_no_warning(name):
    kit, verdict = RECORDS[name]
    found = referee.replay(referee.read_record(f"records/{name}"), referee.open_kit(kit)).verdict()
    assert known(found, verdict) == verdict
    assert (found["scores"], found["legal"], found["warnings"]) == (verdict["scores"], True, [])


def test_a_record_knows_the_rule_data_that_it_was_played_with():
    text = referee.read_record("records/evolution-csv-kit.txt")
    assert len(referee.replay(text).warnings) == 1
    change("kits/csv/cards.csv", "Lemon eater", "Lime eater")
    assert not referee.replay(text, referee.open_kit("kits/csv")).warnings


@pytest.mark.parametrize(
    ("source", "kit", "old", "new", "reprinted"),
    [
        ("marsh", "kits/features", "Bites.", "Snaps.", [("pike", 1)]),
        ("pond-hop", "kits/pond-hop", "When danger comes", "When a heron comes", [("splash", 1), ("splash", 2)] * 2),
        ("tables/animals.csv", None, "Flits about.", "Sleeps.", [("bat", 1)]),
    ],
)
def test_changed_finds_nothing_and_then_only_the_edited_card(source, kit, old, new, reprinted):
    assert pnp.build(source, kit=kit, out="piece-lists", changed=True).pdf is None
    change(f"{kit}/cards.csv" if kit else source, old, new)
    printed = Printed(pnp.build(source, kit=kit, out="piece-lists", changed=True).pdf)
    assert sorted((piece["id"], piece["set"]) for piece in printed.fronts()) == sorted(reprinted)
    assert new in printed.text_of(printed.fronts()[0])


def test_changed_reprints_only_the_edited_card_of_a_shipped_game(here):
    parts = json.loads((here / "piece-lists/evolution.json").read_bytes())["last_full_build"]["designs"]
    change("kits/csv/cards.csv", "Lemon eater", "Lime eater")
    change("kits/csv/cards.csv", "vaccination,2,", "vaccination,1,")
    said = run("pnp build evolution --kit kits/csv --out piece-lists --changed")
    printed = Printed("piece-lists/evolution-changed.pdf")
    assert [piece["id"] for piece in printed.fronts() if piece["part"] in parts] == ["new-food"] * 4
    assert "1 × vaccination" in said


def test_a_partial_build_carries_the_last_full_build_over():
    pnp.build("tables/animals.csv", out="piece-lists", only=("bat",))
    assert pnp.build("tables/animals.csv", out="piece-lists", changed=True).pdf is None


def test_printer_json_moves_the_backs_of_the_command_alone(here):
    (here / "settings").mkdir()
    shutil.copy("printer.json", "settings")
    run("pnp build tables/animals.csv")
    printed = Printed("output/animals.pdf")
    assert (page_size(printed), back_shift(printed, None, "bat")) == ((210, 297), (1.5, -2))
    run("pnp build tables/animals.csv --bleed 3")
    printed = Printed("output/animals.pdf")
    assert (page_size(printed), back_shift(printed, None, "bat")) == ((297, 210), (-1, 0.5))
    assert back_shift(Printed(pnp.build("tables/animals.csv").pdf), None, "bat") == (0, 0)
