"""The editor's application, called by the worker in place of a server."""

import gc
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pnp.portable.inside.ciphers import offer_ciphers
from pnp.portable.inside.gaps import fill_gaps
from pnp.portable.inside.late_packages import unpack_on_import

KIT, HERE = Path("/kit"), Path("/records")
Headers = list[tuple[str, str]]


def start() -> Callable[[str, str, Any, Any], tuple[int, Headers, bytes]]:
    """The function that answers a request. Its headers and body are JavaScript's: pairs, and bytes."""
    # Starting makes many objects and no garbage.
    gc.disable()
    unpack_on_import()
    offer_ciphers()
    fill_gaps()
    from pnp.web.routes.app import make_app

    HERE.mkdir(exist_ok=True)
    app = make_app(KIT, 80, HERE)
    gc.freeze()
    gc.enable()

    def answer(method: str, url: str, headers: Any, body: Any) -> tuple[int, Headers, bytes]:
        started: list[Any] = []
        environ = _environ(method, url, headers.to_py(), body.to_bytes())
        chunks = app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
        try:
            data = b"".join(chunks)
        finally:
            getattr(chunks, "close", lambda: None)()
        return int(started[0][:3]), list(started[1]), data

    return answer


def _environ(method: str, url: str, headers: Headers, body: bytes) -> dict[str, Any]:
    path, _, query = url.partition("?")
    environ: dict[str, Any] = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers}
    return environ | {
        "REQUEST_METHOD": method,
        "PATH_INFO": unquote(path.encode(), "latin-1"),
        "QUERY_STRING": query.encode().decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_HOST": "localhost",
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
