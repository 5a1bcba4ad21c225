"""Settings, decks and items in game.toml."""

import pytest

import pnp
from pnp.parts.kind import kind_names
from tests.support.kits import build_demo, demo_kit, faults_of
from tests.support.prints import build, write_kit


def own_game(tmp_path, parts, cards):
    kit = write_kit(tmp_path / "kit", {"templates/own/game.toml": parts, "cards.csv": cards})
    return build("own", tmp_path / "out", kit)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ({"part": "sise = 40"}, "size"),
        ({"toml": 'tagilne = "Hop"'}, "tagline"),
        ({"part": '[[part]]\nkind = "booklet"\nfont_size = 14'}, "font-size"),
        ({"part": '[[part]]\nkind = "standees"\nitems = [{ id = "a" }]\nsize_of = { a = 40 }'}, "size-of"),
        ({"part": '[[part]]\nkind = "dial"\nragne = [0, 9]'}, "range"),
    ],
)
def test_a_near_miss_of_a_setting_is_a_warning(tmp_path, slip, meant):
    files = {"templates/demo/booklet.md.j2": "Hello"} if "booklet" in str(slip) else {}
    [warning] = build_demo(tmp_path, files=files, **slip).warnings
    assert warning.place.file == "templates/demo/game.toml"
    assert f'Did you mean "{meant}"?' in warning.remedy
    assert pnp.check("demo", kit=tmp_path / "kit") == [warning]


def test_a_setting_of_the_kits_own_reaches_its_template_in_silence(tmp_path):
    printed = build_demo(tmp_path, '<text x="3" y="9">{{ part.motto }}</text>', "name\nA\n", 'motto = "Onwards"')
    assert (printed.text_of(printed.fronts()[0]), printed.warnings) == ("Onwards", [])


@pytest.mark.parametrize("kind", kind_names())
def test_every_kind_checks_its_size(tmp_path, kind):
    [fault] = faults_of(build_demo, tmp_path, part=f'[[part]]\nkind = "{kind}"\nsize = "huge"')
    assert f'In the part "{kind}": size' in fault


@pytest.mark.parametrize(
    "part", ['name = "c"\ndeck = "Chance cards"', 'name = "Chance Cards"', 'deck = "chance-cards"']
)
def test_a_deck_of_two_words_matches_its_rows(tmp_path, part):
    printed = own_game(
        tmp_path, f'[[part]]\nkind = "deck"\n{part}', "deck,name\nChance cards,Luck\nchance  CARDS,Rain\n"
    )
    assert [card["id"] for card in printed.fronts()] == ["luck", "rain"]


def test_a_template_may_name_a_deck_as_the_rows_do(tmp_path):
    front = '<text x="3" y="9">{{ cards("Chance cards") | length }} in all</text>'
    printed = build_demo(tmp_path, front, "deck,name\nChance cards,A\nChance cards,B\n", 'deck = "Chance cards"')
    assert printed.text_of(printed.fronts()[0]) == "2 in all"


@pytest.mark.parametrize("kind", ["tokens", "tiles", "standees", "deck"])
def test_rows_that_name_no_deck_go_to_the_only_part(tmp_path, kind):
    printed = own_game(tmp_path, f'[[part]]\nkind = "{kind}"', "name,value,qty\nGold,5,3\n")
    assert [piece["id"] for piece in printed.fronts()] == ["gold"] * 3


def test_rows_that_could_be_in_either_deck_are_told_to_say_which(tmp_path):
    [fault] = faults_of(own_game, tmp_path, '[[part]]\nkind = "deck"\n[[part]]\nkind = "tiles"', "name\nGold\n")
    assert "row 2" in fault
    assert 'This card is in no deck. In a column headed "deck", write one of: deck, tiles.' in fault


def test_items_need_none_of_a_rows_columns(tmp_path):
    part = '[[part]]\nname = "extra"\nkind = "deck"\nitems = [{ id = "a", name = "Ant" }, { id = "b", text = "Buzz" }]'
    printed = build("demo", tmp_path / "out", demo_kit(tmp_path, part=part))
    assert [printed.text_of(card) for card in printed.fronts("extra")] == ["Ant Demo · a", "Buzz Demo · b"]


def test_a_template_can_still_tell_what_an_item_leaves_out(tmp_path):
    front = '<text x="3" y="9">{{ card.name | default("Nameless") }} {{ card.text is defined }}</text>'
    printed = build_demo(tmp_path, front, "name\n", 'items = [{ id = "a" }]')
    assert printed.text_of(printed.fronts()[0]) == "Nameless False"


def test_a_dial_does_not_take_the_rows_of_a_game_of_tokens(tmp_path):
    printed = own_game(tmp_path, '[[part]]\nkind = "tokens"\n[[part]]\nkind = "dial"', "name,value\nGold,5\n")
    assert [piece["id"] for piece in printed.fronts("tokens")] == ["gold"]
