"""The real command, and its page in a real browser."""

import re
import socket

from playwright.sync_api import expect

from referee.kit import Kit
from tests.support.browser import button, field
from tests.support.editor import pdf_text, picture_file
from tests.support.prints import run_pnp, write_kit


def test_whether_edits_are_saved_stays_in_view_on_a_laptop(start):
    page = start("bacttle")
    status = page.locator("#status")
    page.get_by_role("listbox").get_by_role("option").last.click()
    field(page, "Text").fill("Far too many words. " * 30)
    field(page, "Id").focus()
    expect(status).to_have_text("Unsaved edits")
    expect(status).to_be_in_viewport(ratio=1)
    page.keyboard.press("Control+s")
    expect(status).to_contain_text("Saved in")
    expect(status).to_be_in_viewport(ratio=1)


def test_open_edit_overflow_mend_save_and_download(start, tmp_path):
    page = start("bacttle")
    page.get_by_role("listbox").get_by_role("option").nth(1).click()
    text = field(page, "Text")
    text.fill("Far too many words. " * 30)
    expect(text).to_have_accessible_description(re.compile("does not fit"))
    overflowing = page.locator("#preview[src]").get_attribute("src")

    text.fill("Eats <img src=x> granite")
    button(page, "Italic in Text").click()
    expect(text).to_have_value("Eats <img src=x> *granite*")
    expect(text).to_have_attribute("aria-invalid", "false")
    expect(page.locator("#preview")).not_to_have_attribute("src", overflowing)
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [1366, 768]

    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("my-kit")
    assert Kit(tmp_path / "my-kit").cards("bacttle")[1].cells["text"] == "Eats <img src=x> *granite*"

    button(page, "Print").click()
    with page.expect_download() as download:
        button(page, "Download the PDF").click()
    assert download.value.suggested_filename == "bacttle.pdf"
    assert "Eats granite" in pdf_text(download.value.path().read_bytes())


def test_no_edit_is_lost_to_a_reload_or_to_the_disk(start, pond):
    page, table = start("pond"), pond.kit / "cards.csv"
    table.write_text(table.read_text().replace("Jumps.", "Leaps."))
    expect(field(page, "Text")).to_have_value("Leaps.")

    field(page, "Name").press_sequentially("<b>Big</b> ")
    name = field(page, "Name").input_value()
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    expect(field(page, "Name")).to_have_value(name)
    assert asked == ["beforeunload"]

    theirs = table.read_text().replace("Leaps.", "Hops.") + "pond;Heron;;1;Waits.\n"
    table.write_text(theirs)
    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("Not saved yet")
    assert table.read_text() == theirs
    button(page, "Combine both").click()
    button(page, "Save").click()
    expect(page.locator("#status")).to_contain_text("Saved in")
    cards = [(card.name, card.cells["text"]) for card in Kit(pond.kit).cards("pond")]
    assert cards == [(name.strip(), "Hops."), ("Newt", "Hides."), ("Heron", "Waits.")]


def test_a_spreadsheet_is_edited_by_keyboard(start, tmp_path):
    write_kit(tmp_path, {"zoo.csv": "Title,Rules\nOwl,Hoots\nBat,Flits\nEel,Slips\n", "owl.png": picture_file("red")})
    page = start()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Start from a spreadsheet").press("Enter")
    chooser.value.set_files(tmp_path / "zoo.csv")
    page.get_by_role("textbox", name="Title").press("Enter")
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a picture").press("Enter")
    chooser.value.set_files(tmp_path / "owl.png")
    expect(field(page, "Picture")).to_have_value("owl.png")

    button(page, "Add a card").focus()
    for key in ("Tab", "ArrowRight", "Delete", "Delete", "Control+z", "Enter", "End", "s", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_role("option", name="Eels")).to_be_focused()
    button(page, "Copy").press("Enter")
    page.keyboard.type("Elver")
    page.keyboard.press("Control+s")
    expect(page.locator("#status")).to_contain_text("Saved in")
    cards = [(card.name, card.cells["text"], card.cells["art"]) for card in Kit(tmp_path / "my-kit").cards("zoo")]
    assert cards == [("Owl", "Hoots", "owl.png"), ("Eels", "Slips", ""), ("Elver", "Slips", "")]


def test_a_busy_port_and_a_misspelt_game_are_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        busy = run_pnp("edit", "--no-browser", "--port", ours.getsockname()[1], cwd=tmp_path)
    assert (busy.returncode, "is in use" in busy.stderr) == (1, True)
    assert 'Did you mean "bacttle"' in run_pnp("edit", "battle", "--no-browser", cwd=tmp_path).stderr


def test_warnings_of_an_import_and_of_the_kits_files_are_in_sight(start, tmp_path):
    write_kit(
        tmp_path, {"words.csv": "name,text\nFrog,Jumps.\nPike,Bi?tes.\n", "my-kit/art/toad.png": picture_file("red")}
    )
    page = start()
    expect(page.locator("#home")).to_be_visible()
    page.locator("#table-files").set_input_files(tmp_path / "words.csv")
    button(page, "Make the game").click()
    expect(page.locator("#notices li")).to_contain_text("words.csv, row 3")
    expect(page.locator("#finding-list li", has_text="art/toad.png")).to_be_visible()


def test_a_spreadsheet_becomes_the_chosen_layout_with_its_own_headings_as_fields(start, tmp_path):
    table = "Word,Meaning,Back picture,Hint (easy)\nOwl,Hibou,,Bird\nBat,Chauve-souris,red.png,Flies\n"
    write_kit(tmp_path, {"zoo.csv": table, "red.png": picture_file("red"), "owl.png": picture_file("blue")})
    page = start()
    expect(page.locator("#home")).to_be_visible()
    page.locator("#table-files").set_input_files([tmp_path / "zoo.csv", tmp_path / "red.png"])
    field(page, "Flashcards").check()
    button(page, "Make the game").click()
    expect(field(page, "Hint (easy)")).to_have_value("Bird")
    expect(page.locator("#preview")).to_have_attribute("src", re.compile("^data:image"))
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a back picture").click()
    chooser.value.set_files(tmp_path / "owl.png")
    expect(field(page, "Back picture")).to_have_value("owl.png")
    field(page, "Meaning").fill("Chouette")
    page.keyboard.press("Control+s")
    expect(page.locator("#status")).to_contain_text("Saved in")
    owl, bat = Kit(tmp_path / "my-kit").cards("zoo")
    assert (owl.cells["text"], owl.cells["back_art"], bat.cells["back_art"]) == ("Chouette", "owl.png", "red.png")
    assert 'table-layout = "flashcards"' in (tmp_path / "my-kit/templates/zoo/game.toml").read_text("utf-8")
