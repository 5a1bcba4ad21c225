"""A table that is no kit's, read as one deck."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from pnp.sources.columns import choose_columns, is_number, is_picture
from pnp.sources.roles import ROLES, role_of
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.prose import listed
from referee.kit import Card
from referee.kit.card import Ids, id_from, quantity_fault, read_quantity
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, column_key, count_known, find_header
from referee.tables.spreadsheet import read_grid
from referee.tables.table import Row, Table, table_from

_ROLE_WORDS = {"qty": "quantity", "art": "picture"}
_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "totale", "totaal", "suma", "razem", "итого", "всего")


@dataclass(frozen=True, slots=True)
class Reading:
    """`columns` maps a role to a header, a column's letter, or "" for none. `header=False` says that there is none."""

    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None
    header: bool = True


@dataclass(frozen=True, slots=True)
class PlainTable:
    """`taken` maps each role to its header. `faults` holds errors and warnings; a faulty card is still in `cards`."""

    cards: tuple[Card, ...]
    taken: Mapping[str, str]
    left_out: tuple[str, ...]
    faults: tuple[Fault, ...]
    remarks: tuple[str, ...] = ()

    def summary(self) -> str:
        """Which columns were taken for what, and which were left out."""
        uses = [f'"{header}" as the {_ROLE_WORDS.get(role, role)}' for role, header in self.taken.items()]
        sentences = [f"Took {listed(uses)}."]
        if self.left_out:
            sentences.append(f"Left out {listed([f'{chr(34)}{header}{chr(34)}' for header in self.left_out])}.")
        return " ".join((*sentences, *self.remarks))


def read_plain_table(path: Path, options: Reading | None = None) -> PlainTable:
    """Raises FaultError only when no card can be read at all."""
    options = options or Reading()
    asked = {column_key(name) for name in options.columns.values() if len(name) > 2}

    def is_known(header: str) -> bool:
        return options.header and (role_of(header) is not None or column_key(header) in asked)

    grid = read_grid(read_file(path, str(path)), path.name, is_known, options.sheet or "", options.encoding or "")
    table = table_from(grid, _header_row(grid, is_known) if options.header and grid.rows else 0)
    if not table.rows:
        remedy = "Write headers such as name and text in the first row, and one card in each row below."
        remedy += " If the only row is a card, add --no-header." if grid.rows else ""
        raise FaultError(*table.faults, Fault(Place(path.name), "This table has no cards.", remedy))
    keys, guessed = choose_columns(table, options.columns)
    if not keys.keys() & {"name", "text", "art"}:
        remedy = f"Name one with --name-column or --text-column. The columns are: {', '.join(table.headers.values())}."
        raise FaultError(Fault(Place(path.name), "No column looks like the cards' names or text.", remedy))

    taken = {role: table.headers[key] for role, key in keys.items()}
    unused = [key for key in table.columns if key not in keys.values()]
    slots = {column_key(slot) for row in table.rows for key in keys.values() for slot in _slots(row.cells[key])}
    unused = [key for key in unused if key not in slots]
    left_out = tuple(table.headers[key] for key in unused if any(row.cells[key] for row in table.rows))
    cards, faults = _cards(table, keys, path.stem)
    # A repeated header matters only if it leaves open which column to print.
    open_choices = {header for role, header in taken.items() if role not in options.columns}
    about_table = [fault for fault in table.faults if not fault.place.column or fault.place.column in open_choices]
    remarks = tuple(_remarks(grid, table, keys, guessed, options))
    return PlainTable(cards, taken, left_out, (*about_table, *faults), remarks)


def _header_row(grid: Grid, is_known: IsKnown) -> int:
    """The header's row, or 0 if the row that stands in its place is plainly a card like those below it."""
    number = find_header(grid.rows, is_known)
    cells = grid.rows[number]
    known = count_known(cells, is_known)
    below = [row for other, row in islice(grid.rows.items(), 50) if other > number]
    numbers = [index for index, cell in enumerate(cells) if is_number(cell)]
    like_a_card = (
        any(all(is_number(cell) for row in below for cell in row[index : index + 1] if cell) for index in numbers)
        or any(map(is_picture, cells))
        or any(len(cell.split()) > 6 or (len(cell.split()) > 2 and cell.endswith((".", "!"))) for cell in cells)
    )
    return 0 if like_a_card and 2 * known < min(sum(map(bool, cells)), 4) else number


def _cards(table: Table, keys: Mapping[str, str], deck: str) -> tuple[tuple[Card, ...], list[Fault]]:
    headers = {**table.headers, **{role: table.headers[key] for role, key in keys.items()}}
    printed = {table.headers[key] for key in keys.values()}
    # "Title_fr" translates whichever column is headed "Title".
    renamed = {f"{role}_{key[-2:]}": key for role in keys for key in table.columns if key[:-2] == f"{keys[role]}_"}
    headers |= {name: table.headers[key] for name, key in renamed.items()}
    blank = dict.fromkeys(ROLES, "")
    ids = Ids(set())
    cards: list[Card] = []
    faults: list[Fault] = []
    for row in table.rows:
        cell = blank | {role: row.cells[key] for role, key in keys.items()}
        if problem := _why_no_card(cell, row, table, cards):
            faults.append(Fault(Place(table.file, row.number), problem, "Give it a name, or delete it.", warning=True))
            faults += [fault for fault in row.faults if not fault.place.column]
            continue
        cell["id"] = ids.make(cell["id"] or cell["name"], row.number)
        qty = read_quantity(cell["qty"])
        # A column that was passed over stays within reach of {braces}, unless a role has taken its name.
        cells = {**row.cells, **{name: row.cells[key] for name, key in renamed.items()}, **cell}
        card = Card(
            deck, cell["id"], 1 if qty is None else qty, cell["name"], cell["kind"].lower(), value=cell["value"],
            cells=cells, file=table.file, row=row.number, headers=headers,
        )  # fmt: skip
        cards.append(card)
        for fault in row.faults:
            column = fault.place.column
            if not column or column in printed or "quotation" in fault.problem or _is_quoted(column, cell):
                faults.append(replace(fault, place=replace(card.place(), column=column)))
        if qty is None:
            fault = quantity_fault(card.place("qty"), cell["qty"])
            if not any(is_number(other.cells[keys["qty"]]) for other in table.rows[:20]):
                fault = replace(fault, remedy=f'{fault.remedy} If this column is no quantity, add --qty-column "".')
            faults.append(fault)
    return tuple(cards), faults


def _slots(text: str) -> list[str]:
    return re.findall(r"\{([^{}]{1,40})\}", text) if "{" in text else []


def _is_quoted(header: str, cell: Mapping[str, str]) -> bool:
    return any(column_key(slot) == column_key(header) for text in cell.values() for slot in _slots(text))


def _why_no_card(cell: Mapping[str, str], row: Row, table: Table, cards: list[Card]) -> str:
    if not (cell["name"] or cell["text"] or cell["art"] or cell["fact"] or cell["value"] or cell["kind"]):
        return "This row has nothing to print, so it is left out."
    named_total = row is table.rows[-1] and not cell["text"] and id_from(cell["name"]) in _TOTALS
    if named_total and cell["qty"] == str(sum(card.qty for card in cards)):
        return "This row looks like the table's total, so it is left out."
    return ""


def _remarks(grid: Grid, table: Table, keys: Mapping[str, str], guessed: list[str], options: Reading) -> Iterator[str]:
    if grid.other_sheets:
        yield f'Read the sheet "{grid.sheet}", not {listed(list(grid.other_sheets))}; --sheet chooses another.'
    if options.header and not table.header_row:
        yield "The first row looks like a card, so the columns go by their letters."
    elif options.header and not any(map(role_of, table.headers.values())) and not options.columns:
        yield f"Row {table.header_row} was taken as the header; if it is a card, add --no-header."
    if guessed:
        flags = listed([f"--{role}-column" for role in guessed])
        yield f"The {listed([_ROLE_WORDS.get(role, role) for role in guessed])} went by the cells' look; see {flags}."
    if "qty" not in keys and "qty" not in options.columns:
        first = table.rows[0].cells
        if any(first[key].isdecimal() for key in table.columns if key not in keys.values()):
            yield "Each card prints once; if a column counts the copies, name it with --qty-column."
