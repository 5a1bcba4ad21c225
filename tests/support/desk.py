"""An editor with a small kit, and the tabs of a real browser."""

import threading

from playwright.sync_api import expect

from pnp.web.server import editor_server
from pnp.web.start import listen
from referee.kit import Kit
from tests.support.browser import PATIENCE, button

GAME = 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n'
HEADER = "game,name,qty,text,fact\n"
FROG, NEWT, PIKE = "pond,Frog,2,Jumps.,Green.\n", "pond,Newt,1,Hides.,Slim.\n", "pond,Pike,1,Bites.,Long.\n"


class Desk:
    """An editor that runs in this process, and the tabs of one browser."""

    def __init__(self, browser, here):
        self.here, self.kit, self.port, self.errors, self.server = here, here / "my-kit", 0, [], None
        self.table = self.kit / "cards.csv"
        self.context = browser.new_context(viewport={"width": 1366, "height": 768})
        self.context.set_default_timeout(PATIENCE)

    def serve(self, folder):
        self.stop()
        with listen(self.port) as listener:
            self.port = listener.getsockname()[1]
            self.server = editor_server(listener, folder, self.here)
        self.thread = threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True)
        self.thread.start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.thread.join()

    def tab(self, game="pond"):
        if not self.server:
            self.serve(self.kit)
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"http://127.0.0.1:{self.port}/?game={game}")
        expect(page.locator("#editor")).to_be_visible()
        return page

    def outside(self, old, new):
        text = self.table.read_text("utf-8-sig")
        assert old in text
        self.table.write_text(text.replace(old, new), "utf-8")

    def cells(self, *columns):
        return [tuple(card.cells.get(column, "") for column in columns) for card in Kit(self.kit).cards("pond")]

    def texts(self):
        return [text for (text,) in self.cells("text")]


def cards(page):
    return page.get_by_role("listbox").get_by_role("option")


def choose(page, name):
    cards(page).filter(has_text=name).first.click()


def press(page, *names):
    for name in names:
        # Undo may have nothing left to do, and says so.
        button(page, name).click(force=name == "Undo")
        if name == "Save":
            expect(page.locator("#status")).to_contain_text("Saved in")
