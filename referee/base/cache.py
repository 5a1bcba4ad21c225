"""Work that is the same for every build, kept in the user's cache folder. Losing it costs only time."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from referee.base.faults import FaultError
from referee.base.files import write_files

_MOST_FILES = 1000


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """`key` must hold everything that the result depends on."""
    path = _folder() / blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()
    with suppress(OSError):
        stored = path.read_bytes()
        # A damaged file fails this check, and is made again.
        if stored[:4] == crc32(data := stored[4:]).to_bytes(4) and data:
            return data
    data = make()
    with suppress(OSError, FaultError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if len(files := list(path.parent.iterdir())) > _MOST_FILES:
            for file in files:
                if len(file.name) == len(path.name) and not file.suffix:
                    with suppress(OSError):
                        file.unlink()
        write_files({path: crc32(data).to_bytes(4) + data})
    return data


@cache
def _folder() -> Path:
    return Path(os.environ.get("PNP_SETTINGS") or user_cache_path("pnp-toolkit", appauthor=False), "work")
