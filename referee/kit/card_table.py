"""A kit's card table: which rows belong to a game, and what they mean to the rules."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.kit.card import COLUMNS, Card, Ids, id_from, quantity_fault, read_quantity
from referee.kit.card_pictures import with_art_cells
from referee.tables.above_header import warn_of_cards_above
from referee.tables.header import column_key, find_header
from referee.tables.spreadsheet import read_grid
from referee.tables.table import TOTALS, Row, Table, own_row_formula_warnings, table_from, with_plain_cells

_ALIASES = {"quantity": "qty", "copies": "qty"}
_NEAR_MISSES = {"symbol": "symbols", "exclude": "excludes", "effects": "effect", "values": "value", "count": "qty"}
# Headings that a kit takes for one of its columns, or for a slip of one.
RESERVED_COLUMNS = (*COLUMNS, *_ALIASES, *_NEAR_MISSES)
_BLANK = dict.fromkeys(COLUMNS, "")
_CODE_COLUMN = compile_late(
    r"game|deck|id|qty|kind|group|symbols|excludes|effect|share|english|(.*_)?(art|icon|image|picture|colou?r|fill|font)"
)
_CODE_CELL = compile_late(r"#[0-9a-f]{3,8}|.*\.(png|jpe?g|svg|webp|avif|gif|tiff?|bmp|heic|j2)", re.IGNORECASE)


def is_card_column(header: str) -> bool:
    return (key := column_key(header)) in COLUMNS or key in _ALIASES


def is_code(key: str, text: str = "") -> bool:
    """Whether a kit's cell is for the rules or a template to look up, so that its formatting is only decoration."""
    return bool(_CODE_COLUMN.fullmatch(key) or _CODE_CELL.fullmatch(text))


# Keyed by content, so a file that changes on disk is never served stale.
@lru_cache(maxsize=3)
def read_card_table(data: bytes, file: str) -> Table:
    from referee.tables.pictures.reading import with_objects

    grid = with_objects(read_grid(data, file, is_card_column), data)
    header_row = find_header(grid.rows, is_card_column) if grid.rows else 0
    table = table_from(with_art_cells(grid, header_row, is_card_column), header_row, _ALIASES)
    table = with_plain_cells(table, is_code)
    warnings = [
        Fault(Place(file, table.header_row, table.headers[key]), problem, f'If you meant "{meant}", rename it.', True)
        for key, meant in _NEAR_MISSES.items()
        if key in table.columns and meant not in table.columns
        for problem in ["The rules do not read this column."]
    ]
    warnings += warn_of_cards_above(file, grid.rows, table.header_row)
    if grid.other_sheets:
        problem = f'Only the sheet "{grid.sheet}" was read, not {", ".join(grid.other_sheets)}.'
        if any(count > 2 for count in grid.known_elsewhere.values()):
            warnings.append(Fault(Place(file), problem, "Keep all of the cards on one sheet.", warning=True))
    return table._replace(faults=(*table.faults, *warnings))


@lru_cache(maxsize=256)
def game_key(name: str) -> str:
    """`Micro Combat` and `micro-combat` are one game."""
    return re.sub(r"[\W_]", "", phrase_key(name))


def rows_by_game(table: Table) -> dict[str, list[Row]]:
    """Rows by their game's key. A blank `game` cell continues the game above; with none named, the key is empty."""
    games: dict[str, list[Row]] = {}
    game = next((cell for row in table.rows if (cell := row.cells.get("game"))), "")
    for row in table.rows:
        game = row.cells.get("game") or game
        games.setdefault(game_key(game), []).append(row)
    return games


def cards_from(table: Table, rows: Sequence[Row]) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
    """One game's rows as cards, with all that is wrong with them. A faulty card is kept, with a usable id and qty."""
    typed_ids = ["-".join(row.cells.get("id", "").lower().split()) for row in rows]
    known = {typed or id_from(_for_rules(row).get("name", "")) for typed, row in zip(typed_ids, rows, strict=True)}
    ids = Ids(set(typed_ids))
    decks = sorted({deck_key(row.cells.get("deck", "")) for row in rows} - {""})
    headers = {key: header for key, header in table.headers.items() if header != key}
    cards: dict[str, Card] = {}
    faults = [*table.faults, *own_row_formula_warnings(table, rows, "qty")]
    total = rows[-1] if rows and _ends_in_total(table, rows) else None
    for typed_id, row in zip(typed_ids, rows, strict=True):
        if row is total:
            problem = "This row looks like the table's total, so it is left out."
            remedy = "Delete it. If it is a card, move it above another card."
            faults.append(Fault(Place(table.file, row.number), problem, remedy, warning=True))
            continue
        cell = {**_BLANK, **_for_rules(row)}
        if not (typed_id or cell["name"] or cell["text"] or cell["kind"] or cell["art"] or cell["symbols"]):
            problem = "This row has no id, name or text, so it is left out."
            faults.append(Fault(Place(table.file, row.number), problem, "Give it a name, or delete it.", warning=True))
            continue
        card_id = typed_id if typed_id and typed_id not in cards else ids.make(typed_id or cell["name"], row.number)
        qty = read_quantity(cell["qty"])
        value = _number(cell["value"])
        # The print must show what the rules read, unless a workbook says how to show it.
        shown = row.cells["value"] if "value" in row.unformatted else value
        cells = row.cells if typed_id and value == cell["value"] else {**row.cells, "id": card_id, "value": shown}
        card = cards[card_id] = Card(
            deck_key(cell["deck"]) or (decks[0] if decks else ""), card_id, 1 if qty is None else qty, cell["name"],
            phrase_key(cell["kind"]), phrase_key(cell["group"]), value, _list(cell["symbols"]),
            _excluded(cell["excludes"], known), phrase_key(cell["effect"]),
            cells, table.file, row.number, headers, row.unformatted,
            row.cells["value"] if value != cell["value"] else "", _number(row.money.get("value", "")),
        )  # fmt: skip
        if row.faults:
            faults += [replace(fault, place=card.place(fault.place.column)) for fault in row.faults]
        if qty is None:
            faults.append(quantity_fault(card.place("qty"), cell["qty"]))
        if typed_id and typed_id != card_id:
            problem = f'The id "{typed_id}" is already used in row {cards[typed_id].row}.'
            faults.append(Fault(card.place("id"), problem, "Give each card an id of its own, or leave the cell blank."))
        if not cell["deck"] and len(decks) > 1:
            remedy = f"Write one of: {', '.join(decks)}. If the row is no card, such as a total, delete it."
            faults.append(Fault(card.place("deck"), "This card is in no deck.", remedy))
    return tuple(cards.values()), tuple(faults)


def _ends_in_total(table: Table, rows: Sequence[Row]) -> bool:
    """The last row holds only figures and a word such as Total, and its quantity adds up the game's or the table's."""
    last = rows[-1]
    texts = [cell for key, cell in last.plain.items() if key != "game" and any(map(str.isalpha, cell))]
    words = re.findall(r"\w+", texts[0].casefold()) if len(texts) == 1 else []
    if len(rows) < 3 or len(words) > 3 or set(words).isdisjoint(TOTALS):
        return False
    above = ([row.plain.get("qty", "") for row in some if row.number < last.number] for some in (rows, table.rows))
    # A spreadsheet's sum passes over empty cells, though each means one copy.
    sums = {sum(read_quantity(cell or blank) or 0 for cell in cells) for cells in above for blank in "01"}
    return read_quantity(last.plain.get("qty") or "0") in sums - {0}


def _for_rules(row: Row) -> Mapping[str, str]:
    """A name or kind such as £5.00 is a word, and records hold the ids made from it."""
    words = {key: text for key, text in row.money.items() if key not in ("value", "qty")}
    return {**row.plain, **words} if words else row.plain


@lru_cache(maxsize=256)
def deck_key(cell: str) -> str:
    """`Chance cards` and `chance-cards` are one deck, in a row, a setting or a template."""
    return phrase_key(cell).replace(" ", "-")


@lru_cache(maxsize=256)
def phrase_key(cell: str) -> str:
    """Keyboards for East Asian languages type full-width letters and commas, which mean the same."""
    return " ".join(unicodedata.normalize("NFKC", cell).lower().split())


def _number(cell: str) -> str:
    """`2.0`, as some programs save a whole number, is 2. `2.000` may be two thousand, and stays."""
    match = ("." in cell or "," in cell) and re.fullmatch(r"([+-]?[0-9]+)[.,]00?", cell)
    return match[1] if match else cell


@lru_cache(maxsize=256)
def _list(cell: str) -> tuple[str, ...]:
    return tuple(phrase_key(cell).replace(",", " ").replace(";", " ").split())


def _excluded(cell: str, ids: Collection[str]) -> tuple[str, ...]:
    """Between commas, a card may go by a name of several words."""
    if not cell:
        return ()
    found: list[str] = []
    for piece in re.split("[,;\n]", cell):
        words = _list(piece)
        found += [whole] if not all(word in ids for word in words) and (whole := id_from(piece)) in ids else words
    return tuple(found)
