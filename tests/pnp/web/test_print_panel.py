"""What the print panel is told, and what the kit remembers of its prints."""

import base64
import io
import json
from zipfile import ZipFile

import pytest

from pnp.pipeline.calibration import Drift, saved_drift
from tests.support.editor import Editor, pdf_text, picture_of, problems
from tests.support.prints import build, run_pnp, write_kit

WITH_RULES = {
    "templates/pond/game.toml": 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n'
    '[[part]]\nname = "rules"\nkind = "booklet"\n',
    "templates/pond/rules.md.j2": "# Rules\n\nThe first card is {{ (cards() | first).name }}.\n",
}


def prints(editor, game="pond"):
    return editor.send("GET", f"/api/games/{game}/prints").json


def say(editor, number, said):
    return editor.post("pond", "prints", number=number, **{"is": said})


def printed(editor, rows, **choices):
    made = editor.post("pond", "download", rows=rows, **choices).json
    say(editor, made["number"], "printed")
    return made


def changes(editor, rows, since=1, action="plan", **choices):
    return editor.post("pond", action, rows=rows, changed=True, since=str(since), **choices).json


@pytest.fixture
def rows(pond):
    return pond.open("pond")["rows"]


def test_the_pages_and_their_cost_come_before_the_download(pond, rows):
    plan = pond.post("pond", "plan", rows=rows, pupils=6, group=3, backs="manual").json
    pages = plan["shown"]["pages"]
    assert (plan["sets"], plan["pieces"], len(pages) - plan["sheets"]) == (2, 8, 2)
    last = len(pages)
    assert [page["caption"] for page in pages[-2:]] == [f"{last - 1} · set 1 · backs", f"{last} · set 2 · backs"]
    assert f"Turn pages {last - 3}–{last - 2} over" in plan["steps"][1]
    assert f"Print pages {last - 1}–{last} on" in plan["steps"][2]
    page = pond.send("POST", f"/api/pdfs/{plan['shown']['key']}", json={"index": 0, "pixels": 297}).json
    assert picture_of(page["picture"]).size == pytest.approx((210, 297), abs=1)
    assert pond.send("POST", f"/api/pdfs/{plan['shown']['key']}", json={"index": last}).status_code == 422
    assert prints(pond)["prints"] == []


def test_a_reprint_matches_its_box_after_a_restart_and_is_not_asked_for_twice(pond, rows, tmp_path):
    printed(pond, rows, pupils=12, ink="grey", lang="es", large=True, backs="none")
    again = Editor(tmp_path)
    rows[1]["text"] = "Basks."
    plan = changes(again, rows)
    assert (plan["sets"], plan["pieces"], plan["take_out"]) == (3, 3, ["1 × Newt"])
    assert [fault for fault in plan["faults"] if "in the box" in fault["problem"]] == []
    made = changes(again, rows, action="download")
    assert (made["file"], pdf_text(made["pdf"]).count("Basks.")) == ("pond-es-large-changed.pdf", 3)
    assert changes(again, rows)["pieces"] == 3  # a download is not yet a print
    say(again, made["number"], "printed")
    assert (changes(again, rows)["sheets"], changes(again, rows)["take_out"]) == (0, [])
    rows[0]["qty"] = "3"
    assert pdf_text(changes(again, rows, action="download")["pdf"]).count("Basks.") == 0
    say(again, made["number"], "not printed")
    assert changes(again, rows)["pieces"] == 6


def test_what_was_taken_out_is_named_once_and_printed_if_it_comes_back(pond, rows):
    printed(pond, rows)
    assert changes(pond, rows[:1])["take_out"] == ["1 × Newt"]
    printed(pond, rows[:1], changed=True, since="1")
    assert changes(pond, rows[:1])["take_out"] == []
    assert changes(pond, rows)["pieces"] == 1


def test_each_box_is_kept_apart(pond, rows):
    printed(pond, rows, pupils=8)
    printed(pond, rows, large=True)
    rows[1]["text"] = "Basks."
    printed(pond, rows, changed=True, since="2")
    assert [changes(pond, rows, since)["pieces"] for since in (1, 2)] == [2, 0]


def test_a_part_printed_by_itself_goes_into_its_box(pond, rows):
    write_kit(pond.kit, WITH_RULES)
    printed(pond, rows)
    rows[0]["name"] = "Toad"
    printed(pond, rows, changed=True, since="1")
    assert changes(pond, rows)["stale"] == ["Rules"]
    printed(pond, rows, parts=["rules"])
    assert changes(pond, rows)["stale"] == []


def test_a_box_of_some_parts_is_not_told_that_it_lacks_the_others(pond, rows):
    write_kit(pond.kit, WITH_RULES)
    printed(pond, rows, parts=["rules"])
    rows[0]["name"] = "Toad"
    plan = changes(pond, rows, with_pages=True)
    assert (plan["sheets"], plan["pieces"], plan["take_out"]) == (1, 0, [])


def test_changes_since_a_build_are_for_its_class_and_start_a_box(pond, rows, tmp_path):
    build("pond", tmp_path / "output", pond.kit, pupils=8, ink="low")
    rows[1]["text"] = "Basks."
    assert prints(pond)["others"] == ["built", "opened"]
    assert (changes(pond, rows, "built")["pieces"], changes(pond, rows, "built")["take_out"]) == (2, ["1 × Newt"])
    printed(pond, rows, changed=True, since="built")
    assert (changes(pond, rows)["sheets"], prints(pond)["prints"][0]["how"]["ink"]) == (0, "low")


def test_the_command_can_compare_with_the_box(pond, rows, tmp_path):
    command = ("build", "pond", "--kit", str(pond.kit), "--out", str(tmp_path / "out"), "--changed", "--since-printed")
    assert "remembers no printed set" in run_pnp(*command, cwd=tmp_path).stderr
    printed(pond, rows, pupils=8, ink="grey", paper="letter")
    table = pond.kit / "cards.csv"
    table.write_text(table.read_text().replace("Hides.", "Basks."))
    ran = run_pnp(*command, cwd=tmp_path)
    said = " ".join((ran.stdout + ran.stderr).split())
    assert ("1 × Newt" in said, "Letter" in said, ".printed" in said, "in the box" in said) == (
        True,
        True,
        False,
        False,
    )
    assert pdf_text((tmp_path / "out/pond-changed.pdf").read_bytes()).count("Basks.") == 2
    assert [each["is_printed"] for each in prints(pond)["prints"]] == [False, True]


def test_a_print_of_a_shipped_game_leaves_no_warning_about_the_kit(editor):
    rows = editor.open("evolution")["rows"]
    editor.post("evolution", "download", rows=rows, parts=["die"])
    assert len(prints(editor, "evolution")["prints"]) == 1
    assert editor.post("evolution", "plan", rows=rows, parts=["die"]).json["faults"] == []


@pytest.mark.parametrize("content", ["{", '{"format": 1, "prints": [{}]}', "[]", '{"format": 2}'])
def test_a_list_that_cannot_be_read_is_told_and_never_written_over(pond, rows, content):
    write_kit(pond.kit, {".printed/pond.json": content})
    made = pond.post("pond", "download", rows=rows)
    assert "Jumps." in pdf_text(made.json["pdf"])
    assert "not remembered" in problems(made)
    assert prints(pond)["damaged"] == ("2" not in content)
    say(pond, 0, "damaged")
    assert content in [path.read_text() for path in (pond.kit / ".printed").iterdir()]
    assert (prints(pond)["faults"] == []) == ("2" not in content)


def test_the_first_format_of_the_list_is_read(pond, rows):
    how = {"pupils": 8, "group": 0, "sets": 1, "seed": 1, "ink": "grey", "lang": "en", "lean": False, "large": False}
    how |= {"paper": "a4", "backs": "none", "flip": "long", "parts": [], "changed": False}
    holds = {"sets": 2, "designs": {"animals": {"eel": ["00", 4]}}, "names": {"animals": {"eel": "Old eel"}}}
    entry = {"number": 1, "when": "2026-01-05T08:00:00+00:00", "how": how, "sheets": 3, "holds": holds, "into": 0}
    saved = {"format": 1, "prints": [{**entry, "take_out": [], "is_printed": True}]}
    write_kit(pond.kit, {".printed/pond.json": json.dumps(saved)})
    assert (changes(pond, rows)["take_out"], changes(pond, rows)["sets"]) == (["4 × Old eel"], 2)


def test_the_printer_is_calibrated_with_no_command(pond, rows, tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "settings"))
    sheet = pdf_text(pond.send("POST", "/api/printer/sheet", json={"flip": "short"}).json["pdf"])
    assert ("short edge" in sheet, "Line up the backs" in sheet, "--" in sheet) == (True, True, False)
    assert pond.send("POST", "/api/printer", json={"x": "left", "y": "1"}).status_code == 422
    pond.send("POST", "/api/printer", json={"x": "+1,5", "y": "−2 mm"})
    pond.send("POST", "/api/printer", json={"x": "", "y": "1", "sideways": True})
    assert saved_drift() == Drift((1.5, -2), (0, 1))
    assert pond.post("pond", "plan", rows=rows).json["remarks"] == ["Backs are moved 1.5 mm right and 2 mm up."]


def test_an_export_has_the_unsaved_rows(pond, rows):
    made = pond.post("pond", "export", rows=[{"name": "Heron"}], to="png").json
    assert any("heron" in name for name in ZipFile(io.BytesIO(base64.b64decode(made["zip"]))).namelist())
    made = pond.post("pond", "export", rows=rows, to="tts").json
    assert (pond.kit / "output/pond-tts").as_uri() in (pond.kit / "output/pond-tts/pond.json").read_text()


@pytest.mark.parametrize(
    ("typed", "folder"), [('"C:\\Users\\Zoë\\Games"', "C:\\Users\\Zoë\\Games\\"), ("/Users/sam/", "Users/sam/")]
)
def test_an_export_for_the_simulator_names_the_folder_that_it_will_be_unzipped_in(pond, rows, typed, folder):
    archive = ZipFile(
        io.BytesIO(base64.b64decode(pond.post("pond", "export", rows=rows, to="tts", unzipped_in=typed).json["zip"]))
    )
    (deck,) = json.loads(archive.read("pond.json"))["ObjectStates"]
    addresses = {sheet[side] for sheet in deck["CustomDeck"].values() for side in ("FaceURL", "BackURL")}
    assert addresses == {f"file:///{folder}{name}" for name in archive.namelist() if name != "pond.json"}
    assert not (pond.kit / "output/pond-tts").exists()
    assert "whole path" in pond.post("pond", "export", rows=rows, to="tts", unzipped_in="Games").text


def test_a_lost_card_is_compared_with_the_set_that_was_printed(pond, rows):
    printed(pond, rows)
    assert "in the box" not in problems(pond.post("pond", "plan", rows=rows, pieces=["newt"]))
    settings = pond.kit / "templates/pond/game.toml"
    settings.write_text(settings.read_text() + 'size = "tarot"\n')
    assert "the size in the box is" in problems(pond.post("pond", "plan", rows=rows, pieces=["newt"]))
