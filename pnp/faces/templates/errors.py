"""What can go wrong while a template runs, and how to say it to its author."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import jinja2
from jinja2.utils import missing

from pnp.faces.fields import Fields, ItemFields, RowFields
from pnp.faces.templates.sandbox import TooMuchWorkError
from pnp.faces.values import DrawingError
from referee.base import limits
from referee.base.faults import did_you_mean
from referee.kit.card import COLUMNS

_CORRECT = "Correct that line, or the value it reads."


class MissingColumnError(jinja2.UndefinedError):
    """`message` is the column's name, and `source` the file and line that read it."""

    source = ""


class _UnknownNameError(jinja2.UndefinedError):
    pass


class _NoSuchItemError(jinja2.UndefinedError):
    pass


class _NoSuchKeyError(jinja2.UndefinedError):
    def __init__(self, key: str, known: Iterable[str], _: str) -> None:
        super().__init__(f'There is no "{key}" here. {did_you_mean(key, known)}'.strip(" ."))
        self.key = key


class _Blank(jinja2.Undefined):
    """Reads as an empty cell, while `is defined` and `default` still tell that it was not given."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return other == ""

    def __ne__(self, other: object) -> bool:
        return other != ""

    def __hash__(self) -> int:
        return hash("")


class Absent(jinja2.StrictUndefined):
    """What a template gets for something that is not there. Using it raises an error of the right sort."""

    __slots__ = ()

    def __new__(cls, hint: str | None = None, obj: Any = missing, name: Any = None, **_: Any) -> Any:
        if isinstance(obj, ItemFields) and name in COLUMNS:
            return _Blank(hint, obj, name)
        return super().__new__(cls)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        holder, name = self._undefined_obj, self._undefined_name
        if self._undefined_exception is not jinja2.UndefinedError:
            return
        if isinstance(holder, RowFields):
            self._undefined_exception, self._undefined_hint = MissingColumnError, str(name)
        elif isinstance(holder, Fields):
            self._undefined_exception = partial(_NoSuchKeyError, str(name), holder)  # type: ignore[assignment]
        elif not isinstance(name, str):
            self._undefined_exception = _NoSuchItemError
        elif holder is missing and not self._undefined_hint:
            self._undefined_exception = _UnknownNameError


def explained(error: Exception) -> DrawingError:
    from referee.games.refusals import AidError

    match error:
        case DrawingError():
            return error
        case TooMuchWorkError() | MemoryError() | RecursionError() | OverflowError():
            return DrawingError(
                f"The template does too much work: the limit is {limits.TEMPLATE_STEPS:,} steps "
                f"and {limits.TEMPLATE_CHARACTERS:,} characters.",
                "Look for a loop or a macro that runs away.",
                final=True,
            )
        case jinja2.TemplateNotFound():
            return DrawingError(
                f'The template "{error.name}" is missing.', "Put it in the game's templates folder.", final=True
            )
        case jinja2.TemplateSyntaxError():
            return DrawingError(
                f"The template cannot be read: {str(error.message).rstrip('.')}.", "Correct that line.", final=True
            )
        case jinja2.exceptions.SecurityError():
            return DrawingError(f"A template may not do this: {str(error).rstrip('.')}.", "Take it out.", final=True)
        case _UnknownNameError():
            return DrawingError(f"The name {error}.", "Correct it. A column is read like card.text.", final=True)
        case _NoSuchItemError():
            problem = "The template wants a card or an item that is not there."
            return DrawingError(
                problem, "If you took out every row of a deck or kind, put one back; or correct that line."
            )
        case _NoSuchKeyError():
            return DrawingError(f"The template stopped: {error}.", _CORRECT, value=error.key)
        case AidError():
            return DrawingError(error.problem, "Correct the row.", value=error.value)
    return DrawingError(f"The template stopped: {str(error).rstrip('.')}.", _CORRECT)
