"""The file itself: the shell, which shows at once, and after it the payload."""

from collections.abc import Callable
from pathlib import Path

from pnp.faces.svg.kept_vectors import AS_SHAPES
from pnp.faces.templates.files import AS_PYTHON
from pnp.model.shapes import digest
from pnp.portable.bundles import bundles
from pnp.portable.downloads import archives
from pnp.portable.first_answers import first_answers
from pnp.portable.licences import licences
from pnp.portable.packages import NPM_MODULES, Files, unpacked
from pnp.portable.packing import packed
from pnp.portable.pins import Pin, read_pins
from pnp.portable.shell import json_element, shell_html
from referee.base.cache import noting_work, work_file

FILE_NAME = "pnp-toolkit.html"
# Without a kit it must stay under this.
MOST_BYTES = 30_000_000
# No source in it is an address. Pyodide needs eval to link a compiled library.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:; "
    "style-src 'unsafe-inline' blob:; img-src blob: data:; font-src blob: data:; base-uri 'none'; form-action 'none'"
)
_HEAD = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pnp-toolkit</title>
</head>
<body>"""
_HERE = Path(__file__).parent


def portable_html(kit: Files, tell: Callable[[str], None] = lambda stage: None) -> bytes:
    """`kit` holds the files of the kit to carry, by their paths in it. Raises FaultError."""
    packages = {pin: unpacked(pin, archive) for pin, archive in archives(read_pins(), tell).items()}
    payload = bundles(packages, tell)
    with noting_work() as work:
        answers = first_answers(kit)
    payload["work"] = packed(_work_done(work))
    payload["kit"] = packed({f"/carried/{path}": data for path, data in kit.items()})
    launch = "\n".join((_HERE / "static" / name).read_text("utf-8") for name in ("launch_unpacker.js", "launch.js"))
    parts = [
        _HEAD,
        shell_html(answers, _kit_digest(kit)),
        json_element("worker-modules", _worker_modules(packages)),
        f"<script>{launch}</script>",
    ]
    for name, bundle in payload.items():
        parts.append(f'<script type="text/plain" data-bundle="{name}">{bundle.decode()}</script>')
        parts.append("<script>bundleArrived()</script>")
    return "\n".join(
        [*parts, json_element("licences", licences(packages)), '<div id="end"></div>', "</body>", "</html>", ""]
    ).encode()


def _kit_digest(kit: Files) -> str:
    return digest(ascii(sorted((path, digest(data)) for path, data in kit.items())).encode()) if kit else ""


def _work_done(work: dict[str, bytes]) -> Files:
    """The templates and art of the first page's cards, as files of the browser's cache. A first card comes sooner."""
    files = (work_file(key, data) for key, data in work.items() if key.startswith((AS_PYTHON, AS_SHAPES)))
    return {f"/settings/{path}": data for path, data in files}


def _worker_modules(packages: dict[Pin, Files]) -> dict[str, str]:
    paths = (path for path in sorted(_HERE.rglob("*.js")) if not path.name.startswith((".", "shell", "launch")))
    modules = {f"/{path.relative_to(_HERE).as_posix()}": path.read_text("utf-8") for path in paths}
    for pin, files in packages.items():
        modules |= {f"/npm/{pin.name}/{path}": files[path].decode() for path in NPM_MODULES.get(pin.name, ())}
    return modules
