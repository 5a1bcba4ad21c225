"""Writing to a terminal in colour, or to a pipe as plain text."""

import json
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TextIO

from referee.base.console import CONTROL
from referee.games.protocol import Ink

if TYPE_CHECKING:
    from rich.console import Console

Line = str | Sequence[str | Ink]


def say(lines: Iterable[Line], *, aside: bool = False) -> None:
    """Print lines; `aside` sends them to standard error."""
    stream = sys.stderr if aside else sys.stdout
    for line in lines:
        parts = [line] if isinstance(line, str | Ink) else line
        inks = [Ink(part, "") if isinstance(part, str) else part for part in parts]
        inks = [Ink(CONTROL.sub("?", text), style) for text, style in inks]
        if stream.isatty():
            from rich.text import Text

            # An indented line is laid out already, or is a command to copy: only prose is wrapped.
            text = Text.assemble(*inks)
            _console(stream).print(text, soft_wrap=text.plain.startswith(" "))
        else:
            print("".join(ink.text for ink in inks).rstrip(), file=stream)
    stream.flush()


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


@cache
def _console(stream: TextIO) -> "Console":
    from rich.console import Console

    return Console(file=stream, highlight=False)
