"""The editor's port and its folder. This module is quick to import, so that the address can be told at once."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place
from referee.kit import Kit
from referee.kit.kit import SHIPPED

NEW_KIT = "my-kit"
LOOPBACK = "127.0.0.1"
# A browser keeps unsaved edits by address, so the editor comes back to the same one when it can.
USUAL_PORT = 8642


def listen(port: int | None) -> socket.socket:
    """On the port asked for; or else on the usual one, or any that is free. Raises FaultError."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError:
        problem = f"Port {port or 0} is in use, or not allowed."
        raise FaultError(Fault(Place(), problem, "Choose another with --port, or leave that out.")) from None


def own_folder(kit: Kit, here: Path) -> Path:
    """Where edits are saved: the kit's own folder, or else a new one that is no part of the shipped kit."""
    folder = Path(os.path.realpath(kit.folder or here / NEW_KIT))
    shipped = [SHIPPED / "templates", SHIPPED / "boards", *([SHIPPED] if SHIPPED.name == "shipped" else [])]
    if folder == SHIPPED or any(map(folder.is_relative_to, shipped)):
        return Path.home() / NEW_KIT
    return folder
