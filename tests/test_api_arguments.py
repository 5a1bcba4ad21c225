"""Both packages take a kit as a path or as an opened one, and a name or a folder as a plain string."""

import pytest

import pnp
import referee
from referee.simulate import simulate
from tests.support.prints import run_pnp


@pytest.fixture(params=[str, referee.open_kit])
def kit(request, tmp_path):
    run_pnp("customize", "evolution", "kit", "--name", "mine", cwd=tmp_path)
    return request.param(tmp_path / "kit")


def test_every_function_takes_either(kit, tmp_path):
    assert "mine" in pnp.games(kit)
    assert pnp.build("mine", kit=kit, out=tmp_path).pdf.name == "mine.pdf"
    assert referee.replay("game mine\nplayers Ana Ben", kit).violation is None
    assert "E2" in referee.rules_for(kit, "mine").rules
    report = simulate(kit, "mine", games=2, players=2, bots="random", records=str(tmp_path / "records"), workers=1)
    assert report["bots"] == ["random", "random"]
    assert len(list((tmp_path / "records").iterdir())) == 2
