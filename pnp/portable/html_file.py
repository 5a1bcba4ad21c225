"""The file itself: the shell, which shows at once, and after it the payload."""

import json
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from pnp.portable.bundles import bundles, packed
from pnp.portable.downloads import archives
from pnp.portable.first_answers import first_answers
from pnp.portable.licences import licences
from pnp.portable.packages import Files, unpacked
from pnp.portable.pins import read_pins
from pnp.portable.shell import shell_html

FILE_NAME = "pnp-toolkit.html"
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
    payload = bundles(packages, tell) | {"kit": packed({f"/carried/{path}": data for path, data in kit.items()})}
    parts = [
        _HEAD,
        shell_html(first_answers(kit)),
        _data("worker-modules", _worker_modules()),
        _data("licences", licences(packages)),
        f"<script>{(_HERE / 'static/launch.js').read_text('utf-8')}</script>",
    ]
    for name, bundle in payload.items():
        parts.append(f'<script type="text/plain" data-bundle="{name}">{b64encode(bundle).decode()}</script>')
        parts.append("<script>bundleArrived()</script>")
    return "\n".join([*parts, '<div id="end"></div>', "</body>", "</html>", ""]).encode()


def _worker_modules() -> dict[str, str]:
    paths = (path for path in sorted(_HERE.rglob("*.js")) if not path.name.startswith((".", "shell", "launch")))
    return {f"/{path.relative_to(_HERE).as_posix()}": path.read_text("utf-8") for path in paths}


def _data(name: str, value: object) -> str:
    # With no "<" in it, no text can end its element.
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
