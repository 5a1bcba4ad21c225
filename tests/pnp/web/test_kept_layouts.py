"""Starting from a spreadsheet, in each layout."""

import pytest

from pnp.model.options import TableOptions
from tests.support.editor import pdf_text, problems
from tests.support.layout_samples import LAYOUTS, sample_table
from tests.support.prints import build


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_kept_game_opens_previews_saves_and_prints(editor, tmp_path, layout):
    assert layout in [each["name"] for each in editor.send("GET", "/api/games").json["layouts"]]
    table = sample_table(layout, tmp_path / "lists")
    named = [path for path in table.parent.rglob("*.*") if path.name in table.read_text("utf-8")]
    files = {path.name: path.read_bytes() for path in (table, *named)}
    made = editor.upload("games", files, layout=layout).json
    assert made["warnings"] == []
    game = editor.open(made["game"])
    rows = game["rows"]
    gallery = editor.post(game["name"], "gallery", rows=rows).json
    assert gallery["faults"] == []
    assert all(card["picture"] for card in gallery["cards"])
    for index in (0, len(rows) - 1):
        assert editor.post(game["name"], "preview", rows=rows, index=index).json["picture"]
    direct = build(table, tmp_path / "out", table=TableOptions(layout=layout))
    assert pdf_text(editor.post(game["name"], "print", rows=rows).json["pdf"]) == pdf_text(direct.path.read_bytes())
    rows[0]["name"] = "Zog"
    assert editor.post(game["name"], "save", rows=rows, version=game["version"]).json["rows"][0]["name"] == "Zog"


def test_an_unknown_layout_makes_nothing(editor):
    assert "no layout" in problems(editor.upload("games", {"a.csv": b"Name\nOwl\n"}, layout="nothing"))
    assert not editor.kit.exists()


def test_a_back_picture_can_be_added_where_the_layout_has_a_place_for_one(editor):
    game = editor.open(editor.upload("games", {"a.csv": b"Front,Back\nOwl,Hibou\n"}).json["game"])
    assert "back_art" in game["columns"]
    assert game["labels"] == {"name": "Front", "text": "Back"}
    rows = [{**game["rows"][0], "back_art": "owl.png"}]
    assert editor.post("a", "save", rows=rows, version=game["version"]).json["rows"][0]["back_art"] == "owl.png"
