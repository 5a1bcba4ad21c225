"""Where the portable file keeps its work, in Chromium. Starting takes seconds, so each test tells a whole story."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from pnp.portable.html_file import portable_html
from tests.released.support import BROWSER_DATA
from tests.support.browser import PATIENCE
from tests.support.editor import pdf_text
from tests.support.fonts import system_font
from tests.support.portable_browsers import Chromium
from tests.support.zips import POND, unzipped, zipped

expect.set_options(timeout=PATIENCE)

_ASK = """async ([path, body]) => {
  const options = { method: body ? "POST" : "GET", headers: { "X-Pnp-Editor": "1", "Content-Type": "application/json" } };
  const answer = await document.querySelector("iframe").pnpHost.request(`/api/${path}`, { ...options, body: body && JSON.stringify(body) });
  return { ...JSON.parse(new TextDecoder().decode(answer.body)), status: answer.status };
}"""  # noqa: E501
_DATABASE = """(version) => new Promise((resolve) => {
  const request = indexedDB.open("pnp-toolkit", version ?? undefined);
  request.onsuccess = () => resolve(request.result);
})"""
_REVISIONS = f"""async () => {{
  const database = await ({_DATABASE})(), request = database.transaction("areas").objectStore("areas").getAll();
  await new Promise((resolve) => (request.onsuccess = resolve));
  database.close();
  return Object.fromEntries(request.result.flatMap(({{ files }}) => [...files]));
}}"""

_FILL = """async ({ name, version, tables }) => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [table, entries] of Object.entries(tables)) {
      const store = opening.result.createObjectStore(table);
      for (const [key, value] of entries) {
        if (value.files) value.files = new Map(value.files);
        if (value.bytes) value.bytes = Uint8Array.from(value.bytes);
        store.put(value, key);
      }
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""

_NOTE_LISTS = """new MutationObserver(() => {
  const titles = [...document.querySelectorAll("#own-games strong")].map((each) => each.textContent).join();
  if (titles) (top.listed ??= new Set()).add(titles);
}).observe(document, { childList: true, subtree: true })"""


class Tab:
    def __init__(self, page, file, game=""):
        self.page, self.frame, self.strip = page, page.frame_locator("iframe"), page.locator("#store")
        page.goto("about:blank")
        page.goto(file.as_uri() + f"#/?game={game}" * bool(game))
        self.ask("printer")

    def ask(self, path, body=None):
        self.page.wait_for_selector("iframe")
        return self.page.evaluate(_ASK, [path, body])

    def names(self, game="pond"):
        return [row["name"] for row in self.ask(f"games/{game}")["rows"]]

    def press(self, name):
        self.frame.get_by_role("button", name=name, exact=True).last.click()

    def rename(self, name, save=True):
        self.frame.locator("#fields").get_by_role("textbox").first.fill(name)
        if save:
            self.press("Save")
            expect(self.frame.locator("#status")).to_contain_text("Saved in")

    def choose(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(path)

    def download(self):
        self.strip.get_by_role("button", name="Download the kit").click()
        with self.page.expect_download() as download:
            self.press("Download")
        return unzipped(download.value.path().read_bytes())

    def reloading(self, button):
        with self.page.expect_event("load"):
            button.click()

    def warns_before_closing(self):
        return self.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


@pytest.fixture
def chromium(playwright, tmp_path):
    browser = Chromium(tmp_path, playwright)
    yield browser
    browser.close()
    assert browser.errors == []


def carrying(kit, path):
    path.write_bytes(portable_html({name: text.encode() for name, text in kit.items()}))
    return path


@pytest.fixture(scope="module")
def pond_file(portable_file, tmp_path_factory):
    return carrying(POND, tmp_path_factory.mktemp("department") / "pond.html")


def test_work_outlasts_the_browser_and_only_what_changed_is_written(chromium, portable_file, tmp_path):
    tab = Tab(chromium.tab, portable_file)
    expect(tab.strip).to_contain_text("kept only in this browser, on this computer")
    expect(tab.strip).to_contain_text("No copy of your kit yet")
    (mine := tmp_path / "mine.zip").write_bytes(zipped(POND))
    tab.choose("Open a kit", mine)
    expect(tab.frame.locator("#own-games")).to_contain_text("Pond")
    expect(tab.frame.locator("#home-looking")).to_be_hidden()
    tab.press("Download the kit")
    expect(tab.frame.locator(".kit-dialog")).to_contain_text("what you have saved of Pond")
    tab.press("Cancel")
    assert tab.download()["cards.csv"] == POND["cards.csv"].encode()
    expect(tab.strip).to_contain_text("Kit downloaded")

    before = tab.page.evaluate(_REVISIONS)
    tab.frame.locator("#own-games a").click()
    tab.rename("Toad")
    after = tab.page.evaluate(_REVISIONS)
    assert [path for path in before if before[path] != after[path]] == ["cards.csv"]
    drift = tab.ask("printer", {"x": "1.5", "y": "-1"})
    pad = tab.ask("play/pads", {"game": "tally", "players": ["Ann", "Bo"]})

    chromium.restart()
    tab = Tab(chromium.tab, portable_file)
    assert tab.names() == ["Toad", "Newt"]
    assert "1.5" in json.dumps(drift)
    expect(tab.strip).to_contain_text("Your latest scores are in no copy")
    assert tab.ask("printer") == drift
    assert [saved["file"] for saved in tab.ask("play")["saved"]] == [pad["file"]]
    expect(tab.strip).to_contain_text("and changed since")

    tab.choose("Open a kit", mine)
    tab.press("Open it in place of mine")
    expect(tab.frame.locator("#earlier-kits")).to_contain_text("replaced by mine.zip")
    assert tab.names() == ["Frog", "Newt"]
    tab.press("Undo")
    expect(tab.frame.locator("#notices")).to_contain_text("is back")
    assert tab.names() == ["Toad", "Newt"]

    tab.press("Download the kit")
    tab.frame.get_by_label("Add my 1 record of play").check()
    with tab.page.expect_download():
        tab.press("Download")
    expect(tab.strip).not_to_contain_text("in no copy")


def test_two_copies_in_two_tabs_overwrite_nothing(chromium, pond_file, tmp_path):
    copy = shutil.copy(pond_file, tmp_path / "copy.html")
    one, other = Tab(chromium.tab, pond_file, "pond"), Tab(chromium.context.new_page(), copy)
    one.rename("Toad")
    assert other.names() == ["Toad", "Newt"]

    # Both wait for the store, so that each then saves over the same version.
    game = one.ask("games/pond")
    hold = """async () => {
      const notes = (await (%s)()).transaction("notes", "readwrite").objectStore("notes");
      (function spin() { if (!window.released) notes.get("").onsuccess = spin; else notes.transaction.db.close(); })();
    }"""
    other.page.evaluate(hold % _DATABASE)
    for tab, name in ((one, "Eft"), (other, "Olm")):
        body = {"version": game["version"], "rows": [game["rows"][0], {**game["rows"][1], "name": name}]}
        tab.page.evaluate(f"(asked) => void (window.saving = ({_ASK})(asked))", ["games/pond/save", body])
    other.page.evaluate("window.released = true")
    saved = {tab.page.evaluate("saving")["status"]: name for tab, name in ((one, "Eft"), (other, "Olm"))}
    assert saved.keys() == {200, 409}
    assert one.names() == other.names() == ["Toad", saved[200]]

    other.page.close()
    one.page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('pnp-toolkit').onsuccess = done))")
    assert one.names() == ["Toad", saved[200]]
    assert one.page.evaluate(_REVISIONS).keys() >= POND.keys()


def test_a_file_with_another_kit_starts_from_it_and_offers_the_earlier_work(chromium, pond_file, tmp_path):
    tab = Tab(chromium.tab, pond_file, "pond")
    tab.rename("Toad")
    tab.rename("Unsaved", save=False)
    chromium.tab.on("dialog", lambda dialog: dialog.accept())

    newer = carrying({**POND, "cards.csv": POND["cards.csv"] + "pond,Heron,Waits.\n"}, tmp_path / "newer.html")
    tab = Tab(chromium.tab, newer, "pond")
    expect(tab.frame.locator("#card-name")).to_have_text("Frog")
    expect(tab.strip).to_contain_text("Your work from another copy of this file is still here (Pond,")
    tab.rename("Tadpole")
    tab.strip.get_by_role("button", name="Work in this browser").click()
    tab.reloading(tab.page.get_by_role("button", name="Work on this"))
    assert tab.names() == ["Toad", "Newt"]
    tab.strip.get_by_role("button", name="Work in this browser").click()
    press = "(button) => (button.click(), document.querySelector('#store').innerText)"
    with tab.page.expect_event("load"):
        assert tab.page.get_by_role("button", name="Work on this").evaluate(press) == "Opening that work…"
    assert tab.names() == ["Tadpole", "Newt", "Heron"]


def test_the_games_of_other_work_never_show_while_python_starts(chromium, pond_file, tmp_path):
    def every_list_shown():
        expect(tab.frame.locator("#home-kit")).to_be_visible()
        return tab.page.evaluate("[...listed]")

    chromium.tab.add_init_script(_NOTE_LISTS)
    file = shutil.copyfile(pond_file, tmp_path / "ours.html")
    tab = Tab(chromium.tab, file, "pond")
    tab.rename("Toad")
    tab.frame.get_by_role("link", name="All games").click()
    shown = [every_list_shown()]

    lake = {
        name.replace("pond", "lake"): text.replace("pond", "lake").replace("Pond", "Lake")
        for name, text in POND.items()
    }
    tab = Tab(chromium.tab, carrying(lake, file))
    shown.append(every_list_shown())
    tab.reloading(tab.strip.get_by_role("button", name="Go on with that work"))
    shown.append(every_list_shown())
    assert shown == [["Pond"], ["Lake"], ["Pond"]]


def test_a_full_store_says_so_and_keeps_the_work_once_there_is_room(chromium, pond_file):
    tools = chromium.context.new_cdp_session(chromium.tab)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": "file://", "quotaSize": 1})
    tab = Tab(chromium.tab, pond_file, "pond")
    assert not tab.warns_before_closing()
    tab.rename("Toad")
    expect(tab.strip).to_contain_text("no room left. Your latest changes to games are only in this tab")
    expect(tab.frame.locator("#status")).to_have_text("Saved in this tab only")
    assert tab.warns_before_closing()
    assert b"Toad" in tab.download()["cards.csv"]
    tab.rename("Tadpole")
    assert tab.warns_before_closing()

    tools.send("Storage.overrideQuotaForOrigin", {"origin": "file://"})
    tab.strip.get_by_role("button", name="Try again").click()
    expect(tab.strip).to_contain_text("kept only in this browser")
    assert not tab.warns_before_closing()
    assert Tab(chromium.tab, pond_file).names() == ["Tadpole", "Newt"]


def test_a_browser_that_blocks_storage_still_works_from_memory(request, pond_file, tmp_path):
    (profile := tmp_path / "profile/Default").mkdir(parents=True)
    (profile / "Preferences").write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    chromium = request.getfixturevalue("chromium")
    tab = Tab(chromium.tab, pond_file, "pond")
    expect(tab.strip).to_contain_text("refuses to keep anything")
    tab.rename("Toad")
    assert tab.warns_before_closing()
    assert b"Toad" in tab.download()["cards.csv"]
    assert not tab.warns_before_closing()


def test_work_of_an_earlier_version_opens_whole(chromium, portable_file, tmp_path):
    database = json.loads((BROWSER_DATA / "database.json").read_bytes())
    for key, file in database["tables"]["files"]:
        file["bytes"] = list(BROWSER_DATA.joinpath(*key).read_bytes())
    (blank := tmp_path / "blank.html").write_text("<title>Blank</title>")
    chromium.tab.goto(blank.as_uri())
    chromium.tab.evaluate(_FILL, database)

    tab = Tab(chromium.tab, portable_file)
    expect(tab.strip).to_contain_text("Kit downloaded")
    assert tab.names("pond-life") == ["Frog", "Newt", "Héron"]
    assert [each["title"] for each in tab.ask("own-games")["removed"]] == ["Deep lake"]
    assert [each["games"] for each in tab.ask("kit/earlier")["earlier"]] == [["Woods"]]
    assert len(tab.ask("games/pond-life/earlier")["tables"]) == len(tab.ask("games/pond-life/prints")["prints"]) == 1
    assert tab.ask("play/caller", {"game": "pond-life"})["called"] == ["Héron", "Newt"]
    assert [saved["players"] for saved in tab.ask("play")["saved"]] == [["Ana", "Ben"]]
    assert "1.5" in json.dumps(tab.ask("printer"))
    assert tab.download()["art/frog.svg"] == (BROWSER_DATA / "kit/art/frog.svg").read_bytes()


def test_work_of_a_later_version_is_left_untouched(chromium, pond_file):
    tab = Tab(chromium.tab, pond_file, "pond")
    tab.rename("Toad")
    tab.page.evaluate(f"async () => (await ({_DATABASE})(2)).close()")
    stored = tab.page.evaluate(_REVISIONS)
    tab = Tab(chromium.tab, pond_file, "pond")
    expect(tab.strip).to_contain_text("A newer version of this file has kept work")
    tab.rename("Tadpole")
    assert tab.page.evaluate(_REVISIONS) == stored != {}


def test_a_missing_font_is_asked_for_kept_and_printed_with(chromium, pond_file):
    tab = Tab(chromium.tab, pond_file, "pond")
    for name, font in (("青蛙 かえる", "NotoSansCJK-Regular.ttc"), ("青蛙 かえる 🐸", "NotoColorEmoji.ttf")):
        tab.rename(name)
        faults = tab.frame.locator("#form-pane")
        expect(faults).to_contain_text("No font has the character")
        expect(faults).not_to_contain_text("install")
        faults.get_by_role("button", name="Add a font").click()
        tab.choose("Choose a font file", system_font(font))
        expect(tab.frame.locator(".kit-dialog")).to_contain_text(f"{font} is added")
        tab.page.keyboard.press("Escape")
        expect(faults).not_to_contain_text("No font has the character")

    tab = Tab(chromium.tab, pond_file)
    printed = tab.ask("games/pond/print", {"rows": tab.ask("games/pond")["rows"]})
    assert "青蛙" in pdf_text(printed["pdf"])
    assert tab.download().keys() == POND.keys()
