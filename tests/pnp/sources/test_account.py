"""Every filled cell of a table is printed, or the user is told that it is not."""

import csv
import io
import random

import pytest

import pnp
from pnp.model.options import TableOptions
from pnp.sources.source import open_source
from tests.support.editor import Editor
from tests.support.kits import build_demo, build_table, demo_kit, picture
from tests.support.prints import build, write_kit


def first_card(printed):
    return printed.text_of(printed.fronts()[0])


def test_a_column_with_no_role_prints_as_a_labelled_line(tmp_path):
    printed = build_table(tmp_path, "Name,Text,Habitat,Diet\nFrog,Hops,Ponds,Flies\nNewt,Swims,,Worms\n")
    assert list(map(printed.text_of, printed.fronts())) == [
        "Frog Hops Habitat: Ponds Diet: Flies",
        "Newt Swims Diet: Worms",
    ]
    assert printed.warnings == []


@pytest.mark.parametrize(
    ("table", "options", "shown"),
    [
        ("Name,Text,ID,Notes,Tags\nFrog,Hops,f1,ask Sam,pond\n", {}, "Frog Hops"),
        ("Name,Text,Habitat\nFrog,Lives in {Habitat},ponds\n", {}, "Frog Lives in ponds"),
        ("Name,Text,Name_fr\nFrog,Hops,Grenouille\n", {}, "Frog Hops"),
        ("Name,Diet,Habitat\nFrog,Flies,Ponds\n", {"text_column": "Diet"}, "Frog Flies"),
        ("Name,Diet,Habitat\nFrog,Flies,Ponds\n", {"text_column": ["Habitat", "B"]}, "Frog Ponds Flies"),
        ("Name,Text,Cost\nFrog,Hops,3\n", {"value_column": ""}, "Frog Hops"),
    ],
)
def test_a_column_with_another_use_is_no_line_and_no_warning(tmp_path, table, options, shown):
    printed = build_table(tmp_path, table, TableOptions(**options))
    assert (first_card(printed), printed.warnings) == (shown, [])


@pytest.mark.parametrize("cell", ["wet " * 600, "\U0010fffd", "#DIV/0!"], ids=["long", "no font", "formula"])
def test_a_line_that_cannot_print_is_a_warning_at_its_cell(tmp_path, cell):
    printed = build_table(tmp_path, f"Name,Text,Habitat,Diet\nFrog,Hops,{cell},Flies\n")
    [warning] = printed.warnings
    assert (warning.place.row, warning.place.column, "left off the card" in warning.problem) == (2, "Habitat", True)
    assert first_card(printed) == "Frog Hops Diet: Flies"
    assert pnp.check(tmp_path / "deck.csv") == [warning]


def test_a_named_back_column_prints_behind_its_card_or_else_on_it(tmp_path):
    table, options = "Name,Text,Secret\nFrog,Hops,Croaks\n", TableOptions(back_column="Secret")
    printed = build_table(tmp_path, table, options)
    assert (first_card(printed), printed.text_of(printed.backs()[0])) == ("Frog Hops", "Croaks")
    assert first_card(build_table(tmp_path, table, options, backs="none")) == "Frog Hops Secret: Croaks"


def test_a_second_picture_with_no_place_is_told(tmp_path):
    write_kit(tmp_path, {"a.png": picture("red"), "b.png": picture("blue")})
    [warning] = build_table(tmp_path, "Name,Picture,Map\nFrog,a.png,b.png\n").warnings
    assert (warning.place.column, warning.code) == ("Map", "unprinted-cell")


def test_a_kits_column_that_no_template_reads_is_told_everywhere(tmp_path):
    cards = "game,name,text,Latin name,Notes\ndemo,Frog,Hops,Rana,mine\ndemo,Newt,Swims,Triturus,\n"
    [warning] = build_demo(tmp_path, cards=cards).warnings
    assert (warning.place.column, warning.problem) == (
        "Latin name",
        'This column is not printed for "Frog" and "Newt".',
    )
    assert pnp.check("demo", kit=tmp_path / "kit") == [warning]
    editor = Editor(tmp_path)
    (tmp_path / "kit").rename(editor.kit)
    faults = editor.post("demo", "gallery", rows=editor.open("demo")["rows"]).json["faults"]
    assert [fault["problem"] for fault in faults] == [warning.problem]


def test_a_kits_column_that_a_page_prints_or_a_face_draws_with_is_not(tmp_path):
    page = {"templates/demo/key.md.j2": "{% for card in cards() %}{{ card.answer }}{% endfor %}"}
    front, part = '<rect width="9" height="9" fill="{{ card.shade }}"/>', '[[part]]\nname = "key"\nkind = "booklet"'
    assert pnp.check("demo", kit=demo_kit(tmp_path, front, "name,shade,answer\nA,red,yes\n", part, files=page)) == []


HEADERS = "Name,Term,Question,Front,Text,Definition,Answer,Back,Type,Cost,Fact,"
HEADERS += "Habitat,Example,Notes,Tags,Legs,Option A,Option B"


def generated_table(chance):
    """Each filled cell holds a word or a number that no other has."""
    headers = chance.sample(HEADERS.split(","), chance.randint(1, 7))
    numbers = iter(range(1000, 9999))
    rows = []
    for _ in range(chance.randint(2, 6)):
        row = []
        for header in headers:
            filler = " and so on" * chance.choice([0, 0, 0, 1, 3, 40 * (header in ("Habitat", "Example"))])
            cell = str(next(numbers)) if header in ("Cost", "Legs") else f"w{next(numbers)}{filler}"
            row.append(cell if chance.random() < 0.85 else "")
        rows.append(row)
    file = io.StringIO()
    csv.writer(file, delimiter=chance.choice(",;\t")).writerows([headers, *rows])
    return headers, rows, file.getvalue()


@pytest.mark.parametrize("seed", range(80))
def test_every_filled_cell_is_printed_or_accounted_for(tmp_path, seed):
    chance = random.Random(seed)
    headers, rows, text = generated_table(chance)
    path = write_kit(tmp_path, {"deck.csv": text}) / "deck.csv"
    backs = chance.choice(["duplex", "fold", "none"])
    try:
        printed = build(path, tmp_path / "out", backs=backs)
    except pnp.FaultError as refusal:
        assert all(fault.place.file == "deck.csv" and fault.remedy for fault in refusal.faults)
        # Choosing a layout by itself never stops what prints as plain cards.
        with pytest.raises(pnp.FaultError):
            build(path, tmp_path / "out", table=TableOptions(layout="cards"), backs=backs)
        return
    left_out = open_source(path).summary.partition("Left out ")[2].partition(".")[0]
    told = {(fault.place.row, fault.place.column) for fault in printed.warnings}
    for number, row in enumerate(rows, 2):
        for header, cell in zip(headers, row, strict=True):
            warned = told & {(number, header), (number, ""), (None, header)}
            excused = header in ("Notes", "Tags") and f'"{header}"' in left_out
            assert not cell or cell.split()[0] in printed.text.lower() or warned or excused, (number, header, text)


@pytest.mark.parametrize(
    ("header", "cell"),
    [("Quantities", "2 cups"), ("Photos", "12"), ("Back picture", "none"), ("Types", "sweet and sticky " * 4 + "cake")],
)
def test_a_header_that_only_hints_at_a_role_is_a_line_if_its_cells_disagree(tmp_path, header, cell):
    printed = build_table(tmp_path, f"Name,Text,{header}\nFlour,Sift it,{cell}\n")
    assert (first_card(printed), printed.warnings) == (f"Flour Sift it {header}: {cell}", [])
