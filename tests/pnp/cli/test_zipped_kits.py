"""`--kit mine.zip`, in both commands and in Python."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.web.start import kit_to_edit
from referee.kit.zip_writer import files_to_zip, zip_bytes
from tests.support.editor import Editor
from tests.support.prints import run_pnp, write_kit
from tests.support.zips import POND, inside, zipped

BAD = {**POND, "cards.csv": "game,name,qty\npond,Frog,lots\n"}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.chdir(tmp_path)
    Path("mine.zip").write_bytes(zipped(inside("Pond kit", POND)))
    Path("bad.zip").write_bytes(zipped(BAD))


def test_a_zip_prints_what_its_folder_does(tmp_path):
    write_kit(tmp_path / "folder", POND)
    built = pnp.build("pond", kit="mine.zip", out="one")
    assert built.pdf.read_bytes() == pnp.build("pond", kit="folder", out="two").pdf.read_bytes()
    assert built.kit.folder == Path("mine.zip")
    assert built.kit.summary.startswith("Used from the kit in mine.zip: cards.csv")
    assert "pond" in pnp.games("mine.zip")


def test_faults_name_the_zip_and_the_file_inside(tmp_path):
    with pytest.raises(pnp.FaultError, match=r"^bad\.zip/cards\.csv, row 2"):
        pnp.build("pond", kit="bad.zip")
    assert pnp.check("pond", kit="bad.zip")[0].place.file == "bad.zip/cards.csv"
    assert "Fault in bad.zip/cards.csv, row 2" in run_pnp("build", "pond", "--kit", "bad.zip", cwd=tmp_path).stderr
    found = json.loads(run_pnp("check", "pond", "--kit", "bad.zip", "--json", cwd=tmp_path).stdout)
    assert found["findings"][0]["file"] == "bad.zip/cards.csv"
    assert list((tmp_path / "temporary").glob("*/bad")) == []


def test_a_file_of_the_same_name_elsewhere_is_not_said_to_be_in_the_zip(tmp_path):
    write_kit(tmp_path, {**inside("folder", BAD), "cards.csv": "name,qty\nFrog,lots\n"})
    assert pnp.check("cards.csv", kit="mine.zip")[0].place.file == "cards.csv"
    assert pnp.check("pond", kit="folder")[0].place.file == "cards.csv"


def test_the_referee_reads_a_zip_and_names_it(tmp_path):
    Path("game.txt").write_text("game bacttle\nplayers Ann Bo\n")
    command = [sys.executable, "-m", "referee", "score", "game.txt", "--kit", "mine.zip"]
    said = subprocess.run(command, capture_output=True, text=True, input="", check=False).stderr
    assert "Warning in mine.zip:\n  This kit has nothing for bacttle" in said
    assert "temporary" not in said


def test_a_zip_is_edited_in_a_new_folder_beside_it(tmp_path):
    assert kit_to_edit(Path("mine.zip")).folder == tmp_path / "mine"
    (tmp_path / "mine/cards.csv").write_text("edited")
    with pytest.raises(pnp.FaultError, match='pnp edit --kit "mine"'):
        kit_to_edit(Path("mine.zip"))
    assert (tmp_path / "mine/cards.csv").read_text() == "edited"


def test_customize_starts_from_a_zip_but_writes_to_none(tmp_path):
    assert run_pnp("customize", "pond", "copy", "--kit", "mine.zip", cwd=tmp_path).returncode == 0
    assert "Newt" in Path("copy/cards.csv").read_text("utf-8")
    assert "written to a folder, not to a zip" in run_pnp("customize", "bacttle", "mine.zip", cwd=tmp_path).stderr


def test_a_reprint_says_that_the_zip_will_not_remember_it(tmp_path):
    editor = Editor(tmp_path)
    write_kit(editor.kit, POND)
    editor.post("pond", "download", rows=editor.open("pond")["rows"])
    editor.post("pond", "prints", number=1, **{"is": "printed"})
    write_kit(editor.kit, {"cards.csv": POND["cards.csv"].replace("Jumps", "Croaks")})
    Path("mine.zip").write_bytes(zip_bytes(files_to_zip(editor.kit)))
    built = pnp.build("pond", kit="mine.zip", changed=True, since_printed=True)
    assert built.pdf
    assert any("mine.zip is only read, so it will not remember" in remark for remark in built.remarks)
