"""A kit adds a layout with no Python."""

import re
from pathlib import Path

import pytest

import pnp
from tests.support.kits import faults_of
from tests.support.prints import Printed, run_pnp, write_kit

MANUAL = (Path(pnp.__file__).parent.parent / "docs/own-layouts.md").read_text("utf-8")
MANIFEST, FRONT, DESIGNS = (
    re.search(f"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1] for kind in ("toml", "svg", "jinja")
)
WORDS = "Word,Meaning\nDelta,A mouth\nScree,Stones\nTarn,A lake\nCol,A pass\n"


def build_own(tmp_path, designs=DESIGNS, table=WORDS, **options):
    files = {
        "layout.toml": MANIFEST.replace('["name"]', '["name", "text"]') + 'designs-from = "designs.j2"',
        "designs.j2": designs,
        "copy.svg.j2": '<textbox width="80" height="6">{{ shows }}</textbox>',
    }
    write_kit(tmp_path / "kit/templates/layouts/copy", files)
    path = write_kit(tmp_path, {"words.csv": table}) / "words.csv"
    built = pnp.build(path, out=tmp_path, kit=tmp_path / "kit", layout="copy", **options)
    return Printed(built.pdf, built.warnings)


def texts(printed):
    return [printed.text_of(piece) for piece in printed.fronts("words")]


def test_the_manuals_two_files_work_as_shown(tmp_path):
    write_kit(tmp_path / "kit/templates/layouts/copy", {"layout.toml": MANIFEST, "copy.svg.j2": FRONT})
    path = write_kit(tmp_path, {"words.csv": "Word\nDelta\nScree\n"}) / "words.csv"
    built = pnp.build(path, out=tmp_path, kit=tmp_path / "kit", layout="copy")
    assert (texts(Printed(built.pdf)), list(built.warnings)) == (["Delta", "Scree"], [])


def test_a_listing_hands_room_to_a_card(tmp_path):
    printed = build_own(tmp_path, "{% for row in cards() %}{{ draw(row, shows=room) }}{% endfor %}")
    assert texts(printed) == [""] * 4
    assert printed.image_of(printed.fronts()[0]).crop((9, 3, 150, 30)).convert("L").getextrema()[0] < 230


def test_the_manuals_layout_prints_in_an_order_that_the_seed_decides(tmp_path):
    first, again, other = (texts(build_own(tmp_path, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert dict(zip(first[::2], first[1::2], strict=True)) == dict(line.split(",") for line in WORDS.splitlines()[1:])
    assert "copy" in run_pnp("list", "--layouts", "--kit", "kit", cwd=tmp_path).stdout


def test_a_layout_that_forgets_a_row_is_found_out(tmp_path):
    printed = build_own(tmp_path, DESIGNS.replace("shuffled(cards())", "cards()[1:]"))
    assert [(fault.place.row, fault.place.column) for fault in printed.warnings] == [(2, "Word"), (2, "Meaning")]


def test_a_fault_in_a_worked_out_design_is_placed_at_its_cell(tmp_path):
    [fault] = faults_of(build_own, tmp_path, table=WORDS + f"Fell,{'high ' * 60}\n")
    assert fault.startswith('words.csv, row 6, card "Fell", column Meaning: The text does not fit')


def test_a_layout_can_refuse_rows(tmp_path):
    [fault] = faults_of(build_own, tmp_path, '{{ refuse("{rows} clash.", "Part them.", cards()[1:3], "text") }}')
    assert fault == 'words.csv, row 3, card "Scree", column Meaning: Rows 3 and 4 clash. Part them.'


def test_a_table_without_what_the_layout_needs_is_told(tmp_path):
    [fault] = faults_of(build_own, tmp_path, table="Word\nDelta\n")
    assert "It needs two columns." in fault


def test_an_unknown_layout_is_a_wrong_option(tmp_path):
    with pytest.raises(ValueError, match='Did you mean "cards"'):
        pnp.build(write_kit(tmp_path, {"words.csv": WORDS}) / "words.csv", out=tmp_path, layout="crads")


def test_a_design_may_have_a_size_of_its_own(tmp_path):
    designs = "{% for row in cards() %}{{ draw(row, size=(width, height + loop.index), shows=row.name) }}{% endfor %}"
    sizes = {piece["id"]: (piece["width"], piece["height"]) for piece in build_own(tmp_path, designs).fronts()}
    assert sizes == {"delta": (90, 51), "scree": (90, 52), "tarn": (90, 53), "col": (90, 54)}
