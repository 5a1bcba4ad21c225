"""Cards for pupils to fill in: the layout `blank`, and `--part blank` in any game."""

from itertools import groupby

import pytest

from pnp.model.options import TableOptions
from pnp.sources.source import open_source
from referee.kit import Kit
from tests.support.kits import demo_kit, faults_of
from tests.support.layout_samples import LAYOUTS, sample_table
from tests.support.prints import build, run_pnp, write_kit
from tests.support.shipped import CARD_GAMES
from tests.support.type_sizes import letters_on, spelling

ANIMALS = "Animal,Picture,Habitat,Eats,Qty\nOtter,otter.png,Rivers,Fish,3\n"


def blank(tmp_path, text=ANIMALS, size=None, **options):
    table = write_kit(tmp_path, {"zoo.csv": text}) / "zoo.csv"
    return build(table, tmp_path / "out", table=TableOptions(layout="blank", size=size), **options)


def lines_in(printed, piece, top, bottom):
    """How many unbroken level lines cross the right of a card between two heights, given as shares."""
    image = printed.image_of(piece, 200).convert("L")
    left, right = round(image.width * 0.7), round(image.width * 0.85)
    rows = range(round(image.height * top), round(image.height * bottom))
    is_line = [image.crop((left, y, right, y + 1)).getextrema()[1] < 215 for y in rows]
    return sum(dark for dark, _ in groupby(is_line))


def is_empty(printed, piece, top, bottom):
    image = printed.image_of(piece).convert("L")
    box = (image.width * 0.3, image.height * top, image.width * 0.7, image.height * bottom)
    return image.crop(box).getextrema() == (255, 255)


def test_each_heading_is_a_labelled_line_and_no_row_is_printed(tmp_path):
    printed = blank(tmp_path)
    card = printed.fronts()[0]
    assert printed.warnings == []
    assert printed.text_of(card) == "Animal Habitat: Eats: zoo"
    assert lines_in(printed, card, 0.5, 0.91) >= 2
    assert is_empty(printed, card, 0.22, 0.5)
    told = run_pnp("build", "zoo.csv", "--as", "blank", cwd=tmp_path).stdout
    assert "1 row is not printed" in told
    assert 'Left out "Qty"' in told


@pytest.mark.parametrize("text", ["Name,Habitat,Eats\n", "Wizard;Wand;Spell\n", "Habitat\n", "שם,מזון\n"])
def test_headings_alone_are_enough(tmp_path, text):
    printed = blank(tmp_path, text)
    assert printed.warnings == []
    for heading in text.strip().replace(";", ",").split(","):
        assert heading in printed.text or heading[::-1] in printed.text


@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter"}, {"backs": "fold"}, {"bleed": 3}, {"size": "127x76"}, {"size": "mini"}]
)
def test_it_fills_one_sheet_exactly(tmp_path, options):
    fronts = blank(tmp_path, **options).fronts()
    assert {piece["page"] for piece in fronts} == {1}
    assert {piece["page"] for piece in blank(tmp_path, pupils=len(fronts) + 1, **options).fronts()} != {1}


def test_each_pupil_gets_one(tmp_path):
    assert len(blank(tmp_path, pupils=28).fronts()) == 28


def test_low_ink_saves_most_of_it(tmp_path):
    colour = blank(tmp_path).ink(1)
    assert blank(tmp_path, ink="low").ink(1) < 0.4 * colour


def test_too_many_headings_are_told_with_a_remedy(tmp_path):
    many = ",".join(f"Heading {letter}" for letter in "abcdefghijklmnopqrstuvwxyz") + "\n"
    (fault,) = faults_of(blank, tmp_path, many)
    assert "larger size" in fault
    assert fault.startswith("zoo.csv, row 1")
    assert "Heading z" in blank(tmp_path, many, size="140x200").text


def test_only_this_layout_needs_no_table(tmp_path):
    assert "output/blank.pdf" in run_pnp("build", "--as", "blank", cwd=tmp_path).stdout.replace("\\", "/")
    for flags in ([], ["--as", "cards"]):
        refused = run_pnp("build", *flags, cwd=tmp_path)
        assert refused.returncode == 2
        assert "Name a game or a table" in refused.stderr


@pytest.mark.parametrize("game", CARD_GAMES)
def test_every_game_has_blank_cards_with_lines_and_a_box(tmp_path, game):
    printed = build(game, tmp_path, parts=("blank",))
    assert printed.warnings == []
    assert {piece["part"] for piece in printed.pieces} == {"blank"}
    assert len(printed.fronts()) % 9 == 0
    for card in {piece["id"]: piece for piece in printed.fronts()}.values():
        assert is_empty(printed, card, 0.22, 0.55)
        assert lines_in(printed, card, 0.61, 0.92) >= 3
        assert "_" not in printed.text_of(card)
    assert not any(card.cells["text"][:25] in printed.text for card in Kit().cards(game) if card.cells["text"])


def test_they_shuffle_into_the_deck_and_no_full_build_has_them(tmp_path):
    full = build("bacttle", tmp_path / "full")
    blanks = build("bacttle", tmp_path / "blank", parts=("blank",))
    assert not full.fronts("blank")
    assert {blanks.text_of(piece) for piece in blanks.backs()} == {
        full.text_of(full.backs(deck)[0]) for deck in ("bacterial", "challenge")
    }
    for deck, kind in {(card.deck, card.kind) for card in Kit().cards("bacttle")}:
        alike = blanks.fronts(id=f"blank-{deck}-{kind}")
        assert len(alike) >= 2
        assert kind.upper() in blanks.text_of(alike[0])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_has_them_too(tmp_path, layout):
    table = sample_table(layout, tmp_path)
    printed = build(table, tmp_path / "out", table=TableOptions(layout=layout), parts=("blank",))
    assert printed.warnings == []
    assert printed.fronts()
    assert "_" not in printed.text
    if layout != "blank":
        for card in open_source(table, table=TableOptions(layout=layout)).cards:
            assert not any(len(cell) > 3 and cell in printed.text for cell in (card.name, card.cells["text"]))


def test_a_template_may_look_things_up_by_a_column_of_its_own(tmp_path):
    front = '<rect width="60" height="9" fill="{{ {"rare": "red"}[card.rarity] }}"/>'
    front += '<textbox x="5" y="20" width="55" height="40" font-size="4">{{ card.name }}</textbox>'
    kit = demo_kit(tmp_path / "kit", front, "game,name,rarity\ndemo,Owl,rare\n")
    printed = build("demo", tmp_path / "out", kit, parts=("blank",))
    assert printed.warnings == []
    assert printed.image_of(printed.fronts()[0]).getpixel((20, 8)) == (255, 0, 0)
    assert lines_in(printed, printed.fronts()[0], 0.2, 0.7) >= 5


def test_a_template_that_needs_its_cells_gives_way_to_the_stock_frame_with_a_warning(tmp_path):
    kit = demo_kit(
        tmp_path / "kit", '<rect width="{{ 60 / card.value | int }}" height="9"/>', "game,name,value\ndemo,Owl,2\n"
    )
    printed = build("demo", tmp_path / "out", kit, parts=("blank",))
    assert ["stock frame" in fault.problem for fault in printed.warnings] == [True]
    assert lines_in(printed, printed.fronts()[0], 0.61, 0.92) >= 3


def test_a_games_own_part_of_that_name_is_kept(tmp_path):
    settings = '[[part]]\nname = "blank"\nkind = "deck"\n'
    kit = write_kit(tmp_path / "kit", {"templates/demo/game.toml": settings, "cards.csv": "game,name\ndemo,Joker\n"})
    printed = build("demo", tmp_path / "out", kit, parts=("blank",))
    assert [piece["id"] for piece in printed.fronts()] == ["joker"]


def test_a_lean_set_does_not_ask_for_shorter_labels(tmp_path):
    printed = build(sample_table("blank", tmp_path), tmp_path, table=TableOptions(layout="blank"), lean=True)
    assert printed.fronts()[0]["width"] < 63.5 and not printed.warnings


@pytest.mark.parametrize("heading", ["Drawing", "Dibujo:"])
def test_a_heading_that_asks_for_a_drawing_labels_the_box_and_gets_no_line(tmp_path, heading):
    printed = blank(tmp_path, f"Planet,Air,{heading}\n")
    assert printed.text_of(printed.fronts()[0]) == f"Planet {heading} Air: zoo"


def test_a_table_of_headings_alone_is_pointed_to_this_layout(tmp_path):
    (fault,) = faults_of(
        build, write_kit(tmp_path, {"zoo.csv": "Name,Picture,Habitat\n"}) / "zoo.csv", tmp_path / "out"
    )
    assert "--as blank" in fault


def test_a_long_first_heading_is_still_the_title_and_a_long_question_gets_a_second_line(tmp_path):
    printed = blank(tmp_path, "Name of your invention,Cost,Who would use it?,Size\n")
    card = printed.fronts()[0]
    assert (printed.text_of(card), printed.warnings) == ("Name of your invention Cost: Who would use it? Size: zoo", [])
    title, question, last = (spelling(letters_on(printed, card), words)[0] for words in ("Name", "Who", "Size"))
    assert title.y - card["y"] < 9
    assert last.y - question.y > 10.5
    assert is_empty(printed, card, 0.25, 0.55)
