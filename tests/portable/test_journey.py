"""A teacher's first hour with the file, in each browser."""

import io
from contextlib import closing

import pypdfium2
import pytest
from PIL import Image

from tests.support.editor import pdf_text
from tests.support.picture_books import BLUE, GREEN, RED, picture_book
from tests.support.pictures import saved
from tests.support.portable_browsers import Chromium, Firefox

POND = [["Name", "Text", "Picture"], ["Frog", "Jumps."], ["Newt", "Hides."], ["Heron", "Waits."]]
IS_DRAWN = "(selector) => page?.querySelector(selector)?.naturalWidth > 0"


@pytest.fixture(params=["chromium", "firefox"])
def browser(request, portable_file, playwright, tmp_path):
    with closing(Firefox(tmp_path) if request.param == "firefox" else Chromium(tmp_path, playwright)) as browser:
        yield browser
    if request.param == "chromium":
        assert (browser.errors, browser.take_requests()) == ([], [])


def test_a_workbook_of_photos_becomes_a_class_set_and_a_round_is_refereed(browser, portable_file, tmp_path):
    browser.open(portable_file.as_uri())
    import_photos(browser, tmp_path / "Pond.xlsx")
    edit_and_reload(browser)
    browser.restart()
    browser.open(portable_file.as_uri())
    browser.click("#own-games a", "Pond")
    download_a_class_set(browser)
    referee_a_round(browser)


def import_photos(browser, workbook):
    photos = [saved(Image.new("RGB", (700, 500), colour), "JPEG") for colour in (RED, GREEN, BLUE)]
    workbook.write_bytes(picture_book(POND, over=zip(("C2", "C3", "C4"), photos, strict=True)))
    browser.sees("#games a", "BACTTLE")
    browser.choose_files("#table-files", workbook)
    browser.sees("#import-count", "3 rows")
    browser.click("#import-layouts input[value=cards]")
    browser.sees("#import-count", "as Cards")
    browser.until(IS_DRAWN, ".layout:has(:checked) img")
    browser.click("#import-make")
    browser.sees("#title", "Pond")


def edit_and_reload(browser):
    browser.until(IS_DRAWN, "#preview")
    before = browser.run("() => page.querySelector('#preview').src")
    browser.fill("#fields [name=text]", "Leaps far.")
    browser.until("(before) => page.querySelector('#preview').src !== before", before)
    browser.click("#save")
    browser.sees("#status", "Saved in this browser")
    browser.reload()
    browser.sees("#fields [name=text]", "Leaps far.")


def download_a_class_set(browser):
    browser.click("#open-print")
    browser.fill("#print [name=pupils]", "28")
    browser.sees("#print-cost", "in 7 sets")
    browser.until(IS_DRAWN, "#print .pages img")
    name, pdf = browser.download("#download", "Download the PDF")
    assert (name.startswith("pond"), pdf_text(pdf).count("Leaps far.")) == (True, 7)
    assert photo_colours(pdf) == {RED, GREEN, BLUE}
    browser.click("#print .close")


def photo_colours(pdf):
    pictures = (
        each.get_bitmap().to_pil().convert("RGB")
        for page in pypdfium2.PdfDocument(io.BytesIO(pdf))
        for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    )
    return {tuple(255 * round(level / 255) for level in each.getpixel((5, 5))) for each in pictures}


def referee_a_round(browser):
    browser.click(".brand", "All games")
    browser.click("#to-play")
    browser.click(".tiles a", "Symbionts")
    browser.click(".tiles a", "Show a round")
    browser.click("button", "Start")
    browser.sees("#screen.round .board image[href^='blob:']")
    # The first move is made by pointing, and the rest are asked for.
    while not browser.run("() => page.querySelector('.said').textContent.includes('Player')"):
        browser.click("#screen[aria-busy=false] [data-click].lit:not([data-click^='mode:'])")
    while browser.sees("#screen[aria-busy=false]") and not browser.run("() => !!page.querySelector('.outcome')"):
        browser.click("[data-key='Move for me']")
    browser.sees(".outcome", "Player")
    assert browser.run("() => page.querySelectorAll('.refusal, .notice').length") == 0
    browser.click("#back")
    browser.sees(".saved li", "Symbionts: game")
