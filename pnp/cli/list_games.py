"""`pnp list`"""

from typing import Annotated

import typer

from pnp.cli import flags
from pnp.sources.game_file import read_game
from pnp.sources.layouts import layout_names, layouts_here, read_layout
from referee.base.faults import Fault, FaultError
from referee.base.help_pages import examples
from referee.kit import Kit, open_kit

EXAMPLES = examples(
    ("pnp list", "The games."),
    ("pnp list --layouts", "What your own list can become."),
)


def list_games(
    kit: flags.KitFolder = None,
    layouts: Annotated[bool, typer.Option("--layouts", help="Show what a table can be made into instead.")] = False,
) -> None:
    """Show the games that can be printed, and their parts."""
    opened = open_kit(kit)
    if layouts:
        _list_layouts(opened if opened.folder else layouts_here() or opened)
        return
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


def _list_layouts(kit: Kit) -> None:
    names = layout_names(kit)
    for name in names:
        typer.echo(f"{typer.style(name.ljust(max(map(len, names)) + 2), bold=True)}{read_layout(kit, name).about}")
    typer.echo("\nPrint one with: pnp build TABLE --as NAME")
