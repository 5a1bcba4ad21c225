"""`pnp export`"""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import flags
from pnp.cli.opening import open_written
from pnp.exports import TARGETS, export_files
from pnp.model.options import Options, TableOptions
from pnp.pipeline.causes import naming_causes
from pnp.pipeline.kit_account import kit_account
from pnp.sources.source import open_source
from referee.base.completion import offering
from referee.base.console import progress_bar, say_faults
from referee.base.help_pages import examples
from referee.base.prose import counted

_TO_HELP = "png; tts (Tabletop Simulator); gamecrafter; or mpc."

EXAMPLES = examples(
    ("pnp export bacttle --to png", "A picture of each card."),
    ("pnp export words.xlsx --to tts", "Your deck, for Tabletop Simulator."),
)


@flags.with_options("lang", "seed", "whole")
def export(
    name: flags.GameOrTable,
    options: Options,
    table: TableOptions,
    to: Annotated[str, typer.Option(metavar="WHAT", help=_TO_HELP, autocompletion=offering(lambda _: TARGETS))],
    out: flags.OutFolder = Path("output"),
    kit: flags.KitFolder = None,
    open_it: flags.OpenIt = False,
) -> None:
    """Write pictures for a virtual table or a printing service."""
    if to.lower() not in TARGETS:
        raise typer.BadParameter(f"--to is one of {', '.join(TARGETS)}, not {to}.")
    source = open_source(name, kit, table, options)
    if source.summary:
        typer.echo(source.summary)
    with progress_bar() as progress, naming_causes(source):
        exported = export_files(source, to.lower(), out, options, progress)
    account = kit_account(source, options, cards_drawn=True)
    if account.summary:
        typer.echo(account.summary)
    say_faults([*exported.warnings, *account.warnings])
    if exported.left_out:
        typer.echo(f"--to {to} cannot take these parts: {', '.join(exported.left_out)}. Use --to png for them.")
    typer.echo(f"Wrote {counted(exported.designs, 'design')} to {exported.folder}.")
    if open_it:
        open_written(exported.folder)
