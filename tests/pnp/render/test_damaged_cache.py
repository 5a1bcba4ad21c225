"""The cache saves time, and nothing that happens to it changes what prints."""

import shutil

import pytest

from tests.support.prints import run_pnp, write_kit


def built(folder):
    table = write_kit(folder, {"pond.csv": "name,text\nFrog,Hops **far**\n"}) / "pond.csv"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_SETTINGS", str(folder / "settings"))
        result = run_pnp("build", table, "--out", folder / "output", cwd=folder)
    assert (result.returncode, result.stderr) == (0, "")
    return (folder / "output/pond.pdf").read_bytes()


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    pdf = built(folder)
    return folder, pdf, {path: path.read_bytes() for path in (folder / "settings/work").iterdir()}


@pytest.fixture
def filled(first_build):
    """The folder of a build, its PDF, and the files of its cache, all whole."""
    folder, _, files = first_build
    assert len(files) > 2
    write_kit(folder, files)
    yield first_build
    work = folder / "settings/work"
    work.chmod(0o700)
    for path in work.glob("*"):
        path.chmod(0o700)
    shutil.rmtree(work) if work.is_dir() else work.unlink()


DAMAGE = {
    "truncated": lambda data: data[: len(data) // 2],
    "garbage": lambda data: bytes(range(256)) * 9,
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(4),
    "one wrong bit": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_files_are_made_again(filled, damage):
    folder, pdf, files = filled
    damaged = {path: DAMAGE[damage](data) for path, data in files.items()}
    write_kit(folder, damaged)
    assert built(folder) == pdf
    assert [path for path in files if path.read_bytes() == damaged[path]] == []


def test_a_damaged_cache_that_is_read_only(filled):
    folder, pdf, files = filled
    for path in files:
        path.write_bytes(b"garbage")
        path.chmod(0o400)
    (folder / "settings/work").chmod(0o500)
    assert built(folder) == pdf


def test_folders_in_the_place_of_its_files(filled):
    folder, pdf, files = filled
    for path in files:
        path.unlink()
        path.mkdir()
    assert built(folder) == pdf
    assert set((folder / "settings/work").iterdir()) == set(files)


def test_a_file_in_the_place_of_its_folder(filled):
    folder, pdf, _ = filled
    shutil.rmtree(folder / "settings/work")
    (folder / "settings/work").write_bytes(b"")
    assert built(folder) == pdf
