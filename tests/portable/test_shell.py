"""Getting about in the file, and what it does in place of a server."""

import io
import socket
from contextlib import contextmanager
from zipfile import ZipFile

import pytest

from tests.support.editor import pdf_text

# Notes what is sent to Python, and holds it back while `held` is a list.
WATCH_REQUESTS = """() => {
  const send = (window.trueSend ??= Worker.prototype.postMessage);
  [window.sent, window.held] = [[], null];
  Worker.prototype.postMessage = function (message, moved) {
    if (message.url) sent.push(message.url);
    if (held) held.push(() => send.call(this, message, moved));
    else send.call(this, message, moved);
  };
}"""
LET_GO = "() => { const all = held; held = null; all.forEach((send) => send()); }"
WATCH_THE_BOTS = """() => {
  const { request } = frame.pnpHost;
  frame.pnpHost.request = async (address, options) => {
    const answer = await request(address, options);
    if (address.endsWith("/balance")) window.botsAnswered = new TextDecoder().decode(answer.body).slice(0, 300);
    return answer;
  };
}"""
EVERY_TIMER_IS_OVERDUE = "() => (window.setTimeout = (work) => queueMicrotask(work))"
LAST_SEEN = """async (text) => {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open("pnp-last-seen"));
  const seen = await settled(database.transaction("answers").objectStore("answers").get(location.pathname));
  database.close();
  return Object.values(seen?.texts ?? {}).some((each) => each.includes(text));
}"""


@pytest.fixture
def browser(started):
    started.until("() => document.querySelector('#starting')?.hidden")
    started.go("/")
    return started


@pytest.fixture
def new_tab(started):
    tab = started.context.new_page()
    yield tab
    tab.close()


def test_the_games_show_before_python_has_started_and_a_click_is_not_lost(new_tab, portable_file):
    new_tab.add_init_script(f"({WATCH_REQUESTS})(); held = [];")
    new_tab.goto(portable_file.as_uri())
    page = new_tab.frame_locator("iframe")
    page.locator("[data-game=bacttle] img[src]").first.wait_for()
    shown = page.locator("#home").inner_text()
    assert ("Looking for your own games" in shown, "Your first save" in shown) == (True, False)
    new_tab.set_viewport_size({"width": 320, "height": 600})
    bar, strip = (new_tab.locator(each).bounding_box() for each in ("#starting", "#store"))
    assert bar["y"] + bar["height"] < strip["y"]
    page.locator("[data-game=bacttle] img[src]").first.click()
    assert "will open by itself" in new_tab.locator("#starting:visible").text_content()
    new_tab.evaluate(LET_GO)
    page.get_by_role("heading", name="BACTTLE").wait_for()
    assert (new_tab.locator("#starting").is_hidden(), new_tab.title()) == (True, "BACTTLE · Make and print")


def test_a_game_of_ones_own_shows_before_python_has_answered(browser, portable_file):
    browser.sees("#home-kit")
    held = browser.ask("imports", files={"Birds.csv": b"Name,Text\nOwl,Hoots.\n"})["id"]
    browser.ask(f"imports/{held}/game", {"layout": "cards", "roles": {}})

    @contextmanager
    def own_games_on_a_busy_computer():
        with browser.context.new_page() as tab:
            tab.add_init_script(f"({WATCH_REQUESTS})(); held = []; ({EVERY_TIMER_IS_OVERDUE})();")
            tab.goto(portable_file.as_uri())
            tab.frame_locator("iframe").locator("[data-game=bacttle]").wait_for()
            yield tab.frame_locator("iframe").locator("#own-games")

    # The first page has not listed it yet.
    browser.until(LAST_SEEN, '"own":["birds"]')
    with own_games_on_a_busy_computer() as games:
        assert "Birds" in games.text_content()
    browser.go("/")
    browser.sees("#own-games img[src]")
    with own_games_on_a_busy_computer() as games:
        games.locator("img[src]").wait_for()


def test_links_back_and_forward_leave_python_running(browser):
    browser.run("() => (window.isSameStart = true)")
    browser.click("#games a", "AntiBody")
    browser.sees("#title", "AntiBody")
    assert browser.tab.url.endswith("#/?game=antibody")
    browser.run("() => history.back()")
    browser.click("#to-play")
    browser.sees("#title", "What goes on the screen?")
    browser.run("() => history.back()")
    browser.click("#open-paste")
    browser.fill("dialog textarea", "owl - búho\nbat - murciélago")
    browser.click("dialog button", "Continue")
    browser.sees("#import-grid", "murciélago")
    browser.click("#import-cancel")
    browser.sees("#home")
    browser.run("() => history.forward()")
    browser.sees("#import-grid", "murciélago")
    assert browser.run("() => window.isSameStart")


def test_leaving_unsaved_edits_is_asked_about_and_they_are_kept(browser):
    browser.go("/?game=evolution")
    browser.fill("#fields [name=name]", "Not saved")
    browser.tab.once("dialog", lambda dialog: dialog.dismiss())
    browser.click(".brand")
    browser.sees("#status", "Unsaved edits")
    browser.tab.once("dialog", lambda dialog: dialog.accept())
    browser.click(".brand")
    browser.click("#games a", "Evolution")
    browser.sees("#fields [name=name]", "Not saved")
    browser.click("button", "Discard them")
    browser.sees("#status", "The shipped game")


def test_pictures_are_drawn_only_in_view_and_after_what_is_clicked(browser):
    browser.go("/?game=micro-combat")
    browser.sees("#tally", "to print")
    browser.sees(".tile img[src]")
    assert browser.run("() => page.querySelector('.tile:last-child img').src") == ""
    browser.run(WATCH_REQUESTS)
    browser.run("() => { held = []; page.querySelector('#gallery').scrollTop = 1e6; }")
    browser.until("() => held.length")
    browser.click(".tile:last-child")
    browser.run("() => new Promise((later) => frame.contentWindow.setTimeout(later, 200))")
    browser.run(LET_GO)
    browser.sees(".tile:last-child img[src]")
    sent = [url for url in browser.run("() => sent") if not url.endswith("/stamps")]
    assert sent.index("/api/games/micro-combat/preview") <= 1 < sum(url.startswith("/faces/") for url in sent[2:])


def test_balance_counts_its_games_and_can_be_stopped(browser):
    browser.go("/?game=evolution")
    browser.click("#open-balance")
    name, pdf = browser.download("#download-balance", "")
    assert (name, "1,000 games" in pdf_text(pdf)) == ("evolution-balance.pdf", True)
    browser.run(WATCH_THE_BOTS)
    browser.click("#more-games")
    browser.sees("#balance-count", "of 4,000 games")
    browser.click("#stop-balance")
    browser.sees("#more-games", "Play 4,000 games")
    assert "The games were stopped" in browser.until("() => window.botsAnswered")


def test_an_export_and_the_results_of_a_class_are_downloaded(browser):
    browser.go("/?game=antibody")
    browser.click("#open-print")
    browser.click("[role=tab]", "Export")
    browser.click("button", "Tabletop Simulator")
    browser.fill(".ask-text input", "/Games")
    _, archive = browser.download(".ask-text button", "Download")
    assert b"file:///Games/" in ZipFile(io.BytesIO(archive)).read("antibody.json")

    browser.go("/play?game=evolution&show=class")
    browser.click("button", "Start")
    browser.fill("[aria-label='Table 1: players']", "4\n")
    browser.sees("#screen[aria-busy=false]")
    name, table = browser.download("button", "CSV")
    assert (name.endswith(".csv"), table.decode("utf-8-sig").splitlines()[1].startswith("1,4")) == (True, True)


def test_the_licences_are_listed(browser):
    browser.click("a", "Licences")
    browser.click("summary", "pyodide")
    browser.sees("details[open] pre", "Mozilla Public License")


def test_the_content_policy_stops_a_request(started, new_tab, portable_file):
    # Not with `fetch`, which in the worker answers from the file's own bytes.
    ask = """(address) => new Promise((tell) => {
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => tell(effectiveDirective));
      setTimeout(tell, 60_000, "Nothing stopped it.");
      const request = new XMLHttpRequest();
      request.open("GET", address);
      request.send();
    })"""
    new_tab.goto(portable_file.as_uri())
    new_tab.frame_locator("iframe").locator("#home").wait_for()
    new_tab.locator("#starting").wait_for(state="hidden")
    new_tab.context.set_offline(False)
    try:
        with socket.create_server(("127.0.0.1", 0)) as server:
            address = f"http://127.0.0.1:{server.getsockname()[1]}/"
            assert [each.evaluate(ask, address) for each in (*new_tab.frames, *new_tab.workers)] == ["connect-src"] * 4
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                server.accept()
        assert set(started.take_requests()) <= {address}
    finally:
        new_tab.context.set_offline(True)


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("delete Promise.withResolvers", "This browser is too old"),
        ("Worker = function () { throw new Error('Not allowed.'); }", "The toolkit could not start"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(new_tab, portable_file, lack, told):
    new_tab.add_init_script(lack)
    new_tab.goto(portable_file.as_uri())
    assert told in new_tab.locator("#failure:visible").text_content()


def test_a_file_that_was_cut_short_says_so(new_tab, portable_file, tmp_path):
    (part := tmp_path / "part.html").write_bytes(portable_file.read_bytes()[:5_000_000])
    new_tab.goto(part.as_uri())
    assert "This file is not whole" in new_tab.locator("#failure:visible").text_content()
