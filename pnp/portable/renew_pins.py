"""Rewrites pins.toml: `python -m pnp.portable.renew_pins [NAME=VERSION ...]`.

Each wheel takes the version that is installed here, so that the file and the command print alike. A package from npm
keeps its version unless another is named. To add a package, give it a line with a version and an empty file and hash.
"""

import json
import sys
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.portable.downloads import fetch
from pnp.portable.pins import PINS_FILE, PLATFORM, Pin, read_pins
from referee.base.faults import FaultError
from referee.base.files import write_files

_HEADING = "# What the portable file carries. `python -m pnp.portable.renew_pins` writes this.\n"


def renewed(pin: Pin, wanted: str | None) -> Pin:
    if pin.tool == "pip" and not wanted:
        with suppress(PackageNotFoundError):
            wanted = version(pin.name)
    if pin.sha256 and wanted in (None, pin.version):
        return pin
    pin = replace(pin, version=wanted or pin.version)
    with TemporaryDirectory() as folder:
        fetch(
            pin.tool, {pin.name: pin.version}, pin.platform if pin.file and pin.is_foreign else PLATFORM, Path(folder)
        )
        (file,) = Path(folder).iterdir()
        return replace(pin, file=file.name, sha256=sha256(file.read_bytes()).hexdigest())


def pins_text(pins: list[Pin]) -> str:
    text = _HEADING
    for tool in ("npm", "pip"):
        text += f"\n[{tool}]\n"
        for pin in sorted((pin for pin in pins if pin.tool == tool), key=lambda pin: pin.name):
            name = json.dumps(pin.name) if "/" in pin.name or "." in pin.name else pin.name
            text += f'{name} = {{ version = "{pin.version}", file = "{pin.file}", sha256 = "{pin.sha256}" }}\n'
    return text


def main(arguments: list[str]) -> None:
    wanted = {name: number for name, _, number in (each.partition("=") for each in arguments)}
    if unknown := wanted.keys() - {pin.name for pin in read_pins()}:
        sys.exit(f"{PINS_FILE} has no line for {', '.join(sorted(unknown))}.\n\n{__doc__}")
    try:
        pins = [renewed(pin, wanted.get(pin.name)) for pin in read_pins()]
        write_files({PINS_FILE: pins_text(pins).encode()})
    except FaultError as error:
        sys.exit(str(error))
    print("\n".join(f"Pinned {pin}." for pin in pins if pin not in read_pins()) or "Nothing has changed.")


if __name__ == "__main__":
    main(sys.argv[1:])
