"""Restoring a table, reading a save back, and watching a large kit."""

import pytest
from openpyxl import Workbook

from pnp.web.services import watched_files
from referee.kit import Kit
from referee.tables.workbooks import write_xlsx
from tests.support.editor import problems
from tests.support.prints import write_kit


def save(editor, game, **cells):
    opened = editor.open(game)
    rows = [{**opened["rows"][0], **cells}, *opened["rows"][1:]]
    return editor.post(game, "save", rows=rows, version=opened["version"])


def restore_last(editor, game):
    listed = editor.send("GET", f"/api/games/{game}/earlier").json
    return editor.post(game, "restore", name=listed["tables"][-1]["name"], version=listed["version"])


def test_restoring_spares_what_has_since_been_done_to_other_games(pond):
    save(pond, "pond", text="Leaps.", text_fr="Saute.")
    table = pond.kit / "cards.csv"
    table.write_bytes(table.read_bytes().replace(b"Bites.", b"Snaps."))
    frog = restore_last(pond, "pond").json["rows"][0]
    assert (frog["text"], frog["text_fr"], b"Snaps." in table.read_bytes()) == ("Jumps.", "", True)


def test_a_difference_is_named_as_its_box_is(pond):
    save(pond, "pond", qty="5")
    assert pond.send("GET", "/api/games/pond/earlier").json["tables"][0]["differences"] == ["Frog, copies: “2”"]


def test_a_shipped_game_can_be_put_back_as_it_ships(editor):
    save(editor, "evolution", name="Acorns")
    restore_last(editor, "evolution")
    assert Kit(editor.kit).cards("evolution") == Kit().cards("evolution")


@pytest.mark.parametrize(("name", "version", "status"), [("../cards.csv", None, 422), ("shipped", "stale", 409)])
def test_a_restore_of_nothing_or_over_an_unseen_change_is_refused(pond, name, version, status):
    before = (pond.kit / "cards.csv").read_bytes()
    answer = pond.post("pond", "restore", name=name, version=version or pond.open("pond")["version"])
    assert (answer.status_code, (pond.kit / "cards.csv").read_bytes()) == (status, before)


@pytest.fixture
def workbook(pond):
    book = Workbook()
    for row in (["game", "name", "text"], ["pond", "Frog", "Jumps."], ["pond", "Great newt", "Hides."]):
        book.active.append(row)
    (pond.kit / "cards.csv").unlink()
    book.save(pond.kit / "cards.xlsx")
    return pond.kit / "cards.xlsx"


def test_a_save_that_would_spoil_another_cell_replaces_nothing(pond, workbook, monkeypatch):
    def spoilt(book, saved=write_xlsx._saved):
        book.active["B3"] = "Greatnewt"
        return saved(book)

    monkeypatch.setattr(write_xlsx, "_saved", spoilt)
    before, answer = workbook.read_bytes(), save(pond, "pond", text="Leaps.")
    assert 'would turn "Great newt" into "Greatnewt"' in problems(answer)
    assert ("row 3" in answer.json["faults"][0]["where"], workbook.read_bytes()) == (True, before)


def test_a_line_break_pasted_from_word_does_not_join_two_words(pond, workbook):
    assert save(pond, "pond", text="Jumps\vfar.").json["rows"][0]["text"] == "Jumps\nfar."


def test_a_template_is_watched_behind_many_icons(pond, monkeypatch):
    monkeypatch.setattr(watched_files, "_MOST_ELSEWHERE", 10)
    write_kit(pond.kit, {f"icons/i{n}.svg": "<svg/>" for n in range(30)})
    before = pond.open("pond")["looks"]
    write_kit(pond.kit, {"templates/pond/card.svg.j2": "<rect/>"})
    assert pond.send("GET", "/api/games/pond/stamps").json["looks"] != before
