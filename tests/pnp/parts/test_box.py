import re

import pytest

from referee.base.faults import FaultError
from tests.support.prints import build, write_kit

PARTS = """
title = "Zoo"
[[part]]
name = "animals"
kind = "deck"
title = "Animal cards"
[[part]]
name = "food"
kind = "tokens"
items = [{ id = "nut", qty = 30 }, { id = "fig", qty = 10 }]
"""
BOX = '[[part]]\nkind = "box"\n'


def printed(folder, cards=40, toml=PARTS, **options):
    table = f"game,deck,id,qty,name,text,fact,art,value\nzoo,animals,owl,{cards},Owl,,,,\n"
    board = {"boards/zoo.csv": ".,.\n.,.\n"} if '"board"' in toml else {}
    write_kit(folder, {"cards.csv": table, "templates/zoo/game.toml": toml, **board})
    return build("zoo", folder / "out", kit=folder, **options)


def test_each_set_gets_a_box_with_its_mark_and_a_list(tmp_path):
    assert printed(tmp_path).fronts("box") == []
    pdf = printed(tmp_path, sets=2, toml=PARTS + '[[part]]\nname = "map"\nkind = "board"\nsize = [300, 300]\n')
    assert [box["set"] for box in pdf.fronts("box")] == [1, 2]
    for box in pdf.fronts("box"):
        text = pdf.text_of(box)
        assert set(re.findall(r"SET (\d+)", text)) == {str(box["set"])}
        assert "40 Animal cards 40 Food" in text
        assert "Keep beside the box: Map" in text
        assert "glue" in text


@pytest.mark.parametrize(("paper", "boxes"), [("a4", 2), ("letter", 2), ("a3", 1)])
def test_a_thick_deck_is_shared_between_boxes_that_fit_the_paper(tmp_path, paper, boxes):
    pdf = printed(tmp_path, 150, PARTS + BOX, paper=paper, parts=("box",))
    counts = [int(re.search(r"(\d+) Animal cards", pdf.text_of(box))[1]) for box in pdf.fronts("box")]
    assert (len(counts), sum(counts), pdf.warnings) == (boxes, 150, [])


def test_the_box_grows_with_its_deck_and_with_glued_backs(tmp_path):
    builds = [(30, "duplex"), (45, "duplex"), (45, "fold")]
    widths = [printed(tmp_path, n, backs=backs, parts=("box",)).fronts("box")[0]["width"] for n, backs in builds]
    assert widths == sorted(set(widths))


def test_cuts_are_solid_and_folds_are_dashed(tmp_path):
    pdf = printed(tmp_path, toml=PARTS + BOX + 'shape = "tray"', ink="low", parts=("box",))
    tray = pdf.fronts(id="box")[0]
    wall = (tray["width"] - 66) / 2
    image, scale = pdf.image(tray["page"], 254).convert("L"), 10

    def inked_along(x):
        ys = range(round((tray["y"] + wall + 1) * scale), round((tray["y"] + tray["height"] - wall - 1) * scale))
        return sum(image.getpixel((round((tray["x"] + x) * scale), y)) < 128 for y in ys) / len(ys)

    assert inked_along(0) == 1
    assert 0.4 < inked_along(wall) < 0.75
    assert inked_along(wall / 2) == 0


def test_a_few_cards_get_an_envelope_with_both_labels(tmp_path):
    pdf = printed(tmp_path, 3, PARTS + BOX + 'shape = "envelope"', parts=("box",))
    (envelope,) = pdf.fronts("box")
    assert all(words in pdf.text_of(envelope) for words in ("Zoo", "Count them back", "Animal cards"))


def test_pieces_that_no_box_can_hold_are_told(tmp_path):
    toml = '[[part]]\nname = "animals"\nkind = "deck"\nsize = [190, 250]\nfront = "tile.svg.j2"\nback = ""\n' + BOX
    pdf = printed(tmp_path, 1, toml)
    assert pdf.fronts("box") == []
    assert "No box that fits on a4 paper" in str(pdf.warnings[0])


def test_an_unknown_shape_gets_the_nearest(tmp_path):
    with pytest.raises(FaultError, match='Did you mean "tray"'):
        printed(tmp_path, toml=PARTS + BOX + 'shape = "trey"')
