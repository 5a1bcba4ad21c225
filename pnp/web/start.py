"""The editor's port and its folder. This module is quick to import, so that the address can be told at once."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place
from referee.base.unpacked import zip_holding
from referee.kit import Kit, open_kit
from referee.kit.kit_files import SHIPPED

NEW_KIT = "my-kit"
LOOPBACK = "127.0.0.1"
# A browser keeps unsaved edits by address, so the editor comes back to the same one when it can.
USUAL_PORT = 8642
PLAY_PORT = 8643


def listen(port: int | None, usual: int | None = None) -> socket.socket:
    """On the port asked for; or else on the usual one, or any that is free. Raises FaultError."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, usual or USUAL_PORT))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError:
        problem = f"Port {port or 0} is in use, or not allowed."
        raise FaultError(Fault(Place(), problem, "Choose another with --port, or leave that out.")) from None


def kit_to_edit(named: Path | None) -> Kit:
    """A zip is unpacked into a new folder beside it, where the edits are saved. Raises FaultError."""
    kit = open_kit(named)
    if not (named and kit.folder and zip_holding(kit.folder)):
        return kit
    import shutil

    folder = named.expanduser().with_name(kit.folder.name)
    if os.path.lexists(folder):
        problem = f'A zip is edited in a folder beside it, but "{folder}" is there already. Nothing was changed.'
        remedy = f'To go on with that, run: pnp edit --kit "{folder}". There, "Open a kit" puts the zip in its place.'
        raise FaultError(Fault(Place(str(named)), problem, remedy))
    draft = folder.with_name(f".{folder.name}.{os.getpid()}.part")
    try:
        shutil.copytree(kit.folder, draft)
        draft.rename(folder)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        problem = "A zip is edited in a folder beside it, but none can be made there."
        raise FaultError(Fault(Place(str(named)), problem, "Copy the zip into a folder of your own.")) from error
    return open_kit(folder)


def own_folder(kit: Kit, here: Path) -> Path:
    """Where edits are saved: the kit's own folder, or else a new one that is no part of the shipped kit."""
    folder = Path(os.path.realpath(kit.folder or here / NEW_KIT))
    if is_toolkit(folder):
        folder /= NEW_KIT
    shipped = [SHIPPED / "templates", SHIPPED / "boards", *([SHIPPED] if SHIPPED.name == "shipped" else [])]
    shipped += [top / name for top in folder.parents if is_toolkit(top) for name in ("templates", "boards")]
    if any(map(folder.is_relative_to, shipped)):
        return Path.home() / NEW_KIT
    return folder


def is_toolkit(folder: Path) -> bool:
    """A copy of the repository looks like any kit, once the toolkit has been installed from it."""
    return all(os.path.isfile(folder / name) for name in ("pyproject.toml", "pnp/__init__.py", "referee/__init__.py"))  # noqa: PTH113 (Path's can raise)
