"""Two stray quotation marks do not lose the rows between them in silence."""

import pytest

import pnp
from tests.support.prints import write_kit


def told(tmp_path, text):
    faults = pnp.check(write_kit(tmp_path, {"list.csv": text}) / "list.csv")
    return [(each.place.row, each.place.column, each.problem) for each in faults if each.code == "joined-rows"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("lines", "column", "taken"),
    [
        ('Sand|Solid|"Grows twice\nRock|Solid|Hard\n\nNail|Solid|Is 6"', "Text", "the next 2 lines"),
        ('Sand|Solid|"\nRock|Solid|"', "Text", "the next line"),
        ('Sand|"|Fine\nRock|"|Hard', "Kind", "the next line"),
        ('Sand| "| Fine\nRock| "| Hard', "Kind", "the next line"),
        ('"|Solid|Fine\n"|Solid|Hard', "Name", "the next line"),
    ],
)
def test_the_row_that_takes_in_others_is_named(tmp_path, delimiter, lines, column, taken):
    text = f"Name|Kind|Text\nIce|Solid|Cold\n{lines}\nMilk|Liquid|White\nOil|Liquid|Slippery\n".replace("|", delimiter)
    problem = f'A quotation mark (") here pairs with a later one, and so this cell takes in {taken}.'
    assert told(tmp_path, text) == [(3, column, problem)]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Text\nIce,Cold\nSand,"Fine.\nWarm, too."\nOil,Slippery\n',
        'Name,Text\nIce,Cold\nSand,"Fine.\n1,000 grains"\nOil,Slippery\n',
        'Name,Text\nIce,Cold\nSand,"\nFine\n"\nOil,Slippery\n',
        'Name,Text,Kind\nIce,Cold,Solid\nSand,"Fine and dry,\nit flies,",Solid\nOil,Slippery,Liquid\n',
    ],
)
def test_a_cell_of_several_lines_is_no_cause_for_doubt(tmp_path, text):
    assert told(tmp_path, text) == []
