"""`pnp edit`"""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from pnp.cli import flags
from pnp.cli.opening import open_address
from pnp.sources.game_names import known_game
from pnp.web.start import LOOPBACK, USUAL_PORT, kit_to_edit, listen, own_folder
from referee.base.console import say_faults
from referee.base.faults import Fault, FaultError, Place
from referee.base.help_pages import examples
from referee.kit import Kit
from referee.kit.passed_over import NOTHING_FOR_GAME, kit_warnings

EXAMPLES = examples(
    ("pnp edit", "Choose a game, or start from a spreadsheet."),
    ("pnp edit bacttle --kit mine", "Go straight to a game in your kit."),
)


def edit(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[GAME]", help="Default: choose one on the page.", autocompletion=flags.GAME_NAMES),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=f"Default: {USUAL_PORT}, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    kit: flags.KitFolder = None,
) -> None:
    """Do it all in your browser: bring a list or pick a game, change its cards, and print."""
    opened = kit_to_edit(kit)
    folder = own_folder(opened, Path.cwd())
    if opened.folder and opened.folder != folder:
        opened = Kit(folder) if folder.is_dir() else Kit()
    game = _known(Kit(folder), game) if game else ""
    query = f"?game={quote(game)}" if game else ""
    with listen(port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/{query}"
        print(address, flush=True)
        where = f"Editing the kit in {folder}" if folder.is_dir() else f"Your first save will make a kit in {folder}"
        where += f", unpacked from {kit}, which stays as it is" * bool(kit and kit.is_file())
        typer.echo(f"{where}. Leave this window open; Ctrl+C stops the editor.", err=True)
        # The rest needs the game to be drawn, and the page tells it.
        say_faults(fault for fault in kit_warnings(opened, game) if fault.code != NOTHING_FOR_GAME)
        # It takes a moment to load, and a browser that calls meanwhile just waits.
        from pnp.web.server import editor_server

        server = editor_server(listener, folder, Path.cwd())
        if not no_browser:
            open_address(address)
        server.serve_forever()


def _known(kit: Kit, name: str) -> str:
    if Path(name).suffix and name not in kit.games():
        remedy = 'For a spreadsheet, run `pnp edit` and choose "Start from a spreadsheet".'
        raise FaultError(Fault(Place(), f'There is no game called "{name}".', remedy))
    return known_game(kit, name)
