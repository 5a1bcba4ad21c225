"""Marking each element of a template with its place, as the template is compiled."""

import sys
from collections.abc import Iterator
from types import FrameType

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import escape

from pnp.faces.values import SOURCE
from referee.base.patterns import compile_late

_OPENING_TAG = compile_late(r"<(?!(?:b|i|br|strong|em)\b)[a-zA-Z][\w-]*(?=[\s/>])")
# Compiling is slow, and cannot be stopped once it has begun.
_MOST_TOKENS = 50_000


def running_line() -> str:
    """The file and line of the template that is being run, if any."""
    frame: FrameType | None = sys._getframe(1)
    while frame and "__jinja_template__" not in frame.f_globals:
        frame = frame.f_back
    if not frame:
        return ""
    template = frame.f_globals["__jinja_template__"]
    return f"{template.filename}:{template.get_corresponding_lineno(frame.f_lineno)}"


class SourceLines(Extension):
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
