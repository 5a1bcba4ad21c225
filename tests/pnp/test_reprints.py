"""What `--changed` says about the set in the box."""

import pytest

import pnp
from referee.kit import Kit
from tests.support.kits import demo_kit
from tests.support.prints import Printed, run_pnp, write_kit

CARDS = "id,qty,name,text\nleap,3,Giant leap,Jump.\nrest,2,Rest,Wait.\n"
RULES = {"templates/demo/rules.md.j2": "There are {{ cards() | sum(attribute='qty') }} cards."}
BOOKLET = '[[part]]\nname = "rules"\nkind = "booklet"\ntitle = "Rulebook"\n'


def reprint(tmp_path, cards=CARDS, before=CARDS, part="", first=None, **options):
    pnp.build("demo", kit=demo_kit(tmp_path, cards=before, part=BOOKLET, files=RULES), out=tmp_path, **(first or {}))
    kit = demo_kit(tmp_path, cards=cards, part=f"{part}\n{BOOKLET}", files=RULES)
    return pnp.build("demo", kit=kit, out=tmp_path, **{"changed": True, **options})


@pytest.mark.parametrize(
    ("old", "new", "take_out", "printed"),
    [
        ("3,Giant leap", "2,Rocket jump", ["3 × Giant leap"], 2),
        ("3,Giant leap", "2,Giant leap", ["1 × Giant leap"], 0),
        ("3,Giant leap", "4,Giant leap", [], 1),
        ("Jump.", "Jump far.", ["3 × Giant leap"], 3),
        ("rest,2,Rest,Wait.\n", "", ["2 × Rest"], 0),
    ],
)
def test_every_card_that_leaves_the_box_is_named_as_it_was_printed(tmp_path, old, new, take_out, printed):
    built = reprint(tmp_path, CARDS.replace(old, new))
    assert (built.take_out, len(Printed(built.pdf).fronts()) if built.pdf else 0) == (take_out, printed)


def test_cards_of_one_name_are_told_apart(tmp_path):
    cards = "id,name,text\na,Pill,Heal a cough.\nb,Pill,Heal a rash.\n"
    assert reprint(tmp_path, cards.replace("rash", "cut"), cards).take_out == ["1 × Pill (Heal a rash.)"]


def test_a_layout_s_pieces_are_named_by_their_words(tmp_path):
    table = write_kit(tmp_path, {"list.csv": "Word,Meaning\ncat,chat\ndog,chien\nowl,hibou\n"}) / "list.csv"
    pnp.build(table, out=tmp_path, layout="pairs")
    table.write_text(table.read_text().replace("hibou", "chouette"))
    built = pnp.build(table, out=tmp_path, layout="pairs", changed=True)
    assert built.change_advice == [
        "Take these out of each set: 1 × hibou.",
        "Out of date too: Answer key. To print it as well, add --with-pages.",
    ]


def test_a_rulebook_is_offered_only_when_it_is_out_of_date(tmp_path):
    assert not any("Rulebook" in line for line in reprint(tmp_path, CARDS.replace("Jump.", "Hop.")).change_advice)
    more = CARDS.replace("3,", "4,")
    assert reprint(tmp_path, more).change_advice == [
        "Out of date too: Rulebook. To print it as well, add --with-pages."
    ]
    built = reprint(tmp_path, more, with_pages=True)
    assert (built.change_advice, "There are 6 cards." in Printed(built.pdf).text) == ([], True)


@pytest.mark.parametrize(
    ("first", "now", "said"),
    [
        ({"ink": "grey"}, {"ink": "low"}, "is in grey ink, and this print is in low ink. To match it, add --ink grey."),
        (
            {"lang": "es"},
            {"lang": "en"},
            "is in the language es, and this print is in the language en. To match it, add --lang es.",
        ),
        ({"lean": True}, {"changed": False, "only": "rest"}, "is not of the lean size. To match it, add --lean."),
        ({}, {"large": True}, "To match it, leave out --large."),
        ({"backs": "none"}, {"backs": "fold"}, "no backs, and this print has backs. To match it, add --backs none."),
        ({}, {"part": 'size = "tarot"'}, "the size in the box is 63.5 × 88.9 mm, and in this print 69.85 × 120.65 mm."),
        ({"ink": "low"}, {"changed": False, "only": "rest", "for_set": 2}, "add --ink low."),
    ],
)
def test_a_print_that_will_not_match_the_box_is_warned_of(tmp_path, first, now, said):
    built = reprint(tmp_path, first=first, **now)
    (warning,) = [str(each) for each in built.warnings if each.code == "unlike-the-box"]
    assert said in warning


@pytest.mark.parametrize("size", ["lean", "large"])
def test_a_reprint_is_of_the_size_in_the_box_without_being_told(tmp_path, size):
    built = reprint(tmp_path, CARDS.replace("Wait.", "Sleep."), first={size: True})
    assert (built.take_out, len(Printed(built.pdf).fronts()), list(built.warnings)) == (["2 × Rest"], 2, [])
    assert f"The whole build was made with --{size}, so this is too." in built.remarks


def test_a_booklet_need_not_be_of_the_size_in_the_box(tmp_path):
    assert not reprint(tmp_path, first={"lean": True}, changed=False, parts="rules").warnings


def test_a_card_is_chosen_by_the_name_printed_on_it(tmp_path):
    built = reprint(tmp_path, CARDS.replace("Rest", "Día libre"), changed=False, only="dia libre,Giant leap")
    assert [piece["id"] for piece in Printed(built.pdf).fronts()] == ["leap"] * 3 + ["rest"] * 2


@pytest.mark.parametrize(
    ("copies", "said"),
    [
        (1, "Stop after page 3. Turn page 3 over on the long edge, and feed it in again. Print page 4 on"),
        (12, "Stop after page 4. Turn pages 3–4 over on the long edge, and feed them in again, page 3 first."),
    ],
)
def test_only_the_sheets_with_backs_are_to_be_turned_over(tmp_path, copies, said):
    kit = demo_kit(tmp_path, cards=f"name,qty\nRest,{copies}\n", part=BOOKLET, files=RULES)
    assert said in pnp.build("demo", kit=kit, out=tmp_path, backs="manual").advice


def test_replacing_one_whole_set_does_not_forget_the_others(tmp_path):
    reprint(tmp_path, first={"pupils": 6, "group": 2}, changed=False, for_set=2)
    kit = demo_kit(tmp_path, cards=CARDS.replace("2,Rest", "3,Rest"), part=BOOKLET, files=RULES)
    built = pnp.build("demo", kit=kit, out=tmp_path, changed=True)
    assert [piece["set"] for piece in Printed(built.pdf).fronts()] == [1, 2, 3]


def test_a_second_reprint_can_start_from_the_first(tmp_path):
    def again(cards, **options):
        kit = demo_kit(tmp_path, cards=cards, part=BOOKLET, files=RULES)
        return pnp.build("demo", kit=kit, out=tmp_path, changed=True, **options)

    fewer = CARDS.replace("3,Giant", "2,Giant")
    assert reprint(tmp_path, fewer).remarks[0].startswith("This is reprint 1.")
    unaware = again(fewer.replace("Rest", "Nap"))
    assert unaware.take_out == ["1 × Giant leap", "2 × Rest"]
    assert "If reprint 1 is in the boxes already, add --after-reprint 1." in unaware.remarks[0]
    assert again(fewer.replace("Rest", "Nap"), after_reprint=1).take_out == ["2 × Rest"]
    undone = again(CARDS, after_reprint=2)
    assert undone.take_out == ["2 × Nap"]
    assert [piece["id"] for piece in Printed(undone.pdf).fronts()] == ["leap", "rest", "rest"]
    with pytest.raises(pnp.FaultError, match="There is no reprint 7"):
        again(CARDS, after_reprint=7)


def test_sets_that_were_never_printed_are_named(tmp_path):
    (warning,) = [
        each for each in reprint(tmp_path, first={"sets": 2}, sets=5).warnings if each.code == "unlike-the-box"
    ]
    assert warning.remedy == "Print each new set whole, as with --for-set 5."


def test_a_lean_reprint_keeps_the_size_in_the_box(tmp_path):
    rows = f'Name,Text\nShort,Wait.\nLong,"{"Take the top card, show it and put it back. " * 11}"\n'
    table = write_kit(tmp_path, {"list.csv": rows}) / "list.csv"
    pnp.build(table, out=tmp_path, layout="cards", lean=True)
    table.write_text("Name,Text\nShort,Wait.\n")
    built = pnp.build(table, out=tmp_path, layout="cards", lean=True, changed=True)
    assert (built.pdf, built.take_out) == (None, ["1 × Long"])


@pytest.mark.parametrize(
    ("first", "flags"),
    [
        ({"ink": "low"}, "--ink low"),
        ({"lang": "es"}, "--lang es"),
        ({"backs": "none"}, "--backs none"),
        ({"backs": "fold", "paper": "letter"}, "--paper letter --backs fold"),
        ({"lean": True, "backs": "duplex", "flip": "short"}, "--lean --backs duplex --flip short"),
    ],
)
def test_a_reprint_is_made_as_the_whole_build_was(tmp_path, first, flags):
    edited = CARDS.replace("Jump.", "Hop.")
    built = reprint(tmp_path / "unsaid", edited, first=first)
    assert f"The whole build was made with {flags}, so this is too." in built.remarks
    assert built.take_out == ["3 × Giant leap"]
    assert built.pdf.read_bytes() == reprint(tmp_path / "said", edited, first=first, **first).pdf.read_bytes()


def test_the_usual_ink_can_still_be_asked_for(tmp_path):
    built = reprint(tmp_path, first={"ink": "low"}, ink="colour")
    assert [warning.remedy for warning in built.warnings] == ["To match it, add --ink low."]
    for flags, is_matched in (([], True), (["--ink", "colour"], False)):
        done = run_pnp("build", "demo", "--kit", "kit", "--out", ".", "--changed", *flags, cwd=tmp_path)
        assert ("Nothing new to print" in done.stdout) == is_matched


def test_flashcards_with_one_front_are_told_apart_by_their_backs(tmp_path):
    def build(meaning, **options):
        table = f"Front,Back\nSource,Where a river starts\nMouth,Where it ends\nSource,{meaning}\n"
        return pnp.build(write_kit(tmp_path, {"words.csv": table}) / "words.csv", out=tmp_path, **options)

    build("A witness")
    assert list(build("A document", changed=True).take_out) == ["1 × Source (A witness)"]


COINS = ["12,Gold,1", "6,Gold,5", "3,Gold,10"]


def coins(tmp_path, rows, **options):
    front = '<text x="3" y="9">{{ card.value }}</text>'
    kit = demo_kit(tmp_path, front, "\n".join(["qty,name,value", *rows]))
    return pnp.build("demo", kit=kit, out=tmp_path, **options)


@pytest.mark.parametrize(
    ("rows", "take_out", "printed"),
    [
        (COINS[::-1], [], 0),
        (COINS[1:], ["12 × Gold (1)"], 0),
        (["2,Gold,20", *COINS], [], 2),
        (["4,Gold,10", "5,Gold,5", "12,Gold,2"], ["12 × Gold (1)", "1 × Gold (5)"], 13),
    ],
)
def test_rows_of_one_name_may_change_places(tmp_path, rows, take_out, printed):
    coins(tmp_path, COINS)
    built = coins(tmp_path, rows, changed=True)
    assert (built.take_out, len(Printed(built.pdf).fronts()) if built.pdf else 0) == (take_out, printed)
    if take_out or printed:
        again = coins(tmp_path, rows[::-1], changed=True, after_reprint=1)
        assert (again.pdf, again.take_out) == (None, [])


def test_a_piece_with_no_row_is_named_by_its_part_and_its_own_words(tmp_path):
    pnp.build("bacttle", out=tmp_path)
    cards = Kit().read_text("cards.csv").replace(",Mutation,", ",DNA change,")
    kit = write_kit(tmp_path / "kit", {"cards.csv": cards})
    take_out = pnp.build("bacttle", kit=kit, out=tmp_path, changed=True).take_out
    assert take_out[:3] == ["4 × Mutation", "1 × Player aids (BLUE CIRCLE)", "1 × Player aids (YELLOW STAR)"]


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_a_few_replacements_for_many_sets_share_sheets_and_keep_their_numbers(tmp_path, backs):
    built = pnp.build("bacttle", out=tmp_path, sets=7, only=["phototroph"], backs=backs)
    printed = Printed(built.pdf)
    assert [card["set"] for card in printed.fronts()] == [number for number in range(1, 8) for _ in range(4)]
    assert [card["set"] for card in printed.backs()] == [card["set"] for card in printed.fronts()]
    assert all(f"SET {card['set']}" in printed.text_of(card) for card in printed.fronts())
    assert len({card["page"] for card in printed.fronts()}) == {"duplex": 4, "fold": 7}[backs]


def test_one_changed_card_for_a_class_takes_one_sheet(tmp_path):
    built = reprint(tmp_path, CARDS.replace("2,Rest", "3,Rest"), first={"sets": 7})
    assert [(card["page"], card["set"]) for card in Printed(built.pdf).fronts()] == [(1, n) for n in range(1, 8)]


def test_replacements_that_fill_their_sheets_stay_with_their_own_set(tmp_path):
    built = reprint(tmp_path, CARDS.replace("2,Rest", "10,Rest"), first={"sets": 2, "backs": "none"})
    assert {(card["page"], card["set"]) for card in Printed(built.pdf).fronts()} == {(1, 1), (2, 2)}
