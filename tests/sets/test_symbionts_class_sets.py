"""Symbionts for a class: the lean set, the trimmed full set, large print, and a teacher's own names."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise

import pytest
from PIL import ImageStat

from referee.games import rules_for
from referee.kit import Kit
from tests.support.kits import faults_of
from tests.support.prints import build, write_kit

KIT = Kit()


def sheets_of(printed, part):
    return {piece["page"] for piece in printed.fronts(part)}


def squeezed(text):
    return "".join(text.replace("-", "").split())


def space_of(printed):
    """From the name of one space to the next, on the board's first sheet, in millimetres."""
    page = printed.text_page(min(sheets_of(printed, "board")))
    left, right = (page.get_charbox(page.search(name).get_next()[0], loose=True)[0] for name in ("a2", "b2"))
    return (right - left) * 25.4 / 72


@pytest.fixture(scope="module", params=["a4", "letter"])
def lean(request, tmp_path_factory):
    return build("symbionts", tmp_path_factory.mktemp("lean"), lean=True, pupils=28, paper=request.param)


def test_the_lean_set_for_28_is_24_sheets_with_tiles_on_one_and_the_board_on_another(lean):
    assert (len(lean), lean.warnings, lean.backs()) == (24, [], [])
    assert Counter(piece["part"] for piece in lean.fronts()) == {"tile": 7 * 78, "board": 7}
    assert len(sheets_of(lean, "tile")) == len(sheets_of(lean, "board") - sheets_of(lean, "tile")) == 7
    assert space_of(lean) == pytest.approx(lean.fronts("tile")[0]["width"], abs=0.05)


def test_the_lean_rules_are_whole_on_one_page_and_nothing_speaks_of_a_missing_part(lean):
    page = squeezed(lean.page_text(2))
    assert [number for number, text in rules_for(KIT, "symbionts").rules.items() if squeezed(text) not in page] == []
    assert [word for word in ("dial", "score sheet", "marker", "split pin") if word in lean.text] == []
    board = lean.text_of(lean.fronts("board")[0])
    assert board.count("28 29 30") == 4
    assert "SET 1" in board


def test_in_grey_a_lean_tile_shows_its_owner_and_four_different_areas(lean):
    greys, corners = [], set()
    for name in ("blue-bbbr", "red-rrry", "yellow-yyyp", "purple-pppb"):
        image = lean.image_of(lean.fronts("tile", name)[0], 200).convert("L").resize((160, 160))
        greys.append(ImageStat.Stat(image.crop((70, 60, 110, 100))).median[0])
        corner = image.crop((6, 6, 30, 30))
        assert corner.getextrema()[0] < 60 < 220 < corner.getextrema()[1]
        corners.add(corner.resize((6, 6)).point(lambda level: level > 110).tobytes())
    greys.sort()
    assert all(lighter - darker > 15 for darker, lighter in pairwise(greys))
    assert len(corners) == 4


@pytest.mark.parametrize(("group", "board", "sheets", "dials"), [(4, "board", 3, 4), (2, "board-two", 2, 2)])
def test_a_group_gets_only_its_own_board_and_dials(tmp_path, group, board, sheets, dials):
    printed = build("symbionts", tmp_path, group=group)
    assert {piece["part"] for piece in printed.fronts()} == {"tile", board, "dial", "shelter"}
    assert (len(sheets_of(printed, board)), len(printed.fronts("dial"))) == (sheets, 2 * dials)


def test_large_tiles_fit_the_large_board(tmp_path):
    printed = build("symbionts", tmp_path, large=True, parts=("tile", "board"))
    assert not printed.warnings
    assert printed.fronts("tile")[0]["width"] == 48
    assert space_of(printed) == pytest.approx(48, abs=0.05)


def renamed_kit(folder):
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["game", "deck", "id", "name", "kind", "group", "symbols", "effect"])
    for card in KIT.cards("symbionts"):
        name = card.name.replace("Mother Cell", "Old Oak").replace("injector", "cuckoo").replace("guardian", "owl")
        writer.writerow(["symbionts", "tile", card.id, name, card.kind, card.group, *card.symbols, card.effect])
    return write_kit(folder / "kit", {"cards.csv": table.getvalue()})


def test_a_new_name_for_a_kind_of_tile_is_told_to_lack_a_translation(tmp_path):
    printed = build("symbionts", tmp_path / "out", renamed_kit(tmp_path), lang="es", lean=True, parts=("rules",))
    assert "loseta de Old Oak" in printed.text
    assert any("untranslated" in warning.problem and "mother" in warning.problem for warning in printed.warnings)


@pytest.mark.parametrize("lean", [False, True])
def test_the_rules_follow_the_names_in_the_table(tmp_path, lean):
    kit = renamed_kit(tmp_path)
    text = build("symbionts", tmp_path / "out", kit, lean=lean, parts=("rules", "guide")).text
    for phrase in ("Put an Old Oak tile", "A cuckoo tile", "an owl tile", "Cuckoo", "Owl"):
        assert phrase in text
    assert [word for word in ("mother", "injector", "guardian") if word in text.lower()] == []


def test_faults_in_renamed_tiles_use_no_former_name(tmp_path):
    table = (kit := renamed_kit(tmp_path)) / "cards.csv"
    rows = "symbionts,tile,a,Old Oak,mother,,BBRY,\nsymbionts,tile,b,Owl,guardian,blue,BBRY,P\n"
    table.write_text(table.read_text("utf-8") + rows + "symbionts,tile,c,Lawn,plain,blue,BBRY,B\n", "utf-8")
    told = faults_of(rules_for, Kit(kit), "symbionts")
    # In quotation marks they are what the kind column must still say.
    assert len(told) == 3 and not re.search('(?i)(?<!")(mother|guardian|injector)', " ".join(told))
