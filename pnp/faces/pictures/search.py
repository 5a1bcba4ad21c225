"""Finding a picture by its name among all the folders below one."""

import os
import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from pnp.faces.values import DrawingError
from referee.base import limits
from referee.base.patterns import compile_late
from referee.base.picture_names import PICTURE_ENDINGS, is_pdf_name, is_picture_name, name_key
from referee.kit import Kit
from referee.kit.kit_files import WORK_FOLDERS

_FULL_PATH = compile_late(r"/|~/|[a-z]:|file:", re.IGNORECASE)
_HIDDEN_ON_WINDOWS = 2


def as_path(name: str) -> str:
    """With forward slashes, and without the quotation marks that Windows copies a path with."""
    path = name.strip('"').replace("\\", "/")
    return unquote(path) if path.lower().startswith("file:") else path


class PictureSearch:
    """The folders are listed once, when first needed, the shallowest first. Links to folders are not followed."""

    def __init__(self, folder: Path, kit: Kit | None = None) -> None:
        self.kit = kit or Kit(folder)
        self.cut_short = False
        self._top = Path(os.path.realpath(folder))

    @cached_property
    def paths(self) -> dict[str, list[str]]:
        """The pictures' paths below the folder, by the key of their file's name."""
        paths: dict[str, list[str]] = {}
        waiting, seen = [""], 0
        for folder in waiting:
            with suppress(OSError), os.scandir(self._top / folder) as entries:
                for entry in entries:
                    if (seen := seen + 1) > limits.SEARCHED_FILES:
                        self.cut_short = True
                        return paths
                    if entry.name.startswith((".", "~$")) or ":" in entry.name:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting += [f"{folder}{entry.name}/"] if _is_searched(entry) else []
                    elif is_picture_name(entry.name) or is_pdf_name(entry.name):
                        paths.setdefault(name_key(entry.name), []).append(folder + entry.name)
        return paths

    def find(self, name: str, table_folder: Path | None) -> str | None:
        """The picture's path below the folder. Raises DrawingError if different pictures fit the name equally well.

        The folders in a name must be the picture's own. Those of a full path may be another computer's, so they
        only help to choose.
        """
        path = as_path(name)
        is_full = bool(_FULL_PATH.match(path))
        if not is_full and (path := posixpath.normpath(path)).startswith("../") and table_folder:
            path = posixpath.normpath(f"{Path(os.path.realpath(table_folder)).as_posix()}/{path}")
        *folders, file = name_key(path).split("/")
        named = self.paths.get(file) or [
            found for ending in PICTURE_ENDINGS for found in self.paths.get(file + ending, ())
        ]
        shared = {found: self._folders_shared(found, folders) for found in sorted(named)}
        needed = max(shared.values(), default=0) if is_full else len(folders)
        best = [found for found, count in shared.items() if count >= needed]
        if not best:
            return None
        first = self.kit.read_bytes(best[0]) if best[1:] else b""
        if other := next((found for found in best[1:] if self.kit.read_bytes(found) != first), None):
            problem = f'The picture "{name}" could be {best[0]} or {other}, which differ.'
            raise DrawingError(problem, f"Write the one that you mean in full, such as {other}, or rename one of them.")
        return best[0]

    def _folders_shared(self, found: str, folders: Sequence[str]) -> int:
        own = name_key(f"{self._top.as_posix()}/{found}").split("/")[:-1]
        pairs = list(zip(reversed(own), reversed(folders), strict=False))
        return next((count for count, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _is_searched(folder: os.DirEntry[str]) -> bool:
    status = folder.stat(follow_symlinks=False)
    hidden = getattr(status, "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS
    return not hidden and folder.name.lower() not in WORK_FOLDERS
