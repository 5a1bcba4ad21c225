"""`pnp build`"""

from pathlib import Path

import typer

from pnp.cli import flags
from pnp.model.options import Options, TableOptions
from pnp.pipeline.calibration import with_saved_drift
from pnp.pipeline.output_files import build_files
from pnp.sources.source import open_source
from referee.base.console import progress_bar, say_faults
from referee.base.help_pages import examples

EXAMPLES = examples(
    ("pnp build bacttle --pupils 28 --lean --open", "A game for a whole class, on little paper."),
    ("pnp build words.xlsx --as bingo --pupils 28", "Your own list as bingo, with a different grid for each pupil."),
    ("pnp build words.xlsx --backs fold --ink low", "For a printer that prints on one side only."),
    ("pnp build bacttle --kit mine --changed", "Only the cards that you have changed since the last build."),
    ("pnp build cards.pdf --pages 2-9 --grid 3x3", "Someone else's cards, laid out afresh for your paper."),
)


@flags.with_options()
def build(
    options: Options,
    table: TableOptions,
    name: flags.GameOrTable = "",
    out: flags.OutFolder = Path("output"),
    kit: flags.KitFolder = None,
    open_it: flags.OpenIt = False,
) -> None:
    """Make a PDF to print, from a game, a spreadsheet, a folder of pictures or a PDF of cards."""
    options, drift = with_saved_drift(options)
    source = open_source(name, kit, table, options)
    if source.summary:
        typer.echo(source.summary)
    with progress_bar() as progress:
        built = build_files(source, options, out, progress)
    if built.kit.summary:
        typer.echo(built.kit.summary)
    for remark in built.remarks:
        typer.echo(remark)
    if drift and built.pages > built.sheets:
        typer.echo(drift)
    say_faults(built.warnings)
    if built.untranslated:
        typer.echo(f"The untranslated texts are in {built.untranslated}.")
    for sentence in built.change_advice:
        typer.echo(sentence)
    if built.pdf is None:
        typer.echo("Nothing new to print since the last full build.")
    else:
        typer.echo(f"Wrote {built.pdf}: {built.advice}")
        if open_it:
            from pnp.cli.opening import open_written

            open_written(built.pdf)
