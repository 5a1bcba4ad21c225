"""Reading what the page sent. Anything of the wrong shape is a bad request."""

from typing import Any, TypeVar

from flask import abort, request

from pnp.model.options import Options
from pnp.web.draft import DraftRows
from pnp.web.image_cache import View
from pnp.web.uploads import Upload
from referee.base import limits

Value = TypeVar("Value")


def field(name: str, default: Value) -> Value:
    """A field of the request's JSON object, of the same type as its default."""
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    value = body.get(name, default) if isinstance(body, dict) else None
    if type(value) is not type(default):
        abort(400, f'"{name}" cannot be read.')
    return value


def rows() -> DraftRows:
    found: list[Any] = field("rows", [])
    if not all(isinstance(row, dict) and all(isinstance(text, str) for text in row.values()) for row in found):
        abort(400, "The rows cannot be read.")
    columns = len({key for row in found for key in row})
    if len(found) > limits.TABLE_ROWS or columns > limits.TABLE_COLUMNS or len(found) * columns > limits.TABLE_CELLS:
        abort(400, "There are too many rows or columns.")
    return [{_whole(key): _whole(text) for key, text in row.items() if key and key != "game"} for row in found]


def view() -> View:
    found = View(field("sight", "colour"), field("lang", "en"))
    _options(ink=found.ink, lang=found.lang)
    return found


def print_options() -> Options:
    defaults = Options()
    names = ("paper", "backs", "flip", "ink", "pupils", "lang", "changed")
    return _options(**{name: field(name, getattr(defaults, name)) for name in names})


def uploads() -> list[Upload]:
    if not (files := request.files.getlist("files")):
        abort(400, "No file was sent.")
    return [Upload(file.filename or "", file.read()) for file in files]


def _options(**choices: Any) -> Options:
    try:
        return Options(**choices)
    except (ValueError, OverflowError) as error:
        abort(400, str(error).removeprefix("--").capitalize())


def _whole(text: str) -> str:
    """Without the half characters and nulls that a browser can hold, but a text file cannot."""
    return text.encode(errors="ignore").decode().replace("\x00", "")
