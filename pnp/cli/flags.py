"""Arguments and flags that several commands share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from pnp.model.options import PAPERS

KitFolder = Annotated[
    Path | None, typer.Option("--kit", metavar="DIR", help="Your own kit. Default: this folder, if it has cards.csv.")
]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to write.")]
Paper = Annotated[str, typer.Option(metavar="NAME", help=f"{', '.join(PAPERS)}.")]
InkMode = Annotated[str, typer.Option(metavar="MODE", help="colour, low or grey.")]
FlipEdge = Annotated[str, typer.Option(metavar="EDGE", help="The edge that a sheet turns on: long or short.")]
Language = Annotated[str, typer.Option("--lang", metavar="CODE", help="The language, such as es.")]

_SPELLINGS = {"color": "colour", "gray": "grey"}


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def choices(**words: str) -> dict[str, Any]:
    """Flags' values in lower case and in our spelling."""
    return {name: _SPELLINGS.get(word.lower(), word.lower()) for name, word in words.items()}


def read_offset(given: str) -> tuple[float, float]:
    if not (match := re.fullmatch(r"\s*([-+]?\d*\.?\d+)\s*,\s*([-+]?\d*\.?\d+)\s*", given)):
        raise ValueError("--offset is two numbers of millimetres, right and down, such as 1.5,-2.")
    return float(match[1]), float(match[2])


def offset_in_words(offset: tuple[float, float]) -> str:
    right, down = offset
    return f"{abs(right):g} mm {'left' if right < 0 else 'right'} and {abs(down):g} mm {'up' if down < 0 else 'down'}"
