"""Renaming a game, and removing one so that it can be restored."""

import json

import pytest

from referee.kit import Kit
from tests.support.editor import picture_file, problems
from tests.support.prints import build, write_kit


def files_of(editor):
    names = (path.relative_to(editor.kit) for path in editor.kit.rglob("*") if path.is_file())
    return {str(name): (editor.kit / name).read_bytes() for name in names if not str(name).startswith(".")}


def remove(editor, game):
    return editor.send("DELETE", f"/api/games/{game}")


def restore(editor):
    return editor.send("POST", f"/api/removed/{editor.send('GET', '/api/own-games').json['removed'][0]['id']}/restore")


def zoo(editor, name="zoo", colour="red"):
    editor.upload("games", {f"{name}.csv": b"Name,Picture\nOwl,owl.png @ zoom 1\n", "owl.png": picture_file(colour)})


def test_a_new_title_is_printed_and_the_files_comments_stay(editor, tmp_path):
    zoo(editor)
    assert editor.post("zoo", "rename", title=' Night  "birds" ').json == {"title": 'Night "birds"'}
    printed = build("zoo", tmp_path / "out", editor.kit)
    assert printed.text_of(printed.backs()[0]) == 'Night "birds"'
    assert "# Whatever this file does not say" in (editor.kit / "templates/zoo/game.toml").read_text("utf-8")
    assert [editor.post(game, "rename", title=t).status_code for game, t in (("zoo", " "), ("bacttle", "X"))] == [
        422
    ] * 2


def test_rows_that_go_by_the_title_are_not_stranded(pond):
    settings = 'title = "Wet life"\n[[part]]\nkind = "deck"\n'
    write_kit(pond.kit, {"templates/pond/game.toml": settings, "cards.csv": "game,name\nWet life,Frog\n"})
    assert pond.post("pond", "rename", title="Dry life").status_code == 200
    assert [card.name for card in Kit(pond.kit).cards("pond")] == ["Frog"]


def test_a_removed_game_leaves_no_trace_and_comes_back_byte_for_byte(pond):
    zoo(pond)
    before = files_of(pond)
    remove(pond, "zoo")
    assert sorted(files_of(pond)) == ["cards.csv", "templates/pond/game.toml"]
    assert (b"Owl" in files_of(pond)["cards.csv"], b"keep me" in files_of(pond)["cards.csv"]) == (False, True)
    restore(pond)
    assert files_of(pond) == before
    assert pond.send("GET", "/api/own-games").json == {"own": ["pond", "zoo"], "changed": [], "removed": []}


def test_it_is_restored_beside_what_has_been_made_since(editor):
    zoo(editor)
    remove(editor, "zoo")
    assert editor.open("bacttle")["rows"]
    zoo(editor, colour="blue")
    assert restore(editor).json == {"game": "zoo"}
    pictures = [Kit(editor.kit).cards(game)[0].cells["art"].removesuffix(" @ zoom 1") for game in ("zoo", "zoo-2")]
    assert [(editor.kit / "art" / name).read_bytes() for name in pictures] == [
        picture_file("red"),
        picture_file("blue"),
    ]


def test_a_picture_that_another_game_shows_stays(editor):
    zoo(editor)
    zoo(editor, "farm")
    remove(editor, "zoo")
    assert "art/owl.png" in files_of(editor)


@pytest.mark.parametrize("header", ["Name,Text", "Game,Name,Text"])
def test_the_only_game_of_a_kit_can_go_and_come_back_after_another(pond, header):
    write_kit(pond.kit, {"cards.csv": f"{header}\n{'pond,' * ('Game' in header)}Frog,Jumps.\n"})
    assert remove(pond, "pond").json["rows"] == 1
    zoo(pond)
    restore(pond)
    assert [[card.name for card in Kit(pond.kit).cards(game)] for game in ("pond", "zoo")] == [["Frog"], ["Owl"]]


def test_changes_to_a_shipped_game_go_and_never_replace_newer_ones(editor):
    def rename_first_card(name):
        game = editor.open("evolution")
        editor.post("evolution", "save", rows=[{**game["rows"][0], "name": name}], version=game["version"])

    shipped = editor.open("evolution")["rows"]
    assert "nothing of yours" in problems(remove(editor, "evolution"))
    rename_first_card("Mine")
    assert remove(editor, "evolution").json["shipped"]
    assert editor.open("evolution")["rows"] == shipped
    rename_first_card("Newer")
    assert "would replace it" in problems(restore(editor))
    assert editor.open("evolution")["rows"][0]["name"] == "Newer"


def test_the_base_of_another_game_stays(pond):
    write_kit(pond.kit, {"templates/puddle/game.toml": 'based-on = "pond"\n'})
    before = files_of(pond)
    assert ("base of puddle" in problems(remove(pond, "pond")), files_of(pond)) == (True, before)


def test_games_that_share_the_changes_to_a_shipped_one_are_named_before_those_go(editor):
    based = 'based-on = "bacttle"\ntitle = "Wild wood"\n'
    write_kit(editor.kit, {"templates/bacttle/strings.en.csv": "english,en\n", "templates/wood/game.toml": based})
    before = files_of(editor)
    assert ("Wild wood" in remove(editor, "bacttle").json["also_changes"], files_of(editor)) == (True, before)
    assert remove(editor, "bacttle?anyway").json["shipped"]
    assert list(files_of(editor)) == ["templates/wood/game.toml"]
    assert ("Wild wood" in restore(editor).json["also_changes"], files_of(editor)) == (True, before)


@pytest.mark.parametrize(
    "damage", [{"rows": 7}, {"rows": [None]}, {"rows": [{"name": {}}]}, {"title": "\ud800"}, {"game": "z" * 300}]
)
def test_a_damaged_record_of_a_removed_game_is_not_offered(editor, damage):
    zoo(editor)
    remove(editor, "zoo")
    record = editor.kit / ".removed/zoo-1/removed.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | damage))
    assert editor.send("GET", "/api/own-games").json["removed"] == []
    assert "no longer among" in problems(editor.send("POST", "/api/removed/zoo-1/restore"))
    assert record.exists()


def test_a_damaged_copy_of_the_table_does_not_replace_the_other_games(pond):
    zoo(pond)
    before = [[card.name for card in Kit(pond.kit).cards(game)] for game in ("pond", "zoo")]
    remove(pond, "zoo")
    (pond.kit / ".removed/zoo-1/cards.csv").write_text("game,na")
    restore(pond)
    assert [[card.name for card in Kit(pond.kit).cards(game)] for game in ("pond", "zoo")] == before
