"""Noticing that a kit's files have changed, by their times and sizes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pnp.model.shapes import digest
from referee.kit.kit_files import KIT_FOLDERS, WORK_FOLDERS

_MOST_IN_A_KIT_FOLDER = 100_000
# A kit may be a folder that holds all sorts of other things too.
_MOST_ELSEWHERE = 5000
_DEEPEST = 4


def files_version(kit: Path, shipped: Iterable[Path], but: Path | None) -> str:
    folders = (*(kit / name for name in KIT_FOLDERS), *shipped)
    files = [file for folder in folders for file in islice(_files_below(folder), _MOST_IN_A_KIT_FOLDER)]
    files += islice(_files_below(kit, KIT_FOLDERS), _MOST_ELSEWHERE)
    ignored = str(but)
    return digest(ascii(sorted(file for file in files if file[0] != ignored)).encode())


def _files_below(top: Path, but: tuple[str, ...] = ()) -> Iterator[tuple[str, int, int, int]]:
    """Each file's path, times and size, the shallowest first. `but` names folders of the top one."""
    waiting = [(str(top), 0)]
    for folder, depth in islice(waiting, _MOST_ELSEWHERE):
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if (
                    entry.name.startswith((".", "~$"))
                    or entry.name in WORK_FOLDERS
                    or (not depth and entry.name in but)
                ):
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    with suppress(OSError):
                        # A copy may bring its date along, but not the time at which it arrived.
                        status = entry.stat()
                        yield entry.path, status.st_mtime_ns, status.st_ctime_ns, status.st_size
                elif depth < _DEEPEST:
                    waiting.append((entry.path, depth + 1))
