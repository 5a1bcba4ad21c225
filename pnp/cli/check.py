"""`pnp check`"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from pnp.checks import findings_and_account
from pnp.cli import flags
from pnp.model.options import Options, TableOptions
from pnp.pipeline.kit_account import KitAccount
from pnp.sources.source import open_source
from referee.base.console import progress_bar, say_faults
from referee.base.faults import FaultError
from referee.base.help_pages import examples
from referee.base.prose import counted
from referee.base.unpacked import placed_in_zip

EXAMPLES = examples(
    ("pnp check words.xlsx", "Every fault in your list, with its row and remedy."),
    ("pnp check bacttle --kit mine", "The same for a game that you have changed."),
)


@flags.with_options("paper", "ink", "lang", "backs", "pupils", "group", "lean", "large", "seed", "whole")
def check(
    name: flags.GameOrTable,
    options: Options,
    table: TableOptions,
    as_json: Annotated[bool, typer.Option("--json", help="Write the findings as JSON.")] = False,
    kit: flags.KitFolder = None,
) -> None:
    """Find what would print badly or break the game."""
    summary, account = "", KitAccount()
    try:
        source = open_source(name, kit, table, options)
        summary = source.summary
        with progress_bar() as progress:
            found, account = findings_and_account(source, options, progress)
    except FaultError as error:
        found = list(error.faults)
    found = list(map(placed_in_zip, found))
    errors = sum(not fault.warning for fault in found)
    if as_json:
        listed = [
            {"level": "warning" if f.warning else "error", **asdict(f.place), "problem": f.problem, "remedy": f.remedy}
            for f in found
        ]
        files = account.folder and {"folder": str(account.folder), "used": account.used, "unused": account.unused}
        typer.echo(json.dumps({"ok": not errors, "columns": summary, "findings": listed, "kit": files}, indent=2))
    else:
        for line in filter(None, (summary, account.summary)):
            typer.echo(line)
        say_faults(found, to_stderr=False)
        verdict = f"{counted(errors, 'fault')}, {counted(len(found) - errors, 'warning')}."
        typer.echo(verdict if found else "Nothing to mend: it is ready to print.")
    raise typer.Exit(1 if errors else 0)
