"""Refusals name the slip that caused them."""

import json

import pytest

import pnp
from pnp.model.sizes import read_size
from tests.support.kits import demo_kit
from tests.support.prints import run_pnp, write_kit


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((typed, (76.2, 127)) for typed in ('3x5"', '3" x 5"', "3 x 5 inches", "3 by 5 in.", "3×5″")),
        ("60mm x 9cm", (60, 90)),
        ("index", (127, 76.2)),
        ("Index 4x6", (152.4, 101.6)),
        ("A7", (105, 74)),
        ("a6", (148, 105)),
    ],
)
def test_sizes_as_people_write_them(typed, size):
    assert read_size(typed) == size


def test_a_size_in_the_wrong_unit_is_one_fault_that_gives_the_right_one(tmp_path):
    deck = write_kit(tmp_path, {"deck.csv": "name,text\nSpore,Waits for rain\nCell,Divides in two\n"}) / "deck.csv"
    with pytest.raises(ValueError, match='inches\\? Write "3x5in"'):
        pnp.build(deck, size="3x5", out=tmp_path)
    with pytest.raises(pnp.FaultError) as refusal:
        pnp.build(deck, size="6x9", out=tmp_path)
    for faults in (refusal.value.faults, pnp.check(deck, size="6x9")):
        assert ['Write "6x9cm"' in fault.remedy for fault in faults if not fault.warning] == [True]
    assert '"2.5x3.5in"' in str(*pnp.check("demo", kit=demo_kit(tmp_path, part="size = [2.5, 3.5]")))


@pytest.mark.parametrize(
    ("damaged", "sideways"), [("{", [0, 0]), ("[]", [0, 0]), ('{"upright": "x", "sideways": [3, 1]}', [3, 1])]
)
def test_an_offset_repairs_the_printers_settings_and_tells_what_is_lost(tmp_path, monkeypatch, damaged, sideways):
    monkeypatch.setenv("PNP_SETTINGS", str(write_kit(tmp_path, {"printer.json": damaged})))
    assert "pnp calibrate --offset" in run_pnp("build", "bacttle", cwd=tmp_path).stderr
    done = run_pnp("calibrate", "--offset", "1,2", cwd=tmp_path)
    assert json.loads((tmp_path / "printer.json").read_text()) == {"format": 1, "upright": [1, 2], "sideways": sideways}
    assert ("sideways sheets could not be kept" in done.stdout) == (sideways == [0, 0])
