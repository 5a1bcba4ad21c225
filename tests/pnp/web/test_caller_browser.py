"""The caller in Chromium."""

import pytest
from playwright.sync_api import expect

import pnp
from tests.support.browser import button, field
from tests.support.classroom import PlayServer, press, settled


@pytest.fixture
def server(tmp_path):
    (tmp_path / "words.csv").write_text("Word,Clue\n" + "".join(f"word{n},What is number {n}?\n" for n in range(12)))
    server = PlayServer(tmp_path, "words.csv", "--as", "bingo", "--pupils", "5", "--seed", "5")
    yield server
    server.kill()


def test_bingo_is_called_until_a_grid_has_won(page, server):
    assert server.printed == f"{server.address}?list=words.csv"
    page.goto(server.printed)
    press(page, "Next card")
    field(page, "Grid").fill("5")
    press(page, "Check")
    expect(page.locator(".words")).to_contain_text("Not yet")
    for called, key in enumerate(("PageDown", "ArrowRight"), 2):
        field(page, "Grid").fill("5")
        page.keyboard.press("Enter")
        settled(page).keyboard.press(key)
        expect(page.locator("aside h2")).to_contain_text(f"{called} called")
    for _ in range(9):
        press(page, "Next card")
    page.reload()
    expect(button(page, "No cards left")).to_be_disabled()
    field(page, "Grid").fill("5")
    press(page, "Check")
    expect(page.locator(".words")).to_contain_text("Bingo!Grid 5 is full.")
    assert page.locator(".stage img").evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 300


def test_a_sheet_of_triangles_is_not_called_and_the_remedy_calls_its_pairs(page, tmp_path):
    (tmp_path / "sums.csv").write_text("Question,Answer\n" + "".join(f"{n} + 10,{n + 10}\n" for n in range(6)))
    server = PlayServer(tmp_path, "sums.csv", "--as", "triangles")
    try:
        page.goto(server.printed)
        expect(page.get_by_text("Made into triangles, this list has no cards to call")).to_be_visible()
        press(page, "As printed")
        page.get_by_role("combobox", name="Made into").select_option(label="Flashcards")
        press(page, "Use these")
        expect(page.get_by_role("heading", name="0 called, 6 left")).to_be_visible()
        expect(page.get_by_text("Made into triangles")).to_be_hidden()
    finally:
        server.kill()


def test_no_grid_wins_on_the_screen_if_the_printed_ones_differ(page, tmp_path):
    words = "Word,Clue\n" + "".join(f"word{n},What is number {n}?\n" for n in range(10))
    (tmp_path / "words.csv").write_text(words)
    pnp.build(tmp_path / "words.csv", out=tmp_path / "output", layout="bingo", pupils=2)
    (tmp_path / "words.csv").write_text(words.replace("word", "term"))
    server = PlayServer(tmp_path, "words.csv", "--as", "bingo")
    try:
        page.goto(server.printed)
        expect(page.locator("aside")).to_contain_text("These grids differ from your print")
        for _ in range(10):
            press(page, "Next card")
        field(page, "Grid").fill("1")
        press(page, "Check")
        expect(page.locator(".words")).to_contain_text("Compare the gridsOn this screen, grid 1 is full.")
    finally:
        server.kill()


def test_a_long_question_is_whole_above_its_answer_and_a_repeated_one_is_listed_by_its_card(page, tmp_path):
    question = "A field is 120 metres long and 80 wide. " * 4 + "How long is its fence?"
    rows = "".join(f"{question},{number},3,A\n" for number in (400, 500))
    (tmp_path / "quiz.csv").write_text(f"Question,A,B,Answer\n{rows}")
    server = PlayServer(tmp_path, "quiz.csv")
    try:
        page.goto(server.printed)
        for label in ("Next card", "Next card", "Show the answer"):
            press(page, label)
        assert page.locator(".question").evaluate("(box) => box.scrollHeight <= box.clientHeight + 1")
        expect(page.locator(".called img")).to_have_count(1)
    finally:
        server.kill()


def test_a_quizs_answer_shows_under_its_question(page, tmp_path):
    (tmp_path / "quiz.csv").write_text("Question,A,B,Answer\nWhich is even?,2,3,A\nWhich is even here?,5,4,B\n")
    server = PlayServer(tmp_path, "quiz.csv")
    try:
        page.goto(server.printed)
        press(page, "Next card")
        press(page, "Show the answer")
        expect(page.locator(".stage")).to_contain_text("Which is even")
        expect(page.get_by_role("img", name="The answer")).to_be_in_viewport(ratio=1)
    finally:
        server.kill()
