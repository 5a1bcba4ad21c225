"""What a part draws: its deck's rows, its items, or whatever a template of its own makes of the rows."""

from collections.abc import Sequence
from typing import Any

from pnp.faces.elements.writing_room import ROOM
from pnp.faces.fields import Design, ItemFields, RowFields, as_fields, rows_in
from pnp.faces.renderer import Recipe
from pnp.model.game import Part
from pnp.model.sizes import read_size
from pnp.parts.context import Context
from referee.base import limits
from referee.base.faults import Fault, Place
from referee.base.prose import some_of
from referee.kit import Card

_MOST_ROWS_NAMED = 12


class UnseenRow(int):
    """The number of a row in a table that its user does not see, so that a message names the card instead."""


def designs_of_part(context: Context, part: Part, cards: Sequence[Card] | None) -> list[Design]:
    """`cards` are the rows to draw, if not all."""
    deck, copies, fields = part.deck, part.copies, context.data.rows.fields
    if part["designs-from"]:
        designs = _Listing(context, part).run()
        return designs if cards is None else _showing(designs, {card.id for card in cards})
    rows = (card for card in (context.data.cards if cards is None else cards) if card.deck == deck and card.qty)
    designs = [Design(card.id, card.qty * copies, fields(card), card) for card in rows]
    for number, item in enumerate(part["items"], 1):
        name, qty = str(item.get("id", f"{part.name}-{number}")), int(item.get("qty", 1))
        designs.append(Design(name, qty * copies, ItemFields(as_fields(item), id=name, qty=qty)))
    return designs


def _showing(designs: Sequence[Design], ids: set[str]) -> list[Design]:
    """The designs that were drawn for some rows, and for each of those rows the first other design that shows it."""
    unshown = set(ids)
    found = []
    for each in designs:
        shown = unshown and unshown & {row.card.id for row in rows_in(each.values) if row.card is not each.card}
        if shown or (each.card and each.card.id in ids):
            found.append(each)
            unshown -= shown
    return found


class _Listing:
    """Runs a `designs-from` template, which writes nothing but calls `draw`, `warn` and `refuse`."""

    def __init__(self, context: Context, part: Part) -> None:
        self._context, self._part = context, part
        self._designs: dict[str, Design] = {}
        self._faults: list[Fault] = []

    def run(self) -> list[Design]:
        values: dict[str, Any] = {
            "draw": self.draw,
            "warn": self.warn,
            "refuse": self.refuse,
            "sheetful": self.sheetful,
            "room": ROOM,
        }
        values |= zip(("width", "height"), self._part["size"] or (), strict=False)
        recipe = Recipe(self._part["designs-from"], {**values, "part": self._context.data.parts[self._part.name]})
        self._context.renderer.write(recipe)
        self._context.log.add(*self._faults)
        return list(self._designs.values()) if all(fault.warning for fault in self._faults) else []

    def draw(
        self, card: object = None, /, id: object = "", qty: object = None, size: object = None, **values: Any
    ) -> str:
        """One design. Its templates see the values, and the row as `card`, whose id and quantity are the defaults."""
        row = card if isinstance(card, RowFields) else None
        name = str(id or (row.card.id if row else f"{self._part.name}-{len(self._designs) + 1}"))
        qty = (row.card.qty if row else 1) if qty is None else qty
        if card is not row or not isinstance(qty, int) or not 0 <= qty <= limits.QUANTITY:
            raise ValueError(f"draw takes a row of cards() or none, and a qty from 0 to {limits.QUANTITY:,}")
        if name in self._designs:
            raise ValueError(f'draw needs a new id for each design, such as id=row.id ~ "-2", and got "{name}" again')
        if len(self._designs) >= limits.PIECES:
            raise ValueError(f"draw makes at most {limits.PIECES:,} designs")
        fields = row or ItemFields(id=name, qty=qty)
        own_size = None if size is None else read_size(size)
        self._designs[name] = Design(name, qty * self._part.copies, fields, row.card if row else None, values, own_size)
        return ""

    def sheetful(self) -> int:
        from pnp.parts.sheetful import sheetful

        return sheetful(self._part["size"], self._context.options, bool(self._part["back"]))

    def warn(self, problem: object, remedy: object, rows: object = (), column: str = "") -> str:
        return self._add(str(problem), str(remedy), rows, column, warning=True)

    def refuse(self, problem: object, remedy: object, rows: object = (), column: str = "") -> str:
        return self._add(str(problem), str(remedy), rows, column, warning=False)

    def _add(self, problem: str, remedy: str, rows: object, column: str, warning: bool) -> str:
        """It is placed at the first of the rows, and `{rows}` in its problem names them all."""
        cards = [row.card for row in rows_in(rows)]
        problem = problem.replace("{rows}", _named_rows(cards))
        table = next((card.file for card in self._context.data.cards), self._part.file)
        place = cards[0].place(str(column)) if cards else Place(table)
        if len(self._faults) < limits.LISTED_FAULTS or not warning:
            self._faults.append(Fault(place, problem[:1].upper() + problem[1:], remedy, warning, "layout"))
        return ""


def _named_rows(cards: Sequence[Card]) -> str:
    # One row may give several cards.
    rows = {card.row: card for card in cards}
    if any(isinstance(row, UnseenRow) for row in rows):
        names = (card.place().card for card in rows.values())
        return some_of((f'"{name}"' if name else "a card with no name" for name in names), _MOST_ROWS_NAMED)
    return f"row{'s' * (len(rows) != 1)} {some_of(map(str, rows), _MOST_ROWS_NAMED)}"
