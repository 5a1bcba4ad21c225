"""The kit going out and coming in as a zip, and fonts that the user adds."""

import io
import os
from pathlib import Path

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from pnp.text import fonts
from tests.support.editor import Editor, pdf_text, problems
from tests.support.fonts import system_font
from tests.support.prints import write_kit
from tests.support.zips import POND, unzipped, zipped

LAKE = {
    "cards.tsv": "game\tname\nlake\tPike\n",
    "templates/lake/game.toml": POND["templates/pond/game.toml"].replace("Pond", "Lake"),
    "photos/pike.txt": "",
}
RECORD = "game bacttle\nplayers Ann Bo\n"


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "settings"))


def open_zip(editor, files, query="&replace"):
    return editor.send("POST", f"/api/kit/open?name=new.zip{query}", data=zipped(files))


def download(editor, **choices):
    return unzipped(editor.send("POST", "/api/kit/zip", json=choices).data)


def on_disk(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".kits" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_first_kit_opens_without_a_question(editor):
    assert open_zip(editor, POND, "").json["earlier"] is None
    assert on_disk(editor.kit) == POND
    assert download(editor) == {name: text.encode() for name, text in POND.items()}


def test_work_is_replaced_only_when_asked_and_comes_back_whole(pond):
    write_kit(pond.kit, {"letter.doc": "mine", ".earlier/cards.csv/1.csv": "old", "photos/frog.txt": "mine too"})
    before = on_disk(pond.kit)
    asked = open_zip(pond, LAKE, "").json
    assert (asked["games"], asked["brings"]) == (["Pond"], ["Lake"])
    assert on_disk(pond.kit) == before

    earlier = open_zip(pond, LAKE).json["earlier"]
    assert on_disk(pond.kit) == {**LAKE, "letter.doc": "mine"}
    undone = pond.send("POST", f"/api/kit/earlier/{earlier['id']}").json["earlier"]
    assert on_disk(pond.kit) == before
    assert pond.send("GET", "/api/kit/earlier").json["earlier"] == [undone]
    assert undone["games"] == ["Lake"]
    assert pond.send("DELETE", f"/api/kit/earlier/{undone['id']}").json["earlier"] == []


def test_what_one_zip_brought_goes_when_the_next_is_opened(editor):
    open_zip(editor, LAKE)
    open_zip(editor, POND)
    assert on_disk(editor.kit) == POND


@pytest.mark.parametrize("name", ["../x", "records-of-play/requirements.txt", "added-fonts/x.ttf"])
def test_a_bad_zip_leaves_nothing_behind(editor, tmp_path, name):
    assert open_zip(editor, {**POND, name: "x"}).status_code == 422
    assert list(tmp_path.iterdir()) == []


def test_a_table_that_cannot_be_moved_leaves_the_kit_as_it_was(pond, monkeypatch):
    before, rename = on_disk(pond.kit), Path.rename

    def locked(path, target):
        if path == pond.kit / "templates":
            raise PermissionError
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", locked)
    assert "open in another program" in problems(open_zip(pond, LAKE))
    assert on_disk(pond.kit) == before
    assert pond.send("GET", "/api/kit/earlier").json["earlier"] == []


def test_a_zip_may_be_larger_than_any_one_upload(editor):
    data = zipped({**POND, "art/a.bin": bytes(30_000_000), "art/b.bin": bytes(30_000_000)}, compression=0)
    assert editor.send("POST", "/api/kit/open", data=data).status_code == 200


def test_records_in_a_folder_of_the_kit_are_not_handed_on(pond, tmp_path):
    write_kit(tmp_path, {"my-kit/7B/monday.txt": RECORD, "my-kit/7B/plan.txt": "Start with the frogs."})
    assert download(pond).keys() == {*POND, "7B/plan.txt"}


def test_records_go_along_only_if_chosen_and_replace_none(pond, tmp_path):
    write_kit(tmp_path, {"monday.txt": RECORD, "shopping.txt": "milk", "my-kit/tuesday.txt": RECORD})
    assert download(pond).keys() == POND.keys()
    files = download(pond, records=True)
    assert files.keys() == {*POND, "records-of-play/monday.txt"}

    write_kit(home := tmp_path / "home", {"monday.txt": RECORD.replace("Ann", "Cy")})
    assert [open_zip(Editor(home), files).json["records"] for _ in range(2)] == [1, 0]
    assert {path.name: path.read_text().split()[3] for path in home.glob("*.txt")} == {
        "monday.txt": "Cy",
        "monday-2.txt": "Ann",
    }


@pytest.mark.parametrize(
    ("text", "file", "prints"), [("青蛙", "NotoSansCJK-Regular.ttc", "Japanese"), ("🐸", "NotoColorEmoji.ttf", "emoji")]
)
def test_the_page_asks_for_a_font_and_then_prints_with_it(pond, monkeypatch, text, file, prints):
    font = system_font(file).read_bytes()
    monkeypatch.setattr(fonts, "system_font_files", lambda language: [])
    game = pond.open("pond")
    rows = [{**game["rows"][0], "name": text}]
    refused = problems(pond.post("pond", "print", rows=rows))
    assert refused.endswith("Choose “Add a font”, or take it out.")

    boundary, form = encode_multipart({"files": FileStorage(io.BytesIO(font), "any name")})
    added = pond.send("POST", "/api/fonts", data=form, content_type=f'multipart/form-data; boundary="{boundary}"').json
    assert prints in added["prints"]
    assert pond.open("pond")["looks"] != game["looks"]
    printed = pond.post("pond", "print", rows=rows).json["pdf"]
    assert prints == "emoji" or text in pdf_text(printed)
    assert download(pond).keys() == POND.keys()

    files = download(pond, fonts=True)
    assert pond.send("DELETE", f"/api/fonts/{added['fonts'][0]['id']}").json["fonts"] == []
    assert problems(pond.post("pond", "print", rows=rows)) == refused
    open_zip(pond, files)
    assert pond.send("GET", "/api/fonts").json["fonts"] == added["fonts"]


@pytest.mark.parametrize("data", [b"", b"ttcf" + bytes(99), zipped(POND)], ids=["empty", "damaged", "zip"])
def test_what_is_no_font_is_refused(editor, data):
    assert "not a font" in problems(editor.upload("fonts", {"x.ttf": data}))
    assert editor.send("GET", "/api/fonts").json["fonts"] == []


def test_a_title_that_the_margin_cannot_show_is_not_dropped_in_silence(pond, monkeypatch):
    monkeypatch.setattr(fonts, "system_font_files", lambda language: [])
    settings = POND["templates/pond/game.toml"].replace('"Pond"', '"池"\nprint-first-page = false')
    write_kit(pond.kit, {"templates/pond/game.toml": settings})
    printed = pond.post("pond", "print", rows=pond.open("pond")["rows"], options={"backs": "none"})
    assert 'No font has the character "池"' in problems(printed)


def test_the_notes_in_a_kits_own_table_are_warned_of_and_kept(pond):
    assert pond.send("GET", "/api/kit").json["unprinted"] == [{"title": "Pond", "columns": ["notes"]}]
    assert download(pond)["cards.csv"] == (pond.kit / "cards.csv").read_bytes()


def test_a_record_keeps_its_date_and_an_earlier_copy_is_not_added(pond, tmp_path):
    record = tmp_path / "monday.txt"
    record.write_text("game tally\nplayers Ann Bo\nAnn +1\n")
    os.utime(record, (1.7e9, 1.7e9))
    zip_file = pond.send("POST", "/api/kit/zip", json={"records": True}).data
    record.write_text(record.read_text() + "Bo +2\n")
    assert pond.send("POST", "/api/kit/open?replace", data=zip_file).json["records"] == 0
    record.unlink()
    assert pond.send("POST", "/api/kit/open?replace", data=zip_file).json["records"] == 1
    assert record.stat().st_mtime == pytest.approx(1.7e9, abs=2)
