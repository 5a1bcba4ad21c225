import re

import pytest

from pnp.model.options import TableOptions
from pnp.sources.table_game import table_game
from referee.base.faults import FaultError
from referee.kit import Kit
from tests.support.workbooks import xlsx


def taken(table):
    """The header that the summary gives for each role."""
    return {role: header for header, role in re.findall(r'"([^"]+)" as the (\w+)', table.summary)}


@pytest.fixture
def read(tmp_path):
    def read(data, **options):
        path = tmp_path / "pond.csv"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return table_game(path.read_bytes(), path.name, TableOptions(**{"layout": "cards", **options}), Kit())

    return read


@pytest.mark.parametrize(
    "header",
    [
        "Card Name;Rules text;@count;Type;Cost;Image file",
        "Nom de la carte;Texte;Quantité;Catégorie;Coût;Illustration",
        "Titel;Beschreibung;Anzahl;Art;Kosten;Bild",
        "TITULO;Descripción;Cantidad;Tipo;Valor;Imagen",
        "Nazwa;Opis;Ilość;Rodzaj;Koszt;Obrazek",
        "Название;Описание;Кол-во;Тип;Цена;Картинка",
    ],
)
def test_columns_are_found_under_their_usual_names(read, header):
    table = read(f"{header}\nFrog;Hops away;3;Animal;5;frog.png\n")
    [card] = table.cards
    assert (card.deck, card.id, card.qty, card.name, card.kind, card.value) == (
        "cards",
        "frog",
        3,
        "Frog",
        "animal",
        "5",
    )
    assert [card.cells[role] for role in ("text", "kind", "art", "fact")] == ["Hops away", "Animal", "frog.png", ""]
    assert list(taken(table).values()) == header.split(";")
    assert card.place("text").column == header.split(";")[1]


def test_the_summary_says_what_was_taken_and_left_out(read):
    table = read("Title,Copies,Count,Notes,Empty\nFrog,2,x,ask about this one,\n")
    told = 'Took "Title" as the name, "Copies" as the quantity and "Count" as a labelled line. Left out "Notes".'
    assert table.summary == f"{told} To print such a column, give it another heading. Made as cards."
    assert table.cards[0].cells["notes"] == "ask about this one"


@pytest.mark.parametrize("header", ["number", "No.", "#", "Nombre", "Legs"])
def test_a_number_column_is_never_guessed_to_be_a_quantity(read, header):
    table = read(f"{header},Nom\n500,Frog\n")
    assert [(card.name, card.qty) for card in table.cards] == [("Frog", 1)]
    assert "--qty-column" in table.summary


def test_options_overrule_the_headers(read):
    text = "name,count,Latin,n\nFrog,many,Rana,2\n"
    assert '--qty-column ""' in read(text).faults[0].remedy
    assert read(text, qty_column="").faults == ()
    [card] = read(text, name_column="latin", text_column="A", qty_column="n").cards
    assert (card.name, card.cells["text"], card.qty) == ("Rana", "Frog", 2)
    with pytest.raises(FaultError, match='Did you mean "Latin"'):
        read(text, name_column="Latim")


def test_unknown_headers_go_by_the_look_of_the_cells(read):
    table = read("Habit,Creature,Snap\nHops away from any heron that comes near,Frog,frog.jpg\n")
    assert taken(table) == {"name": "Creature", "text": "Habit", "picture": "Snap"}
    assert "--no-header" in table.summary


def test_a_table_without_a_header_loses_no_card(read):
    assert [card.name for card in read("Frog,Hops,4\nNewt,Swims,4\n").cards] == ["Frog", "Newt"]
    table = read("Frog,Hops\nNewt,Swims\n", no_header=True)
    assert (len(table.cards), taken(table)) == (2, {"name": "A", "text": "B"})


def test_quantities_and_their_faults(read):
    table = read("name,Copies\nA,\nB,0\nC,2.0\nD,x3\nE,some\nF,-2\n")
    assert [card.qty for card in table.cards[:4]] == [1, 0, 2, 3]
    assert [str(fault.place) for fault in table.faults] == [
        'pond.csv, row 6, card "E", column Copies',
        'pond.csv, row 7, card "F", column Copies',
    ]


def test_ids_are_unique_and_a_total_is_no_card(read):
    table = read("name,text,qty\n*Café*,,1\nCafe,,1\n,Only text,1\nЖаба,,1\nTotal,,4\n")
    assert [card.id for card in table.cards] == ["cafe", "cafe-2", "row-4", "жаба"]
    assert [(fault.place.row, fault.warning) for fault in table.faults] == [(6, True)]


def test_faults_in_columns_that_are_left_out_do_not_matter(read):
    assert read("name,sum,x,x\nFrog,#REF!,1,2\n", name_column="name").faults == ()
    assert "same heading" in read("name,text,text\nFrog,a,b\n").faults[0].problem
    assert read("name,text,text\nFrog,a,b\n", text_column="C").faults == ()


def test_sheets_and_encodings_can_be_named(read):
    data = xlsx({"Intro": [["Hello"]], "Pond": [["name"], ["Frog"]], "Sea": [["name"], ["Crab"]]})
    assert 'Read the sheet "Pond", not Intro and Sea' in read(data).summary
    assert read(data, sheet="sea").cards[0].name == read(data, sheet="3").cards[0].name == "Crab"
    with pytest.raises(FaultError, match="Its sheets are: Intro, Pond, Sea"):
        read(data, sheet="Lake")
    assert read("name\nčaj\n".encode("cp852"), encoding="cp852").cards[0].name == "čaj"


@pytest.mark.parametrize(
    ("text", "words"), [("", "no cards"), ("name,text\n", "no cards"), ("id,notes\n1,2\n", "--name-")]
)
def test_a_table_with_nothing_to_print_is_explained(read, text, words):
    with pytest.raises(FaultError, match=words):
        read(text)
