"""The pictures of a table that is no kit's: those inside it, and those whose names look like words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse

from pnp.faces.pictures.files import PictureFiles
from pnp.model.options import TableOptions
from pnp.sources.columns.recognising import is_picture
from pnp.sources.columns.roles import is_bookkeeping, is_numbered_picture, is_usual_header, role_name, role_of
from pnp.text.emoji_cell import is_only_emoji
from referee.base.patterns import compile_late
from referee.kit import Kit
from referee.tables.grid import Grid, column_letters
from referee.tables.header import column_key
from referee.tables.table import Table

_ART, _OTHER = "art", "other"
_FILE_NAME = compile_late(r"[\w./\\-]+")


def with_picture_cells(grid: Grid, header_row: int, asked: Mapping[str, str]) -> Grid:
    """`asked` is the column that the user named for each role."""
    if not grid.objects:
        return grid
    from referee.tables.pictures.placing import place_pictures

    roles = {column_key(name): role for role, name in asked.items() if name}
    body = [cells for number, cells in grid.rows.items() if number > header_row]
    uses = []
    for index, header in enumerate(grid.rows.get(header_row, ())):
        names = (column_key(header), column_letters(index).lower(), str(index + 1))
        cells = [cell for row in body for cell in row[index : index + 1] if cell]
        uses.append(next((roles[name] for name in names if name in roles), "") or _usual_use(header, cells))
    return place_pictures(grid, header_row, uses)


def with_art_column(table: Table, options: TableOptions, kit: Kit) -> TableOptions:
    """Under a heading such as Picture, "tree frog" may describe one or name a file. It does if all such cells do."""
    if options.art_column is not None or not table.header_row:
        return options
    for key, header in table.headers.items():
        if role_name(header) == _ART and (cells := {row.plain[key] for row in table.rows} - {""}):
            is_words = _usual_use(header, list(cells)) != _ART and column_key(header) != _ART
            if is_words and all(
                map(PictureFiles([(kit, "")], options.pictures).has, filterfalse(is_only_emoji, cells))
            ):
                return replace(options, art_column=header)
            break
    return options


def has_card_picture(grid: Grid, number: int) -> bool:
    """Whether a row has a picture in line with those of the rows below it, as no header has."""
    if not (pictures := [each for each in grid.objects if each.picture]):
        return False
    from referee.tables.pictures.rows import rows_of

    rows = list(rows_of(grid, 0, pictures))
    own = {each.column for each, row in zip(pictures, rows, strict=True) if row == number}
    return any(row > number and each.column in own for each, row in zip(pictures, rows, strict=True))


def _usual_use(header: str, cells: Sequence[str]) -> str:
    if is_numbered_picture(header):
        return ""
    role, _ = role_of(header) or ("", 0)
    if role == _ART:
        # It may hold words about the pictures instead, and "Art" is German for kind.
        names_files = column_key(header) != _ART and any(map(_FILE_NAME.fullmatch, cells))
        return _ART if not cells or names_files or any(map(is_picture, cells)) else _OTHER
    return _OTHER if header and role != "back_art" and (is_usual_header(header) or is_bookkeeping(header)) else ""
