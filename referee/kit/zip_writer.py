"""Packing a kit's folder as a zip that `zip_reader` opens."""

import io
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

from referee.base import limits
from referee.base.faults import FaultError
from referee.base.paths import reach, read_fault, read_file
from referee.kit.kit_files import PRINT_LOGS
from referee.kit.zip_names import ADDED_FONTS, RECORDS, check_count, check_names, check_size, is_left_out

_PACKED_ALREADY = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".avif", ".xlsx", ".ods")
_NOT_PASSED_ON = ("output", RECORDS, ADDED_FONTS)
_FIRST_DATE, _LAST_DATE = (1980, 1, 1, 0, 0, 0), (2107, 1, 1, 0, 0, 0)


def files_to_zip(folder: Path, *, prints: bool = True) -> dict[str, Path]:
    """What belongs in the zip, by name. `prints` is the kit's memory of what was printed. Raises FaultError."""
    files: dict[str, Path] = {}
    waiting = [""] if folder.is_dir() else []
    for inner in waiting:
        try:
            names = sorted(path.name for path in (folder / inner).iterdir())
        except OSError as error:
            raise FaultError(read_fault(inner or str(folder), error)) from error
        for name in () if inner and "pyvenv.cfg" in names else names:
            if is_left_out(name) or inner + name in _NOT_PASSED_ON or (name == PRINT_LOGS and not prints):
                continue
            # This refuses a link that leads out of the kit.
            if (found := reach(folder, inner + name)) and found[0].is_dir():
                waiting.append(f"{inner}{name}/")
            elif found:
                files[inner + name] = found[0]
        check_count(len(files) + len(waiting) - 1, "")
    return dict(sorted(files.items()))


def zip_bytes(files: Mapping[str, Path], *, dated: bool = False) -> bytes:
    """Unless it is `dated`, the same files give the same bytes. Raises FaultError for what could not be opened."""
    check_names(files)
    packed, size = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in files.items():
            data = read_file(path, name, limits.ZIP_BYTES)
            check_size(size := size + len(data), "")
            date = time.localtime(max(0, path.stat().st_mtime))[:6] if dated else _FIRST_DATE
            entry = zipfile.ZipInfo(name, min(max(date, _FIRST_DATE), _LAST_DATE))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            is_packed = name.lower().endswith(_PACKED_ALREADY)
            archive.writestr(entry, data, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED)
    return packed.getvalue()
