"""Ordinary mistakes in a game of one's own are told with their place, and each remedy works."""

import re

import pytest
from pypdf import PdfReader

import pnp
from pnp.sources.new_kits.starter import start_game
from tests.support.kits import demo_kit, picture
from tests.support.prints import Printed, run_pnp, write_kit

SETTINGS, RULEBOOK = "templates/mine/game.toml", "templates/mine/rules.md.j2"
DIE = '\n[[part]]\nname = "die"\nkind = "die"\n'
TILES = '\n[[part]]\nname = "tiles"\nkind = "tiles"\nsize = 30\n'


@pytest.fixture
def race(tmp_path):
    start_game(tmp_path / "mine", "race")
    return tmp_path / "mine"


def change(kit, file, old="", new=""):
    """With no `old`, it adds to the end. It gives the file's last line's number."""
    text = (kit / file).read_text("utf-8")
    assert old in text
    (kit / file).write_text(text := text.replace(old, new, 1) if old else text + new, "utf-8")
    return len(text.rstrip().split("\n"))


def check(kit, **options):
    return pnp.check("mine", kit=kit, **options)


@pytest.mark.parametrize(
    ("added", "remedy"),
    [
        (DIE + 'finish = "reach"', "under [referee]"),
        (DIE + "minutes = 30", "above the first [heading]"),
        (DIE + "qty = 3", "copies = 3"),
        (DIE + 'unprinted = ["fact"]', "right under [lean]"),
        ('\n[[lean.part]]\nname = "board"\nbring = ["a die"]', "right under [lean]"),
        ('\n[[lean.part]]\nname = "players"\nqty = 2', "in the column qty"),
        (DIE + "sides = 8", "No template reads it"),
        ('\n[[lean.part]]\nname = "board"\ndie = 8', "under [referee]"),
    ],
)
def test_a_setting_that_changes_nothing_is_told_with_its_line(race, added, remedy):
    line = change(race, SETTINGS, new=added)
    (fault,) = check(race)
    assert (fault.place.file, fault.place.line, fault.warning) == (SETTINGS, line, True)
    assert remedy in fault.remedy
    assert fault in pnp.build("mine", kit=race, out=race.parent).warnings


def test_a_part_under_a_heading_of_another_name_is_told(race):
    line = change(race, SETTINGS, new=DIE.replace("[[part]]", "[[dice]]"))
    (fault,) = check(race)
    assert (fault.place.line, "[[part]]" in fault.remedy) == (line - 2, True)


@pytest.mark.parametrize("read", ["{{ part.glow }}", '{{ part["glow"] }}', "{% set p = part %}{{ p.glow }}"])
def test_a_setting_for_a_template_of_one_s_own_is_not_told_even_where_this_print_does_not_read_it(tmp_path, read):
    front = f'<text x="5" y="20" font-size="9pt">{{% if ink == "low" %}}{read}{{% endif %}}</text>'
    kit = demo_kit(tmp_path, front, cards="id\na\n", part='glow = "yes"\nshine = "no"')
    assert [fault.value for fault in pnp.check("demo", kit=kit)] == ["shine"]


def test_settings_whose_names_a_template_works_out_are_not_told(tmp_path):
    front = '<text x="5" y="20" font-size="9pt">{{ part[card.kind ~ "_note"] }}</text>'
    assert pnp.check("demo", kit=demo_kit(tmp_path, front, "id,kind\na,move\n", 'move_note = "Go"')) == []


@pytest.mark.parametrize(
    ("added", "remedy"),
    [('size = "index"', "under [layout-parts.cards]"), ('[colours.kinds]\nanimal = "#553300"', "Take out [colours")],
)
def test_a_line_that_does_nothing_in_a_game_made_from_a_list_is_told(tmp_path, added, remedy):
    write_kit(tmp_path, {"list.csv": "Front,Back,Type,Hint\nowl,hibou,Animal,It flies\n"})
    assert run_pnp("new", "mine", "--from", "list.csv", cwd=tmp_path).returncode == 0
    change(tmp_path / "mine", SETTINGS, new=f"\n{added}\n")
    assert [remedy in fault.remedy for fault in check(tmp_path / "mine")] == [True]


def test_one_heading_of_parts_among_those_of_a_part_loses_none(race):
    change(race, SETTINGS, new=DIE.replace("[[part]]", "[[parts]]"))
    printed = Printed(pnp.build("mine", kit=race, out=race.parent).pdf)
    assert {piece["part"] for piece in printed.pieces} == {"chance", "board", "players", "die"}


def test_a_part_s_heading_with_single_brackets_is_told_to_double_them(race):
    line = change(race, SETTINGS, new=DIE.replace("[[part]]", "[part]"))
    assert [(fault.place.line, fault.remedy) for fault in check(race)] == [(line - 2, "Write every one as [[part]].")]


def test_a_colour_for_a_misspelt_kind_is_told(race):
    change(race, SETTINGS, '"bad luck" =', '"bad-luck" =')
    assert [fault.remedy.startswith('Did you mean "bad luck"?') for fault in check(race)] == [True]


@pytest.mark.parametrize(
    ("column", "typed"),
    [("qty", "Number"), ("qty", "No."), ("qty", "qyt"), ("qty", "How many"), ("art", "Picture"), ("colour", "color")],
)
def test_a_column_under_another_heading_is_told_its_own(race, column, typed):
    change(race, "cards.csv", f",{column}", f",{typed}")
    (fault,) = (fault for fault in check(race) if fault.place.column == typed)
    assert fault.remedy.startswith(f'Did you mean "{column}"?')


def test_a_column_that_numbers_the_rows_is_no_quantity(tmp_path):
    assert pnp.check("demo", kit=demo_kit(tmp_path, cards="No.,name\n1,Owl\n2,Fox\n")) == []


def test_a_race_s_lost_column_of_values_is_one_fault(race):
    change(race, "cards.csv", ",value", ",vaule")
    (fault,) = (fault for fault in check(race) if not fault.warning)
    assert fault.remedy.startswith('Is it the one headed "vaule"?')


def test_a_cell_that_neither_the_family_s_rules_nor_the_piece_use_is_told(race):
    change(race, "cards.csv", "Queenie,,,", "Queenie,,77,")
    assert [fault.problem for fault in check(race)] == ['"77" is not printed.']


def test_copies_of_the_referee_s_deck_are_told_and_those_of_other_parts_are_not(race):
    change(race, SETTINGS, 'kind = "standees"', 'kind = "standees"\ncopies = 2')
    assert check(race) == []
    change(race, SETTINGS, 'kind = "deck"', 'kind = "deck"\ncopies = 2')
    assert ["changes only the print" in fault.problem for fault in check(race)] == [True]


def test_tiles_that_the_referee_does_not_know_are_told(tmp_path):
    start_game(kit := tmp_path / "mine", "placement")
    change(kit, SETTINGS, new=TILES)
    change(kit, SETTINGS, 'kind = "board"', 'kind = "board"\nspace-for = "tiles"')
    change(kit, "cards.csv", new="mine,tiles,bend,30,Bend,road road grass grass,,,\n")
    assert 'write deck = "tiles" under [referee]' in " ".join(fault.remedy for fault in check(kit))
    change(kit, SETTINGS, "[referee]\n", '[referee]\ndeck = "tiles"\n')
    assert "[referee]" not in " ".join(fault.remedy for fault in check(kit))


@pytest.mark.parametrize(
    ("typed", "mended", "printed"),
    [
        ("A leap is {leap.value}.", 'A leap is {{ named("leap.value") }}.', "A leap is 2."),
        ("Play for {game.minutes}.", "Play for {{ game.minutes }}.", "Play for 10."),
        ("##Gems", "## Gems", "Gems"),
        ("| Gem | Worth |\n| Ruby | 3 |", "| Gem | Worth |\n|---|---|\n| Ruby | 3 |", "Gem Worth Ruby 3"),
    ],
)
def test_marks_that_a_rulebook_would_print_as_typed_are_told(race, typed, mended, printed):
    line = change(race, RULEBOOK, new=f"\n\n{typed}\n") - typed.count("\n")
    assert [(fault.place.file, fault.place.line) for fault in check(race)] == [(RULEBOOK, line)]
    change(race, RULEBOOK, typed, mended)
    built = pnp.build("mine", kit=race, out=race.parent, parts="rules")
    assert (list(built.warnings), printed in Printed(built.pdf).text) == ([], True)


def test_braces_that_are_no_slot_are_left_in_a_rulebook(race):
    change(race, RULEBOOK, new="\n\nThe set {a} is small. $\\frac{die}{2}$\n\n#1 is best.\n\n#frogweek\n")
    assert check(race) == []


def test_a_rulebook_s_translated_title_is_no_fault(race):
    write_kit(race, {"templates/mine/strings.fr.csv": "english,translation\nMine,Le mien\n"})
    assert not any("prints the title in English" in fault.problem for fault in check(race, lang="fr"))
    assert "Le mien" in Printed(pnp.build("mine", kit=race, out=race.parent, parts="rules", lang="fr").pdf).text


@pytest.mark.parametrize(
    ("front", "said"),
    [
        ('<image href="a.png" x="150" y="5" width="9" height="9"/>', "lies outside the piece"),
        ('<text x="5" y="30" font-size="9pt">{card.text}</text>', "{{ card.text }}"),
        ('<text x="5" y="30" font-size="14px">A</text>', 'font-size="14pt"'),
        ('<textbox x="5" y="5" width="50" height="12" font-size="11">{{ card.text }}</textbox>', 'write "11pt"'),
        ('{% if card.value == 3 %}<circle cx="9" cy="9" r="3"/>{% endif %}', "card.value | int"),
    ],
)
def test_a_slip_in_a_face_is_told(tmp_path, front, said):
    kit = demo_kit(tmp_path, front, "id,value,text\na,3,Made of very tiny shells.\n", files={"a.png": picture("red")})
    assert any(said in str(fault) for fault in pnp.check("demo", kit=kit))


def test_a_pattern_of_pictures_may_run_past_the_edge(tmp_path):
    front = '{% for x in range(0, 90, 10) %}<image href=":star:" x="{{ x }}" y="5" width="9" height="9"/>{% endfor %}'
    assert pnp.check("demo", kit=demo_kit(tmp_path, front, "id\na\n")) == []


def test_a_template_that_was_saved_as_a_text_file_is_named(tmp_path):
    kit = demo_kit(tmp_path, part='front = "own.svg.j2"', files={"templates/demo/own.svg.j2.txt": ""})
    assert pnp.check("demo", kit=kit)[0].remedy.startswith('Rename "own.svg.j2.txt" in templates/demo/')


def test_a_list_that_lies_in_its_kit_is_not_called_unused(tmp_path):
    kit = write_kit(tmp_path / "kit", {"rocks.csv": "Name,Text\nChalk,Soft\n"})
    assert "Not used" not in pnp.build(kit / "rocks.csv", kit=kit, out=tmp_path).kit.summary


@pytest.mark.parametrize("slot", ["{minutes}", "{hop.qty}"])
def test_a_slot_in_a_rulebook_without_a_referee_is_told_how_to_print_its_value(tmp_path, slot):
    start_game(kit := tmp_path / "mine")
    change(kit, RULEBOOK, new=f"\n\nCount {slot} now.\n")
    (fault,) = check(kit)
    change(kit, RULEBOOK, slot, re.search(r"\{\{.*\}\}", fault.remedy)[0])
    pages = PdfReader(pnp.build("mine", kit=kit, out=tmp_path).pdf).pages
    assert re.search(r"Count \d+ now", " ".join(page.extract_text() for page in pages))


@pytest.mark.parametrize(("kind", "size"), [("standees", "[5, 7]"), ("board", "[18, 18]")])
def test_any_piece_that_is_sized_in_centimetres_is_asked_about(race, kind, size):
    text = (race / SETTINGS).read_text("utf-8")
    (race / SETTINGS).write_text(
        re.sub(f'(kind = "{kind}")((?:\n(?!size).+)*)(?:\nsize.+)?', rf"\1\2\nsize = {size}", text)
    )
    assert any("Did you mean centimetres?" in fault.remedy for fault in check(race))
