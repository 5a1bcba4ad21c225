"""Arguments and flags that several commands share, and flags made from the declared options."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from pnp.model.option_types import Declaration, Declared, OptionError
from pnp.model.options import Options, TableOptions

GameOrTable = Annotated[
    str,
    typer.Argument(metavar="GAME|TABLE", help="A game from `pnp list`, a spreadsheet, a folder of pictures or a PDF."),
]
KitFolder = Annotated[
    Path | None, typer.Option("--kit", metavar="DIR", help="Your own kit. Default: this folder, if it has cards.csv.")
]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to write.")]
_Command = Callable[..., None]


def with_options(*names: str) -> Callable[[_Command], _Command]:
    """Make flags of a command's parameters of the types Options and TableOptions.

    Of the first it takes those that are named, or all if none is. An OptionError is told as wrong usage.
    """

    def decorate(command: _Command) -> _Command:
        own = inspect.signature(command).parameters.values()
        groups = {each.name: each.annotation for each in own if each.annotation in (Options, TableOptions)}
        flags = {name: _flags_of(group, names if group is Options else ()) for name, group in groups.items()}

        def run(**given: Any) -> None:
            try:
                for name, group in groups.items():
                    typed = [(declared, given.pop(declared.name)) for declared in flags[name]]
                    given[name] = group(**{each.name: each.read(value) for each, value in typed if value is not None})
                command(**given)
            except OptionError as error:
                raise typer.BadParameter(str(error)) from None

        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in own if each.name not in groups]
        parameters += [_parameter(declared) for name in groups for declared in flags[name]]
        run.__doc__ = command.__doc__
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return run

    return decorate


def _flags_of(group: type[Declared], names: tuple[str, ...]) -> list[Declaration]:
    return [each for each in group.declarations().values() if each.help and (not names or each.name in names)]


def _parameter(declared: Declaration) -> inspect.Parameter:
    spelt = f"{declared.flag}/--no-{declared.flag[2:]}" if declared.default is True else declared.flag
    flag = typer.Option(spelt, metavar=declared.metavar or None, help=declared.help)
    annotation = Annotated[declared.type.typed_as | None, flag]  # type: ignore[name-defined]
    return inspect.Parameter(
        declared.name, inspect.Parameter.KEYWORD_ONLY, default=declared.default or None, annotation=annotation
    )
