"""Serving the editor on a socket that is already listening."""

import socket
from pathlib import Path

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from pnp.web.routes.app import make_app


class _UnloggedHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The page sends a request every second, which would fill the terminal."""


def editor_server(listener: socket.socket, folder: Path, here: Path) -> BaseWSGIServer:
    host, port = listener.getsockname()
    app = make_app(folder, port, here)
    return make_server(host, port, app, threaded=True, request_handler=_UnloggedHandler, fd=listener.fileno())
