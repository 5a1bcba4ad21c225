from collections import Counter

import pytest

from referee.games import rules_for
from referee.games.evolution.growth import grow
from referee.kit import Kit
from tests.support.kits import write_table
from tests.support.prints import build, write_kit

CARDS = Kit().cards("evolution")
SHORT_TABLE = (*range(2, 20), *range(20, 100, 10), *range(100, 1001, 100), 2000)


@pytest.fixture(scope="module", params=["a4", "letter"])
def lean(request, tmp_path_factory):
    return build("evolution", tmp_path_factory.mktemp("lean"), lean=True, pupils=28, paper=request.param)


def kit_with_cells(folder, changes):
    rows = [{**card.cells, **changes.get(card.id, {})} for card in CARDS]
    write_table(folder / "cards.csv", list(rows[0]), rows)
    return folder


def test_a_lean_class_takes_twenty_sheets_at_most_and_cuts_only_chance_cards(lean):
    assert (len(lean) <= 20, lean.warnings, lean.backs()) == (True, [], [])
    assert Counter((piece["part"], piece["set"]) for piece in lean.fronts()) == {("chance", n): 8 for n in range(1, 6)}


def test_one_lean_page_has_every_rule(lean):
    for number, rule in rules_for(Kit(), "evolution").rules.items():
        assert f"{number} {rule}" in lean.page_text(2)


def test_the_mat_seats_six_and_agrees_with_the_referee(lean):
    mat = lean.page_text(3)
    assert (mat.count("after card"), "SET 1" in mat) == (6, True)
    for n in SHORT_TABLE:
        assert f" {n} {grow(n, -1).after} {grow(n, 0).after} {grow(n, 1).after} " in mat


def test_the_lean_guide_has_the_mutations_facts_and_asks_for_no_graph(lean):
    for card in CARDS:
        assert card.cells["fact"].replace("*", "") in lean.text
    assert "graph" not in lean.text


def test_the_mats_spinner_follows_its_file(tmp_path):
    kit = write_kit(tmp_path, {"boards/evolution.csv": "kind,share\npositive,1\nresistance,3\n"})
    mat = build("evolution", tmp_path, kit, lean=True, parts=("mat",))
    assert ("resistance" in mat.text, "negative" in mat.text) == (True, False)
    rim = {colour: count for count, colour in mat.image(1, 100).getcolors(10**6)}
    assert rim[0x54, 0x2A, 0x9C] / rim[0x5C, 0xC2, 0x7A] == pytest.approx(3, rel=0.1)


@pytest.mark.parametrize(("group", "mutations"), [(2, 28), (6, 73)])
def test_a_class_set_has_the_pieces_that_its_group_needs(tmp_path, group, mutations):
    parts = ("mutation", "ones", "tens", "hundreds", "score-sheet", "rules")
    printed = build("evolution", tmp_path, pupils=group, group=group, parts=parts, backs="none")
    counts = Counter(piece["part"] for piece in printed.fronts())
    assert counts == {"mutation": mutations, "ones": 9 * group, "tens": 9 * group, "hundreds": 5 * group}
    assert f"Sort the {mutations} mutation cards" in printed.text
    assert printed.page_text(printed.bookmarks()["Score sheet"]).count("after card") >= group


@pytest.mark.parametrize("lean", [False, True])
def test_renamed_chance_cards_are_renamed_on_every_page(tmp_path, lean):
    changes = {"other-infection": {"name": "Great feast"}, "antibiotic-treatment": {"name": "Hard frost"}}
    parts = ("rules", "guide", "mat" if lean else "score-sheet")
    text = build("evolution", tmp_path / "out", kit_with_cells(tmp_path, changes), lean=lean, parts=parts).text
    assert "one Great feast card on top, then one Hard frost card" in text
    assert "never see the hard frost card" in text
    assert "other infection" not in text.lower()


def test_large_print_enlarges_the_spinner_the_counters_and_the_growth_table(tmp_path):
    printed = build("evolution", tmp_path, large=True, parts=("spinner", "ones", "growth-table"))
    assert (printed.fronts("spinner", "spinner")[0]["width"], printed.fronts("ones")[0]["width"]) == (185, 20)
    page = printed.bookmarks()["Growth table"]
    assert all(f" {n} {grow(n, -1).after} {2 * n} " in printed.page_text(page) for n in SHORT_TABLE)
    letters = printed.text_page(page)
    _, bottom, _, top = letters.get_charbox(letters.get_text_range().index("5000"))
    assert top - bottom > 0.65 * 16


def test_a_game_based_on_it_prints_its_own_spinner(tmp_path):
    files = {
        "templates/wildwood/game.toml": 'based-on = "evolution"\ntitle = "Wildwood"\n',
        "boards/wildwood.csv": "kind,share\npositive,1\nresistance,1\n",
    }
    text = build("wildwood", tmp_path, write_kit(tmp_path, files), parts=("spinner",)).text
    assert ("resistance" in text, "negative" in text) == (True, False)
