"""Playing, settling and watching by pointing."""

from collections import Counter
from random import Random

import pytest

from referee import GAMES
from referee.base.faults import FaultError
from referee.games import rules_for
from referee.games.refusals import Refusal
from referee.kit import Kit
from referee.record import read_record, replay
from referee.record.undo_history import UndoHistory
from referee.session.screen import Screen, games_to_play
from referee.session.session import Session
from referee.simulate.play import SimulationPlan, play_game
from tests.support.families import FAMILY_GAMES, FAMILY_KIT, own_kit
from tests.support.screens import NAMES, play_at_random


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


def start(path, game, players=2, kit=None, **settings):
    return Screen.start(kit or Kit(), path, game, NAMES[:players], seed=3, **settings)


def clicked(screen, *clicks):
    *_, view = map(screen.point, clicks)
    return view


def tray(view):
    return [offer["click"] for offer in view["ask"]["tray"]]


def bots_moved(screen):
    while (view := screen.view())["bot_to_move"]:
        screen.bot_move()
    return view


def test_the_menu_has_every_refereed_game_with_its_options_or_its_fault(tmp_path):
    games = {entry["game"]: entry for entry in games_to_play(own_kit(tmp_path, "race", "1,2,4"))}
    assert games["micro-combat-junior"]["seats"] == [1, 4]
    assert [(each["name"], each["values"], each["most"]) for each in games["evolution"]["options"]] == [
        ("rounds", None, 100),
        ("lesson", ["on", "off"], None),
    ]
    assert "no space 3" in games["mine"]["faults"][0]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("bacttle", ["Ana", "ana"], {}),
        ("bacttle", ["Ana"], {}),
        ("bacttle", ["Ana", " "], {}),
        ("bacttle", ["Ana", "B\x07n"], {}),
        ("bacttle", ["Ana", "Ben"], {"advanced": "maybe"}),
        ("tally", ["Ana", "Ben"], {}),
    ],
)
def test_a_wrong_start_is_refused_and_leaves_no_file(path, game, players, options):
    with pytest.raises(Refusal):
        Screen.start(Kit(), path, game, players, options)
    assert not path.exists()


def test_a_symbionts_dispute_between_two_tiles_takes_nine_clicks_and_marks_the_edge(path):
    screen = start(path, "symbionts", 4, settle=True)
    clicked(screen, "space:c4", "fit:BBRR", "turn:BBRR", "space:e4", "fit:BBRR", "turn:BBRR")
    assert tray(screen.point("mode:ask")) == ["mode:put", "mode:play"]
    view = clicked(screen, "space:d4", "button:Left: red")
    refusal = view["said"]["refusal"]
    assert (refusal["rule"], refusal["spaces"], refusal["edges"]) == ("S3", ["c4"], [{"space": "d4", "side": 3}])
    assert "its left edge is red" in refusal["message"] and len(tray(view)) < 36
    assert refusal["message"].endswith("shows blue.") and refusal["tried"] is None
    view = screen.point("turn:BRBB")
    assert view["said"]["verdict"] and view["steps"] == 2


def test_an_antibody_dispute_takes_seven_clicks_and_marks_what_is_in_the_way(path):
    screen = start(path, "antibody", settle=True)
    view = clicked(screen, "space:c3", "put:antibody", "space:c4", "put:cell", "mode:ask", "space:c3", "space:c5")
    assert (view["said"]["refusal"]["rule"], view["said"]["refusal"]["spaces"]) == ("A8", ["c4"])
    assert screen.point("space:e5")["said"]["verdict"] == "Allowed. It has not been played."


def test_a_ruling_does_not_number_the_next_round_but_the_move_does_once_it_is_played(path):
    screen = start(path, "antibody", settle=True)
    clicked(screen, "space:c3", "put:antibody", "space:c4", "put:antigen", "space:h8", "put:cell")
    ruled = clicked(screen, "space:a9", "put:antigen", "mode:ask", "space:c3", "space:c4")["said"]["happened"]
    assert "takes the antigen on c4" in ruled[-1]
    played = clicked(screen, "mode:play", "button:Pass", "space:c3", "space:c4")["said"]["happened"]
    assert played == [*ruled, "Round 2 begins."]


@pytest.mark.parametrize("instead", ["button:Nothing", "put:cell", "put:antigen", "put:2"])
def test_a_misplaced_b_cell_is_taken_off_by_pointing(path, instead):
    right = ("space:e5", "put:cell", "space:c3", instead)
    mended = clicked(start(path, "antibody", settle=True), "space:c3", "button:B-cell", *right)
    assert not mended["said"]["refusal"]
    assert mended["board"] == clicked(start(path.with_name("b.txt"), "antibody", settle=True), *right)["board"]


def test_a_misplaced_tile_is_taken_off_by_pointing(path):
    def opened(path, lines):
        path.write_text(f"game symbionts\nplayers Ana Ben\n{lines}")
        screen = Screen.resume(Kit(), path)
        screen.set_mode("put")
        return screen

    mended = opened(path, "set a1 RBRR\nset b1 RBRB\nset c1 RRRB\n")
    assert mended.view()["scores"][0]["points"]
    view = clicked(mended, "space:b1", "button:Take it off")
    right = opened(path.with_name("b.txt"), "set a1 RBRR\nset c1 RRRB\n").view()
    assert (view["board"], view["scores"]) == (right["board"], right["scores"])
    assert Screen.resume(Kit(), path).view()["board"] == right["board"]


def test_an_infection_point_is_taken_off_by_pointing(path):
    screen = start(path, "micro-combat", settle=True)
    who = tray(screen.view())[-1]
    one = clicked(screen, who, "button:+1 virus")["scores"]
    assert clicked(screen, who, "button:+1 virus")["scores"] != one
    assert clicked(screen, who, "button:−1 virus")["scores"] == one


@pytest.mark.parametrize(
    ("lying", "medicine", "reason"),
    [
        (["flu"], "antibiotic-2", "Flu is a virus, and Antibiotic 2 works only on a bacterium."),
        (["flu", "tetanus", "resistant-bacterium"], "antibiotic-3", "Tetanus is resistant."),
        (["no-vaccines"], "antibiotic-1", "Omar has no bacterium infection points to remove."),
    ],
)
def test_a_medicine_that_cannot_help_is_refused_for_the_pathogen_that_is_there(path, lying, medicine, reason):
    screen = start(path, "micro-combat", settle=True)
    for card in lying:
        clicked(screen, "card:omar", f"card:{card}")
    view = clicked(screen, "mode:ask", "card:omar", f"card:{medicine}")
    assert view["said"]["refusal"]["message"].startswith(reason)
    assert view["ask"]["warnings"] == []


def test_a_dose_that_is_spent_on_points_alone_tells_of_the_pathogen_it_could_remove(path):
    screen = start(path, "micro-combat", settle=True)
    clicked(screen, "card:ingrid", "card:giardia", "card:ingrid", "button:+1 protozoan", "mode:ask")
    view = clicked(screen, "card:antiprotozoal-3", "card:ingrid", "button:Treat")
    assert view["said"]["happened"][-1].startswith("This dose could remove Giardia, but only if you choose that card")


def test_conjugation_copies_a_card_that_is_pointed_at_where_it_lies(path):
    screen = start(path, "bacttle", settle=True)
    clicked(screen, "player:Ana", "card:conjugation", "player:Ben", "card:pigments")
    clicked(screen, "button:Turn over a challenge", "card:midday-glare", "mode:ask")
    assert screen.point("in-play:Ben:pigments")["said"]["verdict"].startswith("Allowed")


def test_a_bacttle_dispute_tells_what_a_challenge_or_the_last_attack_would_do(path):
    screen = start(path, "bacttle", settle=True)
    clicked(screen, "player:Ana", "card:antibiotics", "player:Ben", "card:efflux-pump", "mode:ask")
    assert screen.point("card:phage-swarm")["said"]["happened"] == [
        *(f"{name}: no trait against this hazard." for name in ("Ana", "Ben")),
        *(f"{name} goes from 3 tokens to 2." for name in ("Ana", "Ben")),
    ]
    assert "turn this challenge over" in screen.point("card:turf-war")["said"]["happened"][0]
    clicked(screen, "mode:put", "button:Turn over a challenge", "card:turf-war", "mode:ask")
    attack, result = clicked(screen, "in-play:Ana:antibiotics", "player:Ben")["said"]["happened"]
    assert (attack, result.startswith("Ben: "), "Efflux pump" in result) == (
        "Ana attacks Ben with Antibiotics.",
        True,
        True,
    )


def test_a_finished_symbionts_board_takes_about_two_clicks_a_tile_and_shows_its_areas(path):
    rules = rules_for(Kit(), "symbionts")
    played = replay(play_game(rules, SimulationPlan(1, ("random",) * 2, {}, True), 1).record).match
    screen, clicks, lit_up = start(path, "symbionts", settle=True), 0, []
    for space in filter(played.state.tiles.__contains__, played.state.layout.neighbours):
        tile = played.state.tiles[space]
        view = screen.point(f"space:{space}")
        ways = [f"turn:{tile}", *(f"fit:{turned}" for turned in tile.turns()), "button:With a symbiont"]
        clicks += 1
        while view["ask"]["picked"]:
            assert all(offer["lit"] for offer in view["ask"]["tray"])
            view, clicks = screen.point(next(way for way in ways if way in tray(view))), clicks + 1
        lit_up += view["said"]["areas"]
    assert clicks < 2.3 * len(played.state.tiles)
    assert [score["points"] for score in view["scores"]] == list(played.points.values())
    for score in view["scores"]:
        assert sum(int(item["count"]) for item in score["working"]) == score["points"]
    assert lit_up and all(len(area["spaces"]) > 1 and area["text"].startswith(area["count"]) for area in lit_up)


def test_on_an_empty_board_each_printed_design_is_offered_once(path):
    screen = start(path, "symbionts", 4, settle=True)
    trays = [screen.point(click)["ask"]["tray"] for click in ("space:a1", "button:With a symbiont")]
    pieces = [offer["piece"]["id"] for offers in trays for offer in offers if offer["piece"]]
    assert len(pieces) == len(set(pieces)) == 70 and max(map(len, trays)) < 40


def test_a_click_on_another_piece_is_a_change_of_mind_and_undo_takes_back_a_click(path):
    screen = start(path, "antibody", settle=True)
    clicked(screen, "space:a1", "put:antigen", "space:h8", "put:antigen", "mode:ask", "mode:play")
    assert [each["click"] for each in clicked(screen, "space:a1", "space:h8")["ask"]["picked"]] == ["space:h8"]
    view = screen.undo()
    assert (view["ask"]["picked"], view["steps"]) == ([], 2)
    assert clicked(screen, "space:a1", "space:a1")["ask"]["picked"] == []


def test_a_dealt_hand_is_all_that_is_offered_and_outlives_undo_and_a_kill(path):
    screen = start(path, "bacttle", bots=[1])
    before = screen.point("button:Turn over a challenge")
    assert sum(offer["piece"]["count"] for offer in before["ask"]["tray"]) == 4
    screen.point(before["ask"]["lit"][0])
    assert bots_moved(screen)["steps"] >= 3
    assert screen.undo() == before == Screen.resume(Kit(), path).view()
    screen.undo()
    assert screen.point("button:Turn over a challenge") == before


def test_at_a_real_table_any_card_may_be_told_while_the_bot_holds_its_own(path):
    screen = start(path, "bacttle", bots=[0], dealt=False)
    view = screen.view()
    assert "button:Turn over a challenge" in tray(view)
    screen.point(view["ask"]["lit"][0])
    view = bots_moved(screen)
    assert view["said"]["lines"][0].startswith("play Ana") and len(view["ask"]["tray"]) > 10


@pytest.mark.parametrize("game", ["bacttle", "micro-combat", "symbionts", "antibody", "evolution"])
def test_bots_in_every_seat_play_to_the_end(path, game):
    screen = start(path, game, 4 if game == "bacttle" else 2, bots=range(4))
    assert bots_moved(screen)["outcome"] and replay(read_record(path)).match.outcome
    assert game != "bacttle" or "reshuffle  # continued" in read_record(path)


def pointed_and_moved_for(screen, random, steps):
    """Random clicks, mixed with "Move for me", which must always make a move."""
    view = screen.view()
    for _ in range(steps):
        if view["outcome"]:
            return
        if view["bot_to_move"] or random.random() < 0.3:
            before, view = view["steps"], screen.bot_move()
            assert view["said"]["refusal"] is None and view["steps"] > before, screen.path.read_text()
        else:
            view = screen.point(random.choice(view["ask"]["lit"]))


@pytest.mark.parametrize("way", ["dealt", "told", "put down"])
@pytest.mark.parametrize("game", [*GAMES, "micro-combat-junior", *FAMILY_GAMES])
def test_a_bot_goes_on_from_whatever_was_pointed_out(path, game, way, seed=1):
    seats = rules_for(FAMILY_KIT, game).seats
    names = NAMES[: Random(seed).choice(seats)]
    screen = Screen.start(FAMILY_KIT, path, game, names, dealt=way == "dealt", settle=way == "put down", seed=seed)
    if way == "put down":
        list(play_at_random(screen, Random(seed), 15))
        screen.set_mode("play")
    pointed_and_moved_for(screen, Random(seed), 40)


def test_a_bot_places_the_rest_of_antibodys_cells(path):
    screen = start(path, "antibody")
    clicked(screen, "button:Lay it as printed", "space:a1", "space:h8", "space:a8")
    assert screen.bot_move()["said"]["refusal"] is None and tray(screen.view()) == ["button:Roll the die"]


def test_micro_combats_hands_lose_what_is_discarded_and_are_filled_again(path):
    screen = start(path, "micro-combat")
    view = clicked(screen, "button:Deal the characters", "button:Deal the attack cards", "button:End the round")

    def hands(view):
        return Counter({each["click"]: each["piece"]["count"] for each in view["ask"]["tray"] if each["piece"]})

    held = hands(view)
    thrown = list(held.elements())[:3]
    view = clicked(screen, *thrown, "button:Draw new cards")
    assert read_record(path).count("loses") == 3
    view = clicked(Screen.resume(Kit(), path), "button:Deal the attack cards", "button:End the round")
    assert hands(view) >= held - Counter(thrown) and hands(view) != held and hands(view).total() == 8


def test_a_bot_takes_a_seat_in_a_typed_record_and_the_prompt_goes_on_after_it(path):
    path.write_text("game four\nplayers Ana Ben\nplace a6\n")
    screen = Screen.resume(FAMILY_KIT, path)
    assert screen.set_bot(1, True)["bot_to_move"] and Screen.resume(FAMILY_KIT, path).view()["bot_to_move"]
    screen.bot_move()
    Session(UndoHistory.resume(FAMILY_KIT, path)).hear("undo")
    assert Screen.resume(FAMILY_KIT, path).view()["steps"] == 1


def test_a_record_is_watched_up_to_the_line_that_breaks_a_rule(path):
    path.write_text(text := "game noughts\nplayers Ana Ben\nplace a1\nplace b2\nplace a1\n")
    screen = Screen.watch(FAMILY_KIT, path)
    assert (screen.view()["steps"], screen.go_to(1)["said"]["spaces"]) == (2, ["a1"])
    assert screen.go_to(99)["said"]["refusal"]["rule"] == "P1"
    screen.point("space:c3"), screen.undo(), screen.bot_move(), screen.set_bot(0, True), screen.stop()
    assert path.read_text() == text
    with pytest.raises(FaultError, match="line 5"):
        Screen.resume(FAMILY_KIT, path)


@pytest.mark.parametrize("text", ["", "game bacttle\n", "game tally\nplayers Ana Ben\n", "shopping list\n"])
@pytest.mark.parametrize("opening", [Screen.resume, Screen.watch])
def test_a_file_that_is_no_refereed_game_is_refused_with_a_remedy(path, text, opening):
    path.write_text(text)
    with pytest.raises(FaultError) as caught:
        opening(Kit(), path)
    assert caught.value.faults[0].remedy


def test_comments_that_were_edited_by_hand_do_no_harm(path):
    path.write_text("game micro-combat\nplayers Ana\n# screen: seed 1, dealt, bot 9\nset round 2 # hand 7 loses x\n")
    assert list(play_at_random(Screen.resume(Kit(), path), Random(1), 5))[-1]["players"][0]["bot"] is False


def test_a_record_that_was_pasted_with_other_spaces_keeps_its_bots_and_hands(path):
    screen = start(path, "micro-combat", bots=[1])
    *_, view = (view for view in play_at_random(screen, Random(1), 14) if view["ask"] and not view["ask"]["picked"])
    path.write_text(read_record(path).replace(" ", "\u00a0 "), "utf-8")
    screen = Screen.resume(Kit(), path)
    assert screen.view() == view and "loses" in read_record(path)
    screen.set_bot(1, False)
    assert read_record(path).count("screen:") == 1
