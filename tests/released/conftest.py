import shutil

import pytest

from tests.released.support import DATA


@pytest.fixture
def here(tmp_path, monkeypatch):
    """The current folder is a copy of the release's files, and no printer is calibrated."""
    shutil.copytree(DATA, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("expected"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "settings"))
    return tmp_path
