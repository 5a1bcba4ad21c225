"""A table is shown, corrected and previewed before it becomes a game."""

import io
import json

import openpyxl
import pytest
from PIL import Image

from referee.kit import Kit
from tests.support.editor import Editor, picture_file, problems
from tests.support.prints import build

POND = b"Name,Text,Home,Notes\nFrog,Jumps.,Reeds,secret\nNewt,Hides.,Weed,secret\n"


class Import:
    def __init__(self, editor, files):
        self.editor, self.id = editor, editor.upload("imports", files).json["id"]

    def step(self, name, **choices):
        return self.editor.send("POST", f"/api/imports/{self.id}/{name}", json=choices)

    def roles(self, **choices):
        return [column["role"] for column in self.step("table", **choices).json["columns"]]

    def printed(self, **choices):
        game = self.step("game", **choices).json["game"]
        return build(game, self.editor.kit.parent / "out", self.editor.kit)


def test_a_sheet_a_header_row_and_a_title_are_chosen(editor):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Text"])
    book.active.append(["Frog", "Jumps."])
    for row in ["Week 3"], ["key", "llave"], ["door", "puerta"]:
        (book["Words"] if "Words" in book else book.create_sheet("Words")).append(row)
    book.save(file)
    table = Import(editor, {"term.xlsx": file.getvalue()})
    view = table.step("table").json
    assert (view["sheet"], view["sheets"], view["header_row"], view["title"]) == (
        "Sheet",
        ["Sheet", "Words"],
        1,
        "term",
    )
    view = table.step("table", sheet="Words", header_row=2).json
    assert [(row["cells"][0], row["is_card"]) for row in view["rows"]] == [("Week 3", 0), ("key", 0), ("door", 1)]
    assert (view["sheet"], view["sheets"], editor.kit.exists()) == ("Words", ["Sheet", "Words"], False)
    printed = table.printed(sheet="Words", header_row=2, title="Spanish 🗝 week 3", size="mini")
    (front,) = printed.fronts()
    assert (printed.path.name, front["width"]) == ("spanish-week-3.pdf", 44.45)
    assert "puerta" in printed.text_of(front)


@pytest.mark.parametrize(
    ("chosen", "roles", "shows", "never"),
    [
        ({}, ["name", "text", "line", "left-out"], "Home: Reeds", "secret"),
        ({"notes": "line", "home": "left-out"}, ["name", "text", "left-out", "line"], "Notes: secret", "Reeds"),
        ({"home": "name"}, ["line", "text", "name", "left-out"], "Name: Frog", "Home"),
        ({"notes": "text"}, ["name", "text", "line", "text"], "Jumps. secret", "Notes"),
        ({"text": "left-out", "home": "kind"}, ["name", "left-out", "kind", "left-out"], "Reeds", "Jumps"),
        ({"text": "back"}, ["name", "back", "line", "left-out"], "Frog", "Jumps"),
    ],
)
def test_one_columns_role_changes_and_the_others_stay(editor, chosen, roles, shows, never):
    table = Import(editor, {"pond.csv": POND})
    assert table.roles(roles=chosen) == roles
    printed = table.printed(roles=chosen)
    front = printed.text_of(printed.fronts()[0])
    assert (shows in front, never in front, printed.warnings) == (True, False, [])


def test_columns_with_any_headings_become_a_quiz(editor):
    table = Import(editor, {"q.csv": b"Name,Uno,Dos,Buena\nWhich flies?,Eel,Bat,Bat\nWhich swims?,Eel,Owl,Eel\n"})
    refused = table.step("table", layout="quiz").json
    assert (refused["can_make"], len(refused["columns"])) == (False, 4)
    assert "“Quiz choice”" in refused["faults"][0]["remedy"]
    printed = table.printed(roles={"uno": "choice", "dos": "choice", "buena": "text"})
    assert printed.text_of(printed.backs(id="which-flies")[0]).endswith("B Bat")


def test_a_sort_goes_by_the_chosen_column(editor):
    rows = "".join(f"{name},{'AB'[at % 2]}x,{'CD'[at // 3]}y\n" for at, name in enumerate("uvwxyz"))
    table = Import(editor, {"s.csv": f"Name,One,Two\n{rows}".encode()})
    assert table.roles(layout="sort")[1] == "kind"
    assert table.roles(layout="sort", roles={"two": "kind"}) == ["name", "line", "kind"]


def test_a_sample_shows_the_pictures_that_came_and_the_others_are_asked_for(editor):
    rows = b"Name,Picture\nFrog,C:\\pond\\Frog.png @ 50% 50%\nNewt,newt.png\n"
    table = Import(editor, {"pond.csv": rows, "frog.png": picture_file("red")})
    assert table.step("table").json["missing"] == ["newt.png"]
    sample = table.step("sample").json
    image = Image.open(io.BytesIO(editor.send("GET", sample["pictures"][0]).data)).convert("RGB")
    assert (image.getpixel((image.width // 2, image.height // 2)), sample["faults"]) == ((255, 0, 0), [])
    table.step("game")
    assert Kit(editor.kit).cards("pond")[0].cells["art"] == "frog.png @ 50% 50%"


def test_pictures_alone_make_a_card_each(editor):
    printed = Import(editor, {"Tree_frog.png": picture_file("red"), "Newt.jpg": picture_file("blue", "JPEG")}).printed()
    assert [printed.text_of(front) for front in printed.fronts()] == ["Tree frog", "Newt"]


def test_warnings_name_controls_and_outlast_a_restart_until_they_are_put_away(editor, tmp_path):
    table = Import(editor, {"words.csv": b"key,llave\ndoor,puerta\nwall,pared\n"})
    assert "--" not in json.dumps(table.step("table").json)
    table.step("game")
    restarted, address = Editor(tmp_path), "/api/games/words/import-notes"
    (warning,) = restarted.send("GET", address).json["warnings"]
    assert (warning["where"], "set “Row of headings” to None" in warning["remedy"]) == ("words.csv, row 1", True)
    next(tmp_path.rglob(".import.json")).write_text('{"file": "a", "warnings": [{"problem": NaN, "remedy": 1e999}]}')
    assert restarted.send("GET", address).json["warnings"] == [{"problem": "NaN", "remedy": "1e999"}]
    restarted.send("DELETE", address)
    assert restarted.send("GET", address).json["warnings"] == []
    assert Import(editor, {"words.csv": b"a"}).id != table.id
    assert restarted.send("POST", f"/api/imports/{table.id}/table", json={}).status_code == 410


@pytest.mark.parametrize(
    "choices",
    [{"roles": {"name": "x"}}, {"roles": []}, {"header_row": -1}, {"size": "huge"}, {"layout": "x"}, {"header_row": 9}],
)
def test_wrong_choices_make_nothing(editor, choices):
    answer = Import(editor, {"pond.csv": POND}).step("game", **choices)
    assert (answer.status_code in (400, 422), "--" in problems(answer), editor.kit.exists()) == (True, False, False)


def test_every_picture_that_cannot_be_used_is_named_at_once_and_left_out(editor):
    rows = b"Name,Picture\nFrog,frog.png\nNewt,newt.svg\nToad,toad.png\n"
    bad = {"newt.svg": b"<svg", "toad.png": b"?", "spare.png": b"??"}
    table = Import(editor, {"pond.csv": rows, "frog.png": picture_file("red"), **bad})
    view = table.step("table").json
    newt, toad, spare = map(json.dumps, view["faults"])
    assert all(word in newt for word in ("Newt", "newt.svg", "left out"))
    assert all(word in toad for word in ("Toad", "toad.png", "left out"))
    assert all(word in spare for word in ("spare.png", "cannot be used"))
    assert (view["can_make"], view["missing"]) == (True, [])
    assert len(table.printed().fronts()) == 3
    assert [row["art"] for row in editor.open("pond")["rows"]] == ["frog.png", "", ""]


@pytest.mark.parametrize(
    ("file", "text", "rows"),
    [
        (
            "quiz.md",
            "| Question | Options | Answer |\n|---|---|---|\n| Wet? | A) Ice<br>B) Rain | B |\n",
            [["", "Question", "Option A", "Option B", "Answer"], ["", "Wet?", "Ice", "Rain", "B"]],
        ),
        ("class.csv", "Surname,Forename,Job\nLi,Mei,Pens\n", [["Name", "", "Job"], ["Mei Li", "", "Pens"]]),
    ],
)
def test_columns_that_were_divided_or_joined_are_shown_under_their_own_headings(editor, file, text, rows):
    view = Import(editor, {file: text.encode()}).step("table").json
    assert [row["cells"] for row in view["rows"]] == rows


def test_a_role_for_one_of_the_files_own_columns_keeps_them_apart(editor):
    table = Import(editor, {"class.csv": b"Surname,Forename,Job\nLi,Mei,Pens\n"})
    assert table.roles(roles={"forename": "name", "surname": "left-out"})[:2] == ["left-out", "name"]


def test_a_list_that_is_not_to_be_printed_is_no_group_of_a_sort(editor):
    table = Import(editor, {"states.csv": b"Solid,Liquid,Gas\nIce,Milk,Steam\nSand,Honey,Neon\nWood,Oil,Air\n"})
    printed = table.printed(layout="sort", roles={"liquid": "left-out"})
    cards = " ".join(map(printed.text_of, printed.fronts()))
    assert "Neon" in cards and "Milk" not in cards and "Liquid" not in cards
