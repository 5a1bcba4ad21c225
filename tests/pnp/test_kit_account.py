"""A kit never falls back to the shipped game in silence, and a good one is free of warnings."""

import json
import os
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import pnp
from pnp.sources.new_kits.customize import customize
from pnp.sources.new_kits.starter import start_game
from referee import GAMES
from referee.cli.app import app as referee_app
from referee.kit import Kit
from referee.tables.write import table_bytes
from tests.support.kits import demo_kit, picture, replace_game_rows
from tests.support.prints import Printed, run_pnp, write_kit


def table(game, named=None, change=None, file="cards.csv"):
    rows = [{**card.cells, "game": named or game, **(change or {}).get(card.id, {})} for card in Kit().cards(game)]
    return table_bytes(Path(file), list(rows[0]), rows)


def referee(*arguments, typed=None):
    return CliRunner().invoke(referee_app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def told(faults):
    return [(fault.place.file, fault.code) for fault in faults]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("cards (1).csv", "Rename it to cards.csv."),
        ("cards.csv.csv", "two endings"),
        ("Copy of cards.xlsx", "Rename it to cards.xlsx."),
        ("cards.txt", "Rename it to cards.csv."),
        ("card.csv", "Rename it to cards.csv."),
        ("year 8.csv", "Rename it to cards.csv."),
        ("cards.numbers", "Export it"),
        ("mine/cards.csv", "move it up"),
    ],
)
def test_a_misnamed_table_is_told_by_both_commands(tmp_path, name, remedy):
    data = b"PK\x03\x04" if "numbers" in name else table("antibody", file=name if "xlsx" in name else "cards.csv")
    kit = write_kit(tmp_path / "kit", {name: data})
    (fault,) = pnp.check("antibody", kit=kit)
    assert (fault.place.file, fault.warning, remedy in fault.remedy) == (name, True, True)
    assert name in referee("rules", "antibody", "--kit", kit).stderr


def test_only_a_newer_copy_of_the_table_is_a_warning(tmp_path):
    kit = write_kit(tmp_path / "kit", dict.fromkeys(("cards.csv", "cards (1).csv"), table("antibody")))
    os.utime(kit / "cards (1).csv", (1e9, 1e9))
    built = pnp.build("antibody", kit=kit, parts="die")
    assert (built.warnings, built.kit.used, built.kit.unused) == ([], ("cards.csv",), ("cards (1).csv",))
    os.utime(kit / "cards.csv", (1e8, 1e8))
    assert "newer than cards.csv" in str(*pnp.check("antibody", kit=kit))


@pytest.mark.parametrize("files", [{}, {"cards.csv": "game,name\n"}, {"cards.csv": "game,name\nbacttle,Spore\n"}])
def test_a_kit_with_nothing_for_the_game_says_so(tmp_path, files):
    (tmp_path / "kit").mkdir()
    kit = write_kit(tmp_path / "kit", files)
    (fault,) = pnp.check("antibody", kit=kit)
    assert (fault.code, fault.warning) == ("nothing-for-game", True)
    write_kit(tmp_path, {"a.txt": "game antibody\n", "b.txt": "game antibody\n"})
    assert referee("score", "a.txt", "b.txt", "--kit", kit).stderr.count(fault.problem) == 1
    assert fault.problem in referee("score", "--kit", kit, typed="game antibody\n").stderr


def test_rows_may_give_the_title_and_are_saved_in_place(tmp_path):
    first = Kit().cards("evolution")[0].id
    data = table("evolution", "Bacterial Evolution Game", {first: {"name": "Ours"}})
    kit = Kit(write_kit(tmp_path / "kit", {"cards.csv": data}))
    cards, faults = kit.read_cards("evolution")
    assert (cards[0].name, faults) == ("Ours", ())
    replace_game_rows(kit.card_table(), "evolution", [card.cells for card in cards[1:]])
    assert [card.id for card in kit.cards("evolution")] == [card.id for card in cards[1:]]
    assert b"Ours" not in kit.card_table().read_bytes()


def test_rows_under_the_title_that_repeat_those_under_the_name_are_left_out_with_a_warning(tmp_path):
    again = table("evolution", "Bacterial Evolution Game").partition(b"\n")[2]
    cards, faults = Kit(write_kit(tmp_path, {"cards.csv": table("evolution") + again})).read_cards("evolution")
    assert (len(cards), [fault.warning for fault in faults]) == (len(Kit().cards("evolution")), [True])


def test_rows_of_an_unknown_game_are_told(tmp_path):
    kit = write_kit(tmp_path / "kit", {"cards.csv": table("antibody", "Year 8")})
    assert 'cards.csv, row 2, column game: There is no game "Year 8"' in str(pnp.check("antibody", kit=kit)[0])


@pytest.mark.parametrize("name", ["cards (1).csv", "boards/antibody.csv", "templates/antibody/rail.svg.j2"])
def test_a_current_folder_that_is_nearly_a_kit_is_told_for_that_game_alone(tmp_path, name):
    write_kit(tmp_path, {name: table("antibody") if "cards" in name else Kit().read_bytes(name)})
    assert [fault.place.file for fault in pnp.check("antibody")] == [name]
    assert name in referee("rules", "antibody").stderr
    assert referee("rules", "evolution").stderr == ""


def test_flash_cards_and_a_kit_below_are_no_warning(tmp_path):
    write_kit(tmp_path, {"cards.csv": "front,back\na,b\n", "mine/cards.csv": table("antibody")})
    built = pnp.build("antibody", parts="die")
    assert (built.warnings, '--kit "mine"' in built.kit.summary) == ([], True)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("boards/antibody (1).csv", "boards/antibody.csv"),
        ("boards/antibdy.csv", "boards/antibody.csv"),
        ("board/antibody.csv", "boards/antibody.csv"),
        ("antibody.csv", "boards/antibody.csv"),
        ("templates/antibody/rails.svg.j2", "templates/antibody/rail.svg.j2"),
        ("templates/antibody/rail.svg.j2.txt", "templates/antibody/rail.svg.j2"),
        ("templates/antibodies/rail.svg.j2", "templates/antibody/rail.svg.j2"),
        ("templates/antibody/rules.md", "templates/antibody/rules.md.j2"),
    ],
)
def test_a_near_miss_is_told_with_the_right_name(tmp_path, name, meant):
    kit = write_kit(tmp_path / "kit", {"cards.csv": table("antibody"), name: Kit().read_bytes(meant)})
    (fault,) = pnp.check("antibody", kit=kit)
    assert (fault.place.file, f"name it to {meant}" in fault.remedy) == (name, True)
    assert (name in referee("rules", "antibody", "--kit", kit).stderr) == meant.startswith("boards")


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_with_templates_is_free_of_warnings_whatever_is_chosen(tmp_path, game):
    kit = tmp_path / "kit"
    customize(Kit(), game, kit, templates=True)
    for path in kit.rglob("*.j2"):
        path.write_bytes(b"{# ours #}" + path.read_bytes())
    built = pnp.build(game, kit=kit, parts="rules", ink="low")
    assert built.warnings == []
    assert [name for name in built.kit.unused if name.endswith(".j2") and ".es." not in name] == []


def test_a_new_game_uses_all_of_its_files(tmp_path):
    start_game(tmp_path / "pond")
    report = json.loads(run_pnp("check", "pond", "--json", cwd=tmp_path / "pond").stdout)
    assert (report["findings"], report["kit"]["unused"]) == ([], [])
    assert {"cards.csv", "boards/pond.csv", "templates/pond/game.toml"} <= set(report["kit"]["used"])


def test_only_files_that_were_probably_meant_are_warnings(tmp_path):
    red = picture("red")
    quiet = {
        "README.txt": "",
        "demo-1.txt": "game demo",
        "class.csv": "record,game,name,score\na,demo,Ana,1\n",
        "art/later.png": red,
        "art/theirs.png": red,
        "boards/antibody.csv": ".",
        "templates/demo/strings.fr.csv": "english,translation\n",
        "templates/other/game.toml": "",
    }
    used = {
        "photos/deep/one.png": red,
        "art/thin.png": red,
        "templates/common/first-page.svg.j2": Kit().read_text("templates/common/first-page.svg.j2") + " ",
    }
    spare = {f"art/spare{number}.png": red for number in range(9)}
    hidden = {".DS_Store": "", "output/old.png": red}
    cards = "game,name,qty,art\ndemo,A,1,one.png\ndemo,B,0,later.png\nother,C,1,theirs.png\n"
    front = """<image href="{{ 'thin.png' if ink == 'low' else card.art }}" width="20" height="20"/>"""
    kit = demo_kit(
        tmp_path, front, cards, files={**quiet, **used, **spare, **hidden, "templates/demo/old.svg.j2": "<g/>"}
    )
    built = pnp.build("demo", kit=kit, parts="main")
    assert told(built.warnings) == [("art/", "unused-file"), ("templates/demo/old.svg.j2", "unused-file")]
    assert "9 pictures" in built.warnings[0].problem
    assert set(built.kit.unused) == {*quiet, *spare, "templates/demo/old.svg.j2"}
    assert "art/ (11 files)" in built.kit.summary


def test_the_kit_s_own_note_is_not_listed_as_unused(tmp_path):
    kit = demo_kit(tmp_path, files={"README.txt": "How to change this kit."})
    assert "README" not in pnp.build("demo", kit=kit, out=tmp_path).kit.summary


@pytest.mark.parametrize(("name", "kit"), [("mine", "mine"), ("mine.zip", "mine.zip"), ("mine/cards.csv", "mine")])
def test_a_kit_that_is_named_in_place_of_its_game_is_recognised(tmp_path, monkeypatch, name, kit):
    monkeypatch.chdir(tmp_path)
    write_kit(tmp_path / "mine", {"cards.csv": table("evolution"), "templates/evolution/rules.csv": "number,text\n"})
    shutil.make_archive("mine", "zip", "mine")
    assert any(fault.remedy.endswith(f'instead, and add: --kit "{kit}"') for fault in pnp.check(name))


@pytest.mark.parametrize("command", [["build"], ["export", "--to", "png"], ["balance", "--games", "30"]])
def test_each_command_gives_the_account(tmp_path, command):
    write_kit(tmp_path / "kit", {"cards.csv": table("evolution"), "art/spare.png": picture("red")})
    done = run_pnp(command[0], "evolution", *command[1:], "--kit", "kit", cwd=tmp_path)
    assert ": cards.csv.\nNot used: art/spare.png." in done.stdout
    assert (done.returncode, "Warning in art/spare.png" in done.stderr) == (0, True)


def test_a_refusal_names_the_misnamed_table_behind_it(tmp_path):
    kit = demo_kit(tmp_path)
    (kit / "cards.csv").rename(kit / "cards (2).csv")
    with pytest.raises(pnp.FaultError, match=r"cards \(2\)\.csv: This is not read"):
        pnp.build("demo", kit=kit)


SMALL_BOARD = "bcell,.,.,.,.,.\n" + ".,.,.,.,.,.\n" * 4 + ".,.,.,.,.,bcell\n"


@pytest.mark.parametrize("change", [{"cell": {"kind": "cel"}}, {"antigen": {"kind": "virus"}}])
def test_a_card_that_the_referee_refuses_does_not_cost_the_board(tmp_path, change):
    def printed(name, cards):
        kit = write_kit(tmp_path / name, {"cards.csv": cards, "boards/antibody.csv": SMALL_BOARD})
        return Printed(pnp.build("antibody", kit=kit, out=name, parts=("board", "rails")).pdf)

    good, bad = printed("good", table("antibody")), printed("bad", table("antibody", change=change))
    assert bad.path.read_bytes() == good.path.read_bytes()
    assert bad.path.read_bytes() != pnp.build("antibody", parts=("board", "rails")).pdf.read_bytes()


def test_a_slip_in_a_board_that_the_rules_draw_stops_the_print_at_its_cell(tmp_path):
    kit = write_kit(tmp_path / "kit", {"boards/antibody.csv": SMALL_BOARD.replace("bcell", "bcel", 1)})
    with pytest.raises(pnp.FaultError) as refusal:
        pnp.build("antibody", kit=kit)
    assert [str(fault.place) for fault in refusal.value.faults] == ["boards/antibody.csv, row 1, column A"]


def test_the_rulebook_counts_the_kits_own_cards_and_sectors_despite_a_slip(tmp_path):
    challenge, trait = (
        next(c for c in Kit().cards("bacttle") if c.deck == deck) for deck in ("challenge", "bacterial")
    )
    rounds = sum(card.qty for card in Kit().cards("bacttle") if card.deck == "challenge") + 7
    change = {challenge.id: {"qty": str(challenge.qty + 7)}, trait.id: {"kind": "odd"}}
    spinner = "kind,share\npositive,1\nnegativ,1\nneutral,1\n"
    kit = write_kit(tmp_path / "kit", {"cards.csv": table("bacttle", change=change), "boards/evolution.csv": spinner})
    built = pnp.build("bacttle", kit=kit, parts="guide")
    assert "unusable-rule-data" in [fault.code for fault in built.warnings]
    assert f"up to {rounds} rounds" in Printed(built.pdf).text
    shows = Printed(pnp.build("evolution", kit=kit, parts="rules").pdf).text.partition("The spinner shows")[2]
    assert "purple" not in shows.partition("Take the top")[0] and "white" in shows.partition("Take the top")[0]


def test_a_build_in_a_copy_of_the_repository_does_not_warn_of_its_samples_and_tests(tmp_path, monkeypatch):
    root, copy = Path(pnp.__file__).parent.parent, tmp_path / "copy"
    for folder in ("boards", "templates", "docs/samples", "tests/support/family_kit"):
        shutil.copytree(root / folder, copy / folder)
    shutil.copy(root / "cards.csv", copy)
    monkeypatch.chdir(write_kit(copy, {"pyproject.toml": "", "pnp/__init__.py": "", "referee/__init__.py": ""}))
    built = pnp.build("bacttle")
    assert (built.warnings, "cards.csv" in built.kit.used) == ([], True)
    assert {name.partition("/")[0] for name in built.kit.unused} == {"boards", "templates"}
    assert "Not used" not in built.kit.summary
    write_kit(copy, {"boards/evolution.csv": "kind,share\npositive,1\n"})
    assert pnp.build("bacttle", parts="guide").kit.summary.endswith("\nNot used: boards/evolution.csv.")
