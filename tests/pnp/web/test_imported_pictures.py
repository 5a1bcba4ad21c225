import unicodedata

from tests.support.editor import picture_of, problems
from tests.support.kits import picture
from tests.support.picture_books import BLUE, GREEN, RED, colours_in, front_colours, picture_book
from tests.support.prints import build, write_kit
from tests.support.zips import unzipped, zipped

WORDS = [["Word", "Picture"], ["Frog"], ["Newt"]]


def warnings_of(answer):
    return " ".join(f"{fault['where']}: {fault['problem']}" for fault in answer.json["warnings"])


def test_a_workbooks_pictures_are_stored_in_the_kit(editor, tmp_path):
    data = picture_book(WORDS, [("B2", RED), ("F1", BLUE)], [("B3", GREEN)])
    assert "The picture at F1" in warnings_of(editor.upload("games", {"pond.xlsx": data}))
    assert [row["art"] for row in editor.open("pond")["rows"]] == ["frog.png", "newt.png"]
    assert front_colours(build("pond", tmp_path / "out", editor.kit)) == [[RED], [GREEN]]


def test_a_damaged_picture_in_a_workbook_is_told_and_the_rest_imported(editor):
    data = zipped({**unzipped(picture_book(WORDS, [("B2", RED), ("B3", GREEN)])), "xl/media/image1.png": b"?"})
    assert "row 2" in warnings_of(editor.upload("games", {"pond.xlsx": data}))
    assert [row["art"] for row in editor.open("pond")["rows"]] == ["", "newt.png"]


def test_an_uploaded_picture_that_no_row_names_is_told(editor, tmp_path):
    table = b"name,picture\nFrog,file:///C:/My%20%C5%BCaba.png\nNewt,NEWT\n"
    files = {unicodedata.normalize("NFD", "my żaba.png"): picture(RED), "newt.png": picture(GREEN)}
    warned = warnings_of(editor.upload("games", {"pond.csv": table, **files, "pike.png": picture(BLUE)}))
    assert "pike.png: No row names this picture" in warned
    assert warned.count("No row names") == 1
    assert front_colours(build("pond", tmp_path / "out", editor.kit)) == [[RED], [GREEN]]


def test_two_uploaded_pictures_of_one_name_are_refused(editor):
    files = {"pond.csv": b"name,picture\nFrog,frog\n", "frog.png": picture(RED), "frog.jpg": picture(GREEN)}
    assert "frog.png and frog.jpg" in problems(editor.upload("games", files))
    assert not editor.kit.exists()


def test_the_preview_follows_a_picture_that_is_changed_in_the_kits_workbook(pond):
    (pond.kit / "cards.csv").unlink()
    for colour in (RED, GREEN):
        write_kit(pond.kit, {"cards.xlsx": picture_book([["name", "art"], ["Frog"]], inside=[("B2", colour)])})
        rows = pond.open("pond")["rows"]
        assert colours_in(picture_of(pond.post("pond", "preview", rows=rows).json["picture"])) == [colour]
        assert pond.post("pond", "gallery", rows=rows).json["faults"] == []


def test_saving_never_spoils_a_kits_pictures(pond):
    (pond.kit / "cards.csv").unlink()
    for data in (picture_book([["name"], ["Frog"]], **{how: [("B2", RED)]}) for how in ("over", "inside")):
        write_kit(pond.kit, {"cards.xlsx": data})
        opened = pond.open("pond")
        answer = pond.post("pond", "save", rows=[{**opened["rows"][0], "name": "Toad"}], version=opened["version"])
        assert "pictures" in problems(answer)
        assert (pond.kit / "cards.xlsx").read_bytes() == data
