"""A teacher's slips in a kit are told, and each remedy works."""

import pytest

import pnp
from pnp.sources.new_kits.customize import customize
from pnp.sources.new_kits.starter import start_game
from referee.kit import Kit
from referee.tables.write import table_bytes
from tests.pnp.test_kit_account import referee, told
from tests.support.kits import demo_kit, picture
from tests.support.picture_books import RED, front_colours, picture_book
from tests.support.prints import build, write_kit


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kit_of(tmp_path, game, change=None, files=None):
    rows = [{**card.cells, **(change or {}).get(card.id, {})} for card in Kit().cards(game)]
    cards = table_bytes(tmp_path / "cards.csv", list(rows[0]), rows)
    return write_kit(tmp_path / "kit", {"cards.csv": cards, **(files or {})})


@pytest.mark.parametrize("name", ["rules.md.j2", "templates/rules.md.j2", "antibody/rules.md.j2", "rules.md"])
def test_a_misplaced_rulebook_is_told_its_place(tmp_path, name):
    kit = kit_of(tmp_path, "antibody", files={name: "# Our rules", "lesson.md": "# Plan"})
    (fault,) = pnp.check("antibody", kit=kit)
    assert (fault.place.file, "to templates/antibody/rules.md.j2" in fault.remedy) == (name, True)


def test_a_picture_named_like_a_word_in_a_template_is_not_used(tmp_path):
    kit = kit_of(tmp_path, "bacttle", files={"cover.png": picture("red"), "art/red.png": picture("red")})
    built = pnp.build("bacttle", kit=kit, parts="rules")
    assert (built.kit.used, told(built.warnings)) == (("cards.csv",), [("art/red.png", "unused-file")])


def test_a_picture_that_loses_to_the_shipped_one_is_used_once_moved(tmp_path):
    kit = kit_of(tmp_path, "antibody", files={"pictures/cell.svg": Kit().read_text("templates/antibody/art/cell.svg")})
    assert ["move it to art/" in fault.remedy for fault in pnp.check("antibody", kit=kit)] == [True]
    (kit / "pictures").rename(kit / "art")
    assert "art/cell.svg" in pnp.build("antibody", kit=kit).kit.used


def more_sheets(book, sheet):
    book.add_worksheet("Second try").write("A1", ".")


def test_what_is_left_out_of_a_boards_workbook_is_told_once_by_both_commands(tmp_path):
    rows = [line.split(",") for line in Kit().read_text("boards/antibody.csv").splitlines()]
    kit = kit_of(
        tmp_path, "antibody", files={"boards/antibody.xlsx": picture_book(rows, [("B2", RED)], [], more_sheets)}
    )
    assert sorted(fault.code for fault in pnp.check("antibody", kit=kit)) == ["unprinted-on-board", "unread-sheet"]
    said = referee("rules", "antibody", "--kit", kit).stderr
    assert (said.count("Second try"), said.count("B2")) == (1, 1)


def test_a_second_sheet_of_the_spinner_is_told(tmp_path):
    table = Kit().table("boards/evolution.csv")
    rows = [list(table.columns), *([row.cells[key] for key in table.columns] for row in table.rows)]
    kit = kit_of(tmp_path, "evolution", files={"boards/evolution.xlsx": picture_book(rows, change=more_sheets)})
    assert told(pnp.check("evolution", kit=kit)) == [("boards/evolution.xlsx", "unread-sheet")]


def test_pictures_on_a_sheet_without_text_are_told(tmp_path):
    def add(book, sheet):
        book.add_worksheet("Empty")
        book.add_worksheet("Photos").insert_image("A1", tmp_path / "a.png")

    write_kit(tmp_path, {"a.png": picture("red")})
    write_kit(tmp_path, {"deck.xlsx": picture_book([["Word"], ["Frog"]], change=add)})
    assert [(f.code, f.value) for f in pnp.build(tmp_path / "deck.xlsx").warnings] == [("unread-sheet", "Photos")]


def test_a_boards_cell_that_prints_a_pictures_name_is_told(tmp_path):
    start_game(kit := tmp_path / "pond")
    write_kit(kit, {"boards/pond.csv": "Start,red.png,.\n", "red.png": picture("red")})
    (fault,) = pnp.build("pond", kit=kit).warnings
    assert (fault.code, "b1" in fault.problem) == ("picture-as-words", True)
    (kit / "red.png").unlink()
    write_kit(kit, {"boards/pond.csv": "Start,red,.\n", "icons/red.png": picture("red")})
    built = pnp.build("pond", kit=kit)
    assert (built.warnings, "icons/red.png" in built.kit.used) == ([], True)


def test_rule_cells_that_a_deck_has_no_use_for_are_told_and_change_nothing(tmp_path):
    cells = {"effect": "double", "value": "3", "group": "Team A", "symbols": "positive"}
    kit = kit_of(tmp_path, "evolution", {"new-food": cells})
    printed = build("evolution", tmp_path / "out", kit=kit, parts="rules")
    assert {(f.place.row, f.place.column, f.code) for f in printed.warnings} == {
        (2, column, "unprinted-cell") for column in cells
    }
    shipped = build("evolution", tmp_path / "shipped", parts="rules")
    assert [printed.page_text(n + 1) for n in range(len(printed))] == [
        shipped.page_text(n + 1) for n in range(len(shipped))
    ]


def test_such_a_cell_may_be_printed_by_a_slot_or_by_the_users_template(tmp_path):
    change = {"new-food": {"value": "3", "text": "Worth {value}."}, "extra-tails": {"group": "a"}}
    rules = Kit().read_text("templates/evolution/rules.md.j2") + '{{ cards("mutation")[1].group }}'
    kit = kit_of(tmp_path, "evolution", change, {"templates/evolution/rules.md.j2": rules})
    assert pnp.build("evolution", kit=kit).warnings == []


def test_such_a_cell_that_a_shipped_template_prints_is_no_warning(tmp_path):
    assert pnp.check("micro-combat", kit=kit_of(tmp_path, "micro-combat", {"mateo": {"group": "virus"}})) == []


def test_a_row_under_another_games_name_is_told_by_both_commands(tmp_path):
    kit = kit_of(tmp_path, "evolution", {"new-food": {"game": "bacttle"}})
    assert [(fault.place.row, fault.code) for fault in pnp.check("evolution", kit=kit)] == [(2, "wrong-game")]
    assert 'Write "evolution"' in referee("rules", "evolution", "--kit", kit).stderr


def test_a_copy_of_the_whole_table_has_no_row_of_the_wrong_game(tmp_path):
    kit = Kit(write_kit(tmp_path / "kit", {"cards.csv": Kit().read_bytes("cards.csv")}))
    assert [fault for game in kit.games() for fault in kit.read_cards(game)[1]] == []


def test_a_slip_in_a_column_of_few_words_is_told(tmp_path):
    change = {"cold": {"caveat": "no antivirals", "species": "Mine own"}, "measles": {"caveat": "indirect"}}
    (fault,) = pnp.check("micro-combat", kit=kit_of(tmp_path, "micro-combat", change))
    assert (fault.code, fault.place.column, '"no-antiviral"?' in fault.remedy) == ("unknown-word", "caveat", True)


def test_the_note_explains_a_games_own_columns(tmp_path):
    customize(Kit(), "micro-combat", tmp_path / "kit", templates=True)
    note = (tmp_path / "kit/README.txt").read_text("utf-8-sig")
    assert ("  species   A pathogen's" in note, "no-antiviral" in note) == (True, True)
    assert not list(tmp_path.rglob("notes.toml"))


def test_a_picture_pasted_over_an_art_cell_takes_the_named_ones_place(tmp_path):
    kit = demo_kit(tmp_path, '<image href="{{ card.art }}" width="30" height="30"/>', "game,name\n")
    (kit / "cards.csv").unlink()
    write_kit(kit, {"cards.xlsx": picture_book([["game", "name", "art"], ["demo", "A", "old.svg"]], [("C2", RED)])})
    printed = build("demo", tmp_path / "out", kit=kit)
    assert (front_colours(printed), printed.warnings) == ([[RED]], [])


@pytest.mark.parametrize(
    ("cards", "remedies"),
    [
        ("game,name,text,\ndemo,A,See,stray\n", ["Give the column a heading"]),
        ("game,name,text,\ndemo,A,See {column d},stray\n", []),
        ("game,name,text,art\ndemo,A,See,red.png\n", ["These pieces show no picture"]),
    ],
)
def test_the_remedy_fits_the_cell(tmp_path, cards, remedies):
    kit = demo_kit(tmp_path, '<text x="5" y="20">{{ card.text }}</text>', cards, files={"red.png": picture("red")})
    found = [fault.remedy for fault in pnp.build("demo", kit=kit).warnings]
    assert [remedy[: len(start)] for remedy, start in zip(found, remedies, strict=True)] == remedies


def test_a_renamed_column_is_offered_for_the_one_that_is_missing(tmp_path):
    kit = kit_of(tmp_path, "evolution")
    (kit / "cards.csv").write_bytes((kit / "cards.csv").read_bytes().replace(b",name,", b",Title,", 1))
    (fault,) = (fault for fault in pnp.check("evolution", kit=kit) if not fault.warning)
    assert fault.remedy.startswith('Is it the one headed "Title"? If so, head it "name".')


def test_a_kits_table_in_place_of_its_game_is_one_fault(tmp_path):
    kit_of(tmp_path, "evolution", files={"templates/evolution/rules.csv": "number,text\n"})
    with pytest.raises(pnp.FaultError) as refusal:
        pnp.build(tmp_path / "kit/cards.csv")
    for faults in (refusal.value.faults, pnp.check(tmp_path / "kit/cards.csv")):
        assert [(fault.warning, "add: --kit" in fault.remedy) for fault in faults] == [(False, True)]


def test_a_name_that_the_referee_takes_for_another_card_is_told(tmp_path):
    (fault,) = pnp.check("bacttle", kit=kit_of(tmp_path, "bacttle", {"capsule": {"name": "Biofilm"}}))
    assert (fault.place.row, fault.place.column, "the card in row 6" in fault.problem) == (9, "name", True)


@pytest.mark.parametrize(
    ("typed", "right"),
    [("card.Attack", "card.attack"), ('card["Latin name"]', "card.latin_name"), ("card.copies", "card.qty")],
)
def test_a_column_that_a_template_spells_as_its_heading_is_told_its_name(tmp_path, typed, right):
    def faults(field):
        kit = demo_kit(
            tmp_path, f'<text x="3" y="9">{{{{ {field} }}}}</text>', "name,Attack,Latin name,Copies\nA,2,B,1"
        )
        return [fault.remedy for fault in pnp.check("demo", kit=kit) if not fault.warning]

    remedy = f'Write {right} there, or "{right.removeprefix("card.")}" in a filter.'
    assert (faults(typed), faults(right)) == ([remedy], [])
