"""Downloading and opening a kit on the page of `pnp edit`."""

from playwright.sync_api import expect

from tests.support.prints import write_kit
from tests.support.zips import POND, unzipped, zipped


def test_a_kit_is_downloaded_replaced_after_a_question_and_brought_back(start, tmp_path):
    write_kit(tmp_path / "my-kit", POND)
    write_kit(tmp_path, {"monday.txt": "game bacttle\nplayers Ann Bo\n"})
    page = start()

    def press(name):
        page.get_by_role("button", name=name).last.click()

    def open_kit(data):
        with page.expect_file_chooser() as chooser:
            press("Open a kit")
        chooser.value.set_files({"name": "theirs.zip", "mimeType": "application/zip", "buffer": data})

    press("Download the kit")
    page.get_by_label("Add my 1 record of play").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert unzipped(download.value.path().read_bytes()).keys() == {*POND, "records-of-play/monday.txt"}

    open_kit(b"PK, and no more")
    expect(page.locator("#notices")).to_contain_text("theirs.zip: This is damaged")
    open_kit(zipped({name: text.replace("Pond", "Lake") for name, text in POND.items()}))
    expect(page.locator(".kit-dialog")).to_contain_text("the place of your kit, which has Pond")
    press("Open it in place of mine")
    expect(page.locator("#own-games")).to_contain_text("Lake")
    page.get_by_text("Earlier kits (1)").click()
    press("Bring back: Pond")
    expect(page.locator("#own-games")).to_contain_text("Pond")


def test_the_zip_warns_of_unprinted_notes_and_holds_no_row_that_the_import_left_out(start):
    page = start()
    table = (
        b"Name,Text,Copies,Notes\nFrog,Jumps.,1,Ask Zed\nNewt,Hides.,2,\nToad,Walks.,1,\nEel,Slides.,1,\nTotal,,5,\n"
    )
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Start from a spreadsheet").click()
    chooser.value.set_files({"name": "Pond.csv", "mimeType": "text/csv", "buffer": table})
    page.get_by_role("button", name="Make the game").click()
    expect(page.locator("#notices")).to_contain_text("Pond.csv, row 6")
    page.get_by_role("link", name="All games").click()
    page.get_by_role("button", name="Download the kit").click()
    expect(page.locator(".kit-dialog")).to_contain_text("Pond: The zip holds what you wrote under “Notes”")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert unzipped(download.value.path().read_bytes()).keys() == {"cards.csv", "templates/pond/game.toml"}
