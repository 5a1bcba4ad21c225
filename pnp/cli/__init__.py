"""The `pnp` command."""

import atexit
import gc
import os
import sys
from importlib import import_module

from referee.base.console import Command, new_app, run_app
from referee.base.help_pages import examples

# Each has a module in this package, which holds its function and its EXAMPLES.
_COMMANDS = {
    "Print": ("list", "build", "check", "calibrate"),
    "Work in your browser": ("edit", "play"),
    "Make a game your own": ("customize", "new", "balance"),
    "Pass it on": ("export", "portable"),
}
_MODULES = {"list": "list_games"}
_EXAMPLES = examples(
    ("pnp build bacttle --pupils 28 --lean --open", "A game for a class."),
    ("pnp build words.xlsx --as flashcards --open", "An activity from your own list."),
    ("pnp edit", "Either of those, in your browser."),
    ("pnp play", "A referee for the projector. For one in this window, type: referee score"),
)


def main() -> None:
    wanted = "".join(sys.argv[1:2])
    if wanted == "build":
        # A build makes millions of small objects and no garbage worth looking for, not even at its end.
        gc.disable()
        atexit.register(gc.freeze)
    app = new_app("pnp", "Turn a spreadsheet into a game to print. To begin, type: pnp build bacttle", _EXAMPLES)
    headings = {name: heading for heading, names in _COMMANDS.items() for name in names}
    # Only the command that is wanted is imported, so that it starts quickly.
    for name in [wanted] if wanted in headings else headings:
        module = import_module(f"pnp.cli.{(function := _MODULES.get(name, name))}")
        add = app.command(name, cls=Command, epilog=module.EXAMPLES, rich_help_panel=headings[name])
        add(getattr(module, function))
    run_app(app)


def main_as_process() -> None:
    """A build ends without Python's taking itself apart, which is as slow as drawing forty cards."""
    statuses: list[int] = []
    # Being the first, it runs after all that is to be done at exit. `run_app` has flushed the output.
    atexit.register(lambda: statuses and os._exit(statuses[0]))
    try:
        main()
    except SystemExit as ending:
        statuses += [ending.code] if sys.argv[1:2] == ["build"] and isinstance(ending.code, int) else []
        raise
