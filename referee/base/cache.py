"""Work that is the same for every build, kept in the user's cache folder. Losing it costs only time."""

import os
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

from referee.base import limits
from referee.base.computer import cache_folder

# An entry, or the draft of one that a killed build left. No other file is ever deleted.
_OURS = re.compile(r"[0-9a-f]{32}(\.\d+-\d+\.part)?")
# The least that a file takes of a disk.
_BLOCK = 4096
# It is settled once, since each cache counts the room that is left there.
_folder = cache(cache_folder)


class Cache:
    """A folder that only its user can read, of at most `most_bytes`. What was used longest ago goes first.

    Threads and processes may share it: an entry appears whole, and one that is damaged counts as missing.
    """

    def __init__(self, name: str | Path, most_bytes: int) -> None:
        """The folder is in the user's cache folder, unless `name` is an absolute path."""
        self._name, self._most = name, most_bytes
        self._lock = threading.Lock()
        # What may be added before the folder is measured again.
        self._room = 0

    def get(self, key: str) -> bytes | None:
        """`key` must hold everything that the result depends on."""
        path = self.path(key)
        with suppress(OSError), path.open("rb", buffering=0) as file:
            if file.read(4) == _checksum(path, data := file.read()) and data:
                with suppress(OSError):
                    _mark_used(path)
                return data
        return None

    def put(self, key: str, data: bytes) -> None:
        path, size = self.path(key), _on_disk(len(data) + 4)
        if size > self._most // 4:
            return
        draft = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}.part")
        try:
            with self._lock:
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                if size > self._room:
                    self._room = self._make_room(path.parent, max(size, self._most // 20))
                self._room -= size
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(_checksum(path, data) + data)
            _mark_used(draft)
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def path(self, key: str) -> Path:
        return _folder() / self._name / blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()

    def _make_room(self, folder: Path, room: int) -> int:
        """A little at a time, since another build may be adding to it too."""
        files = []
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if _OURS.fullmatch(entry.name):
                        files.append((entry.stat().st_mtime_ns, entry.name, _on_disk(entry.stat().st_size)))
        excess = sum(size for _, _, size in files) + room - self._most
        for _, name, size in sorted(files):
            if excess <= 0:
                break
            with suppress(OSError):
                (folder / name).unlink(missing_ok=True)
                excess -= size
        return room


_WORK = Cache("work", limits.WORK_CACHE_BYTES)
_noting: list[dict[str, bytes]] = []


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """`key` must hold everything that the result depends on."""
    if (data := _WORK.get(key)) is None:
        _WORK.put(key, data := make())
    for noted in _noting:
        noted[key] = data
    return data


@contextmanager
def noting_work() -> Iterator[dict[str, bytes]]:
    """Collects what `cached` gives meanwhile, by its key."""
    noted: dict[str, bytes] = {}
    _noting.append(noted)
    try:
        yield noted
    finally:
        _noting.pop()


def work_file(key: str, data: bytes) -> tuple[str, bytes]:
    """The path in a cache folder, and the bytes, by which `cached` would find this work done."""
    path = _WORK.path(key)
    return path.relative_to(_folder()).as_posix(), _checksum(path, data) + data


def _checksum(path: Path, data: bytes) -> bytes:
    """Of its name too, so that it cannot pass for another entry."""
    return crc32(data, crc32(path.name.encode())).to_bytes(4)


def _mark_used(path: Path) -> None:
    """By the fine clock: the system's own stamps are too coarse to put entries in order."""
    os.utime(path, ns=(time.time_ns(),) * 2)


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK or _BLOCK
