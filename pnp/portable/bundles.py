"""The payload: files by their paths in the browser, in a few compressed bundles that static/bundles.js unpacks."""

import gzip
import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from pnp.portable import bytecode
from pnp.portable.downloads import cache_folder
from pnp.portable.packages import Files, used_of_npm, used_of_python, used_of_wheel, zipped
from pnp.portable.pins import PYTHON, RUNTIME, Pin
from referee.base.files import write_files
from referee.kit.kit import SHIPPED

_SITE = f"lib/python{PYTHON}/site-packages"
_TOP = Path(__file__).parent.parent.parent
_NOT_CARRIED = ("pnp/cli/", "referee/cli/", "referee/shipped/", "pnp/portable/static/")
_KEPT_OF_EACH = 4


def bundles(packages: dict[Pin, Files], tell: Callable[[str], None]) -> dict[str, bytes]:
    """In the order in which the worker needs them."""
    runtime = next(pin for pin in packages if pin.name == RUNTIME)
    pyodide, libraries, from_npm = packages[runtime], Files(), Files()
    for pin, files in packages.items():
        if pin.tool == "pip":
            libraries |= {f"{_SITE}/{path}": data for path, data in used_of_wheel(pin, files).items()}
        elif pin != runtime:
            from_npm |= used_of_npm(pin, files)

    def compiled(files: Files) -> Files:
        return {f"/{path}": data for path, data in bytecode.compiled(pyodide, files).items()}

    def with_zip(files: Files) -> Files:
        return {"/python.zip": zipped(bytecode.compiled(pyodide, files))}

    recipes: dict[str, tuple[Files, Callable[[Files], Files]]] = {
        "runtime": (used_of_npm(runtime, pyodide), dict),
        "python": (used_of_python(pyodide["python_stdlib.zip"]), with_zip),
        "libraries": (libraries, compiled),
        "toolkit": (_toolkit(), compiled),
        "npm": (from_npm, dict),
    }
    makers = b"".join(path.read_bytes() for path in (Path(__file__), *bytecode.SCRIPTS.values()))
    made = {}
    for name, (files, prepare) in recipes.items():
        key = sha256(runtime.sha256.encode() + makers + _joined(files)).hexdigest()[:24]
        path = cache_folder() / f"{name}-{key}.bundle"
        if not (bundle := _kept(path)):
            tell(f"Packing: {name}")
            _keep(path, bundle := packed(prepare(files)))
        made[name] = bundle
    return made


def packed(files: Files) -> bytes:
    return gzip.compress(_joined(files), 9, mtime=0)


def _joined(files: Files) -> bytes:
    """A line of JSON with each path and size, and then the files."""
    paths = sorted(files)
    return b"".join(
        [json.dumps([(path, len(files[path])) for path in paths]).encode(), b"\n", *map(files.__getitem__, paths)]
    )


def _toolkit() -> Files:
    """As a wheel lays it out, whether or not it was installed from one."""
    code = {path.relative_to(_TOP).as_posix(): path for name in ("pnp", "referee") for path in (_TOP / name).rglob("*")}
    shipped = [SHIPPED / "cards.csv", *(SHIPPED / "boards").rglob("*"), *(SHIPPED / "templates").rglob("*")]
    paths = {name: path for name, path in code.items() if not name.startswith(_NOT_CARRIED)}
    paths |= {f"referee/shipped/{path.relative_to(SHIPPED).as_posix()}": path for path in shipped}
    return {
        f"{_SITE}/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "/__pycache__/" not in name and "/." not in name
    }


def _kept(path: Path) -> bytes:
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:4] == crc32(data := stored[4:]).to_bytes(4):
            path.touch()
            return data
    return b""


def _keep(path: Path, bundle: bytes) -> None:
    write_files({path: crc32(bundle).to_bytes(4) + bundle})
    with suppress(OSError):
        others = path.parent.glob(f"{path.name.partition('-')[0]}-*.bundle")
        for old in sorted(others, key=lambda each: each.stat().st_mtime)[:-_KEPT_OF_EACH]:
            old.unlink()
