import pytest

from referee.kit import Kit
from referee.record.undo_history import UndoHistory
from referee.session.session import Session


@pytest.fixture
def session(tmp_path):
    return Session(UndoHistory(Kit(), tmp_path / "game.txt"))
