"""Marking each element of a template with its place, as the template is compiled."""

from collections.abc import Iterator

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import escape

from pnp.faces.values import SOURCE
from referee.base.patterns import compile_late

_OPENING_TAG = compile_late(r"<(?!(?:b|i|br|strong|em)\b)[a-zA-Z][\w-]*(?=[\s/>])")
# Compiling is slow, and cannot be stopped once it has begun.
_MOST_TOKENS = 50_000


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
