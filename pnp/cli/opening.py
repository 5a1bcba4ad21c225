"""Showing what a command has made, in the program that the computer uses for it."""

import os
import sys
from pathlib import Path

from referee.base.console import say_faults
from referee.base.faults import Fault, Place

# On Linux the opener may be the viewer itself, which runs until it is closed.
_SECONDS_TO_FAIL = 1.5


def open_written(path: Path) -> None:
    """Failing to is only a warning: the file is there."""
    try:
        opened = _started(path.resolve())
    except OSError:
        opened = False
    if not opened:
        problem = "It is written, but this computer has no program set to open it."
        say_faults([Fault(Place(str(path)), problem, f"Open it yourself: it is at {path.resolve()}", warning=True)])


def open_address(address: str) -> None:
    """In the background, since some browsers wait for the page, which is served only once this returns."""
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _started(path: Path) -> bool:
    if sys.platform == "win32":
        os.startfile(path)
        return True
    import subprocess

    command, quiet = ["open" if sys.platform == "darwin" else "xdg-open", path], subprocess.DEVNULL
    opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    try:
        return opener.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:
        return True
