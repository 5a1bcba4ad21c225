import pytest

from pnp.sources.new_kits.customize import customize
from pnp.web.start import own_folder
from referee.kit import Kit
from referee.kit.kit_files import SHIPPED
from tests.support.editor import problems
from tests.support.prints import write_kit
from tests.support.shipped import CARD_GAMES


def save(editor, game, rows=None):
    return editor.post(game["name"], "save", rows=game["rows"] if rows is None else rows, version=game["version"])


def test_the_first_save_makes_a_kit_and_spares_the_shipped_one(editor):
    shipped = (SHIPPED / "cards.csv").read_bytes()
    game = editor.open("bacttle")
    assert not editor.kit.exists()
    game["rows"][0]["name"] = "=Sunbather"
    assert save(editor, game).json["table"] == str(editor.kit / "cards.csv")
    saved = Kit(editor.kit).cards("bacttle")
    assert saved[0].name == "=Sunbather"
    assert saved[1:] == Kit().cards("bacttle")[1:]
    assert b",=Sunbather" not in (editor.kit / "cards.csv").read_bytes()
    assert (SHIPPED / "cards.csv").read_bytes() == shipped


def test_every_game_can_be_saved_into_one_table(editor):
    for name in CARD_GAMES:
        game = editor.open(name)
        assert not game["table"]
        game["rows"][-1]["name"] = "Changed"
        assert save(editor, game).status_code == 200
    for name in CARD_GAMES:
        *same, last = Kit(editor.kit).cards(name)
        assert (tuple(same), last.name) == (Kit().cards(name)[:-1], "Changed")
        assert editor.open(name)["table"]


def test_other_rows_columns_and_their_order_are_kept(pond):
    game = pond.open("pond")
    game["rows"][1]["text"] = "Hides; well."
    save(pond, game, [*game["rows"], {"name": "Heron", "qty": "3"}])
    assert (pond.kit / "cards.csv").read_text("utf-8-sig").splitlines() == [
        "Game;Name;Notes;Qty;Text",
        "pond;Frog;keep me;2;Jumps.",
        "lake;Pike;mine;1;Bites.",
        'pond;Newt;;1;"Hides; well."',
        "pond;Heron;;3;",
    ]


def test_a_renamed_card_keeps_its_id(pond):
    game = pond.open("pond")
    game["rows"][0]["name"] = "Toad"
    assert [(row["id"], row["name"]) for row in save(pond, game).json["rows"]] == [("frog", "Toad"), ("newt", "Newt")]


def test_a_workbook_stays_a_workbook(editor):
    customize(Kit(), "evolution", editor.kit, xlsx=True)
    game = editor.open("evolution")
    game["rows"][0]["qty"] = "9"
    assert save(editor, game).json["table"].endswith("cards.xlsx")
    assert Kit(editor.kit).cards("evolution")[0].qty == 9


def test_a_table_changed_meanwhile_is_not_overwritten(pond):
    game, table = pond.open("pond"), pond.kit / "cards.csv"
    theirs = table.read_bytes().replace(b"Jumps", b"Leaps")
    table.write_bytes(theirs)
    answer = save(pond, game)
    assert (answer.status_code, table.read_bytes()) == (409, theirs)
    assert "Nothing was overwritten" in problems(answer)


@pytest.mark.parametrize(("rows", "told"), [([], "at least one card"), ([{"fact": "Lost?"}], "has no name or text")])
def test_rows_that_would_not_read_back_are_refused(pond, rows, told):
    before = (pond.kit / "cards.csv").read_bytes()
    assert told in problems(save(pond, pond.open("pond"), rows))
    assert (pond.kit / "cards.csv").read_bytes() == before


def test_a_table_with_a_broken_row_is_not_opened(pond):
    (pond.kit / "cards.csv").write_text("game,name,text\npond,Frog,Jumps, swims, sings\n")
    assert "belongs to no column" in problems(pond.send("GET", "/api/games/pond"))


@pytest.mark.parametrize("inside", ["templates/bacttle", "boards"])
def test_no_kit_is_made_among_the_shipped_files(inside):
    assert not own_folder(Kit(), SHIPPED / inside).is_relative_to(SHIPPED / inside)
    assert not own_folder(Kit(SHIPPED / inside), SHIPPED).is_relative_to(SHIPPED / inside)


def test_a_game_that_is_based_on_another_is_edited_as_that_is(editor):
    write_kit(editor.kit, {"templates/wood/game.toml": 'based-on = "evolution"\ntitle = "Wood"'})
    game, base = editor.open("wood"), editor.open("evolution")
    assert (game["title"], game["refereed"]) == ("Wood", True)
    assert [game[key] for key in ("rows", "columns", "pictures", "languages")] == [
        base[key] for key in ("rows", "columns", "pictures", "languages")
    ]
    rows = [{**game["rows"][0], "name": "Acorns"}, *game["rows"][1:]]
    assert editor.post("wood", "save", rows=rows, version=game["version"]).status_code == 200
    assert [editor.open(name)["rows"][0]["name"] for name in ("wood", "evolution")] == [
        "Acorns",
        base["rows"][0]["name"],
    ]
