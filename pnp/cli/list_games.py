"""`pnp list`"""

import typer

from pnp.cli import flags
from pnp.sources.game_file import read_game
from referee.base.faults import Fault, FaultError
from referee.kit import open_kit


def list_games(kit: flags.KitFolder = None) -> None:
    """Show the games that can be printed, and their parts."""
    opened = open_kit(kit)
    faults: list[Fault] = []
    width = max(map(len, opened.games()), default=0) + 2
    for name in opened.games():
        try:
            game = read_game(opened, name)
        except FaultError as error:
            faults += error.faults
            continue
        settings = game.settings
        players = " to ".join(map(str, dict.fromkeys(settings["players"])))
        age, minutes = settings["age"], settings["minutes"]
        facts = filter(None, (f"{players} players", age and f"age {age}", minutes and f"{minutes} minutes"))
        typer.echo(f"{typer.style(name.ljust(width), bold=True)}{game.title} ({', '.join(facts)})")
        for line in filter(None, (settings["tagline"], f"Parts: {', '.join(part.name for part in game.parts)}")):
            typer.echo(" " * width + line)
    if faults:
        raise FaultError(*faults)
    typer.echo("\nPrint one with: pnp build NAME")
