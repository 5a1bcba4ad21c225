"""`pnp new`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import flags
from pnp.model.option_types import OptionError
from pnp.model.options import PDF_OPTIONS, TableOptions
from pnp.sources.new_kits.starter import start_game
from referee.base.completion import offering
from referee.base.console import say_faults
from referee.base.faults import did_you_mean
from referee.base.help_pages import examples
from referee.base.prose import listed
from referee.games.family import FAMILIES

EXAMPLES = examples(
    ("pnp new pond", "A small game with cards, a board and a rulebook, to change."),
    ("pnp new pond-race --like race", "A race game that has a referee."),
    ("pnp new words --from words.xlsx --as quiz", "Your list as a game that you can go on editing."),
)


@flags.with_options(unlisted=PDF_OPTIONS)
def new(
    folder: Annotated[
        Path, typer.Argument(metavar="NAME", help="Your game's name, such as pond-quiz. It gets a folder of that name.")
    ],
    table: TableOptions,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="TABLE", help="A spreadsheet to make the game of.")
    ] = None,
    kit: Annotated[
        Path | None, typer.Option("--kit", metavar="DIR", help="With --from: a kit with a layout or pictures for it.")
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(
            "--like",
            metavar="|".join(FAMILIES),
            help="Start a board game that has a referee and bots.",
            autocompletion=offering(lambda _: FAMILIES),
        ),
    ] = None,
) -> None:
    """Start a game of your own, from a spreadsheet or from a small one that works. Nothing is ever overwritten."""
    if like is not None and source:
        raise OptionError("--like starts a board game, and --from makes cards of a table. Give only one of them.")
    if source:
        _from_table(folder, source, table, kit)
    elif kit or table != TableOptions():
        raise OptionError("Flags listed under 'For a table' need one. Add --from TABLE.")
    elif like is not None:
        _from_family(folder, like.strip().lower())
    else:
        _from_starter(folder)


def _from_table(folder: Path, source: Path, table: TableOptions, kit: Path | None) -> None:
    from pnp.pipeline.table_kit import keep_table

    made = keep_table(folder, source, table, kit)
    typer.echo(made.summary)
    say_faults(made.faults)
    typer.echo(f"Made {folder} from {source}. Edit the new files: that table is not read again.\n")
    _say_next(folder, made.game, made.guide)


def _from_starter(folder: Path) -> None:
    made = start_game(folder)
    typer.echo(f"Made {folder}: a small game about frogs, ready to print and to change.\n")
    guide = {
        made.cards: "cards, standees and tokens, a row each",
        made.board: "the board, a cell for each space",
        made.settings: "the title and the list of parts",
        made.rules: "the rulebook",
    }
    _say_next(folder, made.game, guide)


def _from_family(folder: Path, family: str) -> None:
    if family not in FAMILIES:
        raise OptionError(
            f'--like cannot be "{family}". {did_you_mean(family, FAMILIES)}Choose {listed(FAMILIES, "or")}.'
        )
    made = start_game(folder, family)
    typer.echo(f"Made {folder}: a {family} game about frogs, with a referee, ready to print and to change.\n")
    guide = {
        made.board: "the board, a cell for each space",
        made.settings: "the title, the rules' settings and the list of parts",
        made.cards: "the pieces and any cards, a row each",
        made.rules: "the rulebook",
    }
    _say_next(folder, made.game, guide)
    typer.echo(f"\nTo let bots try it: pnp balance {made.game}\nTo keep score at a table: referee score {made.game}")


def _say_next(folder: Path, game: str, guide: Mapping[Path, str]) -> None:
    names = {str(path.relative_to(folder)): holds for path, holds in guide.items()}
    for name, holds in names.items():
        typer.echo(f"  {name:<{max(map(len, names))}}  {holds}")
    typer.echo("\nNext, type:\n")
    if folder.resolve() != Path.cwd().resolve():
        plain = all(char.isalnum() or char in "-_./\\:" for char in str(folder))
        typer.echo(f"  cd {folder}" if plain else f'  cd "{folder}"')
    typer.echo(f"  pnp build {game}")
