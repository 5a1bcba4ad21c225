"""Another layout for a game that came from a table."""

import pytest
from pypdf import PdfReader

import pnp
from referee.kit import Kit
from tests.support.editor import problems
from tests.support.prints import build

ZOO = b"Name,Text,Kind,Legs,Name_fr\nOwl,Hoots,bird,2,Hibou\nFox,Barks,mammal,4,Renard\nBee,Hums,insect,6,Abeille\n"


def change(editor, layout, meanwhile=lambda: None, **roles):
    table = editor.send("GET", "/api/games/zoo/table").json
    key = editor.upload("imports", {"zoo.csv": table["text"].encode()}).json["id"]
    meanwhile()
    choices = {**table["choices"], "layout": layout, "roles": table["choices"]["roles"] | roles}
    return editor.send("POST", f"/api/imports/{key}/game", json=choices)


def cells(editor):
    return [{key: text for key, text in row.items() if text} for row in editor.open("zoo")["rows"]]


def test_a_game_goes_to_another_layout_and_back_with_all_that_it_had(editor, tmp_path):
    editor.upload("games", {"zoo.csv": ZOO}, layout="cards")
    file = editor.kit / "templates/zoo/game.toml"
    file.write_text('tagline = "Mine" # my note\n' + file.read_text("utf-8"), "utf-8")
    before = cells(editor), editor.open("zoo")["labels"]
    assert change(editor, "bingo").json["game"] == "zoo"
    assert "Bingo needs 9" in problems(editor.post("zoo", "plan", rows=cells(editor)))
    assert change(editor, "cards").status_code == 200
    assert (cells(editor), editor.open("zoo")["labels"]) == before
    assert 'tagline = "Mine" # my note' in file.read_text("utf-8")
    assert change(editor, "flashcards").status_code == 200
    printed = build("zoo", tmp_path / "out", editor.kit)
    assert "Hoots" in printed.text_of(printed.backs(id="owl")[0])


def test_a_change_that_would_lose_rows_or_newer_edits_is_refused(editor):
    def edit():
        game = editor.open("zoo")
        editor.post("zoo", "save", rows=game["rows"][::-1], version=game["version"])

    editor.upload("games", {"zoo.csv": ZOO}, layout="cards")
    before = cells(editor)
    assert "would not keep each of these rows" in problems(change(editor, "blank"))
    assert "have been changed since" in problems(change(editor, "pairs", edit))
    assert cells(editor) == before[::-1]
    assert "no layout to change" in problems(editor.send("GET", "/api/games/bacttle/table"))


def restore_newest(editor):
    listed = editor.send("GET", "/api/games/zoo/earlier").json
    editor.post("zoo", "restore", name=listed["tables"][0]["name"], version=listed["version"])
    return listed["tables"][0]["differences"]


def test_history_brings_back_the_layout_that_the_rows_were_for(editor):
    editor.upload("games", {"zoo.csv": ZOO}, layout="bingo")
    file = editor.kit / "templates/zoo/game.toml"
    bingo = cells(editor), Kit(editor.kit).settings("zoo")
    change(editor, "sort")
    sort = cells(editor), Kit(editor.kit).settings("zoo")
    file.write_text('tagline = "Mine"\n' + file.read_text("utf-8"), "utf-8")
    for rows, settings in (bingo, sort):
        assert restore_newest(editor)[0].endswith(f"go back to {settings['table-layout']}.")
        assert (cells(editor), Kit(editor.kit).settings("zoo")) == (rows, {**settings, "tagline": "Mine"})


def test_history_keeps_a_layout_that_uses_the_same_columns(editor):
    editor.upload("games", {"zoo.csv": b"Word,Meaning\nOwl,Hoots\nFox,Barks\nBee,Hums\n"}, layout="pairs")
    game = editor.open("zoo")
    editor.post("zoo", "save", rows=game["rows"][:2], version=game["version"])
    change(editor, "dominoes")
    assert restore_newest(editor) == ["Bee comes back."]
    assert (len(cells(editor)), Kit(editor.kit).settings("zoo")["table-layout"]) == (3, "dominoes")


@pytest.mark.parametrize("layout", ["flashcards", "sort", "bingo", "cards"])
@pytest.mark.parametrize("headings", ["Word,Meaning", "English,French", "Number,Note", "Answer,Question"])
def test_the_teachers_own_headings_are_shown_and_change_nothing(editor, headings, layout):
    editor.upload("games", {"zoo.csv": b"Word,Meaning\nOwl,Hibou\nFox,Renard\nBee,Abeille\n"}, layout="pairs")
    file, (name, text) = editor.kit / "templates/zoo/game.toml", headings.split(",")
    file.write_text(file.read_text("utf-8").replace('"Word"', f'"{name}"').replace('"Meaning"', f'"{text}"'), "utf-8")
    before = cells(editor), editor.open("zoo")["labels"]
    assert headings in editor.send("GET", "/api/games/zoo/table").json["text"]
    assert change(editor, layout).status_code == 200
    assert (cells(editor), editor.open("zoo")["labels"]) == before


def test_history_brings_back_the_headings_of_columns_that_changed_places(editor):
    editor.upload("games", {"zoo.csv": b"Word,Meaning\nOwl,Hoots\nFox,Barks\nBee,Hums\n"}, layout="pairs")
    before = cells(editor), editor.open("zoo")["labels"]
    change(editor, "pairs", word="text", meaning="name")
    assert (cells(editor)[0]["name"], editor.open("zoo")["labels"]["name"]) == ("Hoots", "Meaning")
    restore_newest(editor)
    assert (cells(editor), editor.open("zoo")["labels"]) == before


@pytest.mark.parametrize("heading", ["Legs", "Kind", "Type"])
def test_a_column_that_was_made_a_line_stays_one_under_its_own_heading(editor, heading):
    table = f"Name,Text,{heading}\nOwl,Hoots,two\nFox,Barks,four\nHen,Clucks,two\nCat,Purrs,four\n"
    editor.upload("games", {"zoo.csv": table.encode()}, layout="sort")
    assert cells(editor)[0]["kind"] == "two"
    change(editor, "cards", **{heading.lower(): "line"})
    as_a_line = cells(editor), editor.open("zoo")["labels"]
    assert ("kind" in as_a_line[0][0], heading in as_a_line[1].values()) == (False, True)
    change(editor, "cards")
    assert (cells(editor), editor.open("zoo")["labels"]) == as_a_line


def test_dates_that_are_chosen_as_a_timelines_text_are_told_of(editor, tmp_path):
    editor.upload("games", {"zoo.csv": b"Word,Meaning\nArmada,1588\nHastings,1066\nWaterloo,1815\n"}, layout="pairs")
    table = editor.send("GET", "/api/games/zoo/table").json
    key = editor.upload("imports", {"zoo.csv": table["text"].encode()}).json["id"]
    chosen = {**table["choices"], "layout": "sort", "inherits_roles": False}
    shown = editor.send("POST", f"/api/imports/{key}/table", json=chosen).text
    assert "These dates print on the cards" in shown
    assert "--value-column" not in shown
    assert change(editor, "sort", meaning="value").status_code == 200
    assert "1 Hastings 1066 2 Armada" in build("zoo", tmp_path / "out", editor.kit).text


@pytest.mark.parametrize("through", [["sort"], ["sort", "dominoes", "sort"]])
@pytest.mark.parametrize(
    "table",
    [
        b"Event,Year\nMagna Carta,1215\nHastings,1066\nBlack Death,1348\nBosworth,1485\n",
        b"Year,Event\n1215,Magna Carta\n1066,Hastings\n1348,Black Death\n1485,Bosworth\n",
        b"Item,State\nIce,Solid\nMilk,Liquid\nSteam,Gas\nSand,Solid\nOil,Liquid\nAir,Gas\n",
    ],
)
def test_a_game_that_is_changed_into_a_sort_goes_by_its_answers(editor, table, through):
    editor.upload("games", {"zoo.csv": table}, layout="flashcards")
    for layout in through:
        assert change(editor, layout).status_code == 200
    editor.upload("games", {"fresh.csv": table}, layout="sort")
    changed, fresh = (
        [sorted(filter(lambda cell: cell[1] and cell[0] != "id", row.items())) for row in editor.open(game)["rows"]]
        for game in ("zoo", "fresh")
    )
    assert changed == fresh


def test_a_column_that_was_not_printed_comes_back_with_its_heading_and_place(editor):
    table = b"Speed (km/h),Animal,Mass,Sleep lowest wins,Age\n80,Lion,190,14,9\n50,Fox,6,10,3\n60,Owl,1,12,8\n"
    editor.upload("games", {"zoo.csv": table}, layout="stats")
    before = editor.open("zoo")
    assert [heading for _, heading in before["pasted_order"]] == table.decode().split("\n")[0].split(",")
    for role in ("left-out", "line"):
        assert change(editor, "stats", **{"speed_km/h": role, "sleep_lowest_wins": role}).status_code == 200
    after = editor.open("zoo")
    assert (after["labels"], after["pasted_order"]) == (before["labels"], before["pasted_order"])


def test_a_quiz_keeps_its_letters_when_a_choice_is_not_printed(editor, tmp_path):
    table = b"Question,A,B,C,Answer\nGas?,Tin,Argon,Gold,B\nLiquid?,Zinc,Lead,Mercury,C\n"
    editor.upload("games", {"zoo.csv": table}, layout="quiz")
    assert change(editor, "quiz", b="left-out").status_code == 200
    made = pnp.build("zoo", kit=editor.kit, out=tmp_path / "out", part="key")
    assert [each.place.row for each in made.warnings if "none of this row's choices" in each.problem] == [2]
    key = " ".join(PdfReader(made.pdf).pages[0].extract_text().split())
    assert ("C Mercury" in key, "Gold" in key) == (True, False)


def test_the_order_for_pasting_has_a_place_for_an_empty_column(editor):
    editor.upload("games", {"zoo.csv": b"Answer,,Question\n4,,Two twos\n9,,Three threes\n"}, layout="flashcards")
    assert editor.open("zoo")["pasted_order"] == [["text", "Answer"], ["", ""], ["name", "Question"]]
