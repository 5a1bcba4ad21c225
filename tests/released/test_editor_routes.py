"""Every route of a real `pnp edit`, and the draft that its page keeps."""

import base64
import io
import json
import os
import shlex
import shutil
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.released.support import DATA, known, lacks, serve

PATIENCE = 60
FAULT = "index column where problem remedy warning"
[(DRAFT_NAME, DRAFT)] = json.loads((DATA / "local-storage.json").read_bytes()).items()
ROWS = json.loads(DRAFT)["saved"]


class RunningEditor:
    def __init__(self, address, kit):
        self.address, self.kit = address, kit

    def send(self, method, path, body=None, type="application/json", status=200):
        with closing(HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, {"X-Pnp-Editor": "1", "Content-Type": type})
            response = connection.getresponse()
            data = response.read()
        assert response.status == status, data
        return json.loads(data) if response.headers.get_content_type() == "application/json" else data

    def get(self, path, status=200):
        return self.send("GET", path, status=status)

    def post(self, path, status=200, **body):
        return self.send("POST", path, json.dumps(body), status=status)

    def upload(self, path, files):
        head = '--part\r\nContent-Disposition: form-data; name="files"; filename="{}"\r\n\r\n'
        body = b"".join(head.format(name).encode() + data + b"\r\n" for name, data in files.items()) + b"--part--\r\n"
        return self.send("POST", path, body, "multipart/form-data; boundary=part")


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    """Tests leave the rows of "animals" as they are."""
    folder = tmp_path_factory.mktemp("editor").resolve()
    shutil.copytree(DATA / "kits/imported", folder / "kit")
    shutil.copytree(DATA / "piece-lists", folder / "output")
    with serve("pnp edit animals --kit kit --no-browser --port 0", cwd=folder) as address:
        yield RunningEditor(address, folder / "kit")


def image(data):
    return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]) if isinstance(data, str) else data))


def pages_of(answer):
    """Each page's sides in millimetres, shorter first, and its text."""
    with pypdfium2.PdfDocument(base64.b64decode(answer["pdf"])) as pdf:
        return [(sorted(round(s * 25.4 / 72) for s in p.get_size()), p.get_textpage().get_text_range()) for p in pdf]


def edited(rows, **cells):
    return [{**rows[0], **cells}, *rows[1:]]


def test_the_page_and_its_files(editor):
    assert editor.address.endswith("/?game=animals")
    assert b"<html" in editor.get("/")
    assert b"<svg" in editor.get("/static/icon.svg")
    assert len({editor.get(f"/fonts/{style}.ttf") for style in ("regular", "bold", "italic")}) == 3
    assert not lacks(editor.get("/api/games/nonesuch", status=422)["faults"][0], FAULT)


def test_the_list_of_games(editor):
    answer = editor.get("/api/games")
    assert (answer["kit"], answer["made"]) == (str(editor.kit), True)
    games = {game["name"]: game for game in answer["games"]}
    assert not lacks(games, "animals antibody bacttle evolution micro-combat symbionts")
    assert not lacks(games["animals"], "title tagline")
    assert image(editor.get(games["animals"]["samples"][0])).format == "PNG"


def test_a_game_and_its_stamps(editor):
    game = editor.get("/api/games/animals")
    released = {"name": "animals", "title": "animals", "group": 4, "refereed": False, "kit": str(editor.kit)}
    assert known(game, released) == released
    assert [known(row, then) for row, then in zip(game["rows"], ROWS, strict=True)] == ROWS
    assert (Path(game["table"]), "owl.svg" in game["pictures"]) == (editor.kit / "cards.csv", True)
    assert not lacks(game["columns"], "name qty kind value text fact art")
    assert not lacks(game["papers"], "a4 letter a3 legal tabloid")
    stamps = {"version": game["version"], "looks": game["looks"]}
    assert known(editor.get("/api/games/animals/stamps"), stamps) == stamps
    game = editor.get("/api/games/micro-combat")
    assert (game["refereed"], "es" in game["languages"]) == (True, True)
    assert image(editor.get(dict(game["icons"])["virus"])).format == "PNG"


def test_preview(editor):
    answer = editor.post("/api/games/animals/preview", rows=ROWS, index=0, pixels=200, sight="grey")
    picture = image(answer["picture"]).convert("RGB")
    assert (answer["size"], picture.height) == ([63.5, 88.9], 200)
    assert len({band.tobytes() for band in picture.split()}) == 1
    rows = edited(ROWS, name_fr="Hibou")
    english, french = (editor.post("/api/games/animals/preview", rows=rows, lang=lang) for lang in ("en", "fr"))
    assert english["picture"] != french["picture"]
    faults = editor.post("/api/games/animals/preview", rows=edited(ROWS, text="Too long. " * 200), index=0)["faults"]
    assert (0, "text", False) in [(fault["index"], fault["column"], fault["warning"]) for fault in faults]


def test_gallery(editor):
    answer = editor.post("/api/games/animals/gallery", rows=edited(ROWS, art="lost.png"), sight="low", lang="en")
    assert [(card["id"], card["qty"]) for card in answer["cards"]] == [("owl", 2), ("bat", 1), ("eel", 3)]
    assert (answer["cards"][1]["size"], image(editor.get(answer["cards"][1]["picture"])).format) == (
        [63.5, 88.9],
        "PNG",
    )
    assert [lacks(fault, FAULT) for fault in answer["faults"] if "lost.png" in fault["problem"]] == [set()]


def test_import_upload_and_save(editor):
    owl = (DATA / "tables/owl.svg").read_bytes()
    made = editor.upload("/api/games", {"zoo.csv": b"Title,Rules,Picture\nYak,Grunts,yak.svg\n", "yak.svg": owl})
    assert (made["game"], made["kit"], "Title" in made["summary"]) == ("zoo", str(editor.kit), True)
    stored = editor.upload("/api/pictures", {"gnu.svg": owl.replace(b"a8540a", b"123456")})
    assert (stored["name"], b"123456" in Path(stored["path"]).read_bytes()) == ("gnu.svg", True)
    game = editor.get("/api/games/zoo")
    saved = editor.post("/api/games/zoo/save", rows=edited(game["rows"], text="Bellows"), version=game["version"])
    assert (saved["rows"][0]["text"], saved["version"] == game["version"]) == ("Bellows", False)
    table = Path(saved["table"]).read_text("utf-8")
    assert ("Bellows" in table, "Slips away." in table) == (True, True)
    Path(saved["table"]).write_text(table.replace("Bellows", "Snorts"), "utf-8")
    refused = editor.post("/api/games/zoo/save", status=409, rows=game["rows"], version=saved["version"])
    assert not lacks(refused["faults"][0], FAULT)


def test_print(editor):
    asked = {"paper": "letter", "backs": "duplex", "flip": "short", "ink": "low", "pupils": 8, "lang": "fr"}
    answer = editor.post("/api/games/animals/print", rows=edited(ROWS, name_fr="Hibou"), **asked)
    pages = pages_of(answer)
    assert (answer["file"], answer["pages"], answer["sheets"]) == ("animals.pdf", len(pages), len(pages) / 2)
    assert (pages[0][0], sum(text.count("Hibou") for _, text in pages), answer["remove"]) == ([216, 279], 4, [])
    assert [fault for fault in answer["faults"] if not fault["warning"]] == []


def test_print_what_changed(editor):
    rows = editor.get("/api/games/animals")["rows"]
    assert "opened" in editor.get("/api/games/animals/baselines")["baselines"]
    answer = editor.post("/api/games/animals/print", rows=edited(rows, text="Hoots.")[:2], changed=True, since="opened")
    text = " ".join(text for _, text in pages_of(answer))
    assert (answer["file"], answer["remove"]) == ("animals-changed.pdf", ["3 × eel"])
    assert (text.count("Hoots."), "Flits" in text) == (2, False)


@pytest.mark.parametrize(("since", "copies"), [("printed", 3), ("shipped", 0)])
def test_print_compares_with_the_releases_piece_list_or_the_shipped_game(editor, since, copies):
    rows = editor.get("/api/games/evolution")["rows"]
    assert since in editor.get("/api/games/evolution/baselines")["baselines"]
    rows = [{**row, "name": "Jab"} if row["id"] == "vaccination" else row for row in rows]
    answer = editor.post("/api/games/evolution/print", rows=rows, changed=True, since=since, backs="none")
    text = " ".join(text for _, text in pages_of(answer))
    # The piece list is of a kit that calls this card something else.
    assert (text.count("New food"), text.count("Jab"), "Heat lover" in text) == (copies, 1, False)


def test_balance(editor):
    rows = editor.get("/api/games/evolution")["rows"]
    answer = editor.post("/api/games/evolution/balance", rows=rows, run="whole", paper="letter")
    assert (answer["file"], answer["changes"], pages_of(answer)[0][0]) == ("evolution-balance.pdf", [], [216, 279])
    assert all(answer[key] for key in ("played", "headline", "facts"))
    assert image(editor.get(answer["picture"])).format == "PNG"


def test_a_run_is_watched_and_stopped(editor):
    rows = editor.get("/api/games/bacttle")["rows"]
    assert editor.get("/api/runs/slow")["done"] is None
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(editor.post, "/api/games/bacttle/balance", status=422, rows=rows, run="slow")
        while editor.get("/api/runs/slow")["done"] is None and not asked.done():
            time.sleep(0.01)
        assert 0 <= editor.send("DELETE", "/api/runs/slow")["done"] < 1
        assert not lacks(asked.result()["faults"][0], FAULT)


def test_the_port_is_chosen_and_a_browser_opens_unless_told_not_to(here, monkeypatch):
    noting = "print(__import__('sys').argv[1], file=open('opened', 'a'), flush=True)"
    monkeypatch.setenv("BROWSER", shlex.join([sys.executable, "-c", noting]) + " %s")
    with serve("pnp edit bacttle --no-browser --port 0") as address:
        RunningEditor(address, None).get("/")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with serve(f"pnp edit --port {port}") as address:
        assert address == f"http://127.0.0.1:{port}/"
        opened, give_up = here / "opened", time.monotonic() + PATIENCE
        while not (opened.exists() and address in opened.read_text().split()) and time.monotonic() < give_up:
            time.sleep(0.02)
    assert opened.read_text().split() == [address]


def test_the_kept_draft_comes_back(editor):
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH.")
    kept = {"name": DRAFT_NAME.replace("KIT", str(editor.kit)), "value": DRAFT}
    origin = {"origin": editor.address.partition("/?")[0], "localStorage": [kept]}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_context(storage_state={"origins": [origin]}).new_page()
        page.goto(editor.address)
        expect(page.get_by_label("Text", exact=True)).to_have_value("Hunts at dusk, unsaved.", timeout=PATIENCE * 1000)
        # Not the choice that is offered when the table seems to have changed meanwhile.
        expect(page.get_by_role("button", name="Discard them")).to_be_visible(timeout=PATIENCE * 1000)
        browser.close()
