"""Any table, printed on the plain card."""

import pypdf
import pytest

import pnp
from pnp.model.options import TableOptions
from tests.support.kits import build_table, picture
from tests.support.prints import build, write_kit

FULL = "Title,Type,Cost,Description,Image,Flavour\nFireball,Spell,3,Deal {cost} damage,red.png,It burns\n"


@pytest.mark.parametrize(
    ("size", "millimetres"),
    [
        ("poker", (63.5, 88.9)),
        ("bridge", (57.15, 88.9)),
        ("mini", (44.45, 63.5)),
        ("tarot", (69.85, 120.65)),
        ("square", (63.5, 63.5)),
        ("90×55", (90, 55)),
        ("3x4cm", (30, 40)),
    ],
)
def test_every_cell_is_printed_at_every_size(tmp_path, size, millimetres):
    write_kit(tmp_path, {"red.png": picture("red")})
    printed = build_table(tmp_path, FULL, TableOptions(size=size))
    [card] = printed.fronts("deck")
    assert (card["width"], card["height"]) == millimetres
    assert all(words in printed.text_of(card) for words in ("Fireball", "Spell", "Deal 3 damage", "It burns"))
    assert (255, 0, 0) in {colour for _, colour in printed.image_of(card).getcolors(99999)}


def test_without_a_picture_the_text_gets_the_room(tmp_path):
    printed = build_table(tmp_path, f"name,text\nEssay,{'colony ' * 100}\nAlone,\n,No name\n")
    essay, alone, nameless = map(printed.text_of, printed.fronts())
    assert (essay.count("colony"), alone, nameless) == (100, "Alone", "No name")


def test_a_slot_in_one_cell_is_not_filled_from_another_twice(tmp_path):
    printed = build_table(tmp_path, "name,text,value\n{{ 7*7 }},a<b & {unknown},12 gold\n")
    assert printed.text_of(printed.fronts()[0]) == "{{ 7*7 }} 12 gold a<b & {unknown}"


@pytest.mark.parametrize(
    ("stem", "size", "back"),
    [("🐸 pond_life", "poker", "pond life"), ("x" * 200, "mini", "x" * 59 + "…"), ("coins", "12x12", "")],
    ids=["emoji", "long", "tiny"],
)
def test_no_file_name_or_size_is_refused_for_the_backs_sake(tmp_path, stem, size, back):
    write_kit(tmp_path, {f"{stem}.csv": "name\nA\n"})
    printed = build(tmp_path / f"{stem}.csv", tmp_path, table=TableOptions(size=size))
    assert printed.text_of(printed.fronts()[0]) == "A"
    assert printed.text_of(printed.backs()[0]).replace(" ", "").replace("\u200b", "") == back.replace(" ", "")


def test_a_translation_and_a_slot_go_by_the_tables_own_headers(tmp_path):
    table = "Title,Title FR,Type,Rules,Hit points\nFrog,Grenouille,DNA,Has {Hit points},4\n"
    printed = build_table(tmp_path, table, lang="fr")
    assert printed.text_of(printed.fronts()[0]) == "Grenouille DNA Has 4"


def test_devanagari_can_be_searched_for_and_an_empty_line_among_arabic_prints(tmp_path):
    printed = build_table(tmp_path, "name,text\nकिताब,١٢ ******)\u200b\n", TableOptions(size="12x60"))
    assert "किताब" in pypdf.PdfReader(printed.path).pages[0].extract_text()


def test_a_large_card_gets_large_text_and_a_small_one_a_smaller_picture(tmp_path):
    large = build_table(tmp_path, "name,text\nQ,Words\n", TableOptions(size="127x178"))
    page = large.text_page(1)
    _, bottom, _, top = page.get_charbox(page.get_text_range().index("W"))
    assert top - bottom == pytest.approx(2 * 14 * 0.69, rel=0.05)
    write_kit(tmp_path, {"red.png": picture("red")})
    mini = build_table(tmp_path, f"name,text,art\nA,{'colony ' * 30},red.png\n", TableOptions(size="mini"))
    assert mini.text_of(mini.fronts()[0]).count("colony") == 30


def test_a_lost_card_may_be_asked_for_by_its_name(tmp_path):
    printed = build_table(tmp_path, "name\nGreen Frog\nÉlan\nNewt\n", only=("Green Frog", "Élan"))
    assert [card["id"] for card in printed.fronts()] == ["green-frog", "elan"]


def test_an_id_made_from_a_name_keeps_its_vowel_signs(tmp_path):
    printed = build_table(tmp_path, "name\nदिन\nदान\n☀️Café\n")
    assert [piece["id"] for piece in printed.fronts()] == ["दिन", "दान", "cafe"]


def test_check_does_not_call_an_empty_deck_ready(tmp_path):
    [fault] = pnp.check(write_kit(tmp_path, {"deck.csv": "name,qty\nA,0\n"}) / "deck.csv")
    assert fault.problem == "There is nothing to print."


@pytest.mark.parametrize("words", [80, 90, 100, 120])
def test_a_picture_gives_way_to_a_text_that_fits_without_it(tmp_path, words):
    write_kit(tmp_path, {"red.png": picture("red")})
    printed = build_table(tmp_path, f"name,text,art\nEssay,{'colony ' * words},red.png\n")
    [card] = printed.fronts()
    assert (printed.text_of(card).count("colony"), printed.warnings) == (words, [])
    assert (255, 0, 0) in {colour for _, colour in printed.image_of(card).getcolors(99999)}


def test_an_id_holds_a_names_words_and_no_tag(tmp_path):
    printed = build_table(
        tmp_path, "name\nH<sub>2</sub>O\n<div>Red</div><div>Fox</div>\n<antibiotic>\nThe letter <s>\n"
    )
    assert [card["id"] for card in printed.fronts()] == ["h2o", "red-fox", "antibiotic", "the-letter-s"]


def test_a_last_row_of_punctuation_is_a_card(tmp_path):
    printed = build_table(tmp_path, "name,text\n:,colon\n;,\n")
    assert [printed.text_of(card) for card in printed.fronts()] == [": colon", ";"]
