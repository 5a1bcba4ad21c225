"""A game's rows as the page holds them, saved or not, and as the pipeline wants them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count

from pnp.parts.designs import UnseenRow
from pnp.sources.source import Source, open_game
from referee.base.faults import FaultError, Place
from referee.base.paths import read_file
from referee.kit import Card, Kit
from referee.kit.card import COLUMNS
from referee.kit.card_table import cards_from, is_code, read_card_table
from referee.kit.shown_values import ShownValues
from referee.tables.cell_faults import doubt_about
from referee.tables.table import Row, Table
from referee.tables.workbooks.emphasis import without_emphasis

DraftRows = Sequence[Mapping[str, str]]

_FIRST_ROW = 2
_FILE = "cards.csv"
_ALWAYS = ("name", "qty")
_OF_A_NEW_GAME = ("kind", "value", "text", "fact", "art")


class _RowNumber(UnseenRow):
    """The row of the kit's table that a draft's row would be saved in. A fault at it still knows the draft's row."""

    index: int

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        """The bots' processes get a plain number, so that they need not load the editor."""
        return int, (int(self),)


def rows_of(cards: Iterable[Card]) -> list[dict[str, str]]:
    return [{key: text for key, text in card.cells.items() if key != "game"} for card in cards]


def filled_cells(rows: DraftRows) -> list[dict[str, str]]:
    return [{key: text for key, text in row.items() if text} for row in rows]


def columns_of(game: str, rows: DraftRows) -> list[str]:
    """The columns that mean something to this game: one table holds those of many."""
    shipped = rows_of(Kit().read_cards(game)[0])
    used = dict.fromkeys(key for row in (*shipped, *rows) for key, text in row.items() if text)
    used |= dict.fromkeys(_ALWAYS if shipped else (*_ALWAYS, *_OF_A_NEW_GAME))
    return [*(key for key in COLUMNS if key in used), *(key for key in used if key not in COLUMNS)]


def draft_source(kit: Kit, game: str, rows: DraftRows) -> Source:
    """What would be read if the rows were saved. Raises FaultError."""
    columns = tuple(dict.fromkeys([*columns_of(kit.shipped_game(game), ()), *(key for row in rows for key in row)]))
    table = kit.card_table()
    file = table.name if table else _FILE
    table_rows = tuple(
        _row(file, number, {"game": game, **{key: row.get(key, "").strip() for key in columns}})
        for row, number in zip(rows, _row_numbers(kit, game), strict=False)
    )
    if table and table.suffix.lower() not in (".csv", ".tsv", ".txt"):
        values = ShownValues(kit.read_cards(game)[0])
        table_rows = tuple(_as_in_a_workbook(row, values) for row in table_rows)
    cards, faults = cards_from(Table(file, columns, table_rows), table_rows)
    source = open_game(kit.with_cards(game, cards), game)
    return source._replace(faults=(*faults, *source.faults))


def card_at(source: Source, index: int) -> Card | None:
    """None for a row that is too empty to be a card."""
    return next((card for card in source.cards if index_of(card.place()) == index), None)


def index_of(place: Place) -> int | None:
    """Which of a draft's rows a place is in, if any."""
    return place.row.index if isinstance(place.row, _RowNumber) else None


def _row_numbers(kit: Kit, game: str) -> Iterator[_RowNumber]:
    """Saving fills the game's rows in order, and adds the rest below its last, or else below the table."""
    taken, last = list[int](), _FIRST_ROW - 1
    with suppress(FaultError):
        if table := kit.card_table():
            taken = [int(card.row or 0) for card in kit.read_cards(game)[0]] if kit.has_rows(game) else []
            rows = read_card_table(read_file(table, table.name), table.name).rows
            last = taken[-1] if taken else rows[-1].number if rows else last
    for index, number in enumerate(map(_RowNumber, chain(taken, count(last + 1)))):
        number.index = index
        yield number


def _as_in_a_workbook(row: Row, values: ShownValues) -> Row:
    """Saving turns markup into the workbook's own emphasis, and a value such as £3.50 into a number."""
    plain = {key: without_emphasis(text) for key, text in row.cells.items() if "</" in text and not is_code(key)}
    shown = row.cells.get("value", "")
    if value := values.of_card(row.cells.get("id", ""), shown) or values.like_others(shown):
        plain["value"] = value.number
    return row._replace(unformatted=plain)


def _row(file: str, number: int, cells: dict[str, str]) -> Row:
    faults = (
        doubt.at(Place(file, number, key), text) for key, text in cells.items() if text and (doubt := doubt_about(text))
    )
    return Row(number, cells, tuple(faults))
