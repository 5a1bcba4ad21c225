"""Words that the referee will not follow, and translations of words that have gone, are told by a build and a check."""

import pytest

import pnp
from tests.pnp.test_kit_slips import kit_of
from tests.support.prints import build, run_pnp


def contradictions(game, kit, **options):
    built, checked = build(game, kit / "output", kit, **options).warnings, pnp.check(game, kit=kit, **options)
    told = [[fault for fault in faults if fault.code == "contradiction"] for faults in (built, checked)]
    assert set(told[0]) == set(told[1])
    return told[0]


@pytest.mark.parametrize(
    ("game", "card", "change", "usual"),
    [
        ("evolution", "vaccination", {"effect": "double"}, "Everyone doubles"),
        ("bacttle", "sunny-pond", {"kind": "hazard"}, "Lose one token"),
        ("micro-combat", "staph", {"group": "virus"}, "antivirals worth"),
        ("micro-combat", "no-antibiotics", {"group": "", "symbols": "mask"}, "Habits still work"),
    ],
)
def test_a_text_that_was_written_for_another_rule_is_told_with_the_one_that_fits(tmp_path, game, card, change, usual):
    (fault,) = contradictions(game, kit_of(tmp_path, game, {card: change}))
    assert (fault.place.column, usual in fault.remedy) == ("text", True)
    mended = kit_of(tmp_path, game, {card: {**change, "text": fault.remedy.split('"')[1]}})
    assert contradictions(game, mended) == []


def test_a_text_that_holds_for_the_new_cells_too_is_not_told(tmp_path):
    change = {
        "pigments": {"effect": "shared"},
        "contaminant-degrader": {"effect": ""},
        "antibiotics": {"effect": ""},
        "bacteriocins": {"effect": "area"},
        "sunny-pond": {"kind": "hazard", "qty": "0"},
    }
    assert contradictions("bacttle", kit_of(tmp_path, "bacttle", change)) == []


def test_a_name_that_quotes_the_old_value_is_told(tmp_path):
    change = {"antibiotic-1": {"value": "3"}, "antiviral-1": {"value": "2", "name": "Antiviral 2"}}
    (fault,) = contradictions("micro-combat", kit_of(tmp_path, "micro-combat", change))
    assert (fault.place.card, "value, 3, but its name still says 1" in fault.problem) == ("Antibiotic 1", True)


def test_the_translation_of_an_old_name_is_told_only_where_it_prints(tmp_path):
    change = {"mateo": {"name": "Mr Jones"}, "omar": {"name": "Gran", "name_es": "Abuela"}}
    kit = kit_of(tmp_path, "micro-combat", change)
    (fault,) = contradictions("micro-combat", kit, lang="es")
    assert (fault.place.column, 'of "Mr Jones" (row 2), but' in fault.problem) == ("name_es", True)
    assert contradictions("micro-combat", kit) == []


def test_orders_in_a_race_that_the_referee_does_not_follow_are_told(tmp_path):
    run_pnp("new", "river", "--like", "race", cwd=tmp_path)
    kit = tmp_path / "river"
    for file, old, new in (
        ("cards.csv", "You spot a lily pad.", "Go forward **1** space."),
        ("cards.csv", "A heron is coming!", "Go forward **5** spaces."),
        ("cards.csv", "The wind is behind you.", "Go back to the start."),
        ("cards.csv", "Stop for a snack", "Miss a turn"),
        ("cards.csv", "The water carries you away.", "You drift back <b>3</b>."),
        ("boards/track.csv", ",4,", ",4: Go back 2,"),
    ):
        (kit / file).write_bytes((kit / file).read_bytes().replace(old.encode(), new.encode()))
    said = [fault.problem.split('"')[1] for fault in contradictions("river", kit)]
    assert sorted(said) == ["Go back 2", "back to the start", "forward 5", "miss a turn"]
