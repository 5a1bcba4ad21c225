"""Loading and rendering a game's templates, with errors that name the file and line."""

import html
import marshal
import math
import re
import sys
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import TracebackType
from typing import Any
from zlib import crc32

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup, escape

from pnp.faces.budget import Budget
from pnp.faces.colour_vision import contrast
from pnp.faces.sandbox import Fields, Sandbox, TooMuchWorkError
from pnp.faces.svg_shapes import SOURCE
from pnp.faces.values import DrawingError, colour, mix
from pnp.model.shapes import WHITE
from referee.base import limits
from referee.base.cache import cached
from referee.base.faults import FaultError, did_you_mean
from referee.kit import Kit

_OPENING_TAG = re.compile(r"<(?!(?:b|i|br|strong|em)\b)[a-zA-Z][\w-]*(?=[\s/>])")
# In a booklet these would start a heading, a list, a picture or a table cell.
_MARKDOWN = re.compile(r"[|\n`]|(?<=!)\[|^[-+#>~=_ ]|^\*(?= )|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
# Compiling is slow, and cannot be stopped once it has begun.
_MOST_TOKENS = 50_000


class MissingColumnError(jinja2.UndefinedError):
    """`message` is the column's name."""


class _Undefined(jinja2.StrictUndefined):
    __slots__ = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if type(self._undefined_obj) is Fields and "deck" in self._undefined_obj and "qty" in self._undefined_obj:
            self._undefined_exception = MissingColumnError
            self._undefined_hint = str(self._undefined_name)
        elif type(self._undefined_obj) is Fields:
            near = did_you_mean(str(self._undefined_name), self._undefined_obj)
            self._undefined_hint = f'There is no "{self._undefined_name}" here. {near}'.strip(" .")


class _SourceLines(Extension):
    """Writes its file and line into each element, so that a fault found while drawing can name them."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > _MOST_TOKENS:
                raise jinja2.TemplateSyntaxError(f"it has more than {_MOST_TOKENS:,} words of Jinja", token.lineno)
            if token.type == "data" and not (stream.name or "").endswith(".md.j2"):
                lines = (
                    _OPENING_TAG.sub(lambda tag: f'{tag[0]} {SOURCE}="{escape(stream.filename)}:{number}"', line)  # noqa: B023
                    for number, line in enumerate(token.value.splitlines(keepends=True), token.lineno)
                )
                token = Token(token.lineno, "data", "".join(lines))
            yield token


class _Loader(jinja2.BaseLoader):
    def __init__(self, kit: Kit, locate: Callable[[str], str | None]) -> None:
        self._kit, self._locate = kit, locate
        self.files: set[str] = set()

    def load(
        self, environment: jinja2.Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        path = self._locate(name)
        if path is None:
            raise jinja2.TemplateNotFound(name)
        self.files.add(path)
        text = self._kit.read_text(path)
        key = "\n".join((_compiler_version(), name, path, text))
        code = marshal.loads(cached(key, lambda: marshal.dumps(environment.compile(text, name, path))))
        # A plain dict, since every render copies it.
        return environment.template_class.from_code(environment, code, dict(environment.globals))


@cache
def _compiler_version() -> str:
    """Everything besides a template's text that decides its compiled form."""
    ours = (Path(__file__), Path(__file__).with_name("sandbox.py"))
    return f"{sys.version} {jinja2.__version__} {[crc32(path.read_bytes()) for path in ours]}"


class Templates:
    """A name is looked up in each folder in turn, in the build's language first."""

    def __init__(
        self, kit: Kit, folders: Sequence[str], language: str, values: Mapping[str, Any], ink: str, budget: Budget
    ) -> None:
        self._kit, self._folders, self._language = kit, (*folders, "templates"), language
        self._loader = _Loader(kit, self.locate)
        self._in_booklet = False
        self._loaded: dict[str, jinja2.Template] = {}
        self._sandbox = Sandbox(
            budget,
            loader=self._loader,
            autoescape=True,
            undefined=_Undefined,
            extensions=[_SourceLines],
            finalize=jinja2.pass_context(lambda context, value: self._written(value)),
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._sandbox.globals.update(_MATHS, **values, once=self._sandbox.once)
        self._sandbox.filters.update(
            tint=lambda text, share=0.85: _mixed(text, "#fff", share),
            shade=lambda text, share=0.25: _mixed(text, "#000", share),
            fill=self._filled,
            pale=lambda text: contrast(colour(str(text)), WHITE) < 3,
            wash=lambda text, share=0.9: _mixed(text, "#fff", share) if ink == "low" else text,
        )

    def locate(self, name: str) -> str | None:
        translated = re.sub(r"(?=\.\w+\.j2$)", f".{self._language}", name, count=1)
        paths = (f"{folder}/{file}" for folder in self._folders for file in (translated, name))
        return next((path for path in paths if self._kit.find(path)), None)

    def render(self, name: str, values: dict[str, Any]) -> str:
        """Raises DrawingError, FaultError for a file that cannot be read, or MissingColumnError."""
        self._sandbox.start()
        self._in_booklet = name.endswith(".md.j2")
        try:
            template = self._loaded.get(name) or self._loaded.setdefault(name, self._sandbox.get_template(name))
            text = template.render(values)
            if len(text) > limits.TEMPLATE_CHARACTERS:
                raise TooMuchWorkError
        except (FaultError, MissingColumnError):
            raise
        # A template is a small program, so any exception at all can be its author's mistake.
        except Exception as error:
            explained = _explained(error)
            explained.source = self._source(error.__traceback__) or self.locate(name) or ""
            raise explained from None
        return text

    def _written(self, value: Any) -> Any:
        kind = type(value)
        if kind is float:
            return Markup(round(value, 4) if value % 1 else int(value))
        if kind is not str:
            return "" if value is None else self._sandbox.weighed(value)
        self._sandbox.spend(0, len(value))
        if self._in_booklet:
            return Markup(_MARKDOWN.sub(lambda found: f"&#{ord(found[0])};", escape(value)))
        return value

    def _filled(self, markup: str, card: Mapping[str, Any]) -> Markup:
        """Markup with each {column} replaced by that cell, as text."""
        parts = list(_split_at_slots(escape(markup)))
        for index in range(1, len(parts), 2):
            parts[index] = cell = html.escape(str(card[parts[index]]))
            self._sandbox.spend(0, len(cell))
        return Markup("".join(parts))

    def _source(self, traceback: TracebackType | None) -> str:
        """The innermost template line in a traceback."""
        source = ""
        while traceback:
            if (file := traceback.tb_frame.f_code.co_filename) in self._loader.files:
                source = f"{file}:{traceback.tb_lineno}"
            traceback = traceback.tb_next
        return source


@lru_cache(maxsize=256)
def _split_at_slots(markup: str) -> tuple[str, ...]:
    return tuple(re.split(r"\{(\w+)\}", str(markup)))


def _explained(error: Exception) -> DrawingError:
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
        case jinja2.UndefinedError() if str(error).endswith("is undefined"):
            return DrawingError(f"The name {error}.", "Correct it. A column is read like card.text.", final=True)
        case jinja2.UndefinedError() if re.search("has no element|sequence was empty", str(error)):
            problem = "The template wants a card or an item that is not there."
            return DrawingError(
                problem, "If you took out every row of a deck or kind, put one back; or correct that line."
            )
        case ValueError() if str(error).endswith("."):
            # One of the referee's aids has said, in a sentence, what is wrong with a card.
            return DrawingError(str(error), "Correct the row.")
    return DrawingError(f"The template stopped: {str(error).rstrip('.')}.", "Correct that line, or the value it reads.")


def _mixed(text: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*mix(colour(str(text)), colour(other), min(1, max(0, share))))


_MATHS: dict[str, Any] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "sqrt": math.sqrt,
    "ceil": math.ceil,
    "floor": math.floor,
    "min": min,
    "max": max,
}
