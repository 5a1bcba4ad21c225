"""The payload: files by their paths in the browser, in a few compressed bundles."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from pnp.portable import bytecode, packing
from pnp.portable.downloads import downloads_folder
from pnp.portable.inside.late_packages import packed_path
from pnp.portable.packages import UNPACKED_LATE, Files, used_of_npm, used_of_python, used_of_wheel
from pnp.portable.packing import joined, packed, packed_tightly
from pnp.portable.pins import PYTHON, RUNTIME, Pin
from referee.base.cache import Cache
from referee.base.computer import usable_cores
from referee.kit.kit_files import SHIPPED

# static/pyodide.js names this folder too.
_LIBRARY = "lib/standard"
_SITE = f"lib/python{PYTHON}/site-packages"
_TOP = Path(__file__).parent.parent.parent
_NOT_CARRIED = (
    "pnp/cli/",
    "referee/cli/",
    "referee/shipped/",
    "pnp/web/static/",
    "pnp/portable/static/",
    "pnp/portable/pictures/static/",
)
# About four of each bundle.
_CACHE_BYTES = 120_000_000


def bundles(packages: dict[Pin, Files], tell: Callable[[str], None]) -> dict[str, bytes]:
    """In the order in which the worker needs them. Each is kept in the cache until what goes into it changes."""
    runtime = next(pin for pin in packages if pin.name == RUNTIME)
    pyodide, libraries, late, from_npm = packages[runtime], Files(), Files(), Files()
    library = used_of_python(pyodide["python_stdlib.zip"])
    for pin, files in packages.items():
        if pin.tool == "pip":
            for path, data in used_of_wheel(pin, files).items():
                (late if UNPACKED_LATE.match(path) else libraries)[f"{_SITE}/{path}"] = data
        elif pin != runtime:
            from_npm |= used_of_npm(pin, files)

    def compiled(files: Files) -> Files:
        return {f"/{path}": data for path, data in bytecode.compiled(pyodide, files).items()}

    recipes: dict[str, tuple[Files, Callable[[Files], Files]]] = {
        "runtime": (used_of_npm(runtime, pyodide), dict),
        "python": ({f"{_LIBRARY}/{path}": data for path, data in library.items()}, compiled),
        "libraries": (libraries, compiled),
        "toolkit": (_toolkit(), compiled),
        "npm": (from_npm, dict),
        "late": (late, lambda files: _by_package(compiled(files))),
    }
    makers = b"".join(path.read_bytes() for path in (Path(packing.__file__), *bytecode.SCRIPTS.values()))
    cache = Cache(downloads_folder().absolute() / "bundles", _CACHE_BYTES)

    def bundle(name: str) -> bytes:
        files, prepare = recipes[name]
        key = name + sha256(runtime.sha256.encode() + makers + joined(files)).hexdigest()
        if not (data := cache.get(key)):
            cache.put(key, data := packed(prepare(files)))
        return data

    tell("Packing it. The first time, that takes about a minute.")
    with ThreadPoolExecutor(usable_cores()) as pool:
        return dict(zip(recipes, pool.map(bundle, recipes), strict=True))


def _by_package(files: Files) -> Files:
    packages: dict[str, Files] = {}
    for path, data in files.items():
        packages.setdefault(path.removeprefix(f"/{_SITE}/").partition("/")[0], {})[path] = data
    return {packed_path(name): packed_tightly(own) for name, own in packages.items()}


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
