"""A build as a whole: its faults, its files, sets, changes and languages."""

import json

import pytest

import pnp
from pnp.model.options import Options
from referee.base import limits
from tests.support.kits import build_demo, build_table, demo_kit, faults_of
from tests.support.prints import Printed, build

TWO = "id,qty,name,text\nspore,3,Spore,Waits\nrod,2,Rod,Divides\n"


def test_all_faults_are_listed_together_and_the_last_good_pdf_is_kept(tmp_path):
    good = build_demo(tmp_path).path.read_bytes()
    cards = f"id,qty,name,text,art,deck\na,lots,A,,,main\nb,1,B,{'word ' * 300},,main\n"
    cards += "c,1,C,,gone.png,main\nd,1,\U0010fffd,,,main\ne,1,E,,,mian\n"
    faults = faults_of(build_demo, tmp_path, cards=cards)
    assert sorted(fault.split(":")[0].split(", ")[1::2] for fault in faults) == [
        [f"row {row}", f"column {column}"] for row, column in enumerate(["qty", "text", "art", "name", "deck"], 2)
    ]
    assert (tmp_path / "out/demo.pdf").read_bytes() == good
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["demo.json", "demo.pdf"]


@pytest.mark.parametrize(
    ("part", "told"),
    [
        ('size = "huge"', "poker, bridge"),
        ("copies = -1", "a number from 0"),
        ("items = [1]", "list of tables"),
        ('colour = "greeen"', "not a colour"),
        ('[[part]]\nkind = "dekc"', 'Did you mean "deck"?'),
        ('[[part]]\nkind = "deck"\nname = "main"', "same name"),
    ],
)
def test_a_slip_in_game_toml_is_explained(tmp_path, part, told):
    [fault] = faults_of(build_demo, tmp_path, part=part)
    assert fault.startswith("templates/demo/game.toml: In the part")
    assert told in fault


def test_too_many_pieces_are_refused_before_any_is_drawn(tmp_path):
    [fault] = faults_of(build_table, tmp_path, "name,qty\n" + "".join(f"Card {n},9999\n" for n in range(11)))
    assert f"the limit is {limits.PIECES:,}" in fault


def test_the_piece_list_has_its_stated_form(tmp_path):
    listed = json.loads(build_demo(tmp_path).path.with_suffix(".json").read_text())
    place = {"page": 1, "x": 9.75, "y": 15.15, "width": 63.5, "height": 88.9}
    assert (listed["format"], listed["pieces"][0]) == (
        1,
        {"part": "main", "id": "spore", "set": 1, "side": "front", **place},
    )


def test_the_first_page_tells_how_to_print_and_bookmarks_lead_on(tmp_path):
    printed = build_demo(tmp_path, cards=TWO, options={"parts": (), "flip": "short"})
    for words in ("actual size", "short edge", "2 sheets of A4", "Main 5 3"):
        assert words in printed.page_text(1)
    assert printed.bookmarks() == {"Start here": 1, "Main": 3}


def test_the_first_page_gives_the_pages_to_turn_by_hand(tmp_path):
    printed = build_demo(tmp_path, cards="id,qty\na,20\n", options={"parts": (), "backs": "manual"})
    assert {piece["page"] for piece in printed.backs()} == {5, 6, 7}
    for words in ("Print pages 1–4", "Turn pages 2–4", "Print pages 5–7", "4 sheets"):
        assert words in printed.page_text(1)


def test_a_class_gets_marked_sets_with_boxes_and_backs_that_tell_nothing(tmp_path):
    printed = build_demo(tmp_path, cards=TWO, options={"parts": (), "pupils": 9})
    assert [card["set"] for card in printed.fronts("main")] == [1] * 5 + [2] * 5 + [3] * 5
    assert all(f"SET {card['set']}" in printed.text_of(card) for card in printed.fronts("main") + printed.fronts("box"))
    assert {box["set"] for box in printed.fronts("box")} == {1, 2, 3}
    assert len({printed.image_of(back).tobytes() for back in printed.backs("main")[::5]}) == 1


def test_a_card_of_any_template_carries_the_mark_of_the_set_it_replaces(tmp_path):
    printed = build_demo(tmp_path, "", TWO, options={"only": ("ROD",), "for_set": 4})
    assert [(card["id"], card["set"], printed.text_of(card)) for card in printed.fronts()] == [("rod", 4, "SET 4")] * 2


def test_changed_prints_what_differs_from_the_last_full_build(tmp_path):
    def changed(cards):
        return pnp.build("demo", kit=demo_kit(tmp_path, cards=cards), out=tmp_path / "out", changed=True)

    assert "no full build" in faults_of(changed, TWO)[0]
    build_demo(tmp_path, cards=TWO, options={"parts": ()})
    edited = TWO.replace("Divides", "Splits").replace("spore,3", "spore,4")
    build_demo(tmp_path, cards=edited, options={"only": ("rod",)})
    printed = Printed(changed(edited).pdf)
    assert printed.path.name == "demo-changed.pdf"
    assert [card["id"] for card in printed.fronts()] == ["spore", "rod", "rod"]
    fewer = changed(TWO.replace("spore,3", "spore,1"))
    assert (fewer.pdf, fewer.to_remove) == (None, ["2 × spore"])
    assert not printed.path.exists()


def test_a_teacher_adds_a_language_and_is_told_what_is_left(tmp_path):
    strings = {
        "templates/demo/strings.fr.csv": "english,translation\nMain,Pioche\nsheet {number} of {total},no. {number}\n"
    }
    cards = "id,name,text,name_fr\nspore,Spore,Waits,La spore\n"
    printed = build_demo(tmp_path, cards=cards, files=strings, options={"lang": "fr"})
    assert "La spore Waits" in printed.text_of(printed.fronts()[0])
    assert "Pioche · no. 1" in printed.page_text(1)
    assert any("text_fr" in str(warning) and "spore (row 2)" in str(warning) for warning in printed.warnings)
    left = (tmp_path / "out/demo-strings.fr.csv").read_text("utf-8-sig")
    assert "Should measure 100 mm" in left
    assert "Main" not in left


def test_a_shipped_game_misses_a_column_that_it_prints(tmp_path):
    (tmp_path / "cards.csv").write_text("game,deck,id,name,kind,txet,fact,art\nevolution,mutation,a,A,neutral,b,,\n")
    assert any('no column "text"' in fault for fault in faults_of(build, "evolution", tmp_path / "out", tmp_path))


@pytest.mark.parametrize(
    "bad", [{"paper": "a9"}, {"sets": 0}, {"bleed": float("nan")}, {"lang": "../x"}, {"sets": 2, "pupils": 9}]
)
def test_an_option_that_makes_no_sense_is_refused(bad):
    with pytest.raises(ValueError, match="--"):
        Options(**bad)


def test_changed_prints_for_as_many_sets_as_were_built(tmp_path):
    build_demo(tmp_path, cards=TWO, options={"parts": (), "sets": 2})
    printed = build_demo(tmp_path, cards=TWO.replace("Divides", "Splits"), options={"parts": (), "changed": True})
    assert [(card["id"], card["set"]) for card in printed.fronts()] == [("rod", 1)] * 2 + [("rod", 2)] * 2


def test_cards_can_do_without_facts_unless_the_heading_may_be_misspelt(tmp_path):
    row = "\nevolution,mutation,a,1,A,neutral,,Words,,\n"
    (tmp_path / "cards.csv").write_text("game,deck,id,qty,name,kind,effect,text,art,text_fr" + row)
    assert any(
        'no column "fact"' in str(warning) for warning in build("evolution", tmp_path / "out", tmp_path).warnings
    )
    (tmp_path / "cards.csv").write_text("game,deck,id,qty,name,kind,effect,text,art,facts" + row)
    assert 'no column "fact"' in faults_of(build, "evolution", tmp_path / "out", tmp_path)[0]


@pytest.mark.parametrize(("size", "words"), [("15", ""), ("30", "Demo"), ("[20, 80]", ""), ('"mini"', "Demo MAIN")])
def test_the_stock_back_keeps_the_words_that_it_has_room_for(tmp_path, size, words):
    printed = build_demo(tmp_path, "", part=f"size = {size}")
    assert printed.text_of(printed.backs()[0]) == words
