import pytest
import typer
from typer.testing import CliRunner

from pnp.cli.customize import customize as command
from pnp.sources.new_kits.customize import customize
from referee.base.faults import FaultError
from referee.kit import Kit
from tests.support.shipped import CARD_GAMES


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("xlsx", [False, True])
@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_new_kit_is_the_same_game(tmp_path, game, xlsx):
    made = customize(Kit(), game, tmp_path, xlsx=xlsx)
    ending = "xlsx" if xlsx else "csv"
    assert set(files(tmp_path)) == {f"cards.{ending}", f"templates/{game}/rules.{ending}", "README.txt"}
    cards, faults = Kit(tmp_path).read_cards(game)
    assert (cards, faults, cards[0].file) == (Kit().cards(game), (), made.table.name)
    for ours, shipped in zip(cards, Kit().cards(game), strict=True):
        assert {k: v for k, v in ours.cells.items() if v} == {k: v for k, v in shipped.cells.items() if v}
    assert all(any(card.cells[column] for card in cards) for column in cards[0].cells)


@pytest.mark.parametrize("xlsx", [False, True])
def test_nothing_is_overwritten(tmp_path, xlsx):
    (tmp_path / "README.txt").write_text("mine")
    customize(Kit(), "bacttle", tmp_path)
    before = files(tmp_path)
    with pytest.raises(FaultError, match="already has a card table"):
        customize(Kit(), "bacttle", tmp_path, xlsx=xlsx)
    assert files(tmp_path) == before and before["README.txt"] == b"mine"


def test_a_second_game_is_shown_the_way_into_a_kit(tmp_path):
    customize(Kit(), "bacttle", tmp_path)
    with pytest.raises(FaultError) as raised:
        customize(Kit(), "evolution", tmp_path)
    assert f'pnp edit evolution --kit "{tmp_path}"' in raised.value.faults[0].remedy


def test_templates_can_be_added_later(tmp_path):
    customize(Kit(), "bacttle", tmp_path)
    (tmp_path / "cards.csv").write_text("game,name\nbacttle,Mine\n")
    customize(Kit(tmp_path), "bacttle", tmp_path, templates=True)
    assert {"templates/bacttle/game.toml", "boards/bacttle.csv"} < set(files(tmp_path))
    assert [card.name for card in Kit(tmp_path).cards("bacttle")] == ["Mine"]


def test_a_copy_of_a_kit_takes_its_own_files_along(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    (old / "templates/pond").mkdir(parents=True)
    (old / "templates/pond/game.toml").write_text('title = "Pond"')
    (old / "cards.csv").write_text("game,name,art\npond,Frog,frog.svg\n")
    (old / "frog.svg").write_text("<svg/>")
    customize(Kit(old), "pond", new)
    assert set(files(new)) == {"cards.csv", "README.txt", "frog.svg", "templates/pond/game.toml"}


def test_the_command_says_what_to_do_next(tmp_path):
    app = typer.Typer()
    app.command()(command)
    result = CliRunner().invoke(app, ["BACTTLE", str(tmp_path / "my kit"), "--xlsx"])
    assert "cards.xlsx" in result.output and f'pnp build bacttle --kit "{tmp_path / "my kit"}"' in result.output
    assert 'Did you mean "bacttle"' in str(CliRunner().invoke(app, ["bactle", str(tmp_path)]).exception)


def test_a_language_is_asked_for_by_its_code(tmp_path):
    app = typer.Typer()
    app.command()(command)
    result = CliRunner().invoke(app, ["bacttle", str(tmp_path / "kit"), "--add-language", "French"])
    assert result.exit_code == 2 and "pt-br" in result.output
    assert not (tmp_path / "kit").exists()


def test_the_note_of_a_game_without_cards_points_at_its_settings(tmp_path):
    customize(Kit(), "tally", tmp_path, templates=True)
    note = (tmp_path / "README.txt").read_text("utf-8-sig")
    assert "Each row is one card" not in note
    assert "templates/tally/game.toml" in set(note.split()) & set(files(tmp_path))
