import os
import subprocess
import sys

import pytest

from referee.base.faults import FaultError
from referee.kit import Kit, open_kit, space_name, space_position
from tests.support.workbooks import ods, xlsx


@pytest.fixture
def kit_of(tmp_path):
    def make(files):
        folder = tmp_path / "kit"
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return open_kit(folder)

    return make


ROWS = [["game", "deck", "name", "qty"], ["BACTTLE", "Bacterial", "Big Spore", 2]]
TABLES = {
    "cards.csv": "game,deck,name,qty\nBACTTLE,Bacterial,Big Spore,2.0\n",
    "Cards.XLSX": xlsx({"S": ROWS}),
    "cards.ods": ods(ROWS),
}


@pytest.mark.parametrize("file", TABLES)
def test_a_games_cards_come_wholly_from_the_kit_and_other_games_from_the_shipped_table(kit_of, file):
    kit = kit_of({file: TABLES[file]})
    [card] = kit.cards("bacttle")
    assert (card.deck, card.id, card.qty, card.file, card.row) == ("bacterial", "big-spore", 2, file, 2)
    assert kit.cards("evolution") == Kit().cards("evolution") != ()


def test_two_tables_are_a_fault(kit_of):
    with pytest.raises(FaultError, match=r"both cards\.csv and Cards\.XLSX"):
        kit_of(TABLES).cards("bacttle")


def test_rule_columns_forgive_case_commas_and_names(kit_of):
    table = "game,name,kind,symbols,excludes,value\n"
    table += 'Micro Combat,Thick Wall, Trait ,"Heat, cold;UV",,3.0\n,B,,,"Thick wall, b",\n'
    first, second = kit_of({"cards.csv": table}).cards("micro-combat")
    assert (first.kind, first.symbols, first.value, first.cells["value"]) == ("trait", ("heat", "cold", "uv"), "3", "3")
    assert second.excludes == ("thick-wall", "b")


def test_all_readable_cards_come_with_all_faults(kit_of):
    rows = [
        "bacttle,a,x,A,lots",
        "bacttle,b,X,B,1",
        "bacttle,,,X,1",
        "evolution,a,e,E,-1",
        "bactle,a,t,T,1",
        "bacttle,,,,9",
    ]
    cards, faults = kit_of({"cards.csv": "\n".join(["game,deck,id,name,Qty", *rows])}).read_cards("bacttle")
    assert [card.id for card in cards] == ["x", "x-2", "x-3"]
    assert sorted((f.place.row, f.place.column, f.warning) for f in faults) == [
        (2, "Qty", False),
        (3, "id", False),
        (4, "deck", False),
        (6, "game", True),
        (7, "", True),
    ]


@pytest.mark.parametrize("qty", ["-1", "1.5", "1.000", "1,000", "two", "10001", "9" * 5000, "²"])
def test_a_doubtful_quantity_is_never_guessed(kit_of, qty):
    with pytest.raises(FaultError, match='row 2, card "A", column qty'):
        kit_of({"cards.csv": f"game;name;qty\ng;A;{qty}\n"}).cards("g")


def test_a_table_without_a_game_column_belongs_to_the_game_that_it_fits(kit_of):
    kit = kit_of({"cards.csv": "deck,name\nmutation,Mine\n"})
    assert [card.id for card in kit.cards("evolution")] == ["mine"]
    assert kit.cards("bacttle") == Kit().cards("bacttle")
    with pytest.raises(FaultError, match="which game"):
        kit_of({"cards.csv": "name\nMine\n"}).cards("bacttle")
    assert len(kit_of({"templates/ponds/game.toml": ""}).cards("ponds")) == 1


def test_the_current_folder_is_a_kit_only_if_its_table_is_a_kits(kit_of, monkeypatch):
    folder = kit_of({"cards.csv": "question,answer\n2+2,4\n", "cards.ods": ods([["name"], ["A"]])}).folder
    monkeypatch.chdir(folder)
    assert open_kit().folder is None
    kit_of({"cards.csv": TABLES["cards.csv"]})
    assert open_kit().folder == folder


def test_a_missing_kit_is_a_fault(tmp_path):
    with pytest.raises(FaultError, match="no such folder"):
        open_kit(tmp_path / "nowhere")


def test_a_change_on_disk_is_seen_at_once(kit_of):
    kit = kit_of({"cards.csv": "game,name\ng,A\n"})
    assert kit.cards("g")[0].name == "A"
    kit_of({"cards.csv": "game,name\ng,B\n"})
    assert kit.cards("g")[0].name == "B"


@pytest.mark.parametrize("name", ["../x", "art/../../x", "..\\x", "/x", "C:\\x", "C:x", "\\\\host\\x", ".. /x", "a\0"])
def test_no_path_leads_out_of_the_kit(kit_of, name):
    kit = kit_of({"art/a.svg": "a"})
    for read in (kit.find, kit.names_in, kit.read_bytes, kit.read_text, kit.table):
        with pytest.raises(FaultError, match="outside the kit"):
            read(name)


def test_paths_inside_the_kit_may_be_spelt_in_any_systems_way(kit_of):
    kit = kit_of({"art/cafe\u0301.svg": "a"})
    assert kit.read_text("art\\café.svg") == kit.read_text("./boards/../art/café.svg") == "a"
    assert kit.find("art") is kit.find("x" * 5000) is kit.find("pyproject.toml") is None


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_must_stay_inside_and_pipes_are_not_opened(kit_of, tmp_path):
    kit = kit_of({"art/a.svg": "a"})
    (tmp_path / "private.csv").write_text("game,name\ng,Private\n")
    (kit.folder / "cards.csv").symlink_to(tmp_path / "private.csv")
    (kit.folder / "up").symlink_to(tmp_path)
    (kit.folder / "pictures").symlink_to("art")
    (kit.folder / "loop").symlink_to("loop")
    os.mkfifo(kit.folder / "pipe")
    assert kit.read_text("pictures/a.svg") == "a"
    assert kit.find("loop") is None
    for read, name in ((kit.cards, "g"), (kit.find, "up/private.csv"), (kit.names_in, "up"), (kit.read_bytes, "pipe")):
        with pytest.raises(FaultError, match=r"outside the kit|pipe or a device"):
            read(name)


BOARDS = [
    ("csv", ",,\n,.,Shelter\n1,,.\n,,\n"),
    ("csv", "\r\n; . ;SHELTER;;\r\n1.0;;.".encode("utf-16")),
    ("xlsx", xlsx({"S": [[], [None, ".", "shelter"], [1, None, "."]]})),
    ("ods", ods([[], ["", ".", "shelter"], [1, "", "."]])),
]


@pytest.mark.parametrize(("ending", "data"), BOARDS, ids=["commas", "semicolons", "xlsx", "ods"])
def test_a_boards_spaces_are_named_like_their_cells(kit_of, ending, data):
    board = kit_of({f"boards/bacttle.{ending}": data}).board("bacttle")
    assert (board.columns, board.rows, board.spaces) == (3, 3, {"b2": ".", "c2": "shelter", "a3": "1", "c3": "."})


@pytest.mark.parametrize(
    ("text", "words"), [(",,\n", "no spaces"), (".\n" * 101, "limit is 100"), (".,#REF!", "#REF!")]
)
def test_a_bad_board_is_explained(kit_of, text, words):
    with pytest.raises(FaultError, match=words):
        kit_of({"boards/b.csv": text}).board("b")


def test_a_title_above_a_board_is_not_taken_for_a_space(kit_of):
    with pytest.raises(FaultError, match='row 1: "Our pond" looks like a title'):
        kit_of({"boards/b.csv": "Our pond\n\n.,.\n.,.\n"}).board("b")


def test_space_names_round_trip():
    assert [space_name(*at) for at in ((0, 0), (25, 9), (26, 0))] == ["a1", "z10", "aa1"]
    assert (space_position("aa1"), space_position("a0")) == ((26, 0), None)


def test_a_table_among_the_boards_is_read_with_the_same_care(kit_of):
    table = kit_of({"boards/evolution.csv": "My spinner;v2\n Kind ;SHARE\npositive;3\n"}).table("boards/evolution.csv")
    assert [(row.number, row.cells) for row in table.rows] == [(3, {"kind": "positive", "share": "3"})]


def test_settings_survive_a_word_processor(kit_of):
    text = 'title\xa0= “Ana’s café”\r\ntags = [‘a’, “b”]\r\nnote = "say, “hi”, twice"\r\n'
    settings = kit_of({"game.toml": text.encode("cp1252")}).toml("game.toml")
    assert settings == {"title": "Ana’s café", "tags": ["a", "b"], "note": "say, “hi”, twice"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("title = Ponds", "straight quotes"),
        ('title = "Ponds', "no closing quotation mark"),
        ("a = 2", "given twice"),
        ('art = "art\\pond.png"', "forward slashes"),
        ("title: Ponds", "no equals sign"),
        ("size = [1 2]", "lacks a comma"),
    ],
)
def test_a_slip_in_the_settings_gets_its_line_and_remedy(kit_of, line, words):
    with pytest.raises(FaultError, match=rf"game\.toml, line 2: .*{words}"):
        kit_of({"game.toml": f"a = 1\n{line}\nb = 1\n"}).toml("game.toml")


def test_reading_the_shipped_cards_imports_nothing_heavy():
    code = "import sys; from referee.kit import Kit; Kit().cards('bacttle'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "referee.kit" in modules
    assert not {"openpyxl", "python_calamine", "charset_normalizer"} & set(modules)


TWO_DECKS = "game,deck,name,qty\ntally,red,Ant,2\ntally,blue,Bee,3\ntally,blue,Cod,\n"


@pytest.mark.parametrize("table", [TWO_DECKS, TWO_DECKS.replace("red", "blue")])
@pytest.mark.parametrize("last", [",,Total,5", "tally,,Total cards:,6"])
def test_a_total_under_the_cards_is_left_out_with_a_warning(kit_of, table, last):
    cards, [fault] = kit_of({"cards.csv": table + last}).read_cards("tally")
    assert [card.id for card in cards] == ["ant", "bee", "cod"]
    assert (fault.place.row, fault.warning, "table's total" in fault.problem) == (5, True, True)


def test_a_total_that_is_out_of_date_is_to_be_deleted_and_a_card_may_be_called_sum(kit_of):
    [fault] = kit_of({"cards.csv": TWO_DECKS + ",,Total,9"}).read_cards("tally")[1]
    assert fault.remedy == "Write one of: blue, red. If the row is no card, such as a total, delete it."
    assert kit_of({"cards.csv": TWO_DECKS + ",red,Sum,5"}).cards("tally")[-1].id == "sum"
