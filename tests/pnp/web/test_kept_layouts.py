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


def kept(editor, layout, text):
    game = editor.open(editor.upload("games", {"list.csv": text.encode()}, layout=layout).json["game"])
    return game["name"], game["rows"]


PAIRS = "Word,Meaning,Type\n" + "".join(f"Word {n},Meaning {n},{'Odd' if n % 2 else 'Even'}\n" for n in range(14))


@pytest.mark.parametrize(
    ("layout", "text", "is_back"),
    [
        ("flashcards", PAIRS, True),
        ("quiz", "Question,Answer,Wrong 1\nTwo and two?,Four,Five\nOne and one?,Two,Six\n", True),
        ("pairs", PAIRS, False),
        ("dominoes", PAIRS, False),
        ("loop", PAIRS, False),
    ],
    ids=lambda each: str(each)[:10],
)
def test_the_preview_shows_the_half_of_a_row_that_is_not_on_its_front(editor, layout, text, is_back):
    game, rows = kept(editor, layout, text)
    for index, row in enumerate(rows):
        before = editor.post(game, "preview", rows=rows, index=index, pixels=200).json
        row |= {column: f"{row[column]} too" for column in ("name", "text")}
        after = editor.post(game, "preview", rows=rows, index=index, pixels=200).json
        assert after["second"]["is_back"] == is_back
        assert after["second"]["picture"] != before["second"]["picture"]


@pytest.mark.parametrize("layout", ["cards", "sort"])
def test_the_preview_shows_no_back_or_heading_that_cards_share(editor, layout):
    game, rows = kept(editor, layout, PAIRS)
    assert editor.post(game, "preview", rows=rows).json["second"] is None


@pytest.mark.parametrize("qty", ["1", "0"])
def test_a_back_is_shown_once_it_is_written_on(editor, qty):
    game, rows = kept(editor, "cards", PAIRS)
    rows[0] |= {"back": "Turn over", "qty": qty}
    assert editor.post(game, "preview", rows=rows).json["second"]["is_back"]


@pytest.mark.parametrize(
    ("layout", "pieces", "copies"),
    [("cards", 15, 3), ("flashcards", 15, 3), ("dominoes", 14, 1), ("loop", 13, 1), ("pairs", 26, 1),
     ("triangles", 12, 1), ("sort", 15, 1), ("bingo", 45, 3)],
)  # fmt: skip
def test_the_count_is_what_the_print_holds(editor, layout, pieces, copies):
    game, rows = kept(editor, layout, PAIRS)
    rows[0]["qty"], rows[1]["qty"] = "3", "0"
    gallery = editor.post(game, "gallery", rows=rows).json
    assert gallery["pieces"] == editor.post(game, "plan", rows=rows).json["pieces"] == pieces
    assert [card["qty"] for card in gallery["cards"][:3]] == [copies, 0, 1]


@pytest.mark.parametrize("layout", ["dominoes", "bingo"])
def test_a_games_cover_has_three_cards(editor, layout):
    name = kept(editor, layout, PAIRS)[0]
    games = editor.send("GET", "/api/games").json["games"]
    assert [len(game["samples"]) for game in games if game["name"] == name] == [3]
