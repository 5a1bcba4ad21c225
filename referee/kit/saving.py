"""Replacing one game's rows in a kit's card table."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from referee.base.faults import Fault, FaultError
from referee.kit.card import id_from
from referee.kit.card_table import cards_from, game_key, is_card_column, is_code, read_card_table
from referee.kit.kit import Kit
from referee.kit.shown_values import ShownValues
from referee.tables.edit_plan import EditPlan, Step
from referee.tables.header import column_key
from referee.tables.read_back import check_read_back
from referee.tables.table import Row, Table
from referee.tables.write import edited_table


def with_game_rows(
    path: Path, data: bytes, game: str, rows: Sequence[Mapping[str, str]], sources: Sequence[str] = ()
) -> bytes:
    """The card table that holds `data`, with `rows` in the place of one game's rows and all else as it is.

    Rows are keyed like `Card.cells`. A column that a row does not mention keeps what the card of that id had.
    `sources` may give the id of the card that each row continues, or "" for a new one.
    """
    table = read_card_table(data, path.name)
    # Saving would turn a guess about the file into a fact.
    if blocking := [fault for fault in table.faults if not fault.warning or fault.place.line]:
        raise FaultError(*(Fault(fault.place, fault.problem, fault.remedy) for fault in blocking))
    unnamed = table.rows and not any(row.cells.get("game") for row in table.rows)
    kit = Kit(path.parent)
    plan = _plan_edit(table, kit.rows_by_game(table), game, rows, sources, kit.game_of(table) if unnamed else "")
    edited = edited_table(data, table, plan, is_card_column)
    # Reading back catches a table grown past a limit, and a workbook that openpyxl understood only in part.
    check_read_back(table, plan, read_card_table(edited, path.name))
    return edited


def _plan_edit(
    table: Table,
    games: Mapping[str, list[Row]],
    game: str,
    rows: Sequence[Mapping[str, str]],
    sources: Sequence[str],
    unnamed_game: str,
) -> EditPlan:
    """`unnamed_game` is the game that the table is for, if it does not say so itself."""
    is_whole_table = game_key(unnamed_game) == game_key(game)
    old = games.get("" if is_whole_table else game_key(game), [])
    cards, _ = cards_from(table, old)
    by_number = {row.number: row for row in old}
    by_id = {card.id: by_number[card.row or 0] for card in cards}
    slots = [row.number for row in by_id.values()]  # rows that are no card, such as a total, stay where they are

    values = ShownValues(cards)
    indexes = dict(table.indexes)
    width = max(indexes.values(), default=-1) + 1
    header: dict[int, str] = {}
    new_rows = [{key if key in indexes else column_key(key): text for key, text in row.items()} for row in rows]

    def index_of(key: str) -> int:
        if key not in indexes:
            indexes[key] = width + len(header)
            header[indexes[key]] = key
        return indexes[key]

    def step_for(cells: dict[str, str], source: str) -> Step:
        before = by_id.pop(source, None) or Row(0, {})
        spelt = before.cells.get("game", "")
        cells["game"] = spelt if is_whole_table else spelt or game
        changed = {key: text for key, text in cells.items() if text != before.cells.get(key, "")}
        # An id that was made from the name is made again, so it is not written until the two part ways.
        name = changed.get("name", before.plain.get("name", ""))
        if before.number and not before.cells.get("id") and changed.get("id") == id_from(name):
            del changed["id"]
        formatted = values.like_others(changed.get("value", ""))
        numbers = {index_of("value"): formatted} if formatted else {}
        return Step(before.number, {index_of(key): text for key, text in changed.items()}, numbers)

    if not is_whole_table:
        index_of("game")
    sources = sources or ["-".join(cells.get("id", "").lower().split()) for cells in new_rows]
    replacements = [step_for(cells, source) for cells, source in zip(new_rows, sources, strict=True)]
    header_row = table.header_row or 1
    last = table.rows[-1].number if table.rows else header_row
    places = {number: [Step(number, {})] for number in range(1, last + 1)}
    places[header_row] = [Step(table.header_row, header)]
    if unnamed_game and not is_whole_table:
        places |= {row.number: [Step(row.number, {indexes["game"]: unnamed_game})] for row in table.rows}
    for position, number in enumerate(slots):
        places[number] = replacements[position : position + 1]
    places[slots[-1] if slots else last] += replacements[len(slots) :]
    steps = [step for steps in places.values() for step in steps]
    plain_columns = {index for key, index in indexes.items() if is_code(key)}
    return EditPlan(steps, width + len(header), slots[-1] if slots else last, plain_columns)
