"""What BACTTLE and Micro-Combat say about a kit that they cannot use, or that makes a poor game."""

import pytest

from referee.base.faults import FaultError
from referee.games import rules_for
from referee.kit import open_kit
from tests.support.card_games import POND, TOWN, edited
from tests.support.records import kit_with, play

DECKS = {"bacttle": POND, "micro-combat": TOWN}


def rules_with(game, card, cells):
    return rules_for(kit_with(game, edited(DECKS[game], card, **cells)), game)


@pytest.mark.parametrize(
    ("game", "card", "cells", "words"),
    [
        ("bacttle", "green", {"deck": "bacteria"}, 'Did you mean "bacterial"'),
        ("bacttle", "green", {"kind": "hazard"}, "trait, attack or action"),
        ("bacttle", "green", {"excludes": ("rusti",)}, 'Did you mean "rusty"'),
        ("bacttle", "oily", {"effect": "area"}, "shared or nothing"),
        ("bacttle", "dart", {"effect": "far"}, "adjacent, anywhere, area"),
        ("bacttle", "spore", {"effect": "sleep"}, "sporulation"),
        ("micro-combat", "ada", {"value": "five"}, "whole number"),
        ("micro-combat", "sniff", {"value": "0"}, "whole number"),
        ("micro-combat", "sniff", {"group": "viruses"}, 'Did you mean "virus"'),
        ("micro-combat", "pill", {"kind": "pathogen"}, "prevention or medicine"),
        ("micro-combat", "soap", {"symbols": ()}, "needs a measure"),
        ("micro-combat", "dry", {"group": ""}, "what has run out"),
    ],
)
def test_a_cell_that_the_rules_cannot_use_is_refused_with_its_row(game, card, cells, words):
    with pytest.raises(FaultError) as caught:
        rules_with(game, card, cells)
    (fault,) = caught.value.faults
    assert fault.place.row == next(each.row for each in DECKS[game] if each.id == card)
    assert [fault.place.column] == list(cells)
    assert words in str(fault)


@pytest.mark.parametrize(
    ("game", "deck", "words"),
    [
        ("bacttle", "challenge", "challenge cards"),
        ("bacttle", "bacterial", "bacterial cards"),
        ("micro-combat", "character", "5 or more different characters"),
        ("micro-combat", "attack", "8 or more attack cards"),
    ],
)
def test_a_missing_deck_is_refused(game, deck, words):
    with pytest.raises(FaultError, match=words):
        rules_for(kit_with(game, [card for card in DECKS[game] if card.deck != deck]), game)


@pytest.mark.parametrize(
    ("game", "card", "cells", "words"),
    [
        ("bacttle", "winter", {"symbols": ("frosty",)}, "No trait answers this hazard"),
        ("bacttle", "filler", {"qty": 0}, "No trait answers this hazard"),
        ("bacttle", "noon", {"symbols": ()}, "nobody can ever grow"),
        ("bacttle", "rusty", {"symbols": ("irons",)}, "This trait never helps"),
        ("bacttle", "dart", {"effect": ""}, "no reach"),
        ("bacttle", "brawl", {"qty": 0}, "no challenge is a battle"),
        ("micro-combat", "ada", {"value": "25"}, "tracks end at 20"),
        ("micro-combat", "bite", {"qty": 11}, "2 cards are left over. Remove 2, or add 3."),
        ("micro-combat", "cramp", {"symbols": ("soup",)}, 'Did you mean "soap"'),
        ("micro-combat", "flo", {"symbols": ("hat",)}, "stops no pathogen"),
        ("micro-combat", "bite", {"symbols": ()}, "Nothing can remove"),
        ("micro-combat", "syrup", {"group": "fungus"}, "no pathogen is a fungus"),
        ("micro-combat", "dry", {"group": "fungus"}, "changes nothing"),
    ],
)
def test_data_that_spoils_the_game_is_found(game, card, cells, words):
    assert not rules_with(game, card, {}).findings()
    assert words in "\n".join(map(str, rules_with(game, card, cells).findings()))


def test_an_attack_with_no_reach_hits_anywhere():
    kit = kit_with("bacttle", edited(POND, "dart", effect=""))
    start, armed = "game bacttle\nplayers Ana Ben\n", "set Ana cards dart\nset challenge brawl\n"
    assert play(f"{start}{armed}attack Ana Ben with dart", kit).points["Ben"] == 2
    far_apart = "option advanced on\nset Ana spaces c1\nset Ben spaces g9 f9\n"
    assert play(f"{start}{far_apart}{armed}attack Ana Ben with dart at g9", kit).points["Ben"] == 1


def kit_with_board(folder, text):
    (folder / "boards").mkdir()
    (folder / "boards" / "bacttle.csv").write_text(text)
    return open_kit(folder).with_cards("bacttle", POND)


def test_another_board_is_followed(tmp_path):
    kit = kit_with_board(tmp_path, ".,.,.\n.,.,.\n")
    match = play("game bacttle\nplayers Ana Ben\noption advanced on\nplace Ana a1 b1 c1", kit)
    assert list(match.moves()) == [("place", "Ben", "a2", "b2", "c2"), ("reshuffle",)]
    assert "do not fit on 6 spaces" in str(*match.rules.findings())


def test_a_strange_mark_on_the_board_is_refused_with_its_cell(tmp_path):
    with pytest.raises(FaultError, match=r'row 2, column B: .*"x"'):
        rules_for(kit_with_board(tmp_path, ".,.,.\n.,x,.\n"), "bacttle")
