"""The cache stays within its bytes, keeps what was used last, and is its user's alone."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.base import cache
from referee.base.cache import Cache

MOST = 100 * 4096
ENTRY = bytes(4000)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path)
    return tmp_path / "kept"


def test_what_was_used_longest_ago_goes_first(folder):
    kept = Cache("kept", MOST)
    for number in range(300):
        kept.put(str(number), ENTRY)
        assert kept.get("0") == ENTRY
        assert len(list(folder.iterdir())) <= 100
    left = [number for number in range(1, 300) if kept.get(str(number))]
    assert len(left) >= 90
    assert left == list(range(300 - len(left), 300))


def test_one_huge_entry_does_not_push_out_the_rest():
    kept = Cache("kept", MOST)
    kept.put("small", ENTRY)
    kept.put("huge", bytes(MOST - 100))
    assert (kept.get("small"), kept.get("huge")) == (ENTRY, None)


def test_only_its_own_files_are_removed_and_those_include_a_killed_builds_drafts(folder):
    (folder / ("f" * 32)).mkdir(parents=True)
    (notes := folder / "notes.txt").write_text("Mine")
    (draft := folder / f"{'a' * 32}.12-34.part").write_bytes(bytes(MOST))
    Cache("kept", MOST).put("frog", b"hops")
    assert Cache("kept", MOST).get("frog") == b"hops"
    assert (notes.exists(), draft.exists()) == (True, False)


def test_an_entry_under_another_name_counts_as_missing(folder):
    kept = Cache("kept", MOST)
    kept.put("frog", b"hops")
    kept.put("fish", b"swims")
    one, other = folder.iterdir()
    one.write_bytes(other.read_bytes())
    assert (kept.get("frog"), kept.get("fish")) in ((b"hops", None), (None, b"swims"))


@pytest.mark.skipif(os.name == "nt", reason="There the user's own folder is private")
def test_nobody_else_can_read_it(folder):
    Cache("kept", MOST).put("frog", b"hops")
    assert [path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())] == [0, 0]


def test_a_full_disk_leaves_no_file(folder):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        made = cache.cached("frog", lambda: ENTRY)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert made == ENTRY
    assert list(folder.with_name("work").iterdir()) == []


def test_builds_that_share_it_read_only_whole_entries(folder):
    def build(_):
        kept = Cache("kept", MOST)
        for number in range(200):
            data = bytes([number]) * 4000
            kept.put(str(number), data)
            assert kept.get(str(number)) in (data, None)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(build, range(3)))
    assert 50 < len(list(folder.iterdir())) <= 115
