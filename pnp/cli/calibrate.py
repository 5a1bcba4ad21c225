"""`pnp calibrate`"""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import flags
from pnp.cli.opening import open_written
from pnp.model.option_types import Offset
from pnp.model.options import Options
from pnp.pipeline.calibration import Drift, calibration_pdf, offset_in_words, readable_drift, save_drift, settings_file
from referee.base.files import write_files
from referee.base.help_pages import examples

EXAMPLES = examples(
    ("pnp calibrate --open", "The test sheet. It tells you how to read it."),
    ("pnp calibrate --offset 1.5,-2", "Remember the readings for every later print."),
)


@flags.with_options("paper", "flip")
def calibrate(
    options: Options,
    offset: Annotated[str | None, typer.Option(metavar="X,Y", help="The readings from the sheet, to remember.")] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Go back to no offset.")] = False,
    sideways: Annotated[
        bool, typer.Option("--sideways", help="For sheets that lie on their side, as with --bleed or on A3.")
    ] = False,
    out: flags.OutFolder = Path("output"),
    open_it: flags.OpenIt = False,
) -> None:
    """Print a test sheet, so that backs land behind their fronts."""
    if forget and offset is not None:
        raise typer.BadParameter("Give --offset or --forget, not both.")
    if open_it and (forget or offset is not None):
        raise typer.BadParameter("--open shows the test sheet, which is not written with --offset or --forget.")
    if forget:
        save_drift(Drift())
        typer.echo("Backs will no longer be moved.")
    elif offset is not None:
        shift, (old, lost) = Offset().read(offset, "--offset"), readable_drift()
        save_drift(Drift(old.upright, shift) if sideways else Drift(shift, old.sideways))
        backs = "the backs of sideways sheets" if sideways else "backs"
        typer.echo(f"Later builds will move {backs} {offset_in_words(shift)}.")
        typer.echo(f"That is saved in {settings_file()}.")
        if lost:
            typer.echo("That file was damaged, and is repaired.")
        if (other := "upright" if sideways else "sideways") in lost:
            again = f"pnp calibrate{' --sideways' * (not sideways)} --offset X,Y"
            typer.echo(f"The offset for {other} sheets could not be kept. If you had one, give it again: {again}")
    else:
        path = out / "calibrate.pdf"
        write_files({path: calibration_pdf(options, sideways)})
        typer.echo(f"Wrote {path}: 2 pages on 1 sheet. Print it two-sided at actual size, and follow its steps.")
        if open_it:
            open_written(path)
