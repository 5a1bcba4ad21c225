"""`pnp balance`"""

from pathlib import Path
from typing import Annotated

import typer

from pnp.balance.page import balance_face, balance_pdf
from pnp.balance.sentences import verdict
from pnp.balance.trial import FEWEST_GAMES, run_trial
from pnp.cli import flags
from pnp.cli.opening import open_written
from pnp.model.options import Options
from pnp.pipeline.causes import naming_causes
from pnp.pipeline.kit_account import kit_account
from pnp.sources.source import open_game
from referee.base import limits
from referee.base.console import progress_bar, say_faults
from referee.base.files import write_files
from referee.base.help_pages import examples
from referee.kit import open_kit
from referee.simulate.run import PlanError

_GAMES_HELP = "How many games. Default: 1,000, or 100 with tiles or standees; of your own game, up to 4,000."

EXAMPLES = examples(
    ("pnp balance bacttle --kit mine --open", "Your version, beside the one that comes with the toolkit."),
)


@flags.with_options("paper")
def balance(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="A game that has a referee; see `pnp list`.", autocompletion=flags.GAME_NAMES
        ),
    ],
    options: Options,
    kit: flags.KitFolder = None,
    out: flags.OutFolder = Path("output"),
    games: Annotated[
        int | None, typer.Option(metavar="N", min=FEWEST_GAMES, max=limits.SIMULATED_GAMES, help=_GAMES_HELP)
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many players. Default: the usual.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 1,
    open_it: flags.OpenIt = False,
) -> None:
    """Let bots play a game, and chart how long it lasts, who wins, and what your changes did."""
    source = open_game(open_kit(kit), game)
    try:
        with progress_bar() as progress, naming_causes(source):
            trial = run_trial(source, games, players, seed, progress)
    except PlanError as error:
        raise typer.BadParameter(str(error)) from None
    page = balance_pdf(source, balance_face(source, trial), options.paper_size)
    account = kit_account(source, options)
    if account.summary:
        typer.echo(account.summary)
    say_faults([*source.faults, *account.warnings])
    told = verdict(trial)
    typer.echo(f"{source.game.title}: {told.played}")
    typer.echo("\n".join([*(f"  {fact}" for fact in told.facts), told.headline, *(f"  {c}" for c in told.changes)]))
    path = out / f"{source.game.name}-balance.pdf"
    write_files({path: page})
    typer.echo(f"Wrote {path}: the charts, on one page.")
    if open_it:
        open_written(path)
