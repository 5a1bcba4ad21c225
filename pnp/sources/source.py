"""What is to be printed: a game of a kit, or any table as one deck."""

import os
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.model.options import Options
from pnp.parts.workshop import Workshop
from pnp.sources.game_file import Game, game_from, read_game
from pnp.sources.plain_table import Reading, read_plain_table
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.kit import Card, Kit, open_kit
from referee.kit.card import COLUMNS

_WITH_DEFAULTS = ("qty", "kind", "group", "symbols", "excludes", "effect")
_OPTIONAL = (*_WITH_DEFAULTS, "art", "fact")
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Source:
    """`faults` are those found in reading the table; `summary` says which of its columns were taken for what."""

    kit: Kit
    game: Game
    cards: tuple[Card, ...]
    faults: tuple[Fault, ...] = ()
    summary: str = ""

    def workshop(self, options: Options) -> Workshop:
        # A column that the shipped game fills cannot be missing by design: its heading was lost or misspelt.
        shipped = Kit().read_cards(self.game.name)[0] if self.game.file and self.kit.folder else ()
        needed = [column for column in COLUMNS if any(card.cells.get(column) for card in shipped)]
        headings = self.cards[0].cells if self.cards else needed
        known = {*COLUMNS, *(shipped[0].cells if shipped else ())}
        # Cards can do without a picture or a fact, unless an unknown heading may be that column under another name.
        forgiven = _OPTIONAL if all(heading.partition("_")[0] in known for heading in headings) else _WITH_DEFAULTS
        blank = [column for column in needed if column in forgiven and column not in headings]
        shop = Workshop(self.kit, self.game, self.cards, options, [name for name in needed if name not in blank])
        shop.note(*self.faults)
        for column in blank:
            problem = f'There is no column "{column}", which this game uses, so it counts as blank in every row.'
            remedy = "Add a column with that heading, or correct the heading."
            shop.note(Fault(Place(self.cards[0].file, column=column), problem, remedy, warning=True))
        return shop


@dataclass(frozen=True)
class TableOptions:
    """How to read and print a table that is no kit's."""

    reading: Reading | None = None
    size: str = "poker"
    font: Path | None = None


def names_table(name: str) -> bool:
    return bool(Path(name).suffix) or "/" in name or os.sep in name


def open_source(name: str | Path, kit: Path | str | None = None, table: TableOptions | None = None) -> Source:
    if isinstance(name, Path) or names_table(name):
        return open_table(Path(name), table or TableOptions())
    return open_game(open_kit(kit), name)


def open_game(kit: Kit, name: str) -> Source:
    game = read_game(kit, name)
    cards, faults = kit.read_cards(game.name)
    if not cards and not all(fault.warning for fault in faults):
        raise FaultError(*faults)
    decks = [part for part in game.parts if part.kind in ("deck", "tiles", "standees") and "items" not in part.settings]
    if len(decks) == 1:
        cards = tuple(card if card.deck else replace(card, deck=decks[0].text("deck", decks[0].name)) for card in cards)
    return Source(kit, game, cards, faults)


def open_table(path: Path, options: TableOptions) -> Source:
    if not os.path.lexists(path):
        raise FaultError(Fault(Place(str(path)), "There is no such file.", "Check its name and its folder."))
    table = read_plain_table(path, options.reading)
    title = _title(path.stem)
    kinds = {kind: number for number, kind in enumerate(dict.fromkeys(card.kind for card in table.cards))}
    deck = {"kind": "deck", "size": options.size, "title": title, "numbers": kinds}
    deck |= {"front": "plain-card.svg.j2", "back": "plain-back.svg.j2"}
    fonts = {"regular": read_file(options.font, str(options.font))} if options.font else {}
    game = game_from(path.stem, {"title": title, "fonts": fonts, "part": [deck]})
    game = replace(game, parts=(replace(game.parts[0], name=path.stem),))
    return Source(Kit(path.resolve().parent), game, table.cards, table.faults, table.summary())


def _title(stem: str) -> str:
    """A file's name as words that can be printed: it is no cell, so nothing in it should stop a build."""
    kept = (c for c in unicodedata.normalize("NFC", stem) if c in "+&" or unicodedata.category(c)[0] in "LMNPZ")
    title = " ".join("".join(kept).replace("*", " ").split())
    return (title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…") or "Cards"
