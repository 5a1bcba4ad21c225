import errno
import os

import pytest

from referee.base.faults import FaultError
from referee.kit import Kit
from referee.record.undo_history import UndoHistory

OPENING = ["game evolution", "players Ana Zoë"]


def write(history, *lines):
    for line in lines:
        history.write(*history.record.add(line.split()))


def events(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("# rule data")]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


def test_two_games_begun_in_one_minute_get_a_file_each(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(UndoHistory(Kit()), "game evolution")
    assert list(tmp_path.iterdir()) == []
    for _ in range(2):
        write(UndoHistory(Kit()), *OPENING)
    assert [events(file) for file in tmp_path.glob("evolution-*.txt")] == [OPENING, OPENING]


def test_a_file_that_appears_meanwhile_is_not_overwritten(path):
    history = UndoHistory(Kit(), path)
    path.write_text("mine")
    with pytest.raises(FaultError, match="never overwritten"):
        write(history, "game evolution")
    assert path.read_text() == "mine"


def test_resuming_a_notepad_file_keeps_its_comments_and_undoes_its_lines(path):
    path.write_bytes("game evolution\r\nplayers Ana Zoë\r\nspin Ana red\r\n# break".encode("utf-16"))
    history = UndoHistory.resume(Kit(), path)
    write(history, "spin zoe green")
    assert events(path) == [*OPENING, "spin Ana red", "# break", "spin Zoë positive"]
    assert [history.undo(), history.undo()] == ["spin Zoë positive", "spin Ana red"]
    write(history, "spin Ana white")
    assert events(path) == [*OPENING, "# break", "spin Ana neutral"]


def test_a_full_disk_leaves_the_file_and_the_game_as_they_were(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    history = UndoHistory(Kit(), path)
    write(history, *OPENING)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(FaultError, match="the disk is full"):
            write(history, "spin Ana red")
    assert events(path) == OPENING
    write(history, "spin Ana green")
    assert events(path) == [*OPENING, "spin Ana positive"]


def test_two_prompts_on_one_file_cannot_mix_their_games(path):
    first = UndoHistory(Kit(), path)
    write(first, *OPENING)
    write(UndoHistory.resume(Kit(), path), "spin Ana red")
    with pytest.raises(FaultError, match="Something else has changed"):
        write(first, "spin Ana green")
    assert events(path) == [*OPENING, "spin Ana negative"]
