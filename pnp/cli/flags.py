"""Arguments and flags that several commands share, and flags made from the declared options."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from pnp.model.option_types import Declaration, Declared, OneOf, OptionError
from pnp.model.options import Options, TableOptions
from pnp.model.sizes import CARD_SIZES
from referee.base.completion import offering
from referee.kit import open_kit

GAME_NAMES = offering(lambda kit: open_kit(kit).games())
GAMES_AND_FILES = offering(lambda kit: open_kit(kit).games(), files=True)
_WHAT_TO_PRINT = "A game from `pnp list`, a spreadsheet, a folder of pictures or a PDF."
_KIT = "Your own kit: a folder or a zip. Default: this folder, if it has cards.csv."

GameOrTable = Annotated[str, typer.Argument(metavar="GAME|TABLE", help=_WHAT_TO_PRINT, autocompletion=GAMES_AND_FILES)]
KitFolder = Annotated[Path | None, typer.Option("--kit", metavar="DIR", help=_KIT)]
OpenIt = Annotated[bool, typer.Option("--open", help="Open what was written.")]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to write.")]
_Command = Callable[..., None]


def with_options(*names: str, unlisted: tuple[str, ...] = ()) -> Callable[[_Command], _Command]:
    """Make flags of a command's parameters of the types Options and TableOptions.

    Of the first it takes those that are named, or all if none is. The `unlisted` are left out of the help.
    An OptionError is told as wrong usage.
    """

    def decorate(command: _Command) -> _Command:
        own = inspect.signature(command).parameters.values()
        groups = {each.name: each.annotation for each in own if each.annotation in (Options, TableOptions)}
        flags = {name: _flags_of(group, names if group is Options else ()) for name, group in groups.items()}

        def run(ctx: typer.Context, **given: Any) -> None:
            try:
                for name, group in groups.items():
                    typed = [(declared, given.pop(declared.name)) for declared in flags[name]]
                    values = {each.name: each.read(value) for each, value in typed if value is not None}
                    if group is Options:
                        values["named"] = tuple(each for each in values if _was_typed(ctx, each))
                    given[name] = group(**values)
                command(**given)
            except OptionError as error:
                raise typer.BadParameter(str(error)) from None

        parameters = [inspect.Parameter("ctx", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)]
        parameters += [each.replace(kind=each.KEYWORD_ONLY) for each in own if each.name not in groups]
        parameters += [_parameter(each, each.name in unlisted) for name in groups for each in flags[name]]
        run.__doc__ = command.__doc__
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return run

    return decorate


def _was_typed(ctx: typer.Context, name: str) -> bool:
    return getattr(ctx.get_parameter_source(name), "name", "") == "COMMANDLINE"


def _flags_of(group: type[Declared], names: tuple[str, ...]) -> list[Declaration]:
    return [each for each in group.declarations().values() if each.help and (not names or each.name in names)]


def _parameter(declared: Declaration, hidden: bool) -> inspect.Parameter:
    spelt = f"{declared.flag}/--no-{declared.flag[2:]}" if declared.default is True else declared.flag
    flag = typer.Option(
        spelt,
        metavar=declared.metavar or None,
        help=declared.help,
        hidden=hidden,
        rich_help_panel=declared.topic,
        autocompletion=_values_of(declared),
    )
    annotation = Annotated[declared.type.typed_as | None, flag]  # type: ignore[name-defined]
    return inspect.Parameter(
        declared.name, inspect.Parameter.KEYWORD_ONLY, default=declared.default or None, annotation=annotation
    )


def _values_of(declared: Declaration) -> Callable[..., list[str]] | None:
    if isinstance(type := declared.type, OneOf):
        return offering(lambda _: type.labels)
    if declared.name in ("parts", "only", "lang"):
        return _of_the_game(declared.name)
    return {"layout": offering(_layouts), "size": offering(lambda _: CARD_SIZES)}.get(declared.name)


def _of_the_game(option: str) -> Callable[..., list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from pnp.cli.tab_key import values_for

        # While a flag lacks its value, the argument is left unread.
        name, layout = ctx.params.get("name") or "".join(ctx.args[:1]), ctx.params.get("layout") or ""
        return offering(lambda kit: values_for(option, kit, name, layout))(ctx, incomplete)

    return complete


def _layouts(kit: Path | None) -> list[str]:
    from pnp.sources.layouts import layout_names

    return layout_names(open_kit(kit))
