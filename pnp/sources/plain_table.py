"""The rows of a table that is no kit's, as the cards of a kit."""

from collections.abc import Mapping
from dataclasses import replace

from pnp.model.languages import translation_of
from pnp.parts.card_fields import SLOT, slots_in
from pnp.sources.closing_rows import closing_rows
from pnp.sources.columns.recognising import is_number
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.markup_doubts import html_lesson_doubts, markup_doubts
from pnp.text import markup
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.kit import Card
from referee.kit.card import Ids, id_from, quantity_fault, read_quantity
from referee.kit.card_table import RESERVED_COLUMNS, phrase_key
from referee.tables.delimited import UNCLOSED_QUOTE
from referee.tables.header import column_key
from referee.tables.table import TOTALS, Row, Table, own_row_formula_warnings

_BLANK = dict.fromkeys(("name", "text", "qty", "kind", "value", "art", "fact", "id"), "")
# Roles in which a workbook's bold or number format means nothing.
_UNFORMATTED = ("qty", "kind", "art", "back_art", "id")
_PRINTED = ("name", "text", "kind", "value", "art", "fact", "back", "back_art")


def kit_columns(table: Table, uses: ColumnUses) -> dict[str, str]:
    """The table's column for each column of a kit's card table."""
    keys = uses.roles
    columns = dict(keys)
    for key in (key for key in table.columns if key not in keys.values()):
        # "Title_fr" translates whichever column is headed "Title".
        translated = (f"{role}{key.removeprefix(own)}" for role, own in keys.items() if translation_of(key, own))
        name = column_key(next(translated, key))
        # A column that was passed over is kept, under a name in which a kit reads no meaning.
        while name in (*RESERVED_COLUMNS, *_PRINTED) or name in columns or (name != key and name in table.columns):
            name = f"old_{name}"
        columns[name] = key
    return columns


def table_cards(table: Table, uses: ColumnUses, deck: str) -> tuple[tuple[Card, ...], list[Fault]]:
    """A faulty card is kept, with a usable id and quantity."""
    columns, keys = kit_columns(table, uses), uses.roles
    headers = {name: table.headers[key] for name, key in columns.items()}
    renamed = {key: name for name, key in columns.items() if key != name and key not in keys}
    unformatted = {role: keys[role] for role in _UNFORMATTED if role in keys}
    texts = [name for name, key in columns.items() if name == "text" or key in uses.more_text]
    needed = {table.headers[key] for key in (*keys.values(), *uses.more_text)}
    optional = {headers[name]: name for name, key in columns.items() if key in (*uses.lines, *uses.choices)}
    faults = _table_faults(
        table, {table.headers[key] for role, key in keys.items() if role not in uses.named}, {*needed, *optional}
    )
    faults += own_row_formula_warnings(table, table.rows, keys.get("qty", ""))
    printed = [name for name, header in headers.items() if header in (*needed, *optional) and name not in unformatted]
    ids, closing = Ids(set()), closing_rows(table)
    cards: list[Card] = []
    for row in table.rows:
        plain = row.plain
        cells = _BLANK | {name: row.cells[key] for name, key in columns.items()}
        cells |= {role: plain[key] for role, key in unformatted.items()}
        if uses.more_text:
            cells |= dict.fromkeys(texts, "") | {"text": "\n".join(filter(None, (cells[name] for name in texts)))}
        if not row.faults and all(key in uses.left_out and cell.isdecimal() for key, cell in plain.items() if cell):
            continue  # a form's rows are numbered before they are filled in
        own_headers = {name: row.moved_from[header] for name, header in headers.items()} if row.moved_from else headers
        if why := _why_no_card(cells, row, table, cards, closing.get(row.number, "")):
            faults.append(Fault(Place(table.file, row.number), *why, True, "unprinted-row"))
            faults += [fault for fault in row.faults if not fault.place.column]
            continue
        name = plain[keys["name"]] if "name" in keys else ""
        cells["id"] = ids.make(cells["id"] or (markup.plain(name) if "</" in name else name), row.number)
        if "{" in "".join(cells.values()):
            cells = {column: _with_slots_renamed(text, renamed) for column, text in cells.items()}
        qty = read_quantity(cells["qty"])
        behind = {column: plain[key] for column, key in columns.items() if key in row.unformatted and column != "text"}
        card = Card(
            deck, cells["id"], 1 if qty is None else qty, name, phrase_key(cells["kind"]), value=cells["value"],
            cells=cells, file=table.file, row=row.number, headers=own_headers, unformatted=behind,
        )  # fmt: skip
        cards.append(card)
        faults += markup_doubts(card, printed)
        for fault in row.faults:
            column = fault.place.column
            fault = replace(fault, place=replace(card.place(), column=row.moved_from.get(column, column)))
            matters = not column or column in needed or fault.code == UNCLOSED_QUOTE or _is_quoted(column, row.cells)
            if matters or (column in optional and fault.warning):
                faults.append(fault)
            elif column in optional:
                # The card can do without this line.
                cells[optional[column]] = ""
                faults.append(replace(fault, problem=f"{fault.problem} It is left off the card.", warning=True))
        if qty is None:
            fault = quantity_fault(card.place("qty"), cells["qty"])
            if not any(is_number(other.plain[keys["qty"]]) for other in table.rows[:20]):
                fault = replace(fault, remedy=f'{fault.remedy} If this column is no quantity, add --qty-column "".')
            faults.append(fault)
    faults += html_lesson_doubts(table, [columns[name] for name in printed])
    return tuple(cards), faults


def _table_faults(table: Table, open_choices: set[str], printed: set[str]) -> list[Fault]:
    """A fault in a header stops the build only if it leaves open which column to print."""
    return [
        fault
        for fault in table.faults
        if not fault.place.column
        or fault.place.column in open_choices
        or (fault.warning and fault.place.column in printed)
    ]


def _with_slots_renamed(text: str, renamed: Mapping[str, str]) -> str:
    return SLOT.sub(lambda slot: f"{{{renamed.get(column_key(slot[1]), slot[1])}}}", text)


def _is_quoted(header: str, cell: Mapping[str, str]) -> bool:
    return column_key(header) in map(column_key, slots_in(cell.values()))


def _why_no_card(
    cell: Mapping[str, str], row: Row, table: Table, cards: list[Card], closes_as: str
) -> tuple[str, str] | None:
    """The problem and the remedy."""
    if not any(map(cell.get, _PRINTED)):
        filled = [table.headers[key] for key, text in row.cells.items() if text]
        where = listed(f'"{row.moved_from.get(header, header)}"' for header in filled)
        only = f", only something under {where}" * bool(filled)
        return f"This row has no name, text or picture{only}, so it is left out.", "Give it a name, or delete it."
    named_total = row is table.rows[-1] and not cell["text"] and id_from(cell["name"]) in TOTALS
    if named_total and cell["qty"] == str(sum(card.qty for card in cards)):
        closes_as = "total"
    problem = f"This row looks like the table's {closes_as}, so it is left out."
    return (problem, "If it is a card, move it above another card.") if closes_as else None
