"""A new kit that prints what a table printed."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pnp.model.options import Options, TableOptions
from pnp.parts.making import make_parts
from pnp.pipeline.drawing import start_drawing
from pnp.sources.layouts import LAYOUTS
from pnp.sources.new_kits.gathered_pictures import GatheredPictures
from pnp.sources.new_kits.kept_game import check_rows, kept_game
from pnp.sources.new_kits.starter import names_for, write_new_kit
from pnp.sources.source import Source, kit_for_table, read_table, table_source
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.picture_names import is_pdf_name
from referee.kit import Kit
from referee.kit.own_files import own_files
from referee.tables.write import table_bytes


@dataclass(frozen=True)
class TableKit:
    """`guide` says what each file or folder that its owner may want to change holds."""

    game: str
    summary: str
    faults: Sequence[Fault]
    guide: Mapping[Path, str]


def keep_table(folder: Path, table: Path, options: TableOptions, kit: Path | None = None) -> TableKit:
    """Write it into a new or empty folder, and name the game after that folder. Raises FaultError or OptionError."""
    game, _ = names_for(folder)
    if os.path.isdir(table) or is_pdf_name(table.name):  # noqa: PTH112 (Path's can raise)
        raise FaultError(_not_a_table(table))
    named = kit_for_table(table, kit)
    made = read_table(table, options, named)
    check_rows(made)
    source = table_source(made, table, options, named)
    pictures = GatheredPictures(source)
    kept = kept_game(made, game, pictures.names, options.font.name if options.font else "")
    files = {
        name: source.kit.read_bytes(name)
        for name in _design_files(source)
        if (source.kit.folder, name) not in pictures.originals
    }
    # A template's own picture, such as a logo, may lie beside the table too.
    for beside in source.picture_kits[1:]:
        read = (name for name, is_own in beside.reads.items() if is_own)
        files |= {
            name: beside.read_bytes(name) for name in list(read) if (beside.folder, name) not in pictures.originals
        }
    files |= pictures.files
    if options.font:
        files[f"fonts/{options.font.name}"] = read_file(options.font, str(options.font))
    files[kept.settings_file] = kept.settings
    columns = ["game", *(column for column in kept.rows[0] if column != "id"), "id"]
    files["cards.csv"] = table_bytes(Path("cards.csv"), columns, ({**row, "game": game} for row in kept.rows))
    write_new_kit({folder / name: data for name, data in files.items()})
    guide = {
        "cards.csv": "the rows",
        kept.settings_file: "the title, the layout and the columns' labels",
        "art": "the pictures",
        f"{LAYOUTS}/{made.layout.name}": "your own layout",
    }
    there = {folder / name: holds for name, holds in guide.items() if (folder / name).exists()}
    return TableKit(game, made.summary, [*source.faults, *pictures.warnings], there)


def _not_a_table(path: Path) -> Fault:
    what, cells = "a folder", "the pictures' file names"
    if is_pdf_name(path.name):
        what, cells = "a PDF", f"{path.name}#1, {path.name}#2 and so on, if each page is one card"
    remedy = (
        f'To print it as it is, run: pnp build "{path}". To make a game of it, save a spreadsheet beside it with a '
        f"column Picture that holds {cells}. Then give that to --from, with --as pictures."
    )
    return Fault(Place(str(path)), f"This is {what}, and --from takes a spreadsheet.", remedy)


def _design_files(source: Source) -> Iterator[str]:
    """The user's own files that the layout is made of, and whatever else those read, such as a logo or a font."""
    top = source.kit.folder
    if not top or not (top / "templates").is_dir():
        return
    layout, common = source.game.folders
    yield from (f"{layout}/{name}" for name in own_files(top / layout))
    for name in own_files(top / common):
        # These may serve another language, or only the marks of a class set.
        if name.startswith("strings.") or Kit().find(f"{common}/{name}"):
            yield f"{common}/{name}"
    kit = Kit(top)
    # A fault in the drawing is for the new kit's build to tell.
    with suppress(FaultError):
        make_parts(start_drawing(source._replace(kit=kit), Options()), source.game.parts)
    yield from (name for name, is_own in kit.reads.items() if is_own)
