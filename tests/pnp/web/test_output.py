from pnp.pipeline.calibration import Drift, save_drift
from tests.support.editor import pdf_text, problems
from tests.support.prints import build


def changed(editor, game, rows, since, **options):
    return editor.post(game, "print", rows=rows, changed=True, since=since, **options).json


def test_changed_cards_since_the_last_whole_download(pond):
    rows = pond.open("pond")["rows"]
    assert pond.send("GET", "/api/games/pond/baselines").json["baselines"] == ["opened"]
    whole = pdf_text(pond.post("pond", "print", rows=rows).json["pdf"])
    assert (whole.count("Jumps."), whole.count("Hides.")) == (2, 1)
    assert changed(pond, "pond", rows, "printed")["pdf"] == ""
    rows[0]["qty"], rows[1]["text"] = "1", "Basks."
    made = changed(pond, "pond", rows, "printed")
    assert "Basks." in pdf_text(made["pdf"])
    assert "Jumps." not in pdf_text(made["pdf"])
    assert made["remove"] == ["1 × frog"]


def test_changed_cards_since_pnp_build(pond, tmp_path):
    build("pond", tmp_path / "output", pond.kit)
    rows = [*pond.open("pond")["rows"], {"name": "Heron"}]
    text = pdf_text(changed(pond, "pond", rows, "printed")["pdf"])
    assert "Heron" in text
    assert "Frog" not in text


def test_a_class_gets_one_changed_card_a_set_and_no_new_boxes(editor):
    rows = editor.open("evolution")["rows"]
    rows[-1]["qty"] = str(int(rows[-1]["qty"]) + 1)
    made = changed(editor, "evolution", rows, "shipped", pupils=8, ink="grey", backs="none")
    assert made["sheets"] == 1
    assert pdf_text(made["pdf"]).count(f"· {rows[-1]['id']}") == 2


def test_the_saved_drift_moves_backs_only(pond, tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "settings"))
    rows = pond.open("pond")["rows"]

    def pdfs():
        return [pond.post("pond", "print", rows=rows, backs=backs).json["pdf"] for backs in ("duplex", "none")]

    before = pdfs()
    save_drift(Drift((2, 1), (2, 1)))
    assert [old == new for old, new in zip(before, pdfs(), strict=True)] == [False, True]


def test_a_fault_stops_the_print(pond):
    answer = pond.post("pond", "print", rows=[{"name": "Frog", "text": "Croak. " * 200}])
    assert (answer.status_code, answer.json["faults"][0]["index"]) == (422, 0)
    assert "does not fit" in problems(answer)


def test_balance_plays_the_unsaved_rows(editor):
    rows = editor.open("evolution")["rows"]
    next(row for row in rows if row["effect"] == "end")["qty"] = "6"
    answer = editor.post("evolution", "balance", rows=rows, run="one", games=200, players=3).json
    assert (answer["games"], answer["players"], answer["seats"][1] > 3) == (200, 3, True)
    assert [edit.partition(": ")[2] for edit in answer["edits"]] == ["6 copies, not 1."]
    assert any(change.startswith("Rounds: down") for change in answer["changes"])
    assert answer["headline"] in pdf_text(answer["pdf"])
    assert not editor.kit.exists()
