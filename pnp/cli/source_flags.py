"""The argument and flags that say what to print, declared once for build, check and export."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from pnp.cli.flags import KitFolder, usage_errors
from pnp.model.options import read_size
from pnp.sources.plain_table import Reading
from pnp.sources.source import Source, TableOptions, names_table, open_source

Opener = Callable[[], Source]


def _for_table(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=f"For a table: {help}")


def _column(holds: str) -> Any:
    return _for_table("HEADER", f'the column of {holds}; or its letter, or "" for none.')


def _open(
    source: Annotated[str, typer.Argument(metavar="GAME|TABLE", help="A game from `pnp list`, or a spreadsheet file.")],
    kit: KitFolder = None,
    size: Annotated[str | None, _for_table("SIZE", "poker, bridge, mini, tarot, square, or WxH in mm.")] = None,
    name_column: Annotated[str | None, _column("titles")] = None,
    text_column: Annotated[str | None, _column("text")] = None,
    qty_column: Annotated[str | None, _column("quantities")] = None,
    kind_column: Annotated[str | None, _column("kinds")] = None,
    value_column: Annotated[str | None, _column("values")] = None,
    art_column: Annotated[str | None, _column("pictures")] = None,
    fact_column: Annotated[str | None, _column("small print")] = None,
    sheet: Annotated[str | None, _for_table("NAME", "the workbook's sheet.")] = None,
    encoding: Annotated[str | None, _for_table("NAME", "its encoding, such as cp1250.")] = None,
    no_header: Annotated[bool, typer.Option("--no-header", help="For a table: its first row is a card too.")] = False,
    font: Annotated[Path | None, _for_table("FILE", "a .ttf or .otf font to print it in.")] = None,
) -> Source:
    roles = {"name": name_column, "text": text_column, "qty": qty_column, "kind": kind_column}
    roles |= {"value": value_column, "art": art_column, "fact": fact_column}
    columns = {role: header for role, header in roles.items() if header is not None}
    reading = Reading(columns, sheet, encoding, not no_header)
    with usage_errors():
        read_size(size or "poker")
        if not names_table(source) and (size or font or reading != Reading()):
            raise ValueError("Flags marked 'For a table' do not apply to a game: its game.toml and cards.csv decide.")
    return open_source(source, kit, TableOptions(reading, size or "poker", font))


def takes_source(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the parameters of `_open` in place of its first, which becomes the call to it."""
    source, *table = inspect.signature(_open).parameters.values()
    _, *own = inspect.signature(command).parameters.values()

    def run(**given: Any) -> None:
        taken = {parameter.name: given.pop(parameter.name) for parameter in (source, *table)}
        command(functools.partial(_open, **taken), **given)

    parameters = (source, *own, *table)
    run.__doc__ = command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return run
