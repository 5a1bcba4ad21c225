"""The web application: the page's files, and faults turned into answers."""

import mimetypes
from pathlib import Path

import pymupdf_fonts
from flask import Flask, Response, abort
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from pnp.web.card_routes import card_routes
from pnp.web.draft import described
from pnp.web.game_routes import game_routes
from pnp.web.guard import guard
from pnp.web.image_cache import ImageCache
from pnp.web.kit_store import ChangedOnDiskError, KitStore
from pnp.web.output_routes import output_routes
from pnp.web.print_jobs import PrintJobs
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

_FONTS = {"regular": "figo", "bold": "figbo", "italic": "figit"}
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}


def make_app(folder: Path, port: int, here: Path) -> Flask:
    """`folder` is the kit that is written to, and `here` the folder that the command was run in."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.FILE_BYTES
    guard(app, port)
    store, images = KitStore(folder), ImageCache()
    jobs = PrintJobs(store, (here / "output", folder / "output"))
    for routes in (game_routes(store, images, jobs), card_routes(store, images), output_routes(store, images, jobs)):
        app.register_blueprint(routes, url_prefix="/api")

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<style>.ttf")
    def font(style: str) -> Response:
        return Response(pymupdf_fonts.myfont(_FONTS.get(style) or abort(404)), headers=_KEEP, mimetype="font/ttf")

    @app.get("/faces/<key>.png")
    def face(key: str) -> Response:
        return Response(images.png(key) or abort(404), headers=_KEEP, mimetype="image/png")

    @app.errorhandler(FaultError)
    def faults(error: FaultError) -> ResponseReturnValue:
        return {"faults": described(error.faults)}, 422

    @app.errorhandler(ChangedOnDiskError)
    def conflict(error: ChangedOnDiskError) -> ResponseReturnValue:
        return _refusal(409, "The table was changed outside this page. Nothing was overwritten.")

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        if isinstance(error, RequestEntityTooLarge):
            limit = limits.FILE_BYTES // limits.MEGABYTE
            return _refusal(413, f"That is more than the limit of {limit} MB.", "Choose smaller or fewer files.")
        return _refusal(error.code or 500, error.description or "")

    return app


def _refusal(status: int, problem: str, remedy: str = "") -> ResponseReturnValue:
    return {"faults": described([Fault(Place(), problem, remedy)])}, status
