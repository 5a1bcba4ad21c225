"""`pnp build`"""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import flags
from pnp.cli.source_flags import Opener, takes_source
from pnp.model.options import Options
from pnp.pipeline.calibration import Drift, saved_drift
from pnp.pipeline.output_files import Built, build_files
from referee.base.console import progress_bar, say_faults
from referee.base.prose import counted


@takes_source
def build(
    open_source: Opener,
    out: flags.OutFolder = Path("output"),
    paper: flags.Paper = "a4",
    backs: Annotated[
        str,
        typer.Option(
            metavar="HOW", help="duplex; manual (you turn the stack); fold (beside the front, to glue); or none."
        ),
    ] = "duplex",
    flip: flags.FlipEdge = "long",
    offset: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Move backs right and down, in mm. Default: as calibrated.")
    ] = None,
    bleed: Annotated[float, typer.Option(metavar="MM", help="Room round each card, for a guillotine.")] = 0,
    ink: flags.InkMode = "colour",
    sets: Annotated[int, typer.Option(metavar="N", help="How many sets, each marked and with a box.")] = 1,
    pupils: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Work out the sets from the size of the class.")
    ] = None,
    for_set: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="One set with this number's mark, to replace its cards.")
    ] = None,
    lang: flags.Language = "en",
    part: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this part; may be repeated.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="ID,ID", help="Only these cards or pieces.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what differs from the last full build.")] = False,
) -> None:
    """Write a game, or any spreadsheet, as a PDF to print."""
    drift = saved_drift() if offset is None and backs.lower() in ("duplex", "manual") else Drift()
    with flags.usage_errors():
        options = Options(
            **flags.choices(paper=paper, backs=backs, flip=flip, ink=ink, lang=lang),
            offset=drift.upright if offset is None else flags.read_offset(offset),
            sideways_offset=drift.sideways if offset is None else None,
            bleed=bleed,
            sets=sets,
            pupils=pupils or 0,
            for_set=for_set or 0,
            parts=_names(part),
            only=_names(only),
            changed=changed,
        )
    source = open_source()
    if source.summary:
        typer.echo(source.summary)
    with progress_bar() as progress:
        built = build_files(source, options, out, progress)
    if drift != Drift() and built.pages > built.sheets:
        sideways = f"; on sideways sheets, {flags.offset_in_words(drift.sideways)}" if any(drift.sideways) else ""
        typer.echo(f"Backs are moved as `pnp calibrate` was told: {flags.offset_in_words(drift.upright)}{sideways}.")
    _report(built, options)


def _names(given: list[str] | None) -> tuple[str, ...]:
    return tuple(name.strip() for names in given or () for name in names.split(",") if name.strip())


def _report(built: Built, options: Options) -> None:
    say_faults(built.warnings)
    if built.untranslated:
        typer.echo(f"The untranslated texts are in {built.untranslated}.")
    if built.to_remove:
        typer.echo(f"Take these out of each set: {', '.join(built.to_remove)}.")
    if built.pdf is None:
        typer.echo("Nothing new to print since the last full build.")
        return
    how = "one-sided"
    if built.pages > built.sheets:
        turned = built.pages - built.sheets
        by_hand = f"one-sided, the last {turned} on the backs of the {turned} before them"
        how = f"two-sided, flip on the {options.flip} edge" if options.backs == "duplex" else by_hand
    paper = f"{counted(built.sheets, 'sheet')} of {options.paper.capitalize()}"
    typer.echo(f"Wrote {built.pdf}: {counted(built.pages, 'page')} on {paper}. Print at actual size, {how}.")
