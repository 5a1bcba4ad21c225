"""The top of a table that is being imported, as the page shows it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from html import unescape
from itertools import islice

from pnp.model.sizes import CARD_SIZES
from pnp.sources.layouts import readable_layouts
from pnp.sources.new_kits.kept_game import is_about_rows
from pnp.sources.table_game import TableGame
from pnp.sources.titles import printable_title
from pnp.web.services.answers import Answer, fault_list
from pnp.web.services.import_choices import ImportChoices, ImportedTable
from pnp.web.services.imported_pictures import ImportedPictures
from pnp.web.services.page_words import ENCODING_LABELS, ROLE_LABELS, SEPARATOR_LABELS, page_words
from referee.base.faults import Fault, FaultError
from referee.base.picture_names import is_workbook_picture
from referee.kit import Kit
from referee.tables.decode import SAVE_AS_UTF8
from referee.tables.grid import Grid, column_letters
from referee.tables.spreadsheet import is_text
from referee.tables.table import Table

_SHOWN_ROWS = 40
_SHOWN_CHARACTERS = 200
_SPLITTING = "--separator"


def import_view(imported: ImportedTable, choices: ImportChoices, kit: Kit) -> Answer:
    """Whatever is wrong, as much is shown as could be read, so that it can be put right."""
    grid, made, faults, missing = Grid("", {}), None, list[Fault](), list[str]()
    with suppress(FaultError):
        grid = imported.cells(choices.options)
    try:
        made = imported.game(choices, kit)
        pictures = ImportedPictures(made, imported.pictures, imported.checked)
        faults, missing = [*made.faults, *pictures.warnings], pictures.missing(kit)
        can_make = all(fault.warning for fault in filter(is_about_rows, made.faults))
    except FaultError as error:
        faults, can_make = list(error.faults), False
    remarks = made.remarks if made else ()
    if choices.is_of_a_game:
        faults, remarks = list(map(without_splitting, faults)), tuple(r for r in remarks if _SPLITTING not in r)
    shown = made if made and made.roles else _with_any_layout(imported, choices, kit)
    table = shown.table if shown else None
    header_row = table.header_row if table else choices.options.header_row
    is_joined = table is not None and table.unused_lines is not None
    if table and table.unused_lines is not None:
        # The other lines are shown within their rows.
        grid = grid._replace(rows={number: [line] for number, line in sorted(table.unused_lines.items())})
    numbers = {row.number for row in table.rows} if table else set()
    columns = _columns(table, shown.roles) if table and shown else []
    if shown and table and shown.layout.sorts and len(numbers) < sum(not row.moved_from for row in table.rows):
        # A row holds several cards, so the file's own columns are shown, and none of them has one role.
        table, columns = None, _columns(imported.table(choices.options), {})
    return {
        "file": imported.file.file.name,
        "title": printable_title(imported.file.file.stem),
        "is_text": is_text(imported.file.data),
        "may_be_miscoded": is_text(imported.file.data) and not _is_unicode(imported.file.data),
        "sheet": grid.sheet or choices.options.sheet,
        "sheets": imported.sheets,
        "sizes": list(CARD_SIZES.items()),
        "role_labels": list(ROLE_LABELS.items()),
        "separator_labels": list(SEPARATOR_LABELS.items()),
        "encoding_labels": list(ENCODING_LABELS.items()),
        "may_have_header": not is_joined,
        # A reader that makes up the headings gives them row 1, which may be a card.
        "header_row": 0 if is_joined or header_row in numbers else header_row,
        "columns": columns,
        "inherited_roles": imported.roles_to_use(choices, kit) if choices.inherits_roles else {},
        "rows": _rows(grid, table, {card.row for card in shown.cards} if shown else set()),
        "more_rows": max(0, len(numbers.union(grid.rows)) - _SHOWN_ROWS),
        "cards": len(made.cards) if made else 0,
        "layout": made.layout.name if made else choices.options.layout,
        "layouts": [{"name": each.name, "about": each.about} for each in readable_layouts(kit)],
        "fitting": shown.fitting if shown else (),
        "remarks": list(filter(None, map(page_words, remarks))),
        "faults": fault_list(map(_with_alphabet_menu, faults), of_draft=False),
        "missing": missing,
        "can_make": can_make,
    }


def without_splitting(fault: Fault) -> Fault:
    """For a game's saved rows."""
    remedy = "To split the cards' lines, start a new game from your list."
    return replace(fault, remedy=remedy) if _SPLITTING in fault.remedy else fault


def _with_alphabet_menu(fault: Fault) -> Fault:
    """Only here can a doubt about the encoding be settled without saving the file again."""
    if not (fault.warning and fault.remedy == SAVE_AS_UTF8):
        return fault
    problem = re.sub(r'(?<=" \()[\w-]+', lambda name: ENCODING_LABELS.get(name[0], name[0]), fault.problem)
    return replace(fault, problem=problem, remedy="If the letters are wrong, change “Alphabet”.")


def _is_unicode(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _with_any_layout(imported: ImportedTable, choices: ImportChoices, kit: Kit) -> TableGame | None:
    """The columns must stay on the page when the chosen layout, or the chosen roles, make no cards."""
    options = replace(choices.options, layout="")
    for roles in (choices.roles, {}):
        with suppress(FaultError):
            return imported.game(ImportChoices(options, roles), kit)
    return None


def _columns(table: Table, roles: Mapping[str, str]) -> list[Answer]:
    return [
        {
            "key": key,
            "index": index,
            "name": table.headers[key] if table.header_row else f"column {column_letters(index)}",
            "role": roles.get(key, ""),
        }
        for key in table.columns
        for index in [table.indexes[key]]
    ]


def _rows(grid: Grid, table: Table | None, printed: set[int | None]) -> list[Answer]:
    """A row of the table shows as it was read, and any other as it stands in the file."""
    rows = {number: dict(enumerate(cells)) for number, cells in islice(grid.rows.items(), _SHOWN_ROWS)}
    if table and table.is_rearranged:
        rows |= {row.number: {} for row in table.rows[:_SHOWN_ROWS] if not row.moved_from}
        rows[table.header_row] = {table.indexes[key]: table.headers[key] for key in table.columns}
    for row in reversed(table.rows[:_SHOWN_ROWS]) if table else ():
        if table and not row.moved_from:
            rows.setdefault(row.number, {}).update({table.indexes[key]: row.plain[key] for key in table.columns})
    return [
        {"number": number, "is_card": number in printed, "cells": [_shown(cells.get(at, "")) for at in range(width)]}
        for number, cells in sorted(rows.items())[:_SHOWN_ROWS]
        for width in [max(cells, default=-1) + 1]
    ]


def _shown(cell: str) -> str:
    """Without the markup by which a reader joins lines, makes words bold and keeps signs as they were typed."""
    if is_workbook_picture(cell):
        return "(a picture)"
    text = re.sub("</?b>", "", cell).replace("<br>", "\n")
    return re.sub(r"&#\d\d\d?;", lambda sign: unescape(sign[0]), text)[:_SHOWN_CHARACTERS]
