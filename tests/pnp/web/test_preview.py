import os

import pytest
from PIL import ImageChops

from pnp.model.options import Options
from pnp.parts.making import make_parts, pieces_of
from pnp.pipeline.drawing import start_drawing
from pnp.render.png import face_images
from pnp.sources.source import open_game
from referee.kit import Kit
from tests.support.editor import picture_file, picture_of
from tests.support.prints import write_kit
from tests.support.shipped import CARD_GAMES


def preview(editor, game, rows, index=0, **view):
    return editor.post(game, "preview", rows=rows, index=index, **view).json


@pytest.mark.parametrize("game", CARD_GAMES)
def test_the_preview_is_the_print(editor, game):
    source = open_game(Kit(), game)
    parts = [part for part in source.game.parts if part.deck == source.cards[0].deck]
    pieces = pieces_of(make_parts(start_drawing(source, Options()), parts))
    front = pieces[0].front
    (printed,) = face_images([front], 600 * 25.4 / max(front.width, front.height))
    shown = preview(editor, game, editor.open(game)["rows"])
    assert shown["faults"] == []
    assert ImageChops.difference(picture_of(shown["picture"]), printed).getbbox() is None


@pytest.mark.parametrize(
    ("column", "cell", "told"),
    [
        ("text", "Far too many words. " * 40, "does not fit"),
        ("qty", "lots", "not a number of copies"),
        ("art", "../secret.png", "outside the kit"),
        ("art", "nothing.png", "is missing"),
        ("kind", "banana", "The rules do not know"),
        ("deck", "nowhere", "No part prints"),
    ],
)
def test_a_fault_names_its_field(editor, column, cell, told):
    rows = editor.open("bacttle")["rows"]
    rows[1][column] = cell
    faults = preview(editor, "bacttle", rows, 1)["faults"]
    assert {(fault["index"], fault["column"]) for fault in faults} == {(1, column)}
    assert any(told in fault["problem"] for fault in faults)
    assert preview(editor, "bacttle", rows, 2)["faults"] == []


def test_each_view_shows_the_card_in_its_own_way(editor):
    rows = editor.open("micro-combat")["rows"]
    views = [{}, {"lang": "es"}, *({"sight": sight} for sight in ("low", "deuteranopia", "tritanopia", "grey"))]
    pictures = [preview(editor, "micro-combat", rows, **view)["picture"] for view in views]
    assert len(set(pictures)) == len(views)
    assert picture_of(pictures[-1]).convert("HSV").getchannel("S").getbbox() is None


def test_the_gallery_redraws_just_the_cards_that_an_edit_shows_on(editor):
    rows = editor.open("bacttle")["rows"]
    before = editor.post("bacttle", "gallery", rows=rows).json["cards"]
    rival = next(row for row in rows if row["excludes"])
    next(row for row in rows if row["id"] == rival["excludes"])["name"] = "Renamed"
    after = editor.post("bacttle", "gallery", rows=rows).json["cards"]
    assert {new["id"] for old, new in zip(before, after, strict=True) if old != new} == {rival["id"], rival["excludes"]}
    assert editor.send("GET", after[0]["picture"]).data.startswith(b"\x89PNG")


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_shipped_games_count_is_of_its_cards_alone(editor, game):
    gallery = editor.post(game, "gallery", rows=editor.open(game)["rows"]).json
    copies = [card.qty for card in Kit().read_cards(game)[0]]
    assert ([card["qty"] for card in gallery["cards"]], gallery["pieces"]) == (copies, sum(copies))


def test_a_card_with_no_copies_is_still_shown(pond):
    assert preview(pond, "pond", [{"name": "Frog", "qty": "0"}])["picture"]


def test_a_template_edited_outside_is_read_again(pond):
    game = pond.open("pond")
    preview(pond, "pond", game["rows"])
    write_kit(pond.kit, {"templates/pond/card.svg.j2": '<rect width="70" height="90" fill="#f00"/>'})
    assert pond.send("GET", "/api/games/pond/stamps").json["looks"] != game["looks"]
    assert picture_of(preview(pond, "pond", game["rows"])["picture"]).getpixel((50, 50)) == (255, 0, 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not tell when a file was last replaced")
def test_a_picture_replaced_under_the_same_name_size_and_date_shows(pond):
    rows = [{**pond.open("pond")["rows"][0], "art": "frog.bmp"}]
    shown = []
    for colour in ("red", "blue"):
        write_kit(pond.kit, {"art/frog.bmp": picture_file(colour, "BMP")})
        os.utime(pond.kit / "art/frog.bmp", (1e9, 1e9))
        shown.append(pond.post("pond", "preview", rows=rows, index=0).json["picture"])
    assert shown[0] != shown[1]
