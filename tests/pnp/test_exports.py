import csv
import json

import pytest
from PIL import Image

from pnp.exports import export_files
from pnp.model.options import TableOptions
from pnp.sources.source import open_source
from tests.support.kits import demo_kit, faults_of

FRONT = '<rect width="32" height="88.9" fill="{{ card.colour }}"/>'
CARDS = "id,qty,name,colour\nspore,3,*Spore*,#f00\n../rod,2,Rod,#00f\n"
BOARD = '[[part]]\nkind = "board"\nsize = [300, 250]'


def export(tmp_path, target, cards=CARDS, part=""):
    kit = demo_kit(tmp_path, FRONT, cards, part, files={"boards/demo.csv": ".,.\n"})
    return export_files(open_source("demo", kit), target, tmp_path / "out")


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def test_a_png_for_each_design_with_its_quantity(tmp_path):
    folder = export(tmp_path, "png", part=BOARD).folder
    rows = list(csv.DictReader((folder / "quantities.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["front"], row["qty"], row["back"]) for row in rows] == [
        ("main-spore.png", "3", "main-back.png"),
        ("main-rod.png", "2", "main-back.png"),
        ("board-board.png", "1", ""),
    ]
    card = opened(folder / "main-rod.png")
    assert (card.size, card.getpixel((100, 100))) == ((750, 1050), (0, 0, 255))


@pytest.mark.parametrize(("target", "size"), [("gamecrafter", (825, 1125)), ("mpc", (822, 1122))])
def test_services_get_their_size_with_real_bleed(tmp_path, target, size):
    exported = export(tmp_path, target, part=BOARD)
    assert exported.left_out == ["board"]
    card = opened(exported.folder / "main-spore.png")
    assert card.size == opened(exported.folder / "main-back.png").size == size
    assert card.crop((0, 0, 400, size[1])).getcolors() == [(400 * size[1], (255, 0, 0))]
    assert card.getpixel((size[0] - 1, 500)) == (255, 255, 255)


def test_a_service_needs_poker_cards(tmp_path):
    assert "no poker-size cards" in faults_of(export, tmp_path, "mpc", part='size = "tarot"')[0]


def test_tabletop_simulator_finds_every_card_of_a_long_deck(tmp_path):
    cards = "id,qty,name,colour\n" + "".join(f"c{n},{1 + n % 2},Card {n},#{n:02x}0000\n" for n in range(75))
    folder = export(tmp_path, "tts", cards).folder
    [deck] = json.loads((folder / "demo.json").read_text())["ObjectStates"]
    assert (deck["Name"], len(deck["DeckIDs"]), list(deck["CustomDeck"])) == ("DeckCustom", 112, ["1", "2"])
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    sheets = {int(n): (opened(folder / s["FaceURL"].rpartition("/")[2]), s) for n, s in deck["CustomDeck"].items()}
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        image, sheet = sheets[number]
        assert (image.mode, max(image.size) <= 4096, sheet["BackIsHidden"]) == ("RGB", True, True)
        row, column = divmod(slot, sheet["NumWidth"])
        at = ((column + 0.2) * image.width // sheet["NumWidth"], (row + 0.5) * image.height // sheet["NumHeight"])
        assert image.getpixel(at) == (int(card["Nickname"].split()[1]), 0, 0)


def test_the_picture_of_a_removed_card_goes_and_the_users_own_stays(tmp_path):
    folder = export(tmp_path, "png").folder
    (folder / "mine.png").write_bytes(b"mine")
    export(tmp_path, "png", CARDS.replace("../rod,2", "../rod,0"))
    assert sorted(path.name for path in folder.glob("*.png")) == ["main-back.png", "main-spore.png", "mine.png"]


def test_an_answer_is_named_after_its_question(tmp_path):
    (table := tmp_path / "verbs.csv").write_text("Front,Back\ngo,went\neat,ate\n", "utf-8")
    folder = export_files(open_source(table), "mpc", tmp_path).folder
    names = ["verbs-eat-back.png", "verbs-eat.png", "verbs-go-back.png", "verbs-go.png"]
    assert sorted(path.name for path in folder.glob("*.png")) == names


def test_a_jigsaw_is_said_to_be_exported_uncut(tmp_path):
    (table := tmp_path / "sums.csv").write_text("Question,Answer\n1+1,2\n2+2,4\n3+3,6\n", "utf-8")
    [warning] = export_files(open_source(table, table=TableOptions(layout="triangles")), "tts", tmp_path).warnings
    assert "whole sheets" in warning.problem
