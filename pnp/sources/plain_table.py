"""A table that is no kit's, read as one deck."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pnp.model.languages import translation_of
from pnp.model.options import TableOptions
from pnp.parts.card_fields import SLOT
from pnp.sources.columns import choose_columns, is_number
from pnp.sources.roles import ROLES
from pnp.sources.table_reading import find_table
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import listed
from referee.kit import Card
from referee.kit.card import COLUMNS, Ids, id_from, quantity_fault, read_quantity
from referee.kit.card_table import phrase_key
from referee.tables.delimited import UNCLOSED_QUOTE
from referee.tables.header import column_key
from referee.tables.table import Row, Table

_ROLE_WORDS = {"qty": "quantity", "art": "picture"}
_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "totale", "totaal", "suma", "razem", "итого", "всего")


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


def read_plain_table(data: bytes, file: str, options: TableOptions, deck: str = "") -> PlainTable:
    """Raises FaultError only when no card can be read at all."""
    found = find_table(data, file, options)
    table = found.table
    keys, guessed = choose_columns(table, options.columns)
    if not keys.keys() & {"name", "text", "art"}:
        remedy = f"Name one with --name-column or --text-column. The columns are: {', '.join(table.headers.values())}."
        raise FaultError(Fault(Place(file), "No column looks like the cards' names or text.", remedy))

    taken = {role: table.headers[key] for role, key in keys.items()}
    unused = [key for key in table.columns if key not in keys.values()]
    slots = {column_key(slot) for row in table.rows for key in keys.values() for slot in _slots(row.cells[key])}
    unused = [key for key in unused if key not in slots]
    left_out = tuple(table.headers[key] for key in unused if any(row.cells[key] for row in table.rows))
    cards, faults = _cards(table, keys, deck)
    # A repeated header matters only if it leaves open which column to print.
    open_choices = {header for role, header in taken.items() if role not in options.columns}
    about_table = [fault for fault in table.faults if not fault.place.column or fault.place.column in open_choices]
    remarks = (*found.remarks, *_remarks(table, keys, guessed, options))
    return PlainTable(cards, taken, left_out, (*about_table, *faults), remarks)


def _kit_columns(table: Table, keys: Mapping[str, str]) -> dict[str, str]:
    """The table's column for each column of a kit's card table."""
    columns = dict(keys)
    for key in (key for key in table.columns if key not in keys.values()):
        # "Title_fr" translates whichever column is headed "Title".
        translated = (f"{role}{key.removeprefix(own)}" for role, own in keys.items() if translation_of(key, own))
        name = next(translated, key)
        # A column that was passed over is kept, under a name in which a kit reads no meaning.
        while name in COLUMNS or name in columns or (name != key and name in table.columns):
            name = f"old_{name}"
        columns[name] = key
    return columns


def _cards(table: Table, keys: Mapping[str, str], deck: str) -> tuple[tuple[Card, ...], list[Fault]]:
    columns = _kit_columns(table, keys)
    headers = {name: table.headers[key] for name, key in columns.items()}
    renamed = {key: name for name, key in columns.items() if key != name and key not in keys}
    printed = {table.headers[key] for key in keys.values()}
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
        cells = {name: row.cells[key] for name, key in columns.items()} | cell
        if "{" in "".join(cells.values()):
            cells = {name: _with_slots_renamed(text, renamed) for name, text in cells.items()}
        card = Card(
            deck, cell["id"], 1 if qty is None else qty, cell["name"], phrase_key(cell["kind"]), value=cell["value"],
            cells=cells, file=table.file, row=row.number, headers=headers,
        )  # fmt: skip
        cards.append(card)
        for fault in row.faults:
            column = fault.place.column
            if not column or column in printed or fault.code == UNCLOSED_QUOTE or _is_quoted(column, cell):
                faults.append(replace(fault, place=replace(card.place(), column=column)))
        if qty is None:
            fault = quantity_fault(card.place("qty"), cell["qty"])
            if not any(is_number(other.cells[keys["qty"]]) for other in table.rows[:20]):
                fault = replace(fault, remedy=f'{fault.remedy} If this column is no quantity, add --qty-column "".')
            faults.append(fault)
    return tuple(cards), faults


def _slots(text: str) -> list[str]:
    return SLOT.findall(text) if "{" in text else []


def _with_slots_renamed(text: str, renamed: Mapping[str, str]) -> str:
    return SLOT.sub(lambda slot: f"{{{renamed.get(column_key(slot[1]), slot[1])}}}", text)


def _is_quoted(header: str, cell: Mapping[str, str]) -> bool:
    return any(column_key(slot) == column_key(header) for text in cell.values() for slot in _slots(text))


def _why_no_card(cell: Mapping[str, str], row: Row, table: Table, cards: list[Card]) -> str:
    if not (cell["name"] or cell["text"] or cell["art"] or cell["fact"] or cell["value"] or cell["kind"]):
        return "This row has nothing to print, so it is left out."
    named_total = row is table.rows[-1] and not cell["text"] and id_from(cell["name"]) in _TOTALS
    if named_total and cell["qty"] == str(sum(card.qty for card in cards)):
        return "This row looks like the table's total, so it is left out."
    return ""


def _remarks(table: Table, keys: Mapping[str, str], guessed: list[str], options: TableOptions) -> Iterator[str]:
    if guessed:
        flags = listed([f"--{role}-column" for role in guessed])
        yield f"The {listed([_ROLE_WORDS.get(role, role) for role in guessed])} went by the cells' look; see {flags}."
    if "qty" not in keys and "qty" not in options.columns:
        first = table.rows[0].cells
        if any(first[key].isdecimal() for key in table.columns if key not in keys.values()):
            yield "Each card prints once; if a column counts the copies, name it with --qty-column."
