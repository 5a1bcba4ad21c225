import errno
import os
import subprocess
import sys

import pytest

from referee.base.faults import FaultError
from referee.base.files import write_files


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    write_files({tmp_path / "a": b"old"})
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FaultError, match="the disk is full"):
        write_files({tmp_path / "a": b"new"})
    assert contents(tmp_path) == {"a": b"old"}


def test_no_file_is_replaced_unless_all_can_be(tmp_path):
    write_files({tmp_path / "a": b"old"})
    (tmp_path / "b").mkdir()
    with pytest.raises(FaultError, match="Nothing was overwritten"):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert contents(tmp_path) == {"a": b"old"}


def test_a_kill_loses_nothing_and_the_next_write_clears_its_draft(tmp_path):
    write_files({tmp_path / "a": b"old", tmp_path / ".mine.part": b"mine"})
    killed = "import os, sys, pathlib, referee.base.files as f; os.fsync = os._exit; "
    killed += "f.write_files({pathlib.Path(sys.argv[1]): b'x'})"
    subprocess.run([sys.executable, "-c", killed, tmp_path / "a"], check=False)
    assert len(contents(tmp_path)) == 3 and contents(tmp_path)["a"] == b"old"
    write_files({tmp_path / "a": b"new"})
    assert contents(tmp_path) == {"a": b"new", ".mine.part": b"mine"}


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_links_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_files({link: b"new"})
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)
