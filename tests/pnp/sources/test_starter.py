import shlex
from collections import Counter

import pytest

from pnp.sources.new_kits.starter import start_game
from referee.base.faults import FaultError
from referee.kit import Kit, open_kit, space_position
from tests.support.prints import Printed, build, run_pnp, write_kit


def test_typing_what_it_says_prints_a_whole_game(tmp_path):
    run = run_pnp("new", "Ms O'Neil's Pond", cwd=tmp_path)
    (_, folder), (_, *arguments) = map(shlex.split, run.stdout.splitlines()[-2:])
    built = run_pnp(*arguments, cwd=tmp_path / folder)
    assert (built.returncode, built.stderr) == (0, "")
    printed = Printed(tmp_path / folder / "output/ms-oneils-pond.pdf")
    counts = Counter(piece["part"] for piece in printed.fronts())
    assert counts == {"moves": 18, "board": 1, "players": 4, "tokens": 16}
    assert "Ms O'Neil's Pond" in printed.page_text(1)
    assert "Who wins?" in printed.text


@pytest.mark.parametrize(
    ("name", "game", "title", "options"),
    [
        ("my_game", "my-game", "My Game", {"paper": "letter", "ink": "low"}),
        ("Été & Co. 2", "été-co-2", "Été & Co. 2", {"paper": "a3", "ink": "grey"}),
    ],
)
def test_the_game_is_named_after_its_folder(tmp_path, name, game, title, options):
    assert start_game(tmp_path / "games" / name).game == game
    printed = build(game, tmp_path, tmp_path / "games" / name, **options)
    assert title in printed.page_text(1)
    assert printed.warnings == []


def test_the_board_is_the_same_from_each_start_and_there_are_flies_enough(tmp_path):
    start_game(tmp_path / "pond")
    kit = open_kit(tmp_path / "pond")
    board = kit.board("pond")
    spaces = {space_position(name): value for name, value in board.spaces.items()}
    assert {(board.rows - 1 - y, x): value for (x, y), value in spaces.items()} == spaces
    stock, marked = Counter(), Counter(spaces.values())
    for card in kit.cards("pond"):
        stock[card.deck] += card.qty
    assert marked["start"] == stock["players"]
    assert 0 < marked["fly"] <= stock["tokens"]


@pytest.mark.parametrize("existing", ["pond", "pond/cards.csv", "pond/essay.txt"])
def test_nothing_is_overwritten(tmp_path, existing):
    write_kit(tmp_path, {existing: "mine"})
    with pytest.raises(FaultError, match="needs an empty folder"):
        start_game(tmp_path / "pond")
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_an_empty_current_folder_will_do(tmp_path, monkeypatch):
    monkeypatch.chdir(write_kit(tmp_path / "pond", {".DS_Store": ""}))
    run = run_pnp("new", ".", cwd=tmp_path / "pond")
    assert run.stdout.endswith("Next, type:\n\n  pnp build pond\n")
    assert "pond" in open_kit().games()


@pytest.mark.parametrize(
    ("name", "told"),
    [("Micro Combat", "pnp customize micro-combat"), ("common", "already uses"), ("!!", "cannot be"), ("a" * 41, "40")],
)
def test_a_name_that_would_not_work_is_refused(tmp_path, name, told):
    with pytest.raises(FaultError, match=told):
        start_game(tmp_path / name)
    assert not any(tmp_path.iterdir())


def test_the_starter_is_not_one_of_the_shipped_games():
    assert not [game for game in Kit().games() if "starter" in game]
