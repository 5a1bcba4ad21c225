"""`pnp play`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer

from pnp.cli import flags
from pnp.cli.opening import open_address
from pnp.model.option_types import OptionError
from pnp.model.options import PDF_OPTIONS, Options, TableOptions
from pnp.sources.game_names import known_game
from pnp.web.start import LOOPBACK, PLAY_PORT, listen, own_folder
from referee.base.console import say_faults
from referee.base.faults import Fault, FaultError, Place
from referee.base.help_pages import examples
from referee.kit import Kit, open_kit
from referee.kit.passed_over import NOTHING_FOR_GAME, kit_warnings

EXAMPLES = examples(
    ("pnp play", "Choose on the page."),
    ("pnp play words.xlsx --as bingo --pupils 28", "Call the bingo that you printed with the same flags."),
)


@flags.with_options("pupils", "lang", unlisted=PDF_OPTIONS)
def play(
    options: Options,
    table: TableOptions,
    name: Annotated[
        str,
        typer.Argument(
            metavar="[GAME|TABLE]",
            help="A game, or a list to call. Default: choose on the page.",
            autocompletion=flags.GAMES_AND_FILES,
        ),
    ] = "",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Deal the same game each time, or call a print made with this seed.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=f"Default: {PLAY_PORT}, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    kit: flags.KitFolder = None,
) -> None:
    """Put the referee, the class's results or a caller on the classroom's screen."""
    options = options if seed is None else replace(options, seed=seed)
    opened, here = open_kit(kit), Path.cwd()
    folder = own_folder(opened, here)
    path = Path(name) if Path(name).suffix and name not in Kit(folder).games() else None
    if path and not path.is_file():
        raise FaultError(Fault(Place(name), "There is no such file.", "Check its name and its folder."))
    if not path and table != TableOptions():
        raise OptionError("Flags listed under 'For a table' need a table, such as: pnp play words.xlsx --as bingo")
    name = path.name if path else name and known_game(Kit(folder), name)
    query = f"?{urlencode({'list' if path else 'game': name})}" if name else ""
    with listen(port, PLAY_PORT) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/play{query}"
        print(address, flush=True)
        typer.echo(f"Games are saved in {here}. Leave this window open; Ctrl+C stops it.", err=True)
        say_faults(fault for fault in kit_warnings(opened, "" if path else name) if fault.code != NOTHING_FOR_GAME)
        from pnp.web.server import editor_server
        from pnp.web.services.play.call_sources import PlayFlags

        server = editor_server(listener, folder, here, PlayFlags(name, path and path.resolve(), table, options, seed))
        if not no_browser:
            open_address(address)
        server.serve_forever()
