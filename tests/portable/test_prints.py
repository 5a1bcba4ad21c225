"""What the file prints is what the command prints."""

from base64 import b64decode

import pypdfium2
import pytest
from PIL import ImageChops

from tests.support.editor import Editor
from tests.support.layout_samples import LAYOUTS, SAMPLES, sample_table
from tests.support.prints import build

GAMES = ("antibody", "bacttle", "evolution", "micro-combat", "symbionts")


def downloaded(browser, game):
    made = browser.ask(f"games/{game}/download", {"rows": browser.ask(f"games/{game}")["rows"]})
    assert made["faults"] == []
    return b64decode(made["pdf"])


def differing_pages(pdf, printed):
    pages = pypdfium2.PdfDocument(pdf)
    assert len(pages) == len(printed) > 0
    images = enumerate((page.render(scale=100 / 72).to_pil().convert("RGB") for page in pages), 1)
    return [number for number, image in images if ImageChops.difference(image, printed.image(number, 100)).getbbox()]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_pixels_of_the_command(started, game, tmp_path):
    assert differing_pages(downloaded(started, game), build(game, tmp_path)) == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_imported_as_any_layout_has_them_too(started, layout, tmp_path):
    table = sample_table(layout, tmp_path)
    pictures = (path for path in (SAMPLES / "pictures").iterdir() if path.name in table.read_text("utf-8"))
    files, choices = {path.name: path.read_bytes() for path in (table, *pictures)}, {"layout": layout, "roles": {}}
    held = started.ask("imports", files=files)["id"]
    game = started.ask(f"imports/{held}/game", choices)["game"]

    installed = Editor(tmp_path)
    installed.upload("imports", files)
    installed.send("POST", f"/api/imports/{held}/game", json=choices)
    assert differing_pages(downloaded(started, game), build(game, tmp_path / "out", installed.kit)) == []
