import unicodedata

import pytest

from pnp.faces.pictures.files import PictureFiles
from pnp.model.options import TableOptions
from referee.base import limits
from referee.kit import Kit
from tests.support.kits import build_demo, faults_of, picture
from tests.support.prints import build, write_kit

RED, GREEN = (255, 0, 0), (0, 255, 0)


def shown(tmp_path, cell, files, **options):
    """The colours on the one card of a table in the folder "class"."""
    quoted = cell.replace('"', '""')
    write_kit(tmp_path / "class", {"deck.csv": f'name,picture\nFrog,"{quoted}"\n', **files})
    printed = build(tmp_path / "class/deck.csv", tmp_path / "out", table=TableOptions(**options))
    assert printed.warnings == []
    return colours(printed)


def colours(printed):
    return {colour for _, colour in printed.image_of(printed.fronts()[0]).getcolors(100_000)} & {RED, GREEN}


@pytest.mark.parametrize(
    ("cell", "file"),
    [
        ("frog.png", "a/b/c/d/e/frog.png"),
        ("frog", "Photos/FROG.PNG"),
        ("Żaba-é", unicodedata.normalize("NFD", "zdjęcia/żaba-É.png")),
        ("pond/frog.png", "term 1/Pond/frog.png"),
        (r"C:\Users\Ana\Pictures\frog.png", "photos/frog.png"),
        (r'"C:\Users\Ana\frog.png"', "frog.png"),
        (r"\\school\share\frog.png", "art/frog.png"),
        ("file:///Users/ana/tree%20frog.png", "photos/tree frog.png"),
        ("Tree frog", "photos/tree frog.png"),
        ("frog", "frog.webp"),
        ("frog", "photos/frog.bmp"),
    ],
)
def test_a_picture_is_found_below_the_table(tmp_path, cell, file):
    assert shown(tmp_path, cell, {file: picture(RED)}) == {RED}


@pytest.mark.parametrize(
    ("cell", "wanted", "other"),
    [
        ("frog.png", "art/frog.png", "old/frog.png"),
        ("frog", "Frog.png", "art/frog.gif"),
        ("frog.png", "new/frog.png", "output/frog.png"),
        ("frog.png", "new/frog.png", ".trash/frog.png"),
        ("new/frog.png", "a/new/frog.png", "a/old/frog.png"),
        (r"D:\work\new\frog.png", "new/frog.png", "old/frog.png"),
    ],
)
def test_which_of_two_pictures_is_meant(tmp_path, cell, wanted, other):
    assert shown(tmp_path, cell, {wanted: picture(RED), other: picture(GREEN)}) == {RED}


@pytest.mark.parametrize("cell", ["frog.png", "frog", r"C:\frog.png"])
def test_two_different_pictures_of_one_name_are_both_named(tmp_path, cell):
    [fault] = faults_of(shown, tmp_path, cell, {"a/frog.png": picture(RED), "b/c/Frog.png": picture(GREEN)})
    assert "row 2" in fault
    assert "a/frog.png or b/c/Frog.png" in fault
    assert shown(tmp_path, cell, {"b/c/Frog.png": picture(RED)}) == {RED}


def test_a_picture_in_another_folder_than_the_named_one_is_only_offered(tmp_path):
    [fault] = faults_of(shown, tmp_path, "cats/1.png", {"dogs/1.png": picture(RED)})
    assert 'Did you mean "dogs/1.png"?' in fault


@pytest.mark.parametrize("cell", ["frog.png", "pond/frog.png", "../shared/pond/frog.png"])
def test_the_chosen_folder_comes_first(tmp_path, cell):
    folder = write_kit(tmp_path / "shared", {"pond/frog.png": picture(RED)})
    assert shown(tmp_path, cell, {"frog.png": picture(GREEN)}, pictures=folder) == {RED}


def test_a_chosen_folder_must_exist(tmp_path):
    [fault] = faults_of(shown, tmp_path, "frog.png", {"frog.png": picture(RED)}, pictures=tmp_path / "nowhere")
    assert "--pictures" in fault


def test_nothing_is_read_outside_the_folders(tmp_path):
    outside = write_kit(tmp_path / "private", {"frog.png": picture(RED)}) / "frog.png"
    for cell in (str(outside), outside.as_uri(), "../private/frog.png"):
        [fault] = faults_of(shown, tmp_path, cell, {})
        assert "outside the kit" in fault
    try:
        (tmp_path / "class/link").symlink_to(outside.parent, target_is_directory=True)
    except OSError:
        pytest.skip("This system makes no links.")
    assert "is missing" in faults_of(shown, tmp_path, "frog.png", {})[0]


def test_a_search_that_was_cut_short_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SEARCHED_FILES", 5)
    files = {**{f"{n}.txt": "" for n in range(6)}, "deep/frog.png": picture(RED)}
    assert "stopped after 5 files" in faults_of(shown, tmp_path, "frog.png", files)[0]
    assert shown(tmp_path, "deep/frog.png", files) == {RED}


def test_a_kit_is_searched_too(tmp_path):
    printed = build_demo(tmp_path, cards="name,art\nFrog,frog\n", files={"art/pond/frog.png": picture(RED)})
    assert colours(printed) == {RED}


def test_a_folder_is_not_listed_again_for_each_row(tmp_path, monkeypatch):
    files = PictureFiles([(Kit(write_kit(tmp_path, {f"art/FROG{n}.PNG": b"" for n in range(3)})), "")])
    assert files.has("frog0")
    monkeypatch.setattr(Kit, "names_in", lambda *_: pytest.fail("The folder was listed again."))
    assert files.has("frog2")
