"""The classroom's screen in Chromium. What it saves is replayed by the command."""

import re
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from pnp.sources.new_kits.starter import start_game
from referee import GAMES
from referee.games import rules_for
from referee.simulate.play import SimulationPlan, play_game
from tests.support.browser import button, field
from tests.support.classroom import PlayServer, begin, click_something_lit, point, press, scores_shown, settled
from tests.support.families import FAMILY_KIT

MARKUP = "<img src=x>&amp;"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """In a kit that has a teacher's own games beside the shipped ones."""
    folder = shutil.copytree(FAMILY_KIT.folder, tmp_path_factory.mktemp("class") / "kit")
    (folder / "words.csv").write_text("Word,Clue\n" + "".join(f"word{n},What is number {n}?\n" for n in range(12)))
    server = PlayServer(folder, "words.csv", "--as", "bingo", "--pupils", "5", "--seed", "5")
    yield server
    server.kill()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_clicking_and_replayed_by_the_command(page, server, game):
    play_to_the_end(page, server, game)


@pytest.mark.parametrize("family", ["race", "placement"])
def test_a_whole_game_of_a_teachers_own(page, tmp_path, family):
    start_game(tmp_path / "mine", family)
    server = PlayServer(tmp_path / "mine", "--seed", "5")
    try:
        play_to_the_end(page, server, "mine")
    finally:
        server.kill()


def play_to_the_end(page, server, game):
    begin(page, server, game, ("Ana", MARKUP))
    random = Random(1)
    # Clicks at random would drag a long game out, so its rest is played by clicking "Move for me".
    all(click_something_lit(page, random) for _ in range(80))
    all(click_something_lit(page, random, "[data-key='Move for me']") for _ in range(200))
    expect(page.locator(".refusal, .notice")).to_have_count(0)
    replayed = server.score(page)
    assert replayed["legal"] and replayed["over"]
    assert sorted(scores_shown(page).values()) == sorted(replayed["scores"].values())
    expect(page.locator(".outcome")).to_be_in_viewport()
    assert page.locator("img[src=x]").count() == 0
    assert page.locator(".piece img, .board image").count() > 0
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_a_kill_loses_nothing_and_the_record_can_be_stepped_through(page, server):
    begin(page, server, "noughts")
    for space in ("a1", "b2", "a2"):
        point(page, f"space:{space}")
    server.kill()
    point(page, "space:c3")
    expect(page.locator("#notices")).to_contain_text("Start it again with pnp play")
    server.restart()
    point(page, "space:b1")
    page.reload()
    press(page, "Undo")
    point(page, "space:c1")
    point(page, "space:a3")
    assert server.score(page)["winners"] == ["Ana"]
    press(page, "Step through it")
    expect(page.locator(".question")).to_have_text("The start")
    press(page, "Next")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".line")).to_have_text("place b2")
    page.reload()
    expect(page.locator(".question")).to_have_text("Step 2 of 5")


def test_the_keyboard_plays_against_a_bot_and_a_wrong_space_gets_its_rule(page, server):
    begin(page, server, "noughts", bots=[1])
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        settled(page).keyboard.press(key)
    expect(page.locator("[data-click].lit")).to_have_count(7)
    page.locator('[data-click="space:b2"]').tap()
    expect(page.locator(".refusal")).to_contain_text(re.compile(r"Rule \w\d+.*b2"))
    expect(page.locator(".in-the-way")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(page.locator("[data-click].lit")).to_have_count(9)


def test_undo_leaves_the_bots_paused(page, server):
    begin(page, server, "noughts", bots=[1])
    press(page, "Pause")
    point(page, "space:a1")
    press(page, "Undo")
    expect(button(page, "Go on")).to_be_visible()


def test_a_dispute_over_a_tile_takes_under_ten_clicks(page, server):
    page.goto(f"{server.address}?game=symbionts")
    page.get_by_role("link", name="Settle a dispute").click()
    button(settled(page), "Start").click()
    page.wait_for_selector("#screen.round")
    point(page, "space:d4")
    page.reload()
    point(page, "fit:BBBR")
    point(page, "turn:BBBR")
    press(page, "Ask about a move")
    point(page, "space:d5")
    point(page, "button:Top: red")
    expect(page.locator(".refusal")).to_contain_text("Rule S3")
    expect(page.locator(".board .edge")).to_have_count(1)
    assert server.score(page)["legal"]
    page.goto(f"{server.address}?game=symbionts")
    expect(page.locator(".saved li").first).to_contain_text("Symbionts: dispute")


def test_an_antibody_dispute_shows_its_b_cells_and_counts_and_undo_leaves_the_pieces(page, server):
    begin(page, server, "antibody", show="dispute")
    for space, piece in (("b2", "B-cell"), ("f2", "infected: 3")):
        point(page, f"space:{space}")
        press(page, piece)
    press(page, "Ask about a move")
    on_top = """(words) => {
      const { x, y, width, height } = words.getBoundingClientRect();
      const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
      return stack.find((each) => !each.closest(".space")) === words;
    }"""
    assert page.locator(".board text", has_text="B-cell").evaluate(on_top)
    count, rim = (page.locator(each).bounding_box() for each in ("text=×3", '[data-click="space:f2"] .light'))
    assert count["y"] + count["height"] / 2 < rim["y"] + 0.8 * rim["height"], "The yellow border hides the count."
    point(page, "space:b2")
    point(page, "space:b4")
    expect(page.locator(".said")).to_contain_text("Allowed.")
    press(page, "Undo")
    expect(page.locator(".said")).to_be_hidden()
    expect(page.locator('[data-click="space:f2"]')).to_have_attribute("aria-label", re.compile("×3"))


def test_a_ruling_on_four_players_shows_the_last_ones_line(page, server):
    page.set_viewport_size({"width": 1280, "height": 720})
    begin(page, server, "evolution", ("Ana", "Ben", "Cy", "Dee"), show="dispute")
    press(page, "Ask about a move")
    press(page, "Roll the die")
    point(page, "die:5")
    page.get_by_role("button", name="Antibiotic treatment").click()
    expect(page.locator(".said p", has_text="Dee")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".zone").last).to_be_in_viewport(ratio=0.99)


def test_a_micro_combat_dispute_takes_a_pathogen_for_its_character_and_tells_of_a_habit(page, server):
    begin(page, server, "micro-combat", show="dispute")
    point(page, "card:mateo")
    point(page, "card:salmonella")
    expect(page.locator(".question")).to_contain_text("Mateo's habit removes Salmonella.")
    press(page, "Undo")
    point(page, "card:nia")
    point(page, "card:salmonella")
    salmonella = page.locator(".zone").get_by_role("button", name="Salmonella")
    salmonella.click()
    point(page, "card:resistant-bacterium")
    card, badge = salmonella.bounding_box(), salmonella.get_by_text("resistant").bounding_box()
    assert badge["y"] + badge["height"] < card["y"] + 0.75 * card["height"], "It hides the card's measures."
    press(page, "Ask about a move")
    press(page, "Safe food")
    salmonella.click()
    expect(page.locator(".said")).to_contain_text("Nia is rid of resistant Salmonella.")


@pytest.mark.parametrize(
    ("game", "other", "given", "note", "taken"),
    [
        ("evolution", "button:+10", "Waited last round", "has waited", "Did not wait"),
        ("stream", "space:1", "Misses a turn", "misses a turn", "Does not miss a turn"),
    ],
)
def test_a_wait_or_a_missed_turn_is_shown_and_taken_off_alone(page, server, game, other, given, note, taken):
    begin(page, server, game, show="dispute")
    point(page, "player:Ana")
    point(page, other)
    scores, ana = scores_shown(page), page.locator(".zone", has_text="Ana")
    point(page, "player:Ana")
    press(page, given)
    expect(ana).to_contain_text(note)
    point(page, "player:Ana")
    press(page, taken)
    expect(ana).not_to_contain_text(note)
    assert scores_shown(page) == scores
    assert server.score(page)["legal"]


def test_what_was_saved_is_reached_from_the_top_of_a_laptops_screen(page, server):
    begin(page, server, "noughts")
    page.set_viewport_size({"width": 1366, "height": 768})
    page.get_by_role("link", name="All games").click()
    saved = page.get_by_role("button", name=re.compile(r"Saved \(\d+\)"))
    expect(saved).to_be_in_viewport(ratio=1)
    saved.click()
    expect(page.get_by_role("link", name="Go on").first).to_be_in_viewport(ratio=1)


def test_a_score_lights_its_areas_with_their_counts(page, server):
    played = play_game(rules_for(FAMILY_KIT, "symbionts"), SimulationPlan(1, ("random",) * 2, {}, True), 1)
    (server.folder / "typed.txt").write_text(played.record)
    page.goto(f"{server.address}?show=watch&file=typed.txt&step=999")
    name, points = max(scores_shown(page).items(), key=lambda score: score[1])
    press(page, f"{name} has {points:g}")
    assert sum(map(int, page.locator(".board .count").all_text_contents())) == points > 0
    assert "+0" not in page.locator(".working").inner_text()
    page.get_by_text("with no points").click()
    expect(page.locator(".working")).to_contain_text("+0", use_inner_text=True)


def test_the_class_fills_its_sheet_beside_the_simulator_and_a_timer(page, server):
    page.goto(server.address.removesuffix("play"))
    page.get_by_role("link", name="Play on the classroom’s screen").click()
    page.get_by_role("link", name="Bacterial Evolution Game").click()
    page.get_by_role("link", name="The class").click()
    button(settled(page), "Start").click()
    field(page, "Table 3: players").click()
    page.keyboard.type("4\n8\n1\n5\n")
    expect(page.locator("#notices")).to_contain_text("4 players, and 5 for “")
    expect(field(page, "Table 3: resistant")).to_have_attribute("aria-invalid", "true")
    field(page, "Table 3: best").fill("2,300")
    page.keyboard.press("Enter")
    expect(field(page, "Table 3: best")).to_have_value("2300")
    expect(page.locator("#notices")).to_contain_text("Table 3: Not saved. ")
    page.keyboard.type("lots\n")
    expect(field(page, "Table 4: players")).to_have_attribute("aria-invalid", "true")
    field(page, "Table 3: resistant").click()
    expect(page.locator("#notices")).to_contain_text("Table 3: Not saved. ")
    field(page, "Table 4: players").click()
    expect(page.locator("#notices")).to_contain_text("Table 4: Not saved. ")
    page.keyboard.press("Backspace")
    field(page, "Table 3: resistant").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator(".chart li").first).to_contain_text(re.compile(r"3 of 4, 75%Bots\d+%"))
    expect(page.locator("#notices")).to_be_empty()
    page.locator("#timer").click()
    press(page, "20 min")
    page.reload()
    expect(page.locator(".clock")).to_have_text(re.compile(r"^(20:00|1\d:\d\d)$"))
    expect(field(page, "Table 3: rounds")).to_have_value("8")
    assert server.score(page)["tables"][2]["resistant"] == 3


def test_a_notice_covers_neither_the_charts_key_nor_a_table_and_moves_no_box(page, server):
    page.goto(f"{server.address}?game=evolution&show=class")
    press(page, "Start")
    field(page, "Table 1: players").click()
    page.keyboard.type("4\n8\n1\n3\n")
    key = page.locator(".chart .key")
    expect(key).to_contain_text("Bots played")
    place = field(settled(page), "Table 2: players").bounding_box()
    field(page, "Table 2: players").fill("lots")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("lots")
    assert field(page, "Table 2: players").bounding_box() == pytest.approx(place, abs=1)
    for other_view in ("Large chart", "Back to the sheet"):
        press(page, other_view)
        expect(key).to_be_in_viewport(ratio=1)
        for panel in page.locator("#screen .panel:visible").all():
            box = panel.bounding_box()
            assert box["y"] + box["height"] <= page.locator("#notices").bounding_box()["y"]
    press(page, "Undo")
    expect(page.locator("#notices")).to_contain_text("Taken back")
    field(page, "Table 2: players").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_be_empty()


def test_enter_goes_through_every_kind_of_cell_and_a_reload_keeps_the_last(page, server):
    page.goto(f"{server.address}?game=bacttle&show=class")
    press(page, "Start")
    field(page, "Table 1: players").click()
    page.keyboard.type("4\n10\n7\n1\nBio\n3\n4\n3\n2\nCap\n2", delay=20)
    settled(page).reload()
    expect(field(page, "Table 3: players")).to_have_value("2")
    rows = [[row.get(name) for name in ("players", "died", "trait")] for row in server.score(settled(page))["tables"]]
    assert rows[:3] == [[4, 1, "biofilm"], [3, 2, "capsule"], [2, None, None]]


def test_a_red_box_is_saved_once_the_answer_that_it_clashed_with_is_corrected(page, server):
    page.goto(f"{server.address}?game=micro-combat&show=class")
    press(page, "Start")
    field(page, "Table 1: players").click()
    page.keyboard.type("4\nY\nlots\n0\n")
    expect(field(page, "Table 1: weakest")).to_have_attribute("aria-invalid", "true")
    field(page, "Table 1: won").select_option("no")
    expect(field(page, "Table 1: weakest")).to_have_attribute("aria-invalid", "false")
    expect(page.locator("#notices")).to_contain_text(re.compile(r"Table 1: Not saved.*lots"))
    row = server.score(settled(page))["tables"][0]
    assert (row["won"], row["weakest"], row.get("rounds")) == ("no", 0, None)


def test_two_answers_that_are_true_only_together_can_both_be_changed(page, server):
    page.goto(f"{server.address}?game=micro-combat&show=class")
    press(page, "Start")
    field(page, "Table 1: players").click()
    page.keyboard.type("4\nN\n5\n0\n")
    field(settled(page), "Table 1: weakest").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_contain_text("The team loses only when a character has no defence left.")
    field(page, "Table 1: won").select_option("yes")
    expect(page.locator("#notices")).to_be_empty()
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    row = server.score(settled(page))["tables"][0]
    assert (row["won"], row["weakest"]) == ("yes", 3)


def test_a_sheet_that_was_saved_with_an_impossible_row_opens_and_questions_it(page, server):
    (server.folder / "old.txt").write_text("class micro-combat\ntables 2\ntable 2 won no weakest 3\n")
    page.goto(f"{server.address}?game=micro-combat&show=class&file=old.txt")
    expect(field(page, "Table 2: weakest")).to_have_value("3")
    expect(page.locator("#notices")).to_contain_text("Table 2 has no for “Did the team win?” and 3 for “The least")
    field(page, "Table 2: weakest").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_be_empty()


def test_the_class_sheet_says_what_undo_took_back_in_the_words_of_its_headings(page, server):
    page.goto(f"{server.address}?game=micro-combat&show=class")
    press(page, "Start")
    field(page, "Table 2: measure").select_option(label="Wash hands")
    field(settled(page), "Table 2: measure").select_option("")
    press(settled(page), "Add a table")
    heading = "“Which prevention card helped most often?”"
    for told in ("Having 8 tables instead of 7.", f"Table 2, emptying {heading}", f"Table 2, Wash hands for {heading}"):
        press(page, "Undo")
        expect(page.locator("#notices")).to_contain_text(f"Taken back: {told}")


def test_the_class_sheet_doubts_a_number_beyond_every_simulated_game(page, server):
    page.goto(f"{server.address}?game=micro-combat&show=class")
    press(page, "Start")
    field(page, "Table 1: rounds").click()
    page.keyboard.type("60\n")
    expect(page.locator("#notices")).to_contain_text("60 for “Which round was the last?”, but the bots never had more")
    field(page, "Table 1: rounds").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_be_empty()


def test_closing_the_class_sheet_saves_the_box_that_is_being_typed_in(page, server):
    page.goto(f"{server.address}?game=micro-combat&show=class")
    press(page, "Start")
    field(page, "Table 1: players").click()
    page.keyboard.type("3")
    with page.expect_event("dialog") as question:
        page.close(run_before_unload=True)
    question.value.dismiss()
    expect(page.locator(".chart")).to_contain_text("From 1 of 7 tables")
    assert server.score(page)["tables"][0]["players"] == 3


def test_enter_takes_the_only_choice(page, server):
    begin(page, server, "stream")
    settled(page).keyboard.press("Enter")
    expect(page.locator(".said")).to_contain_text("Ana")


def test_the_score_pad(page, server):
    page.goto(f"{server.address}?show=pad")
    field(page, "Player 1").fill(MARKUP)
    button(page, "Start").click()
    button(page, f"{MARKUP}: one more").dblclick()
    press(page, "Player 3: add points")
    page.keyboard.type("2,5\n")
    expect(page.get_by_text("Type one with no commas")).to_be_visible()
    page.reload()
    press(page, "Player 2: add points")
    page.keyboard.type("2.5\n")
    expect(page.get_by_role("status", name="Player 2")).to_have_text("2.5")
    press(page, "Finish")
    expect(page.locator(".outcome")).to_contain_text("Player 2 wins")
    assert server.score(page)["scores"] == {MARKUP: 2, "Player 2": 2.5, "Player 3": 0, "Player 4": 0}


def test_a_team_can_lose_on_the_score_pad(page, server):
    (server.folder / "team.txt").write_text("game micro-combat\nplayers Ana Ben\noption tally on\nAna +2\n")
    page.goto(f"{server.address}?show=pad&file=team.txt")
    press(page, "We lost")
    expect(page.locator(".outcome")).to_have_text("The team has lost.")
    assert server.score(page)["winners"] == []
