"""Micro-Combat's printed set, read back from the PDF."""

import csv
import io
from collections import Counter

import pytest
from PIL import ImageStat

from referee.games import rules_for
from referee.kit import Kit
from tests.support.prints import build, write_kit

GAME = "micro-combat"
RULES = rules_for(Kit(), GAME)
CARDS = RULES.cards
PATHOGENS = [card for card in CARDS if card.kind == "pathogen"]


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return build(GAME, tmp_path_factory.mktemp("english"))


@pytest.fixture(scope="module")
def spanish(tmp_path_factory):
    return build(GAME, tmp_path_factory.mktemp("spanish"), lang="es", paper="letter", sets=2)


def edited(folder, change, **options):
    """Builds from a table in which `change` has rewritten each row, or dropped it by returning nothing."""
    rows = [row for card in CARDS if (row := change(dict(card.cells)))]
    table = io.StringIO()
    writer = csv.DictWriter(table, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return build(GAME, folder, write_kit(folder / "kit", {"cards.csv": table.getvalue()}), **options)


def card_text(printed, card):
    return printed.text_of(printed.fronts(card.deck, card.id)[0])


def test_every_piece_prints_without_a_warning(english):
    assert english.warnings == []
    assert Counter(piece["part"] for piece in english.fronts()) == {
        "character": 8,
        "attack": 33,
        "defence": 28,
        "aid": 3,
        "infection": 5,
        "markers": 20,
    }
    assert english.path.stat().st_size < 2_000_000


def test_each_card_has_its_name_fact_and_a_picture_of_its_own(english):
    assert len({card.cells["art"] for card in CARDS} - {""}) == len(CARDS)
    for card in CARDS:
        assert card.name in card_text(english, card)
        assert card.cells["fact"] in card_text(english, card)


def test_a_pathogen_names_its_species_group_and_virulence(english):
    for card in PATHOGENS:
        text = card_text(english, card)
        assert card.cells["species"].endswith("virus") == (card.group == "virus")
        assert card.cells["species"] in text
        assert card.group.upper() in text
        assert f"worth {card.value}." in text


@pytest.mark.parametrize(("deck", "channel"), [("attack", 0), ("defence", 1), ("character", 2)])
def test_backs_are_red_green_and_blue_and_give_nothing_away(english, deck, channel):
    backs = english.backs(deck)
    assert len(backs) == len(english.fronts(deck))
    assert len({english.text_of(back) for back in backs}) == 1
    means = ImageStat.Stat(english.image_of(backs[0])).mean
    assert means.index(max(means)) == channel


def test_the_rulebook_prints_the_referees_rules_and_the_credits(english):
    for number, rule in RULES.rules.items():
        assert f"{number} {rule}" in english.text
    assert "ISGlobal" in english.text
    assert "unofficial edition" in english.text


def test_the_rulebook_parts_the_game_from_life_and_marks_our_readings(english):
    assert "Passing round the circle is only a game rule." in english.text
    assert "Nobody catches HIV by sitting" in english.text
    assert "Misusing medicines breeds resistance" in english.text
    readings = english.text.partition("our own readings")[2]
    assert "show each other your cards, and that you win at the bell" in readings


def test_a_medicines_form_says_nothing_of_its_strength(english):
    for card in (card for card in CARDS if card.kind == "medicine"):
        assert card.name.split()[1:] == [card.value]
    assert "syrup, pills and drips are not weaker or stronger" in english.text


def test_the_guide_is_two_pages_and_names_the_sensitive_cards(english):
    first = english.bookmarks()["Teacher's guide"]
    assert first == len(english) - 1
    warning = english.page_text(first).partition("sexual transmission.")[2]
    sensitive = [card for card in CARDS if "condom" in card.symbols]
    assert sensitive
    assert all(card.name in warning for card in sensitive)
    assert "none of the attack cards and 1 of the defence cards" in warning
    assert "10 of them do not normally pass" in english.page_text(first + 1)
    assert "Tuberculosis and Malaria mainly protect small children" in english.page_text(first + 1)
    assert "Histoplasma or Aspergillus: that takes a fitted respirator" in english.page_text(first + 1)
    assert "Exit ticket answers" in english.page_text(first + 1)


def test_spanish_leaves_nothing_untranslated(spanish):
    assert spanish.warnings == []
    for card in CARDS:
        assert card.cells["name_es"] in card_text(spanish, card)
        assert card.cells["fact_es"] in card_text(spanish, card)
    assert "modelo de lenguaje" in spanish.page_text(1)
    assert "Cómo imprimir" in spanish.page_text(1)
    assert "hoja 1 de" in spanish.page_text(spanish.fronts()[0]["page"])
    assert all(f" {number} " in spanish.text for number in RULES.rules)
    # The screen's buttons are in English.
    text = spanish.text.replace("Play on the classroom’s screen", "").replace("The class", "")
    assert not {"the", "and", "of", "cards", "sheet", "set", "or"} & set(text.lower().split())


@pytest.mark.parametrize("options", [{"backs": "manual", "flip": "short"}, {"backs": "fold", "pupils": 4}])
def test_spanish_covers_the_other_ways_to_print(tmp_path, options):
    assert build(GAME, tmp_path, lang="es", paper="a3", **options).warnings == []


def test_low_ink_saves_three_fifths_on_card_sheets(english, tmp_path):
    low = build(GAME, tmp_path, ink="low")
    pages = {piece["page"] for piece in english.pieces}
    assert low.warnings == []
    assert sum(map(low.ink, pages)) <= 0.4 * sum(map(english.ink, pages))


def test_tracks_run_to_the_highest_defence(english, tmp_path):
    tougher = edited(tmp_path, lambda row: {**row, "value": "12"} if row["deck"] == "character" else row)
    shipped = max(int(card.value) for card in RULES.characters)
    for printed, top in ((english, shipped), (tougher, 12)):
        numbers = Counter(printed.text_of(printed.fronts("infection")[0]).split())
        assert numbers[str(top)] == 4
        assert str(top + 1) not in numbers


def test_a_younger_class_gets_a_set_with_no_condom_in_it(tmp_path):
    younger = edited(tmp_path, lambda row: "condom" not in row["symbols"] and row)
    assert "condom" not in younger.text.lower()
    assert "for 5 rounds" in younger.text


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_bare_table_with_other_ids_still_builds(tmp_path, lang):
    def bare(row):
        kept = {column: row[column] for column in ("game", "deck", "qty", "name", "kind", "group", "value", "symbols")}
        wanted = row["deck"] == "character" or row["kind"] in ("pathogen", "prevention")
        return wanted and {**kept, "id": f"my-{row['id']}", "text": "", "fact": "", "art": ""}

    printed = edited(tmp_path, bare, lang=lang)
    assert len(printed.fronts("attack")) == len(PATHOGENS)
    assert PATHOGENS[0].name in printed.text_of(printed.fronts("attack", f"my-{PATHOGENS[0].id}")[0])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_lean_class_set_is_whole_on_45_sheets(tmp_path, paper):
    lean = build(GAME, tmp_path, lean=True, pupils=28, paper=paper)
    assert (lean.warnings, lean.backs()) == ([], [])
    assert len(lean) <= 45
    assert Counter(piece["part"] for piece in lean.fronts()) == {"character": 56, "attack": 231, "defence": 196}
    for card in CARDS:
        text = card_text(lean, card)
        assert all(words in text for words in (card.name, card.cells["fact"], f"{card.deck.title()} cards", "SET 1"))
    assert all(f"{number} {rule}" in lean.page_text(2) for number, rule in RULES.rules.items())
    assert "Tick one box for each infection point" in lean.page_text(3)
    assert "The mat is not cut" in lean.text
    assert not {"marker", "markers", "aid"} & set(lean.text.lower().split())


def test_a_teachers_edits_reach_the_lean_set(tmp_path):
    changes = {"hiv": {"name": "Slowbug"}, "flu": {"qty": "6", "value": "2"}}
    lean = edited(tmp_path, lambda row: row | changes.get(row["id"], {}), lean=True)
    assert len(lean.fronts("attack", "flu")) == 6
    assert "antivirals worth 2" in lean.text_of(lean.fronts("attack", "flu")[0])
    assert "gets through round 7" in lean.page_text(2)
    assert "Slowbug never passes" in lean.text
    assert "HIV" not in lean.text


@pytest.mark.parametrize("lang", ["en", "es"])
def test_large_print_has_four_cards_to_a_sheet_and_a_score_sheet_of_its_own(tmp_path, lang):
    large = build(GAME, tmp_path, large=True, lang=lang, backs="none")
    assert large.warnings == []
    assert {piece["width"] for piece in large.fronts("attack")} == {63.5 * 1.5}
    assert ("Round 6" if lang == "en" else "Ronda 6") in large.text
