"""The web application: the page's files, and the status of each kind of error."""

import mimetypes
from pathlib import Path

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from pnp.web.routes.api import api_routes
from pnp.web.routes.late_rule import LateRule
from pnp.web.routes.play import play_routes
from pnp.web.routes.same_kit import require_same_kit
from pnp.web.routes.same_origin import require_same_origin
from pnp.web.services.answers import refusal
from pnp.web.services.editor import EditorServices
from pnp.web.services.page_fonts import page_font
from pnp.web.services.play.call_sources import PlayFlags
from pnp.web.services.play.classroom import PlayServices
from pnp.web.services.refusals import BadRequestError, ChangedOnDiskError, NotHeldError
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

_PAGES = Path(__file__).parent.parent / "static"
_CACHED = {"Cache-Control": "private, max-age=86400, immutable"}
_STATUSES: dict[type[FaultError], int] = {BadRequestError: 400, ChangedOnDiskError: 409, NotHeldError: 410}


def make_app(folder: Path, port: int, here: Path, play: PlayFlags | None = None) -> Flask:
    """`folder` is the kit that is written to, and `here` the folder that the command was run in."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__, static_folder=_PAGES)
    app.url_rule_class = LateRule
    app.config["MAX_CONTENT_LENGTH"] = limits.FILE_BYTES
    require_same_origin(app, port)
    require_same_kit(app, folder)
    editor = EditorServices(folder, here)
    app.register_blueprint(api_routes(editor))
    app.register_blueprint(play_routes(PlayServices(folder, here, editor.images, play or PlayFlags())))
    app.register_error_handler(FaultError, _answer_fault)
    app.register_error_handler(HTTPException, _answer_http_error)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<style>.ttf")
    def font(style: str) -> Response:
        return Response(page_font(style) or abort(404), headers=_CACHED, mimetype="font/ttf")

    @app.get("/faces/<key>.png")
    def face(key: str) -> Response:
        return Response(editor.images.png(key) or abort(404), headers=_CACHED, mimetype="image/png")

    return app


def _answer_fault(error: FaultError) -> ResponseReturnValue:
    return refusal(error.faults), _STATUSES.get(type(error), 422)


def _answer_http_error(error: HTTPException) -> ResponseReturnValue:
    problem, remedy = error.description or "", ""
    if isinstance(error, RequestEntityTooLarge):
        problem = f"That is more than the limit of {(request.max_content_length or 0) // limits.MEGABYTE} MB."
        remedy = "Choose smaller or fewer files."
    return refusal([Fault(Place(), problem, remedy)]), error.code or 500
