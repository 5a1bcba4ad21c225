"""What holds for every layout, tried on the manual's own samples."""

import re
from pathlib import Path

import pytest

import pnp
from pnp.model.options import TableOptions
from pnp.sources.layouts import layout_names
from referee.kit import Kit
from tests.support.kits import build_table
from tests.support.prints import run_pnp

DOCS = Path(pnp.__file__).parent.parent / "docs"
MANUAL = (DOCS / "layouts.md").read_text("utf-8")
LAYOUTS = layout_names(Kit())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_manual_shows_it_and_its_sample_has_nothing_to_mend(layout):
    sample = DOCS / f"samples/{layout}.csv"
    section = re.search(rf"^## {layout}\n(.*?)(?=^## |\Z)", MANUAL, re.DOTALL | re.MULTILINE)[1]
    assert f"](images/layouts/{layout}.png)" in section
    assert (DOCS / f"images/layouts/{layout}.png").is_file()
    shown = [line.strip("| ").split(" | ")[0] for line in section.splitlines() if line.startswith("| ")]
    assert shown
    assert all(cell.strip("`") in sample.read_text("utf-8") for cell in shown)
    assert pnp.check(sample, layout=layout) == []


def test_a_long_key_does_not_make_one_sided_pieces_two_sided(tmp_path):
    rows = "".join(f"question {n},answer {n}\n" for n in range(90))
    printed = build_table(tmp_path, f"Question,Answer\n{rows}", TableOptions(layout="dominoes"))
    assert "2 / " in printed.text
    assert "meant to be empty" not in printed.text


def test_an_answer_that_several_cards_share_counts_as_printed(tmp_path):
    printed = build_table(tmp_path, "Question,Answer\nIs ice cold?,Yes\nIs fire cold?,No\nIs rain wet?,Yes\n")
    assert (sorted(map(printed.text_of, printed.backs())), printed.warnings) == (["No", "Yes", "Yes"], [])


@pytest.mark.parametrize(("layout", "options"), [("bingo", {"pupils": 8}), ("loop", {"seed": 2})])
def test_changed_keeps_to_the_class_and_the_shuffle_of_the_last_build(tmp_path, layout, options):
    pnp.build(DOCS / f"samples/{layout}.csv", out=tmp_path, layout=layout, **options)
    assert pnp.build(DOCS / f"samples/{layout}.csv", out=tmp_path, layout=layout, changed=True).pdf is None


@pytest.mark.parametrize(
    ("backs", "told"), [("fold", "fold on the dashed line"), ("manual", "Print page 2 on the other side.")]
)
def test_the_build_says_what_to_do_with_the_backs(tmp_path, backs, told):
    assert told in run_pnp("build", DOCS / "samples/flashcards.csv", "--backs", backs, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("table", "layout", "told"),
    [
        ("Factor 1,Factor 2,Product\n2,7,14\n3,7,21\n4,7,28\n", "flashcards", 'says "7" in every row'),
        ("Which is a gas?,Iron,Neon,B\nWhich is a metal?,Zinc,Air,A\nWhich is wet?,Ash,Rain,B\n", "", "like a quiz"),
        ("le chien,the dog\nle chat,the cat\nla vache,the cow\nle lapin,the rabbit\n", "sort", "two headings"),
    ],
)
def test_columns_that_were_probably_misread_get_a_warning(tmp_path, table, layout, told):
    [warning] = build_table(tmp_path, table, TableOptions(layout=layout)).warnings
    assert told in warning.problem
