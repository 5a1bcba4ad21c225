"""The game's data as templates see it. Nothing is read until a template asks for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pnp.faces.sandbox import Fields
from pnp.parts.rows import Rows
from pnp.sources.game_file import Game
from referee.base.faults import FaultError
from referee.kit import Board, Card, Kit, space_position


def as_fields(value: Any) -> Any:
    if isinstance(value, Mapping):
        return Fields({key: as_fields(item) for key, item in value.items()})
    return [as_fields(item) for item in value] if isinstance(value, list) else value


def board_fields(board: Board) -> Fields:
    spaces = [
        Fields(name=name, column=at[0], row=at[1], value=value, label=board.labels.get(name, value))
        for name, value in board.spaces.items()
        if (at := space_position(name))
    ]
    return Fields(columns=board.columns, rows=board.rows, spaces=spaces)


def game_data(kit: Kit, game: Game, cards: Sequence[Card], rows: Rows, note: Callable[..., None]) -> dict[str, Any]:
    @cache
    def deck(name: str = "") -> tuple[Fields, ...]:
        return tuple(rows.fields(card) for card in cards if card.qty and name in ("", card.deck))

    @cache
    def rules() -> Any:
        from referee.games import rules_for

        try:
            found = rules_for(kit.with_cards(game.name, cards), game.name)
        except FaultError as error:
            # Cards that the referee cannot follow can still be printed, with the rules as they ship.
            note(*(replace(f, problem=f"The referee cannot use this: {f.problem}", warning=True) for f in error.faults))
            found = rules_for(Kit(), game.name)
        if found is None:
            raise ValueError(f"{game.name} has no referee")
        return found

    return {
        "game": as_fields(game.settings),
        "cards": deck,
        "read_board": cache(lambda name: board_fields(kit.board(str(name)))),
        "read_table": cache(lambda name: tuple(Fields(row.cells) for row in kit.table(str(name)).rows)),
        "rules": cache(lambda: dict(rules().rules)),
        "aids": cache(lambda: Fields(rules().aids)),
    }
