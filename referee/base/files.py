"""Writing files so that a failure, or a kill, leaves the old ones whole."""

import errno
import os
import stat
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.base.unpacked import refuse_writing

_DRAFT = compile_late(r"\..+\.pnp-([0-9]{1,9})-[0-9]+-[0-9]+\.part")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them in, in order.

    A file that is replaced keeps its permissions, and a link stays a link to the new contents.
    """
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    for folder in {target.parent for target in targets.values()}:
        refuse_writing(folder)
        _remove_stale_drafts(folder)
    drafts: dict[Path, Path] = {}
    moved: list[Path] = []
    path = Path()
    try:
        for path, target in targets.items():
            writer = f"{os.getpid()}-{threading.get_native_id()}-{len(drafts)}"
            drafts[path] = target.with_name(f".{target.name[:40]}.pnp-{writer}.part")
            _write_draft(drafts[path], target, contents[path])
        for path, draft in drafts.items():
            draft.replace(targets[path])
            moved.append(path)
    except OSError as error:
        raise FaultError(write_fault(path, error, moved)) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_fault(path: Path, error: OSError, written: list[Path] | None = None) -> Fault:
    """Explain why the system refused to write a file. `written` are others that had already taken their places."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        reason, remedy = "the disk is full", "Free some space, or choose a folder on another disk."
    elif isinstance(error, PermissionError):
        reason = "it is open in another program, or it or its folder is read-only"
        remedy = "Close it there and try again, or choose another folder."
    elif isinstance(error, FileExistsError | NotADirectoryError):
        reason, remedy = "a file stands where its folder should be", "Choose another folder."
    else:
        reason, remedy = (error.strerror or str(error)).lower(), "Choose another name or folder."
    outcome = f"Only {', '.join(map(str, written))} is new." if written else "Nothing was overwritten."
    return Fault(Place(str(path)), f"This file cannot be written: {reason}. {outcome}", remedy)


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    mode = target.stat().st_mode if target.exists() else None
    if mode is not None:
        if not stat.S_ISREG(mode):
            raise OSError(errno.EISDIR, "a folder, pipe or device has its name")
        # A lock held by a PDF viewer or by Excel shows here, before any other file has been replaced.
        target.open("r+b").close()
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # memory sticks have no permissions to set
                draft.chmod(stat.S_IMODE(mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove_stale_drafts(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.iterdir():
            if (match := _DRAFT.fullmatch(path.name)) and not _is_running(int(match[1])):
                with suppress(OSError):
                    path.unlink()


def _is_running(process: int) -> bool:
    if os.name == "nt":
        # There os.kill would end the process; but a draft that is still open cannot be deleted.
        return process == os.getpid()
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
