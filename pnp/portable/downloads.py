"""Getting the pinned packages through pip and npm, and keeping them for next time."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.portable.pins import PYTHON, Pin
from referee.base.computer import cache_folder
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files

# The codes of the faults that are the computer's, not the toolkit's.
NO_PROGRAM, NO_DOWNLOAD = "no-program", "no-download"
_MOST_SECONDS = 900


def downloads_folder() -> Path:
    return Path(os.environ.get("PNP_PORTABLE_CACHE") or cache_folder() / "portable")


def archives(pins: Iterable[Pin], tell: Callable[[str], None]) -> dict[Pin, bytes]:
    """Each pin's file, checked against its hash. One that is damaged in the cache is fetched again."""
    found = {pin: _cached(pin) for pin in pins}
    batches: dict[str, list[Pin]] = {}
    for pin in (pin for pin, data in found.items() if not data):
        batches.setdefault("npm" if pin.tool == "npm" else pin.platform, []).append(pin)
    if batches:
        tell(f"Fetching {sum(map(len, batches.values()))} of the pinned packages, to keep in {downloads_folder()}")
    for batch in batches.values():
        with TemporaryDirectory() as folder:
            fetch(batch[0].tool, {pin.name: pin.version for pin in batch}, batch[0].platform, Path(folder))
            found |= {pin: _checked(pin, Path(folder, pin.file)) for pin in batch}
        write_files({downloads_folder() / pin.file: found[pin] for pin in batch})
    return found


def fetch(tool: str, versions: dict[str, str], platform: str, folder: Path) -> None:
    """Runs nothing of what it fetches: npm only packs, and pip takes only wheels."""
    if tool == "npm":
        command = [node_program("npm"), "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=1"]
        command += [f"{name}@{version}" for name, version in versions.items()]
    else:
        command = [*_pip(), "download", "--quiet", "--disable-pip-version-check", "--no-input", "--retries=1"]
        command += ["--no-deps", "--only-binary=:all:", f"--platform={platform}", f"--python-version={PYTHON}"]
        command += [f"{name}=={version}" for name, version in versions.items()]
    if said := failure_of(command, folder):
        problem = f'{tool} could not fetch what the file needs. It said "{said}".'
        remedy = "Connect to the internet and try again. That is needed only the first time."
        raise FaultError(Fault(Place(), problem, remedy, code=NO_DOWNLOAD))


def node_program(name: str) -> str:
    """Its whole path, since on Windows npm is npm.cmd."""
    if path := shutil.which(name):
        return path
    problem = f"Making the file needs {name}, which is not on this computer."
    remedy = (
        "Install Node.js, which has npm in it, and try again in a new window. Those who open the file need neither."
    )
    raise FaultError(Fault(Place(), problem, remedy, code=NO_PROGRAM))


def failure_of(command: list[str], folder: Path) -> str:
    """Runs it in the folder, and gives its first complaint if it fails."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return f"nothing, for {_MOST_SECONDS // 60} minutes"
    except OSError as error:
        return str(error.strerror)
    if not done.returncode:
        return ""
    lines = done.stderr.decode(errors="replace").strip().splitlines() or [f"error {done.returncode}"]
    return next((line for line in lines if "error" in line[:30].lower()), lines[-1]).strip()[:300]


def _pip() -> list[str]:
    """What `uv tool` or pipx has installed has no pip, but Python mostly carries one to install."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if (installer := find_spec("ensurepip")) and installer.origin:
        for wheel in Path(installer.origin).parent.glob("_bundled/pip-*.whl"):
            return [sys.executable, str(wheel / "pip")]
    if program := shutil.which("pip3") or shutil.which("pip"):
        return [program]
    problem = "Making the file needs pip, which is not on this computer."
    remedy = "Install pip for any Python here, so that `pip --version` answers, and try again."
    raise FaultError(Fault(Place(), problem, remedy, code=NO_PROGRAM))


def _cached(pin: Pin) -> bytes:
    with suppress(OSError):
        if sha256(data := (downloads_folder() / pin.file).read_bytes()).hexdigest() == pin.sha256:
            return data
    return b""


def _checked(pin: Pin, path: Path) -> bytes:
    if path.is_file() and sha256(data := path.read_bytes()).hexdigest() == pin.sha256:
        return data
    problem = (
        f"What {pin.tool} fetched for {pin} is not the pinned file, {pin.file}: its hash differs. It was not used."
    )
    remedy = f"Try again on another network. If {pin.tool} is set to use a mirror, tell whoever keeps it."
    raise FaultError(Fault(Place(), problem, remedy))
