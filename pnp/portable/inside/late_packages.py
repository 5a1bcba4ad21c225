"""Unpacking a package when it is first imported."""

import importlib
import os
import sys
from pathlib import Path


def packed_path(package: str) -> str:
    return f"/packed/{package}.xz"


def unpack_on_import() -> None:
    sys.meta_path.insert(0, _Unpacker())


class _Unpacker:
    def find_spec(self, name: str, *rest: object) -> None:
        """Python's own finder comes next, and finds the files."""
        if "." in name or not os.access(packed := Path(packed_path(name)), os.F_OK):
            return
        import lzma
        import pickle

        files: dict[str, bytes] = pickle.loads(lzma.decompress(packed.read_bytes()))
        for folder in {path.rpartition("/")[0] for path in files}:
            Path(folder).mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            Path(path).write_bytes(data)
        packed.unlink()
        importlib.invalidate_caches()
