import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE
from tests.support.desk import FROG, GAME, HEADER, NEWT, PIKE, Desk
from tests.support.editor import Editor
from tests.support.prints import write_kit

expect.set_options(timeout=PATIENCE)

POND = {
    "templates/pond/game.toml": 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n',
    "cards.csv": "Game;Name;Notes;Qty;Text\npond;Frog;keep me;2;Jumps.\nlake;Pike;mine;1;Bites.\npond;Newt;;1;Hides.\n",
}


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path)


@pytest.fixture
def pond(editor):
    """The editor, with a small game in its kit."""
    write_kit(editor.kit, POND)
    return editor


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def start(browser, tmp_path):
    """Runs `pnp edit` in the test's folder, and gives the page at the address that it prints."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(PATIENCE)
    servers, errors = [], []

    def start(*arguments):
        command = [sys.executable, "-m", "pnp", "edit", *arguments, "--no-browser", "--port", "0"]
        servers.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        address = servers[-1].stdout.readline().strip()
        assert address.startswith("http://127.0.0.1:")
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        return page

    yield start
    context.close()
    for server in servers:
        server.terminate()
        server.communicate()
    assert errors == []


@pytest.fixture(scope="module")
def window(browser):
    """One for all, so that each picture is fetched once."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, has_touch=True, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE)
    yield context
    context.close()


@pytest.fixture
def page(window):
    page, errors = window.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def desk(browser, tmp_path):
    desk = Desk(browser, tmp_path.resolve())
    write_kit(desk.kit, {"templates/pond/game.toml": GAME, "cards.csv": HEADER + FROG + NEWT + PIKE})
    yield desk
    desk.context.close()
    desk.stop()
    assert desk.errors == []
