"""`pnp portable`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli import flags
from referee.base.console import say_faults
from referee.base.faults import Fault, Place
from referee.base.files import write_files
from referee.base.help_pages import examples
from referee.base.prose import counted, listed
from referee.kit import open_kit

EXAMPLES = examples(
    ("pnp portable", "The toolkit and its games."),
    ("pnp portable --kit our-games", "With your own games in it too."),
)
_KIT_HELP = "A kit to put in it: a folder or a zip. Default: none."
_MOST_NAMED = 20


def portable(
    kit: Annotated[Path | None, typer.Option("--kit", metavar="DIR", help=_KIT_HELP)] = None,
    out: flags.OutFolder = Path("output"),
    open_it: flags.OpenIt = False,
) -> None:
    """Put the whole toolkit into one file that opens in a browser, with nothing to install."""
    from pnp.cli.opening import open_written
    from pnp.portable.carried_kit import CarriedKit, carried_kit
    from pnp.portable.html_file import FILE_NAME, MOST_BYTES, portable_html

    # The file is for handing round, so a kit goes in only when it is named.
    carried, path = carried_kit(open_kit(kit)) if kit else CarriedKit(), out / FILE_NAME
    html = portable_html(carried.files, lambda stage: typer.echo(stage, err=True))
    write_files({path: html})
    if carried.files:
        tops = {name.partition("/")[0] for name in carried.files}
        typer.echo(f"It carries {counted(len(carried.files), 'file')} of {kit}: {_named(sorted(tops))}.")
    elif kit:
        typer.echo(f"It carries only the shipped games: {kit} has nothing of your own.")
    elif (here := open_kit()).folder and carried_kit(here).files:
        typer.echo("It does not carry the kit in this folder. For that, add: --kit .")
    if carried.left_out:
        typer.echo(f"Left out, as records, history or no part of a kit: {_named(list(carried.left_out))}.")
    if kit and carried.files:
        say_faults(_unprintable(kit))
    if len(html) > MOST_BYTES:
        problem = f"With this kit it is larger than {MOST_BYTES // 10**6} MB, and slower to open."
        remedy = "Make the kit's pictures smaller, or hand the kit round as a zip beside a file without it."
        say_faults([Fault(Place(str(path)), problem, remedy, warning=True)])
    typer.echo(f"Wrote {path}: {len(html) / 1e6:.1f} MB. It opens by double click, and needs no internet.")
    if open_it:
        open_written(path)


def _unprintable(kit: Path) -> Iterator[Fault]:
    """Such a game is carried all the same, since it can be mended in the file."""
    from pnp.portable.lacking_fonts import lacking_fonts

    for game in pnp.games(kit):
        yield from lacking_fonts(kit, game)
        if fault := next((each for each in pnp.check(game, kit=kit) if not each.warning), None):
            problem = f"{game} will not print as it is. {fault.problem}"
            yield Fault(fault.place, problem, f"Mend it before you hand the file round. {fault.remedy}", warning=True)


def _named(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return listed(names[:_MOST_NAMED] + more, "and")
