"""Making any table into an ordinary game, by a layout. The command prints that game, and the editor keeps it."""

import unicodedata
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from pnp.model.options import TableOptions
from pnp.sources.game_file import LAYOUTS
from pnp.sources.plain_table import read_plain_table
from referee.base.faults import Fault
from referee.kit import Card, Kit
from referee.kit.card_table import deck_key

_LONGEST_TITLE = 60


@dataclass(frozen=True)
class TableGame:
    """`settings` are what its game.toml would hold, and each card's `cells` its row of a kit's card table."""

    settings: dict[str, Any]
    cards: tuple[Card, ...]
    faults: tuple[Fault, ...]
    summary: str


def table_game(data: bytes, file: str, options: TableOptions, kit: Kit, layout: str = "cards") -> TableGame:
    """A layout's manifest is a game.toml without a title, whose first part prints the rows."""
    manifest = kit.toml(f"{LAYOUTS}/{layout}/layout.toml")
    main, *others = manifest["part"]
    deck = deck_key(main["name"])
    table = read_plain_table(data, file, options, deck)
    title = _title(PurePath(file).stem)
    # Each kind's place in the list of stock colours.
    numbers = {kind: number for number, kind in enumerate(dict.fromkeys(card.kind for card in table.cards))}
    main = {
        **main,
        "deck": deck,
        "title": title,
        "numbers": numbers,
        **({"size": options.size} if options.size else {}),
    }
    settings = {
        "title": title,
        "never-translated": [title],
        "table-layout": layout,
        **manifest,
        "part": [main, *others],
    }
    return TableGame(settings, table.cards, table.faults, table.summary())


def _title(stem: str) -> str:
    """A file's name as words that can be printed: it is no cell, so nothing in it should stop a build."""
    kept = (c for c in unicodedata.normalize("NFC", stem) if c in "+&" or unicodedata.category(c)[0] in "LMNPZ")
    title = " ".join("".join(kept).replace("*", " ").split())
    return (title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…") or "Cards"
