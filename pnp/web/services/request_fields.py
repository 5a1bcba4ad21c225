"""Reading a request's decoded JSON. Anything of the wrong shape raises BadRequestError."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pnp.model.options import Options
from pnp.web.services.draft import DraftRows
from pnp.web.services.image_cache import View
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.uploads import Upload
from referee.base import limits

Value = TypeVar("Value")


def read_field(body: object, name: str, default: Value) -> Value:
    """A field of the JSON object, of the same type as its default."""
    value = body.get(name, default) if isinstance(body, dict) else None
    if not isinstance(value, type(default)) or type(value) is not type(default):
        raise BadRequestError(f'"{name}" cannot be read.')
    return value


def read_rows(body: object) -> DraftRows:
    rows: list[Any] = read_field(body, "rows", [])
    if not all(isinstance(row, dict) and all(isinstance(text, str) for text in row.values()) for row in rows):
        raise BadRequestError("The rows cannot be read.")
    columns = len({key for row in rows for key in row})
    if len(rows) > limits.TABLE_ROWS or columns > limits.TABLE_COLUMNS or len(rows) * columns > limits.TABLE_CELLS:
        raise BadRequestError("There are too many rows or columns.")
    return [{writable(key): writable(text) for key, text in row.items() if key and key != "game"} for row in rows]


def read_sources(body: object, rows: int) -> list[str]:
    """The id that each of so many rows has on disk, if the page says."""
    sources: list[Any] = read_field(body, "sources", [])
    if len(sources) not in (0, rows) or not all(isinstance(source, str) for source in sources):
        raise BadRequestError('"sources" cannot be read.')
    return sources


def read_only(body: object) -> set[int]:
    """The rows that are to be drawn, if not all."""
    only: list[Any] = read_field(body, "only", [])
    if not all(isinstance(index, int) for index in only):
        raise BadRequestError('"only" cannot be read.')
    return set(only)


def read_view(body: object) -> View:
    view = View(read_field(body, "sight", "colour"), read_field(body, "lang", "en"))
    _options(ink=view.ink, lang=view.lang)
    return view


def read_print_options(body: object) -> Options:
    """Those that the print panel asks for, and the language in which the page shows the cards."""
    asked = [each for each in Options.declarations().values() if each.label or each.name == "lang"]
    given = {each.name: read_field(body, each.name, each.default) for each in asked}
    parts, only = _read_names(body, "parts"), _read_names(body, "pieces")
    return _options(**given, parts=parts, only=only, for_set=read_field(body, "for_set", 0))


def _read_names(body: object, field: str) -> list[str]:
    names: list[Any] = read_field(body, field, [])
    if not all(isinstance(name, str) for name in names):
        raise BadRequestError(f'"{field}" cannot be read.')
    return names


def require_files(uploads: Sequence[Upload]) -> None:
    if not uploads:
        raise BadRequestError("No file was sent.")


def _options(**given: Any) -> Options:
    try:
        return Options(**given)
    except ValueError as error:
        raise BadRequestError(str(error).removeprefix("--").capitalize()) from None


def writable(text: str) -> str:
    """Without the half characters and nulls that a browser can hold, but a text file cannot."""
    return text.encode(errors="ignore").decode().replace("\x00", "")
