"""Every flag of `pnp` does what it did. Those of `pnp edit` are in test_editor_routes.py."""

import csv
import json
import shutil

import openpyxl
import pypdf
import pytest
from PIL import Image

from tests.released.support import DATA, back_shift, change, known, lacks, page_size, run, size_of
from tests.support.prints import Printed, write_kit

pytestmark = pytest.mark.usefixtures("here")

# Only the font that is named has this character.
OWL = ["Owl", "Hoots \ue000", "2", "Bird", "7", "owl.svg", "Nocturnal"]
WORKBOOK = (
    "tables/odd.xlsx --sheet Second --size 60x90 --font kits/features/fonts/Extra.ttf --name-column Alpha "
    "--text-column Beta --qty-column Gamma --kind-column Delta --value-column Zeta --art-column F --fact-column Theta"
)
BARE = "tables/bare.csv --encoding cp850 --no-header --name-column A --text-column B"


@pytest.fixture
def tables(here):
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Wrong", "The first sheet"]):
        book.active.append(row)
    second = book.create_sheet("Second")
    for row in (["Alpha", "Beta", "Gamma", "Delta", "Zeta", "Eta", "Theta"], OWL):
        second.append(row)
    book.save(here / "tables/odd.xlsx")
    plain = "name,text,qty,kind,value,art,fact\n" + ",".join(OWL)
    write_kit(here / "tables", {"bare.csv": "Käfer,Crawls\nMöwe,Flies\n".encode("cp850"), "plain/odd.csv": plain})
    shutil.copy("tables/owl.svg", "tables/plain")


def pdf_pages(path):
    pages = pypdf.PdfReader(path).pages
    return [(round(page.mediabox.width * 25.4 / 72), round(page.mediabox.height * 25.4 / 72)) for page in pages]


def quantities(folder):
    return list(csv.reader((folder / "quantities.csv").read_text("utf-8-sig").splitlines()))


def pictures(folder):
    found = {}
    for path in sorted(folder.rglob("*.png")):
        with Image.open(path) as image:
            found[path.name] = image.convert("RGB")
    return found


def test_list():
    said = run("pnp list --kit kits/pond-hop")
    assert [word for word in ("pond-hop", "Pond Hop", "moves", "bacttle") if word not in said] == []


def test_build_for_a_printer():
    run(
        "pnp build marsh --kit kits/features --out there --paper letter --flip short --offset 1,-2 --ink low "
        "--lang fr --part beasts --part tally --for-set 3"
    )
    printed = Printed("there/marsh.pdf")
    assert {(piece["part"], piece["set"]) for piece in printed.pieces} == {("beasts", 3)}
    assert sorted(page_size(printed)) == [216, 279]
    assert back_shift(printed, "beasts", "newt", "short") == (1, -2)
    assert "Build low fr" in printed.text


def test_build_some_cards_for_several_sets():
    run("pnp build marsh --kit kits/features --only frog,newt --part beasts --sets 2 --backs none --bleed 3")
    printed = Printed("output/marsh.pdf")
    assert sorted((piece["set"], piece["id"]) for piece in printed.pieces) == [
        (number, id) for number in (1, 2) for id in ("frog", "frog", "newt")
    ]
    left, right = sorted(printed.fronts(id="frog")[:2], key=lambda piece: piece["x"])
    assert right["x"] - left["x"] - left["width"] == pytest.approx(6, abs=0.01)


def test_build_for_a_class_with_folded_backs_in_grey():
    run("pnp build marsh --kit kits/features --only newt --pupils 7 --backs fold --ink grey")
    printed = Printed("output/marsh.pdf")
    assert [piece["set"] for piece in printed.fronts()] == [1, 2, 3]
    assert [piece["page"] for piece in printed.fronts()] == [piece["page"] for piece in printed.backs()]
    red, green, blue = printed.image_of(printed.fronts()[0]).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_build_with_backs_turned_by_hand():
    run("pnp build tables/animals.csv --size tarot --sets 2 --backs manual --paper a4")
    printed = Printed("output/animals.pdf")
    assert 1 < max(piece["page"] for piece in printed.fronts()) < min(piece["page"] for piece in printed.backs())


@pytest.mark.usefixtures("tables")
def test_build_a_table():
    run(f"pnp build {WORKBOOK}")
    printed = Printed("output/odd.pdf")
    assert [(piece["id"], size_of(piece)) for piece in printed.fronts()] == [("owl", (60, 90))] * 2
    assert not lacks(printed.text_of(printed.fronts()[0]).lower().split(), "owl hoots \ue000 bird 7 nocturnal")
    assert printed.image_of(printed.fronts()[0]).getpixel((71, 85)) == pytest.approx((0xA8, 0x54, 0x0A), abs=4)
    run(f"pnp build {BARE}")
    printed = Printed("output/bare.pdf")
    assert [printed.text_of(piece) for piece in printed.fronts()] == ["Käfer Crawls", "Möwe Flies"]


def test_check(here):
    toml = '[[part]]\nname = "huge"\nkind = "deck"\nsize = [250, 350]\nback = ""\nitems = [{ id = "a" }]\n'
    face = '<image href="{{ ink }}-{{ lang }}.svg" x="5" y="5" width="9" height="9"/>'
    write_kit(here / "kits/features/templates/big", {"game.toml": toml, "card.svg.j2": face})
    found = json.loads(run("pnp check big --kit kits/features --ink low --lang fr --json", status=1))
    [fault] = [finding for finding in found["findings"] if "low-fr.svg" in finding["problem"]]
    assert (found["ok"], fault["level"], lacks(fault, "file row column card line remedy")) == (False, "error", set())
    shutil.copy("tables/owl.svg", "kits/features/art/colour-en.svg")
    assert "huge" in run("pnp check big --kit kits/features", status=1)
    run("pnp check big --kit kits/features --paper a3")


@pytest.mark.usefixtures("tables")
def test_check_a_table(here):
    found = json.loads(run(f"pnp check {WORKBOOK} --json"))
    assert found["ok"]
    assert [name for name in ("Alpha", "Beta", "Gamma", "Delta", "Zeta", "Theta") if name not in found["columns"]] == []
    write_kit(here, {"tables/bare.csv": f"Käfer,{'Crawls along. ' * 16}\nMöwe,Flies\n".encode("cp850")})
    found = json.loads(run(f"pnp check {BARE} --size 25x25 --json", status=1))
    assert (1, "Käfer") in [(finding["row"], finding["card"]) for finding in found["findings"]]


@pytest.mark.usefixtures("tables")
def test_export_a_table(here):
    run(f"pnp export {WORKBOOK} --to png --out flags")
    run("pnp export tables/plain/odd.csv --size 60x90 --font kits/features/fonts/Extra.ttf --to png")
    flagged, plain = here / "flags/odd-png", here / "output/odd-png"
    assert {image.size for image in pictures(flagged).values()} == {(709, 1063)}
    assert (pictures(flagged), quantities(flagged)) == (pictures(plain), quantities(plain))
    assert "2" in quantities(flagged)[1]
    run(f"pnp export {BARE} --to gamecrafter")
    assert {image.size for image in pictures(here / "output/bare-gamecrafter").values()} == {(825, 1125)}
    assert [row[1] for row in quantities(here / "output/bare-gamecrafter")] == ["id", "kafer", "mowe"]


def test_export_a_game(here):
    face = """<rect width="{{ width }}" height="{{ height }}" fill="{{ '#00f' if lang == 'fr' else '#f00' }}"/>"""
    toml = '[[part]]\nname = "cards"\nkind = "deck"\nback = "card.svg.j2"\nitems = [{ id = "a", qty = 2 }]\n'
    write_kit(here / "kits/features/templates/flag", {"game.toml": toml, "card.svg.j2": face})
    run("pnp export flag --kit kits/features --to mpc --lang fr")
    found = pictures(here / "output/flag-mpc").values()
    assert {(image.size, image.getpixel((400, 500))) for image in found} == {((822, 1122), (0, 0, 255))}
    run("pnp export flag --kit kits/features --to tts")
    [deck] = json.loads((here / "output/flag-tts/flag.json").read_bytes())["ObjectStates"]
    assert len(deck["DeckIDs"]) == 2


def test_customize(here):
    run("pnp customize evolution mine --xlsx --templates --kit kits/csv")
    rows = openpyxl.load_workbook("mine/cards.xlsx").worksheets[0].iter_rows(values_only=True)
    assert any("Lemon eater" in row for row in rows)
    assert (here / "mine/templates/evolution/game.toml").is_file()
    before = (here / "kits/csv/cards.csv").read_bytes()
    run("pnp customize evolution kits/csv", status=1)
    assert (here / "kits/csv/cards.csv").read_bytes() == before


def test_new(here):
    run("pnp new quiz")
    assert [name for name in ("cards.csv", "templates/quiz/game.toml") if not (here / "quiz" / name).is_file()] == []


def test_calibrate(here):
    run("pnp calibrate --paper letter --flip short --sideways --out there")
    assert pdf_pages("there/calibrate.pdf") == [(279, 216)] * 2
    assert "short" in pypdf.PdfReader("there/calibrate.pdf").pages[0].extract_text()
    run("pnp calibrate --offset 1.5,-2")
    run("pnp calibrate --offset -1,0.5 --sideways")
    released = json.loads((DATA / "printer.json").read_bytes())
    assert known(json.loads((here / "settings/printer.json").read_bytes()), released) == released
    run("pnp calibrate --forget")
    run("pnp build tables/animals.csv")
    assert back_shift(Printed("output/animals.pdf"), None, "bat") == (0, 0)


def test_balance():
    change("kits/csv/cards.csv", "vaccination,2,", "vaccination,30,")
    said = run("pnp balance evolution --kit kits/csv --out there --paper letter --games 40 --players 3 --seed 5")
    assert [words for words in ("40 games", "3 sensible bots", "seed 5", "Rounds: down") if words not in said] == []
    assert pdf_pages("there/evolution-balance.pdf") == [(216, 279)]
