"""The layout that a table gets by itself, and that it never costs a build which `cards` would have made."""

import csv
from pathlib import Path

import pytest

import pnp
from tests.support.study import build_rows, chosen_layout

SAMPLES = Path(__file__).parents[2] / "docs/samples"
SHAPES = {
    "flashcards": "Question|Answer|Picture|Type|Extra",
    "quiz": "Question|Answer|Picture|Type|Option A|Option B|Option C",
    "stats": "Name|Text|Picture|Type|Speed (km/h)|Mass|Age",
}


@pytest.mark.parametrize(
    ("rows", "options", "layout"),
    [
        (["Front|Back", "one|eins"], {}, "flashcards"),
        (["Front|Back", "one|eins"], {"backs": "none"}, "cards"),
        (["Question|Correct Answer", "1 + 1?|2"], {}, "flashcards"),
        (["Picture|Answer", "red.png|red"], {}, "flashcards"),
        (["Question|A|B|Answer", "Gas?|Iron|Neon|B"], {"backs": "none"}, "quiz"),
        (["Text|Option A|Option B|Which", "Which of these two is a gas at home?|Iron|Neon|b"], {}, "quiz"),
        (["Power|Cost|Name|Picture", "5|3|Orc|red.png"], {}, "stats"),
        (["Name|Cost|Power|Rules", "Orc|3|5|Draw a card when it enters."], {}, "cards"),
        (["Name|Text", "Orc|Grunts."], {}, "cards"),
    ],
)
def test_the_headers_choose_the_layout(tmp_path, rows, options, layout):
    printed = build_rows(tmp_path, rows, **options)
    assert chosen_layout(tmp_path, **options) == layout
    assert not printed.warnings


@pytest.mark.parametrize("size", ["28x28", "30x45", "mini", "poker", "index", "150x40"])
@pytest.mark.parametrize("layout", SHAPES)
def test_what_builds_as_cards_builds_by_default(tmp_path, layout, size):
    def words(count):
        return " ".join(["river", "an", "estuary"][n % 3] for n in range(count))

    rows = [
        [words(name), words(text), picture, "Water", *([more] * 3)][: SHAPES[layout].count("|") + 1]
        for name, text in ((1, 1), (3, 12), (12, 3), (3, 40), (3, 90), (3, 130), (3, 160))
        for picture in ("", "red.png")
        for more in ("12", "12 " + "m" * 12)
    ]
    with pytest.raises(pnp.FaultError) as refused:
        build_rows(tmp_path, [SHAPES[layout], *rows, ["x", words(900)]], layout="cards", size=size)
    bad = {fault.place.row for fault in refused.value.faults if not fault.warning}
    rows = [row for number, row in enumerate(rows, 2) if number not in bad]
    printed = build_rows(tmp_path, [SHAPES[layout], *rows], size=size)
    assert chosen_layout(tmp_path) == layout
    assert len(printed.fronts()) == len(rows) > 0


@pytest.mark.parametrize("layout", SHAPES)
def test_a_sample_is_faultless_and_low_ink_saves_most_of_the_ink(tmp_path, layout):
    rows = (SAMPLES / f"{layout}.csv").read_text("utf-8").splitlines()
    colour, low = (build_rows(tmp_path, list(csv.reader(rows)), ink=ink, pupils=8) for ink in ("colour", "low"))
    assert chosen_layout(tmp_path) == layout
    assert colour.warnings == low.warnings == []
    assert "SET 2" in colour.text
    assert low.ink(1) + low.ink(2) < 0.4 * (colour.ink(1) + colour.ink(2))
