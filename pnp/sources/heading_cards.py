"""A table's headings as the rows of a game, for a layout that prints none of the table's own rows."""

from collections.abc import Iterator, Sequence

from pnp.model.languages import is_translation
from pnp.sources.columns.recognising import holds_pictures
from pnp.sources.columns.roles import is_bookkeeping, is_numbering, is_taught, role_name
from referee.base.prose import counted, listed
from referee.kit import Card
from referee.kit.card import Ids
from referee.tables.table import Table

_LINE, _PICTURE = "line", "picture"
_USUAL = (("Name", _LINE), ("Picture", _PICTURE), ("Text", _LINE))
# On a card to fill in, these ask for a picture too.
_DRAWING = ("drawing", "draw it", "sketch", "diagram", "dibujo", "dessin", "zeichnung", "disegno", "desenho")
_TO_DRAW = tuple(f"{verb} {word} " for verb in ("draw", "sketch") for word in ("a", "an", "the", "your"))


def heading_cards(table: Table | None, deck: str) -> tuple[tuple[Card, ...], str]:
    """Each has the heading as its name, and `line` or `picture` as its kind. Also tells what was done."""
    keys = [key for key in table.columns if not key.startswith("column ")] if table and table.header_row else []
    taken = [key for key in keys if table and not _is_aside(table, key)]
    if table and taken:
        headings = [(table.shown_headers.get(key, table.headers[key]), _kind(table, key)) for key in taken]
        cards = _cards(headings, deck, table.file, table.header_row, [table.headers[key] for key in taken])
    else:
        cards = _cards(_USUAL, deck, "", None, [""] * len(_USUAL))
    return tuple(cards), " ".join(_told(table, keys, taken)) if table else ""


def _cards(
    headings: Sequence[tuple[str, str]], deck: str, file: str, row: int | None, columns: Sequence[str]
) -> Iterator[Card]:
    ids = Ids(set())
    for number, ((name, kind), column) in enumerate(zip(headings, columns, strict=True), 1):
        cells = {"name": name, "kind": kind, "id": ids.make(name, number)}
        yield Card(deck, cells["id"], 1, name, kind, cells=cells, file=file, row=row, headers={"name": column})


def _role(table: Table, key: str) -> str:
    return role_name(table.headers[key])


def _is_aside(table: Table, key: str) -> bool:
    if _role(table, key) in ("qty", "id") or is_translation(key, table.columns):
        return True
    # With no rows to keep notes on, a heading such as Notes or Author was typed to be filled in.
    header, others = table.headers[key], table.headers.values()
    is_note = is_bookkeeping(header) and not is_taught(header, others)
    return is_note if table.rows else is_numbering(header)


def _kind(table: Table, key: str) -> str:
    is_filled = any(row.cells[key] for row in table.rows)
    header = table.headers[key].casefold().strip(":")
    by_heading = _role(table, key) in ("art", "back_art") or header in _DRAWING or header.startswith(_TO_DRAW)
    is_picture = holds_pictures(table, key) if is_filled else by_heading
    return _PICTURE if is_picture else _LINE


def _told(table: Table, keys: Sequence[str], taken: Sequence[str]) -> Iterator[str]:
    def quoted(some: Sequence[str]) -> str:
        return listed(f'"{table.headers[key]}"' for key in some)

    if taken:
        yield f"Took the heading{'s' * (len(taken) > 1)} {quoted(taken)}, to be filled in."
    else:
        yield "Found no headings to fill in, so the cards have plain lines; --header-row N names their row."
        yield from ["They must stand side by side, and not one under another."] * (len(table.columns) == 1)
    if aside := [key for key in keys if key not in taken]:
        yield f"Left out {quoted(aside)}. To print such a column, give it another heading."
    if table.rows:
        yield f"The table's {counted(len(table.rows), 'row')} {'are' if table.rows[1:] else 'is'} not printed."
