"""A fault is told once, at the cell or the template line that causes it, and hides no other."""

import pytest

import pnp
from referee.base import limits
from tests.support.kits import build_demo, build_table, demo_kit, faults_of

NARROW = '<textbox x="3" y="3" width="20" height="4">{}</textbox>'
LONG = "far too many words for so small a box"


def places(tmp_path, *arguments, **named):
    found = pnp.check("demo", kit=demo_kit(tmp_path, *arguments, **named))
    return [(f.place.file, f.place.row or f.place.line, f.place.column) for f in found]


@pytest.mark.parametrize(
    "front",
    [
        '<rect width="9" height="9" fill="{{ card.shade }}"/>',
        '{{ "" if game.colours.kinds[card.shade] }}',
    ],
)
def test_a_cell_that_a_template_cannot_use_is_blamed(tmp_path, front):
    found = places(tmp_path, front, "id,shade\na,red\nb,rde\n", toml='[colours.kinds]\nred = "red"')
    assert found == [("cards.csv", 3, "shade")]


@pytest.mark.parametrize("front", ["{{ 1 / 0 }}", NARROW.format(LONG), '<rect fill="rde"/>'])
def test_a_templates_own_fault_is_told_once_with_its_rows(tmp_path, front):
    [fault] = faults_of(build_demo, tmp_path, front, "id\n" + "".join(f"card{n}\n" for n in range(9)))
    assert fault.startswith("templates/demo/front.svg.j2, line 1: ")
    assert "cards.csv, rows 2, 3, 4, 5, 6 and 4 more" in fault


@pytest.mark.parametrize(
    "named",
    [
        {"toml": 'picture = "gone.png"'},
        {"part": 'picture = "gone.png"'},
        {"part": '[[part]]\nkind = "dial"\nitems = [{ id = "owl", art = "gone.png" }]'},
    ],
)
def test_a_picture_that_a_setting_names_is_blamed_on_the_settings(tmp_path, named):
    assert places(tmp_path, **named) == [("templates/demo/game.toml", None, "")]


@pytest.mark.parametrize("slip", [":sunn:", "{value}"])
def test_a_slip_in_a_short_cell_is_placed_there_among_a_templates_own_words(tmp_path, slip):
    front = f'<textbox width="60" height="60">{{{{ card.text }}}} {LONG}</textbox>'
    assert places(tmp_path, front, f"id,text\na,{slip}\n") == [("cards.csv", 2, "text")]


def test_a_wrong_element_hides_no_later_fault(tmp_path):
    front = '<rect fill="{{ card.shade }}"/>' + NARROW.format("{{ card.text }}")
    assert places(tmp_path, front, f"id,shade,text\na,rde,{LONG}\n") == [("cards.csv", 2, c) for c in ("shade", "text")]


def test_the_cell_with_the_missing_character_is_blamed_not_the_longest(tmp_path):
    front = '<textbox width="60" height="60">{{ card.name }} {{ card.text }}</textbox>'
    assert places(tmp_path, front, f"name,text\nA\U0010fffd,{LONG}\n") == [("cards.csv", 2, "name")]


@pytest.mark.parametrize(
    ("kind", "file", "template"),
    [
        ("sheet", "page.svg.j2", NARROW.format("{{ cards()[1].fact }}")),
        ("booklet", "page.md.j2", "{{ cards()[1].fact }}"),
    ],
)
def test_a_page_that_quotes_a_cell_blames_the_cell(tmp_path, kind, file, template):
    part, files = f'[[part]]\nname = "page"\nkind = "{kind}"', {f"templates/demo/{file}": template}
    found = places(tmp_path, "", "id,fact\na,Fine\nb,Odd \U0010fffd\n", part, files=files)
    assert found == [("cards.csv", 3, "fact")]


def test_a_row_is_never_silently_left_unprinted_by_a_part_with_items(tmp_path):
    part = '[[part]]\nname = "coins"\nkind = "tokens"\nitems = [{ id = "gold" }]'
    assert places(tmp_path, "", "deck,id\nmain,a\ncoins,b\n", part) == [("cards.csv", 3, "deck")]


def test_a_lost_column_of_a_shipped_game_is_told(tmp_path):
    (tmp_path / "cards.csv").write_text("game,deck,qty,name,kind,text,fact,art\nbacttle,bacterial,4,Wall,trait,,,\n")
    told = [f.place.column for f in pnp.check("bacttle", kit=tmp_path) if "There is no column" in f.problem]
    assert told == ["symbols", "excludes", "effect"]


def test_a_word_that_is_too_wide_is_named(tmp_path):
    [fault] = faults_of(build_table, tmp_path, f"name,kind,value\nA,Spell,{'9' * 60}\n")
    assert 'column value: "99999' in fault
    assert "is too wide" in fault


def test_it_says_so_when_it_stops_listing_faults(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_FAULTS", 3)
    faults = faults_of(build_table, tmp_path, "name,art\n" + "A,gone.png\n" * 9)
    assert len(faults) == 4
    assert faults[-1].startswith("Drawing stopped after 3 faults")


def test_text_that_prints_over_other_text_is_found(tmp_path):
    front = '<text x="3" y="9">{{ card.name }}</text><text x="25" y="9">{{ card.value }}</text>'
    assert places(tmp_path, front, "name,value\nAnt,3\nA rather longer name,4\n") == [("cards.csv", 3, "name")]


@pytest.mark.parametrize(
    ("markdown", "told"),
    [
        ("|Roll|Result|\n|-|-|\n|1\\|2|Miss|\n|5|6|Hit|", 'The table row "|5|6|Hit|" has more cells'),
        ("Grow in :lihgt:.", '":lihgt:" is no icon'),
        ('![](a.svg "20x20 right") ![](gone.svg "20x20")', '"gone.svg" is missing'),
    ],
)
def test_a_booklet_loses_nothing_silently(tmp_path, markdown, told):
    files = {"templates/demo/book.md.j2": markdown, "a.svg": '<svg viewBox="0 0 1 1"/>'}
    [fault] = pnp.check("demo", kit=demo_kit(tmp_path, part='[[part]]\nname = "book"\nkind = "booklet"', files=files))
    assert fault.place.file == "templates/demo/book.md.j2"
    assert told in fault.problem


@pytest.mark.parametrize(
    "front",
    [
        '<text x="3" y="9" text-anchor="center">{{ card.text }}</text>',
        '{% set where = "center" %}<text x="3" y="9" text-anchor="{{ where }}">{{ card.text }}</text>',
    ],
)
def test_a_templates_word_is_not_blamed_on_a_card_that_says_the_same(tmp_path, front):
    [fault] = faults_of(build_demo, tmp_path, front, "id,text\na,center\nb,edge\n", toml='motto = "center"')
    assert fault.startswith("templates/demo/front.svg.j2, line 1: ")


@pytest.mark.parametrize("column", ["name", "text", "fact"])
def test_of_cells_that_say_the_same_the_one_that_was_drawn_is_blamed(tmp_path, column):
    front = NARROW.format(f'{{{{ ("Now " ~ card.{column}) | upper }}}}')
    assert places(tmp_path, front, f"name,text,fact\n{LONG},{LONG},{LONG}\n") == [("cards.csv", 2, column)]


def test_a_fault_carries_its_code_and_the_offending_value(tmp_path):
    kit = demo_kit(tmp_path, '<rect fill="{{ card.shade }}"/>', "id,shade,qty\na,rde,some\n")
    found = {(fault.code, fault.value) for fault in pnp.check("demo", kit=kit)}
    assert found == {("bad-quantity", "some"), ("drawing", "rde")}


def test_a_slip_in_a_translation_is_placed_in_its_own_column(tmp_path):
    kit = demo_kit(tmp_path, cards="name,name_fr,value,text,text_fr\nA,A,1,Win {value},Gagne {valu}\n")
    assert [fault.place.column for fault in pnp.check("demo", kit=kit, lang="fr") if fault.place.row] == ["text_fr"]


def test_a_templates_misspelling_of_a_usual_column_is_its_own_fault(tmp_path):
    assert places(tmp_path, "\n{{ card.nmae }}", "name\nA\n") == [("templates/demo/front.svg.j2", 2, "")]


def test_a_fault_in_an_item_names_the_item_and_its_part(tmp_path):
    part = '[[part]]\nname = "coins"\nkind = "tokens"\nitems = [{ id = "gold", art = "gone.png" }]'
    [fault] = faults_of(build_demo, tmp_path, part=part)
    assert 'the setting "art" of the item "gold" in the part "coins"' in fault
