"""`pnp portable`"""

from pathlib import Path

import typer

from pnp.cli import flags
from referee.base.files import write_files
from referee.base.help_pages import examples

EXAMPLES = examples(
    ("pnp portable", "The toolkit and its games."),
    ("pnp portable --kit our-games", "With your own games in it too."),
)


def portable(kit: flags.KitFolder = None, out: flags.OutFolder = Path("output")) -> None:
    """Put the whole toolkit into one file that opens in a browser, with nothing to install."""
    from pnp.portable.html_file import FILE_NAME, portable_html

    html = portable_html({}, lambda stage: typer.echo(stage, err=True))
    write_files({out / FILE_NAME: html})
    typer.echo(f"Wrote {out / FILE_NAME}: {len(html) / 1e6:.1f} MB.")
