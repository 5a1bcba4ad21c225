"""What the editor and the caller keep beside a kit, and a kit's zip, are read whole."""

import json
import shutil
from zipfile import ZipFile, ZipInfo

import pytest

import pnp
from tests.released.support import BROWSER_DATA
from tests.support.editor import Editor, pdf_text
from tests.support.prints import Printed

GAME = "pond-life"


@pytest.fixture
def editor(tmp_path):
    shutil.copytree(BROWSER_DATA / "records", tmp_path, dirs_exist_ok=True)
    shutil.copytree(BROWSER_DATA / "kit", tmp_path / "my-kit")
    return Editor(tmp_path)


@pytest.fixture
def kit_zip(tmp_path):
    with ZipFile(path := tmp_path / "kit.zip", "w") as archive:
        for entry in json.loads((BROWSER_DATA / "zip.json").read_bytes()):
            info = ZipInfo(entry["name"], tuple(entry["date_time"]))
            info.create_system, info.external_attr = entry["create_system"], entry["external_attr"]
            archive.writestr(info, (BROWSER_DATA / entry["file"]).read_bytes(), entry["compress_type"])
    return path


def get(editor, path):
    return editor.send("GET", f"/api/{path}").json


def texts(editor, game=GAME):
    return [row["text"] for row in editor.open(game)["rows"]]


def reprinted_after_an_edit(editor):
    rows = editor.open(GAME)["rows"]
    rows[2]["text"] = "Wades."
    text = pdf_text(editor.post(GAME, "download", rows=rows, changed=True, since="1").json["pdf"])
    return [word for word in ("Jumps.", "Swims.", "Wades.") if word in text]


def test_what_was_printed_is_listed_and_compared_with(editor):
    [printed] = get(editor, f"games/{GAME}/prints")["prints"]
    assert (printed["is_printed"], printed["sheets"], printed["how"]["backs"]) == (True, 1, "duplex")
    assert reprinted_after_an_edit(editor) == ["Wades."]


def test_an_earlier_table_is_restored(editor):
    earlier = get(editor, f"games/{GAME}/earlier")
    [table] = earlier["tables"]
    assert texts(editor) == ["Jumps.", "Swims.", "Waits."]
    editor.post(GAME, "restore", name=table["name"], version=earlier["version"])
    assert texts(editor) == ["Jumps.", "Hides.", "Waits."]


def test_a_removed_game_is_restored_with_its_picture(editor):
    [removed] = get(editor, "own-games")["removed"]
    editor.send("POST", f"/api/removed/{removed['id']}/restore")
    assert (removed["title"], editor.open("deep-lake")["title"]) == ("Deep lake", "Deep lake")
    assert texts(editor, "deep-lake") == ["Bites."]
    assert b"teal" in (editor.kit / "art/pike.svg").read_bytes()


def test_an_earlier_kit_is_brought_back(editor):
    [earlier] = get(editor, "kit/earlier")["earlier"]
    assert (earlier["games"], earlier["gave_way_to"]) == (["Woods"], "new-term.zip")
    editor.send("POST", f"/api/kit/earlier/{earlier['id']}")
    assert texts(editor, "woods") == ["Stands."]


def test_the_caller_goes_on_where_it_was(editor):
    opened, last = (editor.send("POST", "/api/play/caller", json={"game": GAME, "do": do}) for do in ("open", "next"))
    assert (opened.json["called"], last.json["called"]) == (["Héron", "Newt"], ["Héron", "Newt", "Frog"])


def test_the_zip_opens_with_its_prints_and_records(kit_zip, tmp_path):
    editor = Editor(tmp_path)
    assert editor.send("POST", "/api/kit/open?name=kit.zip", data=kit_zip.read_bytes()).json["records"] == 1
    assert reprinted_after_an_edit(editor) == ["Wades."]
    [saved] = get(editor, "play")["saved"]
    pad = editor.send("POST", "/api/play/pad", json={"file": saved["file"]}).json
    assert [(player["name"], player["total"]) for player in pad["players"]] == [("Ana", 0), ("Ben", 2)]


def test_the_zip_builds(kit_zip, tmp_path):
    built = pnp.build(GAME, kit=kit_zip, out=tmp_path / "out")
    assert [piece["id"] for piece in Printed(built.pdf).fronts()] == ["frog", "newt", "heron"]
    assert not built.warnings
