"""`pnp customize`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import flags
from referee.base.help_pages import examples
from referee.kit.kit_files import KIT_NOTE

if TYPE_CHECKING:
    from pnp.sources.new_kits.customize import NewKit

EXAMPLES = examples(
    ("pnp customize bacttle mine --xlsx", "Its cards as a workbook, in a new folder called mine."),
    ("pnp customize bacttle mine --add-language fr", "All its words as a table, to translate."),
    ("pnp customize loop mine --name relay", "The templates of the layout loop, as a layout of your own."),
)


def customize(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="The game or layout to start from; see `pnp list`.", autocompletion=flags.GAME_NAMES
        ),
    ],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for your kit. It is made if need be.")],
    xlsx: Annotated[bool, typer.Option("--xlsx", help="Write an Excel workbook instead of a CSV file.")] = False,
    templates: Annotated[
        bool, typer.Option("--templates", help="Also copy the game's templates, pictures, rulebook and boards.")
    ] = False,
    kit: Annotated[Path | None, typer.Option(metavar="DIR", help="Start from this kit, not the shipped one.")] = None,
    name: Annotated[
        str | None, typer.Option(metavar="NEW", help="Make it a game of its own, with this name and the same referee.")
    ] = None,
    add_language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Write all its words to a table, to translate into fr, say.")
    ] = None,
) -> None:
    """Copy a game's cards and rules into spreadsheets of your own. Nothing is ever overwritten."""
    from pnp.sources.layouts import layout_names
    from pnp.sources.new_kits.customize import customize as write_kit
    from pnp.sources.new_kits.customize import game_in
    from pnp.sources.new_kits.layout_copy import copy_layout
    from referee.kit import Kit, open_kit

    language = None if add_language is None else _language_code(add_language)
    is_kit = folder.is_dir() and bool(Kit(folder).card_table())
    start = open_kit(kit)
    if is_kit and kit is None and not start.folder:
        start = open_kit(folder)
    quoted = f'"{folder}"' if " " in str(folder) else str(folder)
    if game.lower() in layout_names(start) and not game_in(start, game):
        if xlsx or language:
            raise typer.BadParameter(
                f"{game} is a layout, and has no cards to change or translate. "
                f"First make a game of your list: pnp new NAME --from YOUR-LIST --as {game}"
            )
        home = copy_layout(start, game.lower(), folder, name)
        typer.echo(f"Copied the layout's settings and templates to {home}.")
        typer.echo(f"When you have made your changes, run: pnp build YOUR-LIST --as {home.name} --kit {quoted}")
        return
    there = game_in(open_kit(folder), name or game) if language and is_kit and not templates else None
    if there is None:
        made = write_kit(start, game, folder, xlsx=xlsx, templates=templates, name=name)
        _tell_of_kit(made, folder)
        there = made.game
    if language:
        _add_language(folder, there, language, xlsx)
        typer.echo(f"Then run: pnp check {there} --kit {quoted}" + f" --lang {language}" * (language != "en"))
    else:
        if name:
            typer.echo(
                "The rulebook, the aids and the teacher's guide keep the old theme's words and science. "
                f"After renaming the cards, reword them with: pnp customize {there} {quoted} --add-language en"
            )
        typer.echo(f"When you have made your changes, run: pnp build {there} --kit {quoted}")
        typer.echo(f"To look for text that is hard to read as well, run: pnp check {there} --kit {quoted}")


def _language_code(typed: str) -> str:
    from pnp.model.option_types import OptionError
    from pnp.model.options import Options

    try:
        return Options(lang=typed).lang
    except OptionError:
        raise typer.BadParameter(
            f'Give a language\'s short code, such as fr or pt-br, not "{typed}".', param_hint="--add-language"
        ) from None


def _tell_of_kit(made: "NewKit", folder: Path) -> None:
    if made.table in made.written:
        rows = f"{made.designs} rows, one for each design" if made.designs else "no rows, since this game has no cards"
        typer.echo(f"Wrote {made.table}: {rows}.")
    for path, holds in made.told.items():
        typer.echo(f"Wrote {path}: {holds}.")
    if folder / KIT_NOTE in made.written:
        typer.echo(f"{folder / KIT_NOTE} says what you can change.")
    if copied := len(set(made.written) - {made.table, folder / KIT_NOTE, *made.told}):
        typer.echo(f"Copied {copied} of the game's files into the kit.")
    if made.kept:
        more = f" and {len(made.kept) - 3} more" if len(made.kept) > 3 else ""
        typer.echo(f"Already there, and left alone: {', '.join(map(str, made.kept[:3]))}{more}.")


def _add_language(folder: Path, game: str, language: str, xlsx: bool) -> None:
    from pnp.checks.language_table import add_language
    from pnp.model.languages import is_english
    from pnp.parts.strings_table import SAME
    from referee.base.prose import counted, some_of
    from referee.kit import open_kit

    table = add_language(open_kit(folder), game, language, xlsx)
    path = folder / table.path.relative_to(folder.resolve())
    typer.echo(f"Added {counted(table.added, 'row')} to {path}." if table.added else f"Nothing new for {path}.")
    if table.idle:
        typer.echo(f"Not printed at present, and left alone: row {some_of(map(str, table.idle), 40)}.")
    if is_english(language):
        typer.echo('Under "translation", type new words for any text that you want changed. Keep what is in {braces}.')
        typer.echo("The cards' own words are not in it: change those in the card table.")
    elif table.waiting:
        how = f'Fill in the column "translation", or write "{SAME}" there. Keep what is in {{braces}}.'
        typer.echo(f"{counted(table.waiting, 'text')} to translate. {how}")
    else:
        typer.echo("Every text has its translation.")
