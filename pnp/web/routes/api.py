"""Which service answers each address under /api."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from pnp.web.services import added_fonts, printer
from pnp.web.services.answers import Answer
from pnp.web.services.editor import EditorServices
from pnp.web.services.uploads import Upload
from referee.base import limits

Service = Callable[..., Answer | Response]


def api_routes(editor: EditorServices) -> Blueprint:
    table: tuple[tuple[str, str, Service], ...] = (
        ("GET", "/games", editor.games.list_all),
        ("POST", "/games", lambda: editor.games.import_table(_uploads(), request.form.get("layout", ""))),
        ("POST", "/pictures", lambda: editor.games.add_picture(_uploads())),
        ("GET", "/spare-pictures", editor.list_spare),
        ("POST", "/spare-pictures", lambda: editor.remove_spare(decoded_body())),
        ("POST", "/imports", lambda: editor.imports.hold(_uploads())),
        ("POST", "/imports/<key>/table", lambda key: editor.imports.show(key, decoded_body())),
        ("POST", "/imports/<key>/sample", lambda key: editor.imports.sample(key, decoded_body())),
        ("POST", "/imports/<key>/game", lambda key: editor.imports.make(key, decoded_body())),
        ("GET", "/games/<game>/table", editor.imports.table_of),
        ("GET", "/games/<game>/import-notes", editor.imports.notes),
        ("DELETE", "/games/<game>/import-notes", editor.imports.forget_notes),
        ("GET", "/own-games", editor.own_games.list_all),
        ("POST", "/games/<game>/rename", _with_json(editor.own_games.rename)),
        ("DELETE", "/games/<game>", lambda game: editor.own_games.remove(game, "anyway" in request.args)),
        ("POST", "/removed/<key>/restore", editor.own_games.restore),
        ("POST", "/games/<game>/frame", _with_json(editor.picture_frame)),
        ("GET", "/games/<game>", editor.games.open),
        ("GET", "/games/<game>/icons", lambda game: editor.games.search_icons(game, request.args.get("words", ""))),
        ("GET", "/games/<game>/stamps", editor.games.versions),
        ("POST", "/games/<game>/save", _with_json(editor.games.save)),
        (
            "GET",
            "/games/<game>/earlier",
            lambda game: editor.history.list_tables(game, request.args.get("from", 0, int)),
        ),
        ("POST", "/games/<game>/restore", _with_json(editor.history.restore)),
        ("POST", "/games/<game>/preview", _with_json(editor.cards.preview)),
        ("POST", "/games/<game>/gallery", _with_json(editor.cards.gallery)),
        ("GET", "/games/<game>/baselines", editor.printing.baselines),
        ("POST", "/games/<game>/print", _with_json(editor.printing.print)),
        ("POST", "/games/<game>/parts", _with_json(editor.plans.parts)),
        ("POST", "/games/<game>/plan", _with_json(editor.plans.plan)),
        ("POST", "/games/<game>/lean-offer", _with_json(editor.plans.lean_offer)),
        ("POST", "/games/<game>/download", _with_json(editor.plans.download)),
        ("GET", "/games/<game>/prints", editor.plans.history),
        ("POST", "/games/<game>/prints", _with_json(editor.plans.answer)),
        ("POST", "/games/<game>/export", _with_json(editor.exports.export)),
        ("POST", "/games/<game>/words", _with_json(editor.words.fields)),
        ("POST", "/games/<game>/words/proof", _with_json(editor.words.proof)),
        ("POST", "/games/<game>/words/save", _with_json(editor.words.save)),
        ("POST", "/games/<game>/languages", _with_json(editor.words.add_language)),
        ("POST", "/games/<game>/rulebook", _with_json(editor.words.add_rulebook)),
        ("POST", "/games/<game>/based", _with_json(editor.words.base_game)),
        ("POST", "/pdfs/<key>", lambda key: editor.pdfs.page(key, decoded_body())),
        ("GET", "/kit", editor.zips.contents),
        ("POST", "/kit/zip", lambda: Response(editor.zips.download(decoded_body()), mimetype="application/zip")),
        ("POST", "/kit/open", lambda: editor.zips.open(_zip(), "replace" in request.args)),
        ("GET", "/kit/earlier", editor.zips.list_earlier),
        ("POST", "/kit/earlier/<key>", editor.zips.bring_back),
        ("DELETE", "/kit/earlier/<key>", editor.zips.delete_earlier),
        ("GET", "/fonts", added_fonts.list_fonts),
        ("POST", "/fonts", lambda: added_fonts.add_fonts(_uploads())),
        ("DELETE", "/fonts/<key>", added_fonts.remove_font),
        ("GET", "/printer", printer.drift),
        ("POST", "/printer", lambda: printer.save_readings(decoded_body())),
        ("POST", "/printer/sheet", lambda: printer.calibration_sheet(decoded_body())),
        ("POST", "/games/<game>/balance", _with_json(editor.balance.simulate)),
        ("GET", "/runs/<run>", editor.balance.progress),
        ("DELETE", "/runs/<run>", editor.balance.stop),
    )
    routes = Blueprint("api", __name__, url_prefix="/api")
    for method, address, service in table:
        routes.add_url_rule(address, f"{method} {address}", service, methods=[method])
    return routes


def _with_json(service: Service) -> Service:
    return lambda game: service(game, decoded_body())


def _uploads() -> list[Upload]:
    return [Upload(file.filename or "", file.read()) for file in request.files.getlist("files")]


def _zip() -> Upload:
    # Whatever was downloaded must open again, and a zip can be a little larger than what it holds.
    request.max_content_length = limits.ZIP_BYTES + 10 * limits.MEGABYTE
    return Upload(request.args.get("name", ""), request.get_data(cache=False))


def decoded_body() -> object:
    try:
        return request.get_json()
    except RecursionError:
        return None
