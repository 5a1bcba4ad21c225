"""`pnp new`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.sources.starter import start_game


def new(
    folder: Annotated[
        Path, typer.Argument(metavar="NAME", help="Your game's name, such as pond-quiz. It gets a folder of that name.")
    ],
) -> None:
    """Start a game of your own from a small one that works. Nothing is ever overwritten."""
    made = start_game(folder)
    typer.echo(f"Made {folder}: a small game about frogs, ready to print and to change.\n")
    guide = {
        made.cards: "cards, standees and tokens, a row each",
        made.board: "the board, a cell for each space",
        made.settings: "the title and the list of parts",
        made.rules: "the rulebook",
    }
    names = {str(path.relative_to(folder)): holds for path, holds in guide.items()}
    for name, holds in names.items():
        typer.echo(f"  {name:<{max(map(len, names))}}  {holds}")
    typer.echo("\nNext, type:\n")
    if folder.resolve() != Path.cwd().resolve():
        plain = all(char.isalnum() or char in "-_./\\:" for char in str(folder))
        typer.echo(f"  cd {folder}" if plain else f'  cd "{folder}"')
    typer.echo(f"  pnp build {made.game}")
