"""Pictures of the editor and the classroom screen, taken in Chromium."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import sync_playwright
from printed import HERE, save

SAMPLES = HERE.parent / "samples"
IN_VIEW_ARE_DRAWN = """() => [...document.images].every((image) => {
  const { x, y } = image.getBoundingClientRect();
  return image.complete || document.elementFromPoint(x + 5, y + 5) !== image;
})"""


@contextmanager
def opened(browser, folder, *arguments):
    """The page that this `pnp` command shows."""
    command = [sys.executable, "-m", "pnp", *arguments, "--no-browser", "--port", "0"]
    settings = {**os.environ, "PNP_SETTINGS": str(folder / "settings")}
    with subprocess.Popen(command, cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            with browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB") as page:
                page.set_default_timeout(90_000)
                page.goto(server.stdout.readline().strip())
                yield page
        finally:
            server.terminate()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def take(page, name):
    """Waits until the pictures are drawn and the page has stopped changing."""
    page.mouse.move(0, 0)
    before, now = b"", page.screenshot()
    while now != before:
        page.wait_for_timeout(3000)
        page.wait_for_function(IN_VIEW_ARE_DRAWN)
        before, now = now, page.screenshot(animations="disabled")
    save(Image.open(io.BytesIO(now)).convert("RGB"), name)


def save_editor(page):
    page.get_by_text("nothing to mend").wait_for()
    take(page, "editor.png")

    press(page, "Print")
    page.get_by_label("Pupils", exact=True).fill("28")
    page.get_by_label("Lean set").check()
    page.get_by_text("a paper clip for each pupil").first.wait_for()
    take(page, "print.png")
    page.keyboard.press("Escape")

    press(page, "Words and colours")
    page.get_by_role("tab", name="Rules", exact=True).click()
    page.get_by_label("B4", exact=True).fill("You may keep up to {most_in_play} cards in front of you.")
    take(page, "words.png")


def save_import(page):
    page.locator("#games a").first.wait_for()
    page.locator("#table-files").set_input_files(SAMPLES / "bingo.csv")
    page.get_by_label("Bingo", exact=True).check()
    page.locator("#import-title").fill("Rivers")
    take(page, "import.png")


def save_round(page):
    page.get_by_text("Show a round").click()
    page.locator(".seats li").first.wait_for()
    while page.locator(".seats li").count() > 2:
        press(page, "One fewer")
    for seat, name in enumerate(("Ana", "Ben"), 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    press(page, "Start")
    for _ in range(20):
        page.wait_for_selector("#screen.round[aria-busy=false]")
        press(page, "Move for me")
    take(page, "play.png")


def save_caller(page):
    for _ in range(4):
        page.wait_for_selector("#screen[aria-busy=false]")
        press(page, "Next card")
    take(page, "caller.png")


def save_portable(browser, folder):
    subprocess.run([sys.executable, "-m", "pnp", "portable", "--out", folder], cwd=folder, check=True)
    with browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB") as page:
        page.goto((folder / "pnp-toolkit.html").as_uri())
        page.frame_locator("iframe").locator("#home-kit").wait_for(timeout=180_000)
        take(page, "portable.png")


def save_screenshots(folder):
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        sys.exit("The screenshots need Chromium on the PATH.")
    shutil.copy(SAMPLES / "bingo.csv", folder / "Rivers.csv")
    scenes = {
        save_editor: ("edit", "bacttle"),
        save_import: ("edit",),
        save_round: ("play", "symbionts", "--seed", "5"),
        save_caller: ("play", "Rivers.csv", "--as", "bingo", "--pupils", "28"),
    }
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        for scene, arguments in scenes.items():
            with opened(browser, folder, *arguments) as page:
                scene(page)
        save_portable(browser, folder)
