"""Unpacking a package, or the rest of one, when Python first misses it."""

import importlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


def packed_path(package: str) -> str:
    return f"/packed/{package}.xz"


def unpack_on_import() -> None:
    sys.meta_path.append(_Unpacker())


class _Unpacker:
    def find_spec(self, name: str, folders: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not os.access(packed := Path(packed_path(name.partition(".")[0])), os.F_OK):
            return None
        import lzma
        import pickle

        files: dict[str, bytes] = pickle.loads(lzma.decompress(packed.read_bytes()))
        for folder in {path.rpartition("/")[0] for path in files}:
            Path(folder).mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            Path(path).write_bytes(data)
        packed.unlink()
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, folders)
