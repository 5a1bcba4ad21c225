"""A kit adds a layout with no Python."""

import re
from pathlib import Path

import pytest
from PIL import Image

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


def own_kit(tmp_path, manifest=MANIFEST, front=FRONT, table=WORDS):
    write_kit(tmp_path / "kit/templates/layouts/copy", {"layout.toml": manifest, "copy.svg.j2": front})
    Image.new("RGB", (600, 600), "teal").save(tmp_path / "otter.png")
    return write_kit(tmp_path, {"words.csv": table}) / "words.csv"


def warnings_of(tmp_path, **files):
    built = pnp.build(own_kit(tmp_path, **files), out=tmp_path / "out", kit=tmp_path / "kit", layout="copy")
    return list(map(str, built.warnings))


PICTURED = "Word,Picture\nOtter,otter.png\n"


def test_the_current_folders_kit_lends_its_layouts_to_a_table_elsewhere(tmp_path):
    own_kit(tmp_path, table="Word\nDelta\nScree\n")
    done = run_pnp("build", "../words.csv", "--as", "copy", cwd=tmp_path / "kit")
    assert "Made as copy" in done.stdout
    assert "Used from the kit" in done.stdout
    assert "Each word above a line" in run_pnp("list", "--layouts", cwd=tmp_path / "kit").stdout


@pytest.mark.parametrize(
    ("flags", "remedy"), [((), "add: --kit"), (("--kit", "kit/templates/layouts/copy"), "must be")]
)
def test_a_layout_that_is_not_where_it_is_looked_for_is_pointed_to(tmp_path, flags, remedy):
    own_kit(tmp_path)
    done = run_pnp("build", "words.csv", "--as", "copy", *flags, cwd=tmp_path)
    assert remedy in " ".join(done.stderr.replace("│", "").split())


def test_a_games_setting_under_a_layouts_part_is_told(tmp_path):
    [warning] = warnings_of(tmp_path, manifest=MANIFEST + "two-sided-pages = false\n", table=PICTURED)
    assert "layout.toml, line 15" in warning
    assert "above the first [heading]" in warning


def test_a_pictures_file_name_does_not_pass_for_the_printed_word(tmp_path):
    [warning] = warnings_of(tmp_path, front=FRONT.replace("{{ card.name }}", "?"), table=PICTURED)
    assert '"Otter" is not printed' in warning
    assert "use {{ card.name }} in the layout's template" in warning


def test_a_wanted_text_does_not_take_the_needed_name(tmp_path):
    assert warnings_of(tmp_path, manifest=MANIFEST.replace("places", 'wants = ["text"]\nplaces'), table=PICTURED) == []


def test_a_second_deck_is_told_how_to_get_the_rows(tmp_path):
    second = '[[part]]\nname = "spares"\nkind = "deck"\nfront = "copy.svg.j2"\nback = ""\n'
    [warning] = warnings_of(tmp_path, manifest=MANIFEST + second, table=PICTURED)
    assert 'deck = "cards"' in warning
    assert warnings_of(tmp_path, manifest=f'{MANIFEST}{second}deck = "cards"\n', table=PICTURED) == []


def test_an_unclosed_element_is_placed_where_it_opens(tmp_path):
    [fault] = faults_of(warnings_of, tmp_path, front='<rect width="9" height="9">\n' + FRONT, table=PICTURED)
    assert "copy.svg.j2, line 1" in fault


@pytest.mark.parametrize("layout", ["flashcards", "bingo", "sort", "triangles", "quiz", "stats", "cards", "blank"])
def test_a_copied_layout_prints_as_the_shipped_one_does(tmp_path, layout):
    sample = Path(pnp.__file__).parent.parent / f"docs/samples/{'cards' if layout == 'blank' else layout}.csv"
    assert "--as mine --kit kit" in run_pnp("customize", layout, "kit", "--name", "mine", cwd=tmp_path).stdout
    assert "default-for" not in (tmp_path / "kit/templates/layouts/mine/layout.toml").read_text("utf-8")
    copy = pnp.build(sample, out=tmp_path / "copy", kit=tmp_path / "kit", layout="mine")
    shipped = pnp.build(sample, out=tmp_path / "shipped", layout=layout)
    assert (copy.pdf.read_bytes(), copy.warnings) == (shipped.pdf.read_bytes(), shipped.warnings)
    again = run_pnp("customize", layout, "kit", "--name", "mine", cwd=tmp_path)
    assert "Nothing was changed" in again.stderr


@pytest.mark.parametrize("written", ["card", "labelled(card)", "labelled(card)[0]"])
def test_a_whole_row_that_is_printed_is_told(tmp_path, written):
    front = FRONT + f'<textbox y="30" width="90" height="20" font-size="4pt">{{{{ {written} }}}}</textbox>'
    [warning] = [each for each in warnings_of(tmp_path, front=front) if "with its brackets" in each]
    assert "copy.svg.j2, line 6" in warning


def test_a_listings_value_that_is_read_as_a_column_is_told(tmp_path):
    write_kit(tmp_path / "kit/templates/layouts/copy", {"designs.j2": DESIGNS})
    manifest = MANIFEST + 'designs-from = "designs.j2"'
    [fault] = faults_of(warnings_of, tmp_path, manifest=manifest, front="<text>{{ card.shows }}</text>")
    assert "Write shows there" in fault


def test_a_layouts_title_is_said_to_change_nothing(tmp_path):
    [warning] = warnings_of(tmp_path, manifest=f'title = "Copying"\n{MANIFEST}', table=PICTURED)
    assert "line 1" in warning
    assert "--title" in warning


def test_a_logo_goes_with_a_kept_game_and_with_a_copy(tmp_path):
    own_kit(tmp_path, front=FRONT + '<image href="otter.png" width="5" height="5"/>', table="Word\nCol\n")
    run_pnp("new", "kept", "--from", "words.csv", "--as", "copy", "--kit", "kit", cwd=tmp_path)
    (tmp_path / "kit/art").mkdir()
    (tmp_path / "otter.png").rename(tmp_path / "kit/art/otter.png")
    run_pnp("customize", "copy", "other", "--kit", "kit", "--name", "again", cwd=tmp_path)
    assert pnp.check("kept", kit=tmp_path / "kept") == []
    assert pnp.check(tmp_path / "words.csv", kit=tmp_path / "other", layout="again") == []
