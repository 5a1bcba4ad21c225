"""Telling each finding once, at the cell or setting that causes it, else at its line in the template."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from pnp.faces.svg_face import Finding
from pnp.parts.rows import Rows
from pnp.sources.game_file import Game
from referee.base.faults import Fault, Place
from referee.kit import Card

_QUOTED = re.compile('"([^"]+)"')
_MOST_ROWS_NAMED = 5
# A page may quote any card, but nobody writes a rulebook for a table longer than this.
_MOST_SEARCHED = 500


class Blame:
    def __init__(self, game: Game, cards: Sequence[Card], rows: Rows) -> None:
        self._game, self._cards, self._rows = game, cards[:_MOST_SEARCHED], rows
        # Each fault of a template, with the cards on which it showed. Other faults have none.
        self._faults: dict[Fault, dict[Place, None]] = {}
        self._wrong_cells: set[Place] = set()
        self.errors = 0

    @property
    def faults(self) -> list[Fault]:
        return [_on_cards(fault, list(cards)) for fault, cards in self._faults.items()]

    def note(self, fault: Fault) -> None:
        self.errors += not fault.warning and fault not in self._faults
        self._faults.setdefault(fault, {})

    def report(self, finding: Finding, card: Card | None) -> None:
        error, content, warning = finding
        quoted = (_QUOTED.findall(error.problem) or [""])[-1 if content else 0]
        fault = Fault(_in_template(error.source), error.problem, error.remedy, warning)
        cards = () if error.final else (card,) if card else self._cards if content else ()
        cell = self._cell(content, quoted, cards)
        if cell is None and not error.final and (key := self._settings.get(content or quoted)):
            remedy = f'{error.remedy} It is the setting "{key}", used by {fault.place}.'
            self.note(replace(fault, place=Place(self._game.file), remedy=remedy))
        elif cell is None:
            self.note(fault)
            if card and not error.final:
                self._faults[fault][card.place()] = None
        elif card and content:
            self.note(replace(fault, place=cell))
            self._wrong_cells.update([cell] * (not warning))
        elif cell not in self._wrong_cells:
            at_cell = replace(fault, place=cell)
            if at_cell not in self._faults:
                self.note(replace(at_cell, remedy=f"{error.remedy} It is used by {fault.place}."))

    def place_of(self, content: str, source: str, card: Card | None) -> Place:
        return (self._cell(content, "", (card,)) or card.place()) if card else _in_template(source)

    @cached_property
    def _settings(self) -> dict[str, str]:
        """The name of the setting that holds each text of game.toml."""
        tables = [self._game.settings, *(part.settings for part in self._game.parts)]
        return dict(_texts(tables)) if self._game.file else {}

    def _cell(self, content: str, quoted: str, cards: Iterable[Card]) -> Place | None:
        """The cell that holds what a message quotes, or else makes up a fair part of the text that it is about."""
        found = []
        for card in cards:
            for column, cell in self._rows.printed(card).items():
                if not content:
                    guilty = quoted.lower() in (cell.lower(), *cell.lower().split())
                    found += [(True, 0, column, card)] * guilty
                elif cell in content or cell.upper() == content:
                    holds = bool(quoted) and quoted in cell
                    found += [(holds, len(cell), column, card)] * (holds or len(cell) * 4 >= len(content))
        if not found:
            return None
        *_, column, card = max(found, key=lambda one: (*one[:2], one[2] in ("name", "text", "art")))
        return card.place(self._rows.column_printed(card, column))


def _texts(setting: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(setting, Mapping):
        for name, inner in setting.items():
            yield from _texts(inner, name)
    elif isinstance(setting, list):
        for inner in setting:
            yield from _texts(inner, key)
    # Nobody is blamed for a name or a kind, which are the words that templates look things up by.
    elif isinstance(setting, str) and setting and key not in ("name", "kind", "deck", "id"):
        yield setting, key


def _in_template(source: str) -> Place:
    file, _, line = source.rpartition(":") if ":" in source else (source, "", "")
    return Place(file, line=int(line) if line.isdigit() else None)


def _on_cards(fault: Fault, cards: list[Place]) -> Fault:
    if len(cards) == 1:
        return replace(fault, place=replace(cards[0], file=f"{fault.place}, drawing {cards[0].file}"))
    if not cards:
        return fault
    rows = ", ".join(str(card.row) for card in cards[:_MOST_ROWS_NAMED])
    more = f" and {len(cards) - _MOST_ROWS_NAMED:,} more" * (len(cards) > _MOST_ROWS_NAMED)
    return replace(fault, problem=f"{fault.problem} This happens in {cards[0].file}, rows {rows}{more}.")
