"""Large print, and faces at another size than they were designed at."""

import pymupdf_fonts
import pytest

import pnp
from pnp.model.options import TableOptions
from tests.support.kits import build_demo, build_table, demo_kit, faults_of
from tests.support.layout_samples import LAYOUTS, sample_table
from tests.support.prints import build, run_pnp, write_kit
from tests.support.type_sizes import letters, letters_on, points_of, spelling

RULE = "Move one space, then draw a card and show it to everyone at the table."
CARDS = f'id,name,text,fact\nfrog,Frog,"{RULE}",It is *Rana temporaria*.\n'
BOOKLET = '[[part]]\nname = "rules"\nkind = "booklet"\npages = 1\n'


def line_pitch(found):
    baselines = sorted({round(letter.y, 1) for letter in found})
    return (baselines[1] - baselines[0]) / (found[0].points * 25.4 / 72)


def test_a_card_is_scaled_whole_with_open_spacing_and_no_italics(tmp_path):
    usual, large = (build_demo(tmp_path, cards=CARDS, options={"large": each}) for each in (False, True))
    small, card = usual.fronts()[0], large.fronts()[0]
    assert card["width"] / small["width"] == pytest.approx(card["height"] / small["height"]) == 1.5
    assert large.backs()[0]["width"] == card["width"]
    assert points_of(large, card, RULE) >= 14
    assert line_pitch(spelling(letters_on(large, card), RULE)) == pytest.approx(1.4, abs=0.03)
    assert any("Italic" in letter.font for letter in letters_on(usual, small))
    assert not any("Italic" in letter.font for letter in letters_on(large, card))


def test_a_booklet_is_reflowed_at_16_pt_over_as_many_pages_as_it_takes(tmp_path):
    text = (
        "> "
        + "\n>\n> ".join(["A *slanted* rule that goes on for a while. " * 6] * 9)
        + "\n\n| a | b |\n|-|-|\n| cell | x |"
    )
    files = {"templates/demo/rules.md.j2": text}
    printed = build_demo(tmp_path, part=BOOKLET, files=files, options={"parts": ("rules",), "large": True})
    found = [letter for page in range(1, len(printed) + 1) for letter in letters(printed, page) if letter.y < 272]
    assert (printed.text.count("slanted"), len(printed) > 1) == (54, True)
    assert {round(letter.points) for letter in found} == {16}
    assert not any("Italic" in letter.font for letter in found)
    assert line_pitch(found[:150]) == pytest.approx(1.5, abs=0.03)


@pytest.mark.parametrize("layout", [each for each in LAYOUTS if each not in ("pictures", "blank")])
def test_every_layout_prints_its_words_at_14_pt(tmp_path, layout):
    table = sample_table(layout, tmp_path)
    printed = build(table, tmp_path, table=TableOptions(layout=layout, title="Z"), large=True)
    assert printed.warnings == []
    sizes = sorted(letter.points for letter in letters_on(printed, printed.fronts()[0]))
    # What is smaller is a label, a number or the title at the foot.
    assert sizes[len(sizes) // 2] >= 14


def test_words_that_no_paper_makes_large_are_named(tmp_path):
    table = f'Name,Text\nShort,Wait.\nLong,"{RULE * 42}"\n'
    (warning,) = build_table(tmp_path, table, TableOptions(layout="cards", size="190x260"), large=True).warnings
    assert (warning.place.row, warning.remedy) == (3, 'Shorten the text in the column "Text", or use --paper a3.')


def test_lean_and_large_do_not_go_together():
    with pytest.raises(ValueError, match="only one of --lean and --large"):
        pnp.build("bacttle", lean=True, large=True)


@pytest.mark.parametrize(("size", "points"), [('"poker"', 13), ("[127, 177.8]", 26), ('"mini"', 9.3)])
def test_any_size_scales_the_stock_card_s_text(tmp_path, size, points):
    printed = build_demo(tmp_path, cards=CARDS, part=f"size = {size}")
    assert points_of(printed, printed.fronts()[0], RULE) == points


def test_a_template_is_scaled_from_the_size_that_it_was_drawn_at(tmp_path):
    front = '{% set drawn_at = [30, 40] %}<text x="2" y="9" font-size="6pt">Is {{ width }} by {{ height }}</text>'
    printed = build_demo(tmp_path, front, part="size = [60, 90]")
    assert points_of(printed, printed.fronts()[0], "Is 30 by 45") == 12
    (fault,) = faults_of(build_demo, tmp_path, '\n{% set drawn_at = "pocker" %}')
    assert fault.startswith('templates/demo/front.svg.j2, line 2: drawn_at = "pocker" cannot be read. A size is poker')


def test_a_font_can_be_given_for_a_game(tmp_path):
    font = write_kit(tmp_path, {"own.ttf": bytes(pymupdf_fonts.myfont("notos"))}) / "own.ttf"
    printed = build("demo", tmp_path, demo_kit(tmp_path, cards=CARDS), TableOptions(font=font))
    assert all("NotoSans" in letter.font for letter in letters_on(printed, printed.fronts()[0]))


def test_the_parts_that_stay_small_are_named(tmp_path):
    spinner = '[[part]]\nkind = "spinner"\nsectors = { Sun = 1 }\n'
    sheet = '[[part]]\nkind = "sheet"\n'
    parts = f'{BOOKLET}{spinner}name = "wheel"\nsize = 60\n{spinner}name = "big"\nlarge-size = 180\n'
    parts += "".join(f'{sheet}name = "{name}"\nfront = "{name}.svg.j2"\n' for name in ("log", "tally"))
    text = '<text x="20" y="20" font-size="{{ %d if large else 3 }}">Write your score here</text>'
    files = {"rules.md.j2": RULE, "log.svg.j2": text % 3, "tally.svg.j2": text % 6}
    kit = demo_kit(tmp_path, part=parts, files={f"templates/demo/{name}": each for name, each in files.items()})
    usual, large = (run_pnp("build", "demo", "--kit", kit, *flags, cwd=tmp_path).stdout for flags in ([], ["--large"]))
    assert "Large print does not enlarge these: Wheel and Log." in large
    assert "enlarge" not in usual
