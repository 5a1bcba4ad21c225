"""Lean sets, group sizes, and what a print takes to cut."""

import pytest

import pnp
from pnp.model.options import TableOptions
from referee.kit import Kit
from tests.support.kits import build_demo, build_table, demo_kit, faults_of, write_table
from tests.support.prints import build, write_kit
from tests.support.type_sizes import points_of

RULE = "Move one space, then draw a card."
CARDS = f'id,qty,name,text,fact\nfrog,18,Frog,"{RULE}",Frogs drink through their skin.\n'
TOKENS = '[[part]]\nname = "tokens"\nkind = "tokens"\nitems = [{ id = "red" }, { id = "blue", for-players = [4, 6] }]\n'
WHOLE = {"parts": ()}


def ids(printed):
    return {piece["id"] for piece in printed.fronts()}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_game_that_says_nothing_gets_small_cards_on_one_side_and_no_box(tmp_path, paper):
    printed = build_demo(tmp_path, cards=CARDS, options={**WHOLE, "lean": True, "sets": 2, "paper": paper})
    assert (len(printed), printed.backs(), ids(printed), printed.warnings) == (3, [], {"frog"}, [])
    card = printed.fronts()[-1]
    assert points_of(printed, card, RULE) >= 8
    assert "Frogs drink" in printed.text_of(card)
    assert "SET 2" in printed.text_of(card)


def test_backs_print_when_they_are_asked_for(tmp_path):
    printed = build_demo(tmp_path, cards=CARDS, options={"lean": True, "backs": "duplex"})
    assert {piece["width"] for piece in printed.pieces} == {44.45}
    assert len(printed.backs()) == 18


def test_answers_on_the_backs_are_printed_beside_their_questions(tmp_path):
    printed = build_table(tmp_path, "Front,Back\nder Fuchs,the fox\n", lean=True)
    assert (len(printed), printed.text_of(printed.backs()[0])) == (1, "the fox")


def test_a_long_rule_stays_legible_and_its_row_is_named(tmp_path):
    rule = "Take the top card, show it and put it back. " * 11
    printed = build_table(tmp_path, f'Name,Text\nShort,Wait.\nLong,"{rule}"\n', TableOptions(layout="cards"), lean=True)
    assert points_of(printed, printed.fronts(id="long")[0], rule) >= 8
    (warning,) = printed.warnings
    assert (warning.place.row, warning.remedy) == (3, 'Shorten the text in the column "Text" to save more paper.')


def test_a_few_short_labelled_lines_cost_no_paper(tmp_path):
    printed = build_table(tmp_path, "Front,Back,Plural,Gender\nFuchs,fox,Füchse,masculine\n", lean=True)
    assert (printed.fronts()[0]["width"] < 48, printed.warnings) == (True, [])
    assert points_of(printed, printed.backs()[0], "masculine") >= 8


def test_labelled_lines_that_are_too_many_have_their_columns_named(tmp_path):
    headings = [f"Case {letter}" for letter in "mnopqrstuvwxyz"]
    table = f"Front,Back,{','.join(headings)}\nFuchs,fox{',Fuchses' * len(headings)}\n"
    (warning,) = build_table(tmp_path, table, lean=True).warnings
    assert warning.remedy.startswith('Shorten or leave out some of the columns "Case m", "Case n"')


def test_game_toml_says_what_differs(tmp_path):
    lean = (
        '[lean]\nleave-out = ["tokens"]\nunprinted = ["fact"]\nbring = ["a paper clip"]\ngroup = 3\n'
        '[[lean.part]]\nname = "main"\nsize = [50, 40]\nfront = "small.svg.j2"\n'
        '[[lean.part]]\nname = "mat"\nkind = "sheet"\n'
    )
    files = {
        "templates/demo/small.svg.j2": '<textbox width="50" height="30">{{ card.text }}</textbox>',
        "templates/demo/mat.svg.j2": '<text y="9">Mat for {{ game.group }}</text>',
    }
    kit = demo_kit(tmp_path, cards=CARDS, part=TOKENS + lean, files=files)
    printed = build("demo", tmp_path, kit, lean=True, pupils=6)
    assert {(piece["id"], piece["width"]) for piece in printed.pieces} == {("frog", 50)}
    assert (printed.text.count("Mat for 3"), "a paper clip" in printed.page_text(1)) == (2, True)
    assert [warning for warning in printed.warnings if "front.svg.j2" not in str(warning)] == []
    full = build("demo", tmp_path, kit)
    assert (ids(full), "Mat for" in full.text) == ({"frog", "red", "blue"}, False)


@pytest.mark.parametrize(
    ("lean", "said"),
    [
        ('[[lean.part]]\nname = "mian"\nsize = 40', 'there is no part "mian". Did you mean "main"?'),
        ('[lean]\nleave-out = "main"', 'leave-out cannot be read. Write it like leave-out = ["tokens"].'),
        ('[lean]\nleave-out = ["main"]', "The lean set has no parts."),
    ],
)
def test_a_wrong_lean_table_is_refused(tmp_path, lean, said):
    (fault,) = faults_of(build_demo, tmp_path, part=lean, options={"lean": True})
    assert fault.startswith("templates/demo/game.toml")
    assert said in fault


def test_an_edited_template_that_the_lean_set_does_not_use_is_named(tmp_path):
    write_kit(tmp_path, {"cards.csv": "game,id\n", "templates/bacttle/score.svg.j2": '<text y="9">Ours</text>'})
    warnings = pnp.check("bacttle", kit=tmp_path, lean=True)
    assert [w.place.file for w in warnings if "lean set" in w.problem] == ["templates/bacttle/score.svg.j2"]


@pytest.mark.parametrize(
    ("options", "sets", "has_blue"),
    [
        ({"pupils": 8}, 2, True),
        ({"pupils": 6}, 2, False),
        ({"pupils": 7}, 2, True),
        ({"pupils": 8, "group": 2}, 4, False),
    ],
)
def test_a_class_gets_only_what_its_groups_need(tmp_path, options, sets, has_blue):
    printed = build_demo(tmp_path, part=TOKENS, options={"parts": ("tokens",), **options})
    assert (len(printed.fronts(id="red")), "blue" in ids(printed)) == (sets, has_blue)


def test_what_no_group_needs_still_prints_by_name(tmp_path):
    printed = build_demo(tmp_path, part="for-players = 4", options={"group": 2})
    assert ids(printed) == {"spore"}


def test_a_group_that_cannot_play_is_refused(tmp_path):
    said = faults_of(build_demo, tmp_path, options={"group": 5})
    assert said == ["Demo is for 2 to 4 players, so a group of 5 cannot play it. Make --group 2 to 4, or leave it out."]


def test_the_first_page_and_the_closing_line_count_the_work(tmp_path):
    kit = demo_kit(tmp_path, cards=CARDS, toml='bring = ["a coin"]')
    lean = pnp.build("demo", kit=kit, out=tmp_path, pupils=8, lean=True)
    # A sheet of 6 by 3 has 11 lines, 2,374 mm long together, and takes 25 strokes: 122 seconds.
    work = "36 pieces to cut out by 22 straight cuts: an estimated 5 minutes"
    assert lean.advice.endswith(f"one-sided. {work}, or 3 if each group cuts its own. Bring: scissors; a coin.")
    first = build("demo", tmp_path, kit, pupils=8, lean=True).page_text(1)
    assert "Pieces: 36. Straight cuts: 22. Estimated time: 5 min, or 3 min if each group cuts its own." in first
    full = pnp.build("demo", kit=kit, out=tmp_path / "full", pupils=8)
    assert full.remarks == [f"With --lean it would take 3 sheets, printed on one side. {work}."]


def test_a_lean_set_that_saves_no_sheet_and_takes_longer_is_not_offered(tmp_path):
    table = tmp_path / "words.csv"
    table.write_text("Question,Answer\n" + "".join(f"Word {n},Meaning {n}\n" for n in range(12)))
    full, lean = (pnp.build(table, out=tmp_path, pupils=28, paper="letter", lean=lean) for lean in (False, True))
    assert lean.sheets == full.sheets
    assert not [remark for remark in full.remarks if "--lean" in remark]


def test_a_change_that_the_lean_set_does_not_print_is_named(tmp_path):
    rows = [
        {**card.cells, **({"text": "Counts twice."} if card.id == "new-food" else {})}
        for card in Kit().cards("evolution")
    ]
    write_table(tmp_path / "cards.csv", list(rows[0]), rows)
    (warning,) = pnp.build("evolution", kit=tmp_path, out=tmp_path / "out", lean=True).warnings
    assert (warning.place.column, warning.remedy) == ("text", "Tell the class, or print the full set.")


def test_a_spinner_s_pin_and_a_pupil_without_a_partner_are_told(tmp_path):
    spinner = '[[part]]\nname = "spin"\nkind = "spinner"\nsectors = { Sun = 1, Rain = 1 }'
    built = pnp.build(
        "demo", kit=demo_kit(tmp_path, toml="players = 2", part=spinner), out=tmp_path, pupils=3, lean=True
    )
    assert built.advice.endswith("Bring: scissors; a split pin for each spinner or dial.")
    assert built.remarks == ["2 sets need at least 4 players: join in, or let two pupils play as one."]


@pytest.mark.parametrize("kind", ["Amphibian", "Meadow wildflower maker"])
@pytest.mark.parametrize("of_a_kit", [False, True])
def test_the_kind_under_a_name_keeps_six_points(tmp_path, kind, of_a_kit):
    table = f"id,name,kind,value,text\nfrog,Frog,{kind},2,Jumps\n"
    printed = (
        build_demo(tmp_path, cards=table, options={"lean": True})
        if of_a_kit
        else build_table(tmp_path, table, lean=True)
    )
    front = printed.fronts()[0]
    assert points_of(printed, front, kind.upper() if of_a_kit else kind) >= 6
    assert front["width"] < 45 or " " in kind
