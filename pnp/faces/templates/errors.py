"""What can go wrong while a template runs, and how to say it to its author."""

import re
from collections.abc import Iterable, Mapping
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
_FROM_PYTHON = {
    name: f"Write it after a bar, as in card.cost | {written}."
    for name, written in {"len": "length", "str": "string", **{n: n for n in ("int", "float", "round", "abs")}}.items()
}


class MissingColumnError(jinja2.UndefinedError):
    """`message` is the column's name, and `source` the file and line that read it."""

    source = ""


class _UnknownNameError(jinja2.UndefinedError):
    pass


class _NoSuchItemError(jinja2.UndefinedError):
    pass


class _NoSuchKeyError(jinja2.UndefinedError):
    def __init__(self, key: str, known: Iterable[str], _: str) -> None:
        super().__init__(f'There is no "{key}" here. {did_you_mean(key, known)}'.strip())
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


def explained(error: Exception, line: str, filters: Iterable[str], values: Mapping[str, Any]) -> DrawingError:
    """`line` is the template's own, and `filters` and `values` are those that it could have used."""
    from pnp.faces.templates.slips import IN_A_NAMESPACE, reading_slip, running_slip, unknown_filter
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
            return DrawingError(f'The template "{error.name}" is missing.', str(error.message), final=True)
        case jinja2.TemplateSyntaxError():
            return reading_slip(error, filters)
        case jinja2.exceptions.SecurityError() if re.search(
            r"'(append|extend|insert|pop|remove|sort|update)'", str(error)
        ):
            return DrawingError("A template may not change a list in place.", IN_A_NAMESPACE, final=True)
        case jinja2.exceptions.SecurityError():
            return DrawingError(f"A template may not do this: {str(error).rstrip('.')}.", "Take it out.", final=True)
        case _UnknownNameError():
            return DrawingError(f"The name {error}.", _in_place_of(str(error).split("'")[1], values), final=True)
        case _NoSuchItemError():
            sought = re.search(r"""selectattr\(["'](\w+)["'], *["'](?:eq|equalto|==)["'], *["'](.+?)["']\)""", line)
            problem = "The template wants a card or an item that is not there."
            if sought:
                problem = f'The template wants a card whose {sought[1]} is "{sought[2]}", and none is printed.'
            return DrawingError(
                problem, "If you took out every row of a deck or kind, put one back; or correct that line."
            )
        case _NoSuchKeyError():
            return DrawingError(f"The template stopped: {error}", _CORRECT, value=error.key)
        case AidError():
            return DrawingError(error.problem, "Correct the row.", value=error.value)
    return unknown_filter(str(error), filters) or running_slip(error, line)


def _in_place_of(name: str, values: Mapping[str, Any]) -> str:
    if isinstance(card := values.get("card"), Fields) and name in card:
        return f"Write card.{name}."
    near = did_you_mean(name, [each for each in values if each[0] != "_"])
    return _FROM_PYTHON.get(name) or f"{near}A column is read like card.text, and words stand in quotes."
