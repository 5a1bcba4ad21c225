"""Micro-Combat Junior: its cards, its print, and how hard it is."""

import re
from collections import Counter

import pytest

from referee.games import rules_for
from referee.kit import Kit
from referee.simulate import simulate
from tests.support import records
from tests.support.kits import write_table
from tests.support.prints import build

GAME = "micro-combat-junior"
CARDS = {card.id: card for card in Kit().cards(GAME)}
BASE = Kit().cards("micro-combat")
PATHOGENS = [card for card in CARDS.values() if card.kind == "pathogen"]


def test_each_group_has_two_pathogens_of_each_virulence():
    spread = Counter((card.group, card.value) for card in PATHOGENS for _ in range(card.qty))
    assert (len(spread), set(spread.values())) == (12, {2})
    for milder, worse in (("cold", "flu"), ("flu", "measles"), ("skin-boil", "tetanus"), ("beaver-fever", "malaria")):
        assert int(CARDS[milder].value) < int(CARDS[worse].value)
    assert not list(rules_for(Kit(), GAME).findings())


def test_the_new_cards_have_pictures_of_their_own():
    pictures = [card.cells["art"] for card in CARDS.values()]
    new = set(pictures) - {card.cells["art"] for card in BASE}
    assert len(set(pictures)) == len(CARDS)
    assert new == {"priya.svg", "strep-throat.svg", "chickenpox.svg", "pool-bug.svg", "fresh-air.svg"}


def test_a_vaccine_stops_dengue_and_safe_food_stops_chagas():
    match = records.play(f"""
        game {GAME}
        players Ana
        characters kenji omar priya nia mateo
        expose dengue chagas chickenpox TB "Pool bug"
        prevent nia "Fresh air"
    """)
    assert not any(patient.germs for patient in match.state.circle)


@pytest.mark.parametrize("options", [{}, {"lang": "es"}, {"lean": True, "pupils": 28}, {"lean": True, "lang": "es"}])
def test_it_prints_whole_with_nothing_about_sexual_transmission(tmp_path, options):
    printed = build(GAME, tmp_path, **options)
    assert printed.warnings == []
    assert len(printed) <= 45
    assert not re.search(r"\bsex|condom|preservativo|\bhiv\b|\bvih\b|gonor|trichom|tricom", printed.text.lower())
    for card in CARDS.values():
        name = card.cells["name_es" if "lang" in options else "name"]
        assert name in printed.text_of(printed.fronts(card.deck, card.id)[0])
    if "lang" not in options:
        assert "only a game rule" in printed.text
        assert "misusing medicines breeds resistan" in printed.text
        assert "This deck is hard" not in printed.text


def test_sensible_bots_mostly_win_and_careless_ones_mostly_lose():
    def wins(bot):
        return simulate(Kit(), GAME, 150, players=4, bots=(bot,), workers=1)["win_rates"][0]

    assert 0.85 <= wins("sensible") < 1
    assert 0.03 <= wins("random") <= 0.2


@pytest.mark.parametrize("game", ["micro-combat", GAME])
def test_a_table_with_no_game_column_belongs_to_the_game_whose_cards_it_has(tmp_path, game):
    rows = [{**card.cells, "qty": "2"} for card in Kit().cards(game)]
    columns = [column for column in rows[0] if column != "game"]
    write_table(tmp_path / "cards.csv", columns, [{column: row[column] for column in columns} for row in rows])
    doubled = [name for name in ("micro-combat", GAME) if {card.qty for card in Kit(tmp_path).cards(name)} == {2}]
    assert doubled == [game]
